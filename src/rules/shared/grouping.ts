import { indexByText, normalizeText } from "../../compare/equality.ts";
import { formatFieldPath, getPointerPattern } from "../../formats/json/pointer.ts";
import type { SchemaViolation } from "../../formats/schema-violations.ts";
import { quoteList } from "../../util/format.ts";
import type { RuleResult } from "./rule.ts";

/** Merges the results with an equal key, by default all, into the first of them, which then names the others. */
export function mergeResults<T extends RuleResult>(results: T[] = [], getKey: (result: T) => unknown = () => ""): RuleResult[] {
  if (results.length < 2) return results;
  return [...Map.groupBy(results, getKey).values()].map((group) => {
    const [first] = group;
    if (group.length === 1) return first;
    const values = group.map(({ subject }) => subject);
    const otherValues = [...new Set(values)].slice(1);
    const repeats =
      otherValues.length > 0 ? `The same applies to ${quoteList(otherValues)}.` : `This occurs ${group.length} times.`;
    return { ...appendSentence(first, repeats), values, details: group.flatMap(({ details = [] }) => details) };
  });
}

const appendSentence = (result: RuleResult, sentence: string): RuleResult => ({
  ...result,
  addendum: result.addendum ? `${result.addendum} ${sentence}` : sentence,
});

/** GitHub shows ten error annotations for each step, which all rules share. */
const MAX_FINDINGS = 5;

/** Returns one result for each violated field. If there are too many, returns one for each kind of violation, then one for the rest. */
export function createSchemaResults(violations: SchemaViolation[], root: unknown, data: RuleResult["data"] = {}): RuleResult[] {
  const results = violations.map(({ kind, pointer, problem, hint }) => ({
    kind,
    pointer,
    subject: formatFieldPath(root, pointer),
    messageId: "violation",
    data: { ...data, problem },
    help: hint,
  }));
  const byField = mergeResults(results, ({ kind, pointer }) => `${kind} ${getPointerPattern(pointer)}`);
  if (byField.length <= MAX_FINDINGS) return byField;
  const byKind = mergeResults(results, ({ kind }) => kind);
  if (byKind.length <= MAX_FINDINGS) return byKind;
  const [last, ...rest] = byKind.splice(MAX_FINDINGS - 1) as [RuleResult, ...RuleResult[]];
  const values = [last, ...rest].flatMap((result) => result.values ?? result.subject);
  return [
    ...byKind,
    { ...appendSentence(last, `There are other violations in ${quoteList(rest.map(({ subject }) => subject))}.`), values },
  ];
}

/** Returns the items whose non-empty key an earlier item has. */
export function findDuplicates<T>(items: T[], getKey: (item: T) => string): T[] {
  const firstItems = indexByText(items, getKey);
  return items.filter((item) => getKey(item) !== "" && firstItems.get(normalizeText(getKey(item))) !== item);
}
