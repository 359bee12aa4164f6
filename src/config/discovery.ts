// Discovers cards and tool specs by content. A false positive fails a build, so an ambiguous file is skipped.

import { parse as parseJsonTolerantly } from "jsonc-parser";
import { decodeLossily, hasYamlExtension, isParseError, startsLikeJson } from "../formats/document.ts";
import { hasTooManyValues } from "../formats/json/document.ts";
import { detectKind, isUnambiguousSpec } from "../formats/kind.ts";
import { RENDERED_FILE } from "../registries/cli-commands.ts";
import { readFileData } from "../util/files.ts";
import { MAX_SPEC_BYTES, MAX_SPEC_VALUES } from "../util/limits.ts";
import type { Workspace } from "../util/workspace.ts";
import {
  createDirectoryPredicate,
  getDirectoryPrefix,
  hasSpecName,
  isSnapshotFile,
  listMatchingFiles,
  type PathMatcher,
  type PathPredicate,
  toPathPrefix,
} from "./find-files.ts";
import { createIgnorePredicate } from "./git-ignore.ts";

const HINT = /agent|card|a2a|tool|mcp|spec/i;
const TEST_PATH =
  /(?:^|\/)(?:_*(?:tests?|fixtures?|mocks?|snapshots)_*|test[-_]?(?:data|fixtures)|testing|e2e|spec\/support)\/|\.test\.(?:json|ya?ml)$/i;
