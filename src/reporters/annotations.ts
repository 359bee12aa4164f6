import type { Finding, Report, ReportError } from "../model/report.ts";
import { RULES_BY_ID } from "../rules/index.ts";
import { formatCount, truncateText } from "../util/format.ts";
import { escapeCommandData, escapeCommandProperty } from "./escape.ts";
import { compareByImportance, isSummarized, mergeRepeatedNotices } from "./summary.ts";

/** GitHub shows ten annotations of each level for a step, and silently drops the rest. */
const MAX_PER_LEVEL = 10;
const MAX_MESSAGE_LENGTH = 4000;

/** Maps a line of the checked-out file to the line that GitHub shows. */
export type FindingLocator = (finding: Finding) => Pick<Finding, "file" | "line" | "endLine"> & Partial<Finding>;

function formatWorkflowCommand(
  level: string,
  properties: Record<string, string | number | null | undefined>,
  message: string,
): string {
  const definedProperties = Object.entries(properties).filter(([, value]) => value !== undefined && value !== null);
  const list = definedProperties.map(([name, value]) => `${name}=${escapeCommandProperty(String(value))}`).join(",");
  return `::${level} ${list}::${escapeCommandData(truncateText(message, MAX_MESSAGE_LENGTH))}\n`;
}

function createAnnotation(finding: Finding, locate: FindingLocator): string {
  const { file, line, endLine, column, endColumn } = locate(finding);
  const title = `${finding.rule}: ${RULES_BY_ID.get(finding.rule)?.summary}${finding.status === "new" ? "" : ` (${finding.status})`}`;
  const columns = line === endLine && !finding.isWholeFile ? { col: column, endColumn } : {};
  const source = finding.inRepository
    ? []
    : [finding.isWholeFile ? `Source: ${file}` : `${file}: ${finding.excerpt.join("").trim()}`];
  const message = [finding.message, ...source, !isSummarized(finding) && finding.help, finding.diff].filter(Boolean).join("\n");
  return formatWorkflowCommand(
    finding.severity,
    finding.inRepository ? { title, file, line, endLine, ...columns } : { title },
    message,
  );
}

/** Returns the annotations within the limit, by priority. Check errors take precedence over findings. */
export function selectAnnotatedFindings({ findings, errors }: Report): Finding[] {
  const remainingCounts = { error: MAX_PER_LEVEL - errors.length, warning: MAX_PER_LEVEL, notice: MAX_PER_LEVEL };
  return mergeRepeatedNotices(findings)
    .toSorted(compareByImportance)
    .filter(({ severity }) => remainingCounts[severity]-- > 0);
}

export function renderAnnotations(report: Report, getRepositoryPath: (file: string) => string, locate?: FindingLocator): string {
  const createErrorAnnotation = ({ file, line, message }: ReportError): string =>
    formatWorkflowCommand("error", { title: "Could not check", file: file && getRepositoryPath(file), line }, message);
  const annotatedFindings = selectAnnotatedFindings(report);
  const errors = report.errors.slice(0, MAX_PER_LEVEL);
  const omittedCount =
    mergeRepeatedNotices(report.findings).length + report.errors.length - annotatedFindings.length - errors.length;
  return [
    ...errors.map(createErrorAnnotation),
    ...annotatedFindings.map((finding) =>
      createAnnotation(finding, locate ?? (() => ({ ...finding, file: getRepositoryPath(finding.file) }))),
    ),
    omittedCount > 0 ? `${formatCount(omittedCount, "more finding")} did not fit into GitHub's annotations.\n` : "",
  ].join("");
}
