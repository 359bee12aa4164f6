import { asObject, getOwnValue, isNonBlank, isObject, type JsonObject, setOwnValue } from "../../util/values.ts";

const escapeKey = (key: string): string => (/[~/]/.test(key) ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key);

export const appendPointer = (pointer: string, key: string | number): string => `${pointer}/${escapeKey(String(key))}`;

const unescapeKey = (key: string): string => (key.includes("~") ? key.replaceAll("~1", "/").replaceAll("~0", "~") : key);

export function splitPointer(pointer: string): string[] {
  const keys = pointer === "" ? [] : pointer.slice(1).split("/");
  return pointer.includes("~") ? keys.map(unescapeKey) : keys;
}

export const getParentPointer = (pointer: string): string => pointer.slice(0, Math.max(0, pointer.lastIndexOf("/")));

export const getLastKey = (pointer: string): string => unescapeKey(pointer.slice(pointer.lastIndexOf("/") + 1));

/** Replaces each array index with `*`, so that one field has the same pattern in every item. */
export const getPointerPattern = (pointer: string): string => pointer.replace(/\/\d+(?=\/|$)/g, "/*");

/** Returns true if `pointer` is one of `roots` or a descendant of one. */
export function isWithinPointers(pointer: string, roots: ReadonlySet<string>): boolean {
  for (let currentPointer = pointer; currentPointer !== ""; currentPointer = getParentPointer(currentPointer))
    if (roots.has(currentPointer)) return true;
  return false;
}

const getMember = (value: unknown, key: string): unknown =>
  Array.isArray(value) ? value[Number(key)] : getOwnValue(asObject(value), key);

export const getPointerValue = (root: unknown, pointer: string): unknown => splitPointer(pointer).reduce(getMember, root);

/** Returns a path such as `skills[quote-route].tags`. It names items by id, so reordering does not change it. */
export function formatFieldPath(root: unknown, pointer: string): string {
  let name = "";
  let value = root;
  for (const key of splitPointer(pointer)) {
    const inList = Array.isArray(value);
    value = getMember(value, key);
    if (!inList) name += name ? `.${key}` : key;
    else name += `[${(isObject(value) && [value.id, value.name, value.url, value.uri].find(isNonBlank)) || ""}]`;
  }
  return name;
}

/** Visits every descendant of `value`, in document order. */
export function walkJson(
  value: unknown,
  visitMember: (value: unknown, pointer: string, key: string) => void,
  pointer = "",
): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    const currentPointer = appendPointer(pointer, key);
    visitMember(member, currentPointer, key);
    walkJson(member, visitMember, currentPointer);
  }
}

export const setPointerValue = (draft: JsonObject, pointer: string, value: unknown): void =>
  setOwnValue(getPointerValue(draft, getParentPointer(pointer)) as JsonObject, getLastKey(pointer), value);

export const deletePointerKey = (draft: JsonObject, pointer: string): boolean =>
  delete asObject(getPointerValue(draft, getParentPointer(pointer)))[getLastKey(pointer)];
