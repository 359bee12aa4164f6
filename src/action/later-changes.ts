import type { LaterChangeFinder } from "../commands/sync/plan.ts";
import { resolveCommit } from "../engine/baseline/git.ts";
import { CheckError, getErrorStatus, toCheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";
import type { WorkflowRun } from "./workflow-run.ts";

/** GitHub lists no more files of a comparison. */
const MAX_COMPARED_FILES = 300;

async function listLaterChanges(run: WorkflowRun, branch: string, eventCommit: string, paths: string[]): Promise<string[]> {
  const client = await run.getClient();
  // The checkout can differ from the event's commit, as after `workflow_run`. GitHub does not know a commit made by this job.
  const checkoutCommit = resolveCommit(run.workspace.root, "HEAD") ?? eventCommit;
  const { files = [], merge_base_commit: mergeBase } = await client
    .compareCommits(checkoutCommit, branch)
    .catch((error) => (getErrorStatus(error) === 404 ? client.compareCommits(eventCommit, branch) : Promise.reject(error)));
  if (files.length < MAX_COMPARED_FILES) {
    const changedPaths = new Set(files.flatMap((file) => [file.filename, file.previous_filename]));
    return paths.filter((path) => changedPaths.has(path));
  }
  const [oldFiles, newFiles] = await Promise.all([client.readFiles(paths, mergeBase.sha), client.readFiles(paths, branch)]);
  return paths.filter((path) => oldFiles.get(path)?.toString() !== newFiles.get(path)?.toString());
}

/** Uses GitHub's API, because the checkout has no commit that was pushed after the event. A run on a tag has no branch. */
export const createLaterChangeFinder =
  (run: WorkflowRun): LaterChangeFinder =>
  async (paths) => {
    const { GITHUB_REF = "", GITHUB_SHA } = run.runtime.env;
    const branch = /^refs\/heads\/(.+)/.exec(GITHUB_REF)?.[1];
    if (!branch || !GITHUB_SHA) return [];
    return listLaterChanges(run, branch, GITHUB_SHA, paths).catch((error) => {
      const message = `Nothing was written, because later commits of ${quoteText(branch)} could not be read, which needs "contents: read".`;
      throw new CheckError(`${message} ${toCheckError(error).message}`, { cause: error });
    });
  };
