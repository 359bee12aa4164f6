import { LOCATION } from "../../compare/names.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import type { Binding, ConnectionSettings, RegistryClient, RegistryScope } from "../../model/registry.ts";
import type { PreparedWrite, WriteRefusal, WriteRequest } from "../../model/write.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import type { Runtime } from "../../util/runtime.ts";
import { asObject, asString } from "../../util/values.ts";
import { type ApiCall, describeFailedCall, type GoogleApi } from "../google/api.ts";
import { GoogleClient } from "../google/client.ts";
import { getTokenSource } from "../google/credentials.ts";
import { readNamedResource } from "../google/named-resource.ts";
import { createMcpServerReader, parseIdentity, RESOURCES, validateResource } from "./resources.ts";

const AGENT_REGISTRY_API: GoogleApi = {
  name: "Agent Registry",
  service: "agentregistry.googleapis.com",
  role: "roles/agentregistry.viewer",
  // The quota is 1,200. The remainder is left for other callers.
  requestsPerMinute: 1000,
};

const createCall = ({ project }: RegistryScope, location: string, path: string, action: string): ApiCall => ({
  project,
  location,
  path: `/v1/projects/${project}/locations/${location}/${path}`,
  action,
});

/** The Agent Registry v1 API. */
export class AgentRegistryClient implements RegistryClient {
  private readonly google: GoogleClient;

  constructor(connection: ConnectionSettings, runtime: Runtime) {
    const { endpoint: origin = "https://agentregistry.googleapis.com", quotaProject } = connection;
    this.google = new GoogleClient(AGENT_REGISTRY_API, {
      origin,
      quotaProject,
      runtime,
      token: getTokenSource(connection, runtime),
    });
  }

  async listEntries(scope: RegistryScope, location: string, kind: EntryKind): Promise<Entry[]> {
    const { collection, parseResource: parseDefault } = RESOURCES[kind];
    const [resources, services] = await Promise.all([
      this.listResources(scope, location, collection),
      kind === "mcp-server" ? this.listResources(scope, location, "services") : [],
    ]);
    const parseResource = kind === "mcp-server" ? createMcpServerReader(services.map(asObject)) : parseDefault;
    return resources.map((resource) => {
      const violation = readNamedResource(resource, () => validateResource(resource));
      if (!violation) return parseResource(asObject(resource));
      throw new CheckError(
        `Could not read the ${collection} in ${scope.project}/${location}: in one of them ${quoteText(violation.pointer)} ${violation.problem}.`,
      );
    });
  }

  async listLocations({ project }: RegistryScope): Promise<string[]> {
    const hint = `Check that the project ${quoteText(project)} exists.`;
    const path = `/v1/projects/${project}/locations`;
    const call = { project, location: "", path, action: "list the locations", invalidHint: hint, notFoundHint: hint };
    const ids = (await this.google.listAllPages(call, "locations")).map((item) => asString(asObject(item).locationId) ?? "");
    if (ids.length > 0 && ids.every((id) => LOCATION.test(id))) return [...new Set(ids)].sort();
    throw new CheckError(`${describeFailedCall(call)}: the list is empty or has an invalid "locationId".`);
  }

  async listBindings(scope: RegistryScope, location: string): Promise<Binding[]> {
    return (await this.listResources(scope, location, "bindings")).map(asObject).map((binding) => ({
      name: asString(binding.name) ?? "",
      source: asString(asObject(binding.source).identifier),
      target: asString(asObject(binding.target).identifier),
    }));
  }

  async searchEntries(scope: RegistryScope, location: string, query: string, signal: AbortSignal): Promise<Entry[]> {
    const call: ApiCall = {
      ...createCall(scope, location, "agents:search", `search for ${quoteText(query)}`),
      payload: { searchString: query },
      isSearch: true,
      // The listing that precedes every search has validated the project and the location.
      invalidHint: "Check the query's syntax.",
      signal,
    };
    return (await this.google.listAllPages(call, "agents")).map((agent) => parseIdentity("agent", asObject(agent), "agentId"));
  }

  async prepareWrite(request: WriteRequest): Promise<PreparedWrite | WriteRefusal> {
    return (await import("./write.ts")).prepareServiceWrite(this.google, request);
  }

  private listResources(scope: RegistryScope, location: string, collection: string): Promise<unknown[]> {
    return this.google.listAllPages(createCall(scope, location, collection, `list the ${collection}`), collection);
  }
}
