// Expands files, directories, globs and URLs to targets.
import { existsSync, statSync } from "node:fs";
import type { Target, TargetOptions } from "../model/target.ts";
import { getSource } from "../sources/index.ts";
import { toCheckError } from "../util/errors.ts";
import { quoteList, quoteText } from "../util/format.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Workspace } from "../util/workspace.ts";
import type { ConfigFile, ConfigTarget, TargetKind } from "./config-file-types.ts";
import { type DiscoveryResult, discoverSpecs, isInstalledFile, isRegistrationFile } from "./discovery.ts";
import {
  combineMatchers,
  isSnapshotFile,
  isSpecFile,
  MATCH_NO_PATH,
  type PathMatcher,
  type PathPredicate,
  type Selection,
  SPEC_NAMES,
  selectFiles,
  toPathPrefix,
} from "./find-files.ts";
import { createIgnorePredicate } from "./git-ignore.ts";
import { isPath, type PartialSettings, type Settings } from "./settings.ts";
import { createTargetError, omitSingleTargetSettings, TargetOptionResolver } from "./target-options.ts";
import type { TargetSelection } from "./targets.ts";

const isSkillFile: PathPredicate = (file) => `/${file}`.endsWith("/SKILL.md");

/** The default file names in a directory, by target kind. A plan has none. */
const DEFAULT_NAMES: Partial<Record<TargetKind, { hasDefaultName: PathPredicate; searchDescription: string }>> = {
  card: {
    hasDefaultName: isSpecFile,
    searchDescription: `${quoteList(SPEC_NAMES)}, and for other JSON or YAML files that are clearly cards,`,
  },
  skill: { hasDefaultName: isSkillFile, searchDescription: '"SKILL.md"' },
};

function createNoMatchError(pattern: string, kind: TargetKind): string {
  const searchDescription = statSync(pattern, { throwIfNoEntry: false })?.isDirectory() && DEFAULT_NAMES[kind]?.searchDescription;
  const directoryName = pattern === "." ? "the working directory" : quoteText(pattern);
  const hint =
    getSource({ kind }).missingFileHint ?? `To check another path or a running agent, name it in ${formatSetting("card")}.`;
  return `No file matched: looked for ${searchDescription ? `${searchDescription} in ${directoryName} and below` : directoryName}. ${hint}`;
}

/** Restricts a search to the files that one `discover` item contributes. */
interface DiscoveryFilter {
  declared: ConfigTarget;
  /** Returns true for a path that the inputs select and that no other item has. */
  isSelected: PathPredicate;
}

/** Collects the targets that the settings name, and the patterns that match no file. */
export class TargetFinder {
  readonly targets: Target[] = [];
  readonly unmatchedPatterns: TargetSelection["unmatchedPatterns"] = [];
  readonly covered: (PathMatcher & { options: TargetOptions; isByContent?: boolean })[] = [];
  readonly malformedPaths: string[] = [];
  readonly skippedOffline: string[] = [];
  /** Files with a default name that git ignores, except those of installed packages. */
  readonly ignoredFiles = new Set<string>();
  /** ERC-8004 registrations that discovery found under a default name. */
  readonly registrationFiles = new Set<string>();
  readonly discoveryRoots: Target[] = [];
  readonly searchedDirectories: string[] = [];
  /** The files that any `snapshot` setting names. */
  readonly namedSnapshots = new Set<string>();
  hasExcludedTargets = false;
  private readonly settings: Settings;
  private readonly inputs: PartialSettings;
  private readonly inputPaths: Set<string>;
  private readonly workspace: Workspace;
  private readonly isExcluded: PathPredicate;
  private readonly reader: TargetOptionResolver;

  constructor(
    settings: Settings,
    inputs: PartialSettings,
    config: ConfigFile | undefined,
    workspace: Workspace,
    isExcluded: PathPredicate,
  ) {
    this.settings = settings;
    this.inputs = inputs;
    this.inputPaths = new Set(inputs.card);
    this.workspace = workspace;
    this.isExcluded = isExcluded;
    this.reader = new TargetOptionResolver(settings, inputs, config, async (pattern) => {
      const { files } = await selectFiles(pattern, isSnapshotFile, isExcluded, workspace);
      for (const file of files) this.namedSnapshots.add(file);
      // A pattern that matches nothing is kept, and fails in the load stage.
      return files.length > 0 ? files : [pattern];
    });
  }

