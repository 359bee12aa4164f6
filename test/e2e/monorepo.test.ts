import { cpSync } from "node:fs";
import { expect, it } from "vitest";
import { RULES } from "../../src/rules/index.ts";
import {
  CONFIG,
  commitFiles,
  createTempDirectory,
  ROOT,
  readJson,
  readText,
  runAction,
  runCheck,
  runGit,
  startTestRegistry,
  writeFiles,
} from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createAppAgent,
  createBinding,
  createCard,
  createEndpoint,
  createInterface,
  createMcpServer,
  createNoSpecAgent,
  createSkill,
} from "../helpers/samples.mjs";

const FIXTURE = `${ROOT}fixtures/monorepo`;
const readCard = (name, changes = {}) => ({ ...readJson(FIXTURE, `agents/${name}/agent-card.json`), ...changes });
const createServiceAt = (url) => ({ supportedInterfaces: [createInterface(url)] });
const createProductionEntry = (value, id) => createAgent(value, { id, project: "production" });

function createDriftedRegistry() {
  const billing = applyEdit(readCard("billing", createServiceAt("https://agents.example.com/billing")), ({ skills }) => {
    skills[0].tags.pop();
    skills[1].id = "credits";
  });
  const shipping = applyEdit(
    readCard("shipping", { version: "0.9.0", ...createServiceAt("https://agents.example.com/shipping") }),
    ({ skills }) => skills[0].tags.push("parcels"),
  );
  const { supportedInterfaces, ...forecast } = readCard("forecast");
  const tools = applyEdit(readJson(FIXTURE, "tools/ledger/toolspec.json"), (spec) => {
    spec.tools[1].description = "Reads a balance.";
    spec.tools[2].name = "post_line";
  });
  const payroll = createProductionEntry(readCard("payroll"), "payroll");
  const createOtherEntry = (from, to) => payroll.agentId.replace("payroll", "gone").replace(from, to);
  const production = { project: "production" };
  return [
    createAgent(readCard("billing", createServiceAt("https://old.example.com/billing")), { id: "billing", project: "staging" }),
    createEndpoint("https://api.example.com/rates", { id: "rates", project: "staging" }),
    createProductionEntry(billing, "billing"),
    createProductionEntry(shipping, "shipping"),
    createNoSpecAgent(readCard("archive"), { id: "archive", ...production }),
    { ...createProductionEntry(readCard("catalog"), "catalog"), skills: undefined },
    createProductionEntry({ ...forecast, url: supportedInterfaces[0].url, protocolVersion: "0.3.0" }, "forecast"),
    createProductionEntry(readCard("returns"), "returns"),
    createProductionEntry(readCard("returns", createServiceAt("https://old.example.com/returns")), "returns-old"),
    createProductionEntry(readCard("travel"), "travel"),
    createProductionEntry(readCard("travel"), "travel-copy"),
    payroll,
    createAppAgent(readCard("payroll"), { state: "DISABLED" }),
    createProductionEntry(createCard(), "retired"),
    createAgent(createCard({ name: "Automatic" }), { id: "auto", owner: "run:services:auto", ...production }),
    ...createMcpServer(tools, production),
    createSkill({ name: "month-end", metadata: { version: "1.0" } }, { state: "STATE_DRAFT", ...production }),
    createBinding("intact", createProductionEntry(billing, "billing").agentId, payroll.agentId, production),
    createBinding("to-gone", payroll.agentId, createOtherEntry("", ""), production),
    createBinding("to-unread-location", payroll.agentId, createOtherEntry("global", "eu"), production),
    createBinding("to-unread-project", payroll.agentId, createOtherEntry(/\d+/g, "42"), production),
  ];
}

function createMonorepo() {
  const directory = createTempDirectory();
  cpSync(FIXTURE, directory, { recursive: true });
  return directory;
}

const PLANTED = {
  "agents/billing/agent-card.json": ["stale-endpoint", "missing-tag", "missing-skill", "stale-skill"],
  "agents/shipping/agent-card.json": ["missing-endpoint", "stale-tag", "metadata-drift", "breaking-change", "stale-signature"],
  "agents/archive/agent-card.json": ["no-spec"],
  "agents/catalog/agent-card.json": ["empty-index"],
  "agents/forecast/agent-card.json": ["version-drift"],
  "agents/onboarding/agent-card.json": ["not-registered"],
  "agents/returns/agent-card.json": ["duplicate-entry"],
  "agents/travel/agent-card.json": ["ambiguous-entry"],
  "agents/payroll/agent-card.json": ["served-drift", "not-searchable", "broken-binding", "inactive-agent"],
  "agents/payroll/registry-snapshot.json": ["stale-snapshot"],
  "tools/ledger/toolspec.json": ["missing-tool", "stale-tool", "tool-drift", "schema-change"],
  "skills/month-end/SKILL.md": ["inactive-skill", "skill-schema"],
  "broken/card-schema.json": ["not-compared"],
  "infra/plan.json": ["invalid-service", "shared-url"],
  [CONFIG]: ["orphan-entry", "unused-ignore", "weakened-check"],
};

/** The tests of `catalog` and `sync` cover these. */
const OTHER_COMMANDS_RULES = ["catalog-change", "dead-endpoint", "indistinct-tags", "not-synced"];

