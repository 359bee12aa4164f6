import { getKeywords, indexToolsByName } from "../../compare/entry.ts";
import { normalizeText } from "../../compare/equality.ts";
import { getLocalName, getScope, getServiceId, isGoogleUrn, mayBeSameProject, parseResourceName } from "../../compare/names.ts";
import { parseCard, type Skill } from "../../formats/a2a/card.ts";
import type { AgentInterface } from "../../formats/a2a/interfaces.ts";
import { normalizeA2aVersion } from "../../formats/a2a/versions.ts";
import { parseTool } from "../../formats/mcp/tool-spec.ts";
import { type SchemaViolation, validateSchema } from "../../formats/schema-violations.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import { asArray, asObject, asString, isDefined, isObject, type JsonObject } from "../../util/values.ts";

/** A field of the wrong type would be read as empty and reported as drift. Some clients print null for an absent field. */
export const validateResource = (resource: unknown): SchemaViolation | undefined =>
  validateSchema("resource", resource).find((violation) => violation.kind !== "null" || /^$|\/\d+$/.test(violation.pointer));

const asObjectArray = (list: unknown): JsonObject[] => asArray(list).map(asObject);

const readInterfaces = (list: unknown): AgentInterface[] =>
  asObjectArray(list).map((item) => ({ url: asString(item.url) ?? "", binding: asString(item.protocolBinding) }));

type EntryIdentity<Kind> = Pick<Entry, "origin" | "urn" | "resourceName" | "name" | "isGoogleOwned" | "updateTime"> & {
  kind: Kind;
};

/** Returns the fields that identify `resource`. `urnField` is the key of its URN. */
export function parseIdentity<Kind extends EntryKind>(kind: Kind, resource: JsonObject, urnField: string): EntryIdentity<Kind> {
  const urn = asString(resource[urnField]);
  const name = asString(resource.displayName) ?? "";
  return {
    kind,
    origin: "registry",
    urn,
    resourceName: asString(resource.name),
    name,
    isGoogleOwned: isGoogleUrn(urn),
    updateTime: asString(resource.updateTime),
  };
}

/** Agent Runtime's own methods, which cards do not list. */
const isRuntimeMethod = ({ url }: AgentInterface): boolean => /:(query|streamQuery)\b/.test(url);

function readAgent(resource: JsonObject): Entry {
  const protocols = asObjectArray(resource.protocols);
  const a2a = protocols.filter(({ type }) => type !== "CUSTOM");
  const custom = protocols.filter(({ type }) => type === "CUSTOM").flatMap(({ interfaces }) => readInterfaces(interfaces));
  const content = asObject(resource.card).content;
  const card = isObject(content) && Object.keys(content).length > 0 ? parseCard(content) : undefined;
  // The API omits empty text. If there is a stored card, that card's value is compared instead.
  const readTextField = (value: unknown): string | undefined => asString(value) ?? (card ? undefined : "");
  const skills = asObjectArray(resource.skills).map(
    (skill): Skill => ({
      id: asString(skill.id) ?? "",
      name: readTextField(skill.name),
      description: readTextField(skill.description),
      tags: asArray(skill.tags) as string[],
      examples: skill.examples || !card ? (asArray(skill.examples) as string[]) : undefined,
    }),
  );
  const entry = Object.assign(parseIdentity("agent", resource, "agentId"), { skills, keywords: getKeywords(skills) });
  if (!card && skills.length === 0 && !a2a.some(({ type }) => type === "A2A_AGENT")) {
    const interfaces = protocols
      .flatMap((protocol) => readInterfaces(protocol.interfaces))
      .filter((item) => !isRuntimeMethod(item));
    return Object.assign(entry, { noSpec: true, interfaces: interfaces.length > 0 ? interfaces : undefined });
  }
  return Object.assign(entry, {
    description: readTextField(resource.description),
    agentVersion: readTextField(resource.version),
    cardVersion: card?.version,
    protocolVersions: [
      ...new Set(a2a.map(({ protocolVersion }) => normalizeA2aVersion(asString(protocolVersion) ?? "")).filter(isDefined)),
    ],
    interfaces: a2a.flatMap(({ interfaces }) => readInterfaces(interfaces)),
    customInterfaces: custom.filter((item) => !isRuntimeMethod(item)),
    card,
  });
}

/** `spec` is the `mcpServerSpec` of the entry's Service, the only resource with the tools' schemas. */
function readMcpServer(resource: JsonObject, spec: JsonObject = {}): Entry {
  const toolSpec = isObject(spec.content) ? spec.content : undefined;
  const storedTools = indexToolsByName(toolSpec);
  const tools = asObjectArray(resource.tools).map((value) => {
    const indexed = { ...parseTool(value), definition: undefined };
    const counterpart = storedTools.get(normalizeText(indexed.name));
    if (!counterpart) return indexed;
    // The index omits empty and false values, so those come from the stored tool.
    const annotations = { ...counterpart.annotations, ...indexed.annotations };
    return { ...counterpart, description: indexed.description || counterpart.description, annotations };
  });
  const noSpec = tools.length === 0 && spec.type !== "TOOL_SPEC";
  return {
    ...parseIdentity("mcp-server", resource, "mcpServerId"),
    interfaces: readInterfaces(resource.interfaces),
    tools,
    toolSpec,
    noSpec,
    noService: !noSpec && !toolSpec,
  };
}

export const isService = (value: JsonObject): boolean => parseResourceName(asString(value.name))?.collection === "services";

/** Returns a parser for McpServer resources that finds each one's Service in `services`, which may span several projects. */
export function createMcpServerReader(services: JsonObject[]): (server: JsonObject) => Entry {
  const byResource = Map.groupBy(services, (service) => getLocalName(asString(service.registryResource)) ?? "");
  const byName = Map.groupBy(services, (service) => getLocalName(asString(service.name)) ?? "");
  return (server) => {
    const entry = parseIdentity("mcp-server", server, "mcpServerId");
    const { project = "", location } = getScope(entry);
    const service = [
      ...(byResource.get(getLocalName(entry.resourceName) ?? "none") ?? []),
      ...(byName.get(`${location}/services/${getServiceId(entry)}`) ?? []),
    ].find(({ name }) => mayBeSameProject(parseResourceName(asString(name))?.project ?? project, project));
    return readMcpServer(server, asObject(service?.mcpServerSpec));
  };
}

function readSkill(resource: JsonObject): Entry {
  const entry = parseIdentity("skill", resource, "skillId");
  return {
    ...entry,
    isGoogleOwned: entry.isGoogleOwned || /\/publishers\/google\b/.test(asString(resource.publisher) ?? ""),
    state: (asString(resource.state) ?? "UNSPECIFIED").replace(/^STATE_/, ""),
    frontMatter: asObject(resource.frontmatter),
  };
}

const readEndpoint = (resource: JsonObject): Entry => ({
  ...parseIdentity("endpoint", resource, "endpointId"),
  interfaces: readInterfaces(resource.interfaces),
});

export const RESOURCES: Record<EntryKind, { collection: string; parseResource: (resource: JsonObject) => Entry }> = {
  agent: { collection: "agents", parseResource: readAgent },
  "mcp-server": { collection: "mcpServers", parseResource: readMcpServer },
  skill: { collection: "skills", parseResource: readSkill },
  endpoint: { collection: "endpoints", parseResource: readEndpoint },
};
