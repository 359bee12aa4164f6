import { existsSync } from "node:fs";
import type { Target } from "../model/target.ts";
import type { ClientOptions } from "../registries/registry-set.ts";
import { getSource } from "../sources/index.ts";
import type { SourceContext } from "../sources/source.ts";
import { startDeadline } from "../util/deadline.ts";
import { CheckError } from "../util/errors.ts";
import { assertInsideRoot, type FileData, readFileData } from "../util/files.ts";
import { MAX_SPEC_BYTES } from "../util/limits.ts";
import type { Runtime } from "../util/runtime.ts";
import { addCredential } from "../util/secrets.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Workspace } from "../util/workspace.ts";
import type { ConfigFile } from "./config-file-types.ts";
import { findTargets } from "./find-targets.ts";
import {
  applyDefaults,
  DEFAULT_CONFIG,
  isPath,
  PATH_LISTS,
  type PartialSettings,
  type Settings,
  setSetting,
} from "./settings.ts";
import { assertSingleTargetSettings } from "./target-options.ts";
import { selectNoTargets, type TargetSelection } from "./targets.ts";

/**
 * A Terraform plan is generated in CI, so a missing one that only the config file names must not fail a command on cards.
 * `isUsable` selects the plans to keep.
 */
export function omitImplicitTerraformTargets(
  runConfig: RunConfig,
  given: PartialSettings,
  isUsable: (target: Target) => boolean = () => false,
): RunConfig {
  const targets = runConfig.targets.filter((target) => !getSource(target).declaresServices || isUsable(target));
  if (given.terraform || targets.length === 0) return runConfig;
  return {
    ...runConfig,
    targets,
    unmatchedPatterns: runConfig.unmatchedPatterns.filter((pattern) => !getSource(pattern).declaresServices),
  };
}

/** A command's targets and settings, fully resolved. */
export interface RunConfig extends TargetSelection {
  settings: Settings;
  workspace: Workspace;
  runtime: Runtime;
  configFile?: ConfigFile;
  /** The config file's path, or its default path if there is none. */
  configFiles: string[];
  /** The inputs that a printed command must repeat to load a card as this run does. */
  runFlags: string[];
  /** Resolves the same inputs with another version of the config file, or with none. */
  resolveWithConfigFile(contents: FileData | undefined): Promise<RunConfig>;
  /** Resolves every target in the repository, ignoring the selection that the inputs make. */
  resolveAllTargets(): Promise<RunConfig>;
}

export const getConfigFilePaths = ({ config }: PartialSettings, workspace: Workspace): string[] =>
  config === undefined
    ? [DEFAULT_CONFIG, DEFAULT_CONFIG.replace(/yml$/, "yaml")].map((path) => workspace.resolveFromRoot(path))
    : [workspace.normalizePath(config)];

function validateSelection(runConfig: RunConfig, inputs: PartialSettings): RunConfig {
  assertSingleTargetSettings(runConfig.targets, inputs);
  return runConfig;
}

const SYNC_DEFAULTS: PartialSettings = { wait: 120 };

async function resolveRunConfig(
  inputs: PartialSettings,
  file: string | undefined,
  contents: FileData | undefined,
  context: SourceContext,
): Promise<RunConfig> {
  const { workspace, runtime } = context;
  const configFiles = getConfigFilePaths(inputs, workspace);
  const config =
    contents === undefined
      ? undefined
      : await (await import("./config-file.ts")).parseConfigFile(file ?? configFiles[0] ?? "", contents, workspace);
  const settings = applyDefaults(inputs.command === "sync" ? SYNC_DEFAULTS : {}, config?.overrides ?? {}, inputs);
  const targets = await (settings.command === "catalog" ? selectNoTargets() : findTargets(settings, inputs, config, workspace));
  const planEverything = (): Promise<RunConfig> => {
    const placeholderInputs: PartialSettings = { offline: true };
    if (inputs.exclude) placeholderInputs.exclude = inputs.exclude;
    if (!config?.targets && !config?.overrides.card) placeholderInputs.card = [workspace.resolveFromRoot(".")];
    return resolveRunConfig(placeholderInputs, file, contents, context);
  };
  let unselected: Promise<RunConfig> | undefined;
  return {
    settings,
    workspace,
    runtime,
    configFile: config,
    configFiles,
    runFlags: [
      ...(inputs.config === undefined ? [] : [`--config=${configFiles[0]}`]),
      ...(inputs["max-bytes"] === undefined ? [] : [`--max-bytes=${inputs["max-bytes"]}`]),
    ],
    ...targets,
    resolveWithConfigFile: (other) =>
      resolveRunConfig(inputs, file, other, context).then((runConfig) => validateSelection(runConfig, inputs)),
    resolveAllTargets() {
      unselected ??= planEverything();
      return unselected;
    },
  };
}

export const TOKEN_VARIABLES = [
  ["access-token", "GOOGLE_OAUTH_ACCESS_TOKEN"],
  ["bearer-token", "AGENT_BEARER_TOKEN"],
] as const;

/** `given` has the settings from the inputs or flags. */
export async function createRunConfig(given: PartialSettings, workspace: Workspace, runtime: Runtime): Promise<RunConfig> {
  const catalogSetting = (["probe-hosts", "since", "output"] as const).find((name) => given[name] !== undefined);
  if (catalogSetting && given.command !== "catalog")
    throw new CheckError(`Only the command "catalog" takes ${formatSetting(catalogSetting)}.`);
  const context = { workspace, runtime };
  const inputs = { ...given };
  for (const [name, variable] of TOKEN_VARIABLES)
    if (inputs[name] === undefined) setSetting(inputs, name, [runtime.env[variable] ?? ""]);
  for (const token of [inputs["access-token"], inputs["bearer-token"], inputs["github-token"]])
    if (token !== undefined) addCredential(token);
  const normalizePath = (named: string): string => (isPath(named) ? workspace.normalizePath(named) : named);
  for (const name of PATH_LISTS) if (inputs[name]) inputs[name] = inputs[name].map(normalizePath);
  if (inputs.served !== undefined) inputs.served = normalizePath(inputs.served);
  const file = getConfigFilePaths(inputs, workspace).find((path) => inputs.config !== undefined || existsSync(path));
  const contents = file === undefined ? undefined : readFileData(file, MAX_SPEC_BYTES, workspace);
  if (file !== undefined) assertInsideRoot(file, workspace.root);
  const runConfig = validateSelection(await resolveRunConfig(inputs, file, contents, context), inputs);
  return { ...runConfig, runtime: startDeadline(runtime, runConfig.settings.timeout + runConfig.settings.wait) };
}

export const getClientOptions = ({ settings }: RunConfig): ClientOptions => ({
  accessToken: settings["access-token"],
  endpoint: settings["api-endpoint"],
  quotaProject: settings["quota-project"],
  isOffline: settings.offline,
});
