// Finds the changes to a tool's schema that can break its callers. Values that are valid for the `source` schema must be valid for
// the `target` schema. For an input the previous schema is the source, and for an output it is the target.
import { appendPointer } from "../../formats/json/pointer.ts";
import { asObject, dedupeByKey, isSameJson } from "../../util/values.ts";
import {
  countIntegers,
  findOpaqueConstraints,
  findStricterBounds,
  findStructuralDifferences,
  findViolatedBound,
  hasUncertainType,
} from "./constraints.ts";
import {
  ComplexityError,
  getVariants,
  includesType,
  JSON_TYPES,
  SchemaDocument,
  type SchemaNode,
  type Variant,
} from "./variants.ts";

export type SchemaRole = "input" | "output";

export interface SchemaChange {
  /** False if compatibility could not be decided. */
  isBreaking: boolean;
  /** Property names from the root, with "[]" for an array's items and "*" for additional properties. */
  path: string[];
  /** "properties" if the property at `path` was removed. Empty if the schemas were too complex to compare. */
  keyword: string;
  previous: unknown;
  current: unknown;
  /** The enumerated values that only the source accepts. */
  rejectedValues?: unknown[];
  /** Relative to the current schema. */
  pointer: string;
}

const markUndecided = (changes: SchemaChange[]): SchemaChange[] => changes.map((change) => ({ ...change, isBreaking: false }));

const prependPath = (segment: string, changes: SchemaChange[]): SchemaChange[] =>
  changes.map((change) => ({ ...change, path: [segment, ...change.path] }));

/** An absent keyword keeps its parent's pointer, so that the set of nodes is finite. */
const getKeywordNode = ({ document, pointer, keywords }: Variant, keyword: string): SchemaNode =>
  keywords.get(keyword) ?? { document, pointer, value: undefined };

const isConstraining = ({ value }: SchemaNode): boolean => Object.keys(asObject(value)).length > 0;

/** Returns the single value that `node` allows, as the discriminator of a union has. */
function getConstant(node: SchemaNode | undefined): unknown {
  const schema = asObject(node?.value);
  return Array.isArray(schema.enum) && schema.enum.length === 1 ? schema.enum[0] : schema.const;
}

function findDiscriminator(source: Variant, target: Variant): string | undefined {
  return source.required.keys().find((name) => {
    const [sourceValue, targetValue] = [source, target].map(({ properties }) => getConstant(properties?.get(name)));
    return sourceValue !== undefined && targetValue !== undefined && !isSameJson(sourceValue, targetValue);
  });
}

/** Returns what a `type` keyword for all of `variants` would say. */
function summarizeTypes(variants: Variant[]): unknown {
  const types = [...new Set(variants.map(({ type }) => type))];
  if (JSON_TYPES.every((type) => types.some((outer) => includesType(outer, type)))) return undefined;
  return types.length === 1 ? types[0] : types;
}

/** Returns what an `enum` keyword for all of `variants` would say. */
const summarizeValues = (variants: Variant[]): unknown =>
  variants.every(({ values }) => values) ? variants.flatMap(({ values = [] }) => [...values]) : undefined;

class SchemaComparator {
  private readonly role: SchemaRole;
  private readonly results = new Map<string, SchemaChange[]>();
  private depth = 0;

  constructor(role: SchemaRole) {
    this.role = role;
  }

  /** Converts a (source, target) pair to (previous, current), or the reverse. */
  orientPair<T>(first: T, second: T): [T, T] {
    return this.role === "input" ? [first, second] : [second, first];
  }

  compareNodes(source: SchemaNode, target: SchemaNode): SchemaChange[] {
    if (target.value === undefined) return [];
    const key = JSON.stringify([source.pointer, source.value === undefined, target.pointer]);
    const cached = this.results.get(key);
    if (cached) return cached;
    // A recursive reference to a pair that is being compared adds no change.
    this.results.set(key, []);
    source.document.countSteps(1, ++this.depth);
    const [sources, targets] = [getVariants(source), getVariants(target)];
    const pointer = this.orientPair(source, target)[1].pointer;
    const allChanges = sources.flatMap((variant) => this.compareWithUnion(variant, sources, targets, pointer));
    this.depth--;
    // A shared definition is reported once, with its shortest path.
    allChanges.sort((a, b) => Number(b.isBreaking) - Number(a.isBreaking) || a.path.length - b.path.length);
    const changes = dedupeByKey(
      allChanges,
      (change) => `${change.pointer} ${change.keyword} ${change.keyword === "required" && change.path.at(-1)}`,
    );
    this.results.set(key, changes);
    return changes;
  }

