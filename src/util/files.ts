import { type Dirent, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { CheckError, getErrorMessage } from "./errors.ts";
import { createSizeError } from "./limits.ts";

export function isInside(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== ".." && !relativePath.startsWith(`..${sep}`) && !isAbsolute(relativePath);
}

/** A pull request can add a symbolic link, which must not expose a file from elsewhere on the runner. */
export function assertInsideRoot(file: string, root: string): void {
  if (isInside(root, file) && !isInside(realpathSync(root), realpathSync(file))) {
    throw new CheckError("The path leads out of the repository through a symbolic link, so it was not read.", { file });
  }
}

/** Text, or bytes that are not yet known to be text. */
export type FileData = string | Buffer;

/** The directory that no symbolic link may lead out of. */
export interface Checkout {
  readonly root: string;
  /** The contents of the targets that discovery has read. Each is used once, so a later read sees later changes. */
  readonly prefetchedFiles?: Map<string, Buffer>;
}

/** Returns undefined if `file` does not exist. Throws if it is not a regular file or exceeds `maxBytes`. */
export function readFileIfPresent(file: string, maxBytes: number, { root }: Checkout): Buffer | undefined {
  try {
    let stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isSymbolicLink()) {
      assertInsideRoot(file, root);
      stats = statSync(file);
    }
    if (!stats.isFile()) throw new CheckError("This is not a regular file.", { file });
    if (stats.size > maxBytes) throw createSizeError("The file", maxBytes, file);
    return readFileSync(file);
  } catch (error) {
    throw error instanceof CheckError
      ? error
      : new CheckError(`The file cannot be read: ${getErrorMessage(error)}`, { file, cause: error });
  }
}

export function readFileData(file: string, limit: number, checkout: Checkout): Buffer {
  const contents = checkout.prefetchedFiles?.get(file) ?? readFileIfPresent(file, limit, checkout);
  checkout.prefetchedFiles?.delete(file);
  if (contents === undefined) throw new CheckError("The file does not exist.", { file });
  return contents;
}

export interface Visitor {
  shouldSkipDirectory(name: string, path: string): boolean;
  /** Called for every entry that is not a directory. A link to a directory is not followed. */
  visit(entry: Dirent, path: string): void;
  /** If true, an unreadable directory is skipped instead of throwing. */
  isLenient?: boolean;
}

const READDIR_OPTIONS = { withFileTypes: true } as const;

/** Walks the directory whose paths start with `prefix`, which is empty or ends with a slash. */
export function walkDirectory(prefix: string, visitor: Visitor): void {
  let entries: Dirent[] = [];
  try {
    entries = readdirSync(prefix || ".", READDIR_OPTIONS);
  } catch (error) {
    // Another run's lock directory can disappear during the walk.
    if (!visitor.isLenient && (error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
  entries.forEach((entry) => {
    const path = prefix + entry.name;
    if (!entry.isDirectory()) visitor.visit(entry, path);
    else if (!visitor.shouldSkipDirectory(entry.name, path)) walkDirectory(`${path}/`, visitor);
  });
}
