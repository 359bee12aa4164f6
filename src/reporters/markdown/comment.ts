import type { Finding, Report } from "../../model/report.ts";
import { formatCount } from "../../util/format.ts";
import { formatCounts } from "../summary.ts";
import { createTargetRows } from "../targets.ts";
import { formatTitle, formatTotals } from "./headline.ts";
import { groupIntoSections, MAX_OPEN_SECTIONS, MarkdownPage, type PageOptions, partitionSections } from "./page.ts";
import { renderMarkdown } from "./report.ts";

type FindingGroup = "introduced" | "failing" | "inChangedTargets" | "inUnchangedTargets";

function getFindingGroup({ status, isFailing, target }: Finding, { targets }: Report): FindingGroup {
  if (status !== "existing") return "introduced";
  if (isFailing) return "failing";
  return targets[target ?? -1]?.isUnchanged === false ? "inChangedTargets" : "inUnchangedTargets";
}

/** Counts are derived by subtraction, because `report.counts` includes findings that are not listed. */
function formatIntroducedCounts({ counts, findings }: Report): string {
  const introducedCounts = { ...counts, ignored: 0 };
  for (const { status, severity } of findings) if (status === "existing") introducedCounts[severity]--;
  const hasFindings = Object.values(introducedCounts).some(Boolean);
  return `New findings: ${hasFindings ? formatCounts({ counts: introducedCounts, errors: [] }) : "none"}`;
}

function formatUnlistedNote(findings: Finding[]): string {
  const targetCount = new Set(findings.flatMap(({ target }) => target ?? [])).size;
  const scopes = [
    targetCount > 0 && formatCount(targetCount, "unchanged target"),
    findings.some(({ target }) => target === undefined) && "the configuration",
  ];
  return `The job summary also lists ${formatCount(findings.length, "existing finding")} in ${scopes.filter(Boolean).join(" and ")}.`;
}

/** Renders the pull request comment: the effect of the change first, and then what the base already had. */
export function renderComment(report: Report, options: PageOptions): string {
  // Without a baseline or a target, no finding can be attributed to the change.
  if (report.isBaselineUnavailable || report.targets.length === 0) return renderMarkdown(report, options);
  const groups = Object.groupBy(report.findings, (finding) => getFindingGroup(finding, report));
  const { introduced = [], failing = [], inChangedTargets = [], inUnchangedTargets = [] } = groups;
  const page = new MarkdownPage(options);
  page.addBlock(formatTitle(report));
  page.addBlock(formatTotals(report, formatIntroducedCounts(report), introduced));
  page.addErrors(report);
  const { important, informational } = partitionSections(report, introduced);
  if (important.length > MAX_OPEN_SECTIONS) {
    const affectedTargets = new Set(important.map(({ target }) => target));
    page.addTargetTable(
      createTargetRows({ ...report, findings: introduced }).filter(({ target }) => affectedTargets.has(target)),
    );
  }
  page.addNotes(report);
  page.addImportantSections(important);
  page.addOperations(report);

  const addExistingFindings = (label: string, findings: Finding[], isOpen?: boolean): void => {
    const addContent = (): void => {
      page.addSections(groupIntoSections(report, findings));
      page.addSummarizedFindings(findings);
    };
    if (findings.length > 0) page.addDetails(label, addContent, isOpen);
  };
  const failingLabel = `❌ ${formatCount(failing.length, "existing finding fails", "existing findings fail")} this run`;
  addExistingFindings(failingLabel, failing, !introduced.some(({ isFailing }) => isFailing));
  page.addSummarizedFindings(introduced);
  page.addInformationalSections(informational);
  addExistingFindings(`${formatCount(inChangedTargets.length, "existing finding")} in changed targets`, inChangedTargets);
  if (inUnchangedTargets.length > 0) page.addBlock(formatUnlistedNote(inUnchangedTargets));
  return page.toString();
}
