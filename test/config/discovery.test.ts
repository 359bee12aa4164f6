import { describe, expect, it } from "vitest";
import {
  CONFIG,
  commitFiles,
  createRepository,
  createTempDirectory,
  readJson,
  readText,
  runCheck,
  runCommand,
  serializeFile,
  startTestRegistry,
  writeFiles,
} from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createNamedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const listTargetFiles = ({ targets }) => targets.map(({ file }) => file).sort();

it("finds a card or a tool spec whose path has a hint", async () => {
  const files = {
    "agent.json": createNamedCard("a"),
    "agent_cards/quote.json": createLegacyCard({ url: undefined }),
    "infra/kb-agent-card.json": `\ufeff${serializeFile(createNamedCard("b"))}`,
    "mcp/ledger.json": { server: "ledger", ...createToolSpec() },
  };
  expect(listTargetFiles(await runCheck(createTempDirectory(files)))).toEqual(Object.keys(files));
  expect(listTargetFiles(await runCheck(createTempDirectory(files), ["agent_cards"]))).toEqual(["agent_cards/quote.json"]);
  expect(
    listTargetFiles(await runCheck(createTempDirectory(files), ["--exclude=infra", "--exclude=**/ledger.json"])),
  ).toHaveLength(2);
});

it("reports nothing for an unrelated or third-party file", async () => {
  const directory = createRepository({
    "agent-card.json": createCard(),
    ".gitignore": "build",
    "data/other.json": createNamedCard("no hint"),
    "agents/tests/card.json": createNamedCard("test"),
    "agents/__fixtures__/card.json": createNamedCard("fixture"),
    "agents/broken.json": '{"skills": [',
    "agents/package-lock.json": { name: "a", packages: { skills: {} } },
    "agents/tsconfig.json": '{ // comment\n "compilerOptions": {} }',
    "agents/plugin.json": { name: "helper", url: "https://example.com", capabilities: {}, skills: ["./skills/"] },
    "agents/profile.json": { name: "Ada", url: "https://example.com", skills: [{ id: "maths" }] },
    "agents/signed.json": { agentCard: createNamedCard("inside") },
    "agents/all.json": [createAgent()],
    "agents/huge.json": { ...createNamedCard("huge"), description: "x".repeat(5 * 2 ** 20) },
    "spec/openapi.json": { openapi: "3.1.0", info: {}, components: { schemas: { skills: {}, inputSchema: {} } } },
    "tools/request.json": { model: "m", messages: [], ...createToolSpec() },
    "served-card.json": createCard(),
  });
  writeFiles(directory, { "build/agent.json": createNamedCard("built") });
  expect(listTargetFiles(await runCheck(directory, ["--served=served-card.json"]))).toEqual(["agent-card.json"]);
});

it("only warns if a discovered file is not registered, and `snapshot` skips it", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const directory = createTempDirectory({
    "agent-card.json": createCard(),
    "remote/their-agent.json": createNamedCard("Theirs"),
  });
  expect(await registry.check(directory)).toMatchObject({ status: 0, findingSummaries: ["not-registered warning"] });
  expect((await registry.check(directory, ["remote/their-agent.json"])).findingSummaries).toEqual(["not-registered error"]);
  expect((await runCommand(directory, ["snapshot", ...registry.flags], registry.env)).status).toBe(0);
});

it("selects the same files for `init`, `fix` and `snapshot`, and keeps each card's entry in one directory", async () => {
  const [a, b] = ["a", "b"].map(createNamedCard);
  const registry = await startTestRegistry([createAgent(a, { id: "a" }), createAgent(b, { id: "b" })]);
  const directory = createTempDirectory({ "agent_cards/a.json": { ...a, provider: null }, "agent_cards/b.json": b });
  expect((await runCommand(directory, ["init"])).stdout).toContain("2 targets");
  await runCommand(directory, ["fix"]);
  expect(readJson(directory, "agent_cards/a.json")).toEqual(a);
  for (const paths of [[], ["agent_cards/a.json"]])
    await runCommand(directory, ["snapshot", ...paths, ...registry.flags], registry.env);
  expect(await runCheck(directory)).toMatchObject({ findings: [], drift: "false" });
});

it.each([
  ["breaks", '{"skills": [', ["invalid-json error"]],
  ["empties", "", ["invalid-json error"]],
  ["takes the skills from", createCard({ skills: undefined }), ["no-skills error"]],
  ["deletes", null, ["breaking-change warning"]],
])("keeps checking a card that a change %s", async (_what, after, findingSummaries) => {
  const directory = createRepository({ "agent.json": createCard(), "tools/other.json": { skills: 1 } });
  commitFiles(directory, { "agent.json": after, "tools/other.json": after });
  expect(await runCheck(directory, ["--base=HEAD~1"])).toMatchObject({ findingSummaries, errors: [] });
});

it("saves the snapshot of a card without a file only with --output", async () => {
  const directory = createTempDirectory();
  const runDiscovery = (...flags) =>
    runCommand(directory, ["snapshot", "-", "--from-card", ...flags], {}, serializeFile(createCard()));
  expect(await runDiscovery()).toMatchObject({ status: 2, stderr: expect.stringContaining("--output") });
  await runDiscovery("--output=saved.json");
  expect(readText(directory, "saved.json")).toContain("Invoice Desk");
});

describe("shared-url", () => {
  const createCardAt = (name) => createCard({ name, supportedInterfaces: [createInterface("https://agents.example.com/a2a")] });
  const two = { "a/agent-card.json": createCardAt("A"), "b/agent-card.json": createCardAt("B") };
  const findSharedUrls = ({ findings }) => findings.filter(({ rule }) => rule === "shared-url");

  it("marks the second of two cards for one project", async () => {
    const registry = await startTestRegistry([createAgent(createCardAt("A"))]);
    expect(findSharedUrls(await registry.check(createTempDirectory(two)))).toMatchObject([
      {
        severity: "warning",
        file: "b/agent-card.json",
        pointer: "/supportedInterfaces/0/url",
        message: expect.stringContaining("a/"),
      },
    ]);
  });

  it("marks the one that a change moves there", async () => {
    const directory = createRepository({ ...two, "a/agent-card.json": createNamedCard("A") });
    commitFiles(directory, two);
    expect(findSharedUrls(await runCheck(directory, ["--base=HEAD~1"]))).toMatchObject([
      { file: "a/agent-card.json", status: "new" },
    ]);
  });

  it("passes copies of one card, local URLs and other projects", async () => {
    const createLocalCard = (name) =>
      applyEdit(createCardAt(name), ({ supportedInterfaces }) => (supportedInterfaces[0].url = "http://localhost"));
    const config = "location: global\ntargets: [{card: a, project: one}, {card: b, project: two}]";
    for (const files of [
      { ...two, "b/agent-card.json": createCardAt("A") },
      { "a/agent-card.json": createLocalCard("A"), "b/agent-card.json": createLocalCard("B") },
      { ...two, [CONFIG]: config },
    ])
      expect(findSharedUrls(await runCheck(createTempDirectory(files), ["--offline"]))).toEqual([]);
  });
});
