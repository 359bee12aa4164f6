import type { EntryDifference } from "../../compare/diff/entry-change.ts";
import type { EntryIndex } from "../../compare/entry-index.ts";
import type { IndistinctGroup } from "../../compare/indistinct-tags.ts";
import type { Skill } from "../../formats/a2a/card.ts";
import type { SourceDocument } from "../../formats/document.ts";
import type { Diff } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import type { Binding, Registry, RegistryProvider, RegistryScope, RemediationSettings } from "../../model/registry.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { WriteRefusal } from "../../model/write.ts";
import { DEFAULT_PROVIDER } from "../../registries/providers.ts";
/** The target's document and the constraints that apply to it. */
export type FileContext = LoadedSpec & {
  readonly path: string;
  readonly expected?: Entry;
  readonly maxBytes: number;
  /** If false, `fix` cannot edit it and git does not track it. */
  readonly isInRepository: boolean;
  /** If true, only discovery selected it, so it may not be intended for the registry. */
  readonly isFoundByContent?: boolean;
  /** If true, one of its registries accepts only media types as modes. */
  readonly needsMediaTypes?: boolean;
  /** If true, only other registries are configured, so Agent Registry's limits do not apply. */
  readonly skipsRegistryLimits?: boolean;
  /** The name of one of its registries that calls the agent itself. */
  readonly callerName?: string;
};

/** The entry that matches the target in one location. */
export interface Match {
  readonly outcome: "matched";
  readonly registry: Registry;
  readonly expected: Entry;
  readonly actual: Entry;
  readonly diff: Diff;
  /** The index in which `actual` was found. */
  readonly entryIndex?: EntryIndex;
  /** Other entries with the same name. */
  readonly sameNameEntries: Entry[];
}

/** The result of a target's lookup. "unidentified" means that the fields used for matching are invalid. */
export type Lookup =
  | Match
  | ({ readonly registry: Registry; readonly expected: Entry } & (
      | { readonly outcome: "ambiguous"; readonly candidates: Entry[]; readonly owner?: string }
      | {
          readonly outcome: "absent";
          readonly nearest: Entry[];
          readonly caveat?: string;
          /** Matching entries in locations that the settings do not name. */
          readonly entriesElsewhere?: Entry[];
        }
      | { readonly outcome: "unidentified" }
    ));

/** Set if no registry or snapshot was available for the target. */
export interface SkippedLookup {
  /** If true, the settings name a live registry that this run does not read. */
  readonly isOffline?: boolean;
  /** A snapshot file that exists, but only for targets of another kind. */
  readonly otherSnapshot?: string;
  /** The card's baseline snapshot, if the change deleted it. */
  readonly lostSnapshot?: string;
}

/** The change's effect on the target. */
export interface Change {
  /** The baseline version, if the change modifies the target. */
  readonly baseline?: Entry;
  /** If true, the baseline was compared with entries that came from a registry. */
  readonly wasCompared?: boolean;
  readonly deletion?: Deletion;
}

/** How an entry differs from an earlier listing. */
export interface CatalogChange {
  readonly type: "added" | "removed" | "changed";
  readonly entry: Entry;
  readonly differences: EntryDifference[];
}

export interface Deletion {
  /** The file's new path, if it was moved. */
  readonly movedTo?: string;
  /** Its entries, if known. */
  readonly remainingEntries?: RegisteredEntries[];
}

export interface RegisteredEntries {
  readonly registry: Registry;
  readonly entries: Entry[];
}

export interface SearchResult {
  readonly query: string;
  /** Undefined for a query from `searches`. */
  readonly probe?: { skill: Skill; tag: string };
  readonly found: boolean;
}

/** The committed snapshot's counterpart of a target that was also compared live. */
export interface SnapshotRecord {
  readonly document?: SourceDocument;
  readonly pointer: string;
  readonly file: string;
  readonly entry?: Entry;
  /** If true, the `snapshot` command would write to a different path by default. */
  readonly isDump: boolean;
}

/** Results from servers, snapshots and other targets. */
export interface ProbeResults {
  /** In a catalog, `registeredDiff` is the diff of `entry` against the registered entry. */
  readonly served: { entry: Entry; from: string; registeredDiff?: Diff };
  readonly deadEndpoint: { url: string; cause: "unresolved" | "refused" | "absent" };
  /** A probe that was inconclusive. `reason` is a sentence. */
  readonly probeFailure: { url: string; reason: string };
  readonly indistinctGroup: IndistinctGroup;
  readonly searches: SearchResult[];
  readonly snapshot: SnapshotRecord;
  /** Maps each URL key that an earlier target uses to that target. */
  readonly sharedUrls: Map<string, string>;
  readonly brokenBindings: { binding: Binding; missingUrn: string }[];
}

/** Inputs of the rules that concern the whole run. */
export interface RunInputs {
  readonly orphans: Entry[];
  /** The checks that the change removes. */
  readonly weakenings: string[];
  readonly unusedIgnores: { item: string; document: SourceDocument; pointer: string }[];
}

/** The inputs that a rule can declare. A rule runs only if its input is defined. */
export interface RuleInputs extends ProbeResults, RunInputs {
  readonly file: FileContext;
  readonly lookup: Lookup;
  readonly match: Match;
  readonly skippedLookup: SkippedLookup;
  readonly change: Change;
  readonly catalogChange: CatalogChange;
  /** Set by `sync`, after the last pass. */
  readonly failedWrite: WriteRefusal & { pointer: string; resource?: string; isRefused: boolean };
}

/** A rule's input for one target in one location. It is built in advance, so that rules perform no I/O. */
export interface RuleContext extends Partial<RuleInputs> {
  readonly file: FileContext;
  readonly settings: RemediationSettings;
  /** Set if the lookup failed: the scope that could not be read. */
  readonly failedScope?: RegistryScope;
  /** Another file that matches the same entry more closely. */
  readonly owner?: string;
  /** If true, `file` is the running workflow, which the change edits. */
  readonly isWorkflowEdit?: boolean;
}

export const getContextProvider = ({ lookup, failedScope }: RuleContext): RegistryProvider =>
  lookup?.registry.provider ?? failedScope?.provider ?? DEFAULT_PROVIDER;
