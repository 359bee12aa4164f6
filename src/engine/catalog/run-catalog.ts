import { diffEntryVersions } from "../../compare/diff/entry-change.ts";
import { getEntryLabel, parseResourceName } from "../../compare/names.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { RuleLevels } from "../../model/diagnostic.ts";
import type { Entry } from "../../model/entry.ts";
import type { CatalogSummary, Report } from "../../model/report.ts";
import { getEntryProvider } from "../../registries/providers.ts";
import { RULES } from "../../rules/index.ts";
import type { CatalogChange, RuleContext } from "../../rules/shared/context.ts";
import { toCheckError } from "../../util/errors.ts";
import { formatCount } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { evaluateTargets } from "../evaluate.ts";
import { findBrokenBindings } from "../probes/audit.ts";
import { buildReport } from "../report/build-report.ts";
import { collectFindings } from "../report/collect-findings.ts";
import { toDisplayText } from "../report/describe-target.ts";
import type { TargetContext } from "../rule-context.ts";
import { createEntryContexts } from "./entry-contexts.ts";
import { type Catalog, getEntryKey, type ProgressTracker } from "./list-catalog.ts";
import type { EntryProbe } from "./probe-entry.ts";

const MAX_CONCURRENT_PROBES = 16;

export const listUserEntries = ({ listings }: Catalog): Entry[] =>
  listings.flatMap(({ entries }) => entries.filter(({ isGoogleOwned }) => !isGoogleOwned));

/** The config file overrides a rule's `catalogLevel`, but cannot enable a rule that does not apply to a registered entry. */
function getCatalogLevels({ configFile }: RunConfig): RuleLevels {
  const levels: RuleLevels = new Map(configFile?.rules);
  for (const { id, catalogLevel } of RULES)
    if (catalogLevel && (catalogLevel === "off" || !levels.has(id))) levels.set(id, catalogLevel);
  return levels;
}

async function probeEntries(
  entries: Entry[],
  { settings, runtime }: RunConfig,
  trackProgress: ProgressTracker,
): Promise<Map<Entry, EntryProbe>> {
  const hostGlobs = settings["probe-hosts"];
  if (!hostGlobs || settings.offline) return new Map();
  const [{ probeEntry, selectProbeUrl }, { default: PQueue }] = await Promise.all([
    import("./probe-entry.ts"),
    import("p-queue"),
  ]);
  const queue = new PQueue({ concurrency: MAX_CONCURRENT_PROBES });
  const probes = entries.flatMap((entry) => {
    const url = selectProbeUrl(entry, hostGlobs);
    return url === undefined
      ? []
      : queue.add(async () => [entry, await probeEntry(url, entry, getEntryProvider(entry), runtime)] as const);
  });
  return new Map(await trackProgress("Probing entries", probes));
}

function findCatalogChange(entry: Entry, previous: Entry | undefined): CatalogChange | undefined {
  if (!previous) return { type: "added", entry, differences: [] };
  const differences = diffEntryVersions(entry, previous);
  return differences.length > 0 ? { type: "changed", entry, differences } : undefined;
}

/** A removed entry gets no finding but its removal. */
function createRemovalContexts(entry: Entry, rules: RuleLevels): TargetContext[] {
  const listing = { provider: getEntryProvider(entry), entries: [entry], bindings: [] };
  const levels: RuleLevels = new Map(rules);
  for (const { id, input } of RULES) if (input !== "catalogChange") levels.set(id, "off");
  return createEntryContexts(listing, levels, () => ({ catalogChange: { type: "removed", entry, differences: [] } }));
}

function summarizeCatalog({ source, listings }: Catalog): CatalogSummary {
  const entries = listings.flatMap((listing) => listing.entries);
  const namesByUrn = new Map(entries.map(({ urn, name }) => [urn, name]));
  const describeEnd = (urn = ""): { urn: string; name: string } => ({
    urn: toDisplayText(urn),
    name: toDisplayText(namesByUrn.get(urn) || `${urn.slice(urn.lastIndexOf(":") + 1)} (not listed)`),
  });
  return {
    source,
    googleOwnedCount: new Set(entries.filter(({ isGoogleOwned }) => isGoogleOwned).map(getEntryLabel)).size,
    bindings: listings
      .flatMap(({ bindings }) => bindings)
      .map(({ name, source, target }) => ({
        id: toDisplayText(parseResourceName(name)?.id ?? name),
        source: describeEnd(source),
        target: describeEnd(target),
      })),
  };
}

/** Evaluates the rules on each entry of `catalog`. `previousEntries` are those of the `since` file. */
export async function evaluateCatalog(
  runConfig: RunConfig,
  catalog: Catalog,
  previousEntries: Entry[] | undefined,
  trackProgress: ProgressTracker,
): Promise<Report> {
  const { listings } = catalog;
  const entries = listUserEntries(catalog);
  const probes = await probeEntries(entries, runConfig, trackProgress);
  const { deadline } = runConfig.runtime;
  const errors = deadline?.aborted ? [...catalog.errors, toCheckError(deadline.reason)] : catalog.errors;
  const brokenBindings = findBrokenBindings(
    listings.flatMap(({ scope, ...listing }) =>
      scope && listing.provider.hasSearchIndex ? { ...listing, project: scope.project, location: scope.locations.join() } : [],
    ),
  );
  const previousByKey = previousEntries && new Map(previousEntries.map((entry) => [getEntryKey(entry), entry]));
  const getInputs = (entry: Entry): Partial<RuleContext> => ({
    ...probes.get(entry),
    brokenBindings: brokenBindings.get(getEntryLabel(entry)) ?? [],
    catalogChange: previousByKey && findCatalogChange(entry, previousByKey.get(getEntryKey(entry))),
  });
  const currentKeys = new Set(entries.map(getEntryKey));
  const isRemoved = (entry: Entry): boolean =>
    catalog.errors.length === 0 && !entry.isGoogleOwned && !currentKeys.has(getEntryKey(entry)) && catalog.coversEntry(entry);
  const levels = getCatalogLevels(runConfig);
  const targets = [
    ...listings.flatMap((listing) => createEntryContexts(listing, levels, getInputs)),
    ...[...(previousByKey?.values() ?? [])].filter(isRemoved).flatMap((entry) => createRemovalContexts(entry, levels)),
  ];
  const outcome = collectFindings(runConfig, evaluateTargets(targets), { hasErrors: errors.length > 0 });
  const notes = [...outcome.notes];
  if (catalog.errors.length > 0 && previousEntries) notes.push("A listing failed, so removed entries are not reported.");
  if (runConfig.settings["probe-hosts"])
    notes.push(`${formatSetting("probe-hosts")} selected ${probes.size} of ${formatCount(entries.length, "entry", "entries")}.`);
  else if (entries.length > 0)
    notes.push(`No entry was compared with its running server. To do that, set ${formatSetting("probe-hosts")}.`);
  return { ...buildReport({ ...outcome, notes, errors }), catalog: summarizeCatalog(catalog) };
}
