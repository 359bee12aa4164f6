import type { Skill } from "../formats/a2a/card.ts";
import { quoteText } from "../util/format.ts";
import { groupRepeats } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

/** ADK makes one for the agent's model, and one for each sub-agent's, with that agent's name in front. */
const isGenerated = ({ name = "", tags }: Skill): boolean =>
  (name === "model" || name.endsWith(": model")) && !!tags?.every((tag) => tag === "llm" || tag.startsWith("sub_agent:"));

export const generatedSkill: Rule<"file"> = {
  id: "generated-skill",
  group: "card",
  input: "file",
  severity: "notice",
  summary: "A skill that a framework made up",
  explanation:
    "Where it is given no card, ADK makes a skill named `model` and tagged only `llm`. Nobody searches for that, and its description is often the agent's system prompt, which every caller can then read.",
  check({ card }) {
    if (!card?.skills.some(isGenerated)) return;
    return groupRepeats(
      card.skills.filter(isGenerated),
      () => "",
      ({ id }) => id,
      ({ id, index }) => ({
        pointer: `/skills/${index}/name`,
        subject: id,
        message: `Skill ${quoteText(id)} looks made up by ADK: nobody searches for the tag "llm", and its description may be the system prompt.`,
        help: "Give the agent a card of your own, with skills and tags that say what it does",
      }),
    );
  },
};
