// Sample cards and their registry entries. The projection is independent of the product's, so that each verifies the other.
import { readFileSync } from "node:fs";

const readFixture = (path) => JSON.parse(readFileSync(new URL(`../../fixtures/${path}`, import.meta.url), "utf8"));

export const createCard = (changes = {}) => ({ ...readFixture("clean/agent-card.json"), ...changes });
export const createLegacyCard = (changes = {}) => ({ ...readFixture("clean-0.3/agent-card.json"), ...changes });
export const createSnapshot = (changes = {}) => ({ ...readFixture("clean/registry-snapshot.json"), ...changes });
export const createToolSpec = () => readFixture("mcp-server/toolspec.json");
export const createToolSnapshot = (changes = {}) => ({ ...readFixture("mcp-server/registry-snapshot.json"), ...changes });

export const CARD_URL = createCard().supportedInterfaces[0].url;

export const createInterface = (url, protocolBinding = "JSONRPC", protocolVersion = "1.0") => ({
  url,
  protocolBinding,
  protocolVersion,
});

/** Another agent, with a name and a URL of its own. */
export const createNamedCard = (name) =>
  createCard({ name, supportedInterfaces: [createInterface(`https://agents.example.com/${encodeURIComponent(name)}`)] });

export function applyEdit(value, edit) {
  edit(value);
  return value;
}

export const addTags = (value, tags) => applyEdit(value, ({ skills }) => skills[0].tags.push(...tags));

/** The sample card, with tags that the sample entries lack. */
export const createTaggedCard = (...tags) => addTags(createCard(), tags);

/** The API omits empty and false values, except inside a Struct such as a stored card. */
function omitEmptyValues(value) {
  if (Array.isArray(value)) return value.map(omitEmptyValues);
  if (typeof value !== "object" || value === null) return value;
  const members = Object.entries(value).map(([key, member]) => [key, key === "content" ? member : omitEmptyValues(member)]);
  return Object.fromEntries(
    members.filter(([, member]) => member && (typeof member !== "object" || Object.keys(member).length > 0)),
  );
}

/** A Struct does not keep the order of its keys. */
const reorderKeys = (value) =>
  Array.isArray(value)
    ? value.map(reorderKeys)
    : value && typeof value === "object"
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, member]) => [key, reorderKeys(member)]),
        )
      : value;

const getProjectNumber = (project) => String([...project].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 1) % 1e9);

function createResourceNames(
  collection,
  scheme,
  { id, project = "acme", location = "global", owner = `agentregistry:services:${id}` },
) {
  const number = getProjectNumber(project);
  return [
    `projects/${project}/locations/${location}/${collection}/agentregistry-00000000-${Buffer.from(id).toString("hex")}`,
    `urn:${scheme}:projects-${number}:projects:${number}:locations:${location}:${owner}`,
  ];
}

const BINDINGS = { JSONRPC: "JSONRPC", GRPC: "GRPC", "HTTP+JSON": "HTTP_JSON" };

export function createAgent(source = createCard(), position = {}) {
  const [name, agentId] = createResourceNames("agents", "agent", { id: "invoices", ...position });
  const interfaces =
    source.supportedInterfaces ??
    [{ url: source.url, transport: source.preferredTransport ?? "JSONRPC" }, ...(source.additionalInterfaces ?? [])].map(
      ({ url, transport }) => createInterface(url, transport, source.protocolVersion),
    );
  return omitEmptyValues({
    name,
    agentId,
    location: position.location ?? "global",
    displayName: source.name,
    description: source.description,
    version: source.version,
    protocols: interfaces.map(({ url, protocolBinding, protocolVersion }) => ({
      type: "A2A_AGENT",
      protocolVersion,
      interfaces: [{ url, protocolBinding: BINDINGS[protocolBinding] }],
    })),
    skills: source.skills.map(({ id, name, description, tags, examples }) => ({ id, name, description, tags, examples })),
    card: { type: "A2A_AGENT_CARD", content: reorderKeys(source) },
  });
}

export function createNoSpecAgent(source = createCard(), position = {}) {
  const { name, agentId, displayName, protocols } = createAgent(source, position);
  return { name, agentId, displayName, protocols: [{ type: "CUSTOM", interfaces: protocols[0].interfaces }] };
}

/** An McpServer, and the Service that it comes from. */
export function createMcpServer(spec = createToolSpec(), position = {}) {
  const { id = "ledger", project = "acme", location = "global", url = "https://tools.example.com/ledger/mcp" } = position;
  const [name, mcpServerId] = createResourceNames("mcpServers", "mcp", { ...position, id });
  const tools = spec?.tools.map((tool) => ({ name: tool.name, description: tool.description, annotations: tool.annotations }));
  const interfaces = [{ url, protocolBinding: "JSONRPC" }];
  const service = {
    name: `projects/${project}/locations/${location}/services/${id}`,
    registryResource: name.replace(`/${project}/`, `/${getProjectNumber(project)}/`),
    mcpServerSpec: spec ? { type: "TOOL_SPEC", content: reorderKeys(spec) } : { type: "NO_SPEC" },
  };
  return [omitEmptyValues({ name, mcpServerId, displayName: id, interfaces, tools }), service];
}

export function createEndpoint(url, position) {
  const [name, endpointId] = createResourceNames("endpoints", "endpoint", position);
  return { name, endpointId, displayName: position.id, interfaces: [{ url, protocolBinding: "HTTP_JSON" }] };
}

export const createSkill = (frontmatter, { project = "acme", location = "global", state = "ACTIVE" } = {}) => ({
  name: `projects/${project}/locations/${location}/skills/private-${frontmatter.name}`,
  skillId: `urn:skill:projects-${getProjectNumber(project)}:locations:${location}:private-${frontmatter.name}`,
  displayName: frontmatter.name.toUpperCase(),
  state,
  frontmatter,
});

export const createBinding = (id, source, target, { project = "acme", location = "global" } = {}) => ({
  name: `projects/${project}/locations/${location}/bindings/${id}`,
  source: { identifier: source },
  target: { identifier: target },
});

export const APP = "projects/acme/locations/global/collections/default_collection/engines/intranet";

/** An agent of a Gemini Enterprise app, which holds the card as a string. */
export const createAppAgent = (source = createLegacyCard(), { id = "101", ...more } = {}) => ({
  name: `${APP}/assistants/default_assistant/agents/${id}`,
  displayName: source.name,
  description: "As the app shows it.",
  state: "ENABLED",
  a2aAgentDefinition: { jsonAgentCard: typeof source === "string" ? source : JSON.stringify(source) },
  ...more,
});
