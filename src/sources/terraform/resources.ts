import { asArray, asObject, asString, dedupeByKey, isObject, type JsonObject } from "../../util/values.ts";
import { Attributes } from "./attributes.ts";
import { SERVICE_TYPE } from "./modules.ts";
import { isPlan } from "./show-output.ts";

/** One instance of the resource, in a plan or a state. */
export interface Resource {
  address: string;
  /** The names of the module calls that lead to it from the root module. */
  calls: string[];
  name: string;
  isOpenTofu: boolean;
  /** Undefined for a state. */
  actions?: unknown[];
  before?: Attributes;
  after?: Attributes;
}

const isService = (item: unknown): item is JsonObject => isObject(item) && item.type === SERVICE_TYPE && item.mode === "managed";

function parseIdentity(item: JsonObject): Resource {
  const address = asString(item.address) ?? SERVICE_TYPE;
  // An instance key may contain dots and brackets.
  const steps = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, "").split(".");
  return {
    address: item.deposed ? `${address} (deposed)` : address,
    calls: steps.slice(0, -2).filter((_step, index) => index % 2 === 1),
    name: asString(item.name) ?? "",
    isOpenTofu: /opentofu/.test(asString(item.provider_name) ?? ""),
  };
}

function parseResourceChange(item: JsonObject): Resource {
  const change = asObject(item.change);
  // As in Terraform's output, a mark on either side hides both, because the other side may contain the same secret.
  const sensitive = [change.before_sensitive, change.after_sensitive];
  return {
    ...parseIdentity(item),
    actions: asArray(change.actions),
    before: isObject(change.before) ? new Attributes(change.before, false, sensitive) : undefined,
    after: isObject(change.after) ? new Attributes(change.after, change.after_unknown, sensitive) : undefined,
  };
}

function listStateResources(rootModule: unknown): Resource[] {
  const modules = [asObject(rootModule)];
  for (const module of modules) for (const child of asArray(module.child_modules)) modules.push(asObject(child));
  return modules
    .flatMap(({ resources }) => asArray(resources).filter(isService))
    .filter((item) => !item.deposed_key)
    .map((item) => ({ ...parseIdentity(item), after: new Attributes(item.values, false, [item.sensitive_values]) }));
}

/**
 * A `-refresh-only` plan is read as the state before the refresh. The refreshed values come from the registry, so they would
 * never show drift.
 */
function listRefreshedResources(output: JsonObject): Resource[] {
  const refreshed = listStateResources(asObject(asObject(output.prior_state).values).root_module);
  const appliedVersions = asArray(output.resource_drift)
    .filter(isService)
    .map(parseResourceChange)
    .flatMap(({ actions: _actions, before, ...identity }) => (before ? { ...identity, after: before } : []));
  return dedupeByKey([...appliedVersions, ...refreshed], ({ address }) => address);
}

export function listServiceResources(output: JsonObject): Resource[] {
  if (!isPlan(output)) return listStateResources(asObject(output.values).root_module);
  if (!output.resource_changes && !output.deferred_changes) return listRefreshedResources(output);
  const deferred = asArray(output.deferred_changes).map((item) => asObject(item).resource_change);
  return [...asArray(output.resource_changes), ...deferred].filter(isService).map(parseResourceChange);
}
