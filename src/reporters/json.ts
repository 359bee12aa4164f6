// Version 1 of the JSON report. Scripts depend on it, so every field is listed explicitly: fields can be added, but not changed.
import type { Finding, Report, TargetReport } from "../model/report.ts";

interface JsonDiscovery {
  keywords: string[];
  skills: string[];
  tools: string[];
  endpoints: string[];
}

interface JsonTarget {
  file: string;
  kind: "agent" | "mcp-server" | "skill" | "endpoint";
  name: string | null;
  /** "snapshot", or a provider's `reportType`. */
  comparedWith: string | null;
  snapshots?: string[];
  comparedFields?: string[];
  fromCard?: boolean;
  project?: string;
  location?: string;
  entry?: string;
  deleted?: boolean;
  gained?: JsonDiscovery;
  lost?: JsonDiscovery;
  address?: string;
  drift: JsonReport["drift"];
  /** The remaining fields are set in a catalog. */
  registration?: "manual" | "agent-runtime" | "cloud-run" | "gke" | "other";
  urls?: string[];
  tags?: string[];
  updateTime?: string | null;
}

interface JsonFinding {
  rule: string;
  severity: "error" | "warning" | "notice";
  status: "new" | "existing" | "pending";
  subject: string;
  message: string;
  help: string;
  command?: string;
  diff?: string;
  file: string;
  pointer: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  excerpt: [string, string, string];
  target?: number;
  fingerprint: string;
}

interface JsonOperation {
  target: number | null;
  file: string;
  action: "create" | "update" | "skip";
  resource: string | null;
  status: "planned" | "applied" | "failed" | "refused";
  reason?: string;
  previous?: unknown;
  diff?: string;
}

export interface JsonReport {
  version: 1;
  result: "pass" | "fail" | "error";
  drift: "true" | "false" | "unknown";
  counts: { error: number; warning: number; notice: number; ignored: number };
  targets: JsonTarget[];
  findings: JsonFinding[];
  errors: { file: string | null; line: number | null; message: string }[];
  notes: string[];
  operations?: JsonOperation[];
}

const serializeTarget = (target: TargetReport): JsonTarget => ({
  file: target.file,
  kind: target.kind,
  name: target.name,
  comparedWith: target.comparedWith,
  snapshots: target.snapshots,
  comparedFields: target.comparedFields,
  fromCard: target.fromCard,
  project: target.project,
  location: target.location,
  entry: target.entry,
  deleted: target.deleted,
  gained: target.gained,
  lost: target.lost,
  address: target.address,
  drift: target.drift,
  registration: target.listing?.registration,
  urls: target.listing?.urls,
  tags: target.listing?.tags,
  updateTime: target.listing && (target.listing.updateTime ?? null),
});

const serializeFinding = (finding: Finding): JsonFinding => ({
  rule: finding.rule,
  severity: finding.severity,
  status: finding.status,
  subject: finding.subject,
  message: finding.message,
  help: finding.help,
  command: finding.command,
  diff: finding.diff,
  file: finding.file,
  pointer: finding.pointer,
  line: finding.line,
  column: finding.column,
  endLine: finding.endLine,
  endColumn: finding.endColumn,
  excerpt: finding.excerpt,
  target: finding.target,
  fingerprint: finding.getFingerprint(),
});

export const toJsonReport = ({ result, drift, counts, targets, findings, errors, notes, operations }: Report): JsonReport => ({
  version: 1,
  result,
  drift,
  counts,
  targets: targets.map(serializeTarget),
  findings: findings.map(serializeFinding),
  errors,
  notes,
  operations,
});
