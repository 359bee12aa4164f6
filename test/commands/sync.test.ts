import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, inject, it } from "vitest";
import { startCardServer, startSdkServer } from "../helpers/agent-servers.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { registerCard, registerToolSpec } from "../helpers/fake-writes.mjs";
import { CONFIG, createTempDirectory, runCommand, serializeFile } from "../helpers/run.mjs";
import {
  APP,
  addTags,
  applyEdit,
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createNamedCard,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const SERVICES = "projects/acme/locations/global/services";
const TOOLS_URL = "https://tools.example.com/ledger/mcp";
const NEW_URL = "https://new.example.com/mcp";
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

const createCardDirectory = (card = createTaggedCard("vat")) => createTempDirectory({ "agent-card.json": card });
const createEditedToolSpec = () => applyEdit(createToolSpec(), ({ tools }) => (tools[0].description = "Finds an invoice."));

const describeWrites = (registry) =>
  registry
    .listWrites()
    .map(({ method, path, url, body }) => ({ method, path, query: Object.fromEntries(url.searchParams), body }));

describe("an update", () => {
  it("replaces only the card, reads the entry back, and is not repeated", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()));
    const directory = createCardDirectory();
    const run = await registry.runSync(directory);
    expect(run).toMatchObject({ status: 0, drift: "false", findings: [] });
    expect(run.operations).toEqual([
      {
        target: 0,
        file: "agent-card.json",
        action: "update",
        resource: `${SERVICES}/invoices`,
        status: "applied",
        previous: createCard(),
        diff: expect.stringMatching(/^\+ +"vat"$/m),
      },
    ]);
    expect(await registry.runSync(directory)).toMatchObject({ status: 0, operations: [] });
    expect(describeWrites(registry)).toEqual([
      {
        method: "PATCH",
        path: `/v1/${SERVICES}/invoices`,
        query: { updateMask: "agentSpec.content", requestId: expect.stringMatching(UUID) },
        body: { agentSpec: { content: createTaggedCard("vat") } },
      },
    ]);
  });

  it("writes what render prints", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()));
    const directory = createCardDirectory(
      createCard({
        version: "${VERSION}",
        supportedInterfaces: [createInterface("http://localhost:8000")],
        signatures: [{ protected: "a", signature: "b" }],
      }),
    );
    const flags = ["--url=https://new.example.com/a2a", "--variables=VERSION=9"];
    expect(await registry.runSync(directory, flags)).toMatchObject({ status: 0, notes: [expect.stringContaining("signatures")] });
    const { stdout } = await runCommand(directory, ["render", ...flags]);
    expect(registry.getService("invoices").agentSpec.content).toEqual(JSON.parse(stdout));
  });

  it.each([
    ["mcpServerSpec.content", createEditedToolSpec(), TOOLS_URL],
    ["interfaces", createToolSpec(), NEW_URL],
    ["mcpServerSpec.content,interfaces", createEditedToolSpec(), NEW_URL],
  ])("of an MCP server has the mask %s", async (updateMask, toolSpec, url) => {
    const registry = await startWritableRegistry(registerToolSpec(createToolSpec()));
    const run = await registry.runSync(createTempDirectory({ "toolspec.json": toolSpec }), [`--url=${url}`]);
    expect(run).toMatchObject({ status: 0, drift: "false" });
    expect(describeWrites(registry)).toMatchObject([{ query: { updateMask } }]);
    expect(registry.getService("ledger")).toMatchObject({ mcpServerSpec: { content: toolSpec }, interfaces: [{ url }] });
    expect(run.operations[0].diff.includes(`+url: "${NEW_URL}"`)).toBe(url === NEW_URL);
  });

  it("takes standard input, a running agent and an MCP server", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()), registerToolSpec(createToolSpec()));
    const directory = createTempDirectory();
    const agent = await startCardServer(() => ({ body: createTaggedCard("served") }));
    const server = await startSdkServer(createEditedToolSpec().tools);
    const applied = { status: 0, operations: [{ status: "applied" }] };
    expect(await registry.runSync(directory, ["-"], { input: serializeFile(createTaggedCard("piped")) })).toMatchObject(applied);
    expect(await registry.runSync(directory, [agent.origin])).toMatchObject(applied);
    expect(await registry.runSync(directory, [`--mcp=${server.url}`, `--url=${TOOLS_URL}`])).toMatchObject(applied);
    expect(registry.getService("invoices").agentSpec.content).toEqual(createTaggedCard("served"));
  });

  it("reaches each location that has the entry, and Gemini Enterprise", async () => {
    const registry = await startWritableRegistry(
      registerCard(createCard()),
      registerCard(createCard(), { location: "europe-west1" }),
      createAppAgent(),
    );
    const directory = createCardDirectory();
    const run = await registry.runSync(directory, ["--location=europe-west1", `--gemini-enterprise=${APP}`]);
    expect(run).toMatchObject({
      status: 0,
      drift: "false",
      operations: [0, 1, 2].map((target) => ({ target, status: "applied" })),
    });
    const { stdout } = await runCommand(directory, ["render", "--for=gemini-enterprise"]);
    expect(describeWrites(registry)).toContainEqual({
      method: "PATCH",
      path: `/v1alpha/${createAppAgent().name}`,
      query: { updateMask: "a2aAgentDefinition.jsonAgentCard" },
      body: { a2aAgentDefinition: { jsonAgentCard: stdout } },
    });
  });

  it.each([
    ["has no stored card", registerCard(createCard()), (agent) => delete agent.card],
    ["has a loopback URL", registerCard(createCard({ supportedInterfaces: [createInterface("http://localhost:1")] })), () => {}],
    ["has a default value filled in", registerCard(createCard()), (agent) => (agent.card.content.iconUrl = "")],
  ])("works for an entry that %s", async (_name, resources, editAgent) => {
    editAgent(resources[0]);
    const registry = await startWritableRegistry(resources);
    expect(await registry.runSync(createCardDirectory())).toMatchObject({ status: 0, operations: [{ status: "applied" }] });
  });

  it("replaces a card in Gemini Enterprise that is not JSON", async () => {
    const registry = await startWritableRegistry(createAppAgent("{'a':"));
    const flags = [`--gemini-enterprise=${createAppAgent().name}`, `--api-endpoint=${registry.origin}`];
    expect(await registry.runSync(createCardDirectory(), [], { flags })).toMatchObject({
      status: 0,
      drift: "false",
      operations: [{ previous: "{'a':" }],
    });
  });

  it("is skipped if the Service already has the card, and waits for the entry", async () => {
    const [agent, service] = registerCard(createTaggedCard("vat"));
    const registry = await startWritableRegistry(createAgent(), service);
    registry.fault = () => void (registry.requests.length === 4 && Object.assign(registry, { resources: [agent, service] }));
    expect(await registry.runSync(createCardDirectory())).toMatchObject({
      status: 0,
      operations: [{ action: "skip", status: "applied" }],
    });
    expect(registry.listWrites()).toEqual([]);
  });

  it("waits until the search finds the new tag", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()));
    let searchCount = 0;
    registry.unsearchable = (query) => query.endsWith("vat") && ++searchCount < 3;
    expect(await registry.runSync(createCardDirectory(), ["--search"])).toMatchObject({ status: 0, findings: [] });
    expect(searchCount).toBe(3);
  });

  it("redacts a secret in the previous document", async () => {
    const secret = `ghp_${"Zq8Xw3Vn7Kp2".repeat(3)}`;
    const registry = await startWritableRegistry(registerCard(createCard({ description: `a\n${secret}`, [`b\n${secret}`]: 1 })));
    const run = await registry.runSync(createCardDirectory());
    expect(run.operations[0].previous.description).toMatch(/^a\n\*+$/);
    expect(run.output).not.toContain(secret);
  });
});

