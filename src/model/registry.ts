import type { Deployment } from "../formats/a2a/deployment.ts";
import type { Runtime } from "../util/runtime.ts";
import type { Remediation } from "./diagnostic.ts";
import type { Diff } from "./diff.ts";
import type { Entry, EntryKind } from "./entry.ts";
import type { LoadedSpec } from "./spec.ts";
import type { PreparedWrite, WriteCandidate, WriteRefusal, WriteRequest } from "./write.ts";

export interface Binding {
  name: string;
  source?: string;
  target?: string;
}

/** The settings that a remediation must follow, or repeat in its command. */
export interface RemediationSettings {
  readonly registerWith?: string;
  readonly entry?: string;
  /** The `snapshot` setting, if it names one file. */
  readonly snapshot?: string;
  readonly hasBase?: boolean;
  /** If true, the run is itself a `sync`, so the help does not offer that. */
  readonly isSync?: boolean;
  readonly deployment?: Deployment;
  /** The run's settings that `render` also needs, as flags. */
  readonly runFlags?: string[];
  /** The target as a command argument, if it is not a file. */
  readonly source?: string;
}

/** The change that would make a registry store a target. */
export interface RemediationRequest {
  /** "change-type" is for a changed spec type, which the API documents as immutable. */
  action: "create" | "update" | "update-url" | "change-type";
  /** The action as the start of a sentence. */
  step: string;
  file: string;
  spec: LoadedSpec;
  expected: Entry;
  actual?: Entry;
  diff?: Diff;
  /** If there is no entry, the entries with the most similar names. */
  nearest?: Entry[];
  settings: RemediationSettings;
}

/** The part of a live registry that a target's settings name. */
export interface RegistryScope {
  readonly provider: RegistryProvider;
  /** The value of the setting that names the scope. Fingerprints include it. */
  readonly name: string;
  readonly project: string;
  /** Empty for all locations of the project. */
  readonly locations: string[];
  /** Set if the scope is a single entry: that entry's id. */
  readonly entry?: string;
  /** Set with `entry`: the `name` of the scope that lists that entry. */
  readonly parentName?: string;
}

/** A lookup that matched no entry. */
export interface Absence {
  readonly expected: Entry;
  /** The entries with the most similar names. */
  readonly nearest: Entry[];
  /** If true, the target is new or was found by content, so it need not be registered. */
  readonly mayBeAbsent: boolean;
}

export interface IamRole {
  readonly id: string;
  /** Set for a custom role. */
  readonly permissions?: string[];
}

/** The API and the IAM roles that a service account needs in a scope's project. */
export interface AccessRequirements {
  readonly service: string;
  readonly readRoles: IamRole[];
  /** The additional roles for `sync`. */
  readonly writeRoles: IamRole[];
}

export interface ConnectionSettings {
  readonly accessToken?: string;
  /** Replaces the API's origin. */
  readonly endpoint?: string;
  readonly quotaProject?: string;
}

/** The API calls of one provider. A client lives for the whole run, owns its credentials and caches no results. */
export interface RegistryClient {
  listEntries(scope: RegistryScope, location: string, kind: EntryKind): Promise<Entry[]>;
  listLocations?(scope: RegistryScope): Promise<string[]>;
  listBindings?(scope: RegistryScope, location: string): Promise<Binding[]>;
  /** Returns the agents that `query` finds, with their identifying fields only. */
  searchEntries?(scope: RegistryScope, location: string, query: string, signal: AbortSignal): Promise<Entry[]>;
  /** Only reads. The result has the function that sends the write. */
  prepareWrite?(request: WriteRequest): Promise<PreparedWrite | WriteRefusal>;
}

/** A service that keeps copies of cards. Code outside a provider depends on this interface only. */
export interface RegistryProvider {
  readonly id: string;
  readonly displayName: string;
  /** How a message refers to it, such as "the registry". */
  readonly noun: string;
  /** The value of `comparedWith` in the JSON report. */
  readonly reportType: string;
  readonly entryKinds: readonly EntryKind[];
  /** If true, it indexes skills and tags for discovery, so `search` and `audit` apply. */
  readonly hasSearchIndex: boolean;
  /** If true, the `entry` setting names one of its entries. */
  readonly acceptsEntrySetting: boolean;
  /** If true, it rejects an input or output mode that is not a media type. */
  readonly requiresMediaTypes: boolean;
  /** If true, it calls its agents itself, with A2A 0.3 over JSON-RPC. */
  readonly callsAgents?: boolean;
  /** `settings` are one target's, by setting name. Returns no scope if they do not enable this provider. */
  parseScopes(settings: Readonly<Record<string, unknown>>): RegistryScope[];
  /** Rejects with an `isUnauthenticated` error if there are no credentials. */
  createClient(connection: ConnectionSettings, runtime: Runtime): Promise<RegistryClient>;
  /** Returns true if `error`, from listing `kind` in `location`, only means that the location does not offer that kind. */
  isUnsupportedListing?(scope: RegistryScope, location: string, kind: EntryKind, error: unknown): boolean;
  /** Replaces the default diff if the provider stores documents in another form. */
  diffEntries?(spec: LoadedSpec, expected: Entry, actual: Entry): Diff;
  formatTagQuery?(tag: string): string;
  /** Returns the listed entries that a target may match. The default is all of them. */
  filterCandidates?(entries: Entry[]): Entry[];
  /** Replaces the default test, by project and location, of whether listing `scope` would return `entry`. */
  isInScope?(scope: RegistryScope, entry: Entry): boolean;
  /** Defined if its client has `prepareWrite`. Returns why `sync` does not write `candidate`, if that is known without a request. */
  getWriteRefusal?(candidate: WriteCandidate): WriteRefusal | undefined;
  getAccessRequirements(scope?: RegistryScope): AccessRequirements;
  describeScope(scope: RegistryScope): string;
  /** Returns an alternative explanation for the absence, if any. Throws if the listing cannot prove an absence. */
  explainAbsence(scope: RegistryScope, absence: Absence): string | undefined;
  /** Returns how to select an entry. `mayBeUnregistered` is true if the only candidate may belong to another agent. */
  describeDisambiguation(mayBeUnregistered: boolean): string;
  createRemediation(request: RemediationRequest, scope: RegistryScope): Remediation;
  /** `condition` starts the sentence, such as "After merging". */
  createRemoval(entries: Entry[], condition: string, settings: RemediationSettings, scope?: RegistryScope): Remediation;
}

/** Where a target was looked up: a live scope, or snapshot files that mirror a provider. */
export interface Registry {
  readonly provider: RegistryProvider;
  /** Set for a live registry. */
  readonly scope?: RegistryScope;
  /** Set for a snapshot. */
  readonly files?: string[];
  describeSource(): string;
  explainAbsence(absence: Absence): string | undefined;
  createRemediation(request: RemediationRequest): Remediation;
}
