import { createCardEntry } from "../../compare/entry.ts";
import { normalizeTag } from "../../compare/equality.ts";
import type { Skill } from "../../formats/a2a/card.ts";
import { getSourceLocation } from "../../formats/document.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import { formatList, quoteList, quoteText } from "../../util/format.ts";
import { findTypoCorrection } from "../../util/spelling.ts";

/** Why a search does not return an agent. `code` is part of the JSON output of `search`. */
export interface SearchCause {
  code: "not-registered" | "no-spec" | "stale-index" | "missing-word" | "unexplained";
  message: string;
}

const OPERATOR = /\b(AND|OR|NOT)\b|[:=()"*]/;
/** These scripts put no spaces between words. */
const UNSPACED_SCRIPT = /[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]/;
const MIN_STEM_LENGTH = 4;
const MAX_SUFFIX_LENGTH = 3;

const splitWords = (text: string): string[] => normalizeTag(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const listSkillTexts = ({ id, name, description, tags = [], examples = [] }: Skill): (string | undefined)[] => [
  ...tags,
  id,
  name,
  description,
  ...examples,
];

/** Returns the words that a bare search term is matched with, those of tags first. */
const listSearchableWords = ({ name, description, keywords = [], skills = [] }: Entry): string[] => [
  ...new Set([...keywords, name, description, ...skills.flatMap(listSkillTexts)].flatMap((text) => splitWords(text ?? ""))),
];

const containsWord = (words: string[], word: string): boolean =>
  UNSPACED_SCRIPT.test(word) ? words.some((candidate) => candidate.includes(word)) : words.includes(word);

const isInflection = (word: string, stem: string): boolean =>
  stem.length >= MIN_STEM_LENGTH && word.length - stem.length <= MAX_SUFFIX_LENGTH && word.startsWith(stem);

const findNearWord = (word: string, words: string[]): string | undefined =>
  words.find((candidate) => isInflection(word, candidate) || isInflection(candidate, word)) ?? findTypoCorrection(word, words);

function describeTagsLocation({ document, card }: LoadedSpec): string {
  if (!document || !card?.skills[0]) return "a skill's tags";
  const { line } = getSourceLocation(document, `/skills/${card.skills[0].index}/tags`);
  return `a skill's tags, such as those on line ${line} of ${quoteText(document.file)}`;
}

/** Explains why `query` does not return `actual`, which is undefined if it is not registered. `spec` is its local card, if any. */
export function explainSearchMiss(query: string, actual: Entry | undefined, spec: LoadedSpec = { kind: "none" }): SearchCause[] {
  if (!actual) return [{ code: "not-registered", message: "It is not registered in the locations that were searched." }];
  if (actual.noSpec)
    return [{ code: "no-spec", message: "It is registered as NO_SPEC, so none of its skills or tags is indexed." }];
  if (OPERATOR.test(query))
    return [
      { code: "unexplained", message: "The query has operators, which are not analyzed. The index may also lag a registration." },
    ];
  const [indexedWords, cardWords] = [
    listSearchableWords(actual),
    spec.card ? listSearchableWords(createCardEntry(spec.card)) : [],
  ];
  const absentWords = [...new Set(splitWords(query))].filter((word) => !containsWord(indexedWords, word));
  if (absentWords.length === 0)
    return [{ code: "unexplained", message: "The entry has every word of the query. The index may lag a registration." }];
  const staleWords = absentWords.filter((word) => containsWord(cardWords, word));
  const missingWords = absentWords.filter((word) => !staleWords.includes(word));
  const causes: SearchCause[] = [];
  if (staleWords.length > 0) {
    const message = `The card has ${quoteList(staleWords)}, and the entry does not. Register the card again.`;
    causes.push({ code: "stale-index", message });
  }
  if (missingWords.length > 0) {
    const formatWord = (word: string): string => {
      const nearWord = findNearWord(word, [...indexedWords, ...cardWords]);
      return nearWord === undefined ? quoteText(word) : `${quoteText(word)} (it has ${quoteText(nearWord)})`;
    };
    const message = `It lacks ${formatList(missingWords, formatWord)}. Add ${missingWords.length > 1 ? "them" : "it"} to ${describeTagsLocation(spec)}, and register the card again.`;
    causes.push({ code: "missing-word", message });
  }
  return causes;
}
