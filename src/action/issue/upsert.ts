import type { RunConfig } from "../../config/run-config.ts";
import type { Report } from "../../model/report.ts";
import type { FindingLinker } from "../../reporters/markdown/parts.ts";
import { renderMarkdown } from "../../reporters/markdown/report.ts";
import { isSameBody, renderBody } from "../body.ts";
import type { GitHubClient } from "../github-client.ts";
import { getMarkerPrefix, type WorkflowRun } from "../workflow-run.ts";
import { addStartDates, createDateLookup } from "./dates.ts";
import { createIssueRun, createItems, dedupeItems, type IssueItem } from "./items.ts";
import { formatRecord, formatSectionMarker, formatUnverifiedItems, parseItems, replaceRecord } from "./record.ts";
import { formatIssueTitle } from "./title.ts";
import { findUnverifiedItems } from "./verify.ts";

const CLOSED_STATE = { state: "closed", state_reason: "completed" } as const;

const hasFindings = (items: IssueItem[]): boolean => items.some(({ sectionId }) => sectionId !== undefined);

/** A pushed tag can point to any commit, and a re-run checks the commit of its first attempt. */
async function isOutdatedRun(api: GitHubClient, { runtime: { env } }: WorkflowRun): Promise<boolean> {
  if (!env.GITHUB_REF?.startsWith("refs/tags/") && Number(env.GITHUB_RUN_ATTEMPT ?? 1) === 1) return false;
  // Without `sha`, GitHub lists the default branch.
  const { data } = await api.octokit.rest.repos.listCommits({ ...api.repo, per_page: 1 });
  return data[0]?.sha !== env.GITHUB_SHA;
}

/** Keeps one issue open while there are findings to list, or listed items that no later run has verified. */
export async function upsertIssue(
  report: Report,
  run: WorkflowRun,
  runConfig: RunConfig | undefined,
  link: FindingLinker,
): Promise<void> {
  const api = await run.getClient();
  if (await isOutdatedRun(api, run))
    return run.logNote('"issue" is skipped, because this run\'s commit is not the head of the default branch.');
  const { issues } = api.octokit.rest;
  const { key, "issue-labels": labels } = run.inputs;
  const marker = run.getMarker("issue");
  const allIssues = await api.listAll(issues.listForRepo, { state: "all", creator: await api.getLogin() });
  const driftIssues = await api.filterOwnItems(
    allIssues.filter((item) => !item.pull_request),
    getMarkerPrefix("issue"),
  );
  const ownIssues = driftIssues.filter(({ body }) => body?.startsWith(marker));
  const issue = ownIssues.find(({ state }) => state === "open") ?? ownIssues[0];
  const updateIssue = (number: number, change: Partial<Parameters<typeof issues.update>[0]>): Promise<unknown> =>
    issues.update({ ...api.repo, issue_number: number, ...change });

  const issueRun = createIssueRun(report, runConfig, run);
  const newItems = createItems(issueRun);
  // An issue that was closed manually restarts with no items.
  const previousBody = issue?.state === "open" ? (issue.body ?? "") : undefined;
  const previousItems = previousBody === undefined ? [] : parseItems(previousBody);
  const unverifiedItems = findUnverifiedItems(previousItems, issueRun);
  const today = new Date(run.runtime.clock.now()).toISOString().slice(0, 10);
  const datedItems = addStartDates(newItems, { items: previousItems, unverifiedItems }, report.targets, today);
  const items = dedupeItems([...datedItems, ...unverifiedItems]);
  const appendix = formatUnverifiedItems(items.slice(newItems.length), previousBody ?? "");
  const pageOptions = {
    link,
    hasOpenItems: items.length > 0,
    getSectionMarker: formatSectionMarker,
    getSince: createDateLookup(items),
  };
  const body = renderBody(
    marker + formatRecord(items),
    run,
    (options) => renderMarkdown(report, { ...options, ...pageOptions }),
    appendix,
  );
  const title = formatIssueTitle(items, report, key, issue?.title);

  if (!issue) {
    if (items.length > 0) await issues.create({ ...api.repo, title, body, labels });
  } else if (previousBody === undefined) {
    // An update replaces all labels.
    const mergedLabels = labels && [
      ...new Set([...issue.labels.map((label) => (typeof label === "string" ? label : (label.name ?? ""))), ...labels]),
    ];
    if (items.length > 0)
      await updateIssue(issue.number, { title, body, labels: mergedLabels, state: "open", state_reason: "reopened" });
  } else if (items.length === 0) {
    await updateIssue(issue.number, { body, ...CLOSED_STATE });
  } else if (
    !hasFindings(newItems) &&
    unverifiedItems.length === previousItems.length &&
    (newItems.length === 0 || hasFindings(previousItems))
  ) {
    // An outage must not remove the listed findings.
    run.logNote(
      `Issue ${issue.number} stays open, because this run did not verify all of its items. Close it manually if they no longer need checking.`,
    );
  } else if (!isSameBody(previousBody, body)) {
    await updateIssue(issue.number, { title, body });
  }

  const flaggedFiles = new Set(
    report.findings.flatMap(({ severity, target }) => (severity === "notice" ? [] : report.targets[target ?? -1]?.file)),
  );
  // Another job may fail on a finding that this one does not list.
  const isClean = ({ file }: IssueItem): boolean =>
    file === undefined ? newItems.length + flaggedFiles.size === 0 : !flaggedFiles.has(file);
  for (const other of driftIssues) {
    if (other === issue || other.state !== "open") continue;
    const otherItems = parseItems(other.body ?? "");
    const otherUnverified = new Set(findUnverifiedItems(otherItems, issueRun));
    // Any job, such as a renamed one, can close a whole issue. An item with no file or project is another job's startup error.
    const isResolved =
      otherUnverified.size === 0 && otherItems.every(isClean) && otherItems.some(({ file, project }) => file ?? project);
    // This job also removes its own items: those under an earlier key, or in a duplicate issue from a concurrent job.
    const isOwnItem = ({ jobId }: IssueItem): boolean =>
      newItems.length === 0 && (jobId === issueRun.jobId || ownIssues.includes(other));
    const remainingItems = isResolved ? [] : otherItems.filter((item) => otherUnverified.has(item) || !isOwnItem(item));
    if (remainingItems.length < otherItems.length)
      await updateIssue(
        other.number,
        remainingItems.length === 0 ? CLOSED_STATE : { body: replaceRecord(other.body ?? "", remainingItems) },
      );
  }
}
