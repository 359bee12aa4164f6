import type { LoadedSpec, ServiceDeclaration } from "../../model/spec.ts";

export type ServiceSpec = LoadedSpec & { declaration: ServiceDeclaration };

/** One service, with its version before the plan. */
export interface ServiceVersions {
  readonly spec: ServiceSpec;
  /** Undefined for a state. */
  readonly baseline?: ServiceSpec | "same" | "added";
  /** If true, `spec` is the baseline version. */
  readonly isDeleted?: boolean;
}

/** The planned change of one resource. A state has no actions, and only an `after`. */
export interface ResourceChange {
  actions?: unknown[];
  before?: ServiceSpec;
  after?: ServiceSpec;
}

/** An unknown value is assumed to be unchanged. */
function mayBeSameService({ declaration: previous }: ServiceSpec, { declaration }: ServiceSpec): boolean {
  const fields = ["kind", "id", "project", "location"] as const;
  return fields.every(
    (field) => previous[field] === undefined || declaration[field] === undefined || previous[field] === declaration[field],
  );
}

export const isSameService = ({ before, after }: ResourceChange): boolean =>
  !!before && !!after && mayBeSameService(before, after);

/** Returns true if `change` removes a Service from the state and leaves it registered. */
export const isRetained = ({ actions = [], before }: ResourceChange): boolean =>
  actions.includes("forget") || (actions.includes("delete") && before?.declaration.deletionPolicy === "ABANDON");

/** Callers identify a service by its id and not its address, so a new id is another service, and a new address is not. */
export function pairServiceVersions(changes: ResourceChange[]): ServiceVersions[] {
  const deletions = changes.flatMap((change) =>
    change.before && change.actions?.includes("delete") && !isRetained(change) && !isSameService(change) ? [change.before] : [],
  );
  const takeReplacedService = (after: ServiceSpec): ServiceSpec | undefined => {
    const { id } = after.declaration;
    const index = deletions.findIndex(
      (previous) =>
        id !== undefined && previous.declaration.id === id && !previous.declaration.conflict && mayBeSameService(previous, after),
    );
    return index < 0 ? undefined : deletions.splice(index, 1)[0];
  };
  const remainingServices = changes.flatMap((change): ServiceVersions[] => {
    const { actions, before, after: spec } = change;
    if (!spec || (actions?.length === 1 && actions[0] === "forget")) return [];
    if (!actions) return [{ spec }];
    if (actions.includes("no-op")) return [{ spec, baseline: "same" }];
    return [{ spec, baseline: isSameService(change) ? before : (takeReplacedService(spec) ?? "added") }];
  });
  return [...remainingServices, ...deletions.map((spec) => ({ spec, isDeleted: true }))];
}
