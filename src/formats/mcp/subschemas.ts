import { asObject, isObject, isString, type JsonObject } from "../../util/values.ts";
import { appendPointer, getPointerValue } from "../json/pointer.ts";

/** Keywords whose value maps names to schemas. */
const MAP_KEYWORDS = new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas", "dependencies"]);

/** Keywords whose value is a schema or a list of schemas. */
const SCHEMA_KEYWORDS = new Set([
  ...["allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames"],
]);

export interface Subschema {
  schema: JsonObject;
  /** Relative to the root schema. */
  pointer: string;
  /** The pointer of the nearest schema with an `$id`, against which a fragment resolves. */
  resourcePointer: string;
  /** The keyword of the parent schema that contains it. Empty for the root. */
  keyword: string;
}

/** Returns `root` and every schema object inside it. A property name or an example is never read as a keyword. */
export function listSubschemas(root: unknown): Subschema[] {
  const subschemas: Subschema[] = [];
  const visitSchema = (schema: unknown, pointer: string, parentResourcePointer: string, keyword: string): void => {
    if (!isObject(schema)) return;
    const resourcePointer = isString(schema.$id) && /^[^#]/.test(schema.$id) ? pointer : parentResourcePointer;
    subschemas.push({ schema, pointer, resourcePointer, keyword });
    for (const [key, value] of Object.entries(schema)) {
      if (MAP_KEYWORDS.has(key) || (SCHEMA_KEYWORDS.has(key) && Array.isArray(value))) {
        for (const [name, member] of Object.entries(Array.isArray(value) ? value : asObject(value)))
          visitSchema(member, appendPointer(`${pointer}/${key}`, name), resourcePointer, key);
      } else if (SCHEMA_KEYWORDS.has(key)) visitSchema(value, `${pointer}/${key}`, resourcePointer, key);
    }
  };
  visitSchema(root, "", "", "");
  return subschemas;
}

export const isLocalReference = (reference: unknown): reference is string => isString(reference) && reference.startsWith("#");

/** Returns the pointer of the schema that the `$ref` of the schema at `pointer` names, or undefined if it is remote or dangling. */
export type ReferenceResolver = (reference: unknown, pointer: string) => string | undefined;

export function createReferenceResolver(root: unknown, subschemas = listSubschemas(root)): ReferenceResolver {
  const resourcePointers = new Map(subschemas.map(({ pointer, resourcePointer }) => [pointer, resourcePointer]));
  const anchorPointers = new Map<string, string>();
  for (const { schema, pointer, resourcePointer } of subschemas) {
    // Before 2019-09, an anchor is an id that is only a fragment.
    const legacyAnchors = [schema.$id, schema.id].filter(isLocalReference).map((id) => id.slice(1));
    for (const anchor of [schema.$anchor, schema.$dynamicAnchor, ...legacyAnchors].filter(isString))
      anchorPointers.set(`${resourcePointer}#${anchor}`, pointer);
  }
  return (reference, pointer) => {
    if (!isLocalReference(reference)) return undefined;
    const resourcePointer = resourcePointers.get(pointer) ?? "";
    const fragment = decodeFragment(reference.slice(1));
    if (!/^(\/|$)/.test(fragment)) return anchorPointers.get(`${resourcePointer}#${fragment}`);
    // Ajv reads "#/" as "#".
    const targetPointer = resourcePointer + (fragment === "/" ? "" : fragment);
    const target = getPointerValue(root, targetPointer);
    return isObject(target) || typeof target === "boolean" ? targetPointer : undefined;
  };
}

function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
