import { distance } from "fastest-levenshtein";
import { stripTrailingSlash } from "../formats/urls.ts";
import type { Entry } from "../model/entry.ts";
import { asString, compareCodeUnits, getOrInsertComputed, isDefined } from "../util/values.ts";
import { getAllInterfaces, getEntryNames } from "./entry.ts";
import { getUrlKey, normalizeText } from "./equality.ts";
import { getLocalName, getScope, getServiceId, parseResourceName } from "./names.ts";

function getShortIds(entry: Entry): (string | undefined)[] {
  const id = parseResourceName(entry.resourceName)?.id;
  return [
    entry.urn?.slice(entry.urn.lastIndexOf(":") + 1),
    id,
    entry.kind === "skill" ? id?.replace(/^private-/, "") : undefined,
  ];
}

const INDEXES = {
  urn: (entry) => [entry.urn],
  resource: (entry) => [
    getLocalName(entry.resourceName),
    getServiceId(entry) && `${getScope(entry).location}/services/${getServiceId(entry)}`,
  ],
  id: getShortIds,
  name: getEntryNames,
  frontMatterName: (entry) => [asString(entry.frontMatter?.name)],
  url: (entry) => getAllInterfaces(entry).map(getUrlKey),
  slashlessUrl: (entry) => getAllInterfaces(entry).map((item) => stripTrailingSlash(getUrlKey(item))),
  part: (entry) => entry.skills?.map((skill) => skill.id) ?? entry.tools?.map((tool) => tool.name) ?? [],
} satisfies Record<string, (entry: Entry) => (string | undefined)[]>;

export type IndexName = keyof typeof INDEXES;

const NEIGHBOR_COUNT = 25;
const sortKey = (entry: Entry): string => (entry.name ?? "").slice(0, 64).toLowerCase();

/** The entries of one kind. Each index is built on first use, so that matching many targets takes linear time. */
export class EntryIndex {
  readonly entries: Entry[];
  /** The entries that are the only one in their snapshot file. */
  readonly standaloneEntries: ReadonlySet<Entry>;
  private readonly indexes: Partial<Record<IndexName, Map<string, Entry[]>>> = {};
  private positions?: Map<Entry, number>;
  private sorted?: Entry[];

  constructor(entries: Entry[], standaloneEntries: Entry[] = []) {
    this.entries = entries;
    this.standaloneEntries = new Set(standaloneEntries);
  }

  findEntries(index: IndexName, key: string): Entry[] {
    // Avoids building an index for each single-entry snapshot.
    if (index === "name" && this.entries.length === 1 && key !== "" && this.entries[0]?.name === key) return this.entries;
    this.indexes[index] ??= this.buildIndex(index);
    return this.indexes[index].get(normalizeText(key)) ?? [];
  }

  /** Returns the distinct `entries` in the order of this index. */
  sortEntries(entries: Entry[]): Entry[] {
    if (entries.length < 2) return entries;
    this.positions ??= new Map(this.entries.map((entry, position) => [entry, position]));
    const { positions } = this;
    return [...new Set(entries)].sort((a, b) => (positions.get(a) ?? 0) - (positions.get(b) ?? 0));
  }

  /** Returns up to three entries with the most similar names, from those that sort near `name`. */
  findNearest(name: string): Entry[] {
    this.sorted ??= this.entries.filter((entry) => !entry.isGoogleOwned).sort((a, b) => compareCodeUnits(sortKey(a), sortKey(b)));
    const expected = name.slice(0, 64).toLowerCase();
    let [low, high] = [0, this.sorted.length];
    while (high - low > 2 * NEIGHBOR_COUNT) {
      const middle = (low + high) >> 1;
      if (sortKey(this.sorted[middle] as Entry) < expected) low = middle;
      else high = middle;
    }
    return this.sorted
      .slice(Math.max(0, low - NEIGHBOR_COUNT), high + NEIGHBOR_COUNT)
      .map((entry) => ({ entry, edits: distance(expected, sortKey(entry)) }))
      .sort((a, b) => a.edits - b.edits)
      .slice(0, 3)
      .map(({ entry }) => entry);
  }

  private buildIndex(index: IndexName): Map<string, Entry[]> {
    const buckets = new Map<string, Entry[]>();
    for (const entry of this.entries) {
      for (const key of INDEXES[index](entry).filter(isDefined)) {
        const bucket = getOrInsertComputed(buckets, normalizeText(key), () => []);
        if (key !== "" && bucket.at(-1) !== entry) bucket.push(entry);
      }
    }
    return buckets;
  }
}
