import type { Report } from "../../model/report.ts";
import { escapeTitle } from "../../reporters/escape.ts";
import { formatCount } from "../../util/format.ts";
import { dedupeByKey } from "../../util/values.ts";
import type { IssueItem } from "./items.ts";

/** Every release has used this prefix. A title without it was written by a person. */
const TITLE_PREFIX = "Agent Registry drift";
/** For the name and for the key, within GitHub's limit of 256 characters. */
const MAX_PART_LENGTH = 100;

function describeItems(items: IssueItem[], { targets }: Report): string {
  const targetItems = dedupeByKey(
    items.filter(({ file }) => file !== undefined),
    ({ file, address }) => `${address ?? file}`,
  );
  const [first] = targetItems;
  if (!first) return items.some(({ sectionId }) => sectionId) ? "unresolved findings" : "could not check";
  if (targetItems.length > 1)
    return formatCount(targetItems.length, targets.every(({ kind }) => kind === "agent") ? "agent" : "target");
  const target = targets.find(({ file, address }) => file === first.file && address === first.address);
  return target?.name ?? `${first.address ?? first.file}`;
}

/** Returns the title for `items`, or `currentTitle` if a person has replaced the generated one. */
export function formatIssueTitle(
  items: IssueItem[],
  report: Report,
  key: string | undefined,
  currentTitle = TITLE_PREFIX,
): string {
  if (!currentTitle.startsWith(TITLE_PREFIX)) return currentTitle;
  const keyText = key ? ` (${escapeTitle(key, MAX_PART_LENGTH)})` : "";
  return `${TITLE_PREFIX}: ${escapeTitle(describeItems(items, report), MAX_PART_LENGTH)}${keyText}`.trim();
}
