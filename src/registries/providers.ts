import type { Entry } from "../model/entry.ts";
import type { RegistryProvider, RegistryScope } from "../model/registry.ts";
import { agentRegistryProvider } from "./agent-registry/provider.ts";
import { geminiProvider } from "./gemini/provider.ts";

/** The provider that snapshots mirror, and that a target with no live scope is reported under. */
export const DEFAULT_PROVIDER = agentRegistryProvider;

const providers = new Set([DEFAULT_PROVIDER, geminiProvider]);

/** Adds `provider` to all later runs. Returns a function that removes it. */
export function registerProvider(provider: RegistryProvider): () => void {
  providers.add(provider);
  return () => providers.delete(provider);
}

/** Returns the scopes that one target's `settings` name, in provider order. */
export const parseScopes = (settings: Readonly<Record<string, unknown>>): RegistryScope[] =>
  [...providers].flatMap((provider) => provider.parseScopes(settings));

/** Returns the locations of `scope` that `others` also read, or undefined if there are none. */
export function intersectScope(scope: RegistryScope, others: RegistryScope[]): RegistryScope | undefined {
  const otherScope = others.find(({ provider, name }) => provider === scope.provider && name === scope.name);
  const locations = otherScope && intersectLocations(scope.locations, otherScope.locations);
  return locations && { ...scope, locations };
}

/** An empty list stands for all locations. Returns undefined if the lists are disjoint. */
export function intersectLocations(a: string[], b: string[]): string[] | undefined {
  if (a.length === 0 || b.length === 0) return [...a, ...b];
  const locations = a.filter((location) => b.includes(location));
  return locations.length > 0 ? locations : undefined;
}

export const getEntryProvider = ({ providerId }: Entry): RegistryProvider =>
  providers.values().find(({ id }) => id === providerId) ?? DEFAULT_PROVIDER;
