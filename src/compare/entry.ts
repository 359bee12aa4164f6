import { type Card, isMixed, type Skill } from "../formats/a2a/card.ts";
import { type AgentInterface, getUrlDefect } from "../formats/a2a/interfaces.ts";
import { normalizeA2aVersion } from "../formats/a2a/versions.ts";
import { parseTool, type Tool } from "../formats/mcp/tool-spec.ts";
import type { ParsedSpec } from "../formats/spec.ts";
import type { AgentEntry, Entry, EntryKind } from "../model/entry.ts";
import { asArray, asObject, asString, isDefined, type JsonObject } from "../util/values.ts";
import { indexByText } from "./equality.ts";

export const getKeywords = (skills: Skill[]): string[] => skills.flatMap(({ tags = [] }) => tags);

const getProtocolVersion = ({ protocolVersion = "" }: AgentInterface): string | undefined => normalizeA2aVersion(protocolVersion);

export function createCardEntry(card: Card): AgentEntry {
  const { value, skills, interfaces } = card;
  const hasVersion = !isMixed(card) && (card.version === "1.0" || card.declaredVersion === "0.3");
  return {
    kind: "agent",
    origin: "document",
    name: asString(value.name),
    description: asString(value.description),
    agentVersion: asString(value.version),
    cardVersion: hasVersion ? card.version : undefined,
    protocolVersions: interfaces.map(getProtocolVersion).filter(isDefined),
    skills: skills.length > 0 ? skills : undefined,
    keywords: skills.length > 0 ? getKeywords(skills) : undefined,
    interfaces: interfaces.length > 0 ? interfaces : undefined,
    card,
  };
}

/** Unlike `createCardEntry`, treats absent lists as empty: what a copy of a card lacks is drift. */
export function createCardCopyEntry(card: Card): AgentEntry {
  const entry = createCardEntry(card);
  const { skills = [], keywords = [], interfaces = [] } = entry;
  return { ...entry, skills, keywords, interfaces };
}

/** Returns the tools of `toolSpec` by normalized name. */
export const indexToolsByName = (toolSpec: JsonObject | undefined): Map<string, Tool> =>
  indexByText(
    asArray(toolSpec?.tools).map((tool) => parseTool(tool)),
    (tool) => tool.name,
  );

/** Returns the display name and the stored card's name, which a platform may set differently. */
export const getEntryNames = ({ name, card }: Entry): string[] => [name, asString(card?.value.name)].filter(isDefined);

/** Returns the interfaces of both `protocols` and the stored card, which can disagree. */
export function getAllInterfaces({ interfaces = [], card }: Entry): AgentInterface[] {
  if (!card || card.interfaces === interfaces) return interfaces;
  return [...interfaces, ...card.interfaces.filter(({ url }) => url !== "")];
}

export const getPublicInterfaces = (entry: Entry): AgentInterface[] =>
  getAllInterfaces(entry).filter((item) => !getUrlDefect(item));

/** Returns the entry that the registry should store for `spec`, or undefined if `spec` cannot be registered. */
export function createExpectedEntry(spec: ParsedSpec): Entry | undefined {
  const origin = "document";
  switch (spec.kind) {
    case "card":
      return createCardEntry(spec.card);
    case "tool-spec": {
      const { toolSpec, url } = spec;
      const interfaces = url === undefined ? undefined : [{ url, pointer: toolSpec.pointer }];
      return { kind: "mcp-server", origin, tools: toolSpec.tools, toolSpec: toolSpec.value, interfaces };
    }
    case "skill": {
      const frontMatter = asObject(spec.frontMatter);
      return { kind: "skill", origin, name: asString(frontMatter.name), frontMatter };
    }
    case "endpoint":
      return { kind: "endpoint", origin, interfaces: [{ url: spec.url, pointer: spec.root }] };
    default:
      return undefined;
  }
}

/** Returns an entry that is known to have no skills, keywords or tools. */
export function createEmptyEntry(kind: EntryKind): Entry {
  const origin = "document";
  if (kind === "agent") return { kind, origin, skills: [], keywords: [] };
  if (kind === "skill") return { kind, origin, frontMatter: {} };
  return kind === "mcp-server" ? { kind, origin, tools: [] } : { kind, origin };
}
