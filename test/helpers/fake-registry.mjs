// A loopback fake of Agent Registry v1 and Gemini Enterprise's agents, with their documented pagination, search, errors and
// omission of empty values.
import { startServer } from "./server.mjs";

export const TOKEN = "test-access-token-4711";

export const createErrorResponse = (code, status, message, reason, headers) => ({
  status: code,
  headers,
  body: {
    error: {
      code,
      message,
      status,
      ...(reason && { details: [{ "@type": "type.googleapis.com/google.rpc.ErrorInfo", reason }] }),
    },
  },
});

const createGoogleAgent = (parent) => ({
  name: `${parent}/agents/agentregistry-00000000-workspace`,
  agentId: "urn:agent:googleapis.com:locations:global:workspaceagent:workspaceagent--a2a",
  displayName: "Workspace Agent",
});

function matchesSearch(agent, query) {
  const tags = (agent.skills ?? []).flatMap((skill) => skill.tags ?? []).map((tag) => tag.toLowerCase());
  const [, bare, quoted] = /^skills\.tags:(?:(\w+)|"((?:[^"\\]|\\.)*)")$/.exec(query) ?? [];
  const word = bare ?? quoted?.replace(/\\(.)/g, "$1");
  if (word !== undefined) return tags.some((tag) => tag.includes(word.toLowerCase()));
  const text = JSON.stringify([agent.displayName, agent.description, agent.skills]).toLowerCase();
  return query.split(" ").every((part) => text.includes(part.toLowerCase()));
}

/** `resources` can be replaced at any time. `fault` can override the response to any request. */
export async function startRegistry(resources = [], serverOptions = {}) {
  const registry = { resources, pageSize: 100, fault: undefined, unsearchable: () => false };

  function createPage(field, items, { pageSize, pageToken }) {
    const start = pageToken ? Number(atob(pageToken).slice(3)) : 0;
    const end = start + Math.min(Number(pageSize) || 20, registry.pageSize);
    const printed = items.slice(start, end);
    // A token has characters that must be escaped in a query.
    return {
      body: {
        ...(printed.length > 0 && { [field]: printed }),
        ...(end < items.length && { nextPageToken: btoa(`\xfb\xef\xff${end}`) }),
      },
    };
  }

  async function handleRequest(request) {
    let injected = await registry.fault?.(request);
    if (injected === undefined) injected = registry.handleWrite?.(request);
    if (injected !== undefined) return injected;
    if (request.headers.authorization !== `Bearer ${TOKEN}`)
      return createErrorResponse(401, "UNAUTHENTICATED", "Request had invalid authentication credentials.");
    const [, engines] = /^\/v1alpha\/(.+\/engines)$/.exec(request.path) ?? [];
    if (engines) {
      const names = registry.resources
        .filter(({ name }) => name.startsWith(engines))
        .map(({ name }) => name.split("/assistants/")[0]);
      return createPage(
        "engines",
        [...new Set(names)].map((name) => ({ name })),
        Object.fromEntries(request.url.searchParams),
      );
    }
    const [, assistant, id] = /^\/v1alpha\/(.+\/assistants\/default_assistant)\/agents(\/[^/]+)?$/.exec(request.path) ?? [];
    if (assistant && request.method === "GET") {
      const agents = registry.resources.filter(({ name }) => name.startsWith(`${assistant}/agents/`));
      if (!id) return createPage("agents", agents, Object.fromEntries(request.url.searchParams));
      const matches = agents.find(({ name }) => name.endsWith(id));
      if (matches) return { body: { ...matches, name: matches.name.replace(/^projects\/[^/]+/, "projects/1234") } };
    }
    const [, project] = /^\/v1\/projects\/([^/]+)\/locations$/.exec(request.path) ?? [];
    if (project) {
      const ids = new Set(["global", "us-central1", ...registry.resources.map(({ name }) => name.split("/")[3])]);
      const locations = [...ids].map((locationId) => ({ name: `projects/${project}/locations/${locationId}`, locationId }));
      return createPage("locations", locations, Object.fromEntries(request.url.searchParams));
    }
    const route = /^\/v1\/(projects\/[^/]+\/locations\/[^/]+)\/(agents|mcpServers|services|endpoints|bindings|skills)(:search)?$/;
    const [, parent, collection, isSearch] = route.exec(request.path) ?? [];
    if (!parent || request.method !== (isSearch ? "POST" : "GET"))
      return createErrorResponse(404, "NOT_FOUND", "Requested entity was not found.");
    const own = registry.resources.filter(({ name }) => name.startsWith(`${parent}/${collection}/`));
    if (!isSearch)
      return createPage(
        collection,
        collection === "agents" ? [createGoogleAgent(parent), ...own] : own,
        Object.fromEntries(request.url.searchParams),
      );
    const query = request.body.searchString;
    return createPage(
      collection,
      own.filter((agent) => matchesSearch(agent, query) && !registry.unsearchable(query)),
      request.body,
    );
  }

  const listWrites = () => registry.requests.filter(({ method, path }) => method !== "GET" && !path.endsWith(":search"));
  return Object.assign(registry, { listWrites }, await startServer(handleRequest, serverOptions));
}

/** Returns the file that `gcloud auth application-default login` writes, with the token service at `origin`. */
export const createUserCredentials = (origin) => ({
  type: "authorized_user",
  client_id: "id",
  client_secret: "client-secret",
  refresh_token: "refresh-0815",
  token_uri: `${origin}/token`,
});
