import type { PartialSettings } from "../../config/settings.ts";
import { runGit, splitGitOutput } from "../../util/git.ts";
import type { Runtime } from "../../util/runtime.ts";
import { runReportingCommand } from "../check.ts";
import type { CommandArguments } from "../command.ts";
import { runSync } from "./sync.ts";

/** Returns those of `paths` that the upstream branch, as last fetched, has changed since HEAD. */
function findUpstreamChanges(root: string, paths: string[]): string[] {
  const output = runGit(root, ["diff", "--name-only", "-z", "--no-renames", "--no-ext-diff", "HEAD...@{upstream}", "--"]);
  const changedPaths = new Set(splitGitOutput(output));
  return paths.filter((path) => changedPaths.has(path));
}

export function runSyncCommand({ overrides: settings, flags }: CommandArguments, runtime: Runtime): Promise<number> {
  const overrides: PartialSettings = {
    ...settings,
    command: "sync",
    "dry-run": flags["dry-run"] !== undefined,
    create: flags.create !== undefined,
  };
  return runReportingCommand(overrides, runtime, (runConfig, options) =>
    runSync(runConfig, {
      ...options,
      overrides,
      findLaterChanges: async (paths) => findUpstreamChanges(runConfig.workspace.root, paths),
    }),
  );
}
