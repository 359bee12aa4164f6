import type { Finding, Report, TargetReport } from "../../model/report.ts";
import { formatCount } from "../../util/format.ts";
import { formatCodeSpan, formatMessageMarkdown } from "../escape.ts";
import { compareByImportance, formatErrorLocation, isSummarized, mergeRepeatedNotices, needsAttention } from "../summary.ts";
import { createTargetRows, type TargetRow } from "../targets.ts";
import {
  type FindingLinker,
  formatChangeTable,
  formatComparisonTable,
  formatFindingItem,
  formatOperationItem,
  formatTargetHeading,
  formatTargetTable,
  type TargetColumns,
} from "./parts.ts";

export interface PageOptions extends TargetColumns {
  /** In UTF-8 bytes, an upper bound on the character count. */
  limit?: number;
  link?: FindingLinker;
  /** If true, omits the comparison tables and the catalog's table, as in a comment or an issue. */
  omitsTables?: boolean;
  /** Trusted Markdown to append. */
  footer?: string;
  /** Returns Markdown to append to the heading of `target`, or of the findings that have no target. */
  getSectionMarker?: (target: TargetReport | undefined) => string;
}

/** GitHub discards a step summary that exceeds 1 MiB. */
export const SUMMARY_LIMIT = 1_000_000;
export const BODY_LIMIT = 65_000;

/** Later sections are collapsed. */
export const MAX_OPEN_SECTIONS = 3;
const MAX_COMPARISON_TABLES = 20;
const MAX_FINDINGS_BEFORE_HELP = 10;
/** A table of targets has one row for this many bytes of the limit, which leaves most of the page to the findings. */
const LIMIT_BYTES_PER_ROW = 650;
const FOOTER_RESERVE_BYTES = 300;

export interface Section {
  target?: TargetReport;
  findings: Finding[];
}

/** Returns a section for the run and one for each target, in the order of the table. Summarized findings are in none. */
function createSections({ targets }: Report, findings: Finding[]): Section[] {
  const sortedFindings = findings.filter((finding) => !isSummarized(finding)).sort(compareByImportance);
  const findingsByTarget = Map.groupBy(sortedFindings, ({ target }) => targets[target ?? -1]);
  return [undefined, ...createTargetRows({ targets, findings }).map(({ target }) => target)].map((target) => ({
    target,
    findings: findingsByTarget.get(target) ?? [],
  }));
}

export const groupIntoSections = (report: Report, findings: Finding[]): Section[] =>
  createSections(report, findings).filter((section) => section.findings.length > 0);

/** Separates the sections that need attention or change discovery from those that have only notices. */
export function partitionSections(report: Report, findings: Finding[]): Record<"important" | "informational", Section[]> {
  const sections = createSections(report, findings).filter((section) => section.findings.length > 0 || section.target?.gained);
  const { important = [], informational = [] } = Object.groupBy(sections, (section) =>
    report.targets.length === 1 ||
    section.target?.gained ||
    section.findings.some((item) => item.isFailing || needsAttention(item))
      ? "important"
      : "informational",
  );
  return { important, informational };
}

/** Accepts blocks until one exceeds the size limit. It rejects all later ones, and counts the findings and targets among them. */
export class MarkdownPage {
  private text = "";
  private isFull = false;
  private remainingBytes: number;
  private remainingComparisonTables: number;
  private omittedFindingCount = 0;
  private omittedSectionCount = 0;
  private readonly maxRows: number;
  private readonly options: PageOptions;

  constructor(options: PageOptions) {
    const { limit = Number.POSITIVE_INFINITY, footer = "", omitsTables } = options;
    this.options = options;
    this.remainingBytes = limit - FOOTER_RESERVE_BYTES - Buffer.byteLength(footer);
    this.remainingComparisonTables = omitsTables ? 0 : MAX_COMPARISON_TABLES;
    this.maxRows = Math.floor(this.remainingBytes / LIMIT_BYTES_PER_ROW);
  }

  addBlock(block: string): boolean {
    this.remainingBytes -= Buffer.byteLength(block) + 2;
    this.isFull ||= this.remainingBytes < 0;
    if (!this.isFull) this.text += `${block}\n\n`;
    return !this.isFull;
  }

