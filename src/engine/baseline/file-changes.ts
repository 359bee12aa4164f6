import type { RunConfig } from "../../config/run-config.ts";
import type { LoadedTarget, Target } from "../../model/target.ts";
import type { SnapshotStore } from "../../registries/snapshot/store.ts";
import { getSource } from "../../sources/index.ts";
import { loadTargets } from "../load-targets.ts";
import type { BaselineVersion, ChangeSet } from "./change-set.ts";
import { detectMoves } from "./deleted.ts";
import { BaselineReader } from "./reader.ts";
/** The changes to files that are targets in the head or the baseline. */
export interface FileChanges {
  readonly baselineConfig?: RunConfig;
  readonly versions: Map<LoadedTarget, BaselineVersion>;
  /**
   * Files that discovery recognizes in the baseline but not in the head. They stay targets, so that breaking a card does not
   * disable its check.
   */
  readonly malformed: LoadedTarget[];
  readonly deleted: LoadedTarget[];
  readonly movedTo: Map<string, string>;
  readonly note?: string;
  loadSnapshots(targets: Target[]): Promise<SnapshotStore>;
}

/** Each candidate can cost one request. */
const MAX_UNNAMED_FILES = 100;

export async function readFileChanges(runConfig: RunConfig, loaded: LoadedTarget[], changeSet: ChangeSet): Promise<FileChanges> {
  const { workspace } = runConfig;
  const reader = new BaselineReader(runConfig, changeSet);
  const isChanged = (file: string): boolean => reader.getFileState(file) === "changed";
  const changedTargets = loaded.filter(({ target, error }) => !error && getSource(target).parseFile && isChanged(target.file));
  const changedSnapshots = new Set(changedTargets.map(({ target }) => reader.getChangedSnapshots(target)));
  const changedFiles = [
    ...runConfig.configFiles.filter(isChanged),
    ...changedTargets.map(({ target }) => target.file),
    ...[...changedSnapshots].flat(),
  ];
  // One batch, so that the requests are concurrent.
  await reader.fetchFiles(changedFiles.map((file) => reader.getBaselinePath(file)));
  const baselineConfig = await reader.loadConfig();

  const presentFiles = new Set(loaded.flatMap(({ target }) => [target.file, reader.getBaselinePath(target.file)]));
  const movedTo = new Map(
    [...changeSet.renames].map(([to, from]) => [workspace.resolveFromRoot(from), workspace.resolveFromRoot(to)]),
  );
  const removedFiles = [...changeSet.deleted.map((path) => workspace.resolveFromRoot(path)), ...movedTo.keys()].filter(
    (file) => !presentFiles.has(file),
  );
  const malformedPaths = new Set(runConfig.malformedCandidates.filter(isChanged));
  const { isDiscoveredByContent } = baselineConfig ?? runConfig;
  const discoveryCandidates = [...malformedPaths, ...removedFiles.filter(isDiscoveredByContent)];
  const candidates = [
    ...removedFiles.filter((file) => !isDiscoveredByContent(file)),
    ...discoveryCandidates.slice(0, MAX_UNNAMED_FILES),
  ];
  const unrecognizedTargets = await reader.loadTargets(candidates, baselineConfig ?? runConfig);
  const isBroken = ({ target }: LoadedTarget): boolean => malformedPaths.has(target.file);
  const targets = unrecognizedTargets
    .filter(isBroken)
    .map(({ target }) => ({ ...target, options: runConfig.getOptionsForPath(target.file)[0] ?? target.options }));
  const malformedTargets = await loadTargets({ ...runConfig, targets });

  const versions = new Map<LoadedTarget, BaselineVersion>();
  for (const item of loaded.concat(malformedTargets)) versions.set(item, await reader.loadVersion(item, baselineConfig));
  const { deleted, moved } = detectMoves(
    unrecognizedTargets.filter((item) => !isBroken(item)),
    versions,
  );
  for (const [item, version] of moved) versions.set(item, version);
  const note =
    discoveryCandidates.length > MAX_UNNAMED_FILES
      ? `The change edits or deletes over ${MAX_UNNAMED_FILES} JSON or YAML files, so a deleted or overwritten card without a default name may have been missed.`
      : undefined;
  return {
    baselineConfig,
    versions,
    malformed: malformedTargets,
    deleted,
    movedTo,
    note,
    loadSnapshots: (all) => reader.loadSnapshots(all),
  };
}
