import type { LoadedSpec } from "../model/spec.ts";
import type { SourceKind, Target } from "../model/target.ts";
import { endpointSource, skillFileSource, specFileSource } from "./file.ts";
import { createLoadedTarget, type Source, type SourceContext } from "./source.ts";
import { terraformSource } from "./terraform/index.ts";

/** Wraps a function that reads one document. */
const createSource = (readSpec: (target: Target, context: SourceContext) => Promise<LoadedSpec>): Source => ({
  loadTargets: async (target, context) => [createLoadedTarget(target, await readSpec(target, context))],
});

/** The source of each kind of target. Those that few runs need are loaded on first use. */
export const SOURCES: Record<SourceKind, Source> = {
  card: specFileSource,
  skill: skillFileSource,
  endpoint: endpointSource,
  stdin: createSource(async (target, { runtime }) => (await import("./stdin.ts")).readStandardInput(target, runtime)),
  agent: createSource(async (target, { runtime }) => (await import("./remote/a2a.ts")).readAgent(target, runtime)),
  mcp: createSource(async (target, { runtime }) =>
    target.command === undefined
      ? (await import("./mcp/index.ts")).readServer(target, runtime)
      : (await import("./mcp/command.ts")).readCommandServer(target, runtime),
  ),
  terraform: terraformSource,
  // No setting selects a catalog's targets: `loadCatalogTarget` creates each from a listed entry.
  catalog: { loadTargets: () => [] },
};

export const getSource = ({ kind }: Pick<Target, "kind">): Source => SOURCES[kind];
