import type { Excerpt, SourceRange } from "../formats/positions.ts";
import type { Severity } from "./diagnostic.ts";
import type { UncomparedPart } from "./diff.ts";
import type { EntryKind } from "./entry.ts";

export type FindingStatus = "new" | "existing" | "pending";

export type DriftState = "true" | "false" | "unknown";

export interface Finding extends SourceRange {
  rule: string;
  severity: Severity;
  status: FindingStatus;
  /** If true, the registry differs, whatever severity the settings or the baseline assign. */
  isDrift: boolean;
  /** If true, forces a pull request comment at any severity. */
  forcesComment?: boolean;
  /** If true, it fails the run under the run's settings. */
  isFailing?: boolean;
  /** If true, it concerns the whole document, and its position is only the document's start. */
  isWholeFile?: boolean;
  subject: string;
  message: string;
  /** Ends with `command`, if there is one. */
  help: string;
  command?: string;
  diff?: string;
  file: string;
  /** False if `file` is not a path in the repository. */
  inRepository: boolean;
  pointer: string;
  excerpt: Excerpt;
  /** An index into `targets`. Undefined for a finding about the whole run. */
  target?: number;
  /** Computed only for the formats that include it. */
  getFingerprint(): string;
}

/** The values by which orchestrators discover a target. */
export interface Discovery {
  keywords: string[];
  skills: string[];
  tools: string[];
  endpoints: string[];
}

export interface ComparisonRow {
  label: string;
  expected: string[];
  actual: string[];
  /** The values that only one side has. */
  differing: string[];
}

/**
 * An optional comparison that a setting enables. "search" probes the tags, and "searches" the config file's queries. An audit
 * has "orphans" only if it covered every target.
 */
export type EnabledProbe = "url" | "served" | "search" | "searches" | "audit" | "orphans";

/** The catalog's description of an entry. */
export interface EntryListing {
  registration: "manual" | "agent-runtime" | "cloud-run" | "gke" | "other";
  urls: string[];
  tags: string[];
  updateTime?: string;
  protocolVersion?: string;
  /** Set if `entry` does not select it: the setting that does, as "name: value". */
  selector?: string;
  /** The skills or tools. Undefined for other kinds of entry. */
  items?: { name: string; description?: string; tags?: string[] }[];
}

export interface CatalogBinding extends Record<"source" | "target", { urn: string; name: string }> {
  id: string;
}

export interface CatalogSummary {
  /** The scopes or files that were read. */
  source: string;
  googleOwnedCount: number;
  bindings: CatalogBinding[];
}

export interface TargetReport {
  file: string;
  /** Set for a declared service. */
  address?: string;
  kind: EntryKind;
  name: string | null;
  comparedWith: string | null;
  /** The provider that this row is about, even if it could not be read. */
  providerId: string;
  providerName: string;
  /** "false" only if the whole target was compared. */
  drift: DriftState;
  /** The entry or the app that the settings name, whether or not it was found. */
  configuredEntry?: string;
  enabledProbes: EnabledProbe[];
  /** Undefined if the target was not compared with an entry. */
  uncomparedParts?: UncomparedPart[];
  snapshots?: string[];
  /** Set if the snapshot lacks the registered document: its fields that were compared. */
  comparedFields?: string[];
  /** If true, the snapshot was derived from the card, so the registry was not observed. */
  fromCard?: boolean;
  project?: string;
  location?: string;
  entry?: string;
  deleted?: boolean;
  /** If true, the change modifies neither its document nor its settings. */
  isUnchanged?: boolean;
  /** If true, a file or a server that it needs could not be read. */
  hasErrors?: boolean;
  gained?: Discovery;
  lost?: Discovery;
  /** Set in a catalog. */
  listing?: EntryListing;
  /** Returns the rows that differ. Computed only for the targets that a summary shows in full. */
  getComparison?: () => ComparisonRow[];
}

/** What `sync` did about one entry that was not in sync. */
export interface Operation {
  /** An index into `targets`. */
  target: number | null;
  file: string;
  action: "create" | "update" | "skip";
  resource: string | null;
  status: "planned" | "applied" | "failed" | "refused";
  reason?: string;
  /** The document that the write replaces. */
  previous?: unknown;
  diff?: string;
}

export interface ReportError {
  file: string | null;
  line: number | null;
  message: string;
}

/** The input of every reporter. All its text is already redacted. */
export interface Report {
  result: "pass" | "fail" | "error";
  drift: DriftState;
  counts: Record<Severity | "ignored", number>;
  targets: TargetReport[];
  findings: Finding[];
  errors: ReportError[];
  notes: string[];
  /** Set by `sync`. */
  operations?: Operation[];
  /** If true, there is a base revision and it could not be read. */
  isBaselineUnavailable?: boolean;
  /** If true, an unused snapshot or an incomplete file suggests a card that was not checked. */
  hasMissedTargets?: boolean;
  /** Set if the targets are the entries of a catalog. */
  catalog?: CatalogSummary;
}

export const EXIT_STATUS = { pass: 0, fail: 1, error: 2 };

export const wasComparedWithRegistry = (target: TargetReport): boolean => target.comparedWith !== null && !target.fromCard;

export const wasComparedLive = ({ comparedWith }: TargetReport): boolean => comparedWith !== null && comparedWith !== "snapshot";
