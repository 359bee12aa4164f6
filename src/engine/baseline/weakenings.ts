import { existsSync } from "node:fs";
import { createCardEntry, getPublicInterfaces } from "../../compare/entry.ts";
import { getUrlKey } from "../../compare/equality.ts";
import type { IgnoreItem } from "../../config/config-file-types.ts";
import { createIgnoreItemFinder } from "../../config/ignore-index.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { SettingName, Settings } from "../../config/settings.ts";
import { getSnapshotFiles } from "../../config/targets.ts";
import { parseCard } from "../../formats/a2a/card.ts";
import type { RuleLevels } from "../../model/diagnostic.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedTarget, Target } from "../../model/target.ts";
import { intersectScope } from "../../registries/providers.ts";
import { RULES_BY_ID } from "../../rules/index.ts";
import { quoteList, quoteText } from "../../util/format.ts";
import { createPathIndex, groupByAncestor } from "../../util/path-index.ts";
import { asObject, getOrInsertComputed, isSameJson } from "../../util/values.ts";
import type { BaselineVersion } from "./change-set.ts";

const LEVELS = ["off", "notice", "warning", "error"];

/** The values of each setting, from least to most strict. */
const STRICTNESS: Partial<Record<SettingName, unknown[]>> = {
  "fail-on": ["never", "error", "warning", "notice"],
  pending: ["allow", "auto", "fail"],
  "only-new": [true, false],
  search: [false, true],
  audit: [false, true],
};

function findWeakenedSettings(before: Settings, now: Settings): string[] {
  const names = (Object.entries(STRICTNESS) as [SettingName, unknown[]][])
    .filter(([name, order]) => order.indexOf(now[name]) < order.indexOf(before[name]))
    .map(([name]) => name);
  if (now["max-bytes"] > before["max-bytes"]) names.push("max-bytes");
  return names.map((name) => `sets "${name}" to ${now[name]}`);
}

function findLoweredRules(before: RuleLevels, now: RuleLevels): string[] {
  return [...new Set([...before.keys(), ...now.keys()])].flatMap((id) => {
    const rule = RULES_BY_ID.get(id);
    const level = now.get(id) ?? rule?.severity ?? "error";
    // If a rule can report above its default severity, setting that default explicitly lowers those findings.
    const maxSeverity =
      LEVELS.indexOf(before.get(id) ?? rule?.severity ?? "error") + Number(!before.has(id) && !!rule?.canExceedSeverity);
    return LEVELS.indexOf(level) < maxSeverity ? `lowers ${quoteText(id)} to ${level}` : [];
  });
}

/** Targets with the same `snapshot` setting share one array. */
const snapshotSets = new WeakMap<string[], Set<string>>();

function findLostComparisons(baselineTarget: Target, successor: Target): string[] {
  const [before, now] = [baselineTarget.options, successor.options];
  const headSnapshots = getOrInsertComputed(snapshotSets, getSnapshotFiles(successor), (files) => new Set(files));
  const snapshots = now.project
    ? []
    : getSnapshotFiles(baselineTarget).filter((file) => !headSnapshots.has(file) && (before.snapshots || existsSync(file)));
  if (before.project !== undefined && before.project !== now.project)
    return [`stops reading the project ${quoteText(before.project)}`];
  const isRestricted = before.project !== undefined && now.locations.length > 0;
  const locations = isRestricted ? before.locations.filter((name) => !now.locations.includes(name)) : [];
  return [
    ...(isRestricted && before.locations.length === 0 ? [`stops reading every location but ${quoteList(now.locations)}`] : []),
    ...locations.map((name) => `stops reading the location ${quoteText(name)}`),
    ...before.scopes
      .filter((scope) => scope.name !== before.project && !intersectScope(scope, now.scopes))
      .map(({ name }) => `stops reading ${quoteText(name)}`),
    ...(snapshots.length > 0 ? [`stops reading ${quoteList(snapshots, 3)}`] : []),
    ...(before.served && before.served.file !== now.served?.file ? [`stops reading ${quoteText(before.served.file)}`] : []),
    ...before.searches.filter((query) => !now.searches.includes(query)).map((query) => `drops the search ${quoteText(query)}`),
  ];
}

const getTargetName = ({ kind, file, configTarget }: Target): string =>
  kind === "endpoint" ? (configTarget?.pathOrUrl ?? file) : file;

const getEffectiveUrls = (entry: Entry | undefined): string => String(entry && getPublicInterfaces(entry).map(getUrlKey));
const getWrittenUrls = ({ spec: { json, card } }: LoadedTarget): string =>
  getEffectiveUrls(json && card && createCardEntry(parseCard(asObject(json.value))));

