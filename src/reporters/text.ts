import { styleText } from "node:util";
import type { Finding, Operation, Report, ReportError, TargetReport } from "../model/report.ts";
import { formatCount, quoteText, truncateText } from "../util/format.ts";
import { CATALOG_COLUMNS, createCatalogRows, formatCatalogTotals, getRowCells, listSelectors } from "./catalog.ts";
import { escapeControlCharacters } from "./escape.ts";
import {
  describeComparison,
  describeOperation,
  formatCounts,
  formatErrorLocation,
  formatSourceName,
  isSummarized,
  mergeRepeatedNotices,
  VERDICTS,
} from "./summary.ts";
import { createTargetRows, removeEmptyColumns } from "./targets.ts";

const STYLES = {
  error: ["bold", "red"],
  warning: ["bold", "yellow"],
  notice: ["bold", "cyan"],
  pass: ["bold", "green"],
  fail: ["bold", "red"],
  failed: ["bold", "red"],
  "not checked": ["bold", "red"],
  pending: ["bold", "cyan"],
  "not compared": "dim",
  deleted: "dim",
  ok: "green",
  frame: "blue",
  bold: "bold",
} satisfies Record<string, Parameters<typeof styleText>[0]>;

type Styler = (style: keyof typeof STYLES, text: string) => string;

const createStyler =
  (useColor: boolean): Styler =>
  (style, text) =>
    useColor ? styleText(STYLES[style], text, { validateStream: false }) : text;

const WIDE_CHARACTER = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

/** Returns the width in terminal columns. An emoji is two code units and two columns. */
const getDisplayWidth = (text: string): number =>
  text.length + (text.match(WIDE_CHARACTER)?.length ?? 0) - (text.match(/[\u0300-\u036f]/g)?.length ?? 0);

function renderFinding(finding: Finding, applyStyle: Styler): string {
  const { severity, status, rule, message, file, line, column, excerpt, diff, help, isWholeFile } = finding;
  const margin = " ".repeat(String(line).length);
  const gutter = applyStyle("frame", `${margin} |`);
  const source = escapeControlCharacters(excerpt.join(""));
  const underline =
    " ".repeat(getDisplayWidth(escapeControlCharacters(excerpt[0]))) +
    applyStyle(severity, "^".repeat(Math.max(1, getDisplayWidth(escapeControlCharacters(excerpt[1])))));
  let text = `${applyStyle(severity, `${severity}[${rule}]`)}${status === "new" ? "" : ` (${status})`}: ${applyStyle("bold", escapeControlCharacters(message))}\n`;
  if (isSummarized(finding)) return `${text}\n`;
  text += `${applyStyle("frame", `${margin}-->`)} ${escapeControlCharacters(file)}${isWholeFile ? "" : `:${line}:${column}`}\n`;
  if (source !== "" && !isWholeFile) text += `${applyStyle("frame", `${line} |`)} ${source}\n${gutter} ${underline}\n`;
  for (const row of diff?.split("\n") ?? []) text += `${gutter} ${escapeControlCharacters(row)}\n`;
  return `${text}${applyStyle("frame", `${margin} =`)} help: ${escapeControlCharacters(help)}\n\n`;
}

const renderOperation = (operation: Operation): string =>
  [describeOperation(operation), ...(operation.diff?.split("\n").map((line) => `  | ${line}`) ?? [])]
    .map((line) => `${escapeControlCharacters(line)}\n`)
    .join("");

const renderTarget = (target: TargetReport): string =>
  `- ${escapeControlCharacters(`${formatSourceName(target.file)}${target.address ? `, ${target.address}` : ""}${target.name === null ? "" : ` (${quoteText(target.name)})`}: ${describeComparison(target)}`)}\n`;

/** With more targets, those with the same comparison source are counted in one line. */
const MAX_LISTED_TARGETS = 3;

function describeComparisonGroup(target: TargetReport): string {
  if (target.comparedWith !== "snapshot" || target.deleted) return describeComparison(target);
  return `compared with snapshots${target.fromCard ? ", which were made from the cards" : target.comparedFields ? ", in some fields only" : ""}`;
}

