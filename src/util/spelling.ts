import { closest, distance } from "fastest-levenshtein";
import { quoteText } from "./format.ts";

const normalizeWord = (word: string): string =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[_\-\s]/g, "");

/** Returns the word of `known` that differs from `word` only in case and separators, as `default_input_modes` does. */
export function findSpellingVariant(word: string, known: readonly string[]): string | undefined {
  const normalized = normalizeWord(word);
  return known.find((candidate) => normalizeWord(candidate) === normalized);
}

function isTypo(typed: string, candidateWord: string): boolean {
  if (Math.abs(typed.length - candidateWord.length) > 2 || candidateWord.length < 3) return false;
  const edits = distance(typed, candidateWord);
  const isTransposition = edits === 2 && [...typed].sort().join("") === [...candidateWord].sort().join("");
  return isTransposition || edits <= (candidateWord.length >= 10 ? 2 : 1);
}

/** Returns the word of `known` that `word` is a typo of. It is strict enough for an automatic fix. */
export function findTypoCorrection(word: string, known: readonly string[]): string | undefined {
  const normalized = normalizeWord(word);
  return known.find((candidate) => isTypo(normalized, normalizeWord(candidate)));
}

/** Returns a sentence that suggests the nearest word of `known`, however distant. */
export function formatSuggestion(word: string, known: readonly string[]): string {
  return `Did you mean ${quoteText(findSpellingVariant(word, known) ?? findTypoCorrection(word, known) ?? closest(word.slice(0, 100), known))}?`;
}
