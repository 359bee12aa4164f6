import { describe, expect, it } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { registerCard, registerToolSpec } from "../helpers/fake-writes.mjs";
import { CONFIG, commitFiles, createRepository, createTempDirectory, runGit } from "../helpers/run.mjs";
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
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const card = createTaggedCard("vat");
const createCardWithUrl = (url) => ({ ...card, supportedInterfaces: [createInterface(url)] });
const asCardFile = (value, otherFiles) => ({ "agent-card.json": value, ...otherFiles });
const editedToolSpec = applyEdit(createToolSpec(), ({ tools }) => (tools[0].description = "Finds an invoice."));
const TERRAFORM = 'resource "google_agent_registry_service" "a" {\n  service_id = "invoices"\n}\n';
const [staleAgent, staleService] = registerCard(createCard());
const [staleServer] = registerToolSpec(createToolSpec());
const ALL_OFF = { rules: { "unreachable-url": "off", "served-drift": "off", secret: "off" } };
const CREATE = ["--create", "--entry=billing"];
const GEMINI = [`--gemini-enterprise=${createAppAgent().name}`];
const inSync = registerCard(card);
const API_KEY = `AIza${"Zq8Xw3V".repeat(5)}`;
const REDACTED_KEY = "*".repeat(API_KEY.length);

