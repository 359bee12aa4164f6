// Decides which of the inputs and the config file's items select targets, and assembles the selection.
import type { Target } from "../model/target.ts";
import { CheckError } from "../util/errors.ts";
import { formatCount, quoteList } from "../util/format.ts";
import { createPathIndex } from "../util/path-index.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Workspace } from "../util/workspace.ts";
import type { ConfigFile, ConfigTarget } from "./config-file-types.ts";
import { findUnusedSnapshots } from "./discovery.ts";
import { createGlobPredicate, listMatchingFiles } from "./find-files.ts";
import { isPath, type PartialSettings, type Settings } from "./settings.ts";
import { TargetFinder } from "./target-finder.ts";
import { findVariableConflict } from "./target-options.ts";
import { getAdjacentSnapshotPath, type TargetSelection } from "./targets.ts";

const SELECTION_SETTINGS = ["card", "mcp", "terraform"] as const;

const hasTargetSelection = (overrides: PartialSettings | undefined): boolean =>
  overrides?.["mcp-command"] !== undefined || SELECTION_SETTINGS.some((kind) => overrides?.[kind]);

const isInProject = ({ overrides }: ConfigTarget, { project }: PartialSettings): boolean =>
  !project || (overrides.project ?? project) === project;

/**
 * Inputs filter the config file's targets. A URL, a plan or standard input that is not among them becomes an additional target.
 */
async function addFromConfig(
  finder: TargetFinder,
  declared: ConfigTarget[],
  inputs: PartialSettings,
  own: PartialSettings,
): Promise<void> {
  const isPartial = hasTargetSelection(inputs);
  const isAtPath = await createGlobPredicate(inputs.card?.filter(isPath) ?? []);
  const { discoveryItems = [], namedItems = [] } = Object.groupBy(
    declared.filter((item) => isInProject(item, inputs)),
    ({ isDiscovery }) => (isDiscovery ? "discoveryItems" : "namedItems"),
  );
  for (const item of namedItems) {
    const inputPatterns = item.kind === "endpoint" ? undefined : inputs[item.kind === "skill" ? "card" : item.kind];
    const isFile = (item.kind === "card" || item.kind === "skill") && isPath(item.pathOrUrl);
    await finder.addDeclared(item, !isPartial ? () => true : isFile ? isAtPath : () => !!inputPatterns?.includes(item.pathOrUrl));
  }
  for (const kind of SELECTION_SETTINGS) {
    const isExtra = (named: string): boolean =>
      !(kind === "card" && isPath(named)) && !declared.some((item) => item.pathOrUrl === named);
    await finder.addNamed(kind, (isPartial ? inputs : own)[kind]?.filter(isExtra) ?? []);
  }
  if (discoveryItems.length > 0 && (!isPartial || inputs.card?.some(isPath)))
    await finder.addDiscovered(discoveryItems, declared, isPartial ? isAtPath : () => true);
}

export async function findTargets(
  settings: Settings,
  inputs: PartialSettings,
  config: ConfigFile | undefined,
  workspace: Workspace,
): Promise<TargetSelection> {
  const isExcluded = await createGlobPredicate(settings.exclude ?? []);
  const finder = new TargetFinder(settings, inputs, config, workspace, isExcluded);
  const isPartial = hasTargetSelection(inputs);
  if (inputs["mcp-command"] !== undefined) await finder.addCommand(inputs["mcp-command"]);
  if (config?.targets) await addFromConfig(finder, config.targets, inputs, config.overrides);
  else {
    const named = [inputs, config?.overrides].find(hasTargetSelection) ?? { card: ["."] };
    for (const kind of SELECTION_SETTINGS) await finder.addNamed(kind, named[kind] ?? []);
  }
  const { targets, unmatchedPatterns, covered, malformedPaths, skippedOffline, hasExcludedTargets } = finder;
  if (targets.length + unmatchedPatterns.length + skippedOffline.length === 0) {
    const cause = config?.targets
      ? `${formatSetting("card")}, ${formatSetting("project")} and ${formatSetting("exclude")} filter out every target of the config file`
      : `${formatSetting("exclude")} matches every file`;
    unmatchedPatterns.push({ kind: "card", error: new CheckError(`No file matched: ${cause}.`), covers: () => true });
  }
  const otherProjectCount = config?.targets?.filter((declared) => !isInProject(declared, inputs)).length ?? 0;
  const listUnusedSnapshots = async (checkedTargets: Target[]): Promise<string[]> => {
    // Unless an input selects among them, the default config file's targets stand for the whole repository.
    const coversRepository =
      (config?.targets ?? config?.overrides.card) && !isPartial && otherProjectCount === 0 && inputs.config === undefined;
    const directories = coversRepository ? [workspace.resolveFromRoot(".")] : finder.searchedDirectories;
    const usedFiles = new Set([...finder.namedSnapshots, ...checkedTargets.map(({ file }) => getAdjacentSnapshotPath(file))]);
    const lists = directories.map((directory) =>
      // A directory that no target is in may be unreadable.
      findUnusedSnapshots(directory, (file) => usedFiles.has(file), isExcluded, workspace).catch(() => []),
    );
    return [...new Set((await Promise.all(lists)).flat())];
  };
  const findCovered = createPathIndex(covered, ({ basePath }) => basePath);
  const targetFiles = new Set(targets.map(({ file }) => file));
  const ignoredFiles = [...finder.ignoredFiles.difference(targetFiles)];
  const registrationFiles = [...finder.registrationFiles.difference(targetFiles)];
  return {
    targets,
    unmatchedPatterns,
    discoveryRoots: finder.discoveryRoots,
    malformedCandidates: [...malformedPaths, ...registrationFiles],
    listUnusedSnapshots,
    isPartial,
    hasExcludedTargets,
    variableConflict: findVariableConflict(targets, inputs.variables),
    otherProjectTargetCount: otherProjectCount,
    notes: [
      ...(otherProjectCount > 0
        ? [`${formatSetting("project")} excluded ${formatCount(otherProjectCount, "target")} of the config file.`]
        : []),
      ...(ignoredFiles.length > 0
        ? [`Skipped ${quoteList(ignoredFiles, 3)}, which git ignores. To check such a file, name it in ${formatSetting("card")}.`]
        : []),
      ...(registrationFiles.length > 0
        ? [`Discovery skipped ${quoteList(registrationFiles, 3)}: an ERC-8004 registration is not an A2A card.`]
        : []),
      ...(skippedOffline.length > 0 ? [`${formatSetting("offline")} skipped ${quoteList(skippedOffline, 3)}.`] : []),
    ],
    getOptionsForPath: (file) =>
      findCovered(file)
        .filter(({ covers }) => covers(file))
        .map(({ options }) => options),
    isDiscoveredByContent: (file) => findCovered(file).some(({ covers, isByContent }) => isByContent && covers(file)),
    listRepositoryFiles: (isIncluded) => listMatchingFiles(workspace.resolveFromRoot("."), isIncluded, isExcluded, workspace),
  };
}
