import { dirname, resolve } from "node:path";
import type { SourceDocument } from "../../formats/document.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import { tryReadText } from "./repository.ts";

export const SERVICE_TYPE = "google_agent_registry_service";

/** The .tf files of one directory, scanned without evaluation. */
export interface Module {
  /** Absolute. */
  directory: string;
  /** Without comments. */
  code: string;
  /** The address of each `resource` and `module` block. */
  declared: Set<string>;
  /** By resource name. Every pointer resolves to its `resource` line. */
  services: Map<string, SourceDocument>;
  /** The directory of each local module that it calls, by the call's name. */
  calls: Map<string, string>;
}

/** By directory. */
export type Modules = Map<string, Module>;

// A block comment counts only at the start of a line, because a glob inside an interpolation contains `/*` too.
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|(?:#|\/\/).*|^[ \t]*\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/gm;
const BLOCK_HEADER = /^[ \t]*((?:resource[ \t]+"?([\w-]+)"?|module)[ \t]+"?([\w-]+)"?)[ \t]*\{/dgm;
const SOURCE = /(?:^|\{)[ \t]*source[ \t]*=[ \t]*"([^"\n]*)"/m;

/** Preserves offsets. */
const blankComments = (text: string): string =>
  text.replace(STRING_OR_COMMENT, (token) => (token.startsWith('"') ? token : token.replace(/[^\r\n]/g, " ")));

function addFile(module: Module, file: string, text: string): void {
  const code = blankComments(text);
  module.code += `${code}\n`;
  for (const header of code.matchAll(BLOCK_HEADER)) {
    const [, , type, name = ""] = header;
    const [start, end] = header.indices?.[1] ?? [0, 0];
    module.declared.add(`${type ?? "module"}.${name}`);
    if (type === SERVICE_TYPE && !/(?:^|[/_])override\.\w+$/.test(file)) {
      module.services.set(name, { file, text, value: undefined, locate: () => ({ start, end }) });
    }
    const source = type ? undefined : SOURCE.exec(code.slice(end))?.[1];
    if (source && /^\.\.?(?:\/|$)/.test(source)) module.calls.set(name, resolve(module.directory, source));
  }
}

export function readModules(tfFiles: string[], root: string): Modules {
  const modules: Modules = new Map();
  const createModule = (directory: string): Module => ({
    directory,
    code: "",
    declared: new Set(),
    services: new Map(),
    calls: new Map(),
  });
  for (const file of tfFiles) {
    const text = tryReadText(file, MAX_SPEC_BYTES, root);
    if (text !== undefined) addFile(getOrInsertComputed(modules, dirname(resolve(file)), createModule), file, text);
  }
  return modules;
}

/** Returns `module` and its direct and indirect callers. */
export function getModuleWithCallers(module: Module, modules: Modules): Module[] {
  const reachableModules = new Set([module]);
  for (const { directory } of reachableModules) {
    for (const caller of modules.values()) if ([...caller.calls.values()].includes(directory)) reachableModules.add(caller);
  }
  return [...reachableModules];
}

/** Returns the directories of the root modules whose plans contain a Service. */
export function findRootModules(modules: Modules): string[] {
  const calledDirectories = new Set([...modules.values()].flatMap(({ calls }) => [...calls.values()]));
  const ancestors = [...modules.values()].flatMap((module) =>
    module.services.size > 0 ? getModuleWithCallers(module, modules) : [],
  );
  return [...new Set(ancestors.map(({ directory }) => directory))]
    .filter((directory) => !calledDirectories.has(directory))
    .sort();
}
