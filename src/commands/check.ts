import { loadOwnerLookup } from "../config/code-owners.ts";
import { createRunConfig, type RunConfig } from "../config/run-config.ts";
import type { PartialSettings } from "../config/settings.ts";
import { readWorkflowEvent } from "../config/workflow-event.ts";
import { type CheckOptions, runCheck } from "../engine/check.ts";
import { EXIT_STATUS, type Report } from "../model/report.ts";
import { REPORTERS } from "../reporters/index.ts";
import { formatLogLine, renderErrors } from "../reporters/text.ts";
import type { Runtime } from "../util/runtime.ts";
import { Workspace } from "../util/workspace.ts";
import type { CommandArguments } from "./command.ts";
import { reportStartupError, shouldUseColor } from "./output.ts";
import { saveReport } from "./save-report.ts";

/** Produces the report of `check`, or of a command that reports as `check` does. */
type ReportRunner = (runConfig: RunConfig, options: CheckOptions) => Promise<Report>;

async function checkWorkspace(
  overrides: PartialSettings,
  workspace: Workspace,
  runtime: Runtime,
  runReport: ReportRunner,
): Promise<Report> {
  const runConfig = await createRunConfig(overrides, workspace, runtime);
  const { base } = runConfig.settings;
  return runReport(runConfig, {
    event: readWorkflowEvent(runtime.env),
    loadChangeSet:
      base === undefined
        ? undefined
        : async () => (await import("../engine/baseline/git.ts")).readGitChangeSet(workspace.root, base),
    logProgress: (line) => runtime.stderr.write(formatLogLine("waiting", line)),
  });
}

export async function runReportingCommand(
  overrides: PartialSettings,
  runtime: Runtime,
  runReport: ReportRunner,
): Promise<number> {
  const workspace = new Workspace();
  const outcome = await checkWorkspace(overrides, workspace, runtime, runReport).catch((error) =>
    reportStartupError(error, runtime),
  );
  return printReport(outcome, overrides, workspace, runtime);
}

/** Writes the report files, prints the report in `overrides.format`, and returns the exit status. */
export async function printReport(
  unsavedReport: Report,
  overrides: PartialSettings,
  workspace: Workspace,
  runtime: Runtime,
): Promise<number> {
  const report = await saveReport(unsavedReport, overrides, workspace);
  runtime.stderr.write(renderErrors(report.errors));
  const getOwners = overrides.format === "markdown" ? await loadOwnerLookup(workspace) : undefined;
  const options = { workspace, useColor: shouldUseColor(runtime), getOwners };
  runtime.stdout.write(REPORTERS[overrides.format ?? "text"](report, options));
  return EXIT_STATUS[report.result];
}

export const runCheckCommand = ({ overrides }: CommandArguments, runtime: Runtime): Promise<number> =>
  runReportingCommand(overrides, runtime, runCheck);
