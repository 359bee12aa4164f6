import { diffEntries, isInSync } from "../../compare/diff/diff.ts";
import { getClientOptions, type RunConfig } from "../../config/run-config.ts";
import { listEntries } from "../../engine/list-entries.ts";
import { loadTargets, loadUnselectedTargets } from "../../engine/load-targets.ts";
import { type MatchedTarget, matchTargets } from "../../engine/match/match-targets.ts";
import { searchOtherLocations } from "../../engine/match/other-locations.ts";
import { createRuleContexts } from "../../engine/rule-context.ts";
import { OTHER_KINDS } from "../../formats/kind.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedTarget } from "../../model/target.ts";
import { DEFAULT_PROVIDER } from "../../registries/providers.ts";
import { RegistryClientFactory } from "../../registries/registry-set.ts";
import type { SnapshotItem } from "../../registries/snapshot/item.ts";
import { toSnapshotItem } from "../../registries/snapshot/serialize.ts";
import { formatLogLine } from "../../reporters/text.ts";
import { RULES } from "../../rules/index.ts";
import type { Lookup } from "../../rules/shared/context.ts";
import { formatHelpText, runRule } from "../../rules/shared/rule.ts";
import { CheckError, toCheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { compareCodeUnits, dedupeByKey, isDefined } from "../../util/values.ts";
import { updateFile, writeConcurrently } from "../../util/write-files.ts";
import { formatRedactedJson } from "../output.ts";
import { DestinationResolver, type SnapshotDestination, type SnapshotSubject } from "./destinations.ts";

export interface SnapshotResult {
  errors: CheckError[];
  /** Targets without exactly one matching entry. */
  unmatched: CheckError[];
}

function createEntryFromSpec({ target: { file }, spec: { parseError, wrongKind }, expected, error }: LoadedTarget): Entry {
  if (error) throw error;
  if (expected) return expected;
  throw new CheckError(
    `No snapshot was written: the file is ${wrongKind ? OTHER_KINDS[wrongKind] : `not valid JSON: ${parseError?.cause}`}.`,
    { file },
  );
}

/** Returns each target's entries from the registry or from a raw API dump. */
async function findRegisteredEntries(runConfig: RunConfig, loaded: LoadedTarget[]): Promise<MatchedTarget[]> {
  // With a live registry, the existing snapshot is about to be replaced. It is not read, and may be invalid.
  const lookupTargets = loaded.map((item) => {
    const { target } = item;
    const snapshots = target.options.project === undefined ? target.options.snapshots : [];
    return {
      ...item,
      target: {
        ...target,
        options: {
          ...target.options,
          snapshots,
          scopes: target.options.scopes.filter(({ provider }) => provider === DEFAULT_PROVIDER),
        },
      },
    };
  });
  const targetWithoutSource = lookupTargets.find(
    ({ target: { options } }) => options.project === undefined && options.snapshots === undefined,
  );
  if (targetWithoutSource) {
    throw new CheckError(
      `Specify the source of the entry for ${quoteText(targetWithoutSource.target.file)}: --project, --snapshot with a saved listing, or --from-card.`,
    );
  }
  const { workspace, runtime } = runConfig;
  const unselected = await loadUnselectedTargets(runConfig, lookupTargets);
  const listings = await listEntries(new RegistryClientFactory(getClientOptions(runConfig), runtime), workspace, lookupTargets);
  return searchOtherLocations(matchTargets({ head: lookupTargets, unselected }, listings, workspace).head);
}

function getSubjectEntries(matchedTarget: MatchedTarget, runConfig: RunConfig, snapshotResult: SnapshotResult): Entry[] {
  const { file } = matchedTarget.loaded.target;
  const errors = [...matchedTarget.errors];
  const ruleContext = createRuleContexts(matchedTarget, runConfig, {});
  for (const item of ruleContext) {
    // A failed match is reported by the same rules as in `check`.
    const [diagnostic] = RULES.flatMap((rule) => (rule.input === "lookup" ? runRule(rule, item) : []));
    if (diagnostic)
      snapshotResult.unmatched.push(new CheckError(`${diagnostic.message} ${formatHelpText(diagnostic)}`, { file }));
    else if (!item.match && errors.length === 0)
      errors.push(new CheckError("No snapshot was written: the file has no field that identifies its entry.", { file }));
  }
  snapshotResult.errors.push(...errors);
  const entries = ruleContext.map(({ match }) => match?.actual);
  return errors.length === 0 && entries.every(isDefined) ? entries : [];
}

/** No entry matches, or the only match may belong to another target. */
const isUnclaimed = (lookup: Lookup | undefined): boolean =>
  lookup?.outcome === "absent" || (lookup?.outcome === "ambiguous" && lookup.candidates.length === 1);

const formatSnapshot = (items: SnapshotItem[]): string => formatRedactedJson(toSnapshot(items));

function toSnapshot(items: SnapshotItem[]): SnapshotItem | SnapshotItem[] {
  if (items.length === 1 && items[0]) return items[0];
  const keyedItems = items.map((item) => ({ item, key: `${item.displayName}\0${JSON.stringify(item)}` }));
  const sortedItems = dedupeByKey(keyedItems, ({ key }) => key)
    .sort((a, b) => compareCodeUnits(a.key, b.key))
    .map(({ item }) => item);
  return sortedItems.length === 1 && sortedItems[0] ? sortedItems[0] : sortedItems;
}

/**
 * An entry from the registry is kept over an equivalent one generated from the card. Two equal invalid URLs count as equivalent.
 */
const isConfirmed = (generatedEntry: Entry, oldEntries: Entry[]): boolean =>
  generatedEntry.origin === "document" &&
  oldEntries.length > 0 &&
  oldEntries.every(
    (actual) => actual.origin !== "document" && isInSync(diffEntries(generatedEntry, { ...actual, origin: "document" })),
  );

/** Returns a file's new content: its subjects' entries and, unchanged, all others. Returns undefined if nothing changes. */
async function mergeEntries(
  destination: SnapshotDestination,
  destinations: DestinationResolver,
  isOutput: boolean,
): Promise<string | undefined> {
  const stored = await destinations.openFile(destination, isOutput);
  const addedEntries: Entry[] = [];
  const replacedEntries = new Set<Entry | string>();
  for (const subject of destination.subjects) {
    const oldEntries = stored ? await destinations.findOwnEntries(subject, destination, stored) : [];
    if (subject.entries.every((entry) => isConfirmed(entry, oldEntries))) continue;
    addedEntries.push(...subject.entries);
    // Compared by URN, so that a duplicate of the entry is also removed.
    for (const entry of oldEntries) replacedEntries.add(entry.urn ?? entry);
  }
  if (addedEntries.length === 0) return undefined;
  const retainedEntries =
    stored?.snapshots[0]?.storedEntries.filter(({ entry }) => !replacedEntries.has(entry.urn ?? entry)) ?? [];
  return formatSnapshot([
    ...addedEntries.map(toSnapshotItem),
    ...retainedEntries.map(({ item, entry }) => item ?? toSnapshotItem(entry)),
  ]);
}

/** Writes every snapshot. With `output`, that file receives all of them or is left unchanged. */
export async function takeSnapshots(
  runConfig: RunConfig,
  fromCard: boolean,
  output: string | undefined,
): Promise<SnapshotResult> {
  const snapshotResult: SnapshotResult = {
    errors: runConfig.unmatchedPatterns.map(({ error }) => error),
    unmatched: [],
  };
  const loaded = (await loadTargets(runConfig)).filter(
    ({ target, expected, isDeleted }) =>
      !isDeleted && target.kind !== "skill" && target.kind !== "endpoint" && expected?.kind !== "endpoint",
  );
  const matchedTargets = fromCard ? undefined : await findRegisteredEntries(runConfig, loaded);
  const subjects = loaded.map((item, index): SnapshotSubject => {
    try {
      const specEntry = createEntryFromSpec(item);
      const { kind, file, options, isFoundByContent } = item.target;
      if (kind !== "card" && output === undefined && !(options.snapshots?.length === 1 && (fromCard || options.project)))
        throw new CheckError(`${quoteText(file)} is not a file, so it has no default snapshot path. Set --output.`);
      const matchedTarget = matchedTargets?.[index];
      // A file that only discovery selected need not be registered.
      if (isFoundByContent && isUnclaimed(matchedTarget?.lookups[0])) return { ...item, entries: [] };
      const name = item.spec.toolSpec ? runConfig.workspace.toRootRelative(item.target.file) : specEntry.name;
      return {
        ...item,
        entries: matchedTarget ? getSubjectEntries(matchedTarget, runConfig, snapshotResult) : [{ ...specEntry, name }],
      };
    } catch (error) {
      snapshotResult.errors.push(toCheckError(error, item.target.file));
      return { ...item, entries: [] };
    }
  });
  if (
    subjects.length > 0 &&
    snapshotResult.errors.length + snapshotResult.unmatched.length === 0 &&
    subjects.every(({ entries }) => entries.length === 0)
  )
    snapshotResult.unmatched.push(new CheckError("No snapshot was written: no entry matches any of the files."));
  if (output !== undefined && snapshotResult.errors.length + snapshotResult.unmatched.length > 0) return snapshotResult;
  const { stdout } = runConfig.runtime;
  if (output === "-") {
    stdout.write(formatSnapshot(subjects.flatMap(({ entries }) => entries.map(toSnapshotItem))));
    return snapshotResult;
  }
  const destinations = new DestinationResolver(runConfig, loaded);
  const subjectsWithEntries = subjects.filter(({ entries }) => entries.length > 0);
  const files = await destinations.groupByFile(subjectsWithEntries, fromCard, output);
  const outcomes = await writeConcurrently(files, (destination) =>
    updateFile(destination.file, destination.realPath, () => mergeEntries(destination, destinations, output !== undefined)),
  );
  for (const [index, outcome] of outcomes.entries()) {
    const { file } = files[index] as SnapshotDestination;
    if (outcome.status === "rejected") snapshotResult.errors.push(toCheckError(outcome.reason, file));
    else if (outcome.value) stdout.write(formatLogLine("wrote", file));
    else stdout.write(formatLogLine("kept", `${file}, which is from the registry and is in sync`));
  }
  return snapshotResult;
}
