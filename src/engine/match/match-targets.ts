import { EntryIndex } from "../../compare/entry-index.ts";
import { findSameNameEntries, type MatchHints } from "../../compare/match.ts";
import { getSnapshotFiles } from "../../config/targets.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import type { Registry, RegistryScope } from "../../model/registry.ts";
import type { LoadedTarget, Target } from "../../model/target.ts";
import type { SnapshotRegistry } from "../../registries/snapshot/registry.ts";
import type { SnapshotStore } from "../../registries/snapshot/store.ts";
import type { Lookup, SnapshotRecord } from "../../rules/shared/context.ts";
import { type CheckError, toCheckError, toRegistryError } from "../../util/errors.ts";
import { getOrInsertComputed, memoizeOnce } from "../../util/values.ts";
import type { Workspace } from "../../util/workspace.ts";
import type { BaselineVersion } from "../baseline/change-set.ts";
import type { Baseline } from "../baseline/load.ts";
import type { Listings } from "../list-entries.ts";
import { asMatch, findSnapshotRecord, lookUpEntries } from "./lookup.ts";
import { findOwners, getClaimedNames } from "./ownership.ts";

export interface MatchedTarget {
  readonly loaded: LoadedTarget;
  /** One lookup for each location that has the target. Empty if no registry is configured or every lookup failed. */
  readonly lookups: Lookup[];
  /** For each lookup that failed, its scope; undefined for a snapshot. */
  readonly failedScopes: (RegistryScope | undefined)[];
  /** The committed snapshot's counterpart of each live lookup. */
  readonly snapshotRecords?: (SnapshotRecord | undefined)[];
  /** A snapshot file that exists, but only for targets of another kind. */
  readonly otherSnapshot?: string;
  readonly hints?: MatchHints;
  readonly errors: CheckError[];
}

export interface Matches {
  readonly head: MatchedTarget[];
  /** Keyed by head target. Only targets with a baseline version have an item. */
  readonly baseline: Map<LoadedTarget, MatchedTarget>;
  readonly deleted: MatchedTarget[];
  /** Maps each lookup whose entry belongs to another file to that file. */
  readonly owners: Map<Lookup, string>;
}

/** The result of the load stage. */
export interface LoadedRevisions {
  readonly head: LoadedTarget[];
  /** Targets that are not checked, but whose entries must not be matched to other targets. */
  readonly unselected: LoadedTarget[];
  readonly baseline?: Baseline;
}

const getSnapshotUseKey = (target: Target, kind: EntryKind | undefined): string => `${kind} ${getSnapshotFiles(target)[0]}`;

class TargetMatcher {
  private readonly workspace: Workspace;
  private readonly listings: Listings;
  private readonly claimedNames: MatchHints["claimedNames"];
  private readonly getSnapshotUses: () => Set<string>;

  constructor({ head, unselected }: LoadedRevisions, listings: Listings, workspace: Workspace) {
    this.workspace = workspace;
    this.listings = listings;
    this.claimedNames = getClaimedNames([...head, ...unselected]);
    this.getSnapshotUses = memoizeOnce(
      () => new Set(head.map(({ target, expected }) => getSnapshotUseKey(target, expected?.kind))),
    );
  }

  /** `snapshots` are those of the revision that `loaded` belongs to. */
  matchTarget(loaded: LoadedTarget, snapshots: SnapshotStore, version?: BaselineVersion): MatchedTarget {
    const { target, spec, expected } = loaded;
    const { options } = target;
    const errors = loaded.error ? [loaded.error] : [];
    let opened: SnapshotRegistry | undefined;
    try {
      opened = snapshots.openRegistry(getSnapshotFiles(target), options);
    } catch (error) {
      errors.push(toCheckError(error, target.file));
    }
    if (!expected) return { loaded, lookups: [], failedScopes: [], errors };
    const otherSnapshot = opened && this.isForOtherKind(opened, target, expected) ? opened.files[0] : undefined;
    // An endpoint has no snapshot format.
    const snapshot = otherSnapshot === undefined && expected.kind !== "endpoint" ? opened : undefined;
    const hints: MatchHints = {
      entry: options.entry,
      baseline: typeof version === "object" ? version.expected : undefined,
      path: expected.kind === "mcp-server" ? this.workspace.toRootRelative(target.file) : undefined,
      claimedNames: this.claimedNames,
    };
    const liveListings = this.listings.live.get(loaded) ?? [];
    const isMirroredLive = liveListings.some(({ registry }) => registry.provider === snapshot?.provider);
    const listings =
      snapshot && !isMirroredLive
        ? [{ registry: snapshot, index: snapshot.getIndex(expected.kind) }, ...liveListings]
        : liveListings;
    const query = { spec, expected, mayBeAbsent: version === "added" || !!target.isFoundByContent };
    const failedScopes: MatchedTarget["failedScopes"] = [];
    const lookups = listings.flatMap((listing) => {
      const registry: Registry = listing.registry;
      try {
        if ("error" in listing) throw listing.error;
        return lookUpEntries(query, registry, listing.index, hints);
      } catch (error) {
        failedScopes.push(registry.scope);
        errors.push(toRegistryError(error, target.file));
        return [];
      }
    });
    const findRecord = (lookup: Lookup): SnapshotRecord | undefined =>
      snapshot?.provider === lookup.registry.provider
        ? findSnapshotRecord(lookup, snapshot, !!options.snapshots, hints)
        : undefined;
    return {
      loaded,
      lookups,
      failedScopes,
      snapshotRecords: isMirroredLive ? lookups.map(findRecord) : undefined,
      otherSnapshot,
      hints,
      errors,
    };
  }

