import { STANDARD_INPUT } from "../config/settings.ts";
import { SEVERITIES } from "../model/diagnostic.ts";
import type { Finding, Operation, Report, ReportError, TargetReport } from "../model/report.ts";
import { RULES, RULES_BY_ID } from "../rules/index.ts";
import { formatCount, formatList, formatScope, quoteList, quoteText } from "../util/format.ts";
import { getOrInsertComputed, isDefined } from "../util/values.ts";

const RULE_RANKS = new Map(RULES.map(({ id }, index) => [id, index]));

/** Sorts errors first, new findings before existing ones, and causes before their effects. */
export const compareByImportance = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  Number(a.status === "existing") - Number(b.status === "existing") ||
  Number(b.status === "pending") - Number(a.status === "pending") ||
  (RULE_RANKS.get(a.rule) ?? 0) - (RULE_RANKS.get(b.rule) ?? 0);

export function formatCounts({ counts, errors }: Pick<Report, "counts" | "errors">): string {
  const countTexts = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) =>
    formatCount(counts[severity], severity),
  );
  if (errors.length > 0) countTexts.unshift(`${formatCount(errors.length, "problem")} with the check itself`);
  return (countTexts.join(", ") || "no findings") + (counts.ignored > 0 ? `, ${counts.ignored} ignored` : "");
}

export const VERDICTS = { pass: "Passed", fail: "Failed", error: "Could not check" };

export function describeComparison({
  comparedWith: source,
  snapshots = [],
  comparedFields,
  fromCard,
  project,
  location,
  deleted,
  providerName,
  listing,
}: TargetReport): string {
  if (listing)
    return `${deleted ? "removed from" : "registered in"} ${providerName}${location ? `, ${quoteText(`${project}/${location}`)}` : ""}`;
  if (deleted) return "deleted by this change";
  if (source === null) return `not compared with ${providerName}`;
  if (source !== "snapshot") return `compared with ${providerName}, ${quoteText(formatScope(project, location))}`;
  if (comparedFields) return `compared with ${quoteList(snapshots, 3)}, in ${formatList(comparedFields, String)} only`;
  return `compared with ${quoteList(snapshots, 3)}${fromCard ? ", which was made from the card" : ""}`;
}

export const formatSourceName = (file: string): string => (file === STANDARD_INPUT ? "standard input" : file);

export const formatErrorLocation = ({ file, line }: ReportError): string | undefined =>
  file === null ? undefined : line ? `${file}:${line}` : file;

/** Returns the help text without its trailing command. */
export const getHelpText = ({ help, command }: Finding): string => (command ? help.slice(0, -command.length - 1) : help);

export const needsAttention = ({ severity, status, forcesComment }: Finding): boolean =>
  severity !== "notice" || status === "pending" || !!forcesComment;

/** Returns true if `finding` is reported only in its rule's one line for the run. */
export const isSummarized = (finding: Finding): boolean =>
  !needsAttention(finding) && !finding.isFailing && !!RULES_BY_ID.get(finding.rule)?.summarizeNotices;

/** Notices are merged only above this number of files. */
const MAX_FILES = 3;

const getMergeKey = (finding: Finding): string => finding.rule + (isSummarized(finding) ? "" : finding.message);

function mergeNotices(findings: Finding[]): Finding[] {
  const notices = findings.filter((finding) => !needsAttention(finding));
  const replacements = new Map<Finding, Finding | undefined>();
  for (const [first, ...rest] of Map.groupBy(notices, getMergeKey).values()) {
    const files = [...new Set(rest.map(({ file }) => file))].filter((file) => file !== first.file);
    const summary =
      isSummarized(first) && RULES_BY_ID.get(first.rule)?.summarizeNotices?.([first.file, ...files].map(formatSourceName));
    if (!summary && files.length < MAX_FILES) continue;
    const message =
      summary || `${first.message} The same applies to ${formatCount(files.length, "more file")}: ${quoteList(files, 5)}.`;
    replacements.set(first, { ...first, message });
    for (const finding of rest) replacements.set(finding, undefined);
  }
  return findings.map((finding) => (replacements.has(finding) ? replacements.get(finding) : finding)).filter(isDefined);
}

/** Cached: both the action's log and its annotations use the result. */
const results = new WeakMap<Finding[], Finding[]>();

/** Merges a notice that is identical in many files into one that lists the others. The JSON report and SARIF keep all of them. */
export const mergeRepeatedNotices = (findings: Finding[]): readonly Finding[] =>
  getOrInsertComputed(results, findings, mergeNotices);

export const describeOperation = ({ status, action, resource, file }: Operation): string =>
  `${status}: ${action} ${resource === null ? "" : `${quoteText(resource, 400)} for `}${quoteText(file)}`;
