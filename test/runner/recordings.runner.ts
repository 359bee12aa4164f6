// Runs the Agent Registry provider over recorded responses of the real service, if RECORDINGS_DIRECTORY names them.
import { describe, expect, it } from "vitest";
import { createTempDirectory, readText, runCommand, startTestRegistry } from "../helpers/run.mjs";
import { createAgent, createCard, createMcpServer, createToolSpec } from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const { RECORDINGS_DIRECTORY } = process.env;
const LOCATION = "us-central1";
const PLACEHOLDERS = { projectId: "acme", projectNumber: "1234", uniqueId: "test", operationID: "operation-1" };

const readRecording = (file) =>
  JSON.parse(readText(RECORDINGS_DIRECTORY, file).replace(/\$\{(\w+)\}/g, (_placeholder, name) => PLACEHOLDERS[name]));

/** Returns each version of the resource. An operation's result has enum names, and a GET's has numbers. */
const listRecordedResources = (file) =>
  readRecording(file)
    .exchanges.flatMap(({ response }) => response.response ?? response)
    .filter(({ name }) => /\/(services|bindings)\//.test(name ?? ""));

/** No McpServer is recorded, so it is derived from the Service. Its URN has no service id, so only `registryResource` links the two. */
function deriveMcpServer({ registryResource, interfaces, mcpServerSpec }) {
  const [{ tools }] = createMcpServer(mcpServerSpec.content ?? null);
  const name = registryResource.replace("/1234/", "/acme/");
  return { name, displayName: "Recorded", tools, interfaces: interfaces.map(({ url }) => ({ url, protocolBinding: "JSONRPC" })) };
}

async function checkLive(resources, files, ...flags) {
  const registry = await startTestRegistry(resources);
  return registry.check(createTempDirectory(files), [`--location=${LOCATION}`, ...flags]);
}

describe.skipIf(!RECORDINGS_DIRECTORY)("recorded responses", () => {
  it("reads an Agent Runtime agent as no-spec, live and from its snapshot", async () => {
    const agent = readRecording("agent-runtime-agent.json");
    const registry = await startTestRegistry([agent]);
    const directory = createTempDirectory({ "agent-card.json": createCard({ name: agent.displayName }) });
    const flags = [`--location=${LOCATION}`, `--entry=${agent.agentId}`];
    const expected = { findings: [{ rule: "no-spec", message: expect.stringContaining("Agent Runtime") }], errors: [] };
    expect(await registry.check(directory, flags)).toMatchObject(expected);
    expect((await runCommand(directory, ["snapshot", ...registry.flags, ...flags], registry.env)).status).toBe(0);
    expect(await registry.check(directory, [...flags, "--offline"])).toMatchObject(expected);
  });

  it("compares a tool's schema with each version of a TOOL_SPEC Service", async () => {
    const services = listRecordedResources("service-tool-spec.json");
    expect(services).toHaveLength(4);
    for (const service of services) {
      const checkSpec = (spec) =>
        checkLive([deriveMcpServer(service), service], { "toolspec.json": spec }, `--url=${service.interfaces[0].url}`);
      const [tool] = service.mcpServerSpec.content.tools;
      expect(await checkSpec({ tools: [tool] })).toMatchObject({ findings: [], drift: "false" });
      expect((await checkSpec({ tools: [{ ...tool, inputSchema: { type: "object" } }] })).findingSummaries).toEqual([
        "tool-drift error",
      ]);
    }
  });

  it("reports each version of a NO_SPEC Service", async () => {
    const services = listRecordedResources("service-no-spec.json");
    expect(services).toHaveLength(4);
    for (const service of services) {
      const run = await checkLive(
        [deriveMcpServer(service), service],
        { "toolspec.json": createToolSpec() },
        `--url=${service.interfaces[0].url}`,
      );
      expect(run.findingSummaries).toEqual(["no-spec error"]);
    }
  });

  it("reports a binding only if its other end is known to be absent", async () => {
    const [binding] = listRecordedResources("binding.json");
    const agent = createAgent(createCard(), { location: LOCATION });
    const auditBinding = async (target) =>
      (
        await checkLive(
          [agent, { ...binding, source: { identifier: agent.agentId }, target }],
          { "agent-card.json": createCard() },
          "--audit",
        )
      ).findingSummaries;
    expect(await auditBinding(binding.target)).toEqual([]);
    expect(await auditBinding({ identifier: `${agent.agentId}-deleted` })).toEqual(["broken-binding warning"]);
  });

  it.each(["POST", "PATCH"])("sends the recorded %s of a Service, and follows its operation", async (method) => {
    const { exchanges } = readRecording("service-tool-spec.json");
    const [write, poll] = exchanges.slice(exchanges.findIndex((exchange) => exchange.method === method));
    const [createdService] = listRecordedResources("service-tool-spec.json");
    const id = createdService.name.split("/").at(-1);
    const mcpServerId = createMcpServer(null, { id, location: LOCATION })[0].mcpServerId;
    const listResources = (service) => [{ ...deriveMcpServer(service), mcpServerId }, service];
    const registry = await startWritableRegistry(method === "POST" ? [] : listResources(createdService));
    registry.fault = (request) => {
      if (request.method === method) return { body: write.response };
      if (request.path !== new URL(poll.url).pathname) return undefined;
      registry.resources = listResources(poll.response.response);
      return { body: poll.response };
    };
    const { mcpServerSpec, interfaces } = poll.response.response;
    const args = ["--create", `--entry=${id}`, `--url=${interfaces[0].url}`];
    const flags = ["--project=acme", `--location=${LOCATION}`, `--api-endpoint=${registry.origin}`];
    const run = await registry.runSync(createTempDirectory({ "toolspec.json": mcpServerSpec.content }), args, { flags });
    expect(run).toMatchObject({ status: 0, operations: [{ status: "applied" }] });
    const [{ url, body }] = registry.listWrites();
    const recordedUrl = new URL(write.url);
    expect([url.pathname, url.searchParams.get("serviceId")]).toEqual([
      recordedUrl.pathname,
      recordedUrl.searchParams.get("serviceId"),
    ]);
    expect(recordedUrl.searchParams.get("updateMask") ?? "").toContain(url.searchParams.get("updateMask") ?? "");
    // The recorded client sends enums as numbers.
    expect(write.request).toMatchObject(JSON.parse(JSON.stringify(body).replace('"JSONRPC"', "1").replace('"TOOL_SPEC"', "2")));
  });

  it("shows the message of a 404", async () => {
    const { status, response } = readRecording("service-no-spec.json").exchanges.find((exchange) => exchange.status === 404);
    const registry = await startTestRegistry([]);
    registry.fault = () => ({ status, body: response });
    expect(await registry.check(createTempDirectory({ "agent-card.json": createCard() }))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(response.error.message),
    });
  });
});
