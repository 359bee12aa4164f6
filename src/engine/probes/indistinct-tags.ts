import { findIndistinctGroups, getTagSet, type IndistinctGroup, selectReportedGroups } from "../../compare/indistinct-tags.ts";
import type { Entry } from "../../model/entry.ts";
import { LiveRegistry } from "../../registries/live-registry.ts";
import { asMatch } from "../match/lookup.ts";
import type { MatchedTarget } from "../match/match-targets.ts";

/** Returns each group that has a target's entry, by the first such entry. It sends no request: the listings are cached. */
export async function findIndistinctTargets(targets: MatchedTarget[]): Promise<Map<Entry, IndistinctGroup>> {
  // The finding names other entries, whose ids and names a plan may mark sensitive.
  if (targets.some(({ loaded }) => loaded.spec.declaration)) return new Map();
  const matches = targets
    .flatMap(({ lookups }) => lookups.flatMap((lookup) => asMatch(lookup) ?? []))
    .filter(({ actual }) => actual.kind === "agent");
  const expectedEntries = new Map(matches.map(({ actual, expected }) => [actual, expected]));
  // A card that already has a distinguishing tag only needs to be registered again.
  const isReported = (member: Entry, superset: Entry): boolean => {
    const expected = expectedEntries.get(member);
    return !!expected && getTagSet(expected).isSubsetOf(getTagSet(superset));
  };
  const groups: IndistinctGroup[][] = [];
  for (const registry of new Set(matches.map((match) => match.registry)))
    if (registry instanceof LiveRegistry && registry.provider.hasSearchIndex)
      groups.push(findIndistinctGroups((await registry.listEntries("agent")).entries));
  return selectReportedGroups(groups.flat(), isReported);
}
