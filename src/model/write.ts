import type { JsonObject } from "../util/values.ts";
import type { Diff } from "./diff.ts";
import type { Entry } from "./entry.ts";

/** A target whose entry is stale or absent, in one scope of a live registry. */
export interface WriteCandidate {
  readonly project: string;
  readonly locations: string[];
  readonly expected: Entry;
  /** Undefined, as is `diff`, if the entry is to be created. */
  readonly actual?: Entry;
  readonly diff?: Diff;
  /** The `entry` setting. */
  readonly entry?: string;
}

export interface WriteRequest extends WriteCandidate {
  /** The document that `render` prints for this provider. */
  readonly text: string;
}

/** The registry's error for a write that it has finally rejected. */
export interface WriteRejection {
  readonly message: string;
  /** The rejected field of the document, as a path such as `skills[0].tags`, if the error names one. */
  readonly field?: string;
}

/** The state of a write that the registry has received. */
export interface WriteState {
  /** The name of the long-running operation, if there is one. */
  readonly operationName?: string;
  readonly rejection?: WriteRejection;
  /** Reads the current state. Undefined once the write has finished. */
  refreshState?(): Promise<WriteState>;
}

/** A write whose preconditions have been checked against the registry's current state. */
export interface PreparedWrite {
  readonly resource: string;
  /** The document that the write replaces, or its text if that is not a card. */
  readonly previous?: JsonObject | string;
  /** The URLs before and after, if they change and are stored outside the document. */
  readonly urlChange?: { previous: string[]; next: string[] };
  /** Sends the write. Undefined if `resource` already has the document, and only the entry derived from it is stale. */
  writeEntry?(): Promise<WriteState>;
}

/** Why a write is not sent. `reason` is a sentence, and `help` is one without its final period. */
export interface WriteRefusal {
  readonly reason: string;
  readonly help: string;
}

export const isRefusal = (value: object): value is WriteRefusal => "reason" in value;

export const CONCURRENT_WRITE_REFUSAL: WriteRefusal = {
  reason: "The registered document is no longer the one that was compared, so another writer may have changed it.",
  help: 'Find out which job or user changed it, then run "sync" again',
};
