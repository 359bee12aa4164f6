// Compares the keywords of two variants that contain no subschema to descend into.
import { getParentPointer, walkJson } from "../../formats/json/pointer.ts";
import { isSameJson, isString } from "../../util/values.ts";
import { COMBINATORS, type SchemaNode, type Variant } from "./variants.ts";

/** A lower bound has the sign 1, and an upper bound -1. */
type Bound = [keyword: string, sign: 1 | -1, exclusiveKeyword?: string];

const NUMBER_BOUNDS: Bound[] = [
  ["minimum", 1, "exclusiveMinimum"],
  ["maximum", -1, "exclusiveMaximum"],
];

const createSizeBounds = (suffix: string): Bound[] => [
  [`min${suffix}`, 1],
  [`max${suffix}`, -1],
];

const BOUNDS: Record<string, Bound[]> = {
  integer: NUMBER_BOUNDS,
  number: NUMBER_BOUNDS,
  string: createSizeBounds("Length"),
  array: createSizeBounds("Items"),
  object: createSizeBounds("Properties"),
};

/** `value` is multiplied by the bound's sign, so that a greater one is always stricter. */
interface Limit {
  keyword: string;
  value: number;
  isExclusive: boolean;
}

const isStricter = (limit: Limit, other: Omit<Limit, "keyword">): boolean =>
  limit.value > other.value || (limit.value === other.value && limit.isExclusive && !other.isExclusive);

/** Returns the effective limit of `variant` for a value of `type`. */
function getLimit({ keywords }: Variant, [keyword, sign, exclusiveKeyword]: Bound, type: string): Limit {
  const [inclusiveValue, exclusiveValue] = [keywords.get(keyword)?.value, keywords.get(exclusiveKeyword ?? "")?.value];
  const defaultValue = sign === 1 && !exclusiveKeyword ? 0 : -Infinity;
  // In draft-04, the exclusive keyword is a boolean modifier.
  let limit = {
    keyword,
    value: typeof inclusiveValue === "number" ? inclusiveValue * sign : defaultValue,
    isExclusive: exclusiveValue === true,
  };
  if (exclusiveKeyword && typeof exclusiveValue === "number" && exclusiveValue * sign >= limit.value)
    limit = { keyword: exclusiveKeyword, value: exclusiveValue * sign, isExclusive: true };
  if (type !== "integer") return limit;
  return { ...limit, value: limit.isExclusive ? Math.floor(limit.value) + 1 : Math.ceil(limit.value), isExclusive: false };
}

/** Returns the keyword of each bound that is stricter in `target` than in `source`. */
export const findStricterBounds = (source: Variant, target: Variant): string[] =>
  (BOUNDS[source.type] ?? []).flatMap((bound) => {
    const limit = getLimit(target, bound, source.type);
    return isStricter(limit, getLimit(source, bound, source.type)) ? limit.keyword : [];
  });

/** Returns the keyword of a bound of `variant` that the primitive `value` violates. */
export function findViolatedBound(variant: Variant, value: unknown): string | undefined {
  const size = isString(value) ? [...value].length : Number(value);
  return BOUNDS[variant.type]
    ?.map((bound) => ({ limit: getLimit(variant, bound, variant.type), signedSize: size * bound[1] }))
    .find(({ limit, signedSize }) => isStricter(limit, { value: signedSize, isExclusive: false }))?.limit.keyword;
}

/** Returns how many integers the bounds of `variant` admit. */
export const countIntegers = (variant: Variant): number =>
  NUMBER_BOUNDS.reduce((count, bound) => count - getLimit(variant, bound, "integer").value, 1);

/** Keywords that are compared only for equality, by the type that they apply to. A `pattern` is never executed. */
const OPAQUE_KEYWORDS: Record<string, string[]> = {
  integer: ["multipleOf", "format"],
  number: ["multipleOf", "format"],
  string: ["pattern", "format"],
  array: ["enum", "const", "contains", "minContains", "maxContains", "unevaluatedItems"],
  object: ["enum", "const", "propertyNames", "dependencies", "dependentRequired", "dependentSchemas", "unevaluatedProperties"],
};
const UNTYPED_OPAQUE_KEYWORDS = ["not", "if", "then", "else", "$dynamicRef", "$recursiveRef"];

/** Opaque keywords that change the meaning of the others, so that even a removal can reject a value. */
const STRUCTURAL_KEYWORDS: Record<string, string[]> = {
  array: ["prefixItems", "additionalItems"],
  object: ["patternProperties"],
};

/** Returns the value of `node`, and of every schema that it references directly or indirectly. */
function getReferenceClosure({ document, pointer, value }: SchemaNode): unknown[] {
  const values = new Map([[pointer, value]]);
  for (const [rootPointer, root] of values) {
    const addReference = (member: unknown, memberPointer: string, key: string): void => {
      document.countSteps(1);
      const targetPointer = key === "$ref" ? document.resolveReference(member, getParentPointer(memberPointer)) : undefined;
      if (targetPointer !== undefined) values.set(targetPointer, document.getNode(targetPointer).value);
    };
    if (rootPointer === pointer && pointer.endsWith("/$ref")) addReference(root, pointer, "$ref");
    walkJson(root, addReference, rootPointer);
  }
  return [...values.values()];
}

function isSameKeyword(keyword: string, ...variants: [Variant, Variant]): boolean {
  const [first, second] = variants.map(({ keywords }) => keywords.get(keyword));
  return first && second ? isSameJson(getReferenceClosure(first), getReferenceClosure(second)) : first === second;
}

/** Returns the opaque keywords of `variant` that `other` lacks or has with another value. */
export const findOpaqueConstraints = (variant: Variant, other: Variant): string[] =>
  [...(OPAQUE_KEYWORDS[variant.type] ?? []), ...UNTYPED_OPAQUE_KEYWORDS].filter(
    (keyword) => variant.keywords.has(keyword) && !isSameKeyword(keyword, variant, other),
  );

export const findStructuralDifferences = (source: Variant, target: Variant): string[] =>
  [...COMBINATORS, ...(STRUCTURAL_KEYWORDS[source.type] ?? [])].filter((keyword) => !isSameKeyword(keyword, source, target));

/** Returns true if a keyword that is not evaluated may exclude the whole type of `variant`. */
export const hasUncertainType = ({ keywords }: Variant): boolean =>
  [...COMBINATORS, ...UNTYPED_OPAQUE_KEYWORDS].some((keyword) => keywords.has(keyword));
