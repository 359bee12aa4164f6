import type { Card } from "../../formats/a2a/card.ts";
import { type AgentInterface, getCoreBinding, getUrlDefect } from "../../formats/a2a/interfaces.ts";
import { isRuntimeUrl, stripTrailingSlash } from "../../formats/urls.ts";
import type { InterfaceDiff, StaleInterface } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { dedupeByKey, getOrInsertComputed } from "../../util/values.ts";
import { type BindingKeyGetter, getDeclaredBindingKey, getIndexedBindingKey, getUrlKey } from "../equality.ts";
import { getServiceId } from "../names.ts";

const NO_DIFFERENCE: InterfaceDiff = { stale: [], missing: [] };

const getSlashlessKey = (item: AgentInterface): string => stripTrailingSlash(getUrlKey(item));

/** Unmatched interfaces are paired by URL, then by binding, then in order. */
const PAIRING_KEYS: ((item: AgentInterface) => string)[] = [
  getUrlKey,
  getSlashlessKey,
  (item) => getCoreBinding(item.binding) ?? "",
  () => "",
];

function pairInterfaces(actual: AgentInterface[], expected: AgentInterface[]): Map<AgentInterface, AgentInterface> {
  const pairs = new Map<AgentInterface, AgentInterface>();
  const unpaired = new Set(expected);
  for (const keyOf of PAIRING_KEYS) {
    const candidates = Map.groupBy([...unpaired].reverse(), keyOf);
    for (const item of actual) {
      const counterpart = pairs.has(item) ? undefined : candidates.get(keyOf(item))?.pop();
      if (!counterpart) continue;
      pairs.set(item, counterpart);
      unpaired.delete(counterpart);
    }
  }
  return pairs;
}

function getStaleCause(
  actual: AgentInterface,
  replacement: AgentInterface | undefined,
  bindingKey: BindingKeyGetter,
): StaleInterface["cause"] {
  if (getUrlDefect(actual)) return "unusable";
  if (!replacement) return "url";
  if (getUrlKey(actual) === getUrlKey(replacement)) return "binding";
  const isMatched = createInterfaceMatcher([{ ...actual, url: getSlashlessKey(actual) }], bindingKey);
  return isMatched({ ...replacement, url: getSlashlessKey(replacement) }) ? "slash" : "url";
}

/** Returns a predicate that is true for an interface equal to one of `items`. */
export function createInterfaceMatcher(items: AgentInterface[], bindingKey: BindingKeyGetter): (item: AgentInterface) => boolean {
  const bindingsByUrl = new Map<string, Set<string | undefined>>();
  for (const item of items) getOrInsertComputed(bindingsByUrl, getUrlKey(item), () => new Set()).add(bindingKey(item));
  return (item) => {
    const bindings = bindingsByUrl.get(getUrlKey(item));
    const binding = bindingKey(item);
    return !!bindings && (binding === undefined || bindings.has(binding) || bindings.has(undefined));
  };
}

const isWrittenAs = (item: AgentInterface, other: AgentInterface | undefined): boolean =>
  item.url === other?.url && item.binding === other.binding;

/** Returns the distinct interfaces of `items` that are unusable or absent from `others`. */
function findUnmatched(items: AgentInterface[], others: AgentInterface[], bindingKey: BindingKeyGetter): AgentInterface[] {
  const candidates = items.filter((item, index) => getUrlDefect(item) || !isWrittenAs(item, others[index]));
  if (candidates.length === 0) return candidates;
  const isMatched = createInterfaceMatcher(others, bindingKey);
  const unmatchedItems = candidates.filter((item) => getUrlDefect(item) || !isMatched(item));
  return dedupeByKey(unmatchedItems, (item) => `${bindingKey(item)} ${getUrlKey(item)}`);
}

