import type { Diagnostic, RuleLevels, Severity } from "../model/diagnostic.ts";
import type { FindingStatus } from "../model/report.ts";
import { RULES } from "../rules/index.ts";
import type { RuleContext } from "../rules/shared/context.ts";
import { getDefaultSeverity, isEntryRule, isFileRule, type Rule, runRule } from "../rules/shared/rule.ts";
import type { TargetContext } from "./rule-context.ts";
/** A diagnostic with its target context, before it is located as a finding. */
export interface Violation {
  readonly rule: Rule;
  readonly diagnostic: Diagnostic;
  readonly ruleContext: RuleContext;
  readonly severity: Severity;
  readonly status: FindingStatus;
}

/** A diagnostic about the file itself is identical for every location. */
const PER_ENTRY_RULES = RULES.filter(isEntryRule);

const isFileError = ({ rule, diagnostic }: Violation): boolean =>
  isFileRule(rule) && getDefaultSeverity(rule, diagnostic) === "error";

function removeCommand(violation: Violation): Violation {
  const { diagnostic } = violation;
  const help = `Fix the file's validation errors before registering it. ${diagnostic.help}`;
  return diagnostic.isUpload ? { ...violation, diagnostic: { ...diagnostic, command: undefined, help } } : violation;
}

function addViolations(violations: Violation[], ruleContext: RuleContext, rules: Rule[], levels: RuleLevels): void {
  // A rule runs before the rules that it suppresses.
  const suppressedRuleIds: string[] = [];
  rules.forEach((rule) => {
    const level = levels.get(rule.id);
    if (level === "off" || suppressedRuleIds.includes(rule.id)) return;
    const diagnostics = runRule(rule, ruleContext);
    if (diagnostics.length === 0) return;
    suppressedRuleIds.push(...(rule.suppresses ?? []));
    for (const diagnostic of diagnostics)
      violations.push({ rule, diagnostic, ruleContext, severity: level ?? getDefaultSeverity(rule, diagnostic), status: "new" });
  });
}

export function evaluateRules(ruleContexts: RuleContext[], levels: RuleLevels): Violation[] {
  const violations: Violation[] = [];
  ruleContexts.forEach((ruleContext, index) => {
    addViolations(violations, ruleContext, index === 0 ? RULES : PER_ENTRY_RULES, levels);
  });
  return violations.some(isFileError) ? violations.map(removeCommand) : violations;
}

/** The violations of each target. */
export type Evaluation = Map<TargetContext, Violation[]>;

export const evaluateTargets = (targets: TargetContext[]): Evaluation =>
  new Map(targets.map((target) => [target, evaluateRules(target.contexts, target.target.options.rules)]));
