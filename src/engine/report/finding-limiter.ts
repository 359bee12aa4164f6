import type { Severity } from "../../model/diagnostic.ts";
import { formatCount, quoteText } from "../../util/format.ts";
import type { Violation } from "../evaluate.ts";

const MAX_LISTED = 1000;

/** Limits the findings of one target. Each severity and status has its own limit, so truncation never changes the result. */
export class FindingLimiter {
  readonly counts: Record<Severity, number> = { error: 0, warning: 0, notice: 0 };
  readonly notes: string[] = [];

  limitViolations(violations: Violation[]): Violation[] {
    if (violations.length <= MAX_LISTED) return violations;
    const rows = [...new Set(violations.map(({ ruleContext }) => ruleContext))];
    const groups = Map.groupBy(
      violations,
      ({ rule, severity, status, ruleContext }) => `${rule.id} ${severity} ${status} ${rows.indexOf(ruleContext)}`,
    );
    return [...groups.values()].flatMap((group) => {
      const { rule, severity, ruleContext } = group[0];
      const omittedCount = group.length - MAX_LISTED;
      if (omittedCount <= 0) return group;
      this.counts[severity] += omittedCount;
      this.notes.push(
        `${quoteText(ruleContext.file.path)} has ${formatCount(omittedCount, "more finding")} of ${rule.id}, counted and not listed.`,
      );
      return group.slice(0, MAX_LISTED);
    });
  }
}
