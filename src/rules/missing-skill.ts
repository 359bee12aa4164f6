import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const missingSkill: Rule<"match"> = {
  id: "missing-skill",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "A skill is not indexed",
  explanation: "The card has a skill id that the entry lacks. The skill's tags are not reported separately.",
  messages: {
    notIndexed: 'Skill "{subject}" is not indexed, so orchestrators do not know that this agent has it.',
    notStored:
      'Skill "{subject}" is not in the card that {registry} stores, so orchestrators do not know that this agent has it.',
  },
  check(match, context) {
    const messageId = match.registry.provider.hasSearchIndex ? "notIndexed" : "notStored";
    return match.diff.skills.missing.map(({ id, index }) => ({
      pointer: `/skills/${index}/id`,
      subject: id,
      messageId,
      ...suggestUpdate(match, context),
    }));
  },
};
