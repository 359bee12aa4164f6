import { getSourceLocation } from "../formats/document.ts";
import { fillUrl } from "../formats/variables.ts";
import type { Target, TargetDefinition, TargetOptions } from "../model/target.ts";
import { parseScopes } from "../registries/providers.ts";
import { getSource } from "../sources/index.ts";
import { CheckError } from "../util/errors.ts";
import { quoteList, quoteText } from "../util/format.ts";
import { isUrl, redactUrl } from "../util/hosts.ts";
import { redactSecrets } from "../util/secrets.ts";
import { formatSetting } from "../util/setting-names.ts";
import { dedupeByKey, getOrInsertComputed } from "../util/values.ts";
import type { ConfigFile, ConfigTarget } from "./config-file-types.ts";
import type { PartialSettings, Settings } from "./settings.ts";
/** Resolves each target's settings, and the hosts that may receive the bearer token. */
export class TargetOptionResolver {
  private readonly settings: Settings;
  private readonly inputs: PartialSettings;
  private readonly config: ConfigFile | undefined;
  private readonly expandSnapshotGlob: (pattern: string) => Promise<string[]>;
  private readonly snapshotLists = new Map<string, Promise<string[]>>();

  constructor(
    settings: Settings,
    inputs: PartialSettings,
    config: ConfigFile | undefined,
    expandSnapshotGlob: (pattern: string) => Promise<string[]>,
  ) {
    this.settings = settings;
    this.inputs = inputs;
    this.config = config;
    this.expandSnapshotGlob = expandSnapshotGlob;
  }

  /** A plan declares the project, location and name of each of its services. */
  async resolveOptions(
    declared?: ConfigTarget,
    isPlan = declared && getSource(declared).declaresServices,
  ): Promise<TargetOptions> {
    const { settings, config } = this;
    const targetOverrides = declared?.overrides ?? {};
    const merged = { ...settings, ...targetOverrides };
    const { project, location = [], snapshot } = merged;
    const { entry, url, served } = isPlan ? ({} as PartialSettings) : merged;
    const variables = new Map(
      [config?.overrides.variables, settings.variables, targetOverrides.variables].flatMap((overrides) => [...(overrides ?? [])]),
    );
    const isSkipped = served === undefined || (settings.offline && isUrl(served));
    return {
      snapshots: snapshot && (await this.listSnapshots(snapshot)),
      project,
      locations: location,
      scopes: parseScopes(merged),
      entry,
      url,
      served: isSkipped ? undefined : await this.resolveAddress(served, variables, [this.inputs.served]),
      registerWith: merged["register-with"],
      variables,
      rules: new Map([...(config?.rules ?? []), ...(declared?.rules ?? [])]),
      searches: merged.searches ?? [],
    };
  }

  /** Targets with the same `patterns` share one array, and therefore one index of its entries. */
  private listSnapshots(patterns: string[]): Promise<string[]> {
    return getOrInsertComputed(this.snapshotLists, patterns.join("\0"), async () => [
      ...new Set((await Promise.all(patterns.map(this.expandSnapshotGlob))).flat()),
    ]);
  }

  /** Only the inputs decide which hosts receive the token. A variable in the config file must not change that. */
  async resolveAddress(
    named: string,
    variables: Map<string, string>,
    inputValues: (string | undefined)[],
  ): Promise<Pick<Target, "file" | "remote">> {
    if (!isUrl(named)) return { file: named };

    const url = fillUrl(named, variables);
    const isGiven = inputValues.includes(named) && url === fillUrl(named, this.inputs.variables ?? new Map());
    return { file: redactSecrets(redactUrl(url)), remote: { url, token: isGiven ? this.settings["bearer-token"] : undefined } };
  }
}

/** Returns an error that has the target's line in the config file, if any. */
export const createTargetError = (declared: TargetDefinition | undefined, message: string): CheckError =>
  new CheckError(message, declared && getSourceLocation(declared.document, declared.pointer));

const describeInputConflict = (description: string): string =>
  `${description} is given as an input or a flag, and this target sets a different value. Remove one of the two, or select another target with ${formatSetting("card")} or ${formatSetting("project")}.`;

const ONE_TARGET_SETTINGS = ["entry", "url", "served"] as const;

/** These settings describe exactly one target. With several targets or none, they would be silently dropped or misapplied. */
export function assertSingleTargetSettings(targets: Target[], inputs: PartialSettings): void {
  for (const name of ONE_TARGET_SETTINGS) {
    const inputValue = inputs[name];
    const overruled =
      inputValue && targets.find(({ configTarget }) => (configTarget?.overrides[name] ?? inputValue) !== inputValue);
    if (overruled) throw createTargetError(overruled.configTarget, describeInputConflict(formatSetting(name)));
    const [plan] = targets.every((target) => getSource(target).declaresServices) ? targets : [];
    if (plan && (inputValue ?? plan.configTarget?.overrides[name]) !== undefined)
      throw createTargetError(
        plan.configTarget,
        `"${name}" describes one card, and a plan declares it for each service. Remove it.`,
      );
    const targetsWithSetting = targets.filter(({ options }) => options[name] !== undefined);
    const getDeclaringTarget = ({ configTarget }: Target): TargetDefinition | undefined =>
      configTarget?.overrides[name] === undefined ? undefined : configTarget;
    const firstTargets = new Set(dedupeByKey(targetsWithSetting, (target) => getDeclaringTarget(target)?.pointer ?? ""));
    const secondTarget = targetsWithSetting.find((target) => !firstTargets.has(target));
    if (!secondTarget) continue;
    const files = targetsWithSetting
      .filter((target) => getDeclaringTarget(target) === getDeclaringTarget(secondTarget))
      .map(({ file }) => file);
    const message = `"${name}" describes one target, but there are ${files.length}: ${quoteList(files, 3)}.`;
    throw createTargetError(
      getDeclaringTarget(secondTarget),
      `${message} Name one with ${formatSetting("card")}, or give each its own under "targets" in the config file.`,
    );
  }
}

/** A single-target setting does not apply to a file that only discovery added. */
export const omitSingleTargetSettings = (options: TargetOptions): TargetOptions => ({
  ...options,
  entry: undefined,
  url: undefined,
  served: undefined,
  scopes: options.scopes.filter(({ entry }) => entry === undefined),
});

/** A check that used the config file's value would pass without comparing the deployment that the input names. */
export function findVariableConflict(targets: Target[], inputVariables: PartialSettings["variables"]): CheckError | undefined {
  for (const [name, value] of inputVariables ?? []) {
    const overruled = targets.find(({ configTarget }) => (configTarget?.overrides.variables?.get(name) ?? value) !== value);
    if (overruled) return createTargetError(overruled.configTarget, describeInputConflict(`The variable ${quoteText(name)}`));
  }
  return undefined;
}
