import { getOrInsertComputed } from "../util/values.ts";
import { findRepository, type Workspace } from "../util/workspace.ts";
import { type PathPredicate, toPathPrefix } from "./find-files.ts";

const ignoredPathsByWorkspace = new WeakMap<Workspace, Promise<Set<string>>>();

/** Returns paths relative to `root`. A directory ends in a slash, and its contents are not listed. Without git, there are none. */
async function listIgnoredPaths({ root }: Workspace): Promise<Set<string>> {
  if (findRepository(root) === undefined) return new Set();
  const { runGit, splitGitOutput } = await import("../util/git.ts");
  return new Set(splitGitOutput(runGit(root, ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"])));
}

/** Returns a predicate for the files below `directory` that git ignores. If it ignores `directory` itself, the predicate matches no file. */
export async function createIgnorePredicate(directory: string, workspace: Workspace): Promise<PathPredicate> {
  const ignoredPaths = await getOrInsertComputed(ignoredPathsByWorkspace, workspace, listIgnoredPaths);
  const prefixLength = toPathPrefix(workspace.toRootRelative(directory)).length;
  return (file) => {
    const path = workspace.toRootRelative(file);
    return path.matchAll(/\/|$/g).some(({ index }) => index >= prefixLength && ignoredPaths.has(path.slice(0, index + 1)));
  };
}
