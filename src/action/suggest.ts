import { structuredPatch } from "diff";
import { fixCard } from "../commands/fix/fix-card.ts";
import type { RunConfig } from "../config/run-config.ts";
import { redactSource } from "../formats/json/redact.ts";
import type { Report } from "../model/report.ts";
import { formatCodeFence } from "../reporters/escape.ts";
import { RULES_BY_ID } from "../rules/index.ts";
import { computeDigest, dedupeByKey } from "../util/values.ts";
import { readFilesAtHead } from "./head-lines.ts";
import type { WorkflowRun } from "./workflow-run.ts";

const MARKER = "<!-- agent-registry-drift suggestion ";
const MAX_SUGGESTIONS = 30;
const MAX_SUGGESTION_LENGTH = 10_000;

interface Suggestion {
  path: string;
  first: number;
  last: number;
  marker: string;
  replacement: string[];
}

/** Returns the head's line ranges in a diff. A review comment must be within one range. */
const parseHunkRanges = (patch: string): [number, number][] =>
  [...patch.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].map(([, start, length = "1"]) => [
    Number(start),
    Number(start) + Number(length) - 1,
  ]);

const isValidJson = (lines: string[]): boolean => {
  try {
    JSON.parse(lines.join("\n").replace(/^\ufeff/, ""));
    return true;
  } catch {
    return false;
  }
};

function createSuggestions(path: string, before: string, after: string, patch: string): Suggestion[] {
  const [old, fixed] = [before, after].map((text) => text.replaceAll("\r\n", "\n")) as [string, string];
  const lines = old.split("\n");
  const maskedLines = redactSource(old).split("\n");
  const hunkRanges = parseHunkRanges(patch);
  const edits = structuredPatch(path, path, old, fixed, undefined, undefined, { context: 0, maxEditLength: 2000 })?.hunks ?? [];
  const inDiff = edits
    .map(({ oldStart, oldLines, lines: changes }) => ({
      first: oldStart,
      last: oldStart + oldLines - 1,
      replacement: changes.filter((line) => line.startsWith("+")).map((line) => line.slice(1)),
    }))
    .filter(({ first, last }) => first <= last && hunkRanges.some(([start, end]) => first >= start && last <= end));
  return inDiff.slice(0, 2 * MAX_SUGGESTIONS).flatMap(({ first, last, replacement }): Suggestion[] => {
    const replacedLines = lines.slice(first - 1, last);
    const hasSecret = replacedLines.some((line, index) => line !== maskedLines[first - 1 + index]);
    // Each suggestion is applied independently, so each must produce valid JSON.
    const isIndependent = isValidJson([...lines.slice(0, first - 1), ...replacement, ...lines.slice(last)]);
    if (hasSecret || !isIndependent || replacement.join("").length > MAX_SUGGESTION_LENGTH) return [];
    // Equal lines are distinguished by occurrence index, because a later push can shift line numbers.
    const counterparts = lines.slice(0, first - 1).filter((line) => line === replacedLines[0]).length;
    return [
      {
        path,
        first,
        last,
        replacement,
        marker: `${MARKER}${computeDigest(path, ...replacedLines, String(counterparts), ...replacement)} -->`,
      },
    ];
  });
}

export async function suggestFixes(report: Report, run: WorkflowRun, runConfig: RunConfig): Promise<void> {
  const fixable = new Set(report.findings.filter(({ rule }) => RULES_BY_ID.get(rule)?.fix).map(({ file }) => file));
  if (fixable.size === 0 || !run.event.pullRequest) return;
  const { number: pull_number, headSha } = run.event.pullRequest;
  const api = await run.getClient();
  const patches = new Map((await api.listPullRequestFiles()).map(({ filename, patch }) => [filename, patch]));
  const targets = dedupeByKey(runConfig.targets, ({ file }) => file)
    .filter(({ file }) => fixable.has(file) && patches.get(file))
    .slice(0, MAX_SUGGESTIONS);
  // A suggestion replaces lines of the head, so the fixes are applied to the head's text.
  const headFiles = await readFilesAtHead(
    run,
    targets.map(({ file }) => file),
  );
  const suggestions = targets.flatMap((target) => {
    const bytes = headFiles.get(target.file);
    return bytes
      ? createSuggestions(
          target.file,
          bytes.toString(),
          fixCard(target, bytes, runConfig, false).text,
          patches.get(target.file) ?? "",
        )
      : [];
  });
  if (suggestions.length === 0) return;

  const { pulls } = api.octokit.rest;
  const postedComments = await api.filterOwnItems(await api.listAll(pulls.listReviewComments, { pull_number }), MARKER);
  const comments = suggestions
    .filter(({ marker }) => !postedComments.some(({ body }) => body.startsWith(marker)))
    .slice(0, MAX_SUGGESTIONS)
    .map(({ path, first, last, marker, replacement }) => ({
      path,
      line: last,
      side: "RIGHT",
      ...(first < last && { start_line: first, start_side: "RIGHT" }),
      // An empty block deletes the lines, whereas a block with one empty line would keep a blank line.
      body: `${marker}\nThis is what \`agent-registry-drift fix\` would write.\n\n${replacement.length > 0 ? formatCodeFence(replacement.join("\n"), "suggestion") : "```suggestion\n```"}`,
    }));
  const body = "These safe fixes to the agent card can be applied unchanged.";
  if (comments.length > 0)
    await pulls.createReview({ ...api.repo, pull_number, commit_id: headSha, event: "COMMENT", body, comments });
}
