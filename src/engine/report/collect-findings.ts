import type { RunConfig } from "../../config/run-config.ts";
import type { Entry } from "../../model/entry.ts";
import type { Finding, FindingStatus, TargetReport } from "../../model/report.ts";
import type { RuleContext } from "../../rules/shared/context.ts";
import { isEntryRule } from "../../rules/shared/rule.ts";
import { findEntryChanges } from "../baseline/entry-changes.ts";
import type { Baseline } from "../baseline/load.ts";
import { type Evaluation, evaluateRules, type Violation } from "../evaluate.ts";
import type { TargetContext } from "../rule-context.ts";
import { type CheckOutcome, isFailing } from "./build-report.ts";
import { describeTarget } from "./describe-target.ts";
import { FindingLimiter } from "./finding-limiter.ts";
import { IgnoreFilter } from "./ignore.ts";
import { compareByPosition, type FindingOrigin, Locator } from "./locate.ts";
import { OriginResolver } from "./origin.ts";

/** Collects the findings that remain after baseline classification and `ignore`. */
class FindingCollector {
  readonly targets: TargetReport[] = [];
  readonly findings: Finding[] = [];
  readonly ignores: IgnoreFilter;
  readonly overflow = new FindingLimiter();
  private readonly runConfig: RunConfig;
  private readonly origins: OriginResolver;
  private readonly locator = new Locator();
  private readonly reportedKeys = new Set<string>();

  constructor(runConfig: RunConfig, targets: TargetContext[]) {
    this.origins = new OriginResolver(runConfig.workspace, targets);
    this.runConfig = runConfig;
    this.ignores = new IgnoreFilter(runConfig);
  }

  addTarget(item: TargetContext, violations: Violation[]): void {
    const { targets } = this;
    const findings = this.collectTargetFindings(item, violations, targets.length);
    const isDriftOfRow = ({ isDrift, target }: Finding): boolean => isDrift && target === targets.length;
    item.contexts.forEach((row) => void targets.push(describeTarget(item, row, findings.some(isDriftOfRow))));
  }

  private collectTargetFindings(item: TargetContext, violations: Violation[], first: number): Finding[] {
    const { target, contexts } = item;
    const unreportedViolations = this.origins.isRepeated(target)
      ? violations.filter((violation) => this.isFirstOccurrence(violation))
      : violations;
    const findings = this.addFinding(unreportedViolations, (violation) => this.origins.getOrigin(violation, item, first));
    if (target.kind !== "endpoint") this.locator.releaseDocument(contexts[0]?.file.document);
    return findings;
  }

  addRunFindings(ruleContext: RuleContext, status: FindingStatus): void {
    const { configFile, workspace } = this.runConfig;
    const violations = evaluateRules([ruleContext], configFile?.rules ?? new Map()).map((item) => ({ ...item, status }));
    this.addFinding(violations, () => ({ path: configFile ? workspace.toRootRelative(ruleContext.file.path) : "" }));
  }

  /** Changes to the config file are evaluated with the baseline's levels, and `ignore` does not apply. */
  addWeakenings(ruleContext: RuleContext, { configFile, settings, workspace }: RunConfig): void {
    for (const violation of evaluateRules([ruleContext], configFile?.rules ?? new Map())) {
      // A workflow edit is not analyzed, so the rule's level does not raise it.
      const severity = ruleContext.isWorkflowEdit ? "notice" : violation.severity;
      const finding = this.locator.createFinding(
        { ...violation, severity },
        { path: workspace.toRootRelative(ruleContext.file.path) },
      );
      finding.isFailing = isFailing(finding, settings) || isFailing(finding, this.runConfig.settings);
      this.findings.push(finding);
    }
  }

