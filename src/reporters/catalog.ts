// The catalog's table and its graph of bindings, for the text, Markdown and HTML reports.

import { SEVERITIES } from "../model/diagnostic.ts";
import type { CatalogSummary, Finding, Report, TargetReport } from "../model/report.ts";
import { formatCount, quoteText, truncateText } from "../util/format.ts";
import { formatCodeFence, formatCodeSpan, formatTable } from "./escape.ts";
import { compareByImportance } from "./summary.ts";

/** In order of importance. */
export const ROW_STATUSES = [...SEVERITIES, "ok"] as const;

export interface CatalogRow {
  /** An index into the report's `targets`. */
  index: number;
  target: TargetReport;
  /** The highest severity of `findings`. */
  status: (typeof ROW_STATUSES)[number];
  findings: Finding[];
}

export const CATALOG_COLUMNS = ["Status", "Kind", "Name", "Location", "Registration", "A2A", "Skills or tools", "URL", "Updated"];

/** Returns one row for each target, the most severe first. */
export function createCatalogRows({ targets, findings }: Report): CatalogRow[] {
  const findingsByTarget = Map.groupBy(findings.toSorted(compareByImportance), ({ target }) => target);
  return targets
    .map((target, index): CatalogRow => {
      const targetFindings = findingsByTarget.get(index) ?? [];
      return { index, target, status: targetFindings[0]?.severity ?? "ok", findings: targetFindings };
    })
    .sort((a, b) => ROW_STATUSES.indexOf(a.status) - ROW_STATUSES.indexOf(b.status));
}

/** Returns the unescaped text of each of `CATALOG_COLUMNS`. */
export function getRowCells({ status, target: { kind, name, file, location = "", deleted, listing } }: CatalogRow): string[] {
  const { registration = "", protocolVersion = "", items, urls = [], updateTime = "" } = listing ?? {};
  const itemCount = String(items?.length ?? "");
  return [
    deleted ? "removed" : status,
    kind,
    name ?? file,
    location,
    registration,
    protocolVersion,
    itemCount,
    urls[0] ?? "",
    updateTime.slice(0, 10),
  ];
}

export function formatCatalogTotals({ targets, catalog }: Report): string {
  const entryCount = formatCount(targets.filter(({ deleted }) => !deleted).length, "entry", "entries");
  const googleOwned = catalog?.googleOwnedCount
    ? `, and ${catalog.googleOwnedCount} of Google's own that ${catalog.googleOwnedCount === 1 ? "is" : "are"} not listed`
    : "";
  return `${entryCount}${googleOwned}.`;
}

/** The findings after the table must still fit into a step's summary. */
const MAX_MARKDOWN_ROWS = 200;
/** The columns whose text comes from the registry. */
const UNTRUSTED_COLUMNS = new Set(["Name", "Location", "A2A", "URL", "Updated"]);

export function formatMarkdownTable(report: Report): string {
  const formatCell = (text: string, column: number): string =>
    text && UNTRUSTED_COLUMNS.has(CATALOG_COLUMNS[column] ?? "") ? formatCodeSpan(text) : text;
  const rows = createCatalogRows(report);
  const cells = rows.slice(0, MAX_MARKDOWN_ROWS).map((row) => getRowCells(row).map(formatCell));
  const table = formatTable([CATALOG_COLUMNS, ...cells]);
  const omittedCount = rows.length - cells.length;
  return omittedCount > 0 ? `${table}\n\n_The HTML and JSON reports have ${formatCount(omittedCount, "more row")}._` : table;
}

/** Keeps the graph below Mermaid's default limit of 50,000 characters, even if every character of each label is escaped. */
const MAX_GRAPH_EDGES = 50;

/** Inside a quoted label, Mermaid reads `#CODE;` as a character, and never as syntax, Markdown or HTML. */
const formatMermaidLabel = (text: string): string =>
  `"${truncateText(text, 40).replace(/[^A-Za-z\d .-]/gu, (character) => `#${character.codePointAt(0)};`) || " "}"`;

export function formatBindingGraph({ bindings }: CatalogSummary): string {
  const edges = bindings.slice(0, MAX_GRAPH_EDGES);
  const nodes = new Map(edges.flatMap(({ source, target }) => [source, target]).map(({ urn, name }) => [urn, name]));
  const urns = [...nodes.keys()];
  const lines = [
    ...[...nodes.values()].map((name, index) => `  n${index}[${formatMermaidLabel(name)}]`),
    ...edges.map(
      ({ id, source, target }) => `  n${urns.indexOf(source.urn)} -->|${formatMermaidLabel(id)}| n${urns.indexOf(target.urn)}`,
    ),
  ];
  const omissionNote =
    bindings.length > edges.length ? `\n\n_The graph has ${edges.length} of ${bindings.length} bindings._` : "";
  return `### Bindings\n\n${formatCodeFence(["flowchart LR", ...lines].join("\n"), "mermaid")}${omissionNote}`;
}

/** Returns a sentence for each entry that a setting other than `entry` selects. */
export const listSelectors = ({ targets }: Report): string[] =>
  targets.flatMap(({ name, listing, deleted }) =>
    listing?.selector && !deleted ? `${quoteText(name ?? "")} is ${quoteText(listing.selector, 400)}` : [],
  );
