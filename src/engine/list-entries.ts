import type { EntryIndex } from "../compare/entry-index.ts";
import { getSnapshotFiles } from "../config/targets.ts";
import type { LoadedTarget } from "../model/target.ts";
import type { LiveRegistry } from "../registries/live-registry.ts";
import type { RegistryOpener, RegistrySet } from "../registries/registry-set.ts";
import { createDiskReader, SnapshotStore } from "../registries/snapshot/store.ts";
import type { Workspace } from "../util/workspace.ts";

/** The entries of a target's kind in one scope, or the error that prevented listing them. */
export type Listing = { registry: LiveRegistry; index: EntryIndex } | { registry: LiveRegistry; error: unknown };

export interface Listings {
  readonly registries: RegistrySet;
  /** Has no item for a target that is not compared live. */
  readonly live: Map<LoadedTarget, Listing[]>;
  readonly snapshots: SnapshotStore;
}

function listTargetScopes({ target, expected }: LoadedTarget, registries: RegistrySet): Promise<Listing[]> {
  const listings = target.options.scopes.flatMap((scope) => {
    const registry = registries.getRegistry(scope);
    if (!registry || !expected || !scope.provider.entryKinds.includes(expected.kind)) return [];
    return registry.listEntries(expected.kind).then(
      (index): Listing => ({ registry, index }),
      (error): Listing => ({ registry, error }),
    );
  });
  return Promise.all(listings);
}

const hasLiveScope = ({ target }: LoadedTarget): boolean => target.options.scopes.length > 0;

/** A listing that fails is returned with its error. */
export async function listLiveEntries(opener: RegistryOpener, targets: LoadedTarget[]): Promise<Omit<Listings, "snapshots">> {
  const liveTargets = targets.filter(hasLiveScope);
  const registries = await opener.openRegistries(liveTargets.flatMap(({ target }) => target.options.scopes));
  const listings = liveTargets.map(async (target) => [target, await listTargetScopes(target, registries)] as const);
  return { registries, live: new Map(await Promise.all(listings)) };
}

/** Lists the live entries for `head` and `baseline` targets, and reads the snapshots of `head` in the meantime. */
export async function listEntries(
  opener: RegistryOpener,
  workspace: Workspace,
  head: LoadedTarget[],
  baseline: LoadedTarget[] = [],
): Promise<Listings> {
  const targets = [...head, ...baseline];
  // A snapshot's text is needed only to report where it differs from the live registry.
  const store = new SnapshotStore(createDiskReader(workspace), targets.some(hasLiveScope));
  const [liveListings, snapshots] = await Promise.all([
    listLiveEntries(opener, targets),
    store.loadFiles(head.map(({ target }) => getSnapshotFiles(target))),
  ]);
  return { ...liveListings, snapshots };
}
