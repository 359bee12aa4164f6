import { getClientOptions, type RunConfig } from "../config/run-config.ts";
import { explainUnmatchedPatterns } from "../config/unmatched-errors.ts";
import type { WorkflowEvent } from "../config/workflow-event.ts";
import type { Report } from "../model/report.ts";
import type { LoadedTarget } from "../model/target.ts";
import { RegistryClientFactory, type RegistryOpener } from "../registries/registry-set.ts";
import { type CheckError, formatErrorStack, toCheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";
import { formatSetting } from "../util/setting-names.ts";
import { isDefined, memoizeOnce } from "../util/values.ts";
import { applyApprovals } from "./baseline/approvals.ts";
import type { ChangeSet } from "./baseline/change-set.ts";
import { classifyErrors, classifyFindings } from "./baseline/classify.ts";
import { type Baseline, getBaselineTargets, loadBaseline } from "./baseline/load.ts";
import { type Evaluation, evaluateTargets } from "./evaluate.ts";
import { listEntries, listLiveEntries } from "./list-entries.ts";
import { loadTargets, loadUnselectedTargets } from "./load-targets.ts";
import { type LoadedRevisions, matchTargets } from "./match/match-targets.ts";
import { searchOtherLocations } from "./match/other-locations.ts";
import { assertNoSharedEntryScope } from "./match/ownership.ts";
import { findMissedSpecs } from "./missed-specs.ts";
import { pollUntilInSync } from "./poll.ts";
import { runProbes } from "./probes/index.ts";
import { buildReport, type CheckOutcome } from "./report/build-report.ts";
import { collectFindings } from "./report/collect-findings.ts";
import { getMissingComparisonError } from "./require-comparison.ts";
import type { TargetContext } from "./rule-context.ts";
import { createTargetContexts } from "./target-contexts.ts";

/** The dependencies that the CLI or the action provides to a check. */
export interface CheckOptions {
  event: WorkflowEvent;
  /** Undefined if there is no base revision. */
  loadChangeSet?: () => Promise<ChangeSet>;
  logProgress: (line: string) => void;
}

/** If the change set cannot be read, returns the `error`, and a baseline only for targets whose source knows their own. */
async function tryLoadBaseline(
  runConfig: RunConfig,
  loadedTargets: LoadedTarget[],
  { loadChangeSet, event }: CheckOptions,
): Promise<{ baseline?: Baseline; error?: CheckError }> {
  const hasOwnBaseline = loadedTargets.some(({ baseline, isDeleted }) => baseline || isDeleted);
  // A scheduled run has no change, whatever `base` says.
  if (!(loadChangeSet || hasOwnBaseline) || event.name === "schedule") return {};
  try {
    return { baseline: await loadBaseline(runConfig, loadedTargets, await loadChangeSet?.(), event.workflowFile) };
  } catch (error) {
    return {
      baseline: hasOwnBaseline ? await loadBaseline(runConfig, loadedTargets, undefined) : undefined,
      error: toCheckError(error),
    };
  }
}

async function loadRevisions(
  runConfig: RunConfig,
  options: CheckOptions,
  opener: RegistryOpener,
): Promise<LoadedRevisions & { notes: string[]; isBaselineUnavailable: boolean }> {
  const notes = [...runConfig.notes];
  let loadedTargets = await loadTargets(runConfig, notes);
  // `wait` follows the deployment, so a source's own baseline is obsolete.
  if (runConfig.settings.wait > 0)
    loadedTargets = loadedTargets.flatMap((target) => (target.isDeleted ? [] : { ...target, baseline: undefined }));
  const presentTargets = loadedTargets.filter(({ isDeleted }) => !isDeleted);
  const [{ baseline, error }] = await Promise.all([
    tryLoadBaseline(runConfig, loadedTargets, options),
    // Fills the pass's request cache while the base revision is read.
    options.loadChangeSet && listLiveEntries(opener, presentTargets),
  ]);
  if (error) notes.push(`The base could not be read, so every finding counts as new. ${error.message}`);
  const head = baseline?.head ?? presentTargets;
  assertNoSharedEntryScope(head);
  const unselected = await loadUnselectedTargets(runConfig, head);
  return { head, unselected, baseline, notes: [...notes, ...(baseline?.notes ?? [])], isBaselineUnavailable: !!error };
}

const hasSkippedSearches = ({ target, contexts: [first] }: TargetContext): boolean =>
  target.options.searches.length > 0 && !(first?.file.card && first.lookup?.registry.scope?.provider.hasSearchIndex);

export interface PassOutcome extends CheckOutcome {
  evaluation: Evaluation;
}

/** Runs each stage once, in order. No stage calls an earlier one. */
async function runPass(runConfig: RunConfig, options: CheckOptions, opener: RegistryOpener): Promise<PassOutcome> {
  const { settings, workspace } = runConfig;
  const revisions = await loadRevisions(runConfig, options, opener);
  const { baseline, isBaselineUnavailable } = revisions;
  const listings = await listEntries(opener, workspace, revisions.head, baseline && getBaselineTargets(baseline));
  const inScope = matchTargets(revisions, listings, workspace);
  const matches = { ...inScope, head: await searchOtherLocations(inScope.head) };
  const probes = await runProbes(runConfig, revisions, matches, listings.registries);
  const targets = createTargetContexts(runConfig, matches, probes, baseline);
  const baselineTargets = targets.flatMap((target) => (typeof target.baseline === "object" ? target.baseline : []));
  const classified = classifyFindings(evaluateTargets(targets), evaluateTargets(baselineTargets), settings);
  const { evaluation, notes: approvalNotes } = applyApprovals(classified, options.event.labels);

  const { errors: targetErrors, outages } = classifyErrors(targets, probes.auditError, settings);
  const unmatched = runConfig.unmatchedPatterns.filter(({ covers }) => !baseline?.removedPaths.some((file) => covers(file)));
  const explanation = await explainUnmatchedPatterns(unmatched, runConfig);
  const errors = [...explanation.errors, ...targetErrors];
  const findings = collectFindings(runConfig, evaluation, {
    orphans: probes.audit?.orphans,
    baseline,
    hasErrors: errors.length > 0,
  });
  const { skipReason } = listings.registries;
  const lacksCredentials = skipReason !== undefined && !settings.offline;
  const comparisonError = lacksCredentials ? undefined : getMissingComparisonError(runConfig, targets, errors, options.event);
  const unusedSnapshots = await runConfig.listUnusedSnapshots(revisions.head.map(({ target }) => target));
  const missedSpecs = await findMissedSpecs(runConfig, revisions.head, listings.snapshots, new Set(unusedSnapshots));
  const notes = [
    ...revisions.notes,
    ...explanation.notes,
    ...unusedSnapshots.map(
      (file) =>
        `No target uses the snapshot ${quoteText(file)}, so drift from it is unknown. Name its card or tool spec in ${formatSetting("card")}, or delete the snapshot, or list it in ${formatSetting("exclude")}.`,
    ),
    ...missedSpecs.map(
      (file) =>
        `${quoteText(file)} may be an incomplete card or tool spec, and was not checked, so drift is unknown. Restore the file, delete it and any snapshot entry for it, or list it in ${formatSetting("exclude")}.`,
    ),
    ...approvalNotes,
    skipReason,
    ...outages.map(({ message }) => `Drift is unknown, but no registry response could have failed this change. ${message}`),
    probes.audit?.note,
    targets.some(hasSkippedSearches)
      ? `The queries in ${formatSetting("searches")} were sent only for agent cards that were compared with the live registry.`
      : undefined,
    ...findings.notes,
  ];
  return {
    ...findings,
    evaluation,
    errors: errors.concat(comparisonError ?? []),
    notes: notes.filter(isDefined),
    hasMissedTargets: unusedSnapshots.length + missedSpecs.length > 0,
    isBaselineUnavailable,
  };
}

/** Returns a function that runs one pass. All of its passes share the clients and the change set. */
export function createPassRunner(runConfig: RunConfig, options: CheckOptions): () => Promise<PassOutcome> {
  const { variableConflict, runtime } = runConfig;
  if (variableConflict) throw variableConflict;
  const clients = new RegistryClientFactory(
    { ...getClientOptions(runConfig), untrustedOrigin: options.event.untrustedOrigin },
    runtime,
  );
  const passOptions = { ...options, loadChangeSet: options.loadChangeSet && memoizeOnce(options.loadChangeSet) };
  return () => runPass(runConfig, passOptions, clients.startPass());
}

export async function runCheck(runConfig: RunConfig, options: CheckOptions): Promise<Report> {
  const { settings, targets, runtime } = runConfig;
  const runNextPass = createPassRunner(runConfig, options);
  const usesNetwork = targets.some((target) => target.remote || target.options.served || target.options.scopes.length > 0);
  const shouldPoll = settings.wait > 0 && !settings.offline && usesNetwork;
  const outcome = await (shouldPoll ? pollUntilInSync(runNextPass, runConfig, options.logProgress) : runNextPass());
  for (const error of outcome.errors) runtime.logDebug?.(formatErrorStack(error));
  return buildReport(outcome);
}
