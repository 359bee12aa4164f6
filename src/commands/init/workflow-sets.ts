// Selects the workflows for the repository's cards and for its Terraform.
import { listRootModules } from "../../config/missing-card.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { PartialSettings } from "../../config/settings.ts";
import type { Target } from "../../model/target.ts";
import { formatCount, quoteList } from "../../util/format.ts";
import { formatInputLines, getCardInputs } from "./workflow-inputs.ts";
import {
  LOCATION_INPUT,
  PROJECT_INPUT,
  renderPullRequestWorkflow,
  renderScheduledWorkflow,
  renderSyncWorkflow,
  renderTerraformWorkflow,
} from "./workflows.ts";

export interface WorkflowSet {
  /** Describes what the workflows check. */
  summary: string;
  /** Keyed by file name. */
  workflows: Record<string, string>;
  /** The job that runs on a pull request. */
  job: string;
}

export const listCards = ({ targets }: RunConfig): Target[] => targets.filter(({ kind }) => kind !== "terraform");

/** `syncBranch` is set if a `sync` workflow is requested. */
export function createCardWorkflowSet(
  overrides: PartialSettings,
  runConfig: RunConfig,
  uses: string,
  syncBranch: string | undefined,
): WorkflowSet | undefined {
  const targets = listCards(runConfig);
  if (targets.length === 0) return undefined;
  const inputs = getCardInputs(overrides, runConfig);
  // A `project` input would filter out the config file's other projects.
  if (targets.every(({ options }) => options.scopes.length === 0))
    inputs.push(PROJECT_INPUT, ...(runConfig.settings.location ? [] : [LOCATION_INPUT]));
  const options = { uses, inputs };
  return {
    summary: `${formatCount(targets.length, "target")}: ${quoteList([...new Set(targets.map(({ file }) => file))])}`,
    workflows: {
      "agent-registry.yml": renderPullRequestWorkflow(options),
      "agent-registry-scheduled.yml": renderScheduledWorkflow(options),
      ...(syncBranch !== undefined && { "agent-registry-sync.yml": renderSyncWorkflow(syncBranch, options) }),
    },
    job: "drift",
  };
}

export function createTerraformWorkflowSet(
  overrides: PartialSettings,
  runConfig: RunConfig,
  uses: string,
): WorkflowSet | undefined {
  const { workspace } = runConfig;
  const directories = listRootModules(runConfig).map((directory) => workspace.toRootRelative(directory) || ".");
  if (directories.length === 0) return undefined;
  const inputs = formatInputLines(overrides, workspace);
  return {
    summary: `Terraform that registers services, in ${quoteList(directories)}`,
    workflows: { "agent-registry-terraform.yml": renderTerraformWorkflow(directories, { uses, inputs }) },
    job: "plan",
  };
}
