import type { Report } from "../model/report.ts";
import { renderComment } from "../reporters/markdown/comment.ts";
import type { FindingLinker } from "../reporters/markdown/parts.ts";
import { needsAttention } from "../reporters/summary.ts";
import { isSameBody, renderBody } from "./body.ts";
import type { WorkflowRun } from "./workflow-run.ts";

/** Existing findings trigger a comment only if they fail the pull request. */
const isClean = ({ result, findings }: Report): boolean =>
  result === "pass" && !findings.some((finding) => finding.status !== "existing" && needsAttention(finding));

export async function upsertComment(report: Report, run: WorkflowRun, link: FindingLinker): Promise<void> {
  const api = await run.getClient();
  const { issues } = api.octokit.rest;
  const marker = run.getMarker("comment");
  const thread = { ...api.repo, issue_number: run.event.pullRequest?.number ?? 0 };
  const [existingComment] = await api.listOwnComments(marker);
  // Without a baseline, only the comment can warn a reviewer that the change may have weakened the check.
  if (!existingComment && isClean(report) && !report.isBaselineUnavailable) return;
  const body = renderBody(marker, run, (options) => renderComment(report, { ...options, link }));
  if (!existingComment) await issues.createComment({ ...thread, body });
  else if (!isSameBody(existingComment.body, body))
    await issues.updateComment({ ...api.repo, comment_id: existingComment.id, body });
}