it("has exactly one finding for each rule, through the CLI and the action", async () => {
  const [directory, registry] = [createMonorepo(), await startTestRegistry(createDriftedRegistry())];
  const shipping = "agents/shipping/agent-card.json";
  const ledger = "tools/ledger/toolspec.json";
  runGit(directory, "init");
  commitFiles(directory, {
    [CONFIG]: `${readText(FIXTURE, CONFIG)}fail-on: warning\n`,
    [ledger]: applyEdit(readJson(FIXTURE, ledger), ({ tools }) => delete tools[0].inputSchema.propertyNames),
    [shipping]: applyEdit(readCard("shipping"), ({ skills }) => skills[0].tags.push("parcels")),
  });
  commitFiles(directory, {
    [CONFIG]: readText(FIXTURE, CONFIG),
    [shipping]: readText(FIXTURE, shipping),
    [ledger]: readText(FIXTURE, ledger),
  });
  const expected = [
    ...Object.entries(PLANTED).flatMap(([file, rules]) => rules.map((rule) => `${rule} ${file}`)),
    ...RULES.filter(({ id, group }) => (group === "file" || group === "card") && !Object.values(PLANTED).flat().includes(id)).map(
      ({ id }) => `${id} broken/${id}.json`,
    ),
  ].sort();
  expect(expected.map((line) => line.split(" ")[0])).toEqual(
    RULES.map(({ id }) => id)
      .filter((id) => !OTHER_COMMANDS_RULES.includes(id))
      .sort(),
  );

  const viaCli = await runCheck(directory, [`--api-endpoint=${registry.origin}`, "--base=HEAD~1"], registry.env);
  expect(viaCli.findings.map(({ rule, file }) => `${rule} ${file}`).sort()).toEqual(expected);
  expect([viaCli.errors, viaCli.counts.ignored]).toEqual([[], 25]);
  expect(new Set(viaCli.targets.map(({ kind }) => kind))).toEqual(new Set(["agent", "mcp-server", "skill", "endpoint"]));
  const paths = registry.requests.map(({ path }) => path);
  expect(paths).toEqual([...new Set(paths)]);
  const viaAction = await runAction(directory, { ...registry.inputs, project: "", base: "HEAD~1" });
  // A help text names a setting as a flag in the CLI, and in quotes in the action.
  const normalizeHelp = ({ report }) => ({
    ...report,
    findings: report.findings.map((finding) => ({ ...finding, help: finding.help.replace(/--|"/g, "") })),
  });
  expect(normalizeHelp(viaAction)).toEqual(normalizeHelp(viaCli));
});

it("filters the targets by project and by card, and then reports no orphan", async () => {
  const [directory, registry] = [createMonorepo(), await startTestRegistry(createDriftedRegistry())];
  const runMonorepoCheck = (...args) => runCheck(directory, [`--api-endpoint=${registry.origin}`, ...args], registry.env);
  const listPositions = ({ targets }) => targets.map(({ file, project }) => `${file} ${project}`);
  const billing = await runMonorepoCheck("agents/billing");
  expect(listPositions(billing)).toEqual(["agents/billing/agent-card.json staging", "agents/billing/agent-card.json production"]);
  expect(billing.findingSummaries).not.toContain("orphan-entry warning");
  expect(listPositions(await runMonorepoCheck("agents", "--project=staging"))).toEqual([
    "agents/billing/agent-card.json staging",
  ]);
  expect((await runMonorepoCheck("agents/payroll", "--project=staging")).status).toBe(2);
});

it("marks a skill's front matter and an endpoint's config line", async () => {
  const registry = await startTestRegistry([
    createSkill({ name: "month-end", description: "Closes the books." }, { state: "STATE_ACTIVE" }),
    createEndpoint("https://old.example.com/rates", { id: "rates" }),
    createEndpoint("https://api.example.com/tax/", { id: "tax" }),
  ]);
  const targets = [
    "skill: skills/month-end",
    "skill: new/SKILL.md",
    "endpoint: https://api.example.com/rates\n    entry: rates",
    "endpoint: https://api.example.com/tax",
    "endpoint: https://api.example.com/none",
  ];
  const directory = writeFiles(createMonorepo(), {
    [CONFIG]: `targets:\n${targets.map((line) => `  - ${line}\n`).join("")}`,
    "new/SKILL.md": "---\r\nname: new\r\n---\r\n",
  });
  expect(
    (await registry.check(directory)).findings.map(({ rule, severity, file, line }) => `${rule} ${severity} ${file}:${line}`),
  ).toEqual([
    "skill-schema warning skills/month-end/SKILL.md:2",
    "metadata-drift warning skills/month-end/SKILL.md:3",
    "skill-schema warning new/SKILL.md:2",
    "not-registered error new/SKILL.md:2",
    `stale-endpoint error ${CONFIG}:4`,
    `stale-endpoint warning ${CONFIG}:6`,
    `not-registered error ${CONFIG}:7`,
  ]);
});

it("skips the orphan check while a target is unreadable", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const run = await registry.check(createTempDirectory({ "agent-card.json": "{", "b/toolspec.json": { tools: [] } }), [
    "--audit",
  ]);
  expect([run.findingSummaries, run.notes]).toEqual([
    ["invalid-json error", "not-registered error"],
    [expect.stringContaining("The check for orphaned entries was skipped")],
  ]);
});
