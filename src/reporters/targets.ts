// The table of targets, for the text and Markdown reports.

import { type Finding, type Report, type TargetReport, wasComparedWithRegistry } from "../model/report.ts";
import { formatScope, joinFirstItems } from "../util/format.ts";
import { compareByImportance, formatSourceName, needsAttention } from "./summary.ts";

/** In order of importance. "error" and "warning" are findings that do not fail the run. */
const ATTENTION_STATUSES = ["failed", "not checked", "error", "warning", "pending", "notice"] as const;
const TARGET_STATUSES = [...ATTENTION_STATUSES, "not compared", "deleted", "ok"] as const;

export type TargetStatus = (typeof TARGET_STATUSES)[number];

export interface TargetRow {
  target: TargetReport;
  status: TargetStatus;
  needsAttention: boolean;
  /** Of the findings that need attention or fail the run. */
  findingCount: number;
  /** The remaining fields are the unescaped text of the cells. */
  name: string;
  source: string;
  /** Empty if all targets of the report have the same one. */
  registry: string;
  rules: string;
}

const MAX_RULES = 3;

/** `topFinding` is the most important of those that need attention or fail the run. */
function getTargetStatus(target: TargetReport, topFinding: Finding | undefined, hasFailed: boolean): TargetStatus {
  if (hasFailed) return "failed";
  if (target.hasErrors) return "not checked";
  if (topFinding) return topFinding.severity === "notice" && topFinding.status === "pending" ? "pending" : topFinding.severity;
  return target.deleted ? "deleted" : wasComparedWithRegistry(target) ? "ok" : "not compared";
}

function formatRuleCounts(findings: Finding[]): string {
  const counts = [...Map.groupBy(findings, ({ rule }) => rule)].map(([rule, { length }]) =>
    length > 1 ? `${rule} (${length})` : rule,
  );
  return joinFirstItems(counts, MAX_RULES);
}

/** Returns each target's registry, in as much detail as distinguishes it from the others. */
function listRegistryLabels(targets: TargetReport[]): string[] {
  const targetsBySource = Map.groupBy(targets, ({ file, address }) => address ?? file);
  const hasSeveralProviders = targets.some(({ providerId }) => providerId !== targets[0]?.providerId);
  const labels = targets.map(({ file, address, comparedWith, snapshots, providerName, project, location }) => {
    if (comparedWith !== "snapshot") return `${hasSeveralProviders ? providerName : ""} ${formatScope(project, location)}`.trim();
    return targetsBySource.get(address ?? file)?.length === 1 ? "snapshot" : (snapshots?.join(", ") ?? "");
  });
  return new Set(labels.filter(Boolean)).size > 1 ? labels : [];
}

/** Returns one row for each target, the most important first. */
export function createTargetRows({ targets, findings }: Pick<Report, "targets" | "findings">): TargetRow[] {
  const importantFindings = findings.filter((finding) => finding.isFailing || needsAttention(finding)).sort(compareByImportance);
  const findingsByTarget = Map.groupBy(importantFindings, ({ target }) => target);
  const registryLabels = listRegistryLabels(targets);
  return targets
    .map((target, index): TargetRow => {
      const targetFindings = findingsByTarget.get(index) ?? [];
      const status = getTargetStatus(
        target,
        targetFindings[0],
        targetFindings.some(({ isFailing }) => isFailing),
      );
      const source = target.address ?? formatSourceName(target.file);
      return {
        target,
        status,
        needsAttention: TARGET_STATUSES.indexOf(status) < ATTENTION_STATUSES.length,
        findingCount: targetFindings.length,
        name: target.name ?? "",
        source,
        registry: registryLabels[index] ?? "",
        rules: formatRuleCounts(targetFindings),
      };
    })
    .sort((a, b) => TARGET_STATUSES.indexOf(a.status) - TARGET_STATUSES.indexOf(b.status) || b.findingCount - a.findingCount);
}

/** Removes each column that has no text below its header, which is the first row of `table`. */
export function removeEmptyColumns(table: string[][]): string[][] {
  const hasText = table[0]?.map((_header, column) => table.some((cells, row) => row > 0 && cells[column])) ?? [];
  return table.map((cells) => cells.filter((_cell, column) => hasText[column]));
}
