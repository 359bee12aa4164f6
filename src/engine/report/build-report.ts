import type { Settings } from "../../config/settings.ts";
import { SEVERITIES, type Severity } from "../../model/diagnostic.ts";
import type { Finding, Report } from "../../model/report.ts";
import type { CheckError } from "../../util/errors.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { dedupeByKey } from "../../util/values.ts";

export function isFailing({ severity, status }: Finding, settings: Settings): boolean {
  const threshold = settings["fail-on"];
  if (threshold === "never" || (settings["only-new"] && status === "existing")) return false;
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

export interface CheckOutcome
  extends Pick<Report, "targets" | "findings" | "notes" | "operations" | "isBaselineUnavailable" | "hasMissedTargets"> {
  errors: CheckError[];
  /** The number of findings omitted from `findings`. */
  unlistedCounts?: Record<Severity, number>;
  ignoredCount: number;
  /** If true, a finding fails the run. */
  hasFailed: boolean;
}

export function buildReport({
  targets,
  findings,
  notes,
  errors,
  unlistedCounts,
  ignoredCount,
  hasFailed,
  operations,
  isBaselineUnavailable,
  hasMissedTargets,
}: CheckOutcome): Report {
  const counts = { error: 0, warning: 0, notice: 0, ...unlistedCounts, ignored: ignoredCount };
  for (const { severity } of findings) counts[severity]++;
  // Many targets can fail with the same error.
  const reportErrors = dedupeByKey(errors, ({ message, details }) => `${details.file} ${details.line} ${message}`).map(
    ({ message, details }) => ({
      file: details.file === undefined ? null : redactSecrets(details.file),
      line: details.line ?? null,
      message: redactSecrets(message),
    }),
  );
  const hasDrift = targets.some(({ drift }) => drift === "true");
  const isFullyCompared =
    !hasMissedTargets && errors.length === 0 && targets.length > 0 && targets.every(({ drift }) => drift === "false");
  return {
    result: errors.length > 0 ? "error" : hasFailed ? "fail" : "pass",
    drift: hasDrift ? "true" : isFullyCompared ? "false" : "unknown",
    counts,
    targets,
    findings,
    errors: reportErrors,
    notes: [...new Set(notes)].map(redactSecrets),
    operations,
    isBaselineUnavailable,
    hasMissedTargets,
  };
}

/** Returns the report of a run that could not start. */
export const buildErrorReport = (...errors: CheckError[]): Report =>
  buildReport({ targets: [], findings: [], notes: [], errors, ignoredCount: 0, hasFailed: false });

/** Returns the report with an additional error, for an output that could not be written. */
export const addReportError = (report: Report, error: CheckError): Report => ({
  ...report,
  result: "error",
  errors: [...report.errors, ...buildErrorReport(error).errors],
});