  /** Puts the blocks that `addContent` adds into a `<details>` element. `label` is trusted. */
  addDetails(label: string, addContent: () => void, isOpen = false): void {
    const isStarted = this.addBlock(`<details${isOpen ? " open" : ""}><summary>${label}</summary>`);
    addContent();
    if (isStarted && !this.addBlock("</details>")) this.text += "</details>\n\n";
  }

  addErrors({ errors }: Report): void {
    for (const error of errors) {
      const locationText = formatErrorLocation(error);
      if (
        !this.addBlock(`- 🚫 ${locationText ? `${formatCodeSpan(locationText)}: ` : ""}${formatMessageMarkdown(error.message)}`)
      )
        this.omittedFindingCount++;
    }
  }

  addNotes({ notes }: Report): void {
    for (const note of notes) this.addBlock(`> Note: ${formatMessageMarkdown(note)}`);
  }

  /** Adds one line for each summarized rule among `findings`. */
  addSummarizedFindings(findings: Finding[]): void {
    for (const { rule, message } of mergeRepeatedNotices(findings.filter(isSummarized)))
      this.addBlock(`ℹ️ **${rule}**: ${formatMessageMarkdown(message)}`);
  }

  addTargetTable(rows: TargetRow[]): void {
    if (rows.length === 0 || this.isFull) return;
    this.addBlock(formatTargetTable(rows.slice(0, this.maxRows), this.options));
    if (rows.length > this.maxRows) this.addBlock(`_The table has ${this.maxRows} of ${rows.length} targets._`);
  }

  addOperations({ operations = [] }: Report): void {
    if (operations.length > 0) this.addBlock("### Operations");
    for (const operation of operations) this.addBlock(formatOperationItem(operation));
  }

  addSections(sections: Section[]): void {
    for (const section of sections) this.addSection(section);
  }

  /** Adds the first sections, and collapses the others unless there is only one. */
  addImportantSections(sections: Section[]): void {
    const collapsedSections = sections.length > MAX_OPEN_SECTIONS + 1 ? sections.slice(MAX_OPEN_SECTIONS) : [];
    this.addSections(sections.slice(0, sections.length - collapsedSections.length));
    if (collapsedSections.length > 0)
      this.addDetails(`Details of ${collapsedSections.length} more targets`, () => this.addSections(collapsedSections));
  }

  addInformationalSections(sections: Section[]): void {
    if (sections.length > 0)
      this.addDetails(`Notices of ${formatCount(sections.length, "target")}`, () => this.addSections(sections));
  }

  private addSection({ target, findings }: Section): void {
    const { link = ({ line }) => ({ line }) } = this.options;
    if (this.isFull || !this.addBlock(this.formatSectionHeader(target, findings))) this.omittedSectionCount++;
    for (const group of Map.groupBy(findings, ({ command, help }) => command ?? help).values()) {
      // The help follows the findings that share it, but early enough to precede a truncation.
      const findingWithHelp = group[Math.min(group.length, MAX_FINDINGS_BEFORE_HELP) - 1];
      for (const finding of group)
        if (this.isFull || !this.addBlock(formatFindingItem(finding, target, link, finding === findingWithHelp)))
          this.omittedFindingCount++;
    }
  }

  private formatSectionHeader(target: TargetReport | undefined, findings: Finding[]): string {
    const marker = this.options.getSectionMarker?.(target) ?? "";
    if (!target) return `### Configuration${marker}`;
    const hasDrift = findings.some(({ isDrift }) => isDrift);
    const rows = hasDrift && this.remainingComparisonTables-- > 0 ? (target.getComparison?.() ?? []) : [];
    return [formatTargetHeading(target, marker), formatChangeTable(target), formatComparisonTable(rows, target)]
      .filter(Boolean)
      .join("\n\n");
  }

  toString(): string {
    const truncationNote = `_Truncated: ${formatCount(this.omittedFindingCount, "more finding")} and ${formatCount(this.omittedSectionCount, "target")}. The log and the JSON report have them all._\n\n`;
    return `${`${this.text}${this.isFull ? truncationNote : ""}${this.options.footer ?? ""}`.trimEnd()}\n`;
  }
}
