// The write calls of Agent Registry and Gemini Enterprise, for a registry from fake-registry.mjs.
import { createErrorResponse, TOKEN } from "./fake-registry.mjs";
import { createAgent, createMcpServer } from "./samples.mjs";

const SERVICE_PATH = /^\/v1\/projects\/([^/]+)\/locations\/([^/]+)\/services(?:\/([^/]+))?$/;
const AGENT_PATH = /^\/v1alpha\/(.+\/assistants\/default_assistant\/agents\/[^/]+)$/;
const MASK_PATHS = ["agentSpec.content", "mcpServerSpec.content", "interfaces", "displayName", "description"];
const NOT_FOUND = createErrorResponse(404, "NOT_FOUND", "Requested entity was not found.");

const createInvalidResponse = (message) => createErrorResponse(400, "INVALID_ARGUMENT", message);

/** Returns the entry that the registry derives from `fields`, and the Service with those fields. */
function createResources(fields, { id, project = "acme", location = "global" }) {
  const { agentSpec, mcpServerSpec, interfaces } = fields;
  const entry = agentSpec
    ? createAgent(agentSpec.content, { id, project, location })
    : { ...createMcpServer(mcpServerSpec.content, { id, project, location })[0], interfaces };
  const registryResource = entry.name.replace(`/${project}/`, "/1234/");
  return [entry, { ...fields, name: `projects/${project}/locations/${location}/services/${id}`, registryResource }];
}

/** Returns the Agent and the Service of a manually registered card. */
export const registerCard = (content, options) =>
  createResources({ agentSpec: { type: "A2A_AGENT_CARD", content } }, { id: "invoices", ...options });

/** Returns the McpServer and the Service of a manually registered tool spec. */
export const registerToolSpec = (content, { url = "https://tools.example.com/ledger/mcp", ...options } = {}) =>
  createResources(
    { mcpServerSpec: { type: "TOOL_SPEC", content }, interfaces: [{ url, protocolBinding: "JSONRPC" }] },
    { id: "ledger", ...options },
  );

function applyUpdateMask(service, body, updateMask) {
  const updated = structuredClone(service);
  for (const [field, member] of updateMask.map((path) => path.split("."))) {
    if (member) updated[field][member] = body[field]?.[member];
    else updated[field] = body[field];
  }
  return updated;
}

/**
 * Makes `registry` accept writes. `registry.getBehavior(id)` configures the write to one Service or agent:
 * `pollCount` (polls until the operation is done, which may be Infinity), `error` (its google.rpc.Status), and `hasNoEffect`.
 */
export function enableWrites(registry) {
  const operations = new Map();
  const findResource = (name) => registry.resources.find((resource) => resource.name === name);

  function storeResources(resources) {
    const names = new Set(resources.map(({ name }) => name));
    registry.resources = [...registry.resources.filter(({ name }) => !names.has(name)), ...resources];
  }

  function writeService({ method, url, body }, project, location, pathId) {
    const { serviceId, updateMask, requestId = String(operations.size) } = Object.fromEntries(url.searchParams);
    const parent = `projects/${project}/locations/${location}`;
    const name = `${parent}/operations/operation-${requestId}`;
    if (operations.has(name)) return { body: { name, done: false } };
    const id = pathId ?? serviceId;
    const service = findResource(`${parent}/services/${id}`);
    if (method === "POST" && service) return createErrorResponse(409, "ALREADY_EXISTS", "The Service already exists.");
    if (method === "PATCH" && !service) return NOT_FOUND;
    const maskPaths = updateMask?.split(",");
    if (maskPaths?.some((path) => !MASK_PATHS.includes(path))) return createInvalidResponse("Invalid update mask.");
    const fields = maskPaths ? applyUpdateMask(service, body, maskPaths) : { ...service, ...body };
    if (!!fields.agentSpec === !!fields.interfaces?.length) return createInvalidResponse("Invalid interfaces.");
    const { pollCount = 1, error, hasNoEffect } = registry.getBehavior(id) ?? {};
    const resources = error || hasNoEffect ? [] : createResources(fields, { id, project, location });
    operations.set(name, { pollCount, error, resources });
    return { body: { name, done: false } };
  }

  function pollOperation(name) {
    const operation = operations.get(name);
    if (--operation.pollCount > 0) return { body: { name, done: false } };
    storeResources(operation.resources.splice(0));
    return { body: { name, done: true, ...(operation.error ? { error: operation.error } : { response: {} }) } };
  }

  function writeAgent({ url, body }, name) {
    const agent = findResource(name);
    if (!agent) return NOT_FOUND;
    if (url.searchParams.get("updateMask") !== "a2aAgentDefinition.jsonAgentCard")
      return createInvalidResponse("Invalid update mask.");
    const { error, hasNoEffect } = registry.getBehavior(name.split("/").at(-1)) ?? {};
    if (error) return { status: 400, body: { error: { ...error, code: 400, status: "INVALID_ARGUMENT" } } };
    const updated = { ...agent, a2aAgentDefinition: body.a2aAgentDefinition };
    if (!hasNoEffect) storeResources([updated]);
    return { body: updated };
  }

  /** Returns undefined for a request that fake-registry.mjs handles. */
  function handleWrite(request) {
    const { method, path, headers } = request;
    if (headers.authorization !== `Bearer ${TOKEN}`) return undefined;
    const name = path.slice("/v1/".length);
    const [isService, project, location, id] = SERVICE_PATH.exec(path) ?? [];
    if (method === "GET" && operations.has(name)) return pollOperation(name);
    if (method === "GET" && id) return findResource(name) ? { body: findResource(name) } : NOT_FOUND;
    if (isService && method === (id ? "PATCH" : "POST")) return writeService(request, project, location, id);
    const [, agentName] = AGENT_PATH.exec(path) ?? [];
    return agentName && method === "PATCH" ? writeAgent(request, agentName) : undefined;
  }

  return Object.assign(registry, { operations, handleWrite, getBehavior: () => undefined });
}
