import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { getInput } from "@actions/core";
import { isPath, PATH_LISTS, type PartialSettings, SETTING_DEFINITIONS, setSetting } from "../config/settings.ts";
import { type CheckError, toCheckError } from "../util/errors.ts";
import { isInside } from "../util/files.ts";
import { findRepository, Workspace } from "../util/workspace.ts";
import { maskInLog } from "./workflow-run.ts";

/** Every valid input, even if another one is invalid. */
export function readInputs(): { overrides: PartialSettings; errors: CheckError[] } {
  const overrides: PartialSettings = {};
  const errors: CheckError[] = [];
  for (const [name, { only }] of SETTING_DEFINITIONS) {
    try {
      if (only !== "cli") setSetting(overrides, name, [getInput(name)]);
    } catch (error) {
      errors.push(toCheckError(error));
    }
  }
  for (const token of [overrides["access-token"], overrides["bearer-token"]]) if (token) maskInLog(token);
  const directory = process.env.RUNNER_TEMP || process.getBuiltinModule("node:os").tmpdir();
  overrides["report-file"] ??= join(directory, `agent-registry-drift-${process.pid}-${Date.now()}.json`);
  return { overrides, errors };
}

const listSubdirectories = (parent: string): string[] =>
  readdirSync(parent, { withFileTypes: true }).flatMap((item) =>
    item.isDirectory() && item.name !== "node_modules" ? `${parent}${sep}${item.name}` : [],
  );

const isRepository = (directory: string): boolean => existsSync(`${directory}${sep}.git`);

/**
 * Finds the repository under checkout's `path`, up to two levels deep. Among several checkouts, selects the workflow's own
 * repository.
 */
function findCheckout(workspace: string): string | undefined {
  const repositories = listSubdirectories(workspace).flatMap((directory) =>
    isRepository(directory) ? directory : listSubdirectories(directory).filter(isRepository),
  );
  const isOwn = (directory: string): boolean => {
    const config = join(directory, ".git", "config");
    const remotes = existsSync(config) ? readFileSync(config, "utf8").split("\n") : [];
    return remotes.some((line) =>
      line
        .trim()
        .replace(/\.git$/, "")
        .endsWith(`/${process.env.GITHUB_REPOSITORY}`),
    );
  };
  return repositories.length === 1 ? repositories[0] : repositories.find(isOwn);
}

/**
 * Changes the working directory to the repository root, which GitHub's file paths are relative to, and rewrites the path inputs
 * to match.
 */
export function enterCheckout(overrides: PartialSettings): Workspace {
  process.chdir(process.env.GITHUB_WORKSPACE || ".");
  const workspace = process.cwd();
  const firstPath = overrides.config ?? overrides.card?.[0] ?? ".";
  const root = isRepository(workspace)
    ? workspace
    : (findCheckout(workspace) ??
      findRepository(resolve(isInside(workspace, firstPath) ? firstPath : "."), workspace) ??
      workspace);
  for (const name of ["report-file", "sarif-file", "html-file", "since", "output"] as const)
    if (overrides[name]) overrides[name] = resolve(overrides[name]);
  if (root !== workspace) {
    // A path can be relative to the workspace, as in any other step, or to the repository.
    const resolveInputPath = (path: string): string => {
      if (!isPath(path)) return path;
      if (isInside(resolve(path), root)) return root;
      return isInside(root, resolve(path)) || existsSync(path) ? resolve(path) : resolve(root, path);
    };
    for (const name of PATH_LISTS) if (overrides[name]) overrides[name] = overrides[name].map(resolveInputPath);
    for (const name of ["config", "served"] as const) if (overrides[name]) overrides[name] = resolveInputPath(overrides[name]);
    process.chdir(root);
  }
  return new Workspace(process.cwd());
}
