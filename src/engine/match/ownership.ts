// Determines which file owns an entry. A wrong result would print a command that overwrites another agent's entry.

import { diffEntries, isInSync } from "../../compare/diff/diff.ts";
import { normalizeText } from "../../compare/equality.ts";
import { type MatchHints, sharesUrl } from "../../compare/match.ts";
import { createTargetError } from "../../config/target-options.ts";
import type { RegistryScope } from "../../model/registry.ts";
import type { LoadedTarget } from "../../model/target.ts";
import type { Lookup, Match } from "../../rules/shared/context.ts";
import { quoteList } from "../../util/format.ts";
import { isSameJson, memoizeOnce } from "../../util/values.ts";

/** Computed on first use: a card that is matched by name does not need it. */
export function getClaimedNames(loaded: LoadedTarget[]): MatchHints["claimedNames"] {
  const names = memoizeOnce(
    () =>
      new Set(
        loaded.flatMap(({ expected }) => (expected?.card && expected.name !== undefined ? normalizeText(expected.name) : [])),
      ),
  );
  return { has: (name) => names().has(name) };
}

const isExactMatch = ({ expected, actual, diff }: Match): boolean =>
  expected.kind === "mcp-server" ? diff.tools.missing.length + diff.tools.stale.length === 0 : sharesUrl(actual, expected);

interface Claim {
  loaded: LoadedTarget;
  match: Match;
}

/** The precedence is: in sync, explicitly selected over discovered, an exact match. Two exact matches that differ block each other. */
function selectOwner(claims: Claim[], { loaded, match }: Claim): Claim | undefined {
  if (isInSync(match.diff)) return undefined;
  const { isFoundByContent } = loaded.target;
  const isNamed = (other: Claim): boolean => !other.loaded.target.isFoundByContent;
  const preferredClaim =
    claims.find((other) => isInSync(other.match.diff)) ?? (isFoundByContent ? claims.find(isNamed) : undefined);
  if (preferredClaim) return preferredClaim;
  const exactClaims = claims.filter((other) => isExactMatch(other.match) && (isNamed(other) || isFoundByContent));
  if (!isExactMatch(match)) return exactClaims[0];
  return exactClaims.find(
    (other) => isNamed(other) && other.match !== match && !isInSync(diffEntries(match.expected, other.match.expected)),
  );
}

/** If several targets match one entry, maps each non-owner's lookup to the owner's file. */
export function findOwners(targets: { loaded: LoadedTarget; lookups: Lookup[] }[]): Map<Lookup, string> {
  const claims = targets.flatMap(({ loaded, lookups }) =>
    lookups.flatMap((match): Claim[] => (match.outcome === "matched" ? [{ loaded, match }] : [])),
  );
  const owners = new Map<Lookup, string>();
  for (const competingClaims of Map.groupBy(claims, ({ match }) => match.actual).values()) {
    if (competingClaims.length === 1) continue;
    for (const claim of competingClaims) {
      const owner = selectOwner(competingClaims, claim);
      if (owner) owners.set(claim.match, owner.loaded.target.file);
    }
  }
  return owners;
}

/**
 * A Gemini Enterprise agent has one card. If several cards were compared with it, each one's command would overwrite the others.
 */
export function assertNoSharedEntryScope(loaded: LoadedTarget[]): void {
  const getEntryScope = ({ target }: LoadedTarget): RegistryScope | undefined =>
    target.options.scopes.find(({ entry }) => entry !== undefined);
  const cards = loaded.filter((item) => item.expected?.card && getEntryScope(item));
  for (const group of Map.groupBy(cards, (item) => getEntryScope(item)?.name).values()) {
    if (group.every(({ expected }) => isSameJson(expected?.card?.value, group[0].expected?.card?.value))) continue;
    const names = group.map(({ target, spec }) => spec.declaration?.address ?? target.file);
    const message = `"${getEntryScope(group[0])?.provider.id}" names one agent, but there are ${group.length} cards for it: ${quoteList(names, 3)}.`;
    throw createTargetError(
      group[0].target.configTarget,
      `${message} Name the app, or give each card its agent under "targets" in the config file.`,
    );
  }
}
