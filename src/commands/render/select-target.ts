import { createRunConfig, type RunConfig } from "../../config/run-config.ts";
import type { PartialSettings } from "../../config/settings.ts";
import type { RuleLevels } from "../../model/diagnostic.ts";
import type { SourceKind, Target } from "../../model/target.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteList, quoteText } from "../../util/format.ts";
import type { Runtime } from "../../util/runtime.ts";
import { dedupeByKey, isSameJson } from "../../util/values.ts";
import type { Workspace } from "../../util/workspace.ts";

/** Skills and endpoints have no document to render, and Terraform registers its own. */
const RENDERED_KINDS: SourceKind[] = ["card", "stdin", "agent", "mcp"];

const listRenderableTargets = ({ targets }: RunConfig): Target[] => targets.filter(({ kind }) => RENDERED_KINDS.includes(kind));

function requireSingleSource(runConfig: RunConfig): Target {
  const unmatchedPattern = runConfig.unmatchedPatterns.find(({ kind }) => kind === "card");
  if (unmatchedPattern) throw unmatchedPattern.error;
  const sources = dedupeByKey(listRenderableTargets(runConfig), ({ file }) => file);
  if (sources[0] && sources.length === 1) return sources[0];
  const countDescription =
    sources.length === 0
      ? "is none"
      : `are ${sources.length}: ${quoteList(
          sources.map(({ file }) => file),
          3,
        )}`;
  throw new CheckError(
    [`"render" writes one card or tool spec, but there ${countDescription}. Name the one to render.`, ...runConfig.notes].join(
      " ",
    ),
  );
}

/** Returns the rule levels that all of a source's targets share, falling back to the config file's top-level ones. */
function getCommonRuleLevels(file: string, runConfig: RunConfig): RuleLevels {
  const [first, ...others] = listRenderableTargets(runConfig).flatMap((target) =>
    target.file === file ? target.options.rules : [],
  );
  const commonLevels = [...(first ?? [])].filter(([id, level]) => others.every((levels) => levels.get(id) === level));
  return new Map([...(runConfig.configFile?.rules ?? []), ...commonLevels]);
}

/** Returns the target with the flags and top-level settings applied, without any per-target `url` or `variables`. */
function applyFlags(target: Target, runConfig: RunConfig, url: string | undefined): Target {
  const { configFile, settings } = runConfig;
  const variables = new Map([...(configFile?.overrides.variables ?? []), ...(settings.variables ?? [])]);
  return {
    ...target,
    options: { ...target.options, url: url ?? settings.url, variables, rules: getCommonRuleLevels(target.file, runConfig) },
  };
}

const getDeploymentKey = ({ options, remote }: Target): unknown => [
  options.url,
  [...(options.variables ?? [])].sort(),
  remote?.url,
];

/** Returns the single target to render, with its settings. */
export async function selectTarget(
  { url, ...overrides }: PartialSettings,
  workspace: Workspace,
  runtime: Runtime,
): Promise<{ runConfig: RunConfig; target: Target }> {
  // `url` is applied later, because one URL for several targets is rejected.
  const runConfig = await createRunConfig(overrides, workspace, runtime);
  const hasFlags = url !== undefined || overrides.variables !== undefined;
  const isUndeclared = listRenderableTargets(runConfig).length === 0 && runConfig.otherProjectTargetCount === 0;
  if ((overrides.card || overrides.mcp || overrides["mcp-command"]) && (hasFlags || isUndeclared))
    return {
      runConfig,
      target: applyFlags(requireSingleSource(await runConfig.resolveWithConfigFile(undefined)), runConfig, url),
    };
  const target = requireSingleSource(runConfig);
  if (hasFlags) return { runConfig, target: applyFlags(target, runConfig, url) };
  if (listRenderableTargets(runConfig).every((other) => isSameJson(getDeploymentKey(other), getDeploymentKey(target))))
    return { runConfig, target };
  throw new CheckError(
    `The config file has several targets for ${quoteText(target.file)}, which differ in "url" or "variables". Choose one with --project, or give --url and --variables.`,
  );
}
