// Serializes an entry in the snapshot format. `item.ts` parses it.

import { HINT_DEFAULTS } from "../../compare/diff/tools.ts";
import { indexToolsByName } from "../../compare/entry.ts";
import { getUrlKey, indexByText, isSameSet, normalizeTag, normalizeText } from "../../compare/equality.ts";
import type { Card, Skill } from "../../formats/a2a/card.ts";
import { type AgentInterface, getCoreBinding } from "../../formats/a2a/interfaces.ts";
import { getExactMember } from "../../formats/json/numbers.ts";
import type { Tool } from "../../formats/mcp/tool-spec.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import {
  asArray,
  asObject,
  asString,
  compareCodeUnits,
  dedupeByKey,
  isNonBlank,
  isObject,
  isSameJson,
  type JsonObject,
  setOwnValue,
} from "../../util/values.ts";
import { DEFAULT_PROVIDER, getEntryProvider } from "../providers.ts";
import { areSameInterfaces, type SnapshotInterface, type SnapshotItem } from "./item.ts";

const getId = (skill: Skill): string => skill.id;

const sortUniqueBy = <T>(items: T[], getKey: (item: T) => string): T[] =>
  dedupeByKey(items, getKey).sort((a, b) => compareCodeUnits(getKey(a), getKey(b)));

/** Sorts by code unit first, so that the source order does not decide between two spellings of a tag. */
const sortTags = (tags: string[]): string[] => sortUniqueBy(tags.filter(isNonBlank).sort(), normalizeTag);

/** The registry returns a document's keys in any order. */
function sortKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((_item, index) => sortKeys(getExactMember(value, String(index))));
  if (!isObject(value) || JSON.isRawJSON(value)) return value;
  const sortedObject: JsonObject = {};
  for (const key of Object.keys(value).sort()) setOwnValue(sortedObject, key, sortKeys(getExactMember(value, key)));
  return sortedObject;
}

/** Returns a copy of a card or a tool spec with its keys, its skills or tools, and each skill's tags sorted. */
function sortDocument(value: JsonObject, listKey: "skills" | "tools", idKey: "id" | "name"): JsonObject {
  const sortedCopy = asObject(sortKeys(value));
  const list = asArray(sortedCopy[listKey]);
  list.sort((a, b) => compareCodeUnits(asString(asObject(a)[idKey]) ?? "", asString(asObject(b)[idKey]) ?? ""));
  if (listKey === "skills")
    for (const skill of list)
      asArray(asObject(skill).tags).sort((a, b) => compareCodeUnits(asString(a) ?? "", asString(b) ?? ""));
  return sortedCopy;
}

/** Returns, by id, the known fields that differ from the stored document, or undefined if there are none. */
function collectDetails<T extends object>(
  items: [id: string, indexed: T, storedDetails: T | undefined][],
): Record<string, T> | undefined {
  const details = items.flatMap(([id, indexed, storedDetails]): [string, T][] => {
    const fields = Object.entries(indexed).filter(
      ([key, value]) => value !== undefined && !isSameJson(value, asObject(storedDetails)[key]),
    );
    return fields.length > 0 ? [[id, Object.fromEntries(fields) as T]] : [];
  });
  return details.length > 0 ? Object.fromEntries(details) : undefined;
}

function isIndexDifferent({ name, skills = [], interfaces = [] }: Entry, card: Card): boolean {
  const getSkillKey = ({ id, tags = [] }: Skill): string =>
    id && JSON.stringify([normalizeText(id), sortTags(tags).map(normalizeTag)]);
  return (
    name !== card.value.name || !isSameSet(skills, card.skills, getSkillKey) || !areSameInterfaces(interfaces, card.interfaces)
  );
}