  private createChange(keyword: string, sourceValue: unknown, targetValue: unknown, pointer: string): SchemaChange {
    const [previous, current] = this.orientPair(sourceValue, targetValue);
    return { isBreaking: true, path: [], keyword, previous, current, pointer };
  }

  private createKeywordChange(keyword: string, source: Variant, target: Variant): SchemaChange {
    const [sourceNode, targetNode] = [getKeywordNode(source, keyword), getKeywordNode(target, keyword)];
    return this.createChange(keyword, sourceNode.value, targetNode.value, this.orientPair(sourceNode, targetNode)[1].pointer);
  }

  /** `sources` is the union that contains `source`. `pointer` is that of the current union. */
  private compareWithUnion(source: Variant, sources: Variant[], targets: Variant[], pointer: string): SchemaChange[] {
    source.document.countSteps(sources.length + targets.length);
    const createUnionChange = (keyword: string, summarizeUnion: (variants: Variant[]) => unknown): SchemaChange => {
      const [variant, ...others] = this.orientPair(sources, targets)[1];
      const isOneSchema = variant && others.every((other) => other.pointer === variant.pointer);
      const keywordPointer = isOneSchema ? getKeywordNode(variant, keyword).pointer : pointer;
      return this.createChange(keyword, summarizeUnion(sources), summarizeUnion(targets), keywordPointer);
    };
    const overlapping = targets.filter(({ type }) => includesType(type, source.type) || includesType(source.type, type));
    const candidates = overlapping.filter(({ type }) => includesType(type, source.type));
    const unenumerated = candidates.filter(({ values }) => !values);
    const [first] = candidates;
    if (!first) {
      const isUncertain = hasUncertainType(source) || (overlapping.length > 0 && source.keywords.has("multipleOf"));
      return [{ ...createUnionChange("type", summarizeTypes), isBreaking: !isUncertain }];
    }
    if (source.values) return this.compareValues(source, candidates, () => createUnionChange("enum", summarizeValues));
    if (unenumerated.length === 0) {
      const valueCount = candidates.reduce((count, { values }) => count + (values?.size ?? 0), 0);
      const mayBeEnumerable = source.type === "integer" && countIntegers(source) <= valueCount;
      const isBreaking = !mayBeEnumerable && !hasUncertainType(source) && findOpaqueConstraints(source, first).length === 0;
      return [{ ...createUnionChange("enum", summarizeValues), isBreaking }];
    }
    const matching = unenumerated.filter((target) => findDiscriminator(source, target) === undefined);
    if (matching.length === 0) {
      const name = findDiscriminator(source, first) as string;
      const listConstants = (variants: Variant[]): unknown =>
        variants.flatMap(({ properties }) => getConstant(properties?.get(name)) ?? []);
      return prependPath(name, [createUnionChange("enum", listConstants)]);
    }
    const [closest = []] = matching.map((target) => this.compareVariants(source, target)).sort((a, b) => a.length - b.length);
    // Several members together may accept what none accepts alone.
    return matching.length > 1 || overlapping.length > unenumerated.length ? markUndecided(closest) : closest;
  }

  /** Compares a `source` that enumerates its values. */
  private compareValues(source: Variant, targets: Variant[], createEnumChange: () => SchemaChange): SchemaChange[] {
    const values = [...(source.values ?? [])].filter((value) => !findViolatedBound(source, value));
    source.document.countSteps(values.length * targets.length);
    const changes: SchemaChange[] = [];
    const rejectedValues: unknown[] = [];
    for (const value of values) {
      const [closest] = targets
        .filter((target) => target.values?.has(value) ?? true)
        .map((target) => this.compareVariants(source, target, [findViolatedBound(target, value) ?? []].flat()))
        .sort((a, b) => a.length - b.length);
      if (closest) changes.push(...closest);
      else rejectedValues.push(value);
    }
    return rejectedValues.length > 0 ? [...changes, { ...createEnumChange(), rejectedValues }] : changes;
  }