  /** Adds the items of `card`, `mcp` or `terraform`, or with `filter` the pattern of a `discover` item. */
  async addNamed(kind: TargetKind, items: string[], filter?: DiscoveryFilter): Promise<void> {
    if (items.length === 0) return;
    const { declared, isSelected = () => true } = filter ?? {};
    const options = await this.reader.resolveOptions(declared, getSource({ kind }).declaresServices);
    const snapshots = new Set(options.snapshots);
    const isOther: PathPredicate = (file) => file === options.served?.file || snapshots.has(file);
    const selections: Selection[] = [];
    const discoveries: DiscoveryResult[] = [];
    for (const item of new Set(items)) {
      if (!getSource({ kind }).declaresServices && !isPath(item)) {
        await this.addRemote(kind, item, options);
        continue;
      }
      const selection = await this.selectPatternFiles(kind, item, declared, async (directory, isCandidate) => {
        const isSkipped: PathPredicate = (file) => isOther(file) || isCandidate?.(file) === false;
        const discovery = await discoverSpecs(directory, this.isExcluded, isSkipped, this.workspace);
        discoveries.push(discovery);
        if (!isCandidate && isSelected(directory)) this.searchedDirectories.push(directory);
        return discovery.files.length > 0;
      });
      selections.push(selection);
      if (kind === "card" && !selection.isFile) this.discoveryRoots.push({ kind, file: item, options, configTarget: declared });
    }
    const filterPaths = (paths: string[]): string[] =>
      filter ? paths.map((path) => this.workspace.normalizePath(path)).filter(isSelected) : paths;
    const contentFiles = filterPaths(discoveries.flatMap(({ files }) => files));
    const named = new Set([
      ...filterPaths(selections.flatMap(({ files }) => files)),
      ...contentFiles.filter((file) => this.inputPaths.has(file)),
    ]);
    const files = [...named.union(new Set(contentFiles))];
    // A glob that the shell expanded includes the snapshots.
    const specs = files.filter((file) => !isSnapshotFile(file) && !snapshots.has(file));
    const hasNamed = this.targets.length > 0 || specs.some((file) => named.has(file));
    const discoveredOptions = hasNamed ? omitSingleTargetSettings(options) : options;
    (specs.length > 0 ? specs : files).forEach((file) => {
      const isFoundByContent = !named.has(file);
      this.targets.push({
        kind,
        file,
        options: isFoundByContent ? discoveredOptions : options,
        isFoundByContent,
        configTarget: declared,
      });
    });
    if (kind !== "card") return;
    const createPredicate = (matchers: PathMatcher[]): PathPredicate => {
      const covers = combineMatchers(matchers);
      return filter ? (file) => isSelected(file) && this.workspace.listPathAliases(file).some(covers) : covers;
    };
    const [isNamed, isDiscovered] = [createPredicate(selections), createPredicate(discoveries)];
    // A base path above the working directory is not a prefix of the normalized paths that it contains.
    const basePath = filter ? (selections[0]?.basePath.replace(/^\.\..*/, "") ?? "") : "";
    const isSelectedByContent: PathPredicate = (file) => !isNamed(file) && isDiscovered(file);
    this.covered.push(
      { basePath, covers: isNamed, options },
      { basePath, covers: isSelectedByContent, options: discoveredOptions, isByContent: true },
    );
    this.malformedPaths.push(
      ...new Set(filterPaths(discoveries.flatMap(({ malformedCandidates }) => malformedCandidates)).filter(isSelectedByContent)),
    );
  }

  /** Adds the `discover` items, after all others. `allItems` includes those that the inputs filter out, which keep their files. */
  async addDiscovered(items: ConfigTarget[], allItems: ConfigTarget[], isChosen: PathPredicate): Promise<void> {
    const { workspace, unmatchedPatterns } = this;
    const servedFiles = new Set([this.settings.served, ...allItems.map(({ overrides }) => overrides.served)]);
    const selections = await Promise.all(
      allItems
        .filter(({ kind, pathOrUrl, isDiscovery }) => kind === "card" && !isDiscovery && isPath(pathOrUrl))
        // `addDeclared` reports the error of a selected item.
        .map(({ pathOrUrl }) => selectFiles(pathOrUrl, isSpecFile, MATCH_NO_PATH, workspace).catch(() => [])),
    );
    const isDeclared = combineMatchers(selections.flat());
    const isSelected: PathPredicate = (file) => {
      const aliases = workspace.listPathAliases(file);
      return (
        aliases.some(isChosen) && !aliases.some((path) => isDeclared(path) || servedFiles.has(path) || this.isExcluded(path))
      );
    };
    const unmatchedCount = unmatchedPatterns.length;
    for (const declared of items) {
      const count = unmatchedPatterns.length;
      await this.addNamed("card", [declared.pathOrUrl], { declared, isSelected });
      if (!isChosen(declared.pathOrUrl)) unmatchedPatterns.length = count;
    }
    // An existing directory without cards is an error only if the run has nothing else.
    if (this.targets.length + this.skippedOffline.length + unmatchedCount > 0)
      unmatchedPatterns.push(
        ...unmatchedPatterns.splice(unmatchedCount).filter(({ searchedDirectory }) => searchedDirectory === undefined),
      );
  }