function diffList(
  expected: AgentInterface[],
  actual: AgentInterface[],
  bindingKey: BindingKeyGetter,
  isDerived = false,
): InterfaceDiff {
  const unmatchedActual = findUnmatched(actual, expected, bindingKey);
  const unmatchedExpected = findUnmatched(expected, actual, bindingKey);
  if (unmatchedActual.length + unmatchedExpected.length === 0) return NO_DIFFERENCE;
  const pairs = pairInterfaces(unmatchedActual, unmatchedExpected);
  const replacements = new Set(pairs.values());
  const stale = unmatchedActual
    .map(
      (item): StaleInterface => ({
        actual: item,
        replacement: pairs.get(item),
        cause: getStaleCause(item, pairs.get(item), bindingKey),
      }),
    )
    // A URL that the deployment fills in may equal the registered one.
    .filter(({ cause, replacement }) => (cause === "unusable" ? !isDerived : !replacement || !getUrlDefect(replacement)));
  const filledIn = new Set([...pairs].filter(([item]) => isDerived && getUrlDefect(item)).map(([, replacement]) => replacement));
  // The registry rejects a second interface with the same URL, which `duplicate-url` reports.
  const firstByUrl = new Set(dedupeByKey(expected, getUrlKey));
  const missing = unmatchedExpected.filter(
    (item) => !getUrlDefect(item) && firstByUrl.has(item) && (!replacements.has(item) || filledIn.has(item)),
  );
  return { stale, missing };
}

/** The index and the stored card can disagree, so a URL is stale if either has it, and missing only if both lack it. */
function diffAgent(expected: AgentInterface[], indexed: AgentInterface[], card: Card | undefined, actual: Entry): InterfaceDiff {
  const indexDiff = diffList(expected, indexed, getIndexedBindingKey, actual.origin === "document");
  const storedInterfaces = actual.card?.interfaces.filter(({ url }) => url !== "") ?? [];
  const cardDiff =
    storedInterfaces.length > 0
      ? diffList(card?.interfaces ?? expected, storedInterfaces, getDeclaredBindingKey, actual.origin === "document")
      : indexDiff;
  if (indexDiff === NO_DIFFERENCE && cardDiff === NO_DIFFERENCE) return NO_DIFFERENCE;
  const missingInCard = new Set(cardDiff.missing.map(getUrlKey));
  const isCustom = createInterfaceMatcher(actual.customInterfaces ?? [], getIndexedBindingKey);
  // An index with no interfaces gives its clients no URL, whatever the stored card has.
  const isMissing = (item: AgentInterface): boolean =>
    missingInCard.has(getUrlKey(item)) || (indexed.length === 0 && getIndexedBindingKey(item) !== undefined);
  // The URL of a manual entry is never assigned by a platform.
  const mayBeAssigned = getServiceId(actual) === undefined && !expected.some(({ url }) => isRuntimeUrl(url));
  return {
    stale: dedupeByKey([...indexDiff.stale, ...cardDiff.stale], (item) => getUrlKey(item.actual)).map((item) =>
      mayBeAssigned && isRuntimeUrl(item.actual.url) ? { ...item, cause: "assigned" } : item,
    ),
    missing: indexDiff.missing.filter((item) => isMissing(item) && !isCustom(item)),
  };
}

export function diffInterfaces({ kind, interfaces, card }: Entry, actual: Entry): InterfaceDiff {
  if (!actual.interfaces) return NO_DIFFERENCE;
  if (kind === "agent") return interfaces ? diffAgent(interfaces, actual.interfaces, card, actual) : NO_DIFFERENCE;
  // A manually written snapshot, which has no URN, may omit the URL.
  const hasNoUrl = !interfaces && actual.interfaces.length === 0 && actual.urn !== undefined && !actual.noSpec;
  const { stale, missing } = diffList(
    interfaces ?? [],
    hasNoUrl ? [{ url: "" }] : actual.interfaces,
    getIndexedBindingKey,
    actual.origin === "document",
  );
  // Only a card lists all its interfaces. Any other target has at most one URL, which the entry only has to include.
  return {
    stale: stale.filter(({ replacement, cause }) => replacement || cause === "unusable"),
    missing: actual.origin === "document" ? [] : missing,
  };
}