  private compareVariants(source: Variant, target: Variant, stricterBounds = findStricterBounds(source, target)): SchemaChange[] {
    const createChanges = (keywords: string[]): SchemaChange[] =>
      keywords.map((keyword) => this.createKeywordChange(keyword, source, target));
    const structuralDifferences = findStructuralDifferences(source, target);
    if (structuralDifferences.length > 0) return markUndecided(createChanges(structuralDifferences));
    const changes = [
      ...createChanges(stricterBounds),
      ...(source.type === "array" ? this.compareArrays(source, target) : []),
      ...(source.type === "object" ? this.compareObjects(source, target) : []),
    ];
    // A keyword that is not evaluated may already have excluded the values that `target` rejects.
    const isUncertain = changes.length > 0 && findOpaqueConstraints(source, target).length > 0;
    return [
      ...(isUncertain ? markUndecided(changes) : changes),
      ...markUndecided(createChanges(findOpaqueConstraints(target, source))),
    ];
  }

  private compareArrays(source: Variant, target: Variant): SchemaChange[] {
    const isUnique = (variant: Variant): boolean => getKeywordNode(variant, "uniqueItems").value === true;
    return [
      ...(isUnique(target) && !isUnique(source) ? [this.createKeywordChange("uniqueItems", source, target)] : []),
      ...prependPath("[]", this.compareNodes(getKeywordNode(source, "items"), getKeywordNode(target, "items"))),
    ];
  }

  /** Callers send and read only declared properties, so adding an optional one is compatible, and removing one is not. */
  private compareObjects(source: Variant, target: Variant): SchemaChange[] {
    const [previous, current] = this.orientPair(source, target);
    const names = new Set([previous.properties, current.properties, target.required].flatMap((map) => [...(map?.keys() ?? [])]));
    source.document.countSteps(names.size);
    const changes = [...names].flatMap((name) => prependPath(name, this.compareProperty(name, source, target)));
    const sourceRest = getKeywordNode(source, "additionalProperties");
    const targetRest = getKeywordNode(target, "additionalProperties");
    if (targetRest.value !== false) return [...changes, ...prependPath("*", this.compareNodes(sourceRest, targetRest))];
    const isNewlyClosed = this.role === "input" && sourceRest.value !== false;
    return isNewlyClosed ? [...changes, this.createKeywordChange("additionalProperties", source, target)] : changes;
  }

  private compareProperty(name: string, source: Variant, target: Variant): SchemaChange[] {
    const [previous, current] = this.orientPair(source, target);
    const getPropertyNode = (variant: Variant): SchemaNode | undefined => {
      const additionalProperties = getKeywordNode(variant, "additionalProperties");
      return variant.properties?.get(name) ?? (isConstraining(additionalProperties) ? additionalProperties : undefined);
    };
    const previousSchema = previous.properties?.get(name)?.value;
    if (previousSchema && !getPropertyNode(current)) {
      const isFreeForm =
        !current.properties && current.pointer !== "" && getKeywordNode(current, "additionalProperties").value !== false;
      if (this.role === "output" || !isFreeForm) {
        const pointer = appendPointer(`${current.pointer}/properties`, name);
        const isBreaking = !current.keywords.has("patternProperties") && !hasUncertainType(current);
        return [{ isBreaking, path: [], keyword: "properties", previous: previousSchema, current: undefined, pointer }];
      }
    }
    const [sourceNode, targetNode] = [getPropertyNode(source), getPropertyNode(target)];
    const changes = sourceNode && targetNode ? this.compareNodes(sourceNode, targetNode) : [];
    if (!target.required.has(name) || source.required.has(name)) return changes;
    const { pointer } = current.required.get(name) ?? current.properties?.get(name) ?? current;
    return [...changes, this.createChange("required", false, true, pointer)];
  }
}

/** Returns each change by which an input accepts less, an output promises less, or either may. */
export function findSchemaChanges(previous: unknown, current: unknown, role: SchemaRole): SchemaChange[] {
  if (isSameJson(previous, current)) return [];
  const comparator = new SchemaComparator(role);
  const [source, target] = comparator.orientPair(new SchemaDocument(previous), new SchemaDocument(current));
  try {
    return comparator.compareNodes(source.getNode(""), target.getNode(""));
  } catch (error) {
    if (!(error instanceof ComplexityError)) throw error;
    return [{ isBreaking: false, path: [], keyword: "", previous, current, pointer: "" }];
  }
}
