import { setMaxListeners } from "node:events";
import { EntryIndex } from "../compare/entry-index.ts";
import { getEntryLabel, getScope } from "../compare/names.ts";
import type { Remediation } from "../model/diagnostic.ts";
import type { Entry, EntryKind } from "../model/entry.ts";
import type {
  Absence,
  Binding,
  Registry,
  RegistryClient,
  RegistryProvider,
  RegistryScope,
  RemediationRequest,
} from "../model/registry.ts";
import type { PreparedWrite, WriteRefusal, WriteRequest } from "../model/write.ts";
import { CheckError, getErrorStatus, toCheckError } from "../util/errors.ts";
import { formatSetting } from "../util/setting-names.ts";
import { dedupeByKey, getOrInsertComputed, isNonBlank } from "../util/values.ts";

/** The requests of one pass to one provider. Each is sent once, however many scopes need it. */
export class RequestCache {
  readonly locations = new Map<string, Promise<string[]>>();
  readonly listings = new Map<string, Promise<Entry[]>>();
  readonly searches = new Map<string, Promise<Set<string>>>();
  /** By location. After one search has failed permanently, the queued ones are aborted. */
  readonly searchControllers = new Map<string, AbortController>();
}

/** One scope of a live registry, for one pass. */
export class LiveRegistry implements Registry {
  readonly provider: RegistryProvider;
  readonly scope: RegistryScope;
  private readonly client: Promise<RegistryClient>;
  private readonly cache: RequestCache;
  private readonly indexesElsewhere = new Map<EntryKind, Promise<EntryIndex>>();
  private readonly indexes = new Map<EntryKind, Promise<EntryIndex>>();

  constructor(scope: RegistryScope, client: Promise<RegistryClient>, cache: RequestCache) {
    this.provider = scope.provider;
    this.scope = scope;
    this.client = client;
    this.cache = cache;
  }

  describeSource(): string {
    return this.provider.describeScope(this.scope);
  }

  explainAbsence(absence: Absence): string | undefined {
    return this.provider.explainAbsence(this.scope, absence);
  }

  createRemediation(request: RemediationRequest): Remediation {
    return this.provider.createRemediation(request, this.scope);
  }

  /** Returns the scope's locations or, if it names none, all locations of its project. */
  async listLocations(): Promise<string[]> {
    if (this.scope.locations.length > 0) return this.scope.locations;
    // A credentials error is not about "location".
    await this.client;
    return this.listProjectLocations().catch((error) => {
      const { message, details } = toCheckError(error);
      throw new CheckError(`${message} To read the registry without this call, set ${formatSetting("location")}.`, {
        ...details,
        cause: error,
      });
    });
  }

  /** Lists the entries of `kind` in the project's locations outside the scope. Locations that fail are skipped. */
  listEntriesElsewhere(kind: EntryKind): Promise<EntryIndex> {
    return getOrInsertComputed(this.indexesElsewhere, kind, async () => {
      const { locations } = this.scope;
      const allLocations = locations.length > 0 ? await this.listProjectLocations().catch(() => []) : [];
      const otherLocations = allLocations.filter((location) => !locations.includes(location));
      const listings = await Promise.all(otherLocations.map((location) => this.listLocation(location, kind).catch(() => [])));
      return new EntryIndex(dedupeByKey(listings.flat(), getEntryLabel));
    });
  }

  /** Lists the entries of `kind` in all of the scope's locations. Rejects if any location fails. */
  listEntries(kind: EntryKind): Promise<EntryIndex> {
    return getOrInsertComputed(this.indexes, kind, async () => {
      const { provider } = this;
      const scope = { ...this.scope, locations: await this.listLocations() };
      const results = await Promise.allSettled(scope.locations.map((location) => this.listLocation(location, kind)));
      // Errors are thrown in the order of the locations, so that the report does not depend on timing.
      const entries = results.flatMap((result, index) => {
        if (result.status === "fulfilled") return result.value;
        if (provider.isUnsupportedListing?.(scope, scope.locations[index] ?? "", kind, result.reason)) return [];
        throw result.reason;
      });
      return new EntryIndex(dedupeByKey(provider.filterCandidates?.(entries) ?? entries, getEntryLabel));
    });
  }

  /** Lists the entries of every kind. A location need not offer every kind. */
  async listAllEntries(): Promise<Entry[]> {
    const { scope, provider } = this;
    const locations = await this.listLocations();
    const listKind = (location: string, kind: EntryKind): Promise<Entry[]> =>
      this.listLocation(location, kind).catch((error) =>
        provider.isUnsupportedListing?.({ ...scope, locations: [] }, location, kind, error) ? [] : Promise.reject(error),
      );
    const listings = locations.flatMap((location) => provider.entryKinds.map((kind) => listKind(location, kind)));
    // The first error in this order is thrown, so that the report does not depend on timing.
    await Promise.allSettled(listings);
    return dedupeByKey((await Promise.all(listings)).flat(), getEntryLabel);
  }

  async listBindings(): Promise<Binding[]> {
    const client = await this.client;
    const locations = await this.listLocations();
    return (await Promise.all(locations.map((location) => client.listBindings?.(this.scope, location) ?? []))).flat();
  }

  /** Returns the agents that `query` finds in the scope's locations, with their identifying fields only. */
  async searchEntries(query: string): Promise<Entry[]> {
    return (await Promise.all((await this.listLocations()).map((location) => this.searchLocation(location, query)))).flat();
  }

  /** Returns true if `query`, sent to the location of `entry`, finds `entry`. */
  async isFoundBySearch(query: string, entry: Entry): Promise<boolean> {
    const { name } = this.scope;
    const locations = await this.listLocations();
    const location = locations.find((candidate) => candidate === getScope(entry).location) ?? locations[0] ?? "";
    const ids = await getOrInsertComputed(this.cache.searches, `${name} ${location} ${query}`, async () => {
      const entries = await this.searchLocation(location, query);
      return new Set(entries.flatMap(({ urn, resourceName }) => [urn, resourceName].filter(isNonBlank)));
    });
    return ids.has(getEntryLabel(entry));
  }

  async prepareWrite(request: WriteRequest): Promise<PreparedWrite | WriteRefusal> {
    const client = await this.client;
    if (!client.prepareWrite) throw new CheckError(`${this.provider.displayName} is read-only.`);
    return client.prepareWrite(request);
  }

  private listProjectLocations(): Promise<string[]> {
    return getOrInsertComputed(
      this.cache.locations,
      this.scope.name,
      async () => (await this.client).listLocations?.(this.scope) ?? [],
    );
  }

  private listLocation(location: string, kind: EntryKind): Promise<Entry[]> {
    return getOrInsertComputed(this.cache.listings, `${this.scope.name} ${location} ${kind}`, async () =>
      (await this.client).listEntries(this.scope, location, kind),
    );
  }

  private async searchLocation(location: string, query: string): Promise<Entry[]> {
    const controller = getOrInsertComputed(
      this.cache.searchControllers,
      `${this.scope.name} ${location}`,
      () => new AbortController(),
    );
    setMaxListeners(0, controller.signal);
    try {
      return (await (await this.client).searchEntries?.(this.scope, location, query, controller.signal)) ?? [];
    } catch (error) {
      // A 400 concerns only this query.
      if (getErrorStatus(error) !== 400) controller.abort(error);
      throw error;
    }
  }
}
