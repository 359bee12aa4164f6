// Values hold numbers as doubles, which is how the registry compares them. Output keeps the digits of the source.
import { asArray, asObject, asString, getOrInsertComputed, getOwnValue, isObject, type JsonObject } from "../../util/values.ts";

/** A double represents every number of up to 15 digits exactly. */
const LONG_NUMBER = /\d{16}/;

/** By the object or array that contains them, the source text of the numbers that parsing may have rounded. */
const numberSources = new WeakMap<object, Map<string, string>>();

/** Like `JSON.parse`, but records the source text of long numbers for `getExactMember`. */
export function parseJsonValue(text: string): unknown {
  if (!LONG_NUMBER.test(text)) return JSON.parse(text);
  return JSON.parse(text, function (key, value, { source = "" }) {
    if (typeof value === "number" && LONG_NUMBER.test(source))
      getOrInsertComputed(numberSources, this, () => new Map()).set(key, source);
    return value;
  });
}

/** Returns `container[key]`, as raw JSON if it is a number that `parseJsonValue` may have rounded. */
export function getExactMember(container: object, key: string): unknown {
  const value = (container as JsonObject)[key];
  const source = numberSources.get(container)?.get(key);
  return source !== undefined && Number(source) === value ? JSON.rawJSON(source) : value;
}

/** Gives `copy`, a deep copy of `original` with the same structure, the recorded number sources of `original`. */
export function copyNumberSources<T>(original: unknown, copy: T): T {
  if (typeof original !== "object" || typeof copy !== "object" || !original || !copy) return copy;
  const sources = numberSources.get(original);
  if (sources) numberSources.set(copy, sources);
  const members = Object.values(copy);
  Object.values(original).forEach((member, index) => void copyNumberSources(member, members[index]));
  return copy;
}

/** Returns `value`, which is derived from the JSON `text`, with the source text of each long number that kept its pointer. */
export const recordNumberSources = (value: unknown, text: string): unknown =>
  LONG_NUMBER.test(text) ? parseJsonValue(JSON.stringify(restoreRawNumbers(value, parseWithRawNumbers(text)))) : value;

/**
 * Parses `text`, with `{ rawJSON }` for each number that would serialize differently, such as `1.0` or a 20-digit id.
 * These are plain objects, because `structuredClone` rejects real raw JSON.
 */
export const parseWithRawNumbers = (text: string): unknown =>
  JSON.parse(text, (_key, value, { source = "" }) =>
    typeof value === "number" && source !== String(value) ? { rawJSON: source } : value,
  );

/** Returns `value` with each number replaced by raw JSON, if `raw` has its source text at the same pointer. */
export function restoreRawNumbers(value: unknown, raw: unknown): unknown {
  if (Array.isArray(value)) return value.map((item, index) => restoreRawNumbers(item, asArray(raw)[index]));
  if (isObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([key, member]) => [key, restoreRawNumbers(member, getOwnValue(asObject(raw), key))]),
    );
  const source = asString(asObject(raw).rawJSON);
  return source !== undefined && Number(source) === value ? JSON.rawJSON(source) : value;
}
