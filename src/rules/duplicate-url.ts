import { getUrlKey } from "../compare/equality.ts";
import type { Card } from "../formats/a2a/card.ts";
import { type AgentInterface, getUrlDefect } from "../formats/a2a/interfaces.ts";
import { getParentPointer, getPointerValue } from "../formats/json/pointer.ts";
import { quoteText } from "../util/format.ts";
import { asArray, asObject } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

/** Returns each interface whose URL an earlier one has, paired with that earlier one. */
function findRepeatedUrls({ interfaces }: Card): [repeat: AgentInterface, first: AgentInterface][] {
  const groups = Map.groupBy(
    interfaces.filter((item) => getUrlDefect(item) !== "invalid"),
    getUrlKey,
  );
  return [...groups.values()].flatMap(([first, ...rest]) => rest.map((item): [AgentInterface, AgentInterface] => [item, first]));
}

const help = "List each URL once. Another binding or protocol version needs a path of its own";

export const duplicateUrl: Rule<"file"> = {
  id: "duplicate-url",
  group: "card",
  input: "file",
  severity: "error",
  catalogLevel: "off",
  summary: "Two interfaces share a URL",
  explanation:
    "A2A allows one URL for several bindings, but the registry reportedly rejects it, even if `additionalInterfaces` only repeats a 0.3 card's `url`.",
  isRegistryLimit: true,
  messages: {
    default:
      'An earlier interface already has the URL "{subject}". A2A allows that, but the registry reportedly rejects the card.',
  },
  check: ({ card }) =>
    mergeResults(card && findRepeatedUrls(card).map(([{ url, pointer = "" }]) => ({ pointer, subject: url, help }))),
  fix(draft, card) {
    const getDraftItem = ({ pointer = "" }: AgentInterface): unknown => getPointerValue(draft, getParentPointer(pointer));
    const redundant = findRepeatedUrls(card).flatMap(([item, first]) =>
      item.binding === first.binding && Object.keys(asObject(getDraftItem(item))).length === 2 ? item : [],
    );
    if (card.version !== "0.3" || redundant.length === 0) return [];
    const removedItems = new Set(redundant.map(getDraftItem));
    const remainingItems = asArray(draft.additionalInterfaces).filter((item) => !removedItems.has(item));
    if (remainingItems.length > 0) draft.additionalInterfaces = remainingItems;
    else delete draft.additionalInterfaces;
    return redundant.map(({ url }) => `Removed the duplicate of ${quoteText(url)} from "additionalInterfaces".`);
  },
};