describe("--create", () => {
  it.each([
    ["agent-card.json", createCard(), [], { agentSpec: { type: "A2A_AGENT_CARD", content: createCard() } }],
    [
      "toolspec.json",
      createToolSpec(),
      [`--url=${TOOLS_URL}`],
      {
        mcpServerSpec: { type: "TOOL_SPEC", content: createToolSpec() },
        interfaces: [{ url: TOOLS_URL, protocolBinding: "JSONRPC" }],
      },
    ],
  ])("registers %s once", async (file, document, flags, body) => {
    const registry = await startWritableRegistry();
    const [directory, args] = [createTempDirectory({ [file]: document }), ["--create", "--entry=billing", ...flags]];
    expect(await registry.runSync(directory, args)).toMatchObject({
      status: 0,
      operations: [{ target: 0, action: "create", status: "applied", resource: `${SERVICES}/billing` }],
    });
    expect(await registry.runSync(directory, args)).toMatchObject({ status: 0, operations: [] });
    expect(describeWrites(registry)).toEqual([
      { method: "POST", path: `/v1/${SERVICES}`, query: { serviceId: "billing", requestId: expect.stringMatching(UUID) }, body },
    ]);
  });
});

describe("--dry-run", () => {
  it.each(["text", "markdown"])("prints the operation with its diff as %s, and sends no write", async (format) => {
    const registry = await startWritableRegistry(registerCard(createCard()));
    const args = ["sync", "--dry-run", `--format=${format}`, ...registry.flags];
    const run = await runCommand(createCardDirectory(), args, { ...registry.env, GITHUB_EVENT_NAME: "pull_request" });
    expect(run).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/planned.*update.*services\/invoices[\s\S]*\+ +"vat"/i),
    });
    expect(registry.listWrites()).toEqual([]);
  });
});

