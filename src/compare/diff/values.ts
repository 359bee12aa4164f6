import { diff as deltaOf } from "jsondiffpatch";
import { appendPointer, getPointerValue } from "../../formats/json/pointer.ts";
import type { Difference } from "../../model/diff.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { asObject, compareCodeUnits, isObject, isSameJson, isString, type JsonObject } from "../../util/values.ts";
import { normalizeText } from "../equality.ts";

/** Returns true if `key` with an empty or default value is equivalent to its absence. */
export type DroppablePredicate = (key: string, parentKey: string) => boolean;

const UNORDERED = new Set([
  "defaultInputModes",
  "defaultOutputModes",
  "inputModes",
  "outputModes",
  "examples",
  "required",
  "enum",
  "list",
]);

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === "" ||
  value === false ||
  (typeof value === "object" && Object.keys(value).length === 0);

/** jsondiffpatch builds its delta by assignment, which would lose the key `__proto__`. */
const PROTO_SUBSTITUTE = "\0__proto__";

/** Returns one representation for equivalent values. Its objects have no prototype, so `constructor` is an ordinary key. */
function toCanonicalForm(value: unknown, isDroppable: DroppablePredicate, key = "", parentKey = "", isInList = false): unknown {
  if (isString(value)) return normalizeText(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => toCanonicalForm(item, isDroppable, key, "", true));
    if ((UNORDERED.has(key) || parentKey === "security") && items.every(isString)) items.sort(compareCodeUnits);
    // A list is compared as one string, because detecting moves in a long list takes quadratic time.
    return isInList || items.length === 0 ? items : `\0${JSON.stringify(items)}`;
  }
  if (!isObject(value)) return value;
  const result: JsonObject = Object.create(null);
  for (const name of Object.keys(value).sort()) {
    const member = toCanonicalForm(value[name], isDroppable, name, key, isInList);
    if (member === undefined || (isEmpty(member) && isDroppable(name, key))) continue;
    result[name === "__proto__" ? PROTO_SUBSTITUTE : redactSecrets(name)] = member;
  }
  return result;
}

/** A delta has the structure of the documents, with an array at each difference. */
function listChangedPointers(delta: unknown, pointer: string): string[] {
  if (!isObject(delta)) return delta ? [pointer] : [];
  return Object.entries(delta).flatMap(([key, inner]) =>
    listChangedPointers(inner, appendPointer(pointer, key === PROTO_SUBSTITUTE ? "__proto__" : key)),
  );
}

/** Compares two values semantically. `root` prefixes each pointer, and the differences contain the original values. */
export function diffValues(expected: unknown, actual: unknown, root: string, isDroppable: DroppablePredicate): Difference[] {
  if (isSameJson(expected, actual)) return [];
  return listChangedPointers(deltaOf(toCanonicalForm(actual, isDroppable), toCanonicalForm(expected, isDroppable)), "").map(
    (pointer) => ({
      pointer: root + pointer,
      expected: getPointerValue(expected, pointer),
      actual: getPointerValue(actual, pointer),
    }),
  );
}

export function omitKeys(value: unknown, keys: readonly string[]): JsonObject {
  const object = asObject(value);
  const remainingFields: JsonObject = Object.create(null);
  for (const key of Object.keys(object)) if (!keys.includes(key)) remainingFields[key] = object[key];
  return remainingFields;
}
