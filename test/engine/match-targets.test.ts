// Several files, environments or unrelated agents that partially match one entry.
import { expect, it } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import {
  CONFIG,
  commitFiles,
  createRepository,
  createTempDirectory,
  readJson,
  runCheck,
  runCommand,
  serializeFile,
  startTestRegistry,
} from "../helpers/run.mjs";
import {
  APP,
  CARD_URL,
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createNamedCard,
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const createCardAt = (url, changes) => createCard({ supportedInterfaces: [createInterface(url)], ...changes });
const listCommands = ({ findings }) => findings.flatMap(({ command }) => command ?? []);
const createTools = (description, ...names) => ({
  tools: names.map((name) => ({ name, description, inputSchema: { type: "object" } })),
});

function createChange(before, after) {
  const directory = createRepository(before);
  commitFiles(directory, after);
  return directory;
}

it("gives no command against a server that only has tools of the same names", async () => {
  const registry = await startTestRegistry(createMcpServer(createTools("HR", "search", "fetch", "payroll"), { id: "hr-docs" }));
  const files = { "toolspec.json": createTools("Wiki", "search", "fetch") };
  for (const flags of [[], ["--url=https://wiki.example.com/mcp"]]) {
    const run = await registry.check(createTempDirectory(files), flags);
    expect([run.findingSummaries, listCommands(run)]).toEqual([["ambiguous-entry error"], []]);
  }
  expect(
    listCommands(await registry.check(createChange(files, { "toolspec.json": null }), ["--base=HEAD~1"])).join(),
  ).not.toContain("hr-docs");
});

it("does not count the skills that a framework names after the agent", async () => {
  const skills = ["root_agent", "root_agent-sub-agents"].map((id) => ({ ...createCard().skills[0], id }));
  const registry = await startTestRegistry([
    createAgent(createCardAt("https://theirs.example.com/", { name: "root_agent", skills })),
  ]);
  const run = await registry.check(createTempDirectory({ "agent-card.json": createCard({ name: "root_agent", skills }) }));
  expect(run.findingSummaries).toEqual(["ambiguous-entry error"]);
});

it.each([
  ["an extended card", createCard(), createTaggedCard("vat"), []],
  ["a card for development", createCardAt("https://new.example.com/"), createCard({ version: "dev" }), ["stale-endpoint error"]],
])("does not compare %s that is found next to the entry's own card", async (_what, own, sibling, findingSummaries) => {
  const registry = await startTestRegistry([createAgent()]);
  const run = await registry.check(createTempDirectory({ "agent-card.json": own, "agent-card.other.json": sibling }));
  expect(run.findingSummaries).toEqual(["ambiguous-entry warning", ...findingSummaries]);
  expect(run.findings.at(-1).help).toContain("--exclude");
  expect(listCommands(run).join()).not.toContain("other.json");
});

it("applies a single-target setting to the only file with a default name", async () => {
  const registry = await startTestRegistry([createAppAgent()]);
  const directory = createTempDirectory({
    "agent-card.json": createCardAt("http://localhost"),
    "tools/mcp.json": createToolSpec(),
    "docs/partner-agent.json": { ...createNamedCard("Partner"), skills: [{ ...createCard().skills[0], id: "theirs" }] },
    "agents/rendered.json": createCard(),
    "vendor/x/agent.json": { ...createNamedCard("Vendored"), owner: "x" },
  });
  const runLiveCheck = (name) =>
    runCheck(directory, [`--url=${CARD_URL}`, `--gemini-enterprise=${name}`, `--api-endpoint=${registry.origin}`], registry.env);
  expect(await runLiveCheck(createAppAgent().name)).toMatchObject({
    status: 0,
    findingSummaries: ["incompatible-client warning"],
    targets: [{}, {}, {}],
  });
  expect(await runLiveCheck(APP)).toMatchObject({
    status: 0,
    findingSummaries: ["incompatible-client warning", "incompatible-client warning", "not-registered warning"],
  });
});

it("does not advise overwriting the app's production agent with the staging card", async () => {
  const registry = await startTestRegistry([createAppAgent()]);
  const config = "targets: [{card: ., variables: [HOST=agents.example.com]}, {card: ., variables: [HOST=staging.example.com]}]";
  const directory = createTempDirectory({ "agent-card.json": createCardAt("https://${HOST}/invoices/a2a"), [CONFIG]: config });
  const runLiveCheck = (name) =>
    runCheck(directory, [`--gemini-enterprise=${name}`, `--api-endpoint=${registry.origin}`], registry.env);
  expect(listCommands(await runLiveCheck(APP))).toEqual([]);
  expect(await runLiveCheck(createAppAgent().name)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("names one agent"),
  });
});

