import { dirname, resolve } from "node:path";
import type { SourceDocument } from "../../formats/document.ts";
import { asArray, asObject, asString, isDefined, type JsonObject } from "../../util/values.ts";
import type { Module, Modules } from "./modules.ts";
import type { Resource } from "./resources.ts";

function findResourceBlock(rootModule: Module, { calls, name }: Resource, modules: Modules): SourceDocument | undefined {
  let module: Module | undefined = rootModule;
  for (const call of calls) module = modules.get(module?.calls.get(call) ?? "");
  return module?.services.get(name);
}

/** Returns the addresses of the root module's blocks. A state does not list them. */
function listConfiguredAddresses(output: JsonObject): string[] {
  const { resources, module_calls: calls } = asObject(asObject(output.configuration).root_module);
  const managedResources = asArray(resources).filter((item) => asObject(item).mode === "managed");
  return [
    ...managedResources.map((item) => asString(asObject(item).address) ?? ""),
    ...Object.keys(asObject(calls)).map((name) => `module.${name}`),
  ];
}

function selectHighest<T>(items: T[], getScore: (item: T) => number): T[] {
  if (items.length < 2) return items;
  const scores = items.map(getScore);
  const maxScore = Math.max(...scores);
  return items.filter((_item, index) => scores[index] === maxScore);
}

/** A plan does not record its directory, and `-chdir` writes it elsewhere, so the candidates are ranked. */
function findLikelyRootModules(planFile: string, output: JsonObject, resources: Resource[], modules: Modules): Module[] {
  const configured = new Set(listConfiguredAddresses(output));
  const names = resources
    .flatMap(({ after }) => [after?.getChild("project").text, after?.getChild("service_id").text])
    .filter(isDefined);
  const countSharedBlocks = ({ declared }: Module): number => declared.intersection(configured).size;
  const planDirectory = dirname(resolve(planFile));
  const scorers: ((module: Module) => number)[] = [
    countSharedBlocks,
    (module) => (configured.size > 0 ? -module.declared.size : 0),
    ({ directory }) => Number(directory === planDirectory),
    ({ code }) => names.filter((name) => code.includes(`"${name}"`)).length,
  ];
  const candidates = [...modules.values()].filter((module) =>
    resources.some((resource) => findResourceBlock(module, resource, modules)),
  );
  // A directory that lacks most of the plan's blocks only has a resource of the same name.
  const matchingModules = candidates.filter((module) => countSharedBlocks(module) * 2 >= configured.size);
  return scorers.reduce((remaining, scorer) => selectHighest(remaining, scorer), matchingModules);
}

/** Returns a function that finds a resource's block, if the repository has it and it is unambiguous. */
export function createResourceLocator(
  planFile: string,
  output: JsonObject,
  resources: Resource[],
  modules: Modules,
): (resource: Resource) => SourceDocument | undefined {
  const rootModules = findLikelyRootModules(planFile, output, resources, modules);
  return (resource) => {
    const [line, ...others] = new Set(rootModules.map((module) => findResourceBlock(module, resource, modules)));
    return others.length === 0 ? line : undefined;
  };
}
