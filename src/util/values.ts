let crypto: typeof import("node:crypto") | undefined;

/** Returns a short, stable id for `parts`. `node:crypto` loads on first use, because a run without findings does not need it. */
export function computeDigest(...parts: (string | undefined)[]): string {
  crypto ??= process.getBuiltinModule("node:crypto");
  return crypto.hash("sha256", JSON.stringify(parts)).slice(0, 20);
}

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isString = (value: unknown): value is string => typeof value === "string";

export const isNonBlank = (value: unknown): value is string => typeof value === "string" && value.trim() !== "";

export const isDefined = <T>(value: T | undefined): value is T => value !== undefined;

export const asString = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});

/** Returns the JSON Schema name of the type of `value`. */
export const getJsonType = (value: unknown): string => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);

/** Reads an untrusted key, for which `constructor` and `__proto__` are ordinary keys. */
export const getOwnValue = <T>(object: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(object, key) ? object[key] : undefined;

export function setOwnValue(object: JsonObject, key: string, value: unknown): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** Deep equality that ignores key order. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (a[index] !== b[index] && !isSameJson(a[index], b[index])) return false;
    return true;
  }
  if (!isObject(a) || !isObject(b)) return false;
  let keys = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || (a[key] !== b[key] && !isSameJson(a[key], b[key]))) return false;
    keys++;
  }
  return keys === Object.keys(b).length;
}

/** Replaces `oldKey` with `key` at the same index, so that a rewritten file keeps its order. */
export function replaceKey(object: JsonObject, oldKey: string, key: string, value: unknown = object[oldKey]): void {
  for (const [name, member] of Object.entries(object)) {
    delete object[name];
    if (name === oldKey) setOwnValue(object, key, value);
    else setOwnValue(object, name, member);
  }
}

/** Up to this length, a linear search is faster than building an index. */
export const MAX_LINEAR_SEARCH_LENGTH = 32;

/** Returns the first item of each key, in order. The result may be `items` itself. */
export function dedupeByKey<T>(items: T[], getKey: (item: T) => string): T[] {
  if (items.length < 2) return items;
  const seenKeys = new Set<string>();
  return items.filter((item) => seenKeys.size < seenKeys.add(getKey(item)).size);
}

export function getOrInsertComputed<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  computeValue: (key: K) => V,
): V {
  let value = cache.get(key);
  if (value === undefined) {
    value = computeValue(key);
    cache.set(key, value);
  }
  return value;
}

/** A lookup in a larger table costs more than computing most results. */
const MAX_MEMOIZED_COUNT = 50_000;

export function memoizeByString<V>(computeValue: (text: string) => V): (text: string) => V {
  const results = new Map<string, V>();
  const computeAndStore = (text: string): V => {
    const result = computeValue(text);
    if (results.size < MAX_MEMOIZED_COUNT) results.set(text, result);
    return result;
  };
  return (text) => results.get(text) ?? computeAndStore(text);
}

/** A locale-independent string comparator. */
export const compareCodeUnits = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function memoizeOnce<T>(computeValue: () => T): () => T {
  let result: [T] | undefined;
  return () => {
    result ??= [computeValue()];
    return result[0];
  };
}

type KeysOfUnion<Union> = Union extends unknown ? keyof Union : never;

/** A union whose members declare each other's keys as absent, so that it can be destructured before it is narrowed. */
export type ExclusiveUnion<Member, Union = Member> = Member extends unknown
  ? Member & { readonly [Key in Exclude<KeysOfUnion<Union>, keyof Member>]?: undefined }
  : never;