it("reports a suspended agent although another of its name has no card", async () => {
  const adk = createAppAgent(createLegacyCard(), { id: "2", a2aAgentDefinition: undefined });
  const registry = await startTestRegistry([createAppAgent(createLegacyCard(), { state: "SUSPENDED" }), adk]);
  const flags = [`--gemini-enterprise=${APP}`, `--api-endpoint=${registry.origin}`];
  expect(
    (await runCheck(createTempDirectory({ "agent-card.json": createLegacyCard() }), flags, registry.env)).findingSummaries,
  ).toEqual(["inactive-agent error"]);
});

it.each([
  [
    "another config file",
    {
      "card.json": createCardAt("https://${HOST}/invoices/a2a", { version: "2" }),
      [CONFIG]: "url: https://staging.example.com",
      "prod.yml": "variables: [HOST=agents.example.com]",
    },
    ["--config=prod.yml"],
  ],
  [
    "a whole value",
    { "card.json": serializeFile(createCard({ version: "2", defaultOutputModes: "M" })).replace('"M"', "${M}") },
    ['--variables=M=["text/plain"]'],
  ],
  [
    "a higher limit",
    { "card.json": createCardAt("http://localhost", { version: "2", description: "x".repeat(11_000) }) },
    ["--max-bytes=20000", `--url=${CARD_URL}`],
  ],
])("prints a `render` command that writes what was checked, with %s", async (_what, files, flags) => {
  const directory = createTempDirectory({ ...files, "registry-snapshot.json": createAgent() });
  const [render] = listCommands(await runCheck(directory, ["card.json", ...flags]))[0].split(" && ");
  await runCommand(
    directory,
    render
      .split(" ")
      .slice(1)
      .map((word) => word.replace(/^'|'$/g, "")),
  );
  expect(readJson(directory, "rendered.json")).toMatchObject({ version: "2", supportedInterfaces: [createInterface(CARD_URL)] });
});

it("uploads no placeholder, and creates nothing that would be rejected", async () => {
  const runLiveCheck = (value, saved) =>
    runCheck(createTempDirectory({ "agent-card.json": value, "registry-snapshot.json": saved }));
  expect(listCommands(await runLiveCheck(createCard({ description: "Of ${ORG}." }), createAgent()))[0]).toMatch(
    /^agent-registry-drift render/,
  );
  expect((await runLiveCheck(createCard(), createNoSpecAgent(createCard(), { location: "us" }))).findings[0].help).not.toMatch(
    /delete|create/,
  );
  expect(
    listCommands(await runLiveCheck(createCard(), [createAgent(createNamedCard("Other"), { id: "invoice-desk" })]))[0],
  ).toContain("create SERVICE_ID");
});

it("prints no command to delete a card that Terraform registers", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const tf = 'resource "google_agent_registry_service" "a" {\n  service_id = "invoices"\n}\n';
  const directory = createChange({ "agent-card.json": createCard(), "infra/main.tf": tf }, { "agent-card.json": null });
  expect((await registry.check(directory, ["--base=HEAD~1"])).findings[0].help).toMatch(/^(?!.*gcloud).*infra\/main.tf/);
});

it("does not drop a variable that differs from the target's own", async () => {
  const directory = createTempDirectory({
    "agent-card.json": createCardAt("https://${HOST}/"),
    [CONFIG]: "targets: [{card: ., variables: [HOST=old.example.com]}]",
  });
  expect(await runCheck(directory, ["--variables=HOST=new.example.com"])).toMatchObject({
    status: 2,
    errors: [{ file: CONFIG }],
  });
  expect((await runCheck(directory, ["--variables=HOST=old.example.com", "--variables=MORE=1"])).status).toBe(0);
});

