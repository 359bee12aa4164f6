// Finds the other targets that may own an entry in a snapshot file. This reads the whole repository, so it runs only in
// ambiguous cases.

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getAllInterfaces } from "../../compare/entry.ts";
import { EntryIndex } from "../../compare/entry-index.ts";
import { getUrlKey, isSameSet, normalizeText } from "../../compare/equality.ts";
import { sharesUrl } from "../../compare/match.ts";
import { classifyFile } from "../../config/discovery.ts";
import { getDirectoryPrefix, isSnapshotFile } from "../../config/find-files.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { getSnapshotFiles } from "../../config/targets.ts";
import { loadTargets } from "../../engine/load-targets.ts";
import { hasYamlExtension } from "../../formats/document.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedTarget, Target } from "../../model/target.ts";
import { getOrInsertComputed } from "../../util/values.ts";

/** Returns a file's path with symbolic links resolved. The file need not exist. */
export function resolveRealPath(file: string): string {
  const path = resolve(file);
  if (existsSync(path)) return realpathSync.native(path);
  return path === dirname(path) ? path : join(resolveRealPath(dirname(path)), basename(path));
}

const hasSameName = (a: Entry, b: Entry): boolean => normalizeText(a.name ?? "") === normalizeText(b.name ?? "");

/**
 * Returns true if an entry certainly belongs to a target. An entry generated from a tool spec has that file's path as its name.
 */
export function isCertainOwner({ expected, target }: LoadedTarget, entry: Entry, { workspace }: RunConfig): boolean {
  if (expected?.kind === "agent") return hasSameName(expected, entry) && sharesUrl(entry, expected);
  if (entry.origin === "document") return entry.name === workspace.toRootRelative(target.file);
  return isSameSet(expected?.tools ?? [], entry.tools ?? [], ({ name }) => normalizeText(name));
}

const getRealPath = ({ file, configTarget }: Target): string => `${file}\0${configTarget?.pointer}`;

/** Returns the JSON and YAML files next to the targets, which may be cards that only a workflow selects. */
function listSiblingFiles(targets: Target[], known: Target[]): Target[] {
  const files = new Set(known.map(({ file }) => file));
  const byDirectory = new Map(targets.map((target) => [getDirectoryPrefix(target.file), target.options]));
  return [...byDirectory].flatMap(([directory, { variables, rules }]) =>
    readdirSync(directory || ".")
      .map((name) => directory + name)
      .filter((file) => (file.endsWith(".json") || hasYamlExtension(file)) && !files.has(file) && !isSnapshotFile(file))
      .map((file): Target => ({ kind: "card", file, options: { scopes: [], locations: [], searches: [], variables, rules } })),
  );
}

export class EntryOwnership {
  private readonly runConfig: RunConfig;
  private readonly byEntry = new Map<Entry, LoadedTarget>();
  private readonly entryIndex: EntryIndex;
  /** Maps each snapshot's real path to the targets that use it, by setting or by default. */
  private readonly users = new Map<string, Set<LoadedTarget>>();
  /** Targets without a snapshot of their own, which a workflow can pair with any snapshot. */
  private readonly unsaved = new Set<LoadedTarget>();

  private constructor(runConfig: RunConfig, specs: LoadedTarget[]) {
    this.runConfig = runConfig;
    const realPaths = new Map<string, string>();
    for (const spec of specs) {
      const files = getSnapshotFiles(spec.target);
      for (const file of files)
        getOrInsertComputed(this.users, getOrInsertComputed(realPaths, file, resolveRealPath), () => new Set()).add(spec);
      if (!files.some(existsSync)) this.unsaved.add(spec);
      if (spec.expected) this.byEntry.set(spec.expected, spec);
    }
    this.entryIndex = new EntryIndex([...this.byEntry.keys()]);
  }

  static async findOwners(runConfig: RunConfig, loaded: LoadedTarget[]): Promise<EntryOwnership> {
    const selectedTargets = loaded.map(({ target }) => target);
    const keys = new Set(selectedTargets.map(getRealPath));
    const otherTargets = (await runConfig.resolveAllTargets()).targets.filter(
      (target) => target.kind === "card" && !keys.has(getRealPath(target)),
    );
    const siblings: Target[] = [];
    // Other YAML, such as a stream of Kubernetes manifests, would count as a malformed card.
    for (const sibling of listSiblingFiles(selectedTargets, [...selectedTargets, ...otherTargets]))
      if (!hasYamlExtension(sibling.file) || (await classifyFile(sibling.file, runConfig.workspace)) !== "other")
        siblings.push(sibling);
    const loadedTargets = await loadTargets({ ...runConfig, targets: [...otherTargets, ...siblings] });
    // A file that does not parse may be a card.
    return new EntryOwnership(runConfig, [
      ...loaded,
      ...loadedTargets.filter(({ expected, spec }) => expected ?? spec.parseError),
    ]);
  }

  /** The targets that use the snapshot at this real path, other than `subjects`. */
  getOtherUsers(path: string, subjects: LoadedTarget[]): LoadedTarget[] {
    const subjectTargets = new Set(subjects.map(({ target }) => target));
    return [...(this.users.get(path) ?? [])].filter(({ target }) => !subjectTargets.has(target));
  }

  /** Returns true if another target that may use the snapshot at `path` matches its entry better than `subject`. */
  hasOtherOwner(entry: Entry, path: string, subject: LoadedTarget): boolean {
    const isNamed = subject.target.options.snapshots?.some((file) => resolveRealPath(file) === path);
    const mayUse = (other: LoadedTarget): boolean =>
      other.target !== subject.target && (isNamed || this.unsaved.has(other) || !!this.users.get(path)?.has(other));
    const loadSpecs = (entries: Entry[]): LoadedTarget[] =>
      entries.flatMap((found) => this.byEntry.get(found) ?? []).filter(mayUse);
    if (entry.kind === "mcp-server")
      return loadSpecs(this.entryIndex.entries).some(
        (other) => other.expected?.tools && isCertainOwner(other, entry, this.runConfig),
      );
    const byName =
      subject.expected && hasSameName(subject.expected, entry) ? [] : this.entryIndex.findEntries("name", entry.name ?? "");
    return (
      loadSpecs([...byName, ...getAllInterfaces(entry).flatMap((item) => this.entryIndex.findEntries("url", getUrlKey(item)))])
        .length > 0
    );
  }
}
