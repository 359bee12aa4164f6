import type { IgnoreItem } from "../../config/config-file-types.ts";
import { createIgnoreItemFinder, type IgnoreItemFinder } from "../../config/ignore-index.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { RULES_BY_ID } from "../../rules/index.ts";
import type { RuleContext, RunInputs } from "../../rules/shared/context.ts";
import { groupByAncestor } from "../../util/path-index.ts";
import { memoizeOnce } from "../../util/values.ts";
import type { Violation } from "../evaluate.ts";

/** Applies the config file's `ignore` list, and tracks which items matched. */
export class IgnoreFilter {
  ignoredCount = 0;
  private readonly runConfig: RunConfig;
  private readonly findItems: IgnoreItemFinder;
  private readonly used = new Set<IgnoreItem>();

  constructor(runConfig: RunConfig) {
    this.runConfig = runConfig;
    this.findItems = createIgnoreItemFinder(runConfig.configFile?.ignore ?? [], runConfig.workspace);
  }

  filterViolations(violations: Violation[]): Violation[] {
    return this.runConfig.configFile?.ignore.length ? violations.filter((item) => !this.isMatch(item)) : violations;
  }

  /** A finding with several subjects is ignored only if all of them are. */
  private isMatch({ rule, diagnostic: { subject, values = [subject], document }, ruleContext }: Violation): boolean {
    const files =
      document && document.file !== ruleContext.file.path ? [ruleContext.file.path, document.file] : [ruleContext.file.path];
    const isCovered = (value: string): boolean => {
      const matching = files.flatMap((file) => this.findItems(rule.id, value, file));
      for (const item of matching) this.used.add(item);
      return matching.length > 0;
    };
    const isHidden =
      (values.length > 0 && values.map(isCovered).every(Boolean)) || (!values.includes(subject) && isCovered(subject));
    if (isHidden) this.ignoredCount++;
    return isHidden;
  }

  /** Returns the items that matched nothing, although this run evaluated their rule and target. */
  getUnusedItems(contexts: RuleContext[]): RunInputs["unusedIgnores"] | undefined {
    const { configFile, isPartial, workspace } = this.runConfig;
    const getContextIndex = memoizeOnce(() => groupByAncestor(contexts, ({ file }) => workspace.toRootRelative(file.path)));
    const wasEvaluated = ({ rule, basePath, coversFile }: IgnoreItem): boolean => {
      const candidates = getContextIndex()(basePath);
      if (!candidates.some(({ file }) => coversFile(file.path))) return !isPartial;
      const input = RULES_BY_ID.get(rule)?.input ?? "file";
      return (!isPartial || !coversFile("\0")) && candidates.some((context) => context[input] && coversFile(context.file.path));
    };
    return configFile?.ignore
      .filter((item) => !this.used.has(item) && wasEvaluated(item))
      .map(({ rule, subject, pointer }) => ({
        item: subject ? `${rule} ${subject}` : rule,
        document: configFile.document,
        pointer: `${pointer}/rule`,
      }));
  }
}
