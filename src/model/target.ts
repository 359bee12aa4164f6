import type { SourceDocument } from "../formats/document.ts";
import type { CheckError } from "../util/errors.ts";
import type { RuleLevels } from "./diagnostic.ts";
import type { Entry } from "./entry.ts";
import type { RegistryScope } from "./registry.ts";
import type { LoadedSpec } from "./spec.ts";

export type SourceKind = "card" | "skill" | "endpoint" | "stdin" | "agent" | "mcp" | "terraform" | "catalog";

export interface RemoteAddress {
  url: string;
  /** The bearer token. Set only if an input or a flag gave `url`. */
  token?: string;
}

export interface TargetOptions {
  /** If undefined, the snapshot next to the file is used. */
  snapshots?: string[];
  /** The live registries to compare with. */
  scopes: RegistryScope[];
  /** `project` and `locations` also select a snapshot's entries, and are part of fingerprints. */
  project?: string;
  locations: string[];
  entry?: string;
  url?: string;
  variables: Map<string, string>;
  served?: Pick<Target, "file" | "remote">;
  registerWith?: string;
  rules: RuleLevels;
  searches: string[];
}

/** An item of the config file's `targets`. */
export interface TargetDefinition {
  pathOrUrl: string;
  document: SourceDocument;
  pointer: string;
  /** If true, the item's key is `discover`: it has the cards and tool specs in `pathOrUrl` that no other item has. */
  isDiscovery?: boolean;
  /** The settings that the item itself sets. */
  overrides: { searches?: string[]; entry?: string; url?: string; served?: string; variables?: Map<string, string> };
}

/** Something to check, as the settings select it. */
export interface Target {
  kind: SourceKind;
  /** The path. For an endpoint, the config file's path; for a URL, that URL with its credentials and query redacted. */
  file: string;
  remote?: RemoteAddress;
  /** The shell command that starts an MCP server. It may contain a secret, so it is never printed. */
  command?: string;
  /** If true, no setting names it and it has no standard file name. */
  isFoundByContent?: boolean;
  options: TargetOptions;
  configTarget?: TargetDefinition;
}

export interface LoadedTarget {
  readonly target: Target;
  readonly spec: LoadedSpec;
  /** The entry that the registry should store. */
  readonly expected?: Entry;
  /** Set if the source could not be read. */
  readonly error?: CheckError;
  /** Set if the source itself knows the baseline version. */
  readonly baseline?: LoadedTarget | "same" | "added";
  /** If true, `spec` and `expected` are the baseline version. */
  readonly isDeleted?: boolean;
}