function renderComparisons(targets: TargetReport[]): string[] {
  if (targets.length <= MAX_LISTED_TARGETS) return targets.map(renderTarget);
  return [...Map.groupBy(targets, describeComparisonGroup)].map(([description, [first, ...rest]]) =>
    rest.length === 0
      ? renderTarget(first)
      : `- ${formatCount(rest.length + 1, "target")}: ${escapeControlCharacters(description)}\n`,
  );
}

const MAX_CATALOG_CELL_LENGTH = 60;
const MAX_TARGET_CELL_LENGTH = 100;

/** Aligns the columns of `table`, whose first row is the header. Each other row starts with a trusted status in its `styles` item. */
function renderTable(table: string[][], styles: Parameters<Styler>[0][], maxCellLength: number, applyStyle: Styler): string[] {
  if (styles.length === 0) return [];
  const rows = table.map((cells) => cells.map((cell) => escapeControlCharacters(truncateText(cell || "-", maxCellLength))));
  const widths = (rows[0] ?? []).map((_header, column) =>
    rows.reduce((width, cells) => Math.max(width, getDisplayWidth(cells[column] ?? "")), 0),
  );
  const lines = rows.map((cells, index) => {
    const [status = "", ...otherCells] = cells.map(
      (cell, column) => cell + " ".repeat((widths[column] ?? 0) - getDisplayWidth(cell)),
    );
    return `${[applyStyle(styles[index - 1] ?? "bold", status), ...otherCells].join("  ").trimEnd()}\n`;
  });
  return [...lines, "\n"];
}

function renderAttentionTable(report: Report, applyStyle: Styler): string[] {
  const rows = createTargetRows(report).filter(({ needsAttention }) => needsAttention);
  const table = removeEmptyColumns([
    ["Status", "Name", "Source", "Registry", "Findings"],
    ...rows.map(({ status, name, source, registry, rules }) => [status, name, source, registry, rules]),
  ]);
  const styles = rows.map(({ status }) => status);
  return rows.length === 0 ? [] : ["\n", ...renderTable(table, styles, MAX_TARGET_CELL_LENGTH, applyStyle)];
}

function renderCatalogTable(report: Report, applyStyle: Styler): string[] {
  const rows = createCatalogRows(report);
  const styles = rows.map(({ status }) => status);
  return [
    ...renderTable([CATALOG_COLUMNS, ...rows.map(getRowCells)], styles, MAX_CATALOG_CELL_LENGTH, applyStyle),
    ...listSelectors(report).map((text) => `- ${escapeControlCharacters(text)}\n`),
    `${formatCatalogTotals(report)}\n`,
  ];
}

/** Renders the findings with their source lines, the comparison sources, the targets that need attention, and the result. */
export function renderText(report: Report, useColor = false): string {
  const applyStyle = createStyler(useColor);
  const hasToleratedErrors = report.result === "pass" && report.counts.error > 0;
  return [
    ...mergeRepeatedNotices(report.findings).map((finding) => renderFinding(finding, applyStyle)),
    ...(report.operations ?? []).map(renderOperation),
    ...(report.catalog ? renderCatalogTable(report, applyStyle) : renderComparisons(report.targets)),
    ...report.notes.map((note) => `note: ${escapeControlCharacters(note)}\n`),
    ...(report.catalog || report.targets.length === 1 ? [] : renderAttentionTable(report, applyStyle)),
    `${applyStyle(report.result, VERDICTS[report.result])}${hasToleratedErrors ? ", because the settings allow these errors" : ""}: ${formatCounts(report)}.\n`,
  ].join("");
}

/** Renders the check errors for standard error. */
export function renderErrors(errors: ReportError[]): string {
  return errors
    .map((error) => `error: ${escapeControlCharacters([formatErrorLocation(error), error.message].filter(Boolean).join(": "))}\n`)
    .join("");
}

/** Formats a status line. `label` is trusted, and prevents untrusted text from starting the line. */
export const formatLogLine = (label: string, text: string): string => `${label}: ${escapeControlCharacters(text)}\n`;
