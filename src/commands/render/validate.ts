import type { RunConfig } from "../../config/run-config.ts";
import { evaluateRules, type Violation } from "../../engine/evaluate.ts";
import { IgnoreFilter } from "../../engine/report/ignore.ts";
import { compareByPosition, Locator } from "../../engine/report/locate.ts";
import { createFileContext } from "../../engine/rule-context.ts";
import { formatFieldPath, walkJson } from "../../formats/json/pointer.ts";
import { findUnfilledPlaceholders } from "../../formats/variables.ts";
import type { Finding } from "../../model/report.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { Target } from "../../model/target.ts";
import { duplicateKey } from "../../rules/duplicate-key.ts";
import { secret } from "../../rules/secret.ts";
import type { RuleContext } from "../../rules/shared/context.ts";
import { createDiagnostic, isFileRule, type Rule, type RuleResult } from "../../rules/shared/rule.ts";
import { unreachableUrl } from "../../rules/unreachable-url.ts";
import { createLoadedTarget } from "../../sources/source.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { isString } from "../../util/values.ts";
import { findPlaceholderResults, getVariableNames, unfilledPlaceholder } from "./unfilled-placeholder.ts";

/** The run's own tokens need not match any pattern of the `secret` rule. */
function findRuntimeTokens(root: unknown): RuleResult[] {
  const diagnostics: RuleResult[] = [];
  walkJson(root, (value, pointer, key) => {
    if (redactSecrets(key) === key && (!isString(value) || redactSecrets(value) === value)) return;
    const subject = formatFieldPath(root, pointer);
    diagnostics.push({ pointer, subject, data: { format: "a token of this run" }, help: "Remove it from the document's source" });
  });
  return diagnostics;
}

const asErrors = (rule: Rule, diagnostics: RuleResult[], ruleContext: RuleContext): Violation[] =>
  diagnostics.map((result) => ({
    rule,
    diagnostic: createDiagnostic(rule, result, ruleContext),
    ruleContext,
    severity: "error",
    status: "new",
  }));

/** Diagnostics that no level or `ignore` can suppress, because the document is printed unmasked. */
function findBlockingDiagnostics(ruleContext: RuleContext, runConfig: RunConfig): Violation[] {
  const { file } = ruleContext;
  if (!file.card && !file.toolSpec) return [];
  const secrets = secret.check(file, ruleContext);
  const localUrls = (unreachableUrl.check(file, ruleContext) ?? [])
    .filter(({ messageId }) => messageId === "loopback" || messageId === "wildcard")
    .map((result) => ({ ...result, addendum: undefined, help: "Give the deployed URL with --url" }));
  return [
    ...asErrors(secret, secrets?.length ? secrets : findRuntimeTokens(file.json?.value), ruleContext),
    ...asErrors(unreachableUrl, localUrls, ruleContext),
    ...asErrors(unfilledPlaceholder, findPlaceholderResults(file.json?.value, getVariableNames(runConfig)), ruleContext),
  ];
}

/** Returns the errors and warnings of the rendered document or, if rendering failed, those that explain the failure. */
export function validateRendered(
  source: LoadedSpec,
  result: LoadedSpec | undefined,
  target: Target,
  runConfig: RunConfig,
  destination: Destination,
): Finding[] {
  const createRuleContext = (spec: LoadedSpec): RuleContext => ({
    file: {
      ...createFileContext(createLoadedTarget(target, spec), runConfig.settings["max-bytes"]),
      skipsRegistryLimits: destination !== "agent-registry",
    },
    settings: {},
  });
  const locator = new Locator();
  const locateDiagnostics = (violations: Violation[]): Finding[] =>
    violations.map((item) => locator.createFinding(item, { path: target.file })).sort(compareByPosition);
  if (!result)
    return locateDiagnostics(evaluateRules([createRuleContext(source)], new Map()).filter(({ rule }) => isFileRule(rule)));

  const ruleContext = createRuleContext(result);
  const blockingViolations = findBlockingDiagnostics(ruleContext, runConfig);
  const refusedPointers = new Set(
    [...findUnfilledPlaceholders(result.json?.value), ...blockingViolations.map(({ diagnostic }) => diagnostic)].map(
      ({ pointer }) => pointer,
    ),
  );
  const isApplicable = ({ rule, diagnostic }: Violation): boolean => {
    if (rule === unreachableUrl) return !refusedPointers.has(diagnostic.pointer);
    return isFileRule(rule) && rule !== secret && rule !== duplicateKey;
  };
  const levels = target.options.rules;
  // Editing drops one of two duplicate keys, so they are detected in the source.
  const lostKeys = evaluateRules([createRuleContext(source)], levels).filter(({ rule }) => rule === duplicateKey);
  const ignores = new IgnoreFilter(runConfig);
  const ruleViolations = [...lostKeys, ...evaluateRules([ruleContext], levels).filter(isApplicable)];
  return locateDiagnostics([
    ...blockingViolations,
    ...ignores.filterViolations(ruleViolations.filter((item) => item.severity !== "notice")),
  ]);
}

export const DESTINATIONS = ["agent-registry", "gemini-enterprise"] as const;

export type Destination = (typeof DESTINATIONS)[number];
