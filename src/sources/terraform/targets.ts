import { createEmptyEntry, createExpectedEntry } from "../../compare/entry.ts";
import { LOCATION, mayBeSameProject } from "../../compare/names.ts";
import type { Entry } from "../../model/entry.ts";
import type { ServiceDeclaration } from "../../model/spec.ts";
import type { LoadedTarget, Target, TargetOptions } from "../../model/target.ts";
import { agentRegistryProvider } from "../../registries/agent-registry/provider.ts";
import type { Checkout } from "../../util/files.ts";
import type { ServiceSpec } from "./changes.ts";
import { readPlan } from "./plan.ts";

/** A service declares its own project and location. It is compared live only in the project that the settings name. */
function resolveServiceOptions(
  options: TargetOptions,
  { id, project, location, registerWith }: ServiceDeclaration,
): TargetOptions {
  const locations = location === undefined ? options.locations : [location].filter((name) => LOCATION.test(name));
  const serviceProject = project ?? options.project;
  const isInProject = options.project === undefined || mayBeSameProject(serviceProject ?? "", options.project);
  const liveProject = isInProject && locations.length > 0 && id !== undefined ? options.project : undefined;
  const otherScopes = options.scopes.filter(
    ({ provider }) => provider !== agentRegistryProvider && isInProject && id !== undefined,
  );
  return {
    ...options,
    scopes: [...agentRegistryProvider.parseScopes({ project: liveProject, location: locations }), ...otherScopes],
    project: liveProject,
    locations,
    // Only the id identifies a service's entry, and a sensitive id would be visible in that entry.
    snapshots: id === undefined ? [] : options.snapshots,
    entry: id && serviceProject && location ? `projects/${serviceProject}/locations/${location}/services/${id}` : id,
    registerWith: options.registerWith ?? registerWith,
  };
}

function createServiceEntry(spec: ServiceSpec): Entry | undefined {
  const { declaration, toolSpec } = spec;
  const entry = createExpectedEntry(spec);
  if (entry?.kind === "agent") return entry;
  const declaredInterfaces = declaration.interfaces
    ?.filter(({ url }) => url !== "")
    .map((item) => ({ ...item, pointer: toolSpec?.pointer ?? "" }));
  const interfaces = declaredInterfaces?.length ? declaredInterfaces : undefined;
  if (declaration.noSpec)
    return { ...createEmptyEntry(declaration.kind), noSpec: true, name: declaration.displayName, interfaces };
  return entry && { ...entry, interfaces };
}

/** Returns one target for each service in the plan or state that `target` names. */
export function loadPlanTargets(target: Target, checkout: Checkout): LoadedTarget[] {
  const loadService = (spec: ServiceSpec): LoadedTarget => ({
    target: {
      ...target,
      file: spec.document?.file ?? target.file,
      options: resolveServiceOptions(target.options, spec.declaration),
    },
    spec,
    expected: createServiceEntry(spec),
  });
  return readPlan(target, checkout).map(({ spec, baseline, isDeleted }) => ({
    ...loadService(spec),
    baseline: typeof baseline === "object" ? loadService(baseline) : baseline,
    isDeleted,
  }));
}
