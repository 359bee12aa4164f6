import { getServiceId, getUrnScope, isGoogleUrn } from "../../compare/names.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { Entry } from "../../model/entry.ts";
import type { Binding } from "../../model/registry.ts";
import type { LiveRegistry } from "../../registries/live-registry.ts";
import type { RegistrySet } from "../../registries/registry-set.ts";
import type { Lookup, ProbeResults } from "../../rules/shared/context.ts";
import type { MatchedTarget } from "../match/match-targets.ts";

const BOUND_KINDS = ["agent", "mcp-server", "endpoint"] as const;

export interface Audit {
  /** Keyed by the URN of the binding's remaining endpoint. */
  readonly brokenBindings: Map<string, ProbeResults["brokenBindings"]>;
  /** Manually registered entries that no target matches. Undefined if that cannot be determined. */
  readonly orphans?: Entry[];
  readonly note?: string;
}

interface LocationListing {
  project: string;
  location: string;
  entries: Entry[];
  bindings: Binding[];
}

async function listAllLocations(targets: MatchedTarget[], registries: RegistrySet): Promise<LocationListing[]> {
  const listLocation = async (registry: LiveRegistry, location: string): Promise<LocationListing> => {
    const [indexes, bindings] = await Promise.all([
      Promise.all(BOUND_KINDS.map((kind) => registry.listEntries(kind))),
      registry.listBindings(),
    ]);
    return { project: registry.scope.project, location, bindings, entries: indexes.flatMap(({ entries }) => entries) };
  };
  const locationsByRegistry = new Map<LiveRegistry, string>();
  for (const scope of new Set(targets.flatMap(({ loaded }) => loaded.target.options.scopes))) {
    const locations = scope.provider.hasSearchIndex ? await registries.getRegistry(scope)?.listLocations() : [];
    for (const location of locations ?? []) {
      const registry = registries.getRegistry({ ...scope, locations: [location] });
      if (registry) locationsByRegistry.set(registry, location);
    }
  }
  return Promise.all(locationsByRegistry.entries().map(([registry, location]) => listLocation(registry, location)));
}

/** Returns a predicate: true if a URN's project and location were listed and do not contain it. */
function createMissingUrnPredicate(listings: LocationListing[]): (urn: string) => boolean {
  const urns = new Set(listings.flatMap(({ entries }) => entries.map(({ urn }) => urn)));
  const listedScopes = new Set<string>();
  for (const [, group] of Map.groupBy(listings, ({ project }) => project)) {
    // URNs contain the project number, which is known only from the project's own entries.
    const projectEntries = group.flatMap(({ entries }) => entries).filter((entry) => getServiceId(entry) !== undefined);
    const numbers = new Set([group[0].project, "google", ...projectEntries.map(({ urn }) => getUrnScope(urn).project)]);
    for (const { location, entries } of group) {
      for (const number of numbers) listedScopes.add(`${number} ${location}`);
      for (const { urn } of entries) listedScopes.add(`${getUrnScope(urn).project} ${location}`);
    }
  }
  return (urn) => {
    const { project, location } = getUrnScope(urn);
    const owner = isGoogleUrn(urn) ? "google" : project;
    return (
      owner !== undefined && /^urn:(agent|mcp|endpoint):/.test(urn) && !urns.has(urn) && listedScopes.has(`${owner} ${location}`)
    );
  };
}

export function findBrokenBindings(listings: LocationListing[]): Audit["brokenBindings"] {
  const isMissing = createMissingUrnPredicate(listings);
  const brokenBindings = listings
    .flatMap(({ bindings }) => bindings)
    .flatMap((binding) => [
      { binding, end: binding.source, missingUrn: binding.target ?? "" },
      { binding, end: binding.target, missingUrn: binding.source ?? "" },
    ])
    .filter(({ missingUrn }) => isMissing(missingUrn));
  return Map.groupBy(brokenBindings, ({ end = "" }) => end);
}

function getOrphanSkipReason(runConfig: RunConfig, targets: MatchedTarget[], isSelectionPartial: boolean): string | undefined {
  if (isSelectionPartial) return "only some of the repository's targets were checked";
  const isUnreadable = ({ loaded, errors }: MatchedTarget): boolean =>
    (loaded.target.options.project !== undefined && (errors.length > 0 || !loaded.expected)) ||
    (!!loaded.spec.declaration && loaded.spec.declaration.id === undefined);
  return runConfig.unmatchedPatterns.length > 0 || targets.some(isUnreadable)
    ? "a target could not be read, and may own an entry"
    : undefined;
}

function findReferencedEntries(lookup: Lookup): Entry[] {
  if (lookup.outcome === "matched") return [lookup.actual, ...lookup.sameNameEntries];
  return lookup.outcome === "ambiguous" ? lookup.candidates : [];
}

/** Audits all entries in the scopes of the targets, including deleted targets. */
export async function auditRegistry(
  runConfig: RunConfig,
  targets: MatchedTarget[],
  registries: RegistrySet,
  isSelectionPartial: boolean,
): Promise<Audit> {
  const listings = await listAllLocations(targets, registries);
  const brokenBindings = findBrokenBindings(listings);
  const reason = getOrphanSkipReason(runConfig, targets, isSelectionPartial);
  if (reason !== undefined) return { brokenBindings, note: `The check for orphaned entries was skipped: ${reason}.` };
  const claimedEntries = new Set(targets.flatMap(({ lookups }) => lookups.flatMap(findReferencedEntries)).map(({ urn }) => urn));
  const kinds = new Set(targets.map(({ loaded }) => loaded.expected?.kind));
  const isOrphan = (entry: Entry): boolean =>
    kinds.has(entry.kind) && getServiceId(entry) !== undefined && !entry.isGoogleOwned && !claimedEntries.has(entry.urn);
  return { brokenBindings, orphans: listings.flatMap(({ entries }) => entries.filter(isOrphan)) };
}
