// Converts the flags of `init` to inputs of the generated workflows.
import type { RunConfig } from "../../config/run-config.ts";
import {
  isPath,
  PATH_LISTS,
  type PartialSettings,
  SETTING_DEFINITIONS,
  SETTINGS,
  type SettingDefinition,
  type SettingName,
  STANDARD_INPUT,
} from "../../config/settings.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteShellWord } from "../../util/format.ts";
import { redactSecrets } from "../../util/secrets.ts";
import type { Workspace } from "../../util/workspace.ts";
import { formatListInput, formatScalarInput } from "./workflows.ts";

const PATHS: SettingName[] = [...PATH_LISTS, "config", "served", "report-file", "sarif-file"];

/** A plan declares these for each service. */
const CARD_SETTINGS: SettingName[] = ["card", "mcp", "mcp-command", "entry", "url", "variables", "served"];
/** With cards, these settings apply to the cards and not to Terraform's services. */
const CARD_PRECEDENCE_SETTINGS: SettingName[] = ["snapshot", "gemini-enterprise", "register-with"];

/** The generated config file has these for each target, so the workflows do not repeat them. */
const PINNED_SETTINGS: SettingName[] = ["project", "location", "gemini-enterprise", "entry", "url"];

const listGivenSettings = (overrides: PartialSettings): SettingName[] =>
  SETTING_DEFINITIONS.flatMap(([name]) => (overrides[name] === undefined || name === "debug" ? [] : name));

export function formatInputLines(overrides: PartialSettings, workspace: Workspace): string[] {
  return listGivenSettings(overrides).flatMap((name) => {
    const value = overrides[name] ?? "";
    const formatValue = (item: string): string =>
      PATHS.includes(name) && isPath(item) ? workspace.toRootRelative(workspace.normalizePath(item)) || "." : item;
    if (value instanceof Map)
      return formatListInput(
        name,
        [...value].map((pair) => pair.join("=")),
      );
    if (Array.isArray(value)) return formatListInput(name, value.map(formatValue));
    return formatScalarInput(name, typeof value === "string" ? formatValue(value) : value);
  });
}

function listSettingValues(overrides: PartialSettings, name: SettingName): string[] {
  const value = overrides[name];
  return value instanceof Map ? [...value].map((pair) => pair.join("=")) : [value].flat().map(String);
}

/** No setting is silently dropped, and no secret is written to a file. */
export function assertUsableSettings(overrides: PartialSettings, hasCards: boolean): void {
  if (overrides.terraform)
    throw new CheckError('"init" takes no --terraform: it finds the root modules, and its workflow plans them.');
  if (overrides.card?.includes(STANDARD_INPUT))
    throw new CheckError('A workflow has no standard input. Write the card to a file, and give "init" its path.');
  for (const name of listGivenSettings(overrides)) {
    const definition: SettingDefinition = SETTINGS[name];
    if (definition.only === "cli") throw new CheckError(`The action has no input for --${name}, so "init" cannot pass it on.`);
    if (listSettingValues(overrides, name).some((value) => redactSecrets(value) !== value))
      throw new CheckError(
        `--${name} contains a secret, which "init" would write to a file that is committed. Run "init" without the secret.`,
      );
    if (!hasCards && CARD_SETTINGS.includes(name)) throw new CheckError(`--${name} describes a card, and there is none.`);
  }
}

export const hasTerraformTarget = ({ configFile }: RunConfig): boolean =>
  !!configFile?.overrides.terraform || !!configFile?.targets?.some(({ kind }) => kind === "terraform");

/** Selects the config file's targets except plans, which the card workflows do not generate. */
function selectNonPlanTargets({ configFile, workspace }: RunConfig): PartialSettings {
  const { targets, overrides = {} } = configFile ?? {};
  const listTargetUrls = (kind: "card" | "mcp"): string[] =>
    [...(overrides[kind] ?? []), ...(targets ?? []).flatMap((target) => (target.kind === kind ? target.pathOrUrl : []))].filter(
      (named) => !isPath(named),
    );
  const mcp = [...new Set(listTargetUrls("mcp"))];
  return {
    card: targets ? [workspace.resolveFromRoot("."), ...new Set(listTargetUrls("card"))] : overrides.card,
    mcp: mcp.length > 0 ? mcp : undefined,
  };
}

export function getCardInputs(given: PartialSettings, runConfig: RunConfig): string[] {
  const overrides =
    hasTerraformTarget(runConfig) && !runConfig.isPartial ? { ...given, ...selectNonPlanTargets(runConfig) } : given;
  return formatInputLines(overrides, runConfig.workspace);
}

const omitSettings = (overrides: PartialSettings, names: SettingName[]): PartialSettings =>
  Object.fromEntries(Object.entries(overrides).filter(([name]) => !names.includes(name as SettingName)));

export const omitPinnedSettings = (overrides: PartialSettings): PartialSettings => omitSettings(overrides, PINNED_SETTINGS);

export const selectPlanSettings = (overrides: PartialSettings, hasCards: boolean): PartialSettings =>
  omitSettings(overrides, [...CARD_SETTINGS, ...(hasCards ? CARD_PRECEDENCE_SETTINGS : [])]);

/** Formats `overrides` as arguments for a POSIX shell. */
export const formatFlags = (overrides: PartialSettings): string =>
  listGivenSettings(overrides)
    .flatMap((name) => listSettingValues(overrides, name).map((value) => quoteShellWord(redactSecrets(`--${name}=${value}`))))
    .join(" ");
