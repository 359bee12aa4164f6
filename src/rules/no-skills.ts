import type { Rule } from "./shared/rule.ts";

export const noSkills: Rule<"file"> = {
  id: "no-skills",
  group: "card",
  input: "file",
  severity: "error",
  summary: "The card has no skills",
  explanation:
    "The registry indexes skills and their tags, and it reportedly rejects a card that has no skills. No other skill or tag finding is reported.",
  messages: {
    default: "The card has no skills, so nothing can be indexed and the registry reportedly rejects it.",
    registered: "The card has no skills, so no search by skill or tag finds this agent.",
  },
  check({ card, isRegistered, skipsRegistryLimits }) {
    // A2A requires `tags`, but only Agent Registry requires it to be non-empty.
    if (skipsRegistryLimits && card?.value.skills) return;
    // Any other type is a schema violation.
    if (!card || card.skills.length > 0 || !Array.isArray(card.value.skills ?? [])) return;
    return [
      {
        pointer: "/skills",
        subject: "skills",
        messageId: isRegistered ? "registered" : "default",
        help: 'List at least one in "skills", with an id, a name, a description and tags',
      },
    ];
  },
};
