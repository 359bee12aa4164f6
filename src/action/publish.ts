import { appendFileSync } from "node:fs";
import { setOutput } from "@actions/core";
import { loadOwnerLookup } from "../config/code-owners.ts";
import type { RunConfig } from "../config/run-config.ts";
import type { Finding, Report } from "../model/report.ts";
import { type FindingLocator, renderAnnotations, selectAnnotatedFindings } from "../reporters/annotations.ts";
import { encodeUrlPath } from "../reporters/escape.ts";
import { SUMMARY_LIMIT } from "../reporters/markdown/page.ts";
import type { FindingLinker } from "../reporters/markdown/parts.ts";
import { renderMarkdown } from "../reporters/markdown/report.ts";
import { renderErrors, renderText } from "../reporters/text.ts";
import type { GitHubClient } from "./github-client.ts";
import type { HeadLine } from "./head-lines.ts";
import type { WorkflowRun } from "./workflow-run.ts";

/** GitHub positions annotations by the line numbers of the head commit. */
async function readHeadLines(report: Report, run: WorkflowRun): Promise<Map<string, HeadLine[]>> {
  if (!run.event.pullRequest) return new Map();
  const relocatableFindings = [...selectAnnotatedFindings(report), ...report.findings].filter(
    ({ line, inRepository }) => line > 1 && inRepository,
  );
  if (relocatableFindings.length === 0) return new Map();
  const mapLines = async (): Promise<Map<string, HeadLine[]>> =>
    (await import("./head-lines.ts")).mapHeadLines(run, relocatableFindings);
  return (
    (await run.tryOperation("read the head commit, so lines are those of the checkout", "contents: read", mapLines)) ?? new Map()
  );
}

function createLocator(maps: Map<string, HeadLine[]>): FindingLocator {
  return (finding) => {
    const start = maps.get(finding.file)?.[finding.line - 1];
    if (!start) return finding;
    const end = maps.get(finding.file)?.[finding.endLine - 1] ?? start;
    return { ...(start.isExact ? finding : {}), file: finding.file, line: start.line, endLine: Math.max(start.line, end.line) };
  };
}

function createLinkBuilder(report: Report, run: WorkflowRun, maps: Map<string, HeadLine[]>): FindingLinker {
  const locate = createLocator(maps);
  const { repositoryUrl, event } = run;
  const checkedOut = process.env.GITHUB_SHA;
  return (finding: Finding) => {
    const { line } = locate(finding);
    const isAtHead = maps.has(finding.file) || (finding.line === 1 && event.pullRequest);
    const commit = report.targets[finding.target ?? -1]?.deleted ? event.baseSha : isAtHead ? event.headSha : checkedOut;
    return {
      line,
      url:
        repositoryUrl && commit && finding.inRepository
          ? `${repositoryUrl}/blob/${commit}/${encodeUrlPath(finding.file)}#L${line}`
          : undefined,
    };
  };
}

const shouldComment = ({ event, inputs }: WorkflowRun): boolean =>
  !!event.pullRequest && inputs.comment && inputs.command !== "catalog";

/**
 * Starts the reads that `publishReport` needs and that do not depend on the report. `publishReport` reports their errors. The issues are
 * not among them: matrix jobs edit one issue, so it is read immediately before the write.
 */
export function prefetchPublishingInputs(run: WorkflowRun): void {
  const prefetch = (read: (api: GitHubClient) => Promise<unknown>): void =>
    void run
      .getClient()
      .then(read)
      .catch(() => {});
  if (shouldComment(run)) prefetch((api) => api.listOwnComments(run.getMarker("comment")));
  if (run.inputs.issue && !run.event.isUnmerged) prefetch((api) => api.getLogin());
}

/** Writes the log, annotations, outputs and summary, which need no token, and then the comment, review and issue. */
export async function publishReport(report: Report, run: WorkflowRun, runConfig: RunConfig | undefined): Promise<void> {
  const { inputs, event } = run;
  const maps = await readHeadLines(report, run);
  const link = createLinkBuilder(report, run, maps);
  run.runtime.stdout.write(
    renderAnnotations(report, (file) => file, createLocator(maps)) + renderErrors(report.errors) + renderText(report),
  );
  const { result, drift, counts } = report;
  const outputs = { result, drift, errors: counts.error, warnings: counts.warning, "report-file": inputs["report-file"] };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  run.getOwners = await loadOwnerLookup(run.workspace);
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile) {
    await run.tryOperation("write the summary", "", async () =>
      appendFileSync(summaryFile, renderMarkdown(report, { limit: SUMMARY_LIMIT, link, getOwners: run.getOwners })),
    );
  }
  if (shouldComment(run)) {
    await run.tryOperation("comment", "pull-requests: write", async () =>
      (await import("./comment.ts")).upsertComment(report, run, link),
    );
  }
  if (event.pullRequest && inputs.suggest && runConfig) {
    await run.tryOperation("suggest fixes", "pull-requests: write", async () =>
      (await import("./suggest.ts")).suggestFixes(report, run, runConfig),
    );
  }
  if (!inputs.issue) return;
  // A run for an unmerged change or an old tag must neither open nor close the default branch's issue.
  if (event.isUnmerged) run.logNote('"issue" is skipped, because this run is not on the default branch.');
  else
    await run.tryOperation("update the drift issue", "issues: write", async () =>
      (await import("./issue/upsert.ts")).upsertIssue(report, run, runConfig, link),
    );
}