/** `url` and `variables` can hide a change of the endpoint. */
function findHiddenUrlChange(before: LoadedTarget, now: LoadedTarget): string | undefined {
  const [was, is] = [before.target.options, now.target.options];
  if (was.url === is.url && isSameJson([...was.variables], [...is.variables])) return undefined;
  if (getEffectiveUrls(before.expected) !== "" && getEffectiveUrls(now.expected) === "") return "stops comparing the URL of";
  const hasMoved = getWrittenUrls(now) !== "" && getWrittenUrls(now) !== getWrittenUrls(before);
  return hasMoved && getEffectiveUrls(before.expected) === getEffectiveUrls(now.expected)
    ? 'keeps the old URL, through "url", for'
    : undefined;
}

/** Returns the losses of `baselineTarget` in the one of `successors` that has the fewest. */
const findFewestLosses = (baselineTarget: Target, successors: Target[]): string[] =>
  successors
    .map((successor) => [
      ...findLostComparisons(baselineTarget, successor),
      ...findLoweredRules(baselineTarget.options.rules, successor.options.rules),
    ])
    .sort((a, b) => a.length - b.length)[0] ?? [];

/** A `discover` item protects cards that do not exist yet, so it is compared even if it has no target. */
function findWeakenedDiscovery(before: RunConfig, now: RunConfig): string[] {
  const getRootPath = ({ file }: Target): string => now.workspace.toRootRelative(file) || ".";
  const findSuccessors = createPathIndex(now.discoveryRoots, getRootPath);
  return before.discoveryRoots
    .filter(({ configTarget }) => configTarget)
    .flatMap((root) => {
      const successors = findSuccessors(getRootPath(root));
      const subject = `new cards in ${quoteText(getRootPath(root))}`;
      if (successors.length === 0) return `stops discovering ${subject}`;
      return findFewestLosses(root, successors).map((loss) => `${loss} for ${subject}`);
    });
}

function findWeakenedTargets(before: RunConfig, now: RunConfig, versions: Map<LoadedTarget, BaselineVersion>): string[] {
  const current = Map.groupBy(now.targets, getTargetName);
  const baselineTargetsByName = Map.groupBy(before.targets, getTargetName);
  const hiddenUrlChanges: { name: string; loss: string }[] = [];
  for (const [item, version] of versions) {
    const { file } = item.target;
    // The baseline's `discover` item also finds the head's new paths, which it never checked.
    const isNewPath = typeof version === "string" ? version === "added" : version.target.file !== file;
    if (isNewPath && baselineTargetsByName.get(file)?.[0]?.configTarget?.isDiscovery) baselineTargetsByName.delete(file);
    if (typeof version === "string") continue;
    const loss = findHiddenUrlChange(version, item);
    if (loss) hiddenUrlChanges.push({ name: file, loss });
    // The baseline's config is resolved against the head's files, so it does not match a card that the change moves.
    const [first, ...rest] = baselineTargetsByName.has(file)
      ? []
      : before.getOptionsForPath(version.target.file).map((options) => ({ ...item.target, options }));
    if (first) baselineTargetsByName.set(file, [first, ...rest]);
  }
  const losses = [...baselineTargetsByName].flatMap(([name, environments]) => {
    const successors = current.get(name);
    if (!successors) return { name, loss: "stops checking" };
    const weakenings = environments.flatMap((baselineTarget) => findFewestLosses(baselineTarget, successors));
    if (weakenings.length === 0 && successors.length < environments.length) weakenings.push("drops an environment");
    return [...new Set(weakenings)].map((weakening) => ({ name, loss: `${weakening} for` }));
  });
  return [...Map.groupBy([...losses, ...hiddenUrlChanges], ({ loss }) => loss)].map(([loss, group]) => {
    const names = group.map(({ name }) => name);
    return `${loss} ${quoteList(names, 5)}`;
  });
}

function findNewIgnores(before: RunConfig, now: RunConfig): string[] {
  const findOldItems = createIgnoreItemFinder(before.configFile?.ignore ?? [], before.workspace);
  const listFilesBelow = groupByAncestor(
    now.targets.map(({ file }) => file),
    (file) => now.workspace.toRootRelative(file),
  );
  const wasIgnored = ({ rule, subject, glob, basePath, coversFile }: IgnoreItem): boolean => {
    const files = listFilesBelow(basePath);
    return findOldItems(rule, subject, files.find(coversFile)).some(
      (old) =>
        (old.subject ?? subject) === subject &&
        (old.glob === glob || files.every((file) => old.coversFile(file) || !coversFile(file))),
    );
  };
  return (now.configFile?.ignore ?? [])
    .filter((item) => !wasIgnored(item))
    .map(({ rule, subject }) => `ignores ${quoteText(subject ? `${rule} ${subject}` : rule)}`);
}

/** Returns the checks that the baseline's config file has and the head's lacks. Each string completes "It ...". */
export const findWeakenings = (before: RunConfig, now: RunConfig, versions: Map<LoadedTarget, BaselineVersion>): string[] => [
  ...new Set([
    ...findWeakenedTargets(before, now, versions),
    ...findWeakenedDiscovery(before, now),
    ...findNewIgnores(before, now),
    ...findWeakenedSettings(before.settings, now.settings),
  ]),
];
