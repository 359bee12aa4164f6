import type { RunConfig } from "../../config/run-config.ts";
import { getSnapshotFiles } from "../../config/targets.ts";
import type { LoadedTarget } from "../../model/target.ts";
import { createDiskReader, SnapshotStore } from "../../registries/snapshot/store.ts";
import { readFileIfPresent } from "../../util/files.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import { isDefined } from "../../util/values.ts";
import type { BaselineVersion, ChangeSet } from "./change-set.ts";
import { findWeakenings } from "./weakenings.ts";

/** The repository's targets before the change. */
export interface Baseline {
  /** The targets after the change, including files that it has made unrecognizable as cards. */
  readonly head: LoadedTarget[];
  /** Keyed by head target. */
  readonly versions: Map<LoadedTarget, BaselineVersion>;
  /** The baseline versions of the targets that the change deletes or moves out of the selection. */
  readonly deleted: LoadedTarget[];
  /** The new path of each deleted target that was moved. */
  readonly movedTo: Map<string, string>;
  readonly snapshots: SnapshotStore;
  /** Paths that the change deletes or breaks. A pattern that matched only these is not an error. */
  readonly removedPaths: string[];
  /** Set if the change edits the config file: the baseline's configuration, and the checks that the change removes. */
  readonly configChange?: { runConfig: RunConfig; weakenings: string[] };
  /** The running workflow's file, if the change edits it. */
  readonly editedWorkflow?: string;
  readonly notes: string[];
}

/** Returns the baseline versions that must be looked up in the registries. */
export const getBaselineTargets = ({ versions, deleted }: Pick<Baseline, "versions" | "deleted">): LoadedTarget[] => [
  ...versions.values().filter((version) => typeof version === "object"),
  ...deleted,
];

/** Returns `path` relative to the working directory if the baseline has that file with other content. */
async function findEditedFile(path: string, changeSet: ChangeSet, { workspace }: RunConfig): Promise<string | undefined> {
  if (changeSet.getFileState(path) !== "changed") return undefined;
  const file = workspace.resolveFromRoot(path);
  const baselinePath = changeSet.renames.get(path) ?? path;
  const baselineBytes = (await changeSet.readFiles([baselinePath])).get(baselinePath);
  return baselineBytes && !readFileIfPresent(file, MAX_SPEC_BYTES, workspace)?.equals(baselineBytes) ? file : undefined;
}

/** `loaded` is the sources' output. Without `changeSet`, only targets whose source knows their baseline have a version. */
export async function loadBaseline(
  runConfig: RunConfig,
  loaded: LoadedTarget[],
  changeSet: ChangeSet | undefined,
  workflowFile?: string,
): Promise<Baseline> {
  const versionedByGit = loaded.filter(({ baseline, isDeleted }) => !baseline && !isDeleted);
  const files = changeSet && (await (await import("./file-changes.ts")).readFileChanges(runConfig, versionedByGit, changeSet));
  const head = loaded.filter(({ isDeleted }) => !isDeleted).concat(files?.malformed ?? []);
  const versions = new Map<LoadedTarget, BaselineVersion>(files?.versions);
  for (const target of head) if (target.baseline) versions.set(target, target.baseline);
  const deleted = loaded.filter(({ isDeleted }) => isDeleted).concat(files?.deleted ?? []);
  const movedTo = files?.movedTo ?? new Map<string, string>();
  const targets = getBaselineTargets({ versions, deleted }).map(({ target }) => target);
  const snapshots = await (files?.loadSnapshots(targets) ??
    new SnapshotStore(createDiskReader(runConfig.workspace)).loadFiles(targets.map(getSnapshotFiles)));
  const removed = files ? [...files.deleted, ...files.malformed] : [];
  return {
    head,
    versions,
    deleted,
    movedTo,
    snapshots,
    removedPaths: removed.map(({ target }) => target.file).filter((file) => !movedTo.has(file)),
    configChange: files?.baselineConfig && {
      runConfig: files.baselineConfig,
      weakenings: findWeakenings(files.baselineConfig, runConfig, files.versions),
    },
    editedWorkflow: changeSet && workflowFile && (await findEditedFile(workflowFile, changeSet, runConfig)),
    notes: [changeSet?.note, files?.note].filter(isDefined),
  };
}
