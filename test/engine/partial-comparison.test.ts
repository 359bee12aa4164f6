import { describe, expect, test } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import {
  CONFIG,
  createRepository,
  createTempDirectory,
  runCheck,
  runCommand,
  startTestRegistry,
  writeFiles,
} from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createMcpServer,
  createNamedCard,
  createSnapshot,
  createTaggedCard,
  createToolSnapshot,
  createToolSpec,
} from "../helpers/samples.mjs";

const CARD = "agent-card.json";
const SNAPSHOT = "registry-snapshot.json";
const checkChange = (baseFiles, changes, flags = []) =>
  runCheck(writeFiles(createRepository(baseFiles), changes), ["--base=main", ...flags]);

test("a tool spec without url is not compared in full, and the notice names the registered URL", async () => {
  const url = "https://wrong.example.com/mcp";
  const registry = await startTestRegistry(createMcpServer(createToolSpec(), { url }));
  const directory = createTempDirectory({ "toolspec.json": createToolSpec() });
  expect(await registry.check(directory)).toMatchObject({
    status: 0,
    drift: "unknown",
    findings: [{ rule: "not-compared", message: expect.stringContaining(url) }],
  });
  expect(await registry.check(directory, [`--url=${url}`])).toMatchObject({ drift: "false", findings: [] });
});

describe("a seven-field snapshot", () => {
  const files = { [CARD]: createCard(), [SNAPSHOT]: createSnapshot() };

  test("is in sync, and the report names the compared fields", async () => {
    const comparedFields = ["displayName", "cardVersion", "skillsIndexed", "searchKeywords", "interfaces"];
    expect(await runCheck(createTempDirectory(files))).toMatchObject({
      drift: "false",
      findings: [],
      targets: [{ comparedFields }],
    });
    expect((await runCommand(createTempDirectory(files), ["check"])).stdout).toContain("searchKeywords and interfaces only");
    expect(
      (await runCheck(createTempDirectory({ ...files, [SNAPSHOT]: createAgent() }))).targets[0].comparedFields,
    ).toBeUndefined();
  });

  test.each([
    [
      "securityRequirements",
      createCard({ securitySchemes: { mtls: { mtlsSecurityScheme: {} } }, securityRequirements: [{ schemes: { mtls: {} } }] }),
    ],
    ["description", createCard({ description: "New." })],
    ["skills[payment-date].tags", applyEdit(createCard(), ({ skills }) => skills[1].tags.push(skills[0].tags.pop()))],
  ])("cannot show a change of %s, so drift is unknown", async (field, card) => {
    const { drift, findings } = await checkChange(files, { [CARD]: card });
    expect([drift, findings.find(({ rule }) => rule === "not-compared")?.message]).toEqual([
      "unknown",
      expect.stringContaining(field),
    ]);
  });

  test("cannot show a changed tool schema", async () => {
    const spec = applyEdit(createToolSpec(), ({ tools }) => Object.assign(tools[0].inputSchema, { title: "New" }));
    const url = `--url=${createToolSnapshot().interfaces[0].url}`;
    const { drift, findings } = await checkChange(
      { "toolspec.json": createToolSpec(), [SNAPSHOT]: createToolSnapshot() },
      { "toolspec.json": spec },
      [url],
    );
    expect([drift, findings[0]?.message]).toEqual(["unknown", expect.stringContaining("inputSchema.title")]);
  });

  test("stays in sync after a change that it records", async () => {
    const snapshot = createSnapshot({
      displayName: "New",
      description: "New.",
      searchKeywords: [...createSnapshot().searchKeywords, "vat"],
    });
    const card = { ...createTaggedCard("vat"), name: "New", description: "New." };
    expect((await checkChange(files, { [CARD]: card, [SNAPSHOT]: snapshot })).drift).toBe("false");
  });
});

describe("weakened-check", () => {
  const card = createTaggedCard("vat");
  const entries = [createAgent(), createAgent(card, { id: "staging" }), createAgent(createNamedCard("B"), { id: "other" })];
  const createConfig = (entry) => `targets:\n  - card: ${CARD}\n${entry ? `    entry: ${entry}\n` : ""}`;

  test.each([
    ["invoices", "staging", true],
    ["missing", "other", true],
    ["invoices", undefined, true],
    ["invoices", entries[0].agentId, false],
    [undefined, "invoices", false],
    ["missing", "staging", false],
  ])("for a change of entry from %s to %s is %s", async (baseEntry, headEntry, isWeakened) => {
    const { findings } = await checkChange(
      { [CARD]: card, [SNAPSHOT]: entries, [CONFIG]: createConfig(baseEntry) },
      { [CONFIG]: createConfig(headEntry) },
    );
    expect(findings.some(({ rule }) => rule === "weakened-check")).toBe(isWeakened);
  });

  const WORKFLOW = ".github/workflows/drift.yml";

  test.each([
    [
      "edits the running workflow",
      { [WORKFLOW]: "a" },
      { [WORKFLOW]: "b" },
      [{ severity: "notice", subject: "workflow", file: WORKFLOW }],
    ],
    ["adds the running workflow", {}, { [WORKFLOW]: "b" }, []],
    ["edits another workflow", { [WORKFLOW]: "a" }, { ".github/workflows/ci.yml": "b" }, []],
  ])("for a pull request that %s", async (_, baseFiles, changes, findings) => {
    const github = await startFakeGitHub({
      [CARD]: createCard(),
      [SNAPSHOT]: createSnapshot(),
      [CONFIG]: "rules: {weakened-check: error}",
      ...baseFiles,
    });
    const env = { GITHUB_WORKFLOW_REF: `acme/agents/${WORKFLOW}@refs/pull/1/merge` };
    expect(await github.openPullRequest(changes).run({}, { env })).toMatchObject({ status: 0, findings });
  });
});
