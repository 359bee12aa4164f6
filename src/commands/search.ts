import { createEmptyEntry } from "../compare/entry.ts";
import { matchEntries } from "../compare/match.ts";
import { getEntryLabel, getScope } from "../compare/names.ts";
import { createRunConfig, getClientOptions, omitImplicitTerraformTargets, type RunConfig } from "../config/run-config.ts";
import { splitByLocation } from "../engine/catalog/list-catalog.ts";
import { listEntries } from "../engine/list-entries.ts";
import { loadTargets } from "../engine/load-targets.ts";
import { type MatchedTarget, matchTargets } from "../engine/match/match-targets.ts";
import { toDisplayText } from "../engine/report/describe-target.ts";
import { describeKindMismatch } from "../formats/spec.ts";
import type { Entry } from "../model/entry.ts";
import type { RegistryScope } from "../model/registry.ts";
import type { LoadedTarget } from "../model/target.ts";
import { parseScopes } from "../registries/providers.ts";
import { RegistryClientFactory, type RegistrySet } from "../registries/registry-set.ts";
import { formatLogLine } from "../reporters/text.ts";
import { explainSearchMiss, type SearchCause } from "../rules/shared/search-causes.ts";
import { CheckError } from "../util/errors.ts";
import { formatCount, quoteList, quoteText } from "../util/format.ts";
import type { Runtime } from "../util/runtime.ts";
import { redactSecrets } from "../util/secrets.ts";
import { formatSetting } from "../util/setting-names.ts";
import { dedupeByKey, isNonBlank } from "../util/values.ts";
import { Workspace } from "../util/workspace.ts";
import type { CommandArguments } from "./command.ts";
import { formatRedactedJson } from "./output.ts";

/** The JSON output. Scripts depend on it, so a field may be added but not changed. */
interface SearchReport {
  query: string;
  results: { name: string; entry: string; location: string | null }[];
  targets: { name: string; file: string | null; found: boolean; causes: SearchCause[] }[];
}

/** An agent that the search should return. */
interface SearchTarget {
  name: string;
  /** One entry for each location that has it. */
  entries: Entry[];
  /** Undefined if there is no local card. */
  loaded?: LoadedTarget;
}

const isSearchable = ({ provider }: RegistryScope): boolean => provider.hasSearchIndex;

const createAmbiguityError = (subject: string, candidates: Entry[]): CheckError =>
  new CheckError(
    `${quoteText(subject)} may be ${quoteList(candidates.map(getEntryLabel))}. Set ${formatSetting("entry")} to the URN of the right one.`,
  );

function toSearchTarget({ loaded, lookups, errors }: MatchedTarget): SearchTarget {
  if (errors[0]) throw errors[0];
  const entries = lookups.flatMap((lookup) => {
    if (lookup.outcome === "ambiguous") throw createAmbiguityError(loaded.target.file, lookup.candidates);
    return lookup.outcome === "matched" ? lookup.actual : [];
  });
  return { name: loaded.expected?.name ?? loaded.target.file, entries, loaded };
}

/**
 * Loads the local cards that have a searchable scope. If `isSelected` is true, an input names them, so one must be a card.
 * If `isOptional` is true, unreadable files are skipped.
 */
async function loadCards(runConfig: RunConfig, isSelected: boolean, isOptional: boolean): Promise<LoadedTarget[]> {
  if (isSelected && runConfig.unmatchedPatterns[0]) throw runConfig.unmatchedPatterns[0].error;
  const targets = runConfig.targets
    .map((target) => ({
      ...target,
      options: { ...target.options, snapshots: [], scopes: target.options.scopes.filter(isSearchable) },
    }))
    .filter(({ options }) => options.scopes.length > 0);
  const loadedTargets = await loadTargets({ ...runConfig, targets });
  for (const { error, spec, target } of isOptional ? [] : loadedTargets) {
    if (error) throw error;
    if (spec.parseError) throw new CheckError(`The file ${describeKindMismatch(spec, "agent card")}.`, { file: target.file });
  }
  const cards = loadedTargets.filter(({ spec }) => spec.card);
  if (isSelected && targets.length > 0 && cards.length === 0)
    throw new CheckError(
      `"search" finds agents, but there is no agent card in ${quoteList(
        targets.map(({ file }) => file),
        3,
      )}.`,
    );
  return cards;
}

