import { formatPlanCheckCommand, listRootModules } from "../../config/missing-card.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { PartialSettings } from "../../config/settings.ts";
import { parseAddress } from "../../formats/urls.ts";
import { escapeControlCharacters } from "../../reporters/escape.ts";
import { quoteList, quoteShellPath } from "../../util/format.ts";
import { ACCOUNTS, listRequiredVariables, SETUP_SCRIPT, type SetupOptions } from "./setup-script.ts";
import { formatFlags } from "./workflow-inputs.ts";
import type { WorkflowSet } from "./workflow-sets.ts";
import { PLACEHOLDER_ACTION } from "./workflows.ts";

export interface InitOutcome {
  uses: string;
  workflowSets: WorkflowSet[];
  setup: SetupOptions;
  /** The settings of each kind of workflow that the config file does not have. */
  inputs: { check: PartialSettings; plan: PartialSettings };
}

function getActionStep(uses: string): string | undefined {
  if (uses === PLACEHOLDER_ACTION)
    return 'In each workflow, replace ACTION_OWNER with the account that hosts this action, and its "main" with a full commit SHA.';
  return /^\.\/|@[\da-f]{40}$/.test(uses)
    ? undefined
    : 'Pin this action: put a full commit SHA after its "@", since a branch or a tag can be moved.';
}

/** Returns the numbered steps that complete the set-up, and the commands that run the same checks locally. */
export function formatNextSteps({ uses, workflowSets, setup, inputs }: InitOutcome, runConfig: RunConfig): string {
  const script = quoteShellPath(runConfig.workspace.resolveFromRoot(SETUP_SCRIPT));
  const jobs = quoteList(workflowSets.map(({ job }) => job));
  const localServer = runConfig.targets.find(({ remote }) => remote && parseAddress(remote.url).defect === "loopback");
  const steps = [
    getActionStep(uses),
    localServer && `In each workflow, start the server at ${localServer.file} before the last step.`,
    `Review the set-up script, and run it: ${[...listRequiredVariables(setup), "bash", script].join(" ")}`,
    setup.scopes.plan &&
      `Grant the service account "${ACCOUNTS.plan.id}" what "terraform plan" reads, such as the state, and give that command your variables.`,
    setup.syncBranch &&
      `The sync workflow writes on each push to "${setup.syncBranch}". Deploy the agent in it, before its last step.`,
    `Commit the files, and make ${workflowSets.length > 1 ? `the jobs ${jobs} required checks` : `the job ${jobs} a required check`}.`,
  ];
  const commands = [
    ...(setup.scopes.check ? [`agent-registry-drift check ${formatFlags(inputs.check)}`.trim()] : []),
    ...listRootModules(runConfig).map((directory) => formatPlanCheckCommand(directory, formatFlags(inputs.plan))),
  ];
  return [
    "",
    "Next steps:",
    ...steps.filter(Boolean).map((step, index) => `  ${index + 1}. ${step}`),
    "",
    "To check now:",
    ...commands.map((command) => `  ${command}`),
  ]
    .map((line) => `${escapeControlCharacters(line)}\n`)
    .join("");
}
