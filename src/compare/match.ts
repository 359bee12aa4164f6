import { stripTrailingSlash } from "../formats/urls.ts";
import type { Entry, EntryKind } from "../model/entry.ts";
import { getOrInsertComputed, isDefined } from "../util/values.ts";
import { getAllInterfaces, getEntryNames, getPublicInterfaces } from "./entry.ts";
import type { EntryIndex } from "./entry-index.ts";
import { getUrlKey, indexByText, normalizeText } from "./equality.ts";
import { getLocalName, getScope, mayBeSameProject, parseResourceName } from "./names.ts";

export interface MatchHints {
  /** The `entry` setting. */
  entry?: string;
  /** The target's baseline version. */
  baseline?: Entry;
  /** A tool spec's path, which is the entry name in a snapshot derived from it. */
  path?: string;
  /** The normalized name of every card. An entry with one of these names belongs to that card. */
  claimedNames: Pick<ReadonlySet<string>, "has">;
}

/** The entries that match equally well in one location. More than one is ambiguous. */
export type Candidates = [Entry, ...Entry[]];

const isUserOwned = (entry: Entry): boolean => !entry.isGoogleOwned;

/** Gemini Enterprise publishes a proxy of an app's agent under that agent's name. Only the `entry` setting selects it. */
const isCandidate = (entry: Entry): boolean => isUserOwned(entry) && !entry.urn?.includes(":discoveryengine:");

const filterCandidates = (entries: Entry[]): Entry[] => [...new Set(entries)].filter(isCandidate);

const findFirstNonEmpty = (...attempts: (() => Entry[])[]): Entry[] =>
  attempts.reduce<Entry[]>((entries, next) => (entries.length > 0 ? entries : next()), []);

function findByResourceName(entryIndex: EntryIndex, name: string): Entry[] {
  const project = parseResourceName(name)?.project ?? "";
  return entryIndex
    .findEntries("resource", getLocalName(name) ?? "")
    .filter((entry) => mayBeSameProject(getScope(entry).project ?? project, project));
}

const findBySetting = (entryIndex: EntryIndex, setting: string): Entry[] =>
  findFirstNonEmpty(
    () => entryIndex.findEntries("urn", setting),
    () => findByResourceName(entryIndex, setting),
    () => entryIndex.findEntries("id", setting).filter(isUserOwned),
    () => entryIndex.findEntries("name", setting).filter(isUserOwned),
  );

const findByUrl = (entryIndex: EntryIndex, expected: Entry): Entry[] =>
  filterCandidates(getPublicInterfaces(expected).flatMap((item) => entryIndex.findEntries("url", getUrlKey(item))));

const hasName = (entry: Entry, { name }: Entry): boolean =>
  name !== undefined && getEntryNames(entry).some((other) => normalizeText(other) === normalizeText(name));

/** ADK generates skill ids from the agent's name and these suffixes, so they are not independent evidence. */
const GENERATED_SUFFIXES = ["", "-sub-agents", "-planner", "-code-executor"];

function hasMostSkills(entry: Entry, { name = "", skills = [] }: Entry): boolean {
  const ids = new Set(skills.map(({ id }) => normalizeText(id)));
  for (const prefix of [name, ...getEntryNames(entry), ""])
    for (const suffix of GENERATED_SUFFIXES) ids.delete(normalizeText(prefix + suffix));
  const actual = new Set(entry.skills?.map(({ id }) => normalizeText(id)));
  return [...ids].filter((id) => actual.has(id)).length > ids.size / 2;
}

const hasPublicUrl = (entry: Entry, expected: Entry): boolean =>
  sharesUrl(entry, { kind: "agent", origin: "document", interfaces: getPublicInterfaces(expected) });

/**
 * Tool names such as "search" and "fetch" are common, so fewer equal names do not confirm a match. One equal description does.
 */
const MIN_DISTINCTIVE_TOOL_COUNT = 3;

function hasSameTools(entry: Entry, { tools = [] }: Entry): boolean {
  const actual = indexByText(entry.tools ?? [], (tool) => tool.name);
  const counterparts = tools.map((tool) => actual.get(normalizeText(tool.name)));
  if (tools.length >= MIN_DISTINCTIVE_TOOL_COUNT && actual.size === tools.length && counterparts.every(isDefined)) return true;
  // A manually written snapshot has only the names.
  return counterparts.some(
    (counterpart, index) =>
      counterpart &&
      (counterpart.description === undefined ||
        (counterpart.description !== "" && counterpart.description === tools[index]?.description)),
  );
}

