import { getUrlKey } from "../../compare/equality.ts";
import { getEntryLabel, getScope, getServiceId } from "../../compare/names.ts";
import type { Entry } from "../../model/entry.ts";
import type { RegistrySet } from "../../registries/registry-set.ts";
import type { ProbeResults } from "../../rules/shared/context.ts";
import { type CheckError, toRegistryError } from "../../util/errors.ts";
import { asMatch } from "../match/lookup.ts";
import type { MatchedTarget } from "../match/match-targets.ts";

const SERVICE_KINDS = ["agent", "mcp-server", "endpoint"] as const;

/** Maps each URL that `target` adds to the label of an entry that has it and satisfies `isUndeclared`. */
async function findUrlOwners(
  { loaded, lookups }: MatchedTarget,
  registries: RegistrySet,
  isUndeclared: (entry: Entry) => boolean,
): Promise<ProbeResults["sharedUrls"]> {
  const lookup = lookups.find(({ registry }) => registry.scope?.provider.acceptsEntrySetting);
  const registry = lookup?.registry.scope && registries.getRegistry(lookup.registry.scope);
  const currentUrls = new Set(asMatch(lookup)?.actual.interfaces?.map(getUrlKey));
  const addedUrls = loaded.expected?.interfaces?.map(getUrlKey).filter((url) => !currentUrls.has(url)) ?? [];
  if (!registry || addedUrls.length === 0) return new Map();
  const indexes = await Promise.all(SERVICE_KINDS.map((kind) => registry.listEntries(kind)));
  return new Map(
    addedUrls.flatMap((url) => {
      const owner = indexes.flatMap((index) => index.findEntries("url", url)).find(isUndeclared);
      return owner ? [[url, getEntryLabel(owner)]] : [];
    }),
  );
}

/**
 * Returns, for each service that is about to be written, its URLs that an undeclared Service has, or the listing error.
 * `targets` includes deleted services, whose URLs become free.
 */
export async function findRegisteredUrls(
  targets: MatchedTarget[],
  registries: RegistrySet,
): Promise<Map<MatchedTarget, ProbeResults["sharedUrls"] | CheckError>> {
  const services = targets.filter(({ loaded }) => loaded.spec.declaration);
  // Any entry could belong to an existing service whose id is sensitive, and a finding would show that id.
  if (services.some(({ loaded }) => loaded.spec.declaration?.id === undefined && loaded.baseline !== "added")) return new Map();
  const declaredNames = new Set(
    services.flatMap(({ loaded: { target, spec } }) =>
      target.options.project ? target.options.locations.map((location) => `${location}/${spec.declaration?.id}`) : [],
    ),
  );
  const isUndeclared = (entry: Entry): boolean =>
    getServiceId(entry) !== undefined && !declaredNames.has(`${getScope(entry).location}/${getServiceId(entry)}`);
  const writtenServices = services.filter(({ loaded: { spec } }) => spec.declaration?.action && !spec.declaration.conflict);
  return new Map(
    await Promise.all(
      writtenServices.map(
        async (target) =>
          [target, await findUrlOwners(target, registries, isUndeclared).catch((error) => toRegistryError(error))] as const,
      ),
    ),
  );
}
