import { describe, expect, it } from "vitest";
import { getRawTools } from "../../src/sources/mcp/tool-text.ts";
import { MAX_SPEC_VALUES } from "../../src/util/limits.ts";
import {
  CONFIG,
  createTempDirectory,
  runBundle,
  runCheck,
  runCommand,
  startTestRegistry,
  startTestServer,
} from "../helpers/run.mjs";
import { APP, createAgent, createAppAgent, createCard, createLegacyCard, createSnapshot } from "../helpers/samples.mjs";

const createEmptyObjects = (count) => `[${"{},".repeat(count)}{}]`;
const createHugeCard = (count) => `{"name":"a","supportedInterfaces":[],"skills":${createEmptyObjects(count)}}`;
const hugeEntry = JSON.stringify({ ...createAgent(), card: { type: "A2A_AGENT_CARD", content: "CARD" } });

it.each([
  ["a card", "100,000 values", () => ({ "agent-card.json": createHugeCard(1_700_000) })],
  ["a card with no default name", "100,000 values", () => ({ "card.json": createHugeCard(1_700_000) })],
  ["a tool spec", "100,000 values", () => ({ "toolspec.json": `{"tools":${createEmptyObjects(1_700_000)}}` })],
  [
    "a card in a snapshot",
    "100,000 values",
    () => ({ "registry-snapshot.json": hugeEntry.replace('"CARD"', createHugeCard(600_000)) }),
  ],
  ["a snapshot", "5,000,000 values", () => ({ "registry-snapshot.json": createEmptyObjects(2_600_000) })],
  ["a nested config file", "200 levels", () => ({ [CONFIG]: `exclude: ${"[".repeat(2e6)}${"]".repeat(2e6)}` })],
  ["a long config file", "100,000 YAML tokens", () => ({ [CONFIG]: `exclude: [${"[[a]],".repeat(6e5)}]` })],
])("rejects %s above the limit of %s within a 128 MB heap", async (_name, limit, createFiles) => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), ...createFiles() });
  const { status, stderr } = await runBundle("cli.js", directory, [], { NODE_OPTIONS: "--max-old-space-size=128" });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`exceeds the limit of ${limit}`)]);
  expect(stderr).toContain(`error: ${Object.keys(createFiles())[0]}:`);
});

it("rejects an MCP server's tools over the limit within a 128 MB heap", async () => {
  const { origin } = await startTestServer(({ body = {} }) => {
    if (body.id === undefined) return { status: 202 };
    const handshake = {
      protocolVersion: body.params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "a", version: "1" },
    };
    const result = body.method === "initialize" ? JSON.stringify(handshake) : `{"tools":${createEmptyObjects(1_700_000)}}`;
    return { body: `{"jsonrpc":"2.0","id":${body.id},"result":${result}}` };
  });
  const { status, stderr } = await runBundle("cli.js", createTempDirectory(), [`--mcp=${origin}`], {
    NODE_OPTIONS: "--max-old-space-size=128",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining("exceeds the limit of 100,000 values")]);
  expect(stderr).toContain(origin);
});

describe("a document over the limit of values", () => {
  const skills = Array(MAX_SPEC_VALUES).fill({});
  const createHugeAgent = () => ({ ...createAgent(), card: { type: "A2A_AGENT_CARD", content: createCard({ skills }) } });
  const expectLimitError = (source, file = null) => [
    { file, message: expect.stringMatching(new RegExp(`${source}.* exceeds the limit of 100,000 values`)) },
  ];

  it("is named by its file in a snapshot of this tool's format", async () => {
    const snapshot = createSnapshot({ card: createCard({ skills }) });
    const { errors } = await runCheck(
      createTempDirectory({ "agent-card.json": createCard(), "registry-snapshot.json": snapshot }),
    );
    expect(errors).toMatchObject(expectLimitError("An entry", "registry-snapshot.json"));
  });

  it("is named by its resource in Agent Registry", async () => {
    const registry = await startTestRegistry([createHugeAgent()]);
    const { errors } = await registry.check(createTempDirectory({ "agent-card.json": createCard() }));
    expect(errors).toMatchObject(expectLimitError(createAgent().name));
  });

  it("is named by its resource in Gemini Enterprise", async () => {
    const registry = await startTestRegistry([createAppAgent(createLegacyCard({ skills }))]);
    const args = [`--gemini-enterprise=${APP}`, `--api-endpoint=${registry.origin}`];
    const { errors } = await runCheck(createTempDirectory({ "agent-card.json": createLegacyCard() }), args, registry.env);
    expect(errors).toMatchObject(expectLimitError("/agents/101"));
  });

  it("is named by its URL if an agent serves it", async () => {
    const { origin } = await startTestServer(() => ({ body: createCard({ skills }) }));
    const directory = createTempDirectory({ "agent-card.json": createCard() });
    for (const args of [[origin], [`--served=${origin}`]])
      expect((await runCommand(directory, ["check", ...args])).stderr).toMatch(new RegExp(`${origin}.* exceeds the limit`));
  });

  it("is named by its command if an MCP server writes it to standard output", async () => {
    const script = `console.log(JSON.stringify({ tools: Array(${MAX_SPEC_VALUES}).fill({}) })); process.stdin.resume();`;
    const { errors } = await runCheck(createTempDirectory({ "server.mjs": script }), ["--mcp-command=node server.mjs"]);
    expect(errors).toMatchObject(expectLimitError("mcp-command"));
  });

  it("is named by its server in a complete tools/list result", () => {
    expect(() => getRawTools(skills, [], 'The MCP server "a"')).toThrow(/^The MCP server "a".* exceeds the limit/);
  });
});

it("does not count the commas in a string", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard({ description: '",'.repeat(200_000) }) });
  expect(await runCheck(directory)).toMatchObject({ errors: [], findingSummaries: ["too-large error"] });
});

it("rejects a glob that backtracks exponentially", async () => {
  const directory = createTempDirectory({ [`${"a".repeat(100)}/agent-card.json`]: createCard() });
  const { status, stderr } = await runBundle("cli.js", directory, [`--exclude=${"*a".repeat(12)}b`]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Use fewer wildcards")]);
});

it("matches a glob with many wildcards", async () => {
  const directory = createTempDirectory({ "a-b-c-d-e/agent-card.json": createCard(), "kept/agent-card.json": createCard() });
  expect((await runCheck(directory, ["--exclude=**/*-*-*-*-@(e|f)"])).targets).toMatchObject([{ file: "kept/agent-card.json" }]);
});
