import type { Entry } from "../model/entry.ts";
import { compareCodeUnits, getOrInsertComputed } from "../util/values.ts";
import { normalizeTag, normalizeText } from "./equality.ts";
import { getEntryLabel, getScope } from "./names.ts";

/** Agents that no search by tags selects, because `superset` has all of their tags. */
export interface IndistinctGroup {
  readonly superset: Entry;
  readonly members: Entry[];
}

interface TaggedAgent {
  entry: Entry;
  name: string;
  tags: string[];
}

export const getTagSet = ({ keywords = [] }: Entry): Set<string> => new Set(keywords.map(normalizeTag).filter(Boolean));

/** Returns the first agent that is in all of `bitsets` and whose name is not `name`. */
function findCommonAgent(agents: TaggedAgent[], bitsets: Uint32Array[], name: string): TaggedAgent | undefined {
  for (let wordIndex = 0; wordIndex * 32 < agents.length; wordIndex++) {
    for (let bits = bitsets.reduce((common, bitset) => common & (bitset[wordIndex] ?? 0), -1); bits !== 0; bits &= bits - 1) {
      const agent = agents[wordIndex * 32 + 31 - Math.clz32(bits & -bits)];
      if (agent?.name !== name) return agent;
    }
  }
  return undefined;
}

/** Intersects one bitset of agents for each tag, so that agents are not compared in pairs. */
function groupLocation(entries: Entry[]): IndistinctGroup[] {
  // With the largest tag sets first, every member of a chain of subsets gets the same superset.
  const agents = entries
    .map((entry): TaggedAgent => ({ entry, name: normalizeText(entry.name ?? ""), tags: [...getTagSet(entry)] }))
    .sort((a, b) => b.tags.length - a.tags.length || compareCodeUnits(getEntryLabel(a.entry), getEntryLabel(b.entry)));
  const indexesByTag = new Map<string, number[]>();
  for (const [index, { tags }] of agents.entries())
    for (const tag of tags) getOrInsertComputed(indexesByTag, tag, () => []).push(index);
  const bitsets = new Map<string, Uint32Array>();
  const createBitset = (tag: string): Uint32Array => {
    const bitset = new Uint32Array(Math.ceil(agents.length / 32));
    for (const index of indexesByTag.get(tag) ?? []) bitset[index >> 5] = (bitset[index >> 5] ?? 0) | (1 << index);
    return bitset;
  };
  const groups = new Map<Entry, IndistinctGroup>();
  for (const { entry, name, tags } of agents) {
    if (tags.length === 0 || tags.some((tag) => indexesByTag.get(tag)?.length === 1)) continue;
    const tagBitsets = tags.map((tag) => getOrInsertComputed(bitsets, tag, createBitset));
    const superset = findCommonAgent(agents, tagBitsets, name)?.entry;
    if (superset) getOrInsertComputed(groups, superset, () => ({ superset, members: [] })).members.push(entry);
  }
  return [...groups.values()];
}

/** Returns the groups among `entries`. A search covers one location, so agents in different locations do not compete. */
export function findIndistinctGroups(entries: Entry[]): IndistinctGroup[] {
  const agents = entries.filter(({ kind, isGoogleOwned }) => kind === "agent" && !isGoogleOwned);
  return [...Map.groupBy(agents, (entry) => getScope(entry).location).values()].flatMap(groupLocation);
}

/** Returns, by its first member, each group with only the members that `isReported` accepts. */
export function selectReportedGroups(
  groups: IndistinctGroup[],
  isReported: (member: Entry, superset: Entry) => boolean,
): Map<Entry, IndistinctGroup> {
  const reportedGroups = new Map<Entry, IndistinctGroup>();
  const supersets = new Map<Entry, Entry>();
  for (const { superset, members: allMembers } of groups.toSorted((a, b) => b.members.length - a.members.length)) {
    // Two agents with equal tags are each other's superset, and are one group.
    const members = allMembers.filter((member) => supersets.get(superset) !== member && isReported(member, superset));
    for (const member of members) supersets.set(member, superset);
    if (members[0]) reportedGroups.set(members[0], { superset, members });
  }
  return reportedGroups;
}
