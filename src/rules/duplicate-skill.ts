import { findDuplicates, mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

export const duplicateSkill: Rule<"file"> = {
  id: "duplicate-skill",
  group: "card",
  input: "file",
  severity: "error",
  summary: "Two skills share an id",
  explanation: "Callers and the registry identify skills by id, so one of the two cannot be addressed.",
  messages: { default: 'An earlier skill already has the id "{subject}", so callers cannot distinguish the two.' },
  check: ({ card }) =>
    mergeResults(
      findDuplicates(card?.skills ?? [], ({ id }) => id).map(({ id, index }) => ({
        pointer: `/skills/${index}/id`,
        subject: id,
        help: "Give each skill its own id",
      })),
    ),
};
