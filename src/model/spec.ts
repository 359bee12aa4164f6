import type { AgentInterface } from "../formats/a2a/interfaces.ts";
import type { ParsedSpec } from "../formats/spec.ts";

/** A reason why applying a service's planned change fails or orphans a Service. */
export type PlanConflict =
  | { readonly code: "renamed"; readonly attribute: string; readonly previousValue: string }
  | { readonly code: "type-changed" | "deletion-prevented" }
  | { readonly code: "duplicate-id" | "retained-id"; readonly otherAddress: string };

/** A Service that a source declares, with or without a document. An undefined field is unknown. */
export interface ServiceDeclaration {
  /** Its identifier in the source. */
  readonly address: string;
  readonly kind: "agent" | "mcp-server" | "endpoint";
  readonly noSpec: boolean;
  readonly id?: string;
  readonly project?: string;
  readonly location?: string;
  readonly displayName?: string;
  readonly description?: string;
  readonly interfaces?: AgentInterface[];
  /** The spec's `type`, such as "NO_SPEC". */
  readonly specType?: string;
  /** If true, it has content although `noSpec` is true. */
  readonly hasUnusedContent?: boolean;
  readonly deletionPolicy?: string;
  /** Set if applying the plan writes this version. */
  readonly action?: "create" | "update";
  readonly conflict?: PlanConflict;
  /** The default of `register-with`. */
  readonly registerWith: string;
}

/** A parsed document, with what its source knows about it. */
export type LoadedSpec = ParsedSpec & {
  /** If true, it came from a URL or standard input, so `document.file` is not a path. */
  readonly hasNoFile?: boolean;
  /** If true, it is the registry's own copy, so the registry has accepted it. */
  readonly isRegistered?: boolean;
  readonly declaration?: ServiceDeclaration;
  readonly unknown?: UnknownValue;
};

/** A value that the source withholds, or that is known only after apply. */
export interface UnknownValue {
  readonly field: "content" | "url";
  readonly reason: "sensitive" | "computed";
}
