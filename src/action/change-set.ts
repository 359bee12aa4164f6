import type { ChangeSet } from "../engine/baseline/change-set.ts";
import { readGitChangeSet, resolveCommit } from "../engine/baseline/git.ts";
import { CheckError } from "../util/errors.ts";
import { runGit, splitGitOutput } from "../util/git.ts";
import type { ChangedFile, GitHubClient } from "./github-client.ts";
import type { WorkflowRun } from "./workflow-run.ts";

const MAX_PULL_REQUEST_FILES = 3000;
const MAX_COMPARED_FILES = 300;

/** Returns the base commit of the merge, which can be newer than the event's base. A shallow clone also lists the parents. */
function getMergedBaseCommit({ workspace, event }: WorkflowRun): string | undefined {
  const header = runGit(workspace.root, ["cat-file", "commit", "HEAD"])?.toString().split("\n\n", 1)[0] ?? "";
  const [base, head] = [...header.matchAll(/^parent (\w+)$/gm)].map(([, sha]) => sha);
  return head !== undefined && head === event.pullRequest?.headSha ? base : undefined;
}

/** A checkout of the head lacks the base branch's commits after the merge base. Those are not deletions. */
async function getMergeBase(run: WorkflowRun, base: string): Promise<string | undefined> {
  const api = await run.getClient();
  const comparison = await api.compareCommits(base, run.event.headSha).catch(() => undefined);
  return comparison?.merge_base_commit.sha;
}

async function listChanges(
  api: GitHubClient,
  { event }: WorkflowRun,
  base: string,
): Promise<{ files: ChangedFile[]; isComplete: boolean }> {
  if (event.pullRequest) {
    const files = await api.listPullRequestFiles();
    return { files, isComplete: files.length < MAX_PULL_REQUEST_FILES };
  }
  const { files = [] } = await api.compareCommits(base, event.headSha ?? process.env.GITHUB_SHA);
  return { files, isComplete: files.length < MAX_COMPARED_FILES };
}

/** Returns the object id of each path in git's index, or undefined if the checkout is not a git repository. */
function readIndexObjectIds(root: string): Map<string, string> | undefined {
  const records = splitGitOutput(runGit(root, ["ls-files", "-z", "--stage"]));
  return records && new Map(records.map((record) => [record.slice(record.indexOf("\t") + 1), record.split(" ", 2)[1] ?? ""]));
}

/** Requests only the changed files. The checkout has the baseline version of all others. */
async function loadChangeSetFromApi(run: WorkflowRun, revision: string, needsMergeBase = false): Promise<ChangeSet> {
  const { root } = run.workspace;
  const api = await run.getClient();
  const [{ files, isComplete }, mergeBase] = await Promise.all([
    listChanges(api, run, revision),
    needsMergeBase ? getMergeBase(run, revision) : undefined,
  ]);
  const base = mergeBase ?? revision;
  const indexIds = readIndexObjectIds(root);
  // If the list of changes is incomplete, only an equal object id shows that a file is unchanged.
  const baseIds = isComplete || !indexIds ? undefined : await api.listObjectIds(base).catch(() => undefined);
  // An earlier step may have rewritten a tracked file.
  const rewritten = splitGitOutput(runGit(root, ["ls-files", "-z", "--modified"])) ?? [];
  const changedFiles = new Set([
    ...rewritten,
    ...files.flatMap((file) => [file.filename, file.previous_filename ?? file.filename]),
  ]);
  const addedFiles = new Set(files.filter(({ status }) => status === "added").map(({ filename }) => filename));
  return {
    renames: new Map(
      files.flatMap((file) =>
        file.status === "renamed" && file.previous_filename ? [[file.filename, file.previous_filename]] : [],
      ),
    ),
    deleted: files.filter(({ status }) => status === "removed").map(({ filename }) => filename),
    getFileState(path) {
      if (changedFiles.has(path)) return "changed";
      if (!indexIds) return "changed";
      if (!indexIds.has(path)) return "generated";
      return isComplete || baseIds?.get(path) === indexIds.get(path) ? "same" : "changed";
    },
    readFiles: (paths) =>
      api.readFiles(
        paths.filter((path) => !addedFiles.has(path) && !/^(\.\.)?\//.test(path)),
        base,
      ),
    note: isComplete
      ? undefined
      : "The change has more files than GitHub lists, so a renamed or deleted card may have been missed.",
  };
}

/** Uses git if the checkout contains the base commit, and the API otherwise, as with the default fetch depth. */
async function readHistory(run: WorkflowRun, base: string): Promise<ChangeSet> {
  const { event, workspace } = run;
  if (resolveCommit(workspace.root, base)) return readGitChangeSet(workspace.root, base);
  if (event.baseSha === undefined) return loadChangeSetFromApi(run, base.replace(/^origin\//, ""));
  const isHeadCheckedOut = event.pullRequest && resolveCommit(workspace.root, "HEAD") === event.headSha;
  return loadChangeSetFromApi(run, base, isHeadCheckedOut);
}

/** Returns the loader of the change set. Throws if the checkout does not contain the change. */
export function createBaseLoader(run: WorkflowRun, named: string): () => Promise<ChangeSet> {
  const { event, workspace } = run;
  const mergedBaseSha = event.pullRequest && getMergedBaseCommit(run);
  if (event.pullRequest && !event.pullRequest.isMerged && mergedBaseSha === undefined) {
    const checkedOut = resolveCommit(workspace.root, "HEAD");
    // For this event, actions/checkout defaults to the current tip of the default branch.
    if (checkedOut !== event.headSha && (checkedOut === event.baseSha || event.name === "pull_request_target")) {
      throw new CheckError(
        `This "${event.name}" run has not checked out the pull request, so its change cannot be seen. Run on "pull_request", and leave checkout's "ref" unset.`,
      );
    }
  }
  return () => readHistory(run, mergedBaseSha ?? named);
}
