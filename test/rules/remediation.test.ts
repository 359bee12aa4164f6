import { describe, expect, test } from "vitest";
import { CONFIG, createTempDirectory, runCheck, runCommand, startTestRegistry } from "../helpers/run.mjs";
import {
  APP,
  applyEdit,
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const checkFiles = async (files, resources, flags) =>
  (await startTestRegistry(resources)).check(createTempDirectory(files), flags);
const getDriftCommands = ({ findings }) => findings.filter(({ severity }) => severity !== "notice").map(({ command }) => command);

describe("two files that match one entry", () => {
  const editTool = (description) => applyEdit(createToolSpec(), ({ tools }) => Object.assign(tools[0], { description }));

  test.each([
    ["toolspec.json", createToolSpec(), editTool("Old."), createMcpServer()],
    ["toolspec.json", editTool("New."), editTool("Old."), createMcpServer()],
    ["agent-card.json", createCard(), createTaggedCard("vat"), [createAgent()]],
  ])("%s gets no command that would overwrite the other", async (name, first, second, resources) => {
    const report = await checkFiles({ [`a/${name}`]: first, [`b/${name}`]: second }, resources);
    expect(new Set(getDriftCommands(report))).toEqual(new Set([undefined]));
    expect(report.findings.findLast(({ severity }) => severity !== "notice").help).toContain(`"b/${name}" and "a/${name}"`);
  });

  test("equal files keep their command", async () => {
    const card = createTaggedCard("vat");
    const report = await checkFiles({ "a/agent-card.json": card, "b/agent-card.json": card }, [createAgent()]);
    expect(getDriftCommands(report)).toEqual(Array(2).fill(expect.stringContaining("services update")));
  });
});

describe("no-spec", () => {
  test("gives one update in place for all findings, and names the risk of the fallback", async () => {
    const entry = createNoSpecAgent(createCard({ supportedInterfaces: [createInterface("https://old.example.com/a2a")] }));
    const { findings } = await checkFiles({ "agent-card.json": createCard() }, [entry], ["--entry=invoices"]);
    const command =
      "gcloud agent-registry services update invoices --project=acme --location=global --agent-spec-type=a2a-agent-card --agent-spec-content=agent-card.json --clear-interfaces";
    const help = expect.stringMatching(/^Update the entry in place.*delete.*bindings and IAP policies/);
    expect(findings).toMatchObject([
      { rule: "stale-endpoint", command, help },
      { rule: "no-spec", command, help },
    ]);
  });

  test("updates the type, the tools and the URL of an MCP server together", async () => {
    const report = await checkFiles({ "toolspec.json": createToolSpec() }, createMcpServer(null), [
      "--entry=ledger",
      "--url=https://new.example.com/mcp",
    ]);
    const flags =
      "--mcp-server-spec-type=tool-spec --mcp-server-spec-content=toolspec.json --interfaces=url=https://new.example.com/mcp,protocolBinding=jsonrpc";
    expect(getDriftCommands(report)).toEqual(
      Array(2).fill(`gcloud agent-registry services update ledger --project=acme --location=global ${flags}`),
    );
  });
});

describe("names", () => {
  const files = { "agent-card.json": createCard() };
  const proxy = createAgent(createCard({ supportedInterfaces: [createInterface("https://proxy.example.com/a2a")] }), {
    id: "proxy",
    owner: "discoveryengine:collections:default_collection:agents:101",
  });

  test("a display name is no drift if the stored card's name agrees", async () => {
    expect(await checkFiles(files, [{ ...createAgent(), displayName: "invoice-service" }])).toMatchObject({
      drift: "false",
      findings: [],
    });
    const renamed = { ...createAgent(createCard({ name: "Old" })), displayName: createCard().name };
    expect((await checkFiles(files, [renamed])).findingSummaries).toEqual(["metadata-drift warning"]);
  });

  test("a Gemini Enterprise proxy entry is matched only through entry", async () => {
    expect((await checkFiles(files, [proxy])).findingSummaries).toEqual(["not-registered error"]);
    expect((await checkFiles(files, [proxy, createAgent()])).findings).toEqual([]);
    for (const entry of [proxy.agentId, "101"])
      expect((await checkFiles(files, [proxy], [`--entry=${entry}`])).findingSummaries).toEqual(["stale-endpoint error"]);
  });
});

describe("Agent Registry's limits", () => {
  const { url } = createLegacyCard();
  const untaggedCard = applyEdit(createLegacyCard(), ({ skills }) => skills[0].tags.splice(0));

  async function checkApp(card, { stored = card, files, flags = [] } = {}) {
    const { origin, env } = await startTestRegistry([createAppAgent(stored)]);
    const directory = createTempDirectory({ "agent-card.json": card, ...files });
    return runCheck(directory, [`--gemini-enterprise=${APP}`, `--api-endpoint=${origin}`, ...flags], env);
  }

  test.each([
    ["too-large", createLegacyCard({ description: "x".repeat(11_000) })],
    ["duplicate-url", createLegacyCard({ additionalInterfaces: [{ url, transport: "JSONRPC" }] })],
    ["version-mix", { ...createCard(), url: createCard().supportedInterfaces[0].url, protocolVersion: "0.3.0" }],
    ["unsupported-version", createLegacyCard({ protocolVersion: "0.2.5" })],
    ["unknown-field", createCard({ owner: "billing" })],
    ["tool-as-skill", applyEdit(createCard(), ({ skills }) => Object.assign(skills[0], { inputSchema: {} }))],
    ["no-skills", createLegacyCard({ skills: [] })],
    ["untagged-skill", untaggedCard],
  ])("%s fails a run unless only an app is named", async (rule, card) => {
    expect(await checkApp(card)).toMatchObject({ status: 0, drift: "false" });
    expect((await runCheck(createTempDirectory({ "agent-card.json": card }))).findingSummaries).toContain(`${rule} error`);
    for (const options of [{ flags: ["--project=acme"] }, { files: { "registry-snapshot.json": createSnapshot() } }])
      expect((await checkApp(card, options)).findingSummaries).toContain(`${rule} error`);
  });

  test.each([
    ["stale-skill", createLegacyCard({ skills: [] })],
    ["stale-tag", untaggedCard],
  ])("an emptied list is %s in an app", async (rule, card) => {
    const { drift, findings } = await checkApp(card, { stored: createLegacyCard() });
    expect([drift, findings.map((finding) => finding.rule)]).toEqual(["true", expect.arrayContaining([rule])]);
  });
});

test.each(["http://localhost:8080/a2a", "http://0.0.0.0:8080/a2a"])(
  "render refuses %s at any rule level, until --url replaces it",
  async (url) => {
    const directory = createTempDirectory({
      "agent-card.json": createCard({ supportedInterfaces: [createInterface(url)] }),
      [CONFIG]: "rules:\n  unreachable-url: off",
    });
    expect(await runCommand(directory, ["render"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("--url"),
    });
    expect((await runCommand(directory, ["render", "--url=https://agents.example.com/a2a"])).status).toBe(0);
  },
);
