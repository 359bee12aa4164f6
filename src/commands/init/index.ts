import { lstatSync } from "node:fs";
import { formatRegistryFlags, listRootModules } from "../../config/missing-card.ts";
import { findRegistrationSites } from "../../config/registration-sites.ts";
import { createRunConfig, type RunConfig } from "../../config/run-config.ts";
import { DEFAULT_CONFIG, type PartialSettings } from "../../config/settings.ts";
import { explainUnmatchedPatterns } from "../../config/unmatched-errors.ts";
import { parseScopes } from "../../registries/providers.ts";
import { formatLogLine } from "../../reporters/text.ts";
import { SERVICE_TYPE } from "../../sources/terraform/modules.ts";
import { tryReadText } from "../../sources/terraform/repository.ts";
import { CheckError } from "../../util/errors.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import type { Runtime } from "../../util/runtime.ts";
import { isDefined } from "../../util/values.ts";
import { Workspace } from "../../util/workspace.ts";
import { replaceFile } from "../../util/write-files.ts";
import type { CommandArguments } from "../command.ts";
import { formatConfigTargets, listDiscoveryItems } from "../config-targets.ts";
import { printErrors } from "../output.ts";
import { getDefaultBranch, getGitHubRepository } from "./git-remote.ts";
import { formatNextSteps } from "./next-steps.ts";
import { pinTargets } from "./pin-targets.ts";
import { renderSetupScript, SETUP_SCRIPT, type SetupOptions } from "./setup-script.ts";
import { assertUsableSettings, hasTerraformTarget, omitPinnedSettings, selectPlanSettings } from "./workflow-inputs.ts";
import { createCardWorkflowSet, createTerraformWorkflowSet, listCards } from "./workflow-sets.ts";
import { PLACEHOLDER_ACTION } from "./workflows.ts";

const NO_ENDPOINTS =
  'The workflows select their targets, to exclude the plan, and no input selects an endpoint. List the endpoints in a separate "config" file.';

/** Returns a note if the code registers in Gemini Enterprise and no target uses it. Throws if that leaves the wrong registry. */
async function getMissingAppNote(runConfig: RunConfig): Promise<string | undefined> {
  const scopes = listCards(runConfig).flatMap(({ options }) => options.scopes);
  const sites = await findRegistrationSites(runConfig.workspace.resolveFromRoot("."), runConfig);
  const site = sites.find(({ registry }) => registry === "gemini-enterprise");
  if (!site || scopes.some(({ provider }) => provider.id === site.registry)) return undefined;
  const message = `This line registers in Gemini Enterprise. To check that copy, add ${formatRegistryFlags(["gemini-enterprise"], runConfig.settings)}.`;
  if (scopes.length > 0 || sites.some(({ registry }) => registry === "project")) return `${site.file}:${site.line}: ${message}`;
  throw new CheckError(`${message} For Agent Registry, add --project=PROJECT.`, { file: site.file, line: site.line });
}

async function writeIfAbsent(path: string, text: string, { workspace, runtime }: RunConfig): Promise<void> {
  const file = workspace.resolveFromRoot(path);
  const exists = lstatSync(file, { throwIfNoEntry: false });
  if (!exists) await replaceFile(file, text);
  const isCurrent = tryReadText(file, MAX_SPEC_BYTES, workspace.root) === text;
  const state = isCurrent ? "is up to date" : 'differs from what "init" would write. To regenerate it, delete it first';
  runtime.stdout.write(exists ? formatLogLine("kept", `${file}, which ${state}`) : formatLogLine("wrote", file));
}

