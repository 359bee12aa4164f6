import { formatCount } from "../util/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const emptyIndex: Rule<"match"> = {
  id: "empty-index",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "The registry indexed no skills",
  explanation: "The card has skills, but the entry lists none. Usually the registry parsed the card as the other A2A version.",
  suppresses: ["missing-skill", "stale-skill", "missing-tag", "stale-tag", "not-searchable"],
  messages: {
    default:
      "The card has {skills} and {registry} indexed none, so no search finds this agent. The likely cause is a version mismatch: {cause}.",
  },
  check(match, context) {
    const { expected, actual, diff } = match;
    if (!expected.skills?.length || actual.skills?.length !== 0) return;
    const cause = diff.otherVersion
      ? `it stores this A2A ${expected.cardVersion} card as ${diff.otherVersion}`
      : "a card that was read as the other A2A version";
    const data = { skills: formatCount(expected.skills.length, "skill"), cause };
    return [{ pointer: "/skills", subject: "skills", data, ...suggestUpdate(match, context) }];
  },
};
