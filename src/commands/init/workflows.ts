import { posix } from "node:path";
import { CheckError } from "../../util/errors.ts";
import { quoteList } from "../../util/format.ts";

export interface WorkflowOptions {
  uses: string;
  /** The action's inputs, as YAML lines without indentation. */
  inputs: string[];
}

/** An account name cannot contain an underscore, so this placeholder cannot resolve to a third party's action. */
export const PLACEHOLDER_ACTION = "ACTION_OWNER/agent-registry-drift@main";
export const PROJECT_INPUT = "project: ${{ vars.GCP_PROJECT }}";
export const LOCATION_INPUT = "location: ${{ vars.GCP_LOCATION }}";

/** The workflows that `init` writes without flags, as shown in the manual. */
const DEFAULTS: WorkflowOptions = { uses: PLACEHOLDER_ACTION, inputs: [PROJECT_INPUT, LOCATION_INPUT] };

function rejectExpressions(items: string[]): void {
  if (items.some((item) => item.includes("${{")))
    throw new CheckError(`A workflow would run the "\${{" in ${quoteList(items)} as an expression.`);
}

export function formatListInput(name: string, items: string[]): string[] {
  rejectExpressions(items);
  return [`${name}: |`, ...items.map((item) => `  ${item}`)];
}

export function formatScalarInput(name: string, value: string | number | boolean): string[] {
  rejectExpressions([String(value)]);
  return [`${name}: ${JSON.stringify(value)}`];
}

const formatAuthStep = (
  condition: string,
  account = "GCP_SERVICE_ACCOUNT",
  provider = "GCP_WORKLOAD_IDENTITY_PROVIDER",
): string => `      - uses: google-github-actions/auth@v3
${condition}        with:
          workload_identity_provider: \${{ vars.${provider} }}
          service_account: \${{ vars.${account} }}
`;

const SIGN_IN_IF_TRUSTED = `        # A fork's or Dependabot's pull request gets no Google credentials, and is checked against the snapshot.
        if: >-
          vars.GCP_WORKLOAD_IDENTITY_PROVIDER != '' && github.actor != 'dependabot[bot]' &&
          (github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository)
`;

function checkStep({ uses, inputs }: WorkflowOptions, ...more: string[]): string {
  const lines = [...inputs, ...more].map((line) => `          ${line}\n`);
  return `      - uses: ${uses}\n${lines.length > 0 ? "        with:\n" : ""}${lines.join("")}`;
}

const ON_PULL_REQUEST = `on:
  pull_request:
  merge_group:

permissions:
  contents: read
  id-token: write
  pull-requests: write`;

export const renderPullRequestWorkflow = (options = DEFAULTS): string => `name: Agent Registry

${ON_PULL_REQUEST}

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${formatAuthStep(SIGN_IN_IF_TRUSTED)}${checkStep(options)}`;

export const renderScheduledWorkflow = (options = DEFAULTS): string => `name: Agent Registry (scheduled)

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:

permissions:
  contents: read
  id-token: write
  issues: write

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${formatAuthStep("        # If signing in fails, the check still runs and opens its issue.\n        continue-on-error: true\n")}${checkStep(options, "issue: true")}`;

export const renderSyncWorkflow = (branch: string, options: WorkflowOptions): string => `name: Agent Registry (sync)

on:
  push:
    branches: [${JSON.stringify(branch)}]

concurrency: agent-registry-sync

permissions:
  contents: read
  id-token: write

jobs:
  sync:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # Deploy the agent here.
${formatAuthStep("", "GCP_SYNC_SERVICE_ACCOUNT", "GCP_SYNC_IDENTITY_PROVIDER")}${checkStep(options, "command: sync")}`;

const planStep = (directory: string): string => `      - working-directory: ${JSON.stringify(directory)}
        run: |
          terraform init -input=false
          terraform plan -input=false -lock=false -out=tfplan
          terraform show -json tfplan > plan.json
`;

/** `rootModules` are the directories to plan in, relative to the repository root. */
export function renderTerraformWorkflow(rootModules: string[], options: WorkflowOptions = { ...DEFAULTS, inputs: [] }): string {
  const plans = rootModules.map((directory) => posix.join(directory, "plan.json"));
  return `name: Agent Registry (Terraform)

${ON_PULL_REQUEST}

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
${formatAuthStep("", "GCP_PLAN_SERVICE_ACCOUNT")}      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
${rootModules.map(planStep).join("")}${checkStep(options, ...formatListInput("terraform", plans))}`;
}
