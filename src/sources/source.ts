import { createExpectedEntry } from "../compare/entry.ts";
import type { ParsedSpec } from "../formats/spec.ts";
import type { LoadedSpec } from "../model/spec.ts";
import type { LoadedTarget, Target } from "../model/target.ts";
import type { FileData } from "../util/files.ts";
import type { Runtime } from "../util/runtime.ts";
import type { Workspace } from "../util/workspace.ts";

export interface SourceContext {
  readonly workspace: Workspace;
  readonly runtime: Runtime;
}

/** Returns the text that replaces the gcloud command for the card in `file`, if a source registers that card. */
export type RegistrarFinder = (file: string, serviceId: string | undefined) => string | undefined;

/** Provides what should be registered. Code outside a source depends on this interface only. */
export interface Source {
  /** If true, each loaded target declares its own project, location, entry and URL, so those settings do not apply. */
  readonly declaresServices?: boolean;
  /** Replaces the default hint when a path matches no file. */
  readonly missingFileHint?: string;
  /** Throws a `CheckError` if there is nothing to evaluate. */
  loadTargets(target: Target, context: SourceContext): LoadedTarget[] | Promise<LoadedTarget[]>;
  /** Parses another revision of the target's file. Defined only for files that git can version. */
  parseFile?(target: Target, data: FileData): ParsedSpec | Promise<ParsedSpec>;
  /** Defined if the source can register committed cards. `listFiles` lists the repository's matching files. */
  createRegistrarFinder?(listFiles: (isIncluded: (file: string) => boolean) => string[], root: string): Promise<RegistrarFinder>;
}

export const createLoadedTarget = (target: Target, spec: LoadedSpec): LoadedTarget => ({
  target,
  spec,
  expected: createExpectedEntry(spec),
});
