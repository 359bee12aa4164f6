import { normalizeTag } from "../compare/equality.ts";
import { formatList, quoteText } from "../util/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

export const staleTag: Rule<"match"> = {
  id: "stale-tag",
  group: "drift",
  input: "match",
  severity: "warning",
  summary: "An indexed tag is no longer in the card",
  explanation: "The entry has a keyword that is not a tag of the card, or a tag on a skill that no longer has it.",
  normalizeSubject: normalizeTag,
  messages: {
    keywords: '{registry} still has the {noun} "{values}", which the card does not, so the wrong searches find this agent.',
    tags: "{registry} still has the {noun} {tags}, which the card does not, so a search offers the wrong skill.",
  },
  check(match, context) {
    const { staleKeywords, movedTags, missingTags } = match.diff.skills;
    const results: Omit<RuleResult, "help">[] = [];
    const values = staleKeywords.toSorted();
    const data = { noun: values.length > 1 ? "keywords" : "keyword", values };
    if (values[0] !== undefined) results.push({ pointer: "/skills", subject: values[0], values, messageId: "keywords", data });
    // A tag that moved to another skill is reported there, as missing.
    const reportedTags = new Set(missingTags.map(({ tag }) => normalizeTag(tag)));
    const removedTags = movedTags.filter(({ tag }) => !reportedTags.has(normalizeTag(tag)));
    if (removedTags[0]) {
      const tags = formatList(removedTags, ({ skill, tag }) => `${quoteText(tag)} for the skill ${quoteText(skill.id)}`);
      results.push({
        pointer: `/skills/${removedTags[0].skill.index}/tags`,
        subject: removedTags[0].tag,
        values: removedTags.map(({ tag }) => tag),
        details: removedTags.map(({ skill, tag }) => `${skill.id} ${normalizeTag(tag)}`),
        messageId: "tags",
        data: { noun: removedTags.length > 1 ? "tags" : "tag", tags },
      });
    }
    return results.map((result) => ({ ...result, ...suggestUpdate(match, context) }));
  },
};