  /** A snapshot of agents does not apply to a tool spec in the same directory. */
  private isForOtherKind({ snapshots }: SnapshotRegistry, target: Target, { kind }: Entry): boolean {
    if (snapshots.some(({ storedEntries }) => storedEntries.some(({ entry }) => entry.kind === kind))) return false;
    return snapshots.some(
      ({ storedEntries: [first] }) => first && this.getSnapshotUses().has(getSnapshotUseKey(target, first.entry.kind)),
    );
  }
}

/** Returns a function that sets `sameNameEntries` in a target's matches. An entry that one of `owners` matches is not a duplicate. */
function createDuplicateResolver(owners: MatchedTarget[]): (target: MatchedTarget) => MatchedTarget {
  const claimedEntries = new Set(owners.flatMap(({ lookups }) => lookups.map((lookup) => asMatch(lookup)?.actual)));
  const unclaimedIndexes = new Map<EntryIndex, EntryIndex>();
  const indexUnclaimed = ({ entries }: EntryIndex): EntryIndex =>
    new EntryIndex(entries.filter((entry) => !claimedEntries.has(entry)));
  const addDuplicates = (lookup: Lookup): Lookup => {
    if (
      lookup.outcome !== "matched" ||
      lookup.actual.kind !== "agent" ||
      !lookup.entryIndex ||
      lookup.entryIndex.entries.length < 2
    )
      return lookup;
    const unclaimedIndex = getOrInsertComputed(unclaimedIndexes, lookup.entryIndex, indexUnclaimed);
    return { ...lookup, sameNameEntries: findSameNameEntries(unclaimedIndex, lookup.actual) };
  };
  return (target) => ({ ...target, lookups: target.lookups.map(addDuplicates) });
}

/** A variant of a card in the same directory, such as its extended card, is not compared with the entry. */
function removeOtherTargetsEntries(resolved: MatchedTarget, owners: Map<Lookup, string>): MatchedTarget {
  if (!resolved.loaded.target.isFoundByContent) return resolved;
  const lookups = resolved.lookups.map((lookup): Lookup => {
    const owner = owners.get(lookup);
    if (owner === undefined || lookup.outcome !== "matched") return lookup;
    return { outcome: "ambiguous", registry: lookup.registry, expected: lookup.expected, candidates: [lookup.actual], owner };
  });
  return { ...resolved, lookups };
}

/** Matches the targets of both revisions with the listed entries. Performs no I/O. */
export function matchTargets(revisions: LoadedRevisions, listings: Listings, workspace: Workspace): Matches {
  const { baseline } = revisions;
  const matcher = new TargetMatcher(revisions, listings, workspace);
  const headMatches = revisions.head.map((target) =>
    matcher.matchTarget(target, listings.snapshots, baseline?.versions.get(target)),
  );
  const head = headMatches.map(createDuplicateResolver(headMatches));
  const addAllDuplicates = createDuplicateResolver([]);
  const owners = findOwners(head);
  const baselineMatches = new Map<LoadedTarget, MatchedTarget>();
  baseline?.versions.forEach((version, target) => {
    if (typeof version === "object")
      baselineMatches.set(target, addAllDuplicates(matcher.matchTarget(version, baseline.snapshots)));
  });
  return {
    head: head.map((target) => removeOtherTargetsEntries(target, owners)),
    baseline: baselineMatches,
    deleted: baseline?.deleted.map((target) => addAllDuplicates(matcher.matchTarget(target, baseline.snapshots))) ?? [],
    owners,
  };
}
