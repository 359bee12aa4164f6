import { existsSync, statSync } from "node:fs";
import { assertInsideRoot, walkDirectory } from "../util/files.ts";
import { createPathIndex } from "../util/path-index.ts";
import { getOrInsertComputed } from "../util/values.ts";
import type { Workspace } from "../util/workspace.ts";
import { compileGlob, getGlobBasePath } from "./globs.ts";
import { DEFAULT_SNAPSHOT } from "./settings.ts";

export type PathPredicate = (file: string) => boolean;

export const MATCH_NO_PATH: PathPredicate = () => false;

export interface PathMatcher {
  /** Every path that `covers` accepts is this path or is below it. */
  basePath: string;
  /** The file need not exist. */
  covers: PathPredicate;
}

/** Returns a predicate: true for a path that any of `matchers` covers. */
export function combineMatchers(matchers: PathMatcher[]): PathPredicate {
  const findMatchers = createPathIndex(matchers, ({ basePath }) => basePath);
  return (file) => findMatchers(file).some(({ covers }) => covers(file));
}

/** The expansion of one file, directory or glob. */
export interface Selection extends PathMatcher {
  files: string[];
  /** Set if the pattern is a directory, which discovery then searches by content. */
  directory?: string;
  /** Set if the pattern is a glob. Returns true for a path that it matches, or that is in a directory that it matches. */
  isInGlob?: PathPredicate;
  /** If true, the pattern is an existing file. */
  isFile?: boolean;
}

const CARD_NAMES = ["agent-card.json", "agent_card.json"];
const SKIPPED_DIRECTORIES = new Set(["node_modules", ".git", ".venv"]);
export const SPEC_NAMES = [...CARD_NAMES, "toolspec.json", ".well-known/agent.json"];

export const getDirectoryPrefix = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);

const SPEC_FILE = /(?:^|\/)(?:agent[-_]card|toolspec|\.well-known\/agent)\.json$/;

export const hasSpecName: PathPredicate = (file) => SPEC_FILE.test(file);

/** `agent.json` is the card's legacy file name. It is skipped if the directory also has the current one. */
export const isSpecFile: PathPredicate = (file) =>
  hasSpecName(file) && !(file.endsWith("/agent.json") && CARD_NAMES.some((name) => existsSync(getDirectoryPrefix(file) + name)));

const SNAPSHOT_ENDING = `/${DEFAULT_SNAPSHOT}`;

export const isSnapshotFile: PathPredicate = (file) => file === DEFAULT_SNAPSHOT || file.endsWith(SNAPSHOT_ENDING);

const isGlob = (pattern: string): boolean => /[*?[{(]/.test(pattern);

/** Returns a predicate: true for a path that matches one of the globs, or is inside a directory that does. */
export async function createGlobPredicate(globs: string[]): Promise<PathPredicate> {
  if (globs.length === 0) return MATCH_NO_PATH;
  const compileMatcher = async (glob: string): Promise<PathMatcher> => ({
    basePath: await getGlobBasePath(glob),
    covers: await compileGlob(glob),
  });
  return combineMatchers(
    await Promise.all(globs.flatMap((glob) => (glob === "." ? "**" : [glob, `${glob}/**`])).map(compileMatcher)),
  );
}

export const toPathPrefix = (directory: string): string => (directory === "." || directory === "" ? "" : `${directory}/`);

export function createDirectoryPredicate(directory: string, isIncluded: PathPredicate): PathPredicate {
  const prefix = toPathPrefix(directory);
  return (file) => {
    const segments = file.slice(prefix.length).split("/");
    return (
      file.startsWith(prefix) && !segments.some((part) => SKIPPED_DIRECTORIES.has(part) || part === "..") && isIncluded(file)
    );
  };
}

/** Symbolic links to directories are not followed. An unreadable directory is an error, not an empty result. */
function listFiles(directory: string, isExcluded: PathPredicate, workspace: Workspace): string[] {
  if (!statSync(directory || ".", { throwIfNoEntry: false })?.isDirectory()) return [];
  assertInsideRoot(directory || ".", workspace.root);
  const files: string[] = [];
  walkDirectory(toPathPrefix(directory), {
    shouldSkipDirectory: (name, path) => SKIPPED_DIRECTORIES.has(name) || isExcluded(path),
    visit(entry, path) {
      if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
    },
  });
  return files;
}

/** One cached traversal serves default names, discovery by content, the baseline's config and the Terraform search. */
export function listMatchingFiles(
  directory: string,
  isIncluded: PathPredicate,
  isExcluded: PathPredicate,
  workspace: Workspace,
): string[] {
  const listings = getOrInsertComputed(workspace.listings, isExcluded, () => new Map());
  return getOrInsertComputed(listings, directory, () => listFiles(directory, isExcluded, workspace))
    .filter(isIncluded)
    .sort();
}

/** A directory expands to the files with a default name. A file path or a glob can select any name. */
export async function selectFiles(
  pattern: string,
  hasDefaultName: PathPredicate,
  isExcluded: PathPredicate,
  workspace: Workspace,
): Promise<Selection> {
  const stats = statSync(pattern, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) {
    assertInsideRoot(pattern, workspace.root);
    return { files: [pattern], basePath: pattern, covers: (file) => file === pattern, isFile: true };
  }
  if (stats || !isGlob(pattern)) {
    const inDirectory = createDirectoryPredicate(pattern, hasDefaultName);
    const files = listMatchingFiles(pattern, hasDefaultName, isExcluded, workspace);
    return { files, basePath: pattern, covers: (file) => file === pattern || inDirectory(file), directory: pattern };
  }
  const { default: picomatch } = await import("picomatch/posix.js");
  const matchesPattern = await compileGlob(pattern);
  const isBelow = await compileGlob(`${pattern}/**`);
  // A wide glob also matches a README and the snapshot next to each card.
  const isPlausible: PathPredicate = (file) => !isSnapshotFile(file) && (!pattern.endsWith("*") || file.endsWith(".json"));
  const isIncluded: PathPredicate = (file) =>
    (hasDefaultName(file) && isBelow(file)) || (matchesPattern(file) && (hasDefaultName(file) || isPlausible(file)));
  const { base } = picomatch.scan(pattern);
  return {
    files: listMatchingFiles(base, isIncluded, isExcluded, workspace),
    basePath: base,
    covers: createDirectoryPredicate(base, isIncluded),
    isInGlob: (file) => matchesPattern(file) || isBelow(file),
  };
}