/** Returns true if `entry` certainly belongs to `expected`. Agents often share a name or a URL, so a card needs two signals. */
export function isConfirmed(
  entry: Entry,
  entryIndex: EntryIndex,
  expected: Entry,
  { entry: setting, baseline }: MatchHints,
): boolean {
  if (setting !== undefined || entry.origin === "document" || entryIndex.standaloneEntries.has(entry)) return true;
  const matchesEitherVersion = (hasSignal: (entry: Entry, version: Entry) => boolean): boolean =>
    hasSignal(entry, expected) || (!!baseline && hasSignal(entry, baseline));
  if (expected.kind === "mcp-server") return [hasPublicUrl, hasSameTools].some(matchesEitherVersion);
  if (expected.kind !== "agent") return true;
  const signalCount = [hasName, hasPublicUrl].filter(matchesEitherVersion).length;
  return signalCount === 2 || (signalCount === 1 && matchesEitherVersion(hasMostSkills));
}

/** Splits `entries` into runs of consecutive entries that have one project and location. */
function splitByScope(entries: Entry[]): { runs: Entry[][]; runIndexes: Map<Entry, number> } {
  const runs: Entry[][] = [];
  const runIndexes = new Map<Entry, number>();
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run?.[0] && getScopeKey(run[0]) === getScopeKey(entry)) run.push(entry);
    else runs.push([entry]);
    runIndexes.set(entry, runs.length - 1);
  }
  return { runs, runIndexes };
}

const runsByEntries = new WeakMap<Entry[], ReturnType<typeof splitByScope>>();

/**
 * Returns the entries with the name of `expected`, which scaffolds give to many agents. Where confirmed entries share its URL,
 * it omits the rest of their run, which `matchEntries` would discard. Pruning by run keeps the order of the locations.
 */
function findByName(entryIndex: EntryIndex, expected: Entry, hints: MatchHints): Entry[] {
  const entries = entryIndex.findEntries("name", expected.name ?? "");
  if (entries.length < 2) return entries;
  const { runs, runIndexes } = getOrInsertComputed(runsByEntries, entries, splitByScope);
  const exactEntries = getAllInterfaces(expected)
    .flatMap((item) => entryIndex.findEntries("url", getUrlKey(item)))
    .filter((entry) => isCandidate(entry) && sharesUrl(entry, expected) && isConfirmed(entry, entryIndex, expected, hints));
  const exactEntriesByRun = Map.groupBy(entryIndex.sortEntries(exactEntries), (entry) => runIndexes.get(entry));
  return runs.flatMap((run, index) => exactEntriesByRun.get(index) ?? run);
}

function findAgents(entryIndex: EntryIndex, expected: Entry, hints: MatchHints): Entry[] {
  const { baseline, claimedNames } = hints;
  const filterConfirmed = (entries: Entry[]): Entry[] =>
    entries.filter((entry) => isConfirmed(entry, entryIndex, expected, hints));
  const baseName = baseline?.name !== undefined && !claimedNames.has(normalizeText(baseline.name)) ? baseline.name : undefined;
  const current = findByName(entryIndex, expected, hints);
  const sameNameEntries = filterCandidates(
    baseName === undefined ? current : current.concat(entryIndex.findEntries("name", baseName)),
  );
  const confirmedEntries = filterConfirmed(sameNameEntries);
  if (confirmedEntries.length > 0) return confirmedEntries;
  const isUnclaimed = (entry: Entry): boolean => !getEntryNames(entry).some((name) => claimedNames.has(normalizeText(name)));
  const sameUrlEntries = findByUrl(entryIndex, expected).filter(isUnclaimed);
  const bestEntries = [filterConfirmed(sameUrlEntries), sameNameEntries, sameUrlEntries].find((entries) => entries.length > 0);
  if (bestEntries) return bestEntries;
  const { standaloneEntries } = entryIndex;
  const skills = standaloneEntries.size > 0 ? (expected.skills ?? []) : [];
  const sameSkillEntries = filterCandidates(skills.flatMap(({ id }) => entryIndex.findEntries("part", id)));
  return entryIndex.sortEntries(sameSkillEntries.filter((entry) => standaloneEntries.has(entry) && isUnclaimed(entry)));
}