async function findEntries(setting: string, scopes: RegistryScope[], registries: RegistrySet): Promise<Entry[]> {
  const indexes = await Promise.all(scopes.flatMap((scope) => registries.getRegistry(scope)?.listEntries("agent") ?? []));
  const groups = indexes.flatMap((index) =>
    matchEntries(index, createEmptyEntry("agent"), { entry: setting, claimedNames: new Set() }),
  );
  const candidates = groups.find((group) => group.length > 1);
  if (candidates) throw createAmbiguityError(setting, candidates);
  return dedupeByKey(groups.flat(), getEntryLabel);
}

/** `entrySetting` is the `entry` flag, if no card is named with it. It then selects among the discovered cards, and needs none. */
async function runSearch(
  query: string,
  runConfig: RunConfig,
  isSelected: boolean,
  entrySetting: string | undefined,
): Promise<SearchReport> {
  const { settings, workspace, runtime } = runConfig;
  if (settings.offline) throw new CheckError(`"search" needs the live registry, so ${formatSetting("offline")} cannot be set.`);
  const cards = await loadCards(runConfig, isSelected, entrySetting !== undefined);
  const allScopes = [...parseScopes(settings).filter(isSearchable), ...cards.flatMap(({ target }) => target.options.scopes)];
  const scopes = dedupeByKey(allScopes, ({ name, locations }) => `${name} ${locations}`);
  if (scopes.length === 0) throw new CheckError(`There is no registry to search. Set ${formatSetting("project")}.`);
  const clients = new RegistryClientFactory(getClientOptions(runConfig), runtime);
  const registries = await clients.openRegistries(scopes);
  const listings = await listEntries({ openRegistries: async () => registries }, workspace, cards);
  const matchedCards = matchTargets({ head: cards, unselected: [] }, listings, workspace).head;
  let targets: SearchTarget[];
  if (entrySetting === undefined) targets = matchedCards.map(toSearchTarget);
  else {
    const entries = await findEntries(entrySetting, scopes, registries);
    const card = matchedCards.find(({ lookups }) =>
      lookups.some((lookup) => lookup.outcome === "matched" && entries.includes(lookup.actual)),
    );
    targets = [{ name: entries[0]?.name || entrySetting, entries, loaded: card?.loaded }];
  }
  const locationRegistries = new Set((await Promise.all(scopes.map((scope) => splitByLocation(scope, registries)))).flat());
  const responses = await Promise.all([...locationRegistries].map((registry) => registry.searchEntries(query)));
  const results = dedupeByKey(responses.flat(), getEntryLabel);
  const resultIds = new Set(results.flatMap(({ urn, resourceName }) => [urn, resourceName].filter(isNonBlank)));
  return {
    query,
    results: results.map((entry) => ({
      name: toDisplayText(entry.name ?? ""),
      entry: getEntryLabel(entry),
      location: getScope(entry).location ?? null,
    })),
    targets: targets.map(({ name, entries, loaded }) => {
      const found = entries.some((entry) => resultIds.has(getEntryLabel(entry)));
      const causes = found ? [] : explainSearchMiss(query, entries[0], loaded?.spec);
      return { name: toDisplayText(name), file: loaded?.target.file ?? null, found, causes };
    }),
  };
}

function renderSearchText({ query, results, targets }: SearchReport): string {
  const lines: [label: string, text: string][] = [
    ["search", `${quoteText(query)} returns ${formatCount(results.length, "agent")}.`],
    ...results.map(({ name, entry, location }): [string, string] => ["result", `${quoteText(name)} in ${location}, ${entry}`]),
  ];
  for (const { name, file, found, causes } of targets) {
    lines.push([found ? "found" : "not found", `${quoteText(name)}${file === null ? "" : ` (${file})`}`]);
    for (const { code, message } of causes) lines.push([`  ${code}`, message]);
  }
  return lines.map(([label, text]) => formatLogLine(label, redactSecrets(text))).join("");
}

export async function runSearchCommand({ positionals: [query], overrides }: CommandArguments, runtime: Runtime): Promise<number> {
  if (!isNonBlank(query))
    throw new CheckError('"search" needs a query, as in: agent-registry-drift search "overdue invoices" --project PROJECT');
  const { format = "text", entry, card } = overrides;
  if (format !== "text" && format !== "json") throw new CheckError(`"search" prints "text" or "json", and not "${format}".`);
  const { entry: _entry, ...otherOverrides } = overrides;
  const inputs = card ? overrides : otherOverrides;
  const runConfig = omitImplicitTerraformTargets(await createRunConfig(inputs, new Workspace(), runtime), inputs);
  const report = await runSearch(query, runConfig, card !== undefined, card ? undefined : entry);
  runtime.stdout.write(format === "json" ? formatRedactedJson(report) : renderSearchText(report));
  return report.targets.length > 0 && !report.targets.some(({ found }) => found) ? 1 : 0;
}
