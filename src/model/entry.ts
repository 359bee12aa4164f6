import type { Card, Skill } from "../formats/a2a/card.ts";
import type { AgentInterface } from "../formats/a2a/interfaces.ts";
import type { Tool } from "../formats/mcp/tool-spec.ts";
import type { ExclusiveUnion, JsonObject } from "../util/values.ts";

interface BaseEntry {
  /** "document" if derived from a card or tool spec, "registry" if a registry reported it. */
  origin: "document" | "registry";
  urn?: string;
  resourceName?: string;
  name?: string;
  interfaces?: AgentInterface[];
  /** If true, it is registered without a card or tool spec. */
  noSpec?: boolean;
  /** If true, Google publishes it into every project. */
  isGoogleOwned?: boolean;
  /** An RFC 3339 timestamp. Snapshots do not store it. */
  updateTime?: string;
  /** Set in a catalog, which has the entries of several providers. Undefined means the default provider. */
  providerId?: string;
}

interface AgentFields extends BaseEntry {
  kind: "agent";
  description?: string;
  agentVersion?: string;
  cardVersion?: string;
  protocolVersions?: string[];
  skills?: Skill[];
  keywords?: string[];
  /** Interfaces of a `CUSTOM` protocol alongside an A2A one. They can match a card's interface, but are never stale. */
  customInterfaces?: AgentInterface[];
  /** The committed or stored card. */
  card?: Card;
  /** If true, the agent is defined without a card, so there is nothing to compare. */
  hasNoCard?: boolean;
  /** Set if the agent is imported from an entry of another registry: that entry's name. */
  importedFrom?: string;
  /** Why the stored text is not a card. */
  cardDefect?: string;
  inactive?: { state: string; reason?: string };
}

interface McpServerFields extends BaseEntry {
  kind: "mcp-server";
  tools?: Tool[];
  /** The committed or stored tool spec. */
  toolSpec?: JsonObject;
  /** If true, its Service was not found, so `toolSpec` is unknown. */
  noService?: boolean;
}

interface SkillFields extends BaseEntry {
  kind: "skill";
  state?: string;
  frontMatter: JsonObject;
}

interface EndpointFields extends BaseEntry {
  kind: "endpoint";
}

/**
 * One component as a registry stores it, or should store it. Committed files, baseline versions, served cards, snapshots and
 * API resources all convert to this type. An undefined field is unknown, and is not compared.
 */
export type Entry = ExclusiveUnion<AgentFields | McpServerFields | SkillFields | EndpointFields>;

export type EntryKind = Entry["kind"];
export type AgentEntry = Extract<Entry, { kind: "agent" }>;
