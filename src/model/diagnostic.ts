import type { SourceDocument } from "../formats/document.ts";

export const SEVERITIES = ["error", "warning", "notice"] as const;

export type Severity = (typeof SEVERITIES)[number];

export type RuleLevels = Map<string, Severity | "off">;

export interface Remediation {
  /** The action to take, without a final period. */
  help: string;
  /** An alternative explanation to rule out first. It is omitted if the change itself explains the finding. */
  caveat?: string;
  /** Safe to paste into a shell. */
  command?: string;
  /** If true, the command uploads the document, so it is omitted while the document has errors. */
  isUpload?: boolean;
}

export interface Diagnostic extends Remediation {
  pointer: string;
  /** If true, the key is marked instead of its value. */
  onKey?: boolean;
  /** The document that `pointer` refers to, if it is not the target's. */
  document?: SourceDocument;
  /** The tag, skill id, URL or field concerned. Never an index, because fingerprints include it. */
  subject: string;
  /** All subjects of a finding that covers several. */
  values?: string[];
  /** The conflicting values, which are never displayed. If they differ from the baseline's, the finding is not `existing`. */
  details?: string[];
  /** The defect and its consequence. */
  message: string;
  /** A key of the rule's `messages`. Defaults to "default". */
  messageId?: string;
  /** The values that the rule inserts into that template. */
  data?: Record<string, string | number | string[] | undefined>;
  severity?: Severity;
  diff?: string;
  /** If true, forces a pull request comment at any severity. */
  forcesComment?: boolean;
}