/** Generates every file before it writes the first, so that an error leaves none. */
async function writeSetupFiles({ overrides, flags }: CommandArguments, runConfig: RunConfig, uses: string): Promise<void> {
  const { workspace, runtime, configFile, settings } = runConfig;
  const cards = listCards(runConfig);
  const syncBranch = flags.sync ? getDefaultBranch(workspace.root) : undefined;
  const appNote = cards.length > 0 ? await getMissingAppNote(runConfig) : undefined;
  const { items, newItems, notes } = await pinTargets(runConfig);
  const discoveryItems = listDiscoveryItems(runConfig);
  const configItems = [...items, ...discoveryItems];
  const configText = formatConfigTargets(configItems);
  // The input `served` applies to exactly one target.
  const fitsConfig = items.length === 1 || (items.length > 1 && overrides.served === undefined);
  const usesConfig = fitsConfig && (!configFile || configFile.document.text === configText);
  const inputs: Record<"check" | "plan", PartialSettings> = {
    check: usesConfig ? omitPinnedSettings(overrides) : overrides,
    plan: selectPlanSettings(overrides, cards.length > 0),
  };
  const cardSet = createCardWorkflowSet(inputs.check, runConfig, uses, syncBranch);
  const terraformSet = createTerraformWorkflowSet(inputs.plan, runConfig, uses);
  const workflowSets = [cardSet, terraformSet].filter(isDefined);
  const cardScopes = usesConfig
    ? configItems.flatMap(parseScopes)
    : [...cards, ...runConfig.discoveryRoots].flatMap(({ options }) => options.scopes);
  const setup: SetupOptions = {
    repository: getGitHubRepository(workspace.root),
    scopes: { check: cardSet && cardScopes, plan: terraformSet && parseScopes({ ...configFile?.overrides, ...inputs.plan }) },
    syncBranch,
    quotaProject: settings["quota-project"],
  };
  const files = [
    ...(usesConfig ? [[configFile ? workspace.toRootRelative(configFile.document.file) : DEFAULT_CONFIG, configText]] : []),
    ...workflowSets.flatMap(({ workflows }) =>
      Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}`, text]),
    ),
    [SETUP_SCRIPT, renderSetupScript(setup)],
  ] as [string, string][];

  const omitsEndpoints = hasTerraformTarget(runConfig) && cards.some(({ kind }) => kind === "endpoint");
  for (const { summary } of workflowSets) runtime.stdout.write(formatLogLine("found", summary));
  for (const note of [appNote, ...notes, omitsEndpoints && NO_ENDPOINTS])
    if (note) runtime.stdout.write(formatLogLine("note", note));
  for (const [path, text] of files) await writeIfAbsent(path, text, runConfig);
  if (!usesConfig && newItems.length > 0) {
    const targetsText = formatConfigTargets(configFile?.targets ? newItems : [...newItems, ...discoveryItems]);
    runtime.stdout.write(`\nTo pin the confirmed entries, merge these into the config file:\n${targetsText}`);
  }
  runtime.stdout.write(formatNextSteps({ uses, workflowSets, setup, inputs }, runConfig));
}

export async function runInitCommand(args: CommandArguments, runtime: Runtime): Promise<number> {
  const { overrides, flags } = args;
  const uses = flags.uses ?? PLACEHOLDER_ACTION;
  if (!/^([\w.-]+\/[\w./-]+@[\w./-]+|\.\/[\w./-]*)$/.test(uses))
    throw new CheckError("--uses must look like OWNER/REPOSITORY@REF.");
  // `offline` applies only to the registry: the workflows check the URL targets too.
  const { offline, ...inputs } = overrides;
  const runConfig = await createRunConfig(inputs, new Workspace(), runtime);
  const hasTerraform = listRootModules(runConfig).length > 0;
  // Terraform needs no card unless one was selected, and its workflow generates the plan.
  const namesCards = !!(runConfig.settings.card ?? runConfig.configFile?.targets);
  const unmatchedPatterns = runConfig.unmatchedPatterns.filter(
    ({ kind }) => kind !== "terraform" && (!hasTerraform || namesCards),
  );
  if (unmatchedPatterns.length > 0) {
    const { errors, notes } = await explainUnmatchedPatterns(unmatchedPatterns, runConfig);
    printErrors(errors, runtime);
    for (const note of notes) runtime.stderr.write(formatLogLine("note", note));
    return 2;
  }
  const hasCards = listCards(runConfig).length > 0;
  assertUsableSettings(inputs, hasCards);
  if (!hasCards && !hasTerraform)
    throw new CheckError(`There is no card, and no .tf file has a ${SERVICE_TYPE}, so no workflow was written.`);
  if (!hasCards && flags.sync) throw new CheckError('--sync needs a card. Terraform updates its own services on "apply".');
  await writeSetupFiles(
    { ...args, overrides: inputs },
    { ...runConfig, settings: { ...runConfig.settings, offline: !!offline } },
    uses,
  );
  return 0;
}
