import { enableDebugLog, printErrors, reportStartupError } from "../commands/output.ts";
import { saveReport } from "../commands/save-report.ts";
import type { SyncOptions } from "../commands/sync/sync.ts";
import { createRunConfig, type RunConfig } from "../config/run-config.ts";
import { readWorkflowEvent } from "../config/workflow-event.ts";
import type { ChangeSet } from "../engine/baseline/change-set.ts";
import { type CheckOptions, runCheck } from "../engine/check.ts";
import { EXIT_STATUS, type Report } from "../model/report.ts";
import { formatLogLine } from "../reporters/text.ts";
import { toCheckError } from "../util/errors.ts";
import type { Runtime } from "../util/runtime.ts";
import { enterCheckout, readInputs } from "./inputs.ts";
import { prefetchPublishingInputs, publishReport } from "./publish.ts";
import { maskInLog, WorkflowRun } from "./workflow-run.ts";

/** The base revision comes from the event or the input, never from the config file, which a pull request can edit. */
async function createChangeSetLoader(run: WorkflowRun): Promise<(() => Promise<ChangeSet>) | undefined> {
  const { event, inputs } = run;
  if (event.baseSha !== undefined && inputs.base !== undefined)
    run.logNote('"base" is ignored, because the event specifies the base commit.');
  const base = event.baseSha ?? inputs.base;
  return base === undefined ? undefined : (await import("./change-set.ts")).createBaseLoader(run, base);
}

async function syncEntries(
  run: WorkflowRun,
  runConfig: RunConfig,
  options: Omit<SyncOptions, "findLaterChanges">,
): Promise<Report> {
  const [{ runSync }, { createLaterChangeFinder }] = await Promise.all([
    import("../commands/sync/sync.ts"),
    import("./later-changes.ts"),
  ]);
  return runSync(runConfig, { ...options, findLaterChanges: createLaterChangeFinder(run) });
}

async function checkAndPublish(runtime: Runtime): Promise<number> {
  const { overrides, errors } = readInputs();
  const workspace = enterCheckout(overrides);
  const run = new WorkflowRun(overrides, readWorkflowEvent(runtime.env), workspace, runtime);
  prefetchPublishingInputs(run);
  let runConfig: RunConfig | undefined;
  let report: Report;
  // Invalid settings also produce a report: a scheduled run must still open its issue.
  try {
    if (errors[0]) throw errors[0];
    const commandRuntime = { ...runtime, onToken: maskInLog };
    if (run.inputs.command === "catalog") {
      const { createCatalogConfig, runCatalog } = await import("../commands/catalog.ts");
      runConfig = await createCatalogConfig(overrides, workspace, commandRuntime);
      report = await runCatalog(runConfig, overrides);
    } else {
      const loadChangeSet = await createChangeSetLoader(run);
      runConfig = await createRunConfig(overrides, workspace, commandRuntime);
      const options: CheckOptions = {
        event: run.event,
        loadChangeSet,
        logProgress: (line) => runtime.stderr.write(formatLogLine("waiting", line)),
      };
      report = await (overrides.command === "sync"
        ? syncEntries(run, runConfig, { ...options, overrides })
        : runCheck(runConfig, options));
    }
  } catch (error) {
    report = reportStartupError(error, runtime, errors);
  }
  report = await saveReport(report, overrides, workspace);
  await publishReport(report, run, runConfig);
  return EXIT_STATUS[report.result];
}

/** Returns the exit status, and never rejects. @actions/core reads `process.env`, so `baseRuntime.env` must be that object. */
export async function runAction(baseRuntime: Runtime): Promise<number> {
  const runtime = enableDebugLog(baseRuntime);
  try {
    return await checkAndPublish(runtime);
  } catch (error) {
    printErrors([toCheckError(error)], runtime);
    return EXIT_STATUS.error;
  }
}