function serializeAgentFields(entry: Entry): Partial<SnapshotItem> {
  const { card, noSpec } = entry;
  // A skill without an id is kept as "". Omitting it could make the index appear empty.
  const skills = sortUniqueBy(entry.skills ?? [], (skill) => normalizeText(skill.id));
  const storedIndex = indexByText(card?.skills ?? [], getId);
  const cardVersion = entry.cardVersion ?? card?.version;
  const protocolVersions = entry.protocolVersions?.toSorted() ?? [];
  const pickDetailFields = ({ name, description, tags, examples }: Skill): Omit<Skill, "id"> => ({
    name,
    description,
    tags: tags && sortTags(tags),
    examples: examples?.toSorted(),
  });
  const omitIfStored = (text: string | undefined, key: string): string | undefined =>
    text === card?.value[key] ? undefined : text;
  return {
    cardVersion: noSpec ? undefined : (cardVersion ?? protocolVersions.at(-1) ?? "unknown"),
    skillsIndexed: skills.map(getId),
    searchKeywords: sortTags(entry.keywords ?? []),
    description: omitIfStored(entry.description, "description"),
    agentVersion: omitIfStored(entry.agentVersion, "version"),
    protocolVersions: noSpec || cardVersion ? undefined : protocolVersions,
    skillDetails: collectDetails(
      skills.flatMap((skill) => {
        const counterpart = storedIndex.get(normalizeText(skill.id));
        return counterpart === skill
          ? []
          : [
              [
                skill.id,
                pickDetailFields(skill),
                counterpart && pickDetailFields({ ...counterpart, tags: counterpart.tags ?? [] }),
              ],
            ];
      }),
    ),
    indexDiffers: (card && entry.origin !== "document" && isIndexDifferent(entry, card)) || undefined,
    card: card && sortDocument(card.value, "skills", "id"),
  };
}

function serializeServerFields({ tools: listed = [], toolSpec, noService }: Entry): Partial<SnapshotItem> {
  const tools = sortUniqueBy(listed, (tool) => normalizeText(tool.name));
  const storedIndex = indexToolsByName(toolSpec);
  const pickHints = (annotations: JsonObject): JsonObject =>
    Object.fromEntries(
      ["title", ...Object.keys(HINT_DEFAULTS)]
        .filter((key) => typeof annotations[key] === (key === "title" ? "string" : "boolean"))
        .map((key) => [key, annotations[key]]),
    );
  const pickDetailFields = ({ description, annotations, _meta }: Tool): Omit<Tool, "name"> => ({
    description,
    annotations: annotations && pickHints(annotations),
    _meta: _meta && asObject(sortKeys(_meta)),
  });
  return {
    toolsIndexed: tools.map((tool) => tool.name),
    toolDetails: collectDetails(
      tools.map((tool) => {
        const counterpart = storedIndex.get(normalizeText(tool.name));
        return [tool.name, pickDetailFields(tool), counterpart && pickDetailFields(counterpart)];
      }),
    ),
    noService: noService || undefined,
    toolSpec: toolSpec && sortDocument(toolSpec, "tools", "name"),
  };
}

const FIELD_SERIALIZERS: Record<EntryKind, (entry: Entry) => Partial<SnapshotItem>> = {
  agent: (entry) => ({ ...serializeAgentFields(entry), state: entry.inactive?.state }),
  "mcp-server": serializeServerFields,
  skill: ({ state, frontMatter }) => ({ specType: "NO_SPEC", state, frontMatter: asObject(sortKeys(frontMatter)) }),
  endpoint: () => ({ specType: "NO_SPEC" }),
};

const serializeInterfaces = (interfaces: AgentInterface[]): SnapshotInterface[] =>
  sortUniqueBy(interfaces, (item) => `${getUrlKey(item)} ${getCoreBinding(item.binding)}`).map(({ url, binding }) => ({
    url,
    protocolBinding: getCoreBinding(binding) ?? binding,
  }));

/** Equal entries serialize to the same bytes, whatever their order. */
export function toSnapshotItem(entry: Entry): SnapshotItem {
  const isServer = entry.kind === "mcp-server";
  const { cardVersion, skillsIndexed, searchKeywords, toolsIndexed, ...optional } = FIELD_SERIALIZERS[entry.kind](entry);
  return {
    registry: "google-cloud-agent-registry",
    displayName: entry.name ?? "",
    specType: entry.noSpec ? "NO_SPEC" : isServer ? "TOOL_SPEC" : "A2A_AGENT_CARD",
    cardVersion,
    skillsIndexed,
    searchKeywords,
    toolsIndexed,
    interfaces: serializeInterfaces(entry.interfaces ?? []),
    customInterfaces: entry.customInterfaces?.length ? serializeInterfaces(entry.customInterfaces) : undefined,
    fromCard: entry.origin === "document" || undefined,
    urn: entry.urn,
    resourceName: entry.resourceName,
    provider: getEntryProvider(entry) === DEFAULT_PROVIDER ? undefined : entry.providerId,
    ...optional,
  };
}
