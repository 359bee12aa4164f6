import { formatCount, quoteText } from "../../util/format.ts";
import type { Evaluation, Violation } from "../evaluate.ts";

/** Lowers the violations of each rule whose approval label is among the pull request's `labels`. Returns a note for each such rule. */
export function applyApprovals(evaluation: Evaluation, labels: string[] = []): { evaluation: Evaluation; notes: string[] } {
  if (labels.length === 0) return { evaluation, notes: [] };
  // GitHub's label names are case-insensitive.
  const labelNames = new Set<string | undefined>(labels.map((label) => label.toLowerCase()));
  const isApproved = ({ rule }: Violation): boolean => labelNames.has(rule.approvalLabel);
  const lowerViolation = (violation: Violation): Violation =>
    isApproved(violation)
      ? { ...violation, severity: "notice", diagnostic: { ...violation.diagnostic, forcesComment: true } }
      : violation;
  const approvedByRule = Map.groupBy([...evaluation.values()].flat().filter(isApproved), ({ rule }) => rule);
  return {
    evaluation: new Map(evaluation.entries().map(([target, violations]) => [target, violations.map(lowerViolation)])),
    notes: [...approvedByRule].map(
      ([{ id, approvalLabel = "" }, { length }]) =>
        `The label ${quoteText(approvalLabel)} lowered ${formatCount(length, "finding")} of ${quoteText(id)} to the level notice.`,
    ),
  };
}
