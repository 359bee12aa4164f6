import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { runGit } from "../../util/git.ts";

const GITHUB_REMOTE = /^(?:\w+:\/\/)?(?:[^/]*@)?(?:ssh\.)?github\.com(?::\d+(?=\/.+\/))?[:/](\w[\w-]*\/[\w.-]+?)(?:\.git)?\/?$/i;

const readGitValue = (root: string, ...args: string[]): string | undefined => runGit(root, args)?.toString().trim();

/** Returns OWNER/NAME, or undefined if the remote `origin` is not on github.com. */
export const getGitHubRepository = (root: string): string | undefined =>
  GITHUB_REMOTE.exec(readGitValue(root, "remote", "get-url", "origin") ?? "")?.[1];

/** Returns the default branch of `origin`, or "main" if git does not know it. The result needs no quoting. */
export function getDefaultBranch(root: string): string {
  const branch = readGitValue(root, "symbolic-ref", "refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/", "") ?? "main";
  if (/^[\w./-]+$/.test(branch)) return branch;
  throw new CheckError(`The default branch ${quoteText(branch)} has characters that are not safe in an identity condition.`);
}
