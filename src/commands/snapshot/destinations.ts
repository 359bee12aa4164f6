import { readFileSync, statSync } from "node:fs";
import { EntryIndex } from "../../compare/entry-index.ts";
import { type MatchHints, matchEntries } from "../../compare/match.ts";
import { getScope, getUrnScope, mayBeSameProject } from "../../compare/names.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { getAdjacentSnapshotPath } from "../../config/targets.ts";
import { getClaimedNames } from "../../engine/match/ownership.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedTarget, Target } from "../../model/target.ts";
import { SnapshotRegistry } from "../../registries/snapshot/registry.ts";
import { createDiskReader, SnapshotStore } from "../../registries/snapshot/store.ts";
import { CheckError, toCheckError } from "../../util/errors.ts";
import { isInside } from "../../util/files.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import { getProtectedKind, PROTECTED_KINDS } from "../protected-files.ts";
import { EntryOwnership, isCertainOwner, resolveRealPath } from "./entry-ownership.ts";

/** A target with the entries to save for it. */
export interface SnapshotSubject extends LoadedTarget {
  entries: Entry[];
}

/** A file to write, with the targets that resolve to it through any path. */
export interface SnapshotDestination {
  file: string;
  realPath: string;
  subjects: SnapshotSubject[];
}

/** A file that a setting names can belong to any target, even if it is next to a card. */
const isAdjacentSnapshot = ({ file, options }: Target, snapshot: string): boolean =>
  snapshot === getAdjacentSnapshotPath(file) && !options.snapshots?.includes(snapshot);

/** Returns true if the unparsable `file` appears to have more entries than `subjects` replace. */
const hasOtherEntries = (file: string, subjects: SnapshotSubject[]): boolean =>
  (readFileSync(file, "utf8").match(/\b(specType|agentId|mcpServerId)\b/g)?.length ?? 0) >
  subjects.flatMap(({ entries }) => entries).length;

/** Returns true if `stored` is in a project or location that the subject's entries were not read from. */
function isFromOtherScope(stored: Entry, { target: { options }, entries }: SnapshotSubject): boolean {
  const { project, location } = getScope(stored);
  const isListed =
    options.project !== undefined && (options.locations.length === 0 || options.locations.includes(location ?? ""));
  const isSameProject = (a: string | undefined, b: string | undefined): boolean => !a || !b || mayBeSameProject(a, b);
  return !entries.some((entry) => {
    const scope = getScope(entry);
    return (
      isSameProject(project, scope.project ?? options.project) &&
      isSameProject(getUrnScope(stored.urn).project, getUrnScope(entry.urn).project) &&
      (!location || isListed || location === (scope.location ?? options.locations[0] ?? location))
    );
  });
}

/** Determines each snapshot's file, and which entries of that file it replaces. */
export class DestinationResolver {
  private readonly runConfig: RunConfig;
  private readonly loaded: LoadedTarget[];

  private readonly claimed: MatchHints["claimedNames"];
  private readonly realRoot: string;
  private readonly entryIndexes = new WeakMap<SnapshotRegistry, Map<string, EntryIndex>>();
  private otherTargets?: Promise<EntryOwnership>;

  constructor(runConfig: RunConfig, loaded: LoadedTarget[]) {
    this.runConfig = runConfig;
    this.loaded = loaded;

    this.claimed = getClaimedNames(loaded);
    this.realRoot = resolveRealPath(runConfig.workspace.root);
  }

  async groupByFile(subjects: SnapshotSubject[], fromCard: boolean, output: string | undefined): Promise<SnapshotDestination[]> {
    const store = await this.loadFiles(output === undefined ? subjects.map(({ target }) => target.options.snapshots ?? []) : []);
    const realPaths = new Map<string, string>();
    const destinations = new Map<string, SnapshotDestination>();
    for (const subject of subjects) {
      const file = output ?? this.getSnapshotFile(subject.target, fromCard, store);
      const path = getOrInsertComputed(realPaths, file, resolveRealPath);
      getOrInsertComputed(destinations, path, () => ({ file, realPath: path, subjects: [] })).subjects.push(subject);
    }

    return [...destinations.values()];
  }