describe("an operation", () => {
  async function runWithBehavior(behavior, args = []) {
    const registry = Object.assign(await startWritableRegistry(registerCard(createCard())), { getBehavior: () => behavior });
    return { registry, ...(await registry.runSync(createCardDirectory(), args)) };
  }

  it("is polled until it is done", async () => {
    expect(await runWithBehavior({ pollCount: 9 })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("1 operation running"),
    });
  });

  it("that never ends is named after 120 s, with status 2", async () => {
    const { registry, status, operations, errors } = await runWithBehavior({ pollCount: Number.POSITIVE_INFINITY });
    const [name] = registry.operations.keys();
    expect([status, operations[0].status]).toEqual([2, "failed"]);
    expect(errors).toMatchObject([{ message: expect.stringMatching(`120 s.*${name}.*may still complete`) }]);
  });

  it("without effect fails, regardless of fail-on", async () => {
    expect(await runWithBehavior({ hasNoEffect: true }, ["--fail-on=never", "--wait=3"])).toMatchObject({
      status: 1,
      drift: "true",
      operations: [{ status: "failed", reason: expect.stringContaining("--wait (3 s)") }],
    });
  });

  it.each([
    [{ message: "Bad.", details: [{ fieldViolations: [{ field: "agent_spec.content.skills[1].tags" }] }] }, "/skills/1/tags"],
    [{ message: "invalid content: supported_interfaces[0].tenant is required" }, "/supportedInterfaces/0"],
    [{ message: 'unknown field "streaming"' }, "/capabilities/streaming"],
    [{ message: "Internal error" }, "/name"],
  ])("that fails is reported with Google's message on the field's line: %j", async (error, pointer) => {
    const run = await runWithBehavior({ error: { code: 3, ...error } });
    expect(run).toMatchObject({ status: 1, operations: [{ action: "update", status: "failed" }] });
    expect(run.findings.at(-1)).toMatchObject({
      rule: "not-synced",
      pointer,
      message: expect.stringContaining(JSON.stringify(error.message)),
    });
  });

  it("is named if the process is interrupted", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()));
    registry.getBehavior = () => ({ pollCount: Number.POSITIVE_INFINITY });
    const child = spawn(process.execPath, [join(inject("bundle"), "cli.js"), "sync", ...registry.flags], {
      cwd: createCardDirectory(),
      env: registry.env,
    });
    registry.fault = ({ path }) => void (path.includes("/operations/") && child.kill("SIGINT"));
    const [chunks, [, signal]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    expect(chunks.join("")).toMatch(new RegExp(`^interrupted: .*${[...registry.operations.keys()]}.* may still complete`, "m"));
    expect(signal).toBe("SIGINT");
  });
});

describe("a write request", () => {
  it("keeps its requestId when the response is lost", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()));
    registry.fault = (request) => {
      if (request.method !== "PATCH" || registry.listWrites().length > 2) return undefined;
      registry.handleWrite(request);
      return request.response.destroy() && null;
    };
    expect((await registry.runSync(createCardDirectory())).status).toBe(0);
    expect([registry.listWrites().length, registry.operations.size]).toEqual([3, 1]);
  });

  it.each([
    [
      createErrorResponse(403, "PERMISSION_DENIED", "Denied."),
      2,
      /agentregistry.services.update.*roles\/agentregistry.editor(?!.*may still)/,
    ],
    [createErrorResponse(400, "INVALID_ARGUMENT", "Payload too large."), 1, /rejected the write: "Payload too large."/],
    [createErrorResponse(503, "UNAVAILABLE", "Down."), 2, /services\/invoices" may still complete/],
    [{ body: { name: "projects/acme/locations/global/operations/../services/x" } }, 2, /not an operation.*may still complete/],
  ])("that fails is reported, and the other targets are written: %#", async (response, status, reason) => {
    const registry = await startWritableRegistry(registerCard(createCard()), registerCard(createNamedCard("B"), { id: "other" }));
    registry.fault = ({ method, path }) => (method === "PATCH" && path.endsWith("/invoices") ? response : undefined);
    const directory = createTempDirectory({
      "a/agent-card.json": createTaggedCard("vat"),
      "b/agent-card.json": addTags(createNamedCard("B"), ["vat"]),
    });
    expect(await registry.runSync(directory)).toMatchObject({
      status,
      operations: [{ status: "failed", reason: expect.stringMatching(reason) }, { status: "applied" }],
    });
  });

  it("that Gemini Enterprise rejects is status 1", async () => {
    const registry = await startWritableRegistry(createAppAgent(createLegacyCard()));
    registry.getBehavior = () => ({ error: { message: "Invalid mode." } });
    const flags = [`--gemini-enterprise=${APP}`, `--api-endpoint=${registry.origin}`];
    expect(await registry.runSync(createCardDirectory(), [], { flags })).toMatchObject({
      status: 1,
      operations: [{ reason: 'Gemini Enterprise rejected the write: "Invalid mode.".' }],
    });
  });
});

