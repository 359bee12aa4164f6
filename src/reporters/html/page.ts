import type { CatalogBinding, EntryListing, Finding, Report } from "../../model/report.ts";
import { RULES_BY_ID } from "../../rules/index.ts";
import { formatCount } from "../../util/format.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import {
  CATALOG_COLUMNS,
  type CatalogRow,
  createCatalogRows,
  formatCatalogTotals,
  getRowCells,
  ROW_STATUSES,
} from "../catalog.ts";
import { escapeControlCharacters } from "../escape.ts";
import { compareByImportance, formatCounts, formatErrorLocation, VERDICTS } from "../summary.ts";
import { SCRIPT, STYLESHEET } from "./assets.ts";

/** Markup that `html` inserts without escaping. */
interface Markup {
  readonly markup: string;
}

type Content = Markup | Content[] | string | number | false | undefined;

function serializeContent(content: Content): string {
  if (Array.isArray(content)) return content.map(serializeContent).join("");
  if (typeof content === "object") return content.markup;
  if (content === undefined || content === false) return "";
  return escapeControlCharacters(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes every value that is not `Markup`. */
const html = (strings: TemplateStringsArray, ...values: Content[]): Markup => ({
  markup: String.raw({ raw: strings }, ...values.map(serializeContent)),
});

const CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
const STATUS_LABELS = { error: "with errors", warning: "with warnings", notice: "with notices only", ok: "with no findings" };
const MAX_LINKS_PER_RULE = 12;

const renderBadge = (status: string, label = status): Markup => html`<span class="badge ${status}">${label}</span>`;

const renderSection = (title: string, items: Markup[]): Content =>
  items.length > 0 &&
  html`<section><h2>${title}</h2><ul class="list">${items.map((item) => html`<li>${item}</li>`)}</ul></section>\n`;

const renderSubsection = (title: string, items: Content[]): Content =>
  items.length > 0 && html`<h3>${title}</h3><ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

const renderDiff = (diff: string | undefined): Content =>
  diff && html`<pre>${diff.split("\n").map((line) => html`${line}\n`)}</pre>`;

const renderFinding = ({ severity, rule, message, diff, help }: Finding): Markup =>
  html`${renderBadge(severity, `${severity}: ${rule}`)} ${message}${renderDiff(diff)} <span class="muted">${help}</span>`;

const renderEntryLink = ({ targets }: Report, index: number): Markup =>
  html`<a href="#entry-${index}">${targets[index]?.name ?? targets[index]?.file}</a>`;

/** Returns one item for each rule in `findings`, with links to the entries that it concerns. */
function renderRuleSummaries(report: Report, findings: Finding[]): Markup[] {
  return [...Map.groupBy(findings, ({ rule, severity }) => `${rule} ${severity}`).values()].map((group) => {
    const [{ rule, severity }] = group;
    const indexes = [...new Set(group.flatMap(({ target }) => target ?? []))];
    const links = indexes
      .slice(0, MAX_LINKS_PER_RULE)
      .map((index, position) => [position > 0 && ", ", renderEntryLink(report, index)]);
    const omissionNote = indexes.length > links.length && ` and ${indexes.length - links.length} more`;
    return html`${renderBadge(severity)} <strong>${RULES_BY_ID.get(rule)?.summary}</strong> <span class="muted">${rule}</span><br>${links}${omissionNote}`;
  });
}

const renderItem = ({ name, description, tags = [] }: NonNullable<EntryListing["items"]>[number]): Markup =>
  html`<strong>${name}</strong> ${description} ${tags.map((tag) => html`<span class="tag">${tag}</span> `)}`;

function renderRow(row: CatalogRow, bindings: CatalogBinding[] = []): Markup {
  const { index, status, findings, target } = row;
  const { items = [], urls = [] } = target.listing ?? {};
  const itemNoun = target.kind === "agent" ? "skill" : "tool";
  const cells = getRowCells(row).map((text, column) => {
    if (column === 0) return html`<td>${renderBadge(status, text)}</td> `;
    return CATALOG_COLUMNS[column] === "Name"
      ? html`<th scope="row">${text}</th> `
      : html`<td data-label="${CATALOG_COLUMNS[column]}">${text}</td> `;
  });
  const counts = [
    ...new Set(findings.map(({ rule }) => rule)),
    items.length > 0 && formatCount(items.length, itemNoun),
    bindings.length > 0 && formatCount(bindings.length, "binding"),
  ];
  const details = [
    renderSubsection("Findings", findings.map(renderFinding)),
    renderSubsection(target.kind === "agent" ? "Skills" : "Tools", items.map(renderItem)),
    renderSubsection(
      "Bindings",
      bindings.map((binding) => `${binding.id}: ${binding.source.name} → ${binding.target.name}`),
    ),
    renderSubsection("Identifier and URLs", [target.file, ...urls]),
  ];
  return html`<tbody id="entry-${index}" data-status="${status}" data-rank="${ROW_STATUSES.indexOf(status)}"><tr>${cells}</tr>
<tr><td colspan="${cells.length}"><details><summary>${counts.filter(Boolean).join(" · ") || "Details"}</summary>${details}</details></td></tr></tbody>\n`;
}

/** Returns one self-contained page. It loads nothing, and no URL from the registry is a link. */
export function renderHtml(report: Report): string {
  const rows = createCatalogRows(report);
  const bindingsByUrn = new Map<string | undefined, CatalogBinding[]>();
  for (const binding of report.catalog?.bindings ?? [])
    for (const urn of new Set([binding.source.urn, binding.target.urn]))
      getOrInsertComputed(bindingsByUrn, urn, () => []).push(binding);
  const findings = report.findings.toSorted(compareByImportance);
  const isChange = ({ rule }: Finding): boolean => RULES_BY_ID.get(rule)?.input === "catalogChange";
  const targetFindings = findings.filter((finding) => finding.target !== undefined && !isChange(finding));
  const countRows = (status: string): number => rows.filter((row) => row.status === status && !row.target.deleted).length;
  const errors = report.errors.map((error) => html`${renderBadge("error")} ${formatErrorLocation(error)} ${error.message}`);
  const changes = findings
    .filter(isChange)
    .map(
      ({ severity, subject, target = 0, diff }) =>
        html`${renderBadge(severity, subject)} ${renderEntryLink(report, target)}${renderDiff(diff)}`,
    );
  const title = report.catalog ? "Agent catalog" : "Agent Registry drift";
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<title>${title}</title>
<style>${{ markup: STYLESHEET }}</style>
</head>
<body><main>
<h1>${title}</h1>
<p class="muted">${report.catalog && `${formatCatalogTotals(report)} Read from ${report.catalog.source}. `}${VERDICTS[report.result]}: ${formatCounts(report)}.</p>
${report.notes.map((note) => html`<p class="muted">Note: ${note}</p>`)}
${renderSection("This report is incomplete", errors)}
<ul class="totals">${ROW_STATUSES.map((status) => html`<li class="${status}"><strong>${countRows(status)}</strong> ${STATUS_LABELS[status]}</li>`)}</ul>
${renderSection("Needs attention", [...renderRuleSummaries(report, targetFindings), ...findings.filter(({ target }) => target === undefined).map(renderFinding)])}
${renderSection("Changes", changes)}
<section><h2>Entries</h2>
<form hidden role="search">
<label>Filter <input type="search" name="query" placeholder="Name, tag, URL or rule"></label>
<label>Status <select name="status"><option value="">all</option>${ROW_STATUSES.map((status) => html`<option>${status}</option>`)}</select></label>
<output name="count" class="muted"></output>
</form>
<table><thead><tr>${CATALOG_COLUMNS.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
${rows.map((row) => renderRow(row, bindingsByUrn.get(row.target.entry)))}</table></section>
</main>
<script>${{ markup: SCRIPT }}</script>
</body>
</html>
`.markup;
}
