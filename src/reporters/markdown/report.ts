import type { Report } from "../../model/report.ts";
import { formatCount } from "../../util/format.ts";
import { formatBindingGraph, formatMarkdownTable, listSelectors } from "../catalog.ts";
import { formatMessageMarkdown } from "../escape.ts";
import { createTargetRows } from "../targets.ts";
import { formatTitle, formatTotals } from "./headline.ts";
import { MarkdownPage, type PageOptions, partitionSections } from "./page.ts";

export interface MarkdownOptions extends PageOptions {
  /** If true, the page is the body of an issue that stays open. */
  hasOpenItems?: boolean;
}

/** With more targets, the opening table has only those that need attention. */
const MAX_TARGETS_IN_ONE_TABLE = 10;

function addCatalog(page: MarkdownPage, report: Report): void {
  if (report.targets.length > 0) page.addBlock(formatMarkdownTable(report));
  const selectors = listSelectors(report).map((text) => `- ${formatMessageMarkdown(text)}`);
  if (selectors.length > 0) page.addBlock(selectors.join("\n"));
  if (report.catalog?.bindings.length) page.addBlock(formatBindingGraph(report.catalog));
}

/** Renders the job summary or the issue. Findings beyond the size limit are omitted and counted. */
export function renderMarkdown(report: Report, options: MarkdownOptions = {}): string {
  const page = new MarkdownPage(options);
  const { openingRows = [], otherRows = [] } = Object.groupBy(createTargetRows(report), ({ needsAttention }) =>
    needsAttention || report.targets.length <= MAX_TARGETS_IN_ONE_TABLE ? "openingRows" : "otherRows",
  );
  page.addBlock(formatTitle(report, options.hasOpenItems));
  page.addBlock(formatTotals(report));
  page.addErrors(report);
  if (report.catalog && !options.omitsTables) addCatalog(page, report);
  else page.addTargetTable(openingRows);
  page.addNotes(report);
  const { important, informational } = partitionSections(report, report.findings);
  page.addImportantSections(important);
  page.addOperations(report);
  page.addSummarizedFindings(report.findings);
  page.addInformationalSections(informational);
  if (otherRows.length > 0 && !report.catalog)
    page.addDetails(`${formatCount(otherRows.length, "target")} with no errors or warnings`, () =>
      page.addTargetTable(otherRows),
    );
  return page.toString();
}