/** The expected reason, and what differs from a stale manual entry with a valid card. */
const CASES = [
  ["has errors", { files: asCardFile({ ...card, owner: "ap" }) }],
  ["has errors", { files: asCardFile("{") }],
  ["has errors", { files: asCardFile({ ...card, description: "${TEAM}" }) }],
  ["has errors", { files: asCardFile({ ...card, description: `ghp_${"Zq8Xw3Vn7Kp2".repeat(3)}` }, { [CONFIG]: ALL_OFF }) }],
  ["cannot reach", { files: asCardFile(createCardWithUrl("http://localhost:8000"), { [CONFIG]: ALL_OFF }) }],
  ["cannot reach", { files: asCardFile(createCardWithUrl("https://${HOST}/a2a"), { [CONFIG]: ALL_OFF }) }],
  [
    "no reachable URL",
    { files: { "toolspec.json": editedToolSpec }, resources: registerToolSpec(createToolSpec(), { url: "http://localhost:1" }) },
  ],
  [
    "nextCursor",
    { files: { "toolspec.json": { ...editedToolSpec, nextCursor: "2" } }, resources: registerToolSpec(createToolSpec()) },
  ],
  ["ambiguous", { resources: [staleAgent, staleService, ...registerCard(createCard(), { id: "copy" })] }],
  [
    "ambiguous",
    { files: asCardFile({ ...createCardWithUrl("https://b.example.com"), skills: [{ ...card.skills[0], id: "b" }] }) },
  ],
  [
    "no tools",
    { files: { "toolspec.json": { tools: [] } }, resources: registerToolSpec(createToolSpec()), args: ["--entry=ledger"] },
  ],
  [
    "different URLs",
    {
      resources: [...inSync, ...registerCard(createCardWithUrl("https://eu.example.com/a2a"), { location: "europe-west4" })],
      args: ["--location=europe-west4"],
    },
  ],
  ["same entry", { files: asCardFile(card, { "b/agent-card.json": createCard() }) }],
  [
    "redacted secret",
    {
      files: asCardFile({ ...card, description: `Send the key ${REDACTED_KEY}.` }),
      resources: registerCard(createCard({ description: `Use ${API_KEY}.` })),
    },
  ],
  [
    "redacted secret",
    { files: asCardFile(createCardWithUrl(`https://b.example.com/?key=${REDACTED_KEY}`)), resources: [], args: CREATE },
  ],
  [
    "redacted secret",
    {
      files: { "toolspec.json": createToolSpec() },
      resources: registerToolSpec(createToolSpec()),
      args: [`--url=https://b.example.com/?key=${REDACTED_KEY}`],
    },
  ],
  ["only by its content", { files: { "card.json": card } }],
  ["Another tool owns", { files: asCardFile(card, { "main.tf": TERRAFORM }) }],
  ["Another tool owns", { files: { "main.tf": TERRAFORM }, args: ["-"], input: JSON.stringify(card) }],
  ["Another tool owns", { args: ["--register-with=make deploy"] }],
  ["by Cloud Run", { resources: [createAgent(createCard(), { owner: "run:services:invoices" })] }],
  ["by Agent Runtime", { resources: [createAgent(createCard(), { owner: "aiplatform:reasoningEngines:1" })] }],
  ["names no Service", { resources: [createAgent(createCard(), { id: "../other" })] }],
  ["spec type", { resources: [createNoSpecAgent(), staleService] }],
  ["spec type", { resources: [staleAgent, { ...staleService, agentSpec: { type: "NO_SPEC" } }] }],
  [
    "--served document differs",
    { files: asCardFile(card, { "served.txt": createCard(), [CONFIG]: ALL_OFF }), args: ["--served=served.txt"] },
  ],
  ["--served document could not", { args: ["--served=missing.json"], status: 2 }],
  ["another writer", { resources: [staleAgent, registerCard(createTaggedCard("newer"))[1]] }],
  ["another writer", { resources: [{ ...staleAgent, card: undefined }, registerCard(createTaggedCard("newer"))[1]] }],
  ["another writer", { resources: [staleAgent] }],
  ["another writer", { resources: [staleAgent, { ...staleService, registryResource: `${staleService.registryResource}0` }] }],
  ["--create is not set", { resources: [] }],
  ["needs a service id", { resources: [], args: ["--create"] }],
  ["needs a service id", { resources: [], args: ["--create", "--entry=Invoice Desk"] }],
  ["one --location", { resources: [], args: [...CREATE, "--location=us-central1"] }],
  ["one --location", { resources: [], args: CREATE, location: ["--location=eu"] }],
  ["one --location", { resources: [], args: CREATE, location: [] }],
  ["already registered", { args: CREATE }],
  ["already registered", { args: CREATE, resources: registerCard(card, { id: "billing", location: "us-central1" }) }],
  [
    "already has the URL",
    { args: CREATE, resources: registerToolSpec(createToolSpec(), { url: card.supportedInterfaces[0].url }) },
  ],
  ["not listed as an entry", { args: CREATE, resources: registerToolSpec(createToolSpec(), { id: "billing" }) }],
  ["no reachable URL", { files: { "toolspec.json": createToolSpec() }, resources: [], args: CREATE }],
  ["never creates", { resources: inSync, args: [...GEMINI, "--create", "--entry=invoices"] }],
  [
    "without an A2A card",
    { resources: [...inSync, createAppAgent(createLegacyCard(), { a2aAgentDefinition: undefined })], args: GEMINI },
  ],
  [
    "imported",
    { resources: [...inSync, createAppAgent(createLegacyCard(), { importedAgent: { agent: staleAgent.name } })], args: GEMINI },
  ],
  [
    "only agent cards and tool specs",
    { files: { "a/SKILL.md": "---\nname: a\ndescription: b\n---\n", [CONFIG]: { targets: [{ skill: "a" }] } }, resources: [] },
  ],
];

it.each(CASES)("refuses, and sends no write: %s (case %#)", async (reason, testCase) => {
  const { files = asCardFile(card), resources = [staleAgent, staleService], args = [], input, status = 1 } = testCase;
  const registry = await startWritableRegistry(resources);
  const flags = ["--project=acme", `--api-endpoint=${registry.origin}`, ...(testCase.location ?? ["--location=global"])];
  const run = await registry.runSync(createTempDirectory(files), [...args, "--fail-on=never"], { input, flags });
  expect(run.operations).toMatchObject([{ action: "skip", status: "refused", reason: expect.stringContaining(reason) }]);
  expect(run.findings.at(-1)).toMatchObject({ rule: "not-synced", severity: "error" });
  expect([run.status, registry.listWrites()]).toEqual([status, []]);
});

