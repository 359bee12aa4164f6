import { getEntryNames } from "../compare/entry.ts";
import { getEntryLabel } from "../compare/names.ts";
import type { RunConfig } from "../config/run-config.ts";
import { getSnapshotFiles } from "../config/targets.ts";
import type { Entry } from "../model/entry.ts";
import type { Change, RuleContext } from "../rules/shared/context.ts";
import type { Baseline } from "./baseline/load.ts";
import { asMatch } from "./match/lookup.ts";
import type { MatchedTarget, Matches } from "./match/match-targets.ts";
import type { RunProbes } from "./probes/index.ts";
import {
  type ContextInputs,
  createFileContext,
  createRemediationSettings,
  createRuleContexts,
  type TargetContext,
} from "./rule-context.ts";

/** `claimedLabels` has the labels of the entries that other targets match. */
function createDeletionContext(
  { loaded, lookups, failedScopes, errors }: MatchedTarget,
  matchedLabels: Set<string>,
  movedTo: string | undefined,
  registerWith: string | undefined,
): TargetContext {
  const { target, expected } = loaded;
  const { declaration, document } = loaded.spec;
  const { entry } = target.options;
  // A match by URL alone is too weak to print a delete command.
  const isItsOwn = (actual: Entry): boolean =>
    !matchedLabels.has(getEntryLabel(actual)) &&
    (entry !== undefined || actual.kind !== "agent" || getEntryNames(actual).includes(expected?.name ?? ""));
  const remainingEntries = [...Map.groupBy(lookups, ({ registry }) => registry.provider).values()]
    .filter(([{ outcome }]) => outcome !== "ambiguous")
    .map((group) => ({
      registry: group[0].registry,
      entries: group.flatMap((lookup) => asMatch(lookup)?.actual ?? []).filter(isItsOwn),
    }));
  const ruleContext: RuleContext = {
    file: createFileContext({ target, spec: declaration ? { kind: "none", declaration, document } : { kind: "none" } }, 0),
    settings: createRemediationSettings(target, true, registerWith),
    change: {
      baseline: expected,
      deletion: { movedTo, remainingEntries: remainingEntries.length > 0 ? remainingEntries : undefined },
    },
  };
  // An invalid baseline snapshot is not an error of this change, but an unreadable registry is.
  return {
    target,
    baseline: "added",
    contexts: [ruleContext],
    errors: errors.filter(({ details }) => failedScopes.length > 0 && details.file === undefined && !details.isAbsence),
  };
}

/** Returns the probe results for each of a target's lookups. Its head and baseline versions get the same results. */
function createProbeGetter(
  target: MatchedTarget,
  { servers, audit, sharedUrls, indistinctGroups }: RunProbes,
): ContextInputs["getProbeResults"] {
  const results = servers.get(target);
  if (!results && !audit && !sharedUrls.has(target) && !indistinctGroups?.size) return undefined;
  return (lookup, index) => ({
    served: index === 0 ? results?.served : undefined,
    sharedUrls: index === 0 ? sharedUrls.get(target) : undefined,
    searches: results?.searches[index],
    indistinctGroup: lookup?.outcome === "matched" ? indistinctGroups?.get(lookup.actual) : undefined,
    brokenBindings: audit && (audit.brokenBindings.get(asMatch(lookup)?.actual.urn ?? "\0") ?? []),
  });
}

const describeChange = ({ loaded, lookups }: MatchedTarget): Change => ({
  baseline: loaded.expected,
  wasCompared: lookups.some((lookup) => asMatch(lookup)?.actual.origin === "registry"),
});

/** Assembles the rules' input for each head target, its baseline version, and each deleted target. Performs no I/O. */
export function createTargetContexts(
  runConfig: RunConfig,
  matches: Matches,
  probes: RunProbes,
  baseline: Baseline | undefined,
): TargetContext[] {
  const head = matches.head.map((matched): TargetContext => {
    const { loaded } = matched;
    const { target } = loaded;
    const version = baseline?.versions.get(loaded);
    const baselineMatch = matches.baseline.get(loaded);
    const getProbeResults = createProbeGetter(matched, probes);
    const contexts = createRuleContexts(matched, runConfig, {
      change: baselineMatch ? describeChange(baselineMatch) : version && {},
      lostSnapshot:
        baselineMatch && getSnapshotFiles(baselineMatch.loaded.target).find((file) => baseline?.snapshots.hasFile(file)),
      owners: matches.owners,
      getProbeResults,
      registerWith: probes.registrars.get(matched),
    });
    // The baseline version is evaluated with the head's `target`, and so with its rule levels.
    const previousContext = baselineMatch && {
      target,
      contexts: createRuleContexts(baselineMatch, runConfig, { change: {}, getProbeResults }),
      errors: [],
    };
    return {
      target,
      contexts,
      baseline: typeof version === "object" ? previousContext : version,
      isUnchanged: version === "same" || version === loaded,
      errors: matched.errors.concat(probes.servers.get(matched)?.errors ?? [], probes.sharedUrlErrors.get(matched) ?? []),
    };
  });
  if (matches.deleted.length === 0) return head;
  const matchedEntries = matches.head.flatMap(({ lookups }) => lookups.flatMap((lookup) => asMatch(lookup)?.actual ?? []));
  const matchedLabels = new Set(matchedEntries.map(getEntryLabel));
  const deleted = matches.deleted.map((matched) =>
    createDeletionContext(
      matched,
      matchedLabels,
      baseline?.movedTo.get(matched.loaded.target.file),
      probes.registrars.get(matched),
    ),
  );
  return [...head, ...deleted];
}
