import { getEntryLabel } from "../../compare/names.ts";
import type { AgentInterface } from "../../formats/a2a/interfaces.ts";
import { formatFieldPath, getPointerPattern, splitPointer } from "../../formats/json/pointer.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import { formatList, quoteText } from "../../util/format.ts";
import { asObject, getOrInsertComputed } from "../../util/values.ts";
import type { RuleContext } from "./context.ts";

const NOUNS: Record<EntryKind, string> = { agent: "card", "mcp-server": "tool spec", skill: "skill", endpoint: "endpoint" };

export const getKindNoun = ({ kind }: Entry): string => NOUNS[kind];

const PLURALS: Record<EntryKind, string> = {
  agent: "agents",
  "mcp-server": "MCP servers",
  skill: "skills",
  endpoint: "endpoints",
};

export const getKindPlural = ({ kind }: Entry): string => PLURALS[kind];

export function formatEntry(entry: Entry): string {
  const label = getEntryLabel(entry);
  const url = entry.interfaces?.[0]?.url;
  const detail = label === entry.name ? url : label;
  if (!entry.name) return label || url ? quoteText(label || (url ?? "")) : "an entry with no name";
  return quoteText(entry.name) + (detail ? ` (${quoteText(detail)})` : "");
}

export const formatInterface = ({ url, binding }: AgentInterface): string =>
  quoteText(url) + (binding ? ` over ${quoteText(binding)}` : "");

/** The pointer for a finding about the whole target. */
export const getTargetPointer = ({ file: { root, toolSpec } }: RuleContext): string => root ?? toolSpec?.pointer ?? "/name";

/** Formats a list of fields. A field that occurs in many array items is listed once, as `skills[].price`. */
export function formatFields(root: unknown, pointers: string[]): string {
  const groups = [...Map.groupBy(pointers, getPointerPattern)];
  return formatList(
    groups,
    ([shape, group]) =>
      quoteText(group.length > 1 ? splitPointer(shape).join(".").replaceAll(".*", "[]") : formatFieldPath(root, group[0])),
    12,
  );
}

/** Sorts pointers in document order. A missing key sorts last among its siblings. */
export function sortByDocumentOrder<T extends { pointer: string }>(items: T[], root: unknown): T[] {
  const orders = new Map<unknown, Map<string, number>>();
  const getKeyIndex = (pointer: string): number[] => {
    let value = root;
    return splitPointer(pointer).map((key) => {
      const members = (Array.isArray(value) ? value : asObject(value)) as Record<string, unknown>;
      const order = getOrInsertComputed(orders, value, () => new Map(Object.keys(members).map((name, index) => [name, index])));
      value = members[key];
      return order.get(key) ?? order.size;
    });
  };
  const comparePointers = (a: number[], b: number[]): number =>
    a.map((index, depth) => index - (b[depth] ?? -1)).find(Boolean) ?? -1;
  return items
    .map((item) => ({ item, rank: getKeyIndex(item.pointer) }))
    .sort((a, b) => comparePointers(a.rank, b.rank))
    .map(({ item }) => item);
}

export const sortPointers = (pointers: string[], root: unknown): string[] =>
  sortByDocumentOrder(
    pointers.map((pointer) => ({ pointer })),
    root,
  ).map(({ pointer }) => pointer);
