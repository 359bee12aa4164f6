import { normalizeTag } from "../compare/equality.ts";
import { createPathIndex } from "../util/path-index.ts";
import type { Workspace } from "../util/workspace.ts";
import type { IgnoreItem } from "./config-file-types.ts";

/** Returns the items of `rule` that have `subject` or none and, if `file` is given, cover it. */
export type IgnoreItemFinder = (rule: string, subject: string | undefined, file: string | undefined) => IgnoreItem[];

const getKey = (rule: string, subject: string | undefined): string =>
  subject === undefined ? rule : `${rule} ${normalizeTag(subject)}`;

export function createIgnoreItemFinder(items: IgnoreItem[], workspace: Workspace): IgnoreItemFinder {
  const groups = Map.groupBy(items, ({ rule, subject }) => getKey(rule, subject));
  const indexes = new Map(groups.entries().map(([key, group]) => [key, createPathIndex(group, ({ basePath }) => basePath)]));
  return (rule, subject, file) =>
    (subject === undefined ? [rule] : [rule, getKey(rule, subject)]).flatMap((key) => {
      if (file === undefined) return groups.get(key) ?? [];
      return (
        indexes
          .get(key)?.(workspace.toRootRelative(file))
          .filter(({ coversFile }) => coversFile(file)) ?? []
      );
    });
}