function findServers(entryIndex: EntryIndex, expected: Entry, { path = "" }: MatchHints): Entry[] {
  const names = [...indexByText(expected.tools ?? [], (tool) => tool.name).keys()];
  const sharedToolCounts = new Map<Entry, number>();
  for (const entry of names.flatMap((name) => entryIndex.findEntries("part", name)))
    sharedToolCounts.set(entry, (sharedToolCounts.get(entry) ?? 0) + 1);
  return findFirstNonEmpty(
    () => entryIndex.findEntries("name", path).filter((entry) => entry.origin === "document"),
    () => findByUrl(entryIndex, expected),
    () => filterCandidates([...sharedToolCounts].filter(([, tools]) => tools > names.length / 2).map(([entry]) => entry)),
    () => (entryIndex.standaloneEntries.size === 1 ? filterCandidates([...entryIndex.standaloneEntries]) : []),
  );
}

const findSkills = (entryIndex: EntryIndex, { name = "" }: Entry): Entry[] =>
  findFirstNonEmpty(
    ...(["frontMatterName", "id", "name"] as const).map((index) => () => filterCandidates(entryIndex.findEntries(index, name))),
  );

function findEndpoints(entryIndex: EntryIndex, expected: Entry): Entry[] {
  const keys = getAllInterfaces(expected).map(getUrlKey);
  return findFirstNonEmpty(
    () => filterCandidates(keys.flatMap((key) => entryIndex.findEntries("url", key))),
    () => filterCandidates(keys.flatMap((key) => entryIndex.findEntries("slashlessUrl", stripTrailingSlash(key)))),
  );
}

const MATCHERS: Record<EntryKind, (entryIndex: EntryIndex, expected: Entry, hints: MatchHints) => Entry[]> = {
  agent: findAgents,
  "mcp-server": findServers,
  skill: findSkills,
  endpoint: findEndpoints,
};

function findAll(entryIndex: EntryIndex, expected: Entry, hints: MatchHints): Entry[] {
  if (hints.entry === undefined) return MATCHERS[expected.kind](entryIndex, expected, hints);
  const sameNameEntries = findBySetting(entryIndex, hints.entry);
  // A snapshot that was written manually or derived from the card has no ids, so an id cannot select its entry.
  const isId = /^(urn:|projects\/|[a-z\d][a-z\d-]*$)/.test(hints.entry);
  const hasNoIds = (): boolean =>
    entryIndex.entries.every((entry) => entry.urn === undefined && entry.resourceName === undefined);
  return sameNameEntries.length === 0 && isId && hasNoIds()
    ? MATCHERS[expected.kind](entryIndex, expected, hints)
    : sameNameEntries;
}

function getScopeKey(entry: Entry): string {
  const { project, location } = getScope(entry);
  return `${project}/${location}`;
}

export function sharesUrl(entry: Entry, expected: Entry): boolean {
  const keys = new Set(getAllInterfaces(expected).map(getUrlKey));
  return getAllInterfaces(entry).some((item) => keys.has(getUrlKey(item)));
}

/** Returns the candidates in each location that has the target, because each copy can become stale independently. */
export function matchEntries(entryIndex: EntryIndex, expected: Entry, hints: MatchHints): Candidates[] {
  const entries = findAll(entryIndex, expected, hints);
  if (entries.length < 2) return entries.map((entry) => [entry]);
  // Entries in several locations are copies of one component only if their names are equal.
  const hasTargetName = (entry: Entry): boolean =>
    hasName(entry, expected) || (!!hints.baseline && hasName(entry, hints.baseline));
  const names = new Set(entries.map((entry) => (hasTargetName(entry) ? undefined : normalizeText(entry.name ?? ""))));
  return [...Map.groupBy(entries, names.size === 1 ? getScopeKey : () => "").values()].map((group) => {
    const [first, ...rest] = group.filter((entry) => sharesUrl(entry, expected));
    return isDefined(first) ? [first, ...rest] : group;
  });
}

/** Returns the other entries in the location of `entry` that have its name and none of its URLs. */
export function findSameNameEntries(entryIndex: EntryIndex, entry: Entry): Entry[] {
  const sameNameEntries = getEntryNames(entry).flatMap((name) => entryIndex.findEntries("name", name));
  const otherEntries = [...new Set(sameNameEntries)].filter((other) => other !== entry && isCandidate(other));
  return otherEntries.filter((other) => getScopeKey(other) === getScopeKey(entry) && !sharesUrl(other, entry));
}
