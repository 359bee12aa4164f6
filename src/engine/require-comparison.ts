import type { RunConfig } from "../config/run-config.ts";
import type { WorkflowEvent } from "../config/workflow-event.ts";
import type { RuleContext } from "../rules/shared/context.ts";
import { CheckError } from "../util/errors.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { TargetContext } from "./rule-context.ts";
/** A drift check must not pass because a workflow variable was unset. */
export function getMissingComparisonError(
  { settings, targets }: RunConfig,
  targetContexts: TargetContext[],
  errors: CheckError[],
  event: WorkflowEvent,
): CheckError | undefined {
  const enabledSetting = (["search", "audit", "issue", "wait"] as const).find((name) => settings[name] && !settings.offline);
  // A plan without services is valid in a pull request, but not in a scheduled run.
  if (errors.length > 0 || (event.name !== "schedule" && (enabledSetting === undefined || targetContexts.length === 0)))
    return undefined;
  const hint = `Set ${formatSetting("project")}, and check that any variable it comes from is set.`;
  const hasComparedEntries = ({ lookup, match, change }: RuleContext): boolean =>
    lookup ? match?.actual.origin !== "document" && !match?.actual.hasNoCard : !!change?.deletion?.remainingEntries;
  if (!targetContexts.some(({ contexts, errors: excused }) => excused.length > 0 || contexts.some(hasComparedEntries))) {
    return new CheckError(
      `Nothing was compared with the registry, so this ${enabledSetting ? `run with ${formatSetting(enabledSetting)}` : "scheduled run"} cannot detect drift. ${targets.some(({ options }) => options.scopes.length > 0) ? "See the findings for the cause." : hint}`,
    );
  }
  if (targets.some(({ options }) => options.project !== undefined)) return undefined;
  if (enabledSetting === "search" || enabledSetting === "audit")
    return new CheckError(`${formatSetting(enabledSetting)} needs the live registry, and cannot use a snapshot. ${hint}`);
  const isPartiallyConfigured = event.name === "schedule" && targets.some(({ options }) => options.locations.length > 0);
  return isPartiallyConfigured
    ? new CheckError(
        `${formatSetting("location")} is set and ${formatSetting("project")} is not, so this scheduled run did not read the live registry. ${hint}`,
      )
    : undefined;
}