const RUNTIME = "https://us-central1-aiplatform.googleapis.com/v1beta1/projects/1/locations/us-central1/reasoningEngines/7/a2a";

it.each([
  ["an entry that stores no card", { ...createAgent(), card: undefined }, "unknown"],
  [
    "a URL that Agent Runtime assigned",
    createAgent(createCardAt(RUNTIME), { owner: "aiplatform:reasoningEngines:7" }),
    "unknown",
  ],
  ["a manual entry with such a URL", createAgent(createCardAt(RUNTIME)), "true"],
])("does not report %s as in sync", async (_what, resource, drift) => {
  expect(
    (await (await startTestRegistry([resource])).check(createTempDirectory({ "agent-card.json": createCard() }))).drift,
  ).toBe(drift);
});

it.each([
  [
    "lowers",
    { "a/agent-card.json": createCard(), [CONFIG]: "targets: [{card: a}]" },
    { "a/agent-card.json": null, "b/agent-card.json": createCard(), [CONFIG]: "targets: [{card: b, rules: {no-spec: off}}]" },
  ],
  [
    "keeps the old URL",
    { "agent-card.json": createCard() },
    { "agent-card.json": createCardAt("https://new.example.com/"), [CONFIG]: `url: ${CARD_URL}` },
  ],
  ["stops comparing the URL", { "toolspec.json": createToolSpec(), [CONFIG]: "url: https://example.com/mcp" }, { [CONFIG]: "" }],
  [
    "stops reading",
    { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() },
    { "s.json": createSnapshot(), [CONFIG]: "snapshot: s.json" },
  ],
  [undefined, { "agent-card.json": createCard() }, { [CONFIG]: "rules: {stale-tag: warning, legacy-version: notice}" }],
])("detects a change that %s", async (words, before, after) => {
  const { findings } = await runCheck(createChange(before, after), ["--base=HEAD~1"]);
  expect(findings.filter(({ rule }) => rule === "weakened-check")).toMatchObject(
    words ? [{ message: expect.stringContaining(words) }] : [],
  );
});

it.each([
  ["a comment in the config file", { [CONFIG]: "# The defaults." }],
  ["a fresh snapshot", { "registry-snapshot.json": createSnapshot() }],
])("passes %s during an outage", async (_what, change) => {
  const registry = await startTestRegistry([]);
  registry.fault = () => createErrorResponse(503, "UNAVAILABLE", "Down.", undefined, { "retry-after": "600" });
  expect((await registry.check(createChange({ "agent-card.json": createCard() }, change), ["--base=HEAD~1"])).status).toBe(0);
});

it("names the entry of each environment, and reports an invalid card as a file error", async () => {
  const registry = await startTestRegistry(["prod", "staging"].map((id) => createAgent(createCard(), { id })));
  const directory = createTempDirectory({
    "agent-card.json": createTaggedCard("vat"),
    [CONFIG]: "targets: [{card: ., entry: prod}, {card: ., entry: staging}]",
  });
  expect((await registry.check(directory)).findings.map(({ message }) => /"(prod|staging)"/.exec(message)?.[1])).toEqual([
    "prod",
    "staging",
  ]);
  expect((await registry.check(createTempDirectory({ "agent-card.json": "{" }), ["--wait=1"])).stderr).toMatch(
    /Nothing was compared(?!.*--project)/,
  );
});

it("saves the snapshot of a card although a discovered sibling's match is ambiguous", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const directory = createTempDirectory({ "agent-card.json": createCard(), "agent-card.other.json": createTaggedCard("vat") });
  const run = await runCommand(
    directory,
    ["snapshot", "--project=acme", "--location=global", `--api-endpoint=${registry.origin}`],
    registry.env,
  );
  expect([run.status, run.stderr]).toEqual([0, ""]);
  expect(readJson(directory, "registry-snapshot.json").urn).toBe(createAgent().agentId);
});
