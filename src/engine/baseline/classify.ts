import { getScope } from "../../compare/names.ts";
import type { Settings } from "../../config/settings.ts";
import type { Diagnostic } from "../../model/diagnostic.ts";
import type { RegistryProvider } from "../../model/registry.ts";
import type { TargetOptions } from "../../model/target.ts";
import { getContextProvider } from "../../rules/shared/context.ts";
import { isEntryRule } from "../../rules/shared/rule.ts";
import type { CheckError } from "../../util/errors.ts";
import type { Evaluation, Violation } from "../evaluate.ts";
import type { TargetContext } from "../rule-context.ts";

/** Keys that are equal for the same violation in the head and the baseline. */
function getViolationKeys({ rule, severity, diagnostic, ruleContext: { lookup, match } }: Violation): string[] {
  const { subject, values, details = [], forcesComment } = diagnostic;
  const registry = rule.group === "drift" ? lookup?.registry : undefined;
  const location = registry?.scope && match ? getScope(match.actual).location : "";
  const subjects = (values ?? [subject]).map((value) => rule.normalizeSubject?.(value) ?? value);
  return [...subjects, ...details].map(
    (value) => `${rule.id} ${severity} ${forcesComment} ${registry?.scope?.provider.id} ${location} ${value}`,
  );
}

const describePendingRemediation = (diagnostic: Diagnostic): Diagnostic => ({
  ...diagnostic,
  caveat: undefined,
  help: `After merging, ${diagnostic.help.replace(/^./, (first) => first.toLowerCase())}`,
});

/** With only snapshots, the author can fix drift in the same change, so pending drift is not allowed by default. */
const isPendingAllowed = ({ pending }: Settings, options: TargetOptions, provider: RegistryProvider): boolean =>
  pending === "allow" || (pending === "auto" && options.scopes.some((scope) => scope.provider === provider));

/** Sets each violation's status relative to the baseline, and lowers the severity of drift if pending drift is allowed. */
function classifyViolations(
  violations: Violation[],
  { baseline, target }: TargetContext,
  baselineViolations: Violation[],
  settings: Settings,
): Violation[] {
  if (baseline === undefined) return violations;
  const atBase = new Set(baselineViolations.flatMap(getViolationKeys));
  return violations.map((item) => {
    const { rule, diagnostic, ruleContext } = item;
    const isDrift = rule.group === "drift";
    const allowPending = isPendingAllowed(settings, target.options, getContextProvider(ruleContext));
    // Drift that only a registry update can fix does not block a change that did not cause it.
    const isOfRegistry = isDrift || (isEntryRule(rule) && !!ruleContext.lookup);
    const effectiveSeverity = isOfRegistry && allowPending && item.severity === "error" ? "warning" : item.severity;
    if (baseline === "same" || getViolationKeys(item).every((key) => atBase.has(key)))
      return { ...item, status: "existing", severity: effectiveSeverity };
    if (baseline === "generated") return { ...item, severity: effectiveSeverity };
    if (!isDrift || rule.isNeverPending) return item;
    if (!allowPending) return { ...item, status: "pending" };
    const isLive = !ruleContext.lookup?.registry.files;
    return {
      ...item,
      status: "pending",
      severity: "notice",
      diagnostic: isLive ? describePendingRemediation(diagnostic) : diagnostic,
    };
  });
}

/** Returns true if no registry response could fail the run for this target. */
function isOutageTolerable({ baseline, isUnchanged }: TargetContext, settings: Settings): boolean {
  if (baseline === undefined) return false;
  if (settings["fail-on"] === "never" || (baseline === "same" && settings["only-new"])) return true;
  return (isUnchanged || baseline === "generated") && settings["fail-on"] === "error" && settings.pending !== "fail";
}

/** Returns `head` with each violation's status and severity relative to `baseline`. A pure function of its arguments. */
export function classifyFindings(head: Evaluation, baseline: Evaluation, settings: Settings): Evaluation {
  return new Map(
    head.entries().map(([target, violations]) => {
      const baselineViolations = typeof target.baseline === "object" ? baseline.get(target.baseline) : undefined;
      return [target, classifyViolations(violations, target, baselineViolations ?? [], settings)];
    }),
  );
}

/** Separates registry outages that need not fail the run, because no response could have failed it, from all other errors. */
export function classifyErrors(
  targets: TargetContext[],
  auditError: CheckError | undefined,
  settings: Settings,
): Record<"errors" | "outages", CheckError[]> {
  const result = { errors: [] as CheckError[], outages: [] as CheckError[] };
  const addError = (error: CheckError, affected: TargetContext[]): void => {
    const isTolerable = error.details.isOutage && affected.every((target) => isOutageTolerable(target, settings));
    result[isTolerable ? "outages" : "errors"].push(error);
  };
  for (const target of targets) for (const error of target.errors) addError(error, [target]);
  if (auditError) addError(auditError, targets);
  return result;
}
