import type { Entry } from "../../model/entry.ts";
import type { ConnectionSettings, RegistryClient } from "../../model/registry.ts";
import { CheckError, getErrorStatus } from "../../util/errors.ts";
import type { Runtime } from "../../util/runtime.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { asObject, asString, isString, memoizeByString } from "../../util/values.ts";
import { type ApiCall, describeFailedCall, formatEndpointHint, type GoogleApi } from "../google/api.ts";
import { GoogleClient } from "../google/client.ts";
import { getTokenSource } from "../google/credentials.ts";
import { createAppAgentEntry } from "./agents.ts";
import { GEMINI_SERVICE, type GeminiName, getGeminiOrigin, parseGeminiName } from "./names.ts";

const DISCOVERY_ENGINE: GoogleApi = {
  name: "Gemini Enterprise",
  service: GEMINI_SERVICE,
  role: "a role with discoveryengine.agents.list and discoveryengine.agents.get, and discoveryengine.agents.manage to list other users' agents,",
  // The quota is not known. A run sends one request for each app or agent.
  requestsPerMinute: 240,
};

async function readAgents(client: GoogleClient, { project, location, assistant, agent }: GeminiName): Promise<Entry[]> {
  const createCall = (path: string, action: string, verb: string): ApiCall => ({
    project,
    location,
    path: `/v1alpha/${path}`,
    action,
    permission: `discoveryengine.agents.${verb}`,
    notFoundHint: `Check the name in ${formatSetting("gemini-enterprise")}.`,
  });
  if (assistant === undefined) {
    const collection = `projects/${project}/locations/${location}/collections/default_collection/engines`;
    const call = { ...createCall(collection, "list the apps", "list"), permission: "discoveryengine.engines.list" };
    const listings = (await client.listAllPages(call, "engines")).map(async (engine) => {
      const app = parseGeminiName(`${collection}/${asString(asObject(engine).name)?.split("/").at(-1) ?? ""}`);
      if (!app) throw new CheckError(`${describeFailedCall(call)}: an app has an invalid "name". ${formatEndpointHint()}`);
      // An engine that is only a search app has no assistant.
      return readAgents(client, app).catch((error) => (getErrorStatus(error) === 404 ? [] : Promise.reject(error)));
    });
    return (await Promise.all(listings)).flat();
  }
  if (agent === undefined) {
    const agents = await client.listAllPages(createCall(`${assistant}/agents`, "list the app's agents", "list"), "agents");
    return agents.map(asObject).map(createAppAgentEntry);
  }
  const call = createCall(agent, "read the app's agent", "get");
  const resource = await client
    .sendCall(call)
    .catch((error) => (getErrorStatus(error) === 404 ? undefined : Promise.reject(error)));
  if (resource && !isString(resource.name))
    throw new CheckError(`${describeFailedCall(call)}: the response is not an agent. ${formatEndpointHint()}`);
  // The response has the project number in place of its id.
  return resource ? [createAppAgentEntry({ ...resource, name: agent })] : [];
}

export function createGeminiClient(connection: ConnectionSettings, runtime: Runtime): RegistryClient {
  const { endpoint, quotaProject } = connection;
  const token = getTokenSource(connection, runtime);
  // Each location has its own API origin.
  const getClient = memoizeByString(
    (location) =>
      new GoogleClient(DISCOVERY_ENGINE, { origin: endpoint ?? getGeminiOrigin(location), quotaProject, token, runtime }),
  );
  return {
    listEntries: ({ name }, location) => readAgents(getClient(location), parseGeminiName(name) as GeminiName),
    prepareWrite: async (request) =>
      (await import("./write.ts")).prepareAgentWrite(getClient(request.locations[0] ?? ""), request),
  };
}