  /** Returns the file's current entries. Throws if the file must not be replaced. */
  async openFile(destination: SnapshotDestination, isOutput: boolean): Promise<SnapshotRegistry | undefined> {
    const { file, subjects } = destination;
    const { workspace, settings, targets } = this.runConfig;
    if (isInside(workspace.root, file) && !isInside(this.realRoot, destination.realPath))
      throw new CheckError("The path leads out of the repository through a symbolic link, so it was not written.", { file });
    try {
      return (await this.loadFiles([[file]])).openRegistry([file], { locations: [] });
    } catch (unreadable) {
      const kind = getProtectedKind(file, {
        workspace,
        config: settings.config,
        targetFiles: targets.map((target) => target.file),
      });
      if (kind && kind !== "snapshot")
        throw new CheckError(`The snapshot cannot be written: it is ${PROTECTED_KINDS[kind]}.`, { file });
      if (isOutput && !statSync(file, { throwIfNoEntry: false })?.size) return undefined;
      const isOwnFile =
        subjects.some(({ target }) => isAdjacentSnapshot(target, file)) &&
        !isOutput &&
        !hasOtherEntries(file, subjects) &&
        (await this.findSharers()).getOtherUsers(destination.realPath, subjects).length === 0;
      if (isOwnFile) return undefined;
      const { message, details } = toCheckError(unreadable, file);
      throw new CheckError(`${message} It was not replaced, because its entries would be lost. Fix or delete it.`, details);
    }
  }

  /** Returns the file's entries that belong to the subject. */
  async findOwnEntries(
    subject: SnapshotSubject,
    { file, realPath: path }: SnapshotDestination,
    stored: SnapshotRegistry,
  ): Promise<Entry[]> {
    const { target, expected, entries } = subject;
    if (!expected) return [];
    const { project, locations, entry } = target.options;
    // An entry does not belong to the subject merely because it is the only one in the file.
    const entryIndex = getOrInsertComputed(
      getOrInsertComputed(this.entryIndexes, stored, () => new Map<string, EntryIndex>()),
      `${expected.kind} ${project} ${locations}`,
      () => new EntryIndex(new SnapshotRegistry(stored.files, stored.snapshots, target.options).getIndex(expected.kind).entries),
    );
    const ownEntries = entries.flatMap(({ urn }) => (urn === undefined ? [] : entryIndex.findEntries("urn", urn)));
    const hints = { entry, path: this.runConfig.workspace.toRootRelative(target.file), claimedNames: this.claimed };
    for (const found of matchEntries(entryIndex, expected, hints).flat()) {
      if (ownEntries.includes(found) || isFromOtherScope(found, subject)) continue;
      const isOtherSpec = found.origin === "document" && found.kind === "mcp-server";
      if (isCertainOwner(subject, found, this.runConfig)) ownEntries.push(found);
      else if (!isOtherSpec && !(await this.findSharers()).hasOtherOwner(found, path, subject)) ownEntries.push(found);
    }
    if (ownEntries.length > 0 || !isAdjacentSnapshot(target, file)) return ownEntries;
    // A card that was renamed still replaces the only entry of its default snapshot, unless another target may own it.
    const [only, second] = stored.getIndex(expected.kind).entries;
    if (!only || second || isFromOtherScope(only, subject)) return [];
    // One card can be registered once for each environment, and `entry` selected a different one.
    if (entry !== undefined && [only, ...entries].every(({ urn }) => urn !== undefined)) return [];
    const otherTargets = await this.findSharers();
    const isShared = otherTargets
      .getOtherUsers(path, [subject])
      .some((other) => (other.expected?.kind ?? expected.kind) === expected.kind);
    return isShared || otherTargets.hasOtherOwner(only, path, subject) ? [] : [only];
  }

  /** An explicit `snapshot` file is refreshed, unless it is the source or a raw API dump, which a rewrite would truncate. */
  private getSnapshotFile({ file, options }: Target, fromCard: boolean, store: SnapshotStore): string {
    const [named, second] = options.snapshots ?? [];
    const isSource = !fromCard && options.project === undefined;
    const isRefreshable = named !== undefined && second === undefined && !/[*?{]/.test(named) && !store.isRaw(named);
    return isRefreshable && !isSource ? named : getAdjacentSnapshotPath(file);
  }

  private loadFiles(lists: string[][]): Promise<SnapshotStore> {
    return new SnapshotStore(createDiskReader(this.runConfig.workspace)).loadFiles(lists);
  }

  private findSharers(): Promise<EntryOwnership> {
    this.otherTargets ??= EntryOwnership.findOwners(this.runConfig, this.loaded);
    return this.otherTargets;
  }
}