  /** A card that is checked against several environments reports its file-level findings once. */
  private isFirstOccurrence({ rule, diagnostic, ruleContext, severity }: Violation): boolean {
    if (isEntryRule(rule) && !ruleContext.skippedLookup) return true;
    const { isInRepository, declaration } = ruleContext.file;
    const address = isInRepository && diagnostic.pointer !== "" ? undefined : declaration?.address;
    const { pointer, subject, messageId, data, values } = diagnostic;
    // Under one subject, `data` and `values` can differ between environments, as the size of a filled template does.
    const key = JSON.stringify([ruleContext.file.path, address, rule.id, severity, pointer, subject, messageId, data, values]);
    if (this.reportedKeys.has(key)) return false;
    this.reportedKeys.add(key);
    return true;
  }

  private addFinding(violations: Violation[], getViolationOrigin: (item: Violation) => FindingOrigin): Finding[] {
    const locatedFindings = this.overflow
      .limitViolations(this.ignores.filterViolations(violations))
      .map((item) => this.locator.createFinding(item, getViolationOrigin(item)));
    locatedFindings.sort(compareByPosition);
    locatedFindings.forEach((finding) => {
      finding.isFailing = isFailing(finding, this.runConfig.settings);
      this.findings.push(finding);
    });
    return locatedFindings;
  }
}

/** Findings without a target are located in the config file or, if there is none, in the first target. */
function createRunContext({ configFile, settings }: RunConfig, first: TargetContext | undefined): RuleContext {
  const { document = first?.contexts[0]?.file.document } = configFile ?? {};
  const hasNoFile = !configFile && first?.contexts[0]?.file.hasNoFile;
  const path = document?.file ?? first?.target.file ?? "";
  return {
    file: {
      kind: "none",
      path,
      document,
      root: configFile?.targets ? "/targets" : "",
      maxBytes: settings["max-bytes"],
      isInRepository: true,
      hasNoFile,
    },
    settings: {},
  };
}

interface RunRuleInputs {
  /** Undefined if the audit did not check for them. */
  orphans?: Entry[];
  baseline?: Baseline;
  hasErrors: boolean;
}

/** Converts the classified violations into findings, and adds those of the rules that concern the whole run. */
export function collectFindings(
  runConfig: RunConfig,
  evaluation: Evaluation,
  { orphans, baseline, hasErrors }: RunRuleInputs,
): Omit<CheckOutcome, "errors"> {
  const targets = [...evaluation.keys()];
  const collector = new FindingCollector(runConfig, targets);
  for (const [target, violations] of evaluation) collector.addTarget(target, violations);
  if (orphans) for (const { enabledProbes } of collector.targets) enabledProbes.push("orphans");
  const runContext = createRunContext(runConfig, targets[0]);
  const auditContext = { ...runContext, orphans };
  const status = baseline && !baseline.configChange ? "existing" : "new";
  collector.addRunFindings(auditContext, status);
  if (runConfig.configFile && !hasErrors) {
    const unusedIgnores = collector.ignores.getUnusedItems([auditContext, ...targets.flatMap(({ contexts }) => contexts)]);
    collector.addRunFindings({ ...runContext, unusedIgnores }, status);
  }
  const baselineConfig = baseline?.configChange?.runConfig ?? runConfig;
  const weakenings = baseline?.configChange?.weakenings.concat(findEntryChanges(targets)) ?? [];
  if (baseline?.editedWorkflow !== undefined) {
    const file = { kind: "none", path: baseline.editedWorkflow, maxBytes: 0, isInRepository: true } as const;
    collector.addWeakenings({ file, settings: {}, weakenings: [], isWorkflowEdit: true }, baselineConfig);
  }
  if (weakenings.length > 0) {
    const path = (runConfig.configFile ?? baselineConfig.configFile)?.document.file ?? "";
    collector.addWeakenings(
      {
        ...runContext,
        file: {
          kind: "none",
          path,
          document: runConfig.configFile?.document,
          maxBytes: runContext.file.maxBytes,
          isInRepository: true,
          hasNoFile: runContext.file.hasNoFile,
        },
        weakenings,
      },
      baselineConfig,
    );
  }
  const { findings, ignores, overflow } = collector;
  return {
    targets: collector.targets,
    findings,
    unlistedCounts: overflow.counts,
    ignoredCount: ignores.ignoredCount,
    hasFailed: findings.some((finding) => finding.isFailing),
    notes: overflow.notes,
  };
}
