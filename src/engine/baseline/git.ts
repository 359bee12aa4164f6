import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { runGit, splitGitOutput } from "../../util/git.ts";
import type { ChangeSet } from "./change-set.ts";

export const resolveCommit = (root: string, revision: string): string | undefined =>
  runGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`])
    ?.toString()
    .trim();

/** Reads any number of files with one git process. */
export function readFilesAtCommit(root: string, commit: string, paths: string[]): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  const validPaths = paths.filter((path) => !/[\r\n]|^\.\.\//.test(path));
  if (validPaths.length === 0) return files;
  const output = runGit(root, ["cat-file", "--batch"], validPaths.map((path) => `${commit}:${path}\n`).join(""));
  if (!output) throw new CheckError(`git could not read the files of ${commit}.`);
  let offset = 0;
  for (const path of validPaths) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    offset = size === undefined ? start : start + Number(size) + 1;
    if (type === "blob") files.set(path, output.subarray(start, offset - 1));
  }
  return files;
}

/** Compares the working tree with its merge base with `revision`, which excludes later commits on `revision`. */
export function readGitChangeSet(root: string, revision: string): ChangeSet {
  const revisionCommit = resolveCommit(root, revision);
  if (!revisionCommit)
    throw new CheckError(`git does not have the revision ${quoteText(revision)} here. Check its name, and fetch it first.`);
  const commit = runGit(root, ["merge-base", revisionCommit, "HEAD"])?.toString().trim() ?? revisionCommit;
  const fields = splitGitOutput(runGit(root, ["diff", "--name-status", "-z", "--find-renames", "--no-ext-diff", commit, "--"]));
  const trackedPaths = splitGitOutput(runGit(root, ["ls-files", "-z"]));
  if (!fields || !trackedPaths) throw new CheckError(`git could not compare the working tree with ${quoteText(revision)}.`);
  const trackedFiles = new Set(trackedPaths);
  const changedFiles = new Set<string>();
  const renames = new Map<string, string>();
  const deleted: string[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [status = "", path = "", renamed = ""] = fields.slice(index, index + 3);
    changedFiles.add(path);
    if (status === "D") deleted.push(path);
    if (!status.startsWith("R")) continue;
    changedFiles.add(renamed);
    renames.set(renamed, path);
    index++;
  }
  return {
    renames,
    deleted,
    getFileState: (path) => (changedFiles.has(path) ? "changed" : trackedFiles.has(path) ? "same" : "generated"),
    readFiles: async (paths) => readFilesAtCommit(root, commit, paths),
  };
}
