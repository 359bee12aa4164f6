import { formatFieldPath, splitPointer } from "../../formats/json/pointer.ts";
import type { Diff, Difference } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { formatList, formatValue, quoteList } from "../../util/format.ts";
import { formatInterface } from "./format.ts";

const MAX_DIFF_FIELDS = 20;

/** Removed lines come from the registered copy, and added lines from the file. */
export function formatDiff(found: Difference[], formatItemName: (difference: Difference) => string): string {
  const lines = found
    .slice(0, MAX_DIFF_FIELDS)
    .flatMap((difference) => [
      ...(difference.actual === undefined ? [] : [`- ${formatItemName(difference)}: ${formatValue(difference.actual, 300)}`]),
      ...(difference.expected === undefined ? [] : [`+ ${formatItemName(difference)}: ${formatValue(difference.expected, 300)}`]),
    ]);
  if (found.length > MAX_DIFF_FIELDS) lines.push(`  and ${found.length - MAX_DIFF_FIELDS} more`);
  return lines.map((line) => line.replace(/[\r\n]/g, " ")).join("\n");
}

/** Returns a short phrase for each part of a diff, stating what the registered copy has or lacks. */
export function describeDiff({ otherVersion, skills, interfaces, tools, metadata }: Diff, expected: Entry): string[] {
  const formatItemNames = (words: string, names: string[]): string[] =>
    names.length > 0 ? [`${words} ${quoteList(names)}`] : [];
  const formatFieldDiff = ({ pointer }: Difference): string =>
    expected.card ? formatFieldPath(expected.card.value, pointer) : splitPointer(pointer).join(".");
  const tagsMoved = [...skills.missingTags.filter(({ isKeyword }) => isKeyword), ...skills.movedTags].map(({ tag }) => tag);
  return [
    ...(otherVersion ? [`is A2A ${otherVersion}`] : []),
    ...formatItemNames(
      "lacks the skill",
      skills.missing.map(({ id }) => id),
    ),
    ...formatItemNames(
      "still has the skill",
      skills.stale.map(({ id }) => id),
    ),
    ...formatItemNames("lacks the tag", skills.missingKeywords),
    ...formatItemNames("still has the tag", skills.staleKeywords),
    ...formatItemNames("has other skills under the tag", tagsMoved),
    ...(interfaces.stale.length > 0
      ? [`sends callers to ${formatList(interfaces.stale, ({ actual }) => formatInterface(actual))}`]
      : []),
    ...formatItemNames(
      "lacks the interface",
      interfaces.missing.map(({ url }) => url),
    ),
    ...formatItemNames(
      "lacks the tool",
      tools.missing.map(({ name }) => name),
    ),
    ...formatItemNames(
      "still has the tool",
      tools.stale.map(({ name }) => name),
    ),
    ...formatItemNames(
      "has another version of the tool",
      tools.changed.map(({ tool }) => tool.name),
    ),
    ...formatItemNames("differs in", metadata.map(formatFieldDiff)),
  ];
}
