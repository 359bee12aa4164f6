import { omitImplicitTerraformTargets, type RunConfig } from "../../config/run-config.ts";
import type { PartialSettings } from "../../config/settings.ts";
import { type CheckOptions, createPassRunner, type PassOutcome } from "../../engine/check.ts";
import { pollUntilFinal } from "../../engine/poll.ts";
import { buildReport } from "../../engine/report/build-report.ts";
import type { Report } from "../../model/report.ts";
import { getSource } from "../../sources/index.ts";
import { CheckError, formatErrorStack, toCheckError } from "../../util/errors.ts";
import { formatCount, quoteText } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { reportTasksOnSignal, WriteTask } from "./execute.ts";
import { addOperations, createRowFinder } from "./outcome.ts";
import { isLookupInSync, type LaterChangeFinder, planWrites } from "./plan.ts";

export interface SyncOptions extends CheckOptions {
  /** The settings that inputs or flags set. */
  overrides: PartialSettings;
  findLaterChanges: LaterChangeFinder;
}

function assertCanSync({ settings, targets }: RunConfig, { event }: SyncOptions): void {
  if (/^(pull_request|merge_group)/.test(event.name) && !settings["dry-run"])
    throw new CheckError(
      `"sync" never writes on the event ${quoteText(event.name)}. Run it after merging, or set ${formatSetting("dry-run")}.`,
    );
  if (settings.offline) throw new CheckError(`"sync" needs the live registry. Unset ${formatSetting("offline")}.`);
  if (targets.some((target) => getSource(target).declaresServices))
    throw new CheckError('"sync" does not take a Terraform plan or state. Apply the plan instead.');
  if (targets.length > 0 && targets.every(({ options }) => options.scopes.length === 0))
    throw new CheckError(
      `"sync" needs ${formatSetting("project")} or ${formatSetting("gemini-enterprise")}, and never writes from a snapshot's match.`,
    );
}

/** Returns the reason to read the entries again, or undefined if every accepted write is visible. */
function getReadBackReason(outcome: PassOutcome, tasks: WriteTask[]): string | undefined {
  const findRow = createRowFinder(outcome);
  const staleTasks = tasks.filter(({ isAccepted, item }) => {
    const { lookup, searches = [] } = findRow(item)?.context ?? {};
    return isAccepted && !(isLookupInSync(lookup) && searches.every(({ found }) => found));
  });
  return staleTasks.length > 0 ? `${formatCount(staleTasks.length, "entry", "entries")} not yet updated` : undefined;
}

/** Writes each stale entry, waits for the operations, and reports on the entries as they are afterwards. */
export async function runSync(selection: RunConfig, options: SyncOptions): Promise<Report> {
  const { overrides, logProgress, loadChangeSet } = options;
  const runConfig = omitImplicitTerraformTargets(selection, overrides);
  const { runtime, settings } = runConfig;
  assertCanSync(runConfig, options);
  const isDryRun = settings["dry-run"];
  // Here `wait` applies to the writes. In a pass it would turn a refused document into status 2.
  const passConfig = { ...runConfig, settings: { ...settings, wait: 0 } };
  // A base would let the previous version of a card confirm a match, so writes are planned without one.
  const runPass = createPassRunner(passConfig, { ...options, loadChangeSet: undefined });
  let outcome = await runPass();
  const tasks = (await planWrites(runConfig, outcome.evaluation, options.findLaterChanges)).map((item) => new WriteTask(item));

  const removeSignalHandlers = reportTasksOnSignal(tasks, runtime);
  try {
    await Promise.all(tasks.map((task) => task.startWrite(isDryRun, runtime)));
    const polling = { runtime, deadline: runtime.clock.now() + settings.wait * 1000, logProgress };
    const listRunningTasks = (): WriteTask[] => tasks.filter((task) => task.needsPolling);
    const pollOperations = async (): Promise<number> => {
      await Promise.all(listRunningTasks().map((task) => task.pollOperation()));
      return listRunningTasks().length;
    };
    await pollUntilFinal(
      pollOperations,
      (count) => (count > 0 ? `${formatCount(count, "operation")} running` : undefined),
      polling,
    );
    if (tasks.some((task) => task.isAccepted))
      outcome = await pollUntilFinal(runPass, (result) => getReadBackReason(result, tasks), polling);
    else if (isDryRun && loadChangeSet) outcome = await createPassRunner(passConfig, options)();
  } catch (error) {
    // The report must list the writes even if the entries cannot be read back.
    outcome = { ...outcome, errors: [...outcome.errors, toCheckError(error)] };
  } finally {
    removeSignalHandlers();
  }
  const result = addOperations(outcome, tasks, runConfig);
  for (const error of result.errors) runtime.logDebug?.(formatErrorStack(error));
  return buildReport(result);
}
