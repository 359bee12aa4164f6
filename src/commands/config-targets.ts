// Formats items of the config file's `targets`, for `pull` and `init`.
import { getEntryLabel, getScope } from "../compare/names.ts";
import type { RunConfig } from "../config/run-config.ts";
import type { Entry } from "../model/entry.ts";
import type { RegistryProvider, RegistryScope } from "../model/registry.ts";
import { formatRedactedJson } from "./output.ts";

/** One item, by key. An undefined value is omitted. */
export type TargetSettings = Record<string, string | undefined>;

/** Returns the settings that select exactly `entry`. `scope` is the scope that listed it, and undefined for a snapshot. */
export function getEntrySettings(entry: Entry, provider: RegistryProvider, scope?: RegistryScope): TargetSettings {
  if (!provider.acceptsEntrySetting) return { [provider.id]: getEntryLabel(entry) };
  const { project, location } = getScope(entry);
  return { project: scope?.project ?? project, location, entry: getEntryLabel(entry) };
}

export const getScopeSettings = ({ provider, name, locations }: RegistryScope, entry?: string): TargetSettings =>
  provider.acceptsEntrySetting ? { project: name, location: locations.join(", ") || undefined, entry } : { [provider.id]: name };

/** Returns the `discover` items with which `targets` still finds the added cards that this run would find. */
export const listDiscoveryItems = ({ discoveryRoots, workspace }: RunConfig): TargetSettings[] =>
  discoveryRoots.map(({ file, options }) =>
    Object.assign(
      { discover: workspace.toRootRelative(file) || "." },
      ...options.scopes.map((scope) => getScopeSettings({ ...scope, name: scope.parentName ?? scope.name })),
    ),
  );

/** A JSON string is also a YAML string. */
const formatItem = (settings: TargetSettings): string =>
  Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([name, value], index) => `  ${index === 0 ? "-" : " "} ${name}: ${formatRedactedJson(value)}`)
    .join("");

export const formatConfigTargets = (items: TargetSettings[]): string => `targets:\n${items.map(formatItem).join("")}`;
