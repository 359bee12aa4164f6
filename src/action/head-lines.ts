import { existsSync, readFileSync } from "node:fs";
import { diffArrays } from "diff";
import { readFilesAtCommit, resolveCommit } from "../engine/baseline/git.ts";
import type { Finding } from "../model/report.ts";
import type { WorkflowRun } from "./workflow-run.ts";

/** Each file costs one request. The findings are sorted by priority. */
const MAX_FILES = 50;
const MAX_CHANGED_LINES = 2000;

/** Reads files at the pull request's head commit. The checkout is the merge commit, whose line numbers can differ. */
export async function readFilesAtHead(run: WorkflowRun, paths: string[]): Promise<Map<string, Buffer>> {
  const { root } = run.workspace;
  const headSha = run.event.pullRequest?.headSha ?? "";
  return resolveCommit(root, headSha)
    ? readFilesAtCommit(root, headSha, paths)
    : (await run.getClient()).readFiles(paths, headSha);
}

export interface HeadLine {
  line: number;
  /** If true, the head has an identical line, so columns are valid too. */
  isExact: boolean;
}

const splitLines = (bytes: Buffer): string[] => bytes.toString().split(/\r\n?|\n/);

/** Maps each line of the checked-out file to its line in the head. A line that the head lacks maps to its insertion point. */
function mapLines(checkedOut: Buffer, headSha: Buffer): HeadLine[] | undefined {
  const headLines = splitLines(headSha);
  const diffParts = diffArrays(splitLines(checkedOut), headLines, { maxEditLength: MAX_CHANGED_LINES });
  const lineMap: HeadLine[] = [];
  let nextLine = 1;
  for (const { added, removed, count } of diffParts ?? []) {
    for (let index = 0; index < count && !added; index++) {
      lineMap.push({ line: Math.min(removed ? nextLine : nextLine + index, headLines.length), isExact: !removed });
    }
    if (!removed) nextLine += count;
  }
  return diffParts && lineMap;
}

/** Returns the line map of each file that has a finding and exists in the head. */
export async function mapHeadLines(run: WorkflowRun, findings: Finding[]): Promise<Map<string, HeadLine[]>> {
  const paths = [...new Set(findings.map(({ file }) => file))].filter((path) => !/^(\.\.)?\//.test(path)).slice(0, MAX_FILES);
  const maps = new Map<string, HeadLine[]>();
  for (const [path, bytes] of await readFilesAtHead(run, paths)) {
    const lineMap = existsSync(path) ? mapLines(readFileSync(path), bytes) : undefined;
    if (lineMap) maps.set(path, lineMap);
  }
  return maps;
}
