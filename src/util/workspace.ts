import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type Checkout, isInside } from "./files.ts";

export const toPosixPath = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** Returns the nearest directory that contains `.git`, from `start` up to `stopDirectory`. */
export function findRepository(start: string, stopDirectory?: string): string | undefined {
  for (let directory = start; ; directory = dirname(directory)) {
    if (existsSync(join(directory, ".git"))) return directory;
    if (directory === stopDirectory || directory === dirname(directory)) return undefined;
  }
}

/** Converts between report paths, which are relative to the working directory, and paths relative to the repository's root. */
export class Workspace implements Checkout {
  readonly root: string;
  /** The files below each walked directory, by exclusion predicate. */
  readonly listings = new Map<unknown, Map<string, string[]>>();
  readonly prefetchedFiles = new Map<string, Buffer>();
  private readonly cwd = process.cwd();

  constructor(root?: string) {
    this.root = root ?? findRepository(this.cwd) ?? this.cwd;
  }

  /** Returns the canonical form of `path` for reports. */
  normalizePath(path: string): string {
    const absolute = resolve(path);
    return toPosixPath(isInside(this.root, absolute) ? relative(this.cwd, absolute) || "." : absolute);
  }

  resolveFromRoot(path: string): string {
    return this.normalizePath(resolve(this.root, path));
  }

  /** Returns `file` as a traversal from each ancestor of the working directory lists it, such as "x" and "../cwd/x". */
  listPathAliases(file: string): string[] {
    const aliases = [file];
    for (let prefix = "../", directory = this.cwd; directory !== this.root && isInside(this.root, directory); prefix += "../") {
      directory = dirname(directory);
      aliases.push(prefix + toPosixPath(relative(directory, resolve(file))));
    }
    return aliases;
  }

  toRootRelative(file: string): string {
    return this.root === this.cwd || !isInside(this.root, file) ? file : toPosixPath(relative(this.root, file));
  }
}
