import { getScope } from "../../compare/names.ts";
import type { Entry } from "../../model/entry.ts";
import type { RegistryProvider } from "../../model/registry.ts";
import type { Target } from "../../model/target.ts";
import { DEFAULT_PROVIDER } from "../../registries/providers.ts";
import { getContextProvider, type Lookup, type RuleContext } from "../../rules/shared/context.ts";
import { isEntryRule, isFileRule } from "../../rules/shared/rule.ts";
import { formatScope, quoteList, quoteText } from "../../util/format.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import type { Workspace } from "../../util/workspace.ts";
import type { Violation } from "../evaluate.ts";
import type { TargetContext } from "../rule-context.ts";
import type { FindingOrigin } from "./locate.ts";

function getEnvironmentKey({ registry }: Lookup, actual: Entry | undefined): string | undefined {
  const { files, scope } = registry;
  const { project, locations } = scope ?? {};
  const entryScope = actual ? getScope(actual) : {};
  const location = entryScope.location ?? locations?.join(", ");
  return scope || location ? quoteText(formatScope(project ?? entryScope.project, location)) : files && quoteList(files, 3);
}

/** Distinguishes the findings of a file that declares several services or is compared in several scopes. */
export class OriginResolver {
  private readonly workspace: Workspace;
  private readonly rows = new Map<string, RegistryProvider[]>();

  constructor(workspace: Workspace, targets: TargetContext[]) {
    this.workspace = workspace;
    for (const { target, contexts } of targets)
      getOrInsertComputed(this.rows, target.file, () => []).push(...contexts.map(getContextProvider));
  }

  isRepeated({ file }: Target): boolean {
    return (this.rows.get(file)?.length ?? 0) > 1;
  }

  /** `first` is the index of the target's first row in the report. */
  getOrigin({ rule, ruleContext }: Violation, { target, contexts }: TargetContext, first: number): FindingOrigin {
    const { file, lookup, match } = ruleContext;
    const { options } = target;
    const provider = isEntryRule(rule) ? lookup?.registry.provider : undefined;
    const hasSeveralLocations =
      options.locations.length > 1 ||
      (options.project !== undefined && options.locations.length === 0) ||
      (contexts.length > 1 && contexts.filter((row) => getContextProvider(row) === provider).length > 1);
    const scope = hasSeveralLocations && match && !isFileRule(rule) ? getScope(match.actual) : {};
    const isOtherProvider = provider !== undefined && provider !== DEFAULT_PROVIDER;
    const needsLabel = file.declaration || isOtherProvider || this.isRepeated(target);
    return {
      index: first + contexts.indexOf(ruleContext),
      path: file.declaration?.address ?? this.workspace.toRootRelative(target.file),
      project: isOtherProvider ? lookup?.registry.scope?.name : (options.project ?? scope.project),
      location: scope.location ?? options.locations.join(),
      label: needsLabel ? this.getEnvironmentLabel(ruleContext, target, provider) : undefined,
    };
  }

  private getEnvironmentLabel(ruleContext: RuleContext, target: Target, provider: RegistryProvider | undefined): string {
    const { file, lookup, match } = ruleContext;
    const { entry } = target.options;
    const providers = this.rows.get(target.file) ?? [getContextProvider(ruleContext)];
    const isOneOfSeveral = !file.declaration && providers.filter((other) => other === provider).length > 1;
    const labelParts = [
      provider && providers.some((other) => other !== DEFAULT_PROVIDER) && provider.displayName,
      file.declaration && quoteText(file.declaration.address),
      isOneOfSeveral && lookup && getEnvironmentKey(lookup, match?.actual),
      isOneOfSeveral && provider?.acceptsEntrySetting && entry !== undefined && `entry ${quoteText(entry)}`,
    ];
    return labelParts.filter(Boolean).join(", ");
  }
}
