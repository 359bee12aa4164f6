import { getEntryLabel, getScope, mayBeSameProject } from "../../compare/names.ts";
import { getClientOptions, type RunConfig } from "../../config/run-config.ts";
import type { Entry } from "../../model/entry.ts";
import type { Binding, RegistryProvider, RegistryScope } from "../../model/registry.ts";
import type { LiveRegistry } from "../../registries/live-registry.ts";
import { getEntryProvider, parseScopes } from "../../registries/providers.ts";
import { RegistryClientFactory, type RegistrySet } from "../../registries/registry-set.ts";
import { createDiskReader, SnapshotStore } from "../../registries/snapshot/store.ts";
import { CheckError, toRegistryError } from "../../util/errors.ts";
import { formatList, quoteList } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { compareCodeUnits, dedupeByKey } from "../../util/values.ts";

/** The entries of one provider in one location. */
export interface CatalogListing {
  readonly provider: RegistryProvider;
  /** Set for a live registry. It has one location. */
  readonly scope?: RegistryScope;
  /** Set for a snapshot. */
  readonly files?: string[];
  /** Sorted by name. Includes Google's own. */
  readonly entries: Entry[];
  readonly bindings: Binding[];
}

export interface Catalog {
  /** The scopes or files that were read, for a heading. */
  readonly source: string;
  readonly listings: CatalogListing[];
  /** One for each listing that failed. If there is any, `listings` is incomplete. */
  readonly errors: CheckError[];
  /** Returns true if a complete catalog would have `entry` while it is registered. */
  coversEntry(entry: Entry): boolean;
}

/** Awaits all of `tasks`, and may report how many have finished. `label` names them. */
export type ProgressTracker = <T>(label: string, tasks: Promise<T>[]) => Promise<T[]>;

const sortEntries = (entries: Entry[]): Entry[] =>
  entries.toSorted(
    (a, b) => compareCodeUnits(a.name ?? "", b.name ?? "") || compareCodeUnits(getEntryLabel(a), getEntryLabel(b)),
  );

function isInScope(entry: Entry, scope: RegistryScope): boolean {
  const { provider, locations } = scope;
  if (getEntryProvider(entry) !== provider) return false;
  const { project = scope.project, location } = getScope(entry);
  const isInLocation = location === undefined || locations.length === 0 || locations.includes(location);
  return provider.isInScope?.(scope, entry) ?? (isInLocation && mayBeSameProject(project, scope.project));
}

/** Returns the entries in `files`. Throws unless each file is a complete listing. */
export async function readCatalogFiles(files: string[], { workspace }: Pick<RunConfig, "workspace">): Promise<Entry[]> {
  const store = await new SnapshotStore(createDiskReader(workspace), false).loadFiles([files]);
  const missingFile = files.find((file) => !store.hasFile(file));
  if (missingFile !== undefined)
    throw new CheckError('The file does not exist. "agent-registry-drift catalog --output" writes one.', { file: missingFile });
  const snapshots = store.openRegistry(files, { snapshots: files, locations: [] })?.snapshots ?? [];
  const partialSnapshot = snapshots.find(({ isIncomplete }) => isIncomplete);
  if (partialSnapshot)
    throw new CheckError('The file has a "nextPageToken", so it is one page of a listing. Save all pages.', {
      file: partialSnapshot.file,
    });
  return snapshots.flatMap(({ storedEntries }) => storedEntries.map(({ entry }) => entry));
}

async function readSnapshotCatalog(files: string[], scopes: RegistryScope[], runConfig: RunConfig): Promise<Catalog> {
  const coversEntry = (entry: Entry): boolean => scopes.length === 0 || scopes.some((scope) => isInScope(entry, scope));
  const entries = dedupeByKey((await readCatalogFiles(files, runConfig)).filter(coversEntry), getEntryKey);
  const groups = Map.groupBy(
    sortEntries(entries),
    (entry) => `${entry.providerId} ${getScope(entry).project} ${getScope(entry).location}`,
  );
  const listings = [...groups.values()].map((group) => ({
    provider: getEntryProvider(group[0]),
    files,
    entries: group,
    bindings: [],
  }));
  return { source: quoteList(files, 3), listings, errors: [], coversEntry };
}

/** Identifies `entry` across listings. */
export const getEntryKey = (entry: Entry): string => `${entry.kind} ${getEntryLabel(entry)}`;

async function listLocation(registry: LiveRegistry): Promise<CatalogListing> {
  const { provider, scope } = registry;
  const [entries, bindings] = await Promise.all([registry.listAllEntries(), registry.listBindings()]);
  const providerEntries = entries.map((entry) => ({ ...entry, providerId: provider.id }));
  return { provider, scope, entries: sortEntries(providerEntries), bindings };
}

/** Lists every entry that the settings cover. If `usesSnapshot` is true, the `snapshot` files replace the live registry. */
export async function listCatalog(runConfig: RunConfig, usesSnapshot: boolean, trackProgress: ProgressTracker): Promise<Catalog> {
  const { settings, runtime } = runConfig;
  const scopes = parseScopes(settings);
  if (settings.snapshot && (usesSnapshot || settings.offline || scopes.length === 0))
    return readSnapshotCatalog(settings.snapshot, scopes, runConfig);
  if (settings.offline)
    throw new CheckError(`With ${formatSetting("offline")} there is no registry to list. Set ${formatSetting("snapshot")}.`);
  if (scopes.length === 0)
    throw new CheckError(
      `There is no registry to list. Set ${formatSetting("project")}, ${formatSetting("gemini-enterprise")} or ${formatSetting("snapshot")}.`,
    );
  const registries = await new RegistryClientFactory(getClientOptions(runConfig), runtime).openRegistries(scopes);
  const locationRegistries = (await Promise.all(scopes.map((scope) => splitByLocation(scope, registries)))).flat();
  const results = await trackProgress(
    "Listing locations",
    locationRegistries.map((registry) => listLocation(registry).catch(toRegistryError)),
  );
  return {
    source: formatList(scopes, (scope) => scope.provider.describeScope(scope)),
    listings: results.filter((result): result is CatalogListing => !(result instanceof CheckError)),
    errors: results.filter((result) => result instanceof CheckError),
    coversEntry: (entry) => scopes.some((scope) => isInScope(entry, scope)),
  };
}

/** Returns one registry for each location of `scope`. */
export async function splitByLocation(scope: RegistryScope, registries: RegistrySet): Promise<LiveRegistry[]> {
  const locations = (await registries.getRegistry(scope)?.listLocations()) ?? [];
  return locations.flatMap((location) => registries.getRegistry({ ...scope, locations: [location] }) ?? []);
}
