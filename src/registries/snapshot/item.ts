// The stored form of a snapshot entry, and its parser. `serialize.ts` writes it.

import { createInterfaceMatcher } from "../../compare/diff/interfaces.ts";
import { getKeywords, indexToolsByName } from "../../compare/entry.ts";
import { getIndexedBindingKey, indexByText, isSameSet, normalizeTag, normalizeText } from "../../compare/equality.ts";
import { isGoogleUrn } from "../../compare/names.ts";
import { type Card, parseCard, type Skill } from "../../formats/a2a/card.ts";
import type { AgentInterface } from "../../formats/a2a/interfaces.ts";
import { normalizeA2aVersion } from "../../formats/a2a/versions.ts";
import type { Tool } from "../../formats/mcp/tool-spec.ts";
import type { Entry } from "../../model/entry.ts";
import { asString, getOwnValue, isString, type JsonObject } from "../../util/values.ts";

export interface SnapshotInterface {
  url: string;
  protocolBinding?: string;
}

/**
 * `formats/schemas/snapshot.json` is the contract. The required fields are the index, and `card` or `toolSpec` is the registered
 * document. The other optional fields have only the values that differ from that document.
 */
export interface SnapshotItem {
  registry: "google-cloud-agent-registry";
  displayName: string;
  specType: "A2A_AGENT_CARD" | "TOOL_SPEC" | "NO_SPEC";
  cardVersion?: string | number;
  skillsIndexed?: string[];
  searchKeywords?: string[];
  toolsIndexed?: string[];
  interfaces: SnapshotInterface[];
  customInterfaces?: SnapshotInterface[];
  fromCard?: boolean;
  urn?: string;
  resourceName?: string;
  description?: string;
  agentVersion?: string;
  /** Written if the registry stored no card, and then compared instead of `cardVersion`. */
  protocolVersions?: string[];
  skillDetails?: Record<string, Omit<Skill, "id" | "index">>;
  toolDetails?: Record<string, Pick<Tool, "description" | "annotations" | "_meta">>;
  /** If true, the registry's index differed from its stored card. Otherwise a difference is a manual edit. */
  indexDiffers?: boolean;
  noService?: boolean;
  card?: JsonObject;
  toolSpec?: JsonObject;
  /** Only `catalog` writes the remaining fields. */
  provider?: string;
  state?: string;
  frontMatter?: JsonObject;
}

function readSkills({ skillsIndexed = [], searchKeywords = [], skillDetails }: SnapshotItem, card: Card | undefined): Skill[] {
  if (!skillDetails && !card) return skillsIndexed.map((id) => ({ id }));
  const storedIndex = indexByText(card?.skills ?? [], (skill) => skill.id);
  const skills = skillsIndexed.map((id): Skill => {
    const counterpart = storedIndex.get(normalizeText(id));
    return Object.assign(
      { id },
      counterpart,
      counterpart && { tags: counterpart.tags ?? [] },
      skillDetails && getOwnValue(skillDetails, id),
    );
  });
  // `searchKeywords` can be edited manually, so it takes precedence over the skills' tags.
  return isSameSet(getKeywords(skills), searchKeywords, normalizeTag)
    ? skills
    : skills.map((skill) => ({ ...skill, tags: undefined }));
}

function readTools({ toolsIndexed = [], toolDetails = {}, toolSpec }: SnapshotItem): Tool[] {
  const storedIndex = indexToolsByName(toolSpec);
  return toolsIndexed.map((name) => ({ name, ...storedIndex.get(normalizeText(name)), ...getOwnValue(toolDetails, name) }));
}

export const areSameInterfaces = (a: AgentInterface[], b: AgentInterface[]): boolean =>
  a.every(createInterfaceMatcher(b, getIndexedBindingKey)) && b.every(createInterfaceMatcher(a, getIndexedBindingKey));

/** A manual edit of a required field also applies to the stored card. */
function applyIndexToCard(card: Card, { name, skills = [], interfaces = [] }: Entry): void {
  if (isString(card.value.name) && card.value.name !== name) card.value = { ...card.value, name };
  card.skills = skills;
  if (!areSameInterfaces(card.interfaces, interfaces)) card.interfaces = interfaces;
}

const readInterface = ({ url, protocolBinding }: SnapshotInterface): AgentInterface => ({ url, binding: protocolBinding });

export function parseSnapshotItem(item: SnapshotItem): Entry {
  const { specType, urn, protocolVersions, toolsIndexed } = item;
  const noSpec = specType === "NO_SPEC";
  const isServer = specType === "TOOL_SPEC" || (noSpec && (toolsIndexed !== undefined || !!urn?.startsWith("urn:mcp:")));
  const interfaces = item.interfaces.map(readInterface);
  const commonFields = {
    origin: item.fromCard ? "document" : "registry",
    urn,
    resourceName: item.resourceName,
    isGoogleOwned: urn !== undefined && isGoogleUrn(urn),
    providerId: item.provider,
    name: item.displayName,
    noSpec,
    interfaces: noSpec && interfaces.length === 0 ? undefined : interfaces,
  } as const;
  if (item.frontMatter)
    return { kind: "skill", ...commonFields, noSpec: undefined, state: item.state, frontMatter: item.frontMatter };
  if (urn?.startsWith("urn:endpoint:")) return { kind: "endpoint", ...commonFields, noSpec: undefined };
  if (isServer)
    return { kind: "mcp-server", ...commonFields, tools: readTools(item), toolSpec: item.toolSpec, noService: item.noService };
  const card = item.card && parseCard(item.card);
  const entry: Entry = {
    kind: "agent",
    ...commonFields,
    description: item.description ?? asString(card?.value.description),
    agentVersion: item.agentVersion ?? asString(card?.value.version),
    cardVersion: noSpec || protocolVersions ? undefined : normalizeA2aVersion(String(item.cardVersion)),
    protocolVersions: protocolVersions?.map((version) => normalizeA2aVersion(version) ?? version),
    skills: readSkills(item, card),
    keywords: item.searchKeywords ?? [],
    customInterfaces: item.customInterfaces?.map(readInterface),
    inactive: item.state === undefined ? undefined : { state: item.state },
    card,
  };
  if (card && !item.indexDiffers) applyIndexToCard(card, entry);
  return entry;
}
