// Normalizes a JSON Schema to a union of variants, each with one type and no combinator.
import { appendPointer, getPointerValue } from "../../formats/json/pointer.ts";
import { createReferenceResolver, type ReferenceResolver } from "../../formats/mcp/subschemas.ts";
import { MAX_DEPTH } from "../../util/limits.ts";
import { asArray, asObject, getJsonType, isObject, isSameJson, isString } from "../../util/values.ts";

export class ComplexityError extends Error {}

/** Nested unions multiply, so the work for one schema has a limit. */
const MAX_STEPS = 200_000;

export class SchemaDocument {
  readonly root: unknown;
  readonly resolveReference: ReferenceResolver;
  private stepCount = 0;

  constructor(root: unknown) {
    this.root = root;
    this.resolveReference = createReferenceResolver(root);
  }

  getNode(pointer: string): SchemaNode {
    return { document: this, pointer, value: getPointerValue(this.root, pointer) };
  }

  /** Throws `ComplexityError` if the steps so far, or the recursion `depth`, exceed their limit. */
  countSteps(count: number, depth = 0): void {
    this.stepCount += count;
    if (this.stepCount > MAX_STEPS || depth > MAX_DEPTH) throw new ComplexityError();
  }
}

/** A schema, or the value of a keyword. An undefined `value` is an absent schema, which accepts everything. */
export interface SchemaNode {
  document: SchemaDocument;
  pointer: string;
  value: unknown;
}

/** Constraints that all apply. */
interface Conjunction {
  document: SchemaDocument;
  pointer: string;
  /** A combinator remains here if it could not be merged. */
  keywords: Map<string, SchemaNode>;
  /** Undefined if there is no `properties` keyword. */
  properties?: Map<string, SchemaNode>;
  required: Map<string, SchemaNode>;
}

export interface Variant extends Conjunction {
  type: string;
  /** Set if only these primitive values are valid. */
  values?: Set<unknown>;
}

export const JSON_TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
export const COMBINATORS = ["$ref", "allOf", "anyOf", "oneOf"];

/** These keywords do not constrain a value, so they never conflict in a merge. */
const ANNOTATION =
  /^(title|description|default|examples?|deprecated|definitions|discriminator|x-.*|\$(?!(dynamic|recursive)Ref).*)$/;

const getChild = ({ document, pointer }: SchemaNode, key: string | number, value: unknown): SchemaNode => ({
  document,
  pointer: appendPointer(pointer, key),
  value,
});

const getChildren = (node: SchemaNode): [string, SchemaNode][] =>
  Object.entries(Array.isArray(node.value) ? node.value : asObject(node.value)).map(([key, value]) => [
    key,
    getChild(node, key, value),
  ]);

/** Returns undefined if the two constrain the same keyword or property differently. */
function mergeConjunctions(outer: Conjunction, inner: Conjunction): Conjunction | undefined {
  const hasConflict = (first?: Map<string, SchemaNode>, second?: Map<string, SchemaNode>): boolean =>
    !!first?.entries().some(([key, { value }]) => second?.has(key) && !isSameJson(value, second.get(key)?.value));
  // `additionalProperties` applies to every name that its own schema does not list.
  const excludesProperties = (first: Conjunction, second: Conjunction): boolean =>
    first.keywords.has("additionalProperties") && !!second.properties?.keys().some((name) => !first.properties?.has(name));
  if (hasConflict(outer.keywords, inner.keywords) || hasConflict(outer.properties, inner.properties)) return undefined;
  if (excludesProperties(outer, inner) || excludesProperties(inner, outer)) return undefined;
  return {
    ...inner,
    keywords: new Map([...outer.keywords, ...inner.keywords]),
    properties: (outer.properties ?? inner.properties) && new Map([...(outer.properties ?? []), ...(inner.properties ?? [])]),
    required: new Map([...outer.required, ...inner.required]),
  };
}

/** Returns the intersection of `union` and the combinator `keyword`, or undefined if it cannot be merged. */
function applyCombinator(union: Conjunction[], keyword: string, node: SchemaNode, depth: number): Conjunction[] | undefined {
  const { document } = node;
  const value = asObject(node.value)[keyword];
  const targetPointer = document.resolveReference(value, node.pointer);
  if (keyword === "$ref" && targetPointer === undefined) return undefined;
  const members =
    targetPointer === undefined
      ? getChildren(getChild(node, keyword, value)).map(([, member]) => member)
      : [document.getNode(targetPointer)];
  const memberUnions = members.map((member) => expandCombinators(member, depth + 1));
  let result = union;
  for (const operand of keyword === "allOf" ? memberUnions : [memberUnions.flat()]) {
    document.countSteps(result.length * operand.length);
    const merged = result.flatMap((outer) => operand.map((inner) => mergeConjunctions(outer, inner)));
    if (merged.includes(undefined)) return undefined;
    result = merged as Conjunction[];
  }
  return result;
}

function expandCombinators(node: SchemaNode, depth: number): Conjunction[] {
  const { document, pointer, value } = node;
  document.countSteps(1, depth);
  if (value === false) return [];
  const children = new Map(isObject(value) ? getChildren(node) : []);
  const conjunction: Conjunction = { document, pointer, keywords: new Map(), required: new Map() };
  for (const [keyword, child] of children) {
    if (keyword === "properties") conjunction.properties = new Map(getChildren(child));
    else if (keyword === "required") {
      for (const [, item] of getChildren(child)) if (isString(item.value)) conjunction.required.set(item.value, item);
    } else if (keyword === "items" && Array.isArray(child.value)) conjunction.keywords.set("prefixItems", child);
    else if (!ANNOTATION.test(keyword) && !COMBINATORS.includes(keyword)) conjunction.keywords.set(keyword, child);
  }
  let union = [conjunction];
  for (const keyword of COMBINATORS) {
    const child = children.get(keyword);
    if (!child) continue;
    union =
      applyCombinator(union, keyword, node, depth) ??
      union.map((member) => ({ ...member, keywords: new Map(member.keywords).set(keyword, child) }));
  }
  return union;
}

const getValueType = (value: unknown): string => (Number.isInteger(value) ? "integer" : getJsonType(value));

export const includesType = (outer: string, inner: string): boolean =>
  outer === inner || (outer === "number" && inner === "integer");

const FINITE_TYPES: Record<string, unknown[]> = { null: [null], boolean: [true, false] };

function splitByType(conjunction: Conjunction): Variant[] {
  const getValue = (keyword: string): unknown => conjunction.keywords.get(keyword)?.value;
  // Ajv and Gemini both read OpenAPI's `nullable`.
  const declaredTypes = [getValue("type") ?? JSON_TYPES, getValue("nullable") === true ? "null" : []].flat();
  const types = JSON_TYPES.filter((type) => declaredTypes.includes(type));
  const listedValues = conjunction.keywords.has("const") ? [getValue("const")] : getValue("enum");
  if (!Array.isArray(listedValues)) {
    return types
      .filter((type) => type !== "integer" || !types.includes("number"))
      .map((type) => ({ ...conjunction, type, values: FINITE_TYPES[type] && new Set(FINITE_TYPES[type]) }));
  }
  return [...Map.groupBy(asArray(listedValues), getValueType)]
    .filter(([valueType]) => types.some((type) => includesType(type, valueType)))
    .map(([type, values]) => ({
      ...conjunction,
      type,
      values: typeof values[0] === "object" && values[0] ? undefined : new Set(values),
    }));
}

/** `oneOf` is read as `anyOf`, which is exact if its members are disjoint. */
export const getVariants = (node: SchemaNode): Variant[] => expandCombinators(node, 0).flatMap(splitByType);