it("starts the writes of 100 entries before it waits for any, each directly after its read", async () => {
  const cards = Array.from({ length: 100 }, (_, index) => createNamedCard(`Agent ${index}`));
  const registry = await startWritableRegistry(...cards.map((card, index) => registerCard(card, { id: `agent-${index}` })));
  registry.getBehavior = () => ({ pollCount: 3 });
  const files = cards.map((card, index) => [`${index}/agent-card.json`, addTags(structuredClone(card), ["vat"])]);
  expect(await registry.runSync(createTempDirectory(Object.fromEntries(files)))).toMatchObject({ status: 0, drift: "false" });
  const { requests } = registry;
  const writes = registry.listWrites();
  expect(requests.findIndex(({ path }) => path.includes("/operations/"))).toBeGreaterThan(requests.indexOf(writes[99]));
  const gaps = writes.map((write) => requests.indexOf(write) - requests.findIndex(({ path }) => path === write.path));
  expect(Math.max(...gaps)).toBeLessThan(50);
  expect(requests.length).toBe(2 + 100 * (2 + 3) + 2);
});

describe("a finding's help", () => {
  it("offers sync first, and keeps the gcloud command", async () => {
    const registry = await startWritableRegistry(registerCard(createCard()), createAppAgent());
    const { findings } = await registry.check(createCardDirectory(), [`--gemini-enterprise=${APP}`]);
    const driftFindings = findings.filter(({ rule }) => rule !== "incompatible-client");
    expect(driftFindings.map(({ help }) => help)).toEqual(
      Array(2).fill(expect.stringMatching(/Run "agent-registry-drift sync", or /)),
    );
    expect(driftFindings[0].command).toMatch(/^gcloud agent-registry services update invoices/);
  });

  it.each([
    ["an automatic entry", createAgent(createCard(), { owner: "run:services:invoices" }), {}],
    ["an entry that another tool owns", createAgent(), { [CONFIG]: { "register-with": "make deploy" } }],
    ["a file found by content", createAgent(), { "agent-card.json": undefined, "card.json": createTaggedCard("vat") }],
    ["a loopback URL", createAgent(), { [CONFIG]: { url: "http://localhost:8000" } }],
  ])("does not offer sync for %s", async (_name, agent, files) => {
    const registry = await startWritableRegistry(agent);
    const presentFiles = Object.entries({ "agent-card.json": createTaggedCard("vat"), ...files }).filter(([, value]) => value);
    const { findings } = await registry.check(createTempDirectory(Object.fromEntries(presentFiles)));
    expect(findings.find(({ rule }) => rule === "missing-tag").help).not.toContain("sync");
  });
});

it("preserves the digits of a long integer in the report's previous document", async () => {
  const card = createLegacyCard({ capabilities: { extensions: [{ uri: "https://example.com/tenant", params: { id: 0 } }] } });
  const jsonAgentCard = JSON.stringify(card).replace('"id":0', '"id":12345678901234567891');
  const registry = await startWritableRegistry(createAppAgent(card, { a2aAgentDefinition: { jsonAgentCard } }));
  const flags = [`--gemini-enterprise=${createAppAgent().name}`, `--api-endpoint=${registry.origin}`];
  const run = await registry.runSync(createTempDirectory({ "agent-card.json": createLegacyCard() }), [], { flags });
  expect(run.stdout).toContain('"id": 12345678901234567891');
});
