import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const staleSkill: Rule<"match"> = {
  id: "stale-skill",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "An indexed skill is no longer in the card",
  explanation: "The entry still lists a skill that was removed or renamed in the card.",
  suppresses: ["stale-tag"],
  messages: {
    default:
      '{registry} still lists the skill "{subject}", which the card does not have, so orchestrators send work that this agent no longer does.',
  },
  check: (match, context) =>
    match.diff.skills.stale.map(({ id }) => ({ pointer: "/skills", subject: id, ...suggestUpdate(match, context) })),
};
