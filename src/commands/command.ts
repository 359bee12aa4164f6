import type { PartialSettings } from "../config/settings.ts";
import type { Runtime } from "../util/runtime.ts";

/** The flags that are not settings, with their description for each command that accepts them. */
export const COMMAND_FLAGS = {
  output: {
    type: "string",
    descriptions: {
      snapshot: "Write all entries to this file, or to standard output with -",
      catalog: "Also write all entries to this file, for a later --since or --snapshot",
      pull: "The directory to write to (default: agents)",
      render: "Write the document to this file, and not to standard output",
    },
  },
  for: { type: "string", descriptions: { render: "Where it will be registered: agent-registry (default) or gemini-enterprise" } },
  "from-card": { type: "boolean", descriptions: { snapshot: "Write what the registry should index" } },
  "dry-run": {
    type: "boolean",
    descriptions: { fix: "Print the diff, and change nothing", sync: "Print the operations with their diffs, and write nothing" },
  },
  create: { type: "boolean", descriptions: { sync: "Create the Service named by --entry if no entry matches" } },
  migrate: { type: "boolean", descriptions: { fix: "Also rewrite 0.x and mixed cards as 1.0" } },
  sync: { type: "boolean", descriptions: { init: "Also set up a workflow that updates the registry on each push" } },
  uses: { type: "string", descriptions: { init: "This action, as OWNER/REPOSITORY@REF" } },
} as const;

export interface CommandArguments {
  positionals: string[];
  overrides: PartialSettings;
  flags: Partial<Record<keyof typeof COMMAND_FLAGS, string>>;
}

/** Returns the exit status. */
export type Command = (args: CommandArguments, runtime: Runtime) => number | Promise<number>;
