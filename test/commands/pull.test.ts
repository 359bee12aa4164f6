import { globSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { createDistinctAgent, createDistinctCard, startCatalog } from "../helpers/catalog.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { CONFIG, createTempDirectory, readJson, readText, runBundle, runCheck, writeFiles } from "../helpers/run.mjs";
import {
  APP,
  createAppAgent,
  createLegacyCard,
  createMcpServer,
  createNoSpecAgent,
  createToolSpec,
} from "../helpers/samples.mjs";

const listFiles = ({ directory }) =>
  globSync("**/*.json", { cwd: directory })
    .map((file) => file.replaceAll("\\", "/"))
    .sort();

it("writes each stored document, after which check finds no drift", async () => {
  const registry = await startCatalog([
    createDistinctAgent("billing"),
    createDistinctAgent("billing", { location: "us-central1", url: "https://us.example.com/billing" }),
    createDistinctAgent("planner", { location: "us-central1", owner: "aiplatform:reasoningEngines:4711" }),
    createNoSpecAgent(createDistinctCard("bare"), { id: "bare" }),
    createAppAgent(createLegacyCard({ name: "Intranet Helper" })),
    ...createMcpServer(),
  ]);
  const { directory, flags, env } = registry;
  const { status, stdout, stderr } = await runBundle("cli.js", directory, ["pull", ...flags, `--gemini-enterprise=${APP}`], env);
  expect([status, listFiles(registry)]).toEqual([
    0,
    [
      "agents/billing-global/agent-card.json",
      "agents/billing-us-central1/agent-card.json",
      "agents/intranet-helper/agent-card.json",
      "agents/ledger/toolspec.json",
      "agents/planner/agent-card.json",
    ],
  ]);
  expect(stderr).toMatch(/skipped: "bare" .* has no stored card/);
  expect(readJson(directory, "agents/ledger/toolspec.json")).toEqual(createToolSpec());
  expect(parse(stdout).targets).toContainEqual({
    card: "agents/ledger/toolspec.json",
    project: "acme",
    location: "global",
    entry: expect.stringMatching(/^urn:mcp:.*:ledger$/),
    url: "https://tools.example.com/ledger/mcp",
  });
  writeFiles(directory, { [CONFIG]: stdout });
  expect(await runCheck(directory, [`--api-endpoint=${registry.origin}`], env)).toMatchObject({ status: 0, drift: "false" });
  expect(await registry.run("pull", [`--gemini-enterprise=${APP}`])).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.not.stringContaining("wrote"),
  });
});

it("skips an entry that a local file matches, and overwrites nothing", async () => {
  const files = {
    "src/agent-card.json": createDistinctCard("billing", { tags: ["edited"] }),
    "agents/support/agent-card.json": "{ draft",
  };
  const registry = await startCatalog(
    ["billing", "payroll", "support"].map((name) => createDistinctAgent(name)),
    files,
  );
  const { status, stdout, stderr } = await registry.run("pull");
  expect([status, parse(stdout).targets.map(({ card, discover }) => card ?? discover)]).toEqual([
    2,
    ["agents/payroll/agent-card.json", "."],
  ]);
  expect(stderr).toMatch(/matches src\/agent-card\.json\n.*\nerror: agents\/support\/agent-card\.json: .*it exists/);
  expect(readText(registry.directory, "agents/support/agent-card.json")).toBe("{ draft");
});

it("pulls one entry into --output, with its secrets redacted", async () => {
  const registry = await startCatalog([
    createDistinctAgent("billing", { url: "https://user:s3cr3t-Xq91@agents.example.com/" }),
    createDistinctAgent("payroll"),
  ]);
  const { output } = await registry.run("pull", ["--entry=billing", "--output=cards"]);
  expect(listFiles(registry)).toEqual(["cards/billing/agent-card.json"]);
  expect(output + readText(registry.directory, "cards/billing/agent-card.json")).not.toContain("s3cr3t");
  expect(await registry.runJson("check")).toMatchObject({ drift: "false" });
  expect(await registry.run("pull", ["--entry=absent"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the entry "absent"'),
  });
});

it("keeps every name from the registry inside the directory", async () => {
  const ids = ["..", "..\\..\\up", "CON", "*", "a\n::error::b", "Billing", "billing"];
  const registry = await startCatalog([
    ...ids.map((id, index) => createDistinctAgent(`agent${index}`, { id })),
    createDistinctAgent("../../up", { id: "42" }),
  ]);
  const { status, stdout } = await registry.run("pull");
  expect([status, parse(stdout).targets.filter(({ card }) => card).length, readdirSync(registry.directory)]).toEqual([
    0,
    8,
    ["agents"],
  ]);
  expect(listFiles(registry).filter((file) => /^agents\/[a-z\d-]+\/agent-card\.json$/.test(file))).toHaveLength(8);
});

it("does not write through a symbolic link", async () => {
  const [registry, outside] = [await startCatalog([createDistinctAgent("billing")]), createTempDirectory()];
  mkdirSync(join(registry.directory, "agents"));
  symlinkSync(outside, join(registry.directory, "agents/billing"), "junction");
  expect([(await registry.run("pull")).status, readdirSync(outside)]).toEqual([2, []]);
});

it("writes nothing if a location fails", async () => {
  const registry = await startCatalog([
    createDistinctAgent("billing"),
    createDistinctAgent("support", { location: "us-central1" }),
  ]);
  registry.fault = ({ path }) =>
    path.includes("/us-central1/") ? createErrorResponse(403, "PERMISSION_DENIED", "Denied.") : undefined;
  expect([(await registry.run("pull")).status, listFiles(registry)]).toEqual([2, []]);
});

it("preserves the digits of a long integer in a Gemini Enterprise card", async () => {
  const card = createLegacyCard({ capabilities: { extensions: [{ uri: "https://example.com/tenant", params: { id: 0 } }] } });
  const jsonAgentCard = JSON.stringify(card).replace('"id":0', '"id":12345678901234567891');
  const registry = await startCatalog([createAppAgent(card, { a2aAgentDefinition: { jsonAgentCard } })]);
  await registry.run("pull", [`--gemini-enterprise=${APP}`]);
  expect(readText(registry.directory, listFiles(registry)[0])).toContain('"id": 12345678901234567891');
});
