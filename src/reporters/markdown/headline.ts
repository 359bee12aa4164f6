import { type Report, wasComparedWithRegistry } from "../../model/report.ts";
import { capitalizeText, formatCount } from "../../util/format.ts";
import { formatCatalogTotals } from "../catalog.ts";
import { formatCounts, VERDICTS } from "../summary.ts";

const ICONS = { pass: "✅", fail: "❌", error: "🚫" };

/** `fail-on` can let a run pass although it found drift. `hasOpenItems` is true for the body of an issue that stays open. */
export function formatTitle({ result, findings, catalog }: Report, hasOpenItems = false): string {
  const driftFindings = findings.filter(({ isDrift, severity }) => isDrift && severity !== "notice");
  const hasDrift = driftFindings.length > 0;
  const driftText = driftFindings.every(({ status }) => status === "existing") ? "existing drift" : "drift";
  const caveat = result === "pass" && (hasDrift || hasOpenItems) ? `, with ${hasDrift ? driftText : "unresolved items"}` : "";
  return `## ${caveat ? "⚠️" : ICONS[result]} ${catalog ? "Agent catalog" : "Agent Registry drift"}: ${VERDICTS[result].toLowerCase()}${caveat}`;
}

/** Returns the paragraph below the title. It starts with `countsText`, which counts `findings`. */
export function formatTotals(
  report: Report,
  countsText = capitalizeText(formatCounts(report)),
  findings = report.findings,
): string {
  const { result, targets } = report;
  const hasToleratedErrors = result === "pass" && findings.some(({ severity }) => severity === "error");
  const comparedCount = targets.filter(wasComparedWithRegistry).length;
  const pendingCount = findings.filter(({ status, severity }) => status === "pending" && severity === "notice").length;
  return [
    `${countsText}${hasToleratedErrors ? ", which the settings allow" : ""}. `,
    report.catalog ? formatCatalogTotals(report) : `${comparedCount} of ${formatCount(targets.length, "target")} compared.`,
    pendingCount > 0
      ? ` **After merging, register this change** to resolve the ${pendingCount === 1 ? "finding" : "findings"} marked ⏳.`
      : "",
  ].join("");
}
