import type { SourceRange } from "../formats/positions.ts";
import type { Finding, Report } from "../model/report.ts";
import { RULES } from "../rules/index.ts";
import type { Rule } from "../rules/shared/rule.ts";
import { VERSION } from "../util/version.ts";
import { encodeUrlPath, formatJson } from "./escape.ts";
import { compareByImportance, formatErrorLocation, formatSourceName } from "./summary.ts";

const LEVELS = { error: "error", warning: "warning", notice: "note" };

/** Code scanning rejects a run with more results. */
const MAX_RESULTS = 25_000;

/** Escapes square brackets (link syntax) and braces (placeholder syntax) in a SARIF message. */
const escapeMessage = (text: string): string => text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");

const toSarifRule = ({ id, summary, explanation, severity }: Rule): object => ({
  id,
  shortDescription: { text: summary },
  fullDescription: { text: explanation },
  help: { text: explanation, markdown: explanation },
  defaultConfiguration: { level: LEVELS[severity] },
});

const FIRST_LINE = { line: 1, column: 1, endLine: 1, endColumn: 1 };

/**
 * Code scanning requires a path and a region, and rejects the whole file if a URI has a scheme. The scheme of a URL is therefore
 * removed.
 */
function getPhysicalLocation(
  finding: Finding,
  getArtifactUri: (file: string) => string,
): { path: string; range: SourceRange; prefix: string } {
  const { file, line, inRepository } = finding;
  if (inRepository) return { path: getArtifactUri(file), range: finding, prefix: "" };
  const url = URL.parse(file);
  const name = formatSourceName(file);
  const path = url ? url.hostname + url.pathname.replace(/\/$/, "") : name.replaceAll(" ", "-");
  return { path, range: FIRST_LINE, prefix: `In ${name}, line ${line}: ` };
}

function toSarifResult(finding: Finding, getArtifactUri: (file: string) => string): object {
  const { path, range, prefix } = getPhysicalLocation(finding, getArtifactUri);
  const region = { startLine: range.line, startColumn: range.column, endLine: range.endLine, endColumn: range.endColumn };
  return {
    ruleId: finding.rule,
    level: LEVELS[finding.severity],
    message: { text: escapeMessage(`${prefix}${finding.message} ${finding.help}`) },
    locations: [{ physicalLocation: { artifactLocation: { uri: encodeUrlPath(path) }, region } }],
    // upload-sarif computes `primaryLocationLineHash`, and warns about any other value.
    partialFingerprints: { "agentRegistryDrift/v1": finding.getFingerprint() },
  };
}

export function renderSarif(report: Report, getArtifactUri: (file: string) => string): string {
  const { findings, errors } = report;
  const includedFindings =
    findings.length > MAX_RESULTS ? findings.toSorted(compareByImportance).slice(0, MAX_RESULTS) : findings;
  const notifications = [
    ...errors.map((error) => ({ level: "error", text: [formatErrorLocation(error), error.message].filter(Boolean).join(": ") })),
    ...(includedFindings === findings
      ? []
      : [{ level: "warning", text: `${findings.length - includedFindings.length} findings were omitted.` }]),
  ].map(({ level, text }) => ({ level, message: { text: escapeMessage(text) } }));
  return formatJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "agent-registry-drift", version: VERSION, rules: RULES.map(toSarifRule) } },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notifications }],
        columnKind: "utf16CodeUnits",
        results: includedFindings.map((finding) => toSarifResult(finding, getArtifactUri)),
      },
    ],
  });
}
