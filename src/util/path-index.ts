// Indexes by directory, so that matching many paths against many patterns does not test every pair.
import { getOrInsertComputed } from "./values.ts";

const normalizeBasePath = (basePath: string): string => basePath.replace(/^\.$|\/$/, "");

/** Returns "", each ancestor directory of `path`, and `path`. */
function listAncestors(path: string): string[] {
  const ancestors = [""];
  for (let end = path.indexOf("/", 1); end > 0; end = path.indexOf("/", end + 1)) ancestors.push(path.slice(0, end));
  return path === "" ? ancestors : [...ancestors, path];
}

/** Returns a function that finds the items whose base path is `path` or one of its ancestors, in the order of `items`. */
export function createPathIndex<T>(items: T[], getBasePath: (item: T) => string): (path: string) => T[] {
  const entriesByBasePath = Map.groupBy(items.entries(), ([, item]) => normalizeBasePath(getBasePath(item)));
  return (path) =>
    listAncestors(path)
      .flatMap((ancestor) => entriesByBasePath.get(ancestor) ?? [])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
}

/** Returns a function that lists the items whose path is `basePath` or is below it. */
export function groupByAncestor<T>(items: T[], getPath: (item: T) => string): (basePath: string) => T[] {
  const groups = new Map<string, T[]>();
  for (const item of items)
    for (const ancestor of listAncestors(getPath(item))) getOrInsertComputed(groups, ancestor, () => []).push(item);
  return (basePath) => groups.get(normalizeBasePath(basePath)) ?? [];
}
