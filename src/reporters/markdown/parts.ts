import type { ComparisonRow, Discovery, Finding, Operation, TargetReport } from "../../model/report.ts";
import { capitalizeText, joinFirstItems, truncateText } from "../../util/format.ts";
import { dedupeByKey } from "../../util/values.ts";
import {
  escapeCodeText,
  escapeControlCharacters,
  formatCodeFence,
  formatCodeSpan,
  formatMessageMarkdown,
  formatTable,
} from "../escape.ts";
import { describeComparison, describeOperation, getHelpText } from "../summary.ts";
import { removeEmptyColumns, type TargetRow, type TargetStatus } from "../targets.ts";

export type FindingLinker = (finding: Finding) => { line: number; url?: string };

const SEVERITY_ICONS = { error: "❌", warning: "⚠️", notice: "ℹ️" };
const MAX_VALUES = 12;

const indentLines = (block: string): string => block.replace(/^/gm, "  ");

const formatIndentedCodeBlock = (content: string, language: string): string =>
  formatCodeFence(content.split("\n").map(escapeCodeText).join("\n"), language);

const formatTargetName = ({ name, file, address }: TargetReport): string =>
  [name, address, file].flatMap((part) => (part == null ? [] : formatCodeSpan(part))).join(" in ");

export const formatTargetHeading = (target: TargetReport, marker: string): string =>
  `### ${formatTargetName(target)}${marker}\n\n${formatMessageMarkdown(capitalizeText(describeComparison(target)))}.`;

function formatValues(all: string[], differing: ReadonlySet<string> = new Set()): string {
  // Differing values come first, so that truncation keeps them.
  const ordered = all.length > MAX_VALUES ? all.toSorted((a, b) => Number(differing.has(b)) - Number(differing.has(a))) : all;
  const cells = ordered.map((value) => (differing.has(value) ? `**≠** ${formatCodeSpan(value)}` : formatCodeSpan(value)));
  return joinFirstItems(cells, MAX_VALUES);
}

export function formatComparisonTable(rows: ComparisonRow[], { providerName }: TargetReport): string {
  const body = rows.map(({ label, expected, actual, differing }) => {
    const differingValues = new Set(differing);
    return [label, formatValues(expected, differingValues) || "none", formatValues(actual, differingValues) || "none"];
  });
  return formatTable([["", "Committed", providerName], ...body]);
}

/** The sources of the optional columns of the table of targets. */
export interface TargetColumns {
  getOwners?: (file: string) => string[];
  /** Returns the date since which the issue has listed `target`. */
  getSince?: (target: TargetReport) => string | undefined;
}

const STATUS_ICONS: Record<TargetStatus, string> = {
  ...SEVERITY_ICONS,
  failed: "❌",
  "not checked": "🚫",
  pending: "⏳",
  "not compared": "➖",
  deleted: "➖",
  ok: "✅",
};
const MAX_CELL_LENGTH = 80;
const MAX_OWNERS = 3;

const formatCodeCell = (text: string): string => text && formatCodeSpan(truncateText(text, MAX_CELL_LENGTH));

export function formatTargetTable(rows: TargetRow[], { getOwners, getSince }: TargetColumns): string {
  const sourcesByName = Map.groupBy(
    dedupeByKey(rows, ({ source }) => source),
    ({ name }) => name,
  );
  const hasAmbiguousNames = sourcesByName.values().some(({ length }) => length > 1);
  const body = rows.map(({ target, status, name, source, registry, rules }) => {
    const owners = target.listing ? [] : (getOwners?.(target.file) ?? []);
    return [
      `${STATUS_ICONS[status]} ${status}`.replaceAll(" ", "&nbsp;"),
      formatCodeCell(name || source),
      formatCodeCell(hasAmbiguousNames ? source : ""),
      formatCodeCell(registry),
      joinFirstItems(owners.map(formatCodeCell), MAX_OWNERS),
      // A non-breaking hyphen keeps the date on one line.
      formatMessageMarkdown(getSince?.(target) ?? "").replaceAll("-", "\u2011"),
      rules,
    ];
  });
  return formatTable(removeEmptyColumns([["Status", "Name", "Source", "Registry", "Owner", "Since", "Findings"], ...body]));
}

const DISCOVERY_LABELS: [keyof Discovery, string][] = [
  ["keywords", "Keywords"],
  ["skills", "Skills"],
  ["tools", "Tools"],
  ["endpoints", "Endpoints"],
];

export function formatChangeTable({ gained, lost }: TargetReport): string {
  if (!gained || !lost) return "";
  const body = DISCOVERY_LABELS.filter(([key]) => gained[key].length + lost[key].length > 0).map(([key, label]) => [
    label,
    formatValues(gained[key]),
    formatValues(lost[key]),
  ]);
  return formatTable([["Discovery", "Gained", "Lost"], ...body]);
}

export function formatFindingItem(
  finding: Finding,
  target: TargetReport | undefined,
  link: FindingLinker,
  withHelp: boolean,
): string {
  const { rule, severity, status, message, file, diff, command, isWholeFile } = finding;
  const { line, url } = link(finding);
  const ownFileText = isWholeFile ? "" : `line ${line}`;
  const locationText = file === target?.file ? ownFileText : formatCodeSpan(isWholeFile ? file : `${file}:${line}`);
  const mark = status === "pending" && severity === "notice" ? "⏳" : SEVERITY_ICONS[severity];
  const heading = `- ${mark} **${rule}**${status === "new" ? "" : ` (${status})`}${locationText && `, ${url ? `[${locationText}](${url})` : locationText}`}: ${formatMessageMarkdown(message)}`;
  const help = withHelp
    ? [formatMessageMarkdown(getHelpText(finding)), ...(command ? [formatCodeFence(escapeControlCharacters(command), "sh")] : [])]
    : [];
  return [heading, ...[...(diff ? [formatIndentedCodeBlock(diff, "diff")] : []), ...help].map(indentLines)].join("\n\n");
}

export function formatOperationItem(operation: Operation): string {
  const heading = `- ${formatMessageMarkdown(capitalizeText(describeOperation(operation)))}`;
  return operation.diff ? `${heading}\n\n${indentLines(formatIndentedCodeBlock(operation.diff, "diff"))}` : heading;
}
