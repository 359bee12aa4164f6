import { type AgentInterface, getCoreBinding } from "../formats/a2a/interfaces.ts";
import { parseAddress } from "../formats/urls.ts";
import { redactSecrets } from "../util/secrets.ts";
import { MAX_LINEAR_SEARCH_LENGTH, memoizeByString } from "../util/values.ts";

const NOT_ASCII = /[\u0080-\uffff]/;

/** Redacts secrets, because snapshots store them redacted. */
export const normalizeText = memoizeByString((text) => redactSecrets(NOT_ASCII.test(text) ? text.normalize("NFC") : text));

/** Lower, upper, then lower case is full case folding: "ß", "ẞ" and "ss" become equal. */
export const normalizeTag = memoizeByString((tag) => {
  const maskedTag = redactSecrets(tag);
  if (!NOT_ASCII.test(maskedTag)) return maskedTag.trim().toLowerCase();
  return maskedTag.normalize("NFKC").trim().toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
});

export const getUrlKey = ({ url }: AgentInterface): string => parseAddress(url).key;

/** An undefined key matches every binding. */
export type BindingKeyGetter = (item: AgentInterface) => string | undefined;

/** Only core bindings have a key, because how the registry indexes other bindings is not known. */
export const getIndexedBindingKey: BindingKeyGetter = ({ binding }) => getCoreBinding(binding);

/** A stored card keeps a custom binding unchanged. */
export const getDeclaredBindingKey: BindingKeyGetter = ({ binding }) =>
  getCoreBinding(binding) ?? (binding ? normalizeText(binding) : undefined);

export type AbsencePredicate<T = string> = (item: T) => boolean;

/** Returns a predicate that is true for an item whose key none of `items` has. */
export function createAbsencePredicate<T>(items: readonly T[], getKey: (item: T) => string): AbsencePredicate<T> {
  const itemSet = items.length > MAX_LINEAR_SEARCH_LENGTH ? new Set(items) : undefined;
  let keys: Set<string> | undefined;
  return (item) => {
    if (itemSet ? itemSet.has(item) : items.includes(item)) return false;
    keys ??= new Set(items.map(getKey)).add("");
    return !keys.has(getKey(item));
  };
}

export const isSameSet = <T>(a: readonly T[], b: readonly T[], getKey: (item: T) => string): boolean =>
  !a.some(createAbsencePredicate(b, getKey)) && !b.some(createAbsencePredicate(a, getKey));

/** Omits items with an empty key. Of two items with one key, keeps the first. */
export function indexByText<T>(items: readonly T[], getKey: (item: T) => string): Map<string, T> {
  const itemsByKey = new Map<string, T>();
  items.forEach((item) => {
    const key = normalizeText(getKey(item));
    if (key !== "" && !itemsByKey.has(key)) itemsByKey.set(key, item);
  });
  return itemsByKey;
}