it.each([
  ["tools", registerToolSpec({ tools: createToolSpec().tools.slice(1) })[1]],
  ["URL", registerToolSpec(createToolSpec(), { url: "https://other.example.com" })[1]],
])("refuses if another writer changes an MCP server's %s after the listing", async (_name, service) => {
  const registry = await startWritableRegistry(registerToolSpec(createToolSpec()));
  registry.fault = ({ path }) =>
    void (path.endsWith("/ledger") && Object.assign(registry, { resources: [staleServer, service] }));
  const run = await registry.runSync(createTempDirectory({ "toolspec.json": editedToolSpec }));
  expect([run.status, run.operations[0].reason, registry.listWrites()]).toEqual([
    1,
    expect.stringContaining("another writer"),
    [],
  ]);
});

it("refuses if another writer changes the card in Gemini Enterprise after the listing", async () => {
  const registry = await startWritableRegistry(inSync, createAppAgent());
  registry.fault = ({ path }) =>
    path.endsWith("/101") ? { body: createAppAgent(createLegacyCard({ version: "9" })) } : undefined;
  const run = await registry.runSync(createTempDirectory(asCardFile(card)), [`--gemini-enterprise=${APP}`]);
  expect([run.status, run.operations[0].reason, registry.listWrites()]).toEqual([
    1,
    expect.stringContaining("another writer"),
    [],
  ]);
});

it("updates the tools, and keeps the registered URL, if url is that URL with its secret redacted", async () => {
  const url = `https://tools.example.com/mcp?key=${API_KEY}`;
  const registry = await startWritableRegistry(registerToolSpec(createToolSpec(), { url }));
  const directory = createTempDirectory({ "toolspec.json": editedToolSpec });
  const run = await registry.runSync(directory, [`--url=${url.replace(API_KEY, REDACTED_KEY)}`]);
  expect([run.operations[0].status, registry.getService("ledger").interfaces[0].url]).toEqual(["applied", url]);
});

it.each([
  ["refused", { project: "acme", entry: staleAgent.agentId }],
  ["refused", { entry: "invoices" }],
  ["applied", { project: "staging", entry: "invoices" }],
  ["applied", { project: "acme", location: "us-central1", entry: "invoices" }],
  ["applied", { card: "a/agent-card.json", project: "acme", entry: "invoices", location: "us-central1" }],
])("reports the write as %s if an unselected target has %j", async (status, settings) => {
  const registry = await startWritableRegistry(staleAgent, staleService);
  const targets = [{ card: "a/agent-card.json" }, { card: "b/agent-card.json", ...settings }];
  const files = { "a/agent-card.json": card, "b/agent-card.json": createCard(), [CONFIG]: { targets } };
  const run = await registry.runSync(createTempDirectory(files), ["a"]);
  expect([run.operations[0].status, registry.listWrites().length]).toEqual([status, status === "applied" ? 1 : 0]);
});

it("writes the other targets after a refusal", async () => {
  const registry = await startWritableRegistry(staleAgent, staleService, registerCard(createNamedCard("B"), { id: "other" }));
  const files = asCardFile({ ...card, owner: "ap" }, { "b/agent-card.json": addTags(createNamedCard("B"), ["vat"]) });
  expect(await registry.runSync(createTempDirectory(files))).toMatchObject({
    status: 1,
    operations: [{ status: "refused" }, { status: "applied", target: 1 }],
  });
  expect(registry.listWrites()).toHaveLength(1);
});

it("does not write from a snapshot's match", async () => {
  const registry = await startWritableRegistry(staleAgent, staleService, createAppAgent(addTags(createLegacyCard(), ["vat"])));
  const directory = createTempDirectory(asCardFile(card, { "registry-snapshot.json": createSnapshot() }));
  const flags = [`--api-endpoint=${registry.origin}`];
  expect(await registry.runSync(directory, [], { flags })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("needs --project"),
  });
  expect(await registry.runSync(directory, GEMINI, { flags })).toMatchObject({ status: 1, operations: [{ status: "refused" }] });
  expect(registry.listWrites()).toEqual([]);
});

