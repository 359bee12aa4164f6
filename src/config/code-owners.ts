import { join } from "node:path";
import { isInside, readFileIfPresent } from "../util/files.ts";
import { redactSecrets } from "../util/secrets.ts";

import type { Workspace } from "../util/workspace.ts";
import { compileGlob } from "./globs.ts";
import { isPath } from "./settings.ts";

/** In GitHub's order of precedence. */
const CODEOWNERS_PATHS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"];
/** GitHub ignores a larger file. */
const MAX_CODEOWNERS_BYTES = 3 * 2 ** 20;
/** Longer than any path, and below the length at which picomatch throws. */
const MAX_PATTERN_LENGTH = 8192;

/** As in .gitignore, a pattern is anchored by an inner slash and covers a directory's contents. `docs/*` covers only direct children. */
function convertPatternToGlobs(pattern: string): string[] {
  const prefix = pattern.slice(0, -1).includes("/") ? [] : ["**"];
  // CODEOWNERS has no wildcards but `*` and `?`.
  const escapedPattern = pattern.replace(/\\(.)/g, "$1").replace(/[\\()[\]{}!+@|"]/g, "\\$&");
  const glob = [...prefix, ...escapedPattern.split("/").filter(Boolean)].join("/");
  return pattern.endsWith("/*") ? [glob] : pattern.endsWith("/") ? [`${glob}/**/*`] : [glob, `${glob}/**/*`];
}

function readCodeOwners(workspace: Workspace): string {
  for (const path of CODEOWNERS_PATHS) {
    try {
      const contents = readFileIfPresent(join(workspace.root, path), MAX_CODEOWNERS_BYTES, workspace);
      if (contents) return contents.toString();
    } catch {
      // Owners are informational, so an unreadable file does not fail the report.
    }
  }
  return "";
}

/** Returns a function from a target's `file` to its owners. */
export async function loadOwnerLookup(workspace: Workspace): Promise<(file: string) => string[]> {
  const rules: { isMatch: (path: string) => boolean; owners: string[] }[] = [];
  for (const line of readCodeOwners(workspace).split("\n")) {
    const [pattern, ...owners] = line.replace(/(^|\s)#.*/s, "").match(/(?:\\.|\S)+/g) ?? [];
    if (!pattern || pattern.length > MAX_PATTERN_LENGTH) continue;
    for (const glob of convertPatternToGlobs(pattern)) rules.push({ isMatch: await compileGlob(glob), owners });
  }
  return (file) => {
    if (!isPath(file) || !isInside(workspace.root, file)) return [];
    const path = workspace.toRootRelative(file);
    try {
      return rules.findLast(({ isMatch }) => isMatch(path))?.owners.map(redactSecrets) ?? [];
    } catch {
      // A pattern exceeded the match timeout.
      return [];
    }
  };
}