/** Third-party code that a team commits. */
const VENDOR_PATH = /(?:^|\/)(?:vendor|third[-_]party)\//i;
/** Third-party code that a tool installs. */
const INSTALLED_PATH = /(?:^|\/)(?:venv|site-packages|\.terraform)\//i;
/** Avoids parsing files that have no key of a card or tool spec. */
const JSON_SPEC_KEY = /"(?:skills|supportedInterfaces|defaultInputModes|inputSchema)"/;
const YAML_SPEC_KEY = /^["']?(?:skills|tools)["']?:/m;
const YAML_TOP_LEVEL_KEY = /^["']?([\w$]+)["']?:/gm;
const EMPTY_DOCUMENT = /^(?:\{\s*\}|\[\s*\]|null)?$/;
/** A merge conflict's markers, and its sides after the first. */
const CONFLICT_PARTS = /^<{7}.*\r?\n|^(?:\|{7}|={7})(?:.*\r?\n){1,500}?>{7}.*/gm;

export const isInstalledFile: PathPredicate = (file) => INSTALLED_PATH.test(file);

export const isTestOrThirdPartyFile: PathPredicate = (file) =>
  [TEST_PATH, VENDOR_PATH, INSTALLED_PATH].some((pattern) => pattern.test(file));

export interface DiscoveryResult extends PathMatcher {
  files: string[];
  /** Files that were read and not recognized. Any of them can have been a card or a tool spec before. */
  malformedCandidates: string[];
  /** Returns true if discovery would read a file at this path. The file need not exist. */
  covers: PathPredicate;
}

/** Returns the top-level keys of malformed YAML with stub values. The parser's error recovery drops the keys after an error. */
function createYamlStub(text: string): unknown {
  if (text.split(/^---/m).filter((part) => part.search(YAML_TOP_LEVEL_KEY) >= 0).length > 1) return undefined;
  const stubValues: Record<string, unknown> = {
    name: "",
    url: "",
    protocolVersion: "1.0",
    capabilities: {},
    defaultInputModes: [],
    supportedInterfaces: [],
    skills: [],
    tools: /\binputSchema["']?:/.test(text) ? [{ name: "", inputSchema: {} }] : [],
  };
  return Object.fromEntries(text.matchAll(YAML_TOP_LEVEL_KEY).map(([, key = ""]) => [key, stubValues[key]]));
}

/** Returns as much of the value of `text` as parses. The file's extension is not used, since it may be wrong. */
async function parseTolerantly(file: string, text: string): Promise<unknown> {
  if (startsLikeJson(text) || !YAML_SPEC_KEY.test(text)) {
    // The start of an oversized document is enough to recognize it.
    const jsonText = hasTooManyValues(text) ? text.slice(0, MAX_SPEC_VALUES) : text;
    try {
      return JSON.parse(jsonText);
    } catch {
      return parseJsonTolerantly(jsonText);
    }
  }
  const { readYamlStream } = await import("../formats/yaml.ts");
  const documents = readYamlStream(file, text, {});
  // A Helm or Jinja template is not damaged YAML.
  if (isParseError(documents)) return /\{[{%]/.test(text) ? undefined : createYamlStub(text);
  return documents.length === 1 ? documents[0]?.value : undefined;
}

/** A "spec" can have syntax errors. A "similar" file has a key of a card or a tool spec. */
export async function classifyFile(file: string, workspace: Workspace): Promise<"spec" | "similar" | "empty" | "other"> {
  try {
    const text = decodeLossily(readFileData(file, MAX_SPEC_BYTES, workspace));
    if (!JSON_SPEC_KEY.test(text) && !YAML_SPEC_KEY.test(text)) return EMPTY_DOCUMENT.test(text.trim()) ? "empty" : "other";
    return isUnambiguousSpec(await parseTolerantly(file, text.replace(CONFLICT_PARTS, ""))) ? "spec" : "similar";
  } catch {
    return "other";
  }
}

/** Returns true for an ERC-8004 registration. The load stage reports a file that cannot be read or parsed. */
export function isRegistrationFile(file: string, workspace: Workspace): boolean {
  try {
    const contents = readFileData(file, MAX_SPEC_BYTES, workspace);
    workspace.prefetchedFiles.set(file, contents);
    const text = decodeLossily(contents);
    return text.includes("-8004") && !hasTooManyValues(text) && detectKind(JSON.parse(text)) === "erc-8004";
  } catch {
    return false;
  }
}

/** Returns the cards and tool specs under a directory that do not have a default file name. */
export async function discoverSpecs(
  directory: string,
  isExcluded: PathPredicate,
  isOther: PathPredicate,
  workspace: Workspace,
): Promise<DiscoveryResult> {
  const { length } = toPathPrefix(directory);
  const isHinted = HINT.test(workspace.toRootRelative(directory));
  const isCandidate: PathPredicate = (file) => {
    // Workflows and the config file are YAML too.
    const hasSpecExtension = file.endsWith(".json") || (hasYamlExtension(file) && !`/${file}`.includes("/.github/"));
    if (!hasSpecExtension || isSnapshotFile(file) || hasSpecName(file) || `/${file}`.endsWith(`/${RENDERED_FILE}`)) return false;
    const relativePath = file.slice(length);
    const isSkipped = isTestOrThirdPartyFile(relativePath);
    return (isHinted || HINT.test(relativePath)) && !isSkipped && !isExcluded(file) && !isOther(file);
  };
  const isIgnored = await createIgnorePredicate(directory, workspace);
  const filesByClass = { spec: [] as string[], similar: [] as string[], empty: [] as string[], other: [] as string[] };
  for (const file of listMatchingFiles(directory, isCandidate, isExcluded, workspace))
    if (!isIgnored(file)) filesByClass[await classifyFile(file, workspace)].push(file);
  return {
    files: filesByClass.spec,
    malformedCandidates: [...filesByClass.similar, ...filesByClass.empty, ...filesByClass.other],
    basePath: directory,
    covers: createDirectoryPredicate(directory, isCandidate),
  };
}

/** Returns the snapshots under `directory` for which `isUsed` is false, except in test data and next to an excluded file. */
export async function findUnusedSnapshots(
  directory: string,
  isUsed: PathPredicate,
  isExcluded: PathPredicate,
  workspace: Workspace,
): Promise<string[]> {
  const { length } = toPathPrefix(directory);
  const isUnused: PathPredicate = (file) =>
    isSnapshotFile(file) && !isUsed(file) && !TEST_PATH.test(file.slice(length)) && !isInstalledFile(file.slice(length));
  const snapshots = listMatchingFiles(directory, isUnused, isExcluded, workspace);
  if (snapshots.length === 0) return snapshots;
  const isIgnored = await createIgnorePredicate(directory, workspace);
  const excludedSpecs = listMatchingFiles(
    directory,
    (file) => /\.(?:json|ya?ml)/.test(file) && isExcluded(file),
    isExcluded,
    workspace,
  );
  const excludedDirectories = new Set(excludedSpecs.map(getDirectoryPrefix));
  return snapshots.filter((file) => !isIgnored(file) && !excludedDirectories.has(getDirectoryPrefix(file)));
}
