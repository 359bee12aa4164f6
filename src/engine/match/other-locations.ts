import { matchEntries } from "../../compare/match.ts";
import { getEntryLabel } from "../../compare/names.ts";
import { LiveRegistry } from "../../registries/live-registry.ts";
import type { Lookup } from "../../rules/shared/context.ts";
import { memoizeOnce } from "../../util/values.ts";
import { asMatch } from "./lookup.ts";
import type { MatchedTarget } from "./match-targets.ts";

/** Adds `entriesElsewhere` to each absent live lookup, so that no duplicate is created. Never rejects. */
export function searchOtherLocations(targets: MatchedTarget[]): Promise<MatchedTarget[]> {
  const getMatchedLabels = memoizeOnce(
    () =>
      new Set(targets.flatMap(({ lookups }) => lookups.flatMap((lookup) => asMatch(lookup)?.actual ?? [])).map(getEntryLabel)),
  );
  const searchTarget = async (target: MatchedTarget): Promise<MatchedTarget> => {
    const { loaded, lookups, hints } = target;
    // A declared service has its own location.
    if (!hints || loaded.spec.declaration || lookups.every(({ outcome }) => outcome !== "absent")) return target;
    const searchLookup = async (lookup: Lookup): Promise<Lookup> => {
      const { registry, expected } = lookup;
      if (lookup.outcome !== "absent" || !(registry instanceof LiveRegistry)) return lookup;
      const entries = matchEntries(await registry.listEntriesElsewhere(expected.kind), expected, hints).flat();
      return { ...lookup, entriesElsewhere: entries.filter((entry) => !getMatchedLabels().has(getEntryLabel(entry))) };
    };
    return { ...target, lookups: await Promise.all(lookups.map(searchLookup)) };
  };
  return Promise.all(targets.map(searchTarget));
}
