import { asArray, asObject, isObject, isString } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

export const untaggedSkill: Rule<"file"> = {
  id: "untagged-skill",
  group: "card",
  input: "file",
  severity: "error",
  summary: "A skill has no tags",
  explanation:
    "Orchestrators search by tags. The registry reportedly rejects a card in which a skill's `tags` is missing or empty, and a blank tag matches no search.",
  suppresses: ["stale-tag"],
  messages: {
    default: 'Skill "{subject}" has no tags, so no keyword finds it and the registry reportedly rejects the card.',
    registered: 'Skill "{subject}" has no tags, so no keyword finds it.',
  },
  check({ card, isRegistered, skipsRegistryLimits }) {
    const untagged = card?.skills.filter(({ tags, index = 0 }) => {
      const skill = asArray(card.value.skills)[index];
      // A2A requires `tags`, but only Agent Registry requires it to be non-empty.
      if (skipsRegistryLimits && asObject(skill).tags) return false;
      // Any other type is a schema violation.
      return !tags && isObject(skill) && Array.isArray(skill.tags ?? []) && asArray(skill.tags).every(isString);
    });
    const help = 'Set "tags" to the keywords that an orchestrator would search for';
    return mergeResults(
      untagged?.map(({ id, name = "", index }) => ({
        pointer: `/skills/${index}/tags`,
        subject: id || name,
        messageId: isRegistered ? "registered" : "default",
        help,
      })),
    );
  },
};