it.each([
  ...["pull_request", "pull_request_target", "merge_group"].map((name) => [name, [], { GITHUB_EVENT_NAME: name }]),
  ["offline", ["--offline"], {}],
  ["Terraform plan", ["--terraform=plan.json"], {}],
])("is status 2 and sends no request with %s", async (cause, args, env) => {
  const registry = await startWritableRegistry(staleAgent, staleService);
  const run = await registry.runSync(createTempDirectory(asCardFile(card, { "plan.json": {} })), args, { env });
  expect([run.status, run.stderr, registry.requests]).toEqual([2, expect.stringContaining(cause), []]);
});

it.each([{ create: true }, { command: "sync" }, { "dry-run": false }])(
  "does not take %j from the config file",
  async (config) => {
    const registry = await startWritableRegistry();
    const run = await registry.runSync(createTempDirectory(asCardFile(card, { [CONFIG]: { ...config, entry: "billing" } })));
    expect([run.status, run.errors[0].file, registry.requests]).toEqual([2, CONFIG, []]);
  },
);

describe("a later commit", () => {
  const manyFiles = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`a/${index}.txt`, `${index}`]));
  const newerCard = asCardFile(createTaggedCard("newer"));

  it.each([
    ["the card", newerCard, "refused"],
    ["the card and 300 other files", { ...manyFiles, ...newerCard }, "refused"],
    ["the config file", { [CONFIG]: { url: "https://new.example.com" } }, "refused"],
    ["another file", { "README.md": "text" }, "applied"],
  ])("that changes %s is found by the action", async (_name, changes, status) => {
    const github = await startFakeGitHub(asCardFile(card, { [CONFIG]: { search: false } }));
    const registry = await startWritableRegistry(staleAgent, staleService);
    const commit = runGit(github.remote, "rev-parse", "main").trim();
    commitFiles(github.remote, changes);
    const run = await github.runOnRef("push", "refs/heads/main", commit, { ...registry.inputs, command: "sync" });
    expect([run.operations[0].status, registry.listWrites().length]).toEqual([status, status === "applied" ? 1 : 0]);
  });

  it("that cannot be read is status 2", async () => {
    const [hub, registry] = [await startFakeGitHub(asCardFile(card)), await startWritableRegistry(staleAgent, staleService)];
    hub.fault = () => ({ status: 403, body: { message: "Forbidden" } });
    const run = await hub.runOnRef("push", "refs/heads/main", "main", { ...registry.inputs, command: "sync" });
    expect([run.status, run.errors[0].message, registry.listWrites()]).toEqual([
      2,
      expect.stringContaining("contents: read"),
      [],
    ]);
  });

  it("of the upstream branch is found by the CLI", async () => {
    const [remote, directory] = [createRepository(asCardFile(card)), createTempDirectory()];
    runGit(directory, "clone", remote, ".");
    commitFiles(remote, newerCard);
    runGit(directory, "fetch");
    const registry = await startWritableRegistry(staleAgent, staleService);
    const run = await registry.runSync(directory);
    expect([run.operations[0].reason, registry.listWrites()]).toEqual([expect.stringContaining("later commit"), []]);
  });
});

it("plans a pull request's write with dry-run, and refuses without", async () => {
  const [hub, registry] = [
    await startFakeGitHub(asCardFile(createCard())),
    await startWritableRegistry(staleAgent, staleService),
  ];
  const pull = hub.openPullRequest(asCardFile(card));
  const inputs = { ...registry.inputs, command: "sync" };
  expect(await pull.run({ ...inputs, "dry-run": true })).toMatchObject({
    status: 0,
    findingSummaries: ["missing-tag notice"],
    operations: [{ status: "planned", action: "update" }],
  });
  expect(hub.comments[0].body).toContain("services/invoices");
  expect([(await pull.run(inputs)).status, registry.listWrites()]).toEqual([2, []]);
});
