import { diffEntries, isInSync } from "../../compare/diff/diff.ts";
import { findUnrecordedChanges } from "../../compare/diff/partial-snapshot.ts";
import type { EntryIndex } from "../../compare/entry-index.ts";
import { isConfirmed, type MatchHints, matchEntries } from "../../compare/match.ts";
import { getScope } from "../../compare/names.ts";
import type { Entry } from "../../model/entry.ts";
import type { Registry } from "../../model/registry.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { SnapshotRegistry } from "../../registries/snapshot/registry.ts";
import type { Lookup, Match, SnapshotRecord } from "../../rules/shared/context.ts";

interface LookupQuery {
  spec: LoadedSpec;
  expected: Entry;
  /** If true, a missing entry is expected: the change adds the target, or only discovery selected it. */
  mayBeAbsent: boolean;
}

/** Returns one lookup for each location that has the target, or a single unsuccessful lookup. `matchTargets` sets `sameNameEntries`. */
export function lookUpEntries(
  { spec, expected, mayBeAbsent }: LookupQuery,
  registry: Registry,
  entryIndex: EntryIndex,
  configuredHints: MatchHints,
): Lookup[] {
  const hints = registry.provider.acceptsEntrySetting ? configuredHints : { ...configuredHints, entry: registry.scope?.entry };
  const matches = matchEntries(entryIndex, expected, hints);
  if (matches.length > 0) {
    return matches.map((candidates) => {
      const actual = candidates[0];
      if (candidates.length > 1) return { outcome: "ambiguous", registry, expected, candidates };
      const entryDiff = registry.provider.diffEntries?.(spec, expected, actual) ?? diffEntries(expected, actual);
      entryDiff.uncomparedParts = entryDiff.uncomparedParts.concat(findUnrecordedChanges(expected, hints.baseline, actual));
      const isCertain = (isInSync(entryDiff) && !actual.noSpec) || isConfirmed(actual, entryIndex, expected, hints);
      if (!isCertain) return { outcome: "ambiguous", registry, expected, candidates };
      return { outcome: "matched", registry, expected, actual, diff: entryDiff, entryIndex, sameNameEntries: [] };
    });
  }
  // The fields used for matching are invalid, which another rule reports.
  const isNameless = expected.kind === "agent" ? expected.name === undefined : expected.kind === "mcp-server" && !expected.tools;
  if (isNameless && hints.entry === undefined) return [{ outcome: "unidentified", registry, expected }];
  const nearestEntries = entryIndex.findNearest(hints.entry ?? expected.name ?? "");
  return [
    {
      outcome: "absent",
      registry,
      expected,
      nearest: nearestEntries,
      caveat: registry.explainAbsence({ expected, nearest: nearestEntries, mayBeAbsent }),
    },
  ];
}

export const asMatch = (lookup: Lookup | undefined): Match | undefined => (lookup?.outcome === "matched" ? lookup : undefined);

/** Returns the snapshot's counterpart of a live entry. */
export function findSnapshotRecord(
  lookup: Lookup,
  snapshot: SnapshotRegistry,
  isNamed: boolean,
  hints: MatchHints,
): SnapshotRecord | undefined {
  const { snapshots } = snapshot;
  const actual = asMatch(lookup)?.actual;
  const entryIndex = snapshot.getIndex(lookup.expected.kind);
  const location = actual && getScope(actual).location;
  const isInLocation = (entry: Entry): boolean => !actual || (getScope(entry).location ?? location) === location;
  const entry =
    entryIndex.findEntries("urn", actual?.urn ?? "")[0] ??
    matchEntries(entryIndex, lookup.expected, hints).flat().find(isInLocation);
  const storedEntry = entry && snapshot.getStoredEntry(entry);
  const [firstSnapshot] = snapshots;
  const isDump = isNamed && (snapshots.length > 1 || !!firstSnapshot?.isRaw);
  if (storedEntry) return { ...storedEntry, isDump };
  if (!firstSnapshot || snapshot.incompleteSnapshot) return undefined;
  return { file: firstSnapshot.file, document: firstSnapshot.storedEntries[0]?.document, pointer: "", isDump };
}
