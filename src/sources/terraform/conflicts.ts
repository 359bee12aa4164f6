import type { PlanConflict, ServiceDeclaration } from "../../model/spec.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import { isRetained, isSameService, type ResourceChange, type ServiceSpec } from "./changes.ts";

const NAME_ATTRIBUTES = [
  ["service_id", "id"],
  ["location", "location"],
] as const;

const getAction = ({ actions }: ResourceChange): ServiceDeclaration["action"] =>
  (["create", "update"] as const).find((action) => actions?.includes(action));

const extendDeclaration = (spec: ServiceSpec, fields: Partial<ServiceDeclaration>): ServiceSpec => ({
  ...spec,
  declaration: { ...spec.declaration, ...fields },
});

/** The provider plans a new name or spec type as an update, although the API can change neither. */
function findUpdateConflict(change: ResourceChange): PlanConflict | undefined {
  const [before, after] = [change.before?.declaration, change.after?.declaration];
  if (!before || !after || getAction(change) !== "update") return undefined;
  for (const [attribute, field] of NAME_ATTRIBUTES) {
    const previousValue = before[field];
    if (previousValue && after[field] && previousValue !== after[field]) return { code: "renamed", attribute, previousValue };
  }
  if (!before.specType || !after.specType) return undefined;
  return before.kind !== after.kind || before.specType !== after.specType ? { code: "type-changed" } : undefined;
}

function getServiceKey(spec: ServiceSpec | undefined): string | undefined {
  const { project, location, id } = spec?.declaration ?? {};
  return project && location && id && `${project}/${location}/${id}`;
}

/** Returns a conflict for each change whose service name is in use after the apply. Existing services keep their names. */
function findNameConflicts(changes: ResourceChange[]): Map<ResourceChange, PlanConflict> {
  const retainedServices = new Map(changes.filter(isRetained).map(({ before }) => [getServiceKey(before), before]));
  const owners = new Map<string, ServiceSpec>();
  const conflicts = new Map<ResourceChange, PlanConflict>();
  const isCreated = (change: ResourceChange): boolean => getAction(change) === "create";
  for (const change of changes.toSorted((a, b) => Number(isCreated(a)) - Number(isCreated(b)))) {
    const { after } = change;
    const key = getServiceKey(after);
    if (!after || !key || (isRetained(change) && !isCreated(change))) continue;
    const owner = getOrInsertComputed(owners, key, () => after);
    const retainedService = isCreated(change) && retainedServices.get(key);
    if (owner !== after) conflicts.set(change, { code: "duplicate-id", otherAddress: owner.declaration.address });
    else if (retainedService) conflicts.set(change, { code: "retained-id", otherAddress: retainedService.declaration.address });
  }
  return conflicts;
}

/** Returns `changes` with `action` and `conflict` set in the declarations that become targets. */
export function annotateChanges(changes: ResourceChange[]): ResourceChange[] {
  const nameConflicts = findNameConflicts(changes);
  return changes.map((change) => {
    const { actions, before, after } = change;
    const isPrevented = actions?.includes("delete") && before?.declaration.deletionPolicy === "PREVENT";
    const deletionConflict = isPrevented ? ({ code: "deletion-prevented" } as const) : undefined;
    const isKept = isSameService(change);
    const conflict = (isKept ? deletionConflict : undefined) ?? findUpdateConflict(change) ?? nameConflicts.get(change);
    return {
      actions,
      before: before && !isKept ? extendDeclaration(before, { conflict: deletionConflict }) : before,
      after: after && extendDeclaration(after, { action: getAction(change), conflict }),
    };
  });
}
