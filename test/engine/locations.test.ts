import { expect, test } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import {
  CONFIG,
  createRepository,
  createTempDirectory,
  readJson,
  runBundle,
  runCheck,
  runCommand,
  startTestRegistry,
  writeFiles,
} from "../helpers/run.mjs";
import {
  createAgent,
  createBinding,
  createCard,
  createNamedCard,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const regionalAgent = createAgent(createCard(), { location: "europe-west4" });
const getProjectFlags = ({ origin }) => ["--project=acme", `--api-endpoint=${origin}`];
const createCardDirectory = (card = createCard()) => createTempDirectory({ "agent-card.json": card });
const denyPath =
  (pattern) =>
  ({ path }) =>
    pattern.test(path) ? createErrorResponse(403, "PERMISSION_DENIED", "Denied.") : undefined;

test("without location, the bundle reads every location and lists them once", async () => {
  const registry = await startTestRegistry([regionalAgent, createAgent(createNamedCard("Other"), { id: "other" })]);
  registry.pageSize = 2;
  const directory = createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("Other") });
  const { stdout } = await runBundle(
    "cli.js",
    directory,
    ["check", "--format=json", "--search", ...getProjectFlags(registry)],
    registry.env,
  );
  expect(JSON.parse(stdout)).toMatchObject({
    result: "pass",
    drift: "false",
    targets: [{ location: "europe-west4" }, { location: "global" }],
  });
  expect(registry.requests.filter(({ path }) => path.endsWith("/locations"))).toHaveLength(2);
});

test("a finding has the same fingerprint with and without location", async () => {
  const registry = await startTestRegistry([regionalAgent]);
  const directory = createCardDirectory(createTaggedCard("vat"));
  const check = async (...flags) => (await runCheck(directory, [...getProjectFlags(registry), ...flags], registry.env)).findings;
  expect(await check()).toMatchObject([
    { rule: "missing-tag", fingerprint: (await check("--location=europe-west4"))[0].fingerprint },
  ]);
});

test("without location, the audit covers every location", async () => {
  const orphan = createAgent(createNamedCard("Old"), { id: "old-agent", location: "us-central1" });
  const binding = createBinding("b", regionalAgent.agentId, `${regionalAgent.agentId}-gone`, { location: "europe-west4" });
  const registry = await startTestRegistry([regionalAgent, orphan, binding]);
  const { findings } = await runCheck(createCardDirectory(), [...getProjectFlags(registry), "--audit"], registry.env);
  expect(findings.map(({ rule }) => rule).sort()).toEqual(["broken-binding", "orphan-entry"]);
});

test("without location, snapshot saves the entry, and offline reads it", async () => {
  const registry = await startTestRegistry([regionalAgent]);
  const directory = createCardDirectory();
  await runCommand(directory, ["snapshot", ...getProjectFlags(registry)], registry.env);
  expect(readJson(directory, "registry-snapshot.json").urn).toBe(regionalAgent.agentId);
  expect((await runCheck(directory, ["--project=acme", "--offline"])).drift).toBe("false");
});

test.each([
  ["is denied", denyPath(/\/locations$/)],
  ["is empty", () => ({ body: {} })],
  ["has an invalid id", () => ({ body: { locations: [{ locationId: "a/b" }] } })],
])("if the list of locations %s, the error asks for location", async (_, fault) => {
  const registry = Object.assign(await startTestRegistry([regionalAgent]), { fault });
  const { status, errors } = await runCheck(createCardDirectory(), getProjectFlags(registry), registry.env);
  expect([status, errors[0].message]).toEqual([2, expect.stringMatching(/list the locations in acme: .*set --location/)]);
});

test("without location, one unreadable location fails the run", async () => {
  const registry = Object.assign(await startTestRegistry([regionalAgent]), { fault: denyPath(/us-central1/) });
  expect((await runCheck(createCardDirectory(), getProjectFlags(registry), registry.env)).status).toBe(2);
});

test("with the wrong location, check and snapshot name the entry and give no create command", async () => {
  const registry = Object.assign(await startTestRegistry([regionalAgent]), { fault: denyPath(/us-central1/) });
  const { status, findings } = await registry.check(createCardDirectory());
  expect([status, findings.length, findings[0].rule, findings[0].command]).toEqual([1, 1, "not-registered", undefined]);
  expect(findings[0].message).toContain(regionalAgent.agentId);
  expect(findings[0].help).toContain('Add "europe-west4" to --location');
  const { stderr } = await runCommand(createCardDirectory(), ["snapshot", ...registry.flags], registry.env);
  expect(stderr).toContain("europe-west4");
  expect(stderr).not.toContain("services create");
});

test("other locations are not listed for a registered card, and a failure there does not fail the run", async () => {
  const registry = Object.assign(await startTestRegistry([createAgent()]), { fault: denyPath(/\/locations$/) });
  await registry.check(createCardDirectory());
  expect(registry.requests).toHaveLength(1);
  const { status, findings } = await registry.check(createCardDirectory(createNamedCard("New")));
  expect([status, findings[0].command]).toEqual([1, expect.stringContaining("services create")]);
});

test("a service id is never derived from the checkout's directory name", async () => {
  const registry = await startTestRegistry([]);
  const { findings } = await registry.check(createTempDirectory({ "toolspec.json": createToolSpec() }));
  expect(findings[0].command).toContain("services create SERVICE_ID ");
});

test.each([
  ["", "location: europe-west4", ["missing-tag existing", "weakened-check new"]],
  ["location: europe-west4", "", ["missing-tag existing"]],
])("a change from %j to %j keeps existing drift existing", async (baseConfig, headConfig, expected) => {
  const registry = await startTestRegistry([regionalAgent]);
  const directory = createRepository({ "agent-card.json": createTaggedCard("vat"), [CONFIG]: `project: acme\n${baseConfig}` });
  writeFiles(directory, { [CONFIG]: `project: acme\n${headConfig}` });
  const { findings } = await runCheck(directory, ["--base=main", `--api-endpoint=${registry.origin}`], registry.env);
  expect(findings.map(({ rule, status }) => `${rule} ${status}`)).toEqual(expected);
});
