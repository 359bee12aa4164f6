// Prevents an output from overwriting a source file. Detection is by content, so it covers files that this run did not select.

import { readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { isSnapshotFile, isSpecFile } from "../config/find-files.ts";
import { getConfigFilePaths } from "../config/run-config.ts";
import { decodeText } from "../formats/document.ts";
import { detectKind } from "../formats/kind.ts";
import { MAX_CATALOG_BYTES } from "../util/limits.ts";
import { asObject } from "../util/values.ts";
import { toPosixPath, type Workspace } from "../util/workspace.ts";

/** Completes the error message "... it is ..." for each kind of file that must not be overwritten. */
export const PROTECTED_KINDS = {
  snapshot: "a snapshot",
  spec: "a card or a tool spec",
  skill: "a skill",
  config: "the config file",
  target: "being checked",
  source: "the source",
  external: "outside the repository, through a symbolic link",
  special: "not a regular file",
};

export type ProtectedKind = keyof typeof PROTECTED_KINDS;

/** Keys that identify a template, a YAML dump or a malformed file. */
const SPEC_KEYS = /("|^ *)(supportedInterfaces|defaultInputModes|protocolVersion|inputSchema)"?\s*:/m;
const SNAPSHOT_KEYS = /(^|[\s"])(specType|agentId|mcpServerId)"?\s*:/;

export function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isSameFile = (stats: Stats, other: Stats | undefined): boolean =>
  other?.ino === stats.ino && other.dev === stats.dev;

function detectProtectedKind(text: string, path: string): ProtectedKind | undefined {
  if (/\.md$/i.test(path) && text.startsWith("---")) return "skill";
  try {
    const value = JSON.parse(text);
    const kind = detectKind(value);
    if (kind === "card" || kind === "tool-spec") return "spec";
    const isListing = [value].flat().some((item) => Array.isArray(asObject(item).agents ?? asObject(item).mcpServers));
    return isListing || kind === "snapshot" ? "snapshot" : undefined;
  } catch {
    return SNAPSHOT_KEYS.test(text) ? "snapshot" : SPEC_KEYS.test(text) ? "spec" : undefined;
  }
}

function readText(path: string, { size }: Stats): string {
  try {
    return size > MAX_CATALOG_BYTES ? "" : decodeText(readFileSync(path), "The file", path);
  } catch {
    return "";
  }
}

export interface RunFiles {
  workspace: Workspace;
  /** The `config` setting. */
  config?: string;
  /** The run's target files, which may be too malformed to detect by content. */
  targetFiles: string[];
}

/**
 * Returns the kind of file that writing to `file` would overwrite, following symbolic links, or undefined if it can be replaced.
 */
export function getProtectedKind(file: string, { workspace, config, targetFiles }: RunFiles): ProtectedKind | undefined {
  const stats = tryStat(file);
  if (!stats?.isFile()) return undefined;
  const path = toPosixPath(realpathSync.native(file));
  const isThisFile = (other: string): boolean => isSameFile(stats, tryStat(other));
  const configFiles = getConfigFilePaths({}, workspace).concat(config ?? []);
  if (configFiles.some(isThisFile)) return "config";
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (targetFiles.some((other) => other.endsWith(name) && isThisFile(other))) return "target";
  if (path.endsWith("/SKILL.md")) return "skill";
  if (isSpecFile(path)) return "spec";
  return detectProtectedKind(readText(path, stats), path) ?? (isSnapshotFile(path) ? "snapshot" : undefined);
}