  /** Adds one item of the config file's `targets`. `isChosen` returns true for the paths that the inputs select. */
  async addDeclared(declared: ConfigTarget, isChosen: PathPredicate): Promise<void> {
    const { kind, pathOrUrl } = declared;
    const options = await this.reader.resolveOptions(declared);
    if (kind === "endpoint" || !isPath(pathOrUrl)) {
      if (!isChosen(pathOrUrl)) return;
      if (kind === "endpoint") this.targets.push({ kind, file: declared.document.file, options, configTarget: declared });
      else await this.addRemote(kind, pathOrUrl, options, declared);
      return;
    }
    const unmatchedCount = this.unmatchedPatterns.length;
    const { files, basePath, covers } = await this.selectPatternFiles(kind, pathOrUrl, declared);
    if (!isChosen(pathOrUrl)) this.unmatchedPatterns.length = unmatchedCount;
    if (kind === "card") this.covered.push({ basePath, covers: (file) => isChosen(file) && covers(file), options });
    for (const file of files.filter((path) => isChosen(path))) this.targets.push({ kind, file, options, configTarget: declared });
  }

  async addCommand(command: string): Promise<void> {
    this.targets.push({ kind: "mcp", file: "mcp-command", command, options: await this.reader.resolveOptions() });
  }

  private async addRemote(kind: TargetKind, named: string, options: TargetOptions, declared?: ConfigTarget): Promise<void> {
    if (kind !== "card" && kind !== "mcp") throw createTargetError(declared, `"${kind}" takes a file, and no URL.`);
    const { file, remote } = await this.reader.resolveAddress(named, options.variables, this.inputs[kind] ?? []);
    if (remote && this.settings.offline) this.skippedOffline.push(file);
    else
      this.targets.push({
        kind: kind === "mcp" ? kind : remote ? "agent" : "stdin",
        file,
        remote,
        options,
        configTarget: declared,
      });
  }

  /**
   * Records a pattern that matches nothing. `findMore` searches a directory by content, and returns true if it found a target.
   * For a glob, `isCandidate` restricts that search.
   */
  private async selectPatternFiles(
    kind: TargetKind,
    pattern: string,
    declared?: ConfigTarget,
    findMore?: (directory: string, isCandidate?: PathPredicate) => Promise<boolean>,
  ): Promise<Selection> {
    const isExplicitItem = !!declared && !declared.isDiscovery;
    try {
      const {
        files: selectedFiles,
        basePath,
        covers,
        directory,
        isFile,
        isInGlob,
      } = await selectFiles(
        pattern,
        DEFAULT_NAMES[kind]?.hasDefaultName ?? MATCH_NO_PATH,
        isExplicitItem ? MATCH_NO_PATH : this.isExcluded,
        this.workspace,
      );
      const isSearch = directory !== undefined || (!!isInGlob && !!declared?.isDiscovery);
      const isIgnored = isSearch ? await createIgnorePredicate(basePath, this.workspace) : MATCH_NO_PATH;
      const isDiscovery = kind === "card" && isSearch && !isExplicitItem;
      const isRegistration: PathPredicate = (file) =>
        isDiscovery && !this.isExcluded(file) && isRegistrationFile(file, this.workspace);
      const { files = [], registrations = [] } = Object.groupBy(
        selectedFiles.filter((file) => !isIgnored(file)),
        (file) => (isRegistration(file) ? "registrations" : "files"),
      );
      for (const file of registrations) this.registrationFiles.add(file);
      for (const file of selectedFiles)
        if (isIgnored(file) && !isInstalledFile(file) && !this.isExcluded(file)) this.ignoredFiles.add(file);
      const isCandidate: PathPredicate | undefined = isInGlob && ((file) => isInGlob(file) && !covers(file));
      const hasMore = kind === "card" && !isFile && (await findMore?.(basePath, isCandidate));
      if (isExplicitItem && files.some((file) => this.isExcluded(file))) this.hasExcludedTargets = true;
      if (files.length === 0 && !hasMore) {
        const error = createTargetError(declared, createNoMatchError(pattern, kind));
        const hasMatch = existsSync(pattern) || selectedFiles.length > 0;
        this.unmatchedPatterns.push({
          kind,
          error,
          searchedDirectory: kind === "card" && findMore && hasMatch ? basePath || "." : undefined,
          covers: (file) => covers(file) || (directory !== undefined && file.startsWith(toPathPrefix(directory))),
        });
      }
      return {
        files: files.filter((file) => !this.isExcluded(file)),
        basePath,
        isFile,
        covers: (file) => covers(file) && !this.isExcluded(file),
      };
    } catch (error) {
      this.unmatchedPatterns.push({ kind, error: toCheckError(error, pattern), covers: MATCH_NO_PATH });
      return { files: [], basePath: pattern, covers: MATCH_NO_PATH };
    }
  }
}
