import { normalizeTag } from "../compare/equality.ts";
import { type Card, getTagPointer } from "../formats/a2a/card.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const missingTag: Rule<"match"> = {
  id: "missing-tag",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "A tag is not indexed",
  explanation:
    "A tag of an indexed skill is not among the entry's search keywords or, if the entry has tags per skill, among that skill's tags. Each distinct tag is reported once, at its first use.",
  normalizeSubject: normalizeTag,
  messages: {
    notIndexed: 'Tag "{subject}" of skill "{skill}" is not indexed, so a search for it will not find this agent.',
    notStored: 'Tag "{subject}" of skill "{skill}" is not in the card that {registry} stores.',
    otherSkill: 'Tag "{subject}" of skill "{skill}" is indexed only for another skill, so a search for it offers the wrong one.',
  },
  check(match, context) {
    const { hasSearchIndex } = match.registry.provider;
    return match.diff.skills.missingTags.map(({ skill, tag, isKeyword }) => ({
      pointer: getTagPointer(context.file.card as Card, skill, tag),
      subject: tag,
      messageId: isKeyword ? "otherSkill" : hasSearchIndex ? "notIndexed" : "notStored",
      data: { skill: skill.id },
      caveat:
        hasSearchIndex && match.actual.origin === "registry" ? "The index can lag a registration that was just made." : undefined,
      ...suggestUpdate(match, context),
    }));
  },
};
