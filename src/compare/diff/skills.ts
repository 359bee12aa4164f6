import type { Skill } from "../../formats/a2a/card.ts";
import type { SkillDiff } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { dedupeByKey, isSameJson } from "../../util/values.ts";
import { type AbsencePredicate, createAbsencePredicate, indexByText, normalizeTag, normalizeText } from "../equality.ts";

const NO_DIFFERENCE: SkillDiff = {
  missing: [],
  stale: [],
  missingTags: [],
  movedTags: [],
  missingKeywords: [],
  staleKeywords: [],
};

const getId = (skill: Skill): string => skill.id;
const getIdKey = (skill: Skill): string => normalizeText(skill.id);
const hasTags = (skill: Skill): boolean => skill.tags !== undefined;

function subtractSkills(items: Skill[], other: Skill[]): Skill[] {
  let isMissing: AbsencePredicate | undefined;
  const absentSkills = items.filter(({ id }, index) => {
    if (id === other[index]?.id) return false;
    isMissing ??= createAbsencePredicate(other.map(getId), normalizeText);
    return isMissing(id);
  });
  return dedupeByKey(absentSkills, getIdKey);
}

const filterAbsentTags = (items: string[], isMissing: AbsencePredicate): string[] =>
  dedupeByKey(items.filter(isMissing), normalizeTag);

/** Returns none if a tag is unreadable, because that tag could be the one that appears stale. */
function filterStaleKeywords(keywords: string[], { card, skills = [] }: Entry, actual: Skill[]): string[] {
  if (card && (card.violations.some(({ pointer }) => /\/tags\/\d+$/.test(pointer)) || !skills.every(hasTags))) return [];
  if (actual.some(hasTags)) return keywords;
  // A manually written keyword list may include skill ids and names, because the search matches those too.
  return keywords.filter(
    createAbsencePredicate(
      skills.flatMap(({ id, name = "" }) => [id, name]),
      normalizeTag,
    ),
  );
}

/** An expected skill and the actual skill with the same id. */
export interface SkillPair {
  skill: Skill;
  counterpart: Skill;
}

export function pairSkillsById(expected: Skill[] = [], actual: Skill[] = []): SkillPair[] {
  const actualSkills = indexByText(actual, getId);
  const pairs: SkillPair[] = [];
  indexByText(expected, getId).forEach((skill, id) => {
    const counterpart = actualSkills.get(id);
    if (counterpart) pairs.push({ skill, counterpart });
  });
  return pairs;
}

function addTagsBySkill(
  result: SkillDiff,
  expected: Skill[],
  actual: Skill[],
  isUnindexed: AbsencePredicate,
  isUnexpected: AbsencePredicate,
): void {
  const reportedTags = new Set<string>();
  pairSkillsById(expected, actual).forEach(({ skill, counterpart }) => {
    if (!skill.tags || (counterpart.tags && isSameJson(skill.tags, counterpart.tags))) return;
    skill.tags.filter(counterpart.tags ? createAbsencePredicate(counterpart.tags, normalizeTag) : isUnindexed).forEach((tag) => {
      if (reportedTags.size < reportedTags.add(normalizeTag(tag)).size)
        result.missingTags.push({ skill, tag, isKeyword: !isUnindexed(tag) });
    });
    if (!counterpart.tags) return;
    for (const tag of filterAbsentTags(counterpart.tags, createAbsencePredicate(skill.tags, normalizeTag)))
      if (!isUnexpected(tag)) result.movedTags.push({ skill, tag });
  });
}

export function diffSkills(expected: Entry, actual: Entry): SkillDiff {
  const { skills, keywords = [] } = expected;
  const { skills: actualSkills, keywords: actualKeywords = [] } = actual;
  if (!skills || !actualSkills) return NO_DIFFERENCE;
  const isUnindexed = createAbsencePredicate(actualKeywords, normalizeTag);
  const isUnexpected = createAbsencePredicate(keywords, normalizeTag);
  const staleSkills = subtractSkills(actualSkills, skills);
  const staleKeywords = filterAbsentTags(actualKeywords, isUnexpected);
  const result: SkillDiff = {
    missing: subtractSkills(skills, actualSkills),
    // A skill with an unreadable id could be the one that appears stale.
    stale: staleSkills.length === 0 || indexByText(skills, getId).size === skills.length ? staleSkills : [],
    missingTags: [],
    movedTags: [],
    missingKeywords: filterAbsentTags(keywords, isUnindexed),
    staleKeywords: staleKeywords.length === 0 ? staleKeywords : filterStaleKeywords(staleKeywords, expected, actualSkills),
  };
  if (result.missingKeywords.length > 0 || actualSkills.some(hasTags))
    addTagsBySkill(result, skills, actualSkills, isUnindexed, isUnexpected);
  return areSkillsInSync(result) ? NO_DIFFERENCE : result;
}

export const areSkillsInSync = ({ missing, stale, missingTags, movedTags, missingKeywords, staleKeywords }: SkillDiff): boolean =>
  missing.length + stale.length + missingTags.length + movedTags.length + missingKeywords.length + staleKeywords.length === 0;
