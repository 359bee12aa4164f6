import { lstatSync, realpathSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { RunConfig } from "../../config/run-config.ts";
import { getSnapshotFiles } from "../../config/targets.ts";
import { isUnambiguousSpec } from "../../formats/kind.ts";
import type { LoadedTarget, Target, TargetOptions } from "../../model/target.ts";
import { intersectLocations, intersectScope } from "../../registries/providers.ts";
import { createDiskReader, SnapshotStore } from "../../registries/snapshot/store.ts";
import { getSource } from "../../sources/index.ts";
import { createLoadedTarget } from "../../sources/source.ts";
import { type FileData, readFileIfPresent } from "../../util/files.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import { getOrInsertComputed, isDefined } from "../../util/values.ts";
import type { BaselineVersion, ChangeSet } from "./change-set.ts";

/** An unreadable baseline version has no findings. */
async function readVersion(target: Target, contents: FileData): Promise<LoadedTarget> {
  try {
    const spec = Buffer.byteLength(contents) > MAX_SPEC_BYTES ? undefined : await getSource(target).parseFile?.(target, contents);
    return createLoadedTarget(target, spec ?? { kind: "none" });
  } catch {
    return { target, spec: { kind: "none" } };
  }
}

const getScopeNames = ({ scopes }: TargetOptions): string => scopes.map(({ name }) => name).join();

/** Returns the file's baseline target that is most similar to this one, restricted to this target's registries. */
function findMostSimilarOptions(candidates: TargetOptions[], options: TargetOptions): TargetOptions | undefined {
  const scoreSimilarity = (other: TargetOptions): number =>
    (["locations", "entry", "snapshots", "url"] as const).filter((key) => String(other[key]) === String(options[key])).length +
    Number(String([...other.variables]) === String([...options.variables])) +
    Number(getScopeNames(other) === getScopeNames(options)) +
    (other.project === options.project ? 10 : 0);
  const [nearest] = candidates.toSorted((a, b) => scoreSimilarity(b) - scoreSimilarity(a));
  if (!nearest) return undefined;
  const locations = intersectLocations(nearest.locations, options.locations);
  const project = nearest.project === options.project && locations ? options.project : undefined;
  return {
    ...nearest,
    project,
    locations: locations ?? [],
    scopes: nearest.scopes.flatMap((scope) => intersectScope(scope, options.scopes) ?? []),
  };
}

/** Rule levels are ignored: the baseline is evaluated with the head's levels. */
const isSameEnvironment = (a: TargetOptions, b: TargetOptions): boolean =>
  isDeepStrictEqual({ ...a, rules: undefined }, { ...b, rules: undefined });

/** Loads the baseline versions of targets and snapshots. */
export class BaselineReader {
  private readonly runConfig: RunConfig;
  private readonly changeSet: ChangeSet;
  private readonly contents = new Map<string, FileData | undefined>();
  private readonly changedLists = new Map<string[], string[]>();

  constructor(runConfig: RunConfig, changeSet: ChangeSet) {
    this.runConfig = runConfig;
    this.changeSet = changeSet;
  }

  /** For a symbolic link, git stores only the link target. */
  private getTrackedPath(file: string): string {
    const { workspace } = this.runConfig;
    const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    return workspace.toRootRelative(isLink ? workspace.normalizePath(realpathSync(file)) : file);
  }

  getFileState(file: string): ReturnType<ChangeSet["getFileState"]> {
    return this.changeSet.getFileState(this.getTrackedPath(file));
  }

  getBaselinePath(file: string): string {
    const from = this.changeSet.renames.get(this.runConfig.workspace.toRootRelative(file));
    return from === undefined ? file : this.runConfig.workspace.resolveFromRoot(from);
  }

  getChangedSnapshots(target: Target): string[] {
    return getOrInsertComputed(this.changedLists, getSnapshotFiles(target), (files) =>
      files.filter((file) => this.getFileState(file) === "changed"),
    );
  }

  async fetchFiles(files: string[]): Promise<void> {
    const paths = new Map(files.filter((file) => !this.contents.has(file)).map((file) => [file, this.getTrackedPath(file)]));
    const fetchedFiles = await this.changeSet.readFiles([...new Set(paths.values())]);
    for (const [file, path] of paths) this.contents.set(file, fetchedFiles.get(path));
  }

  /** The file must have been fetched. */
  getFileData(file: string): FileData | undefined {
    return this.contents.get(file);
  }

  async loadSnapshots(targets: Target[]): Promise<SnapshotStore> {
    const changedFiles = [...new Set(targets.map((target) => this.getChangedSnapshots(target)))].flat();
    await this.fetchFiles(changedFiles.map((file) => this.getBaselinePath(file)));
    const fromDisk = createDiskReader(this.runConfig.workspace);
    return new SnapshotStore((file) =>
      this.getFileState(file) === "changed" ? this.getFileData(this.getBaselinePath(file)) : fromDisk(file),
    ).loadFiles(targets.map(getSnapshotFiles));
  }

  /** The configuration from the baseline's config file, if the change edits, adds or deletes that file. It must have been fetched. */
  async loadConfig(): Promise<RunConfig | undefined> {
    const { configFiles, configFile, workspace } = this.runConfig;
    const changedFiles = configFiles.filter((file) => this.getFileState(file) === "changed");
    if (changedFiles.length === 0) return undefined;
    const readConfigFile = (file: string): FileData | undefined =>
      changedFiles.includes(file)
        ? this.getFileData(this.getBaselinePath(file))
        : readFileIfPresent(file, MAX_SPEC_BYTES, workspace);
    const contents = configFiles.map(readConfigFile).find(isDefined);
    // The change may be the fix for an invalid config file.
    return configFile || contents !== undefined
      ? this.runConfig.resolveWithConfigFile(contents).catch(() => undefined)
      : undefined;
  }

  async loadVersion(loaded: LoadedTarget, baselineConfig: RunConfig | undefined): Promise<BaselineVersion> {
    const { target } = loaded;
    if (loaded.error) return "same";
    const { configTarget, kind } = target;
    const isFile = !!getSource(target).parseFile;
    const state = isFile ? this.getFileState(target.file) : "same";
    if (state === "generated" || loaded.spec.hasNoFile || loaded.spec.declaration) return "generated";
    const file = this.getBaselinePath(target.file);
    const isItself = (other: Target): boolean =>
      other.kind === kind && (isFile ? other.file === file : other.configTarget?.pathOrUrl === configTarget?.pathOrUrl);
    const baselineOptions =
      kind === "card"
        ? baselineConfig?.getOptionsForPath(file)
        : baselineConfig?.targets.filter(isItself).map(({ options }) => options);
    // The baseline's own settings determine its card's content and registry scope.
    const options = baselineOptions ? findMostSimilarOptions(baselineOptions, target.options) : target.options;
    if (!options) return "added";
    if (state === "same") {
      if (!baselineConfig || isSameEnvironment(options, target.options))
        return this.getChangedSnapshots(target).length > 0 ? loaded : state;
      if (!isFile) return { ...loaded, target: { ...target, options } };
    }
    const contents =
      state === "same" ? readFileIfPresent(file, MAX_SPEC_BYTES, this.runConfig.workspace) : this.getFileData(file);
    return contents === undefined ? "added" : readVersion({ ...target, file, options }, contents);
  }

  /** Returns the baseline versions of the files that were cards or tool specs at the base revision. */
  async loadTargets(files: string[], baselineConfig: RunConfig): Promise<LoadedTarget[]> {
    const targets = files.flatMap((file) =>
      baselineConfig
        .getOptionsForPath(file)
        .map(
          (options): Target => ({ kind: "card", file, options, isFoundByContent: baselineConfig.isDiscoveredByContent(file) }),
        ),
    );
    await this.fetchFiles(targets.map(({ file }) => file));
    const read = await Promise.all(targets.map((target) => readVersion(target, this.getFileData(target.file) ?? "")));
    return read.filter(
      ({ target, spec, expected }) => expected && (!target.isFoundByContent || isUnambiguousSpec(spec.json?.value)),
    );
  }
}
