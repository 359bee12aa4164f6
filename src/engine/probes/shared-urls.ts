import { getUrlKey } from "../../compare/equality.ts";
import { getScope } from "../../compare/names.ts";
import { getUrlDefect } from "../../formats/a2a/interfaces.ts";
import type { LoadedTarget } from "../../model/target.ts";
import type { ProbeResults } from "../../rules/shared/context.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import { asMatch } from "../match/lookup.ts";
import type { MatchedTarget } from "../match/match-targets.ts";

function getScopeKeys({ loaded: { target, spec }, lookups }: MatchedTarget): string[] {
  const { project, locations } = target.options;
  const actual = asMatch(lookups[0])?.actual;
  const entryScope = spec.declaration ?? (project === undefined && actual ? getScope(actual) : {});
  const targetLocations = entryScope.location === undefined ? locations : [entryScope.location];
  return (targetLocations.length > 0 ? targetLocations : [""]).map((location) => `${entryScope.project ?? project} ${location}`);
}

/** Copies of one card count as one agent. In a plan, each Service is a separate agent. */
const getAgentIdentity = ({ loaded: { spec, expected } }: MatchedTarget): string | undefined =>
  spec.declaration ? `${spec.declaration.address} ${spec.declaration.id}` : expected?.card && expected.name;

/**
 * Returns, for each target, the URLs that an earlier target in its project and location uses. Unchanged targets are ordered
 * first.
 */
export function findSharedUrls(
  targets: MatchedTarget[],
  isUnchanged: (item: LoadedTarget) => boolean,
): Map<MatchedTarget, ProbeResults["sharedUrls"]> {
  const uses = targets
    .filter((item) => getAgentIdentity(item) !== undefined)
    .flatMap((item) =>
      (item.loaded.expected?.interfaces ?? []).filter((url) => !getUrlDefect(url)).map((url) => ({ url: getUrlKey(url), item })),
    );
  const sharedUrlsByTarget = new Map<MatchedTarget, ProbeResults["sharedUrls"]>();
  for (const [url, group] of Map.groupBy(uses, (use) => use.url)) {
    if (group.length === 1) continue;
    const owners = new Map<string, MatchedTarget>();
    for (const item of group
      .map((use) => use.item)
      .sort((a, b) => Number(isUnchanged(b.loaded)) - Number(isUnchanged(a.loaded)))) {
      for (const scope of getScopeKeys(item)) {
        const owner = getOrInsertComputed(owners, scope, () => item);
        const { target, spec } = owner.loaded;
        // A committed card and the Service that registers it count as one agent.
        const isOther = !spec.declaration === !item.loaded.spec.declaration && getAgentIdentity(owner) !== getAgentIdentity(item);
        if (isOther)
          getOrInsertComputed(sharedUrlsByTarget, item, () => new Map()).set(url, spec.declaration?.address ?? target.file);
      }
    }
  }
  return sharedUrlsByTarget;
}
