import { runCheckCommand } from "../commands/check.ts";
import type { Command } from "../commands/command.ts";
import { enableDebugLog, printErrors } from "../commands/output.ts";
import { EXIT_STATUS } from "../model/report.ts";
import { toCheckError } from "../util/errors.ts";
import type { Runtime } from "../util/runtime.ts";
import { runWithSettingFormatter } from "../util/setting-names.ts";
import { VERSION } from "../util/version.ts";
import { type CliArguments, formatFlagName, parseArguments } from "./arguments.ts";

/** Each command but `check` is loaded on first use. */
const COMMAND_LOADERS: Record<CliArguments["command"], (args: CliArguments) => Promise<Command>> = {
  check: async () => runCheckCommand,
  catalog: async () => (await import("../commands/catalog.ts")).runCatalogCommand,
  sync: async () => (await import("../commands/sync/index.ts")).runSyncCommand,
  search: async () => (await import("../commands/search.ts")).runSearchCommand,
  pull: async () => (await import("../commands/pull.ts")).runPullCommand,
  snapshot: async () => (await import("../commands/snapshot/index.ts")).runSnapshotCommand,
  fix: async () => (await import("../commands/fix/index.ts")).runFixCommand,
  render: async () => (await import("../commands/render/index.ts")).runRenderCommand,
  explain: async () => (await import("../commands/explain.ts")).runExplainCommand,
  init: async () => (await import("../commands/init/index.ts")).runInitCommand,
  help: async ({ helpTopic }) => createPrintCommand((await import("./help.ts")).formatHelp(helpTopic)),
  version: async () => createPrintCommand(`${VERSION}\n`),
};

const createPrintCommand =
  (text: string): Command =>
  (_args, { stdout }) => {
    stdout.write(text);
    return 0;
  };

/** Runs the command line `args`, which excludes the program name. Returns the exit status, and never rejects. */
export const runCli = (args: string[], runtime: Runtime): Promise<number> =>
  runWithSettingFormatter(formatFlagName, () => runCommandLine(args, runtime));

async function runCommandLine(args: string[], baseRuntime: Runtime): Promise<number> {
  let runtime = baseRuntime;
  try {
    const parsed = parseArguments(args);
    runtime = enableDebugLog(runtime, parsed.overrides.debug);
    const runCommand = await COMMAND_LOADERS[parsed.command](parsed);
    return await runCommand(parsed, runtime);
  } catch (error) {
    printErrors([toCheckError(error)], runtime);
    return EXIT_STATUS.error;
  }
}
