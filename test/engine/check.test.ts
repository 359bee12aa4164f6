import { describe, expect, it } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { CONFIG, commitFiles, createRepository, createTempDirectory, runCheck, startTestRegistry } from "../helpers/run.mjs";
import {
  createAgent,
  createCard,
  createInterface,
  createMcpServer,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const pair = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };

it.each([
  ["rules: {missing-tag: notice}", "true"],
  ["ignore: [{rule: missing-tag, reason: x}]", "false"],
])("with %s, drift is %s", async (config, drift) => {
  expect(
    await runCheck(createTempDirectory({ ...pair, "agent-card.json": createTaggedCard("vat"), [CONFIG]: config })),
  ).toMatchObject({
    status: 0,
    drift,
  });
});

it.each([
  ["https://${HOST}/a2a", ["--variables=HOST="]],
  ["http://localhost:8000", []],
])("does not report %s as in sync, because it was not compared", async (url, flags) => {
  const directory = createTempDirectory({
    ...pair,
    "agent-card.json": createCard({ supportedInterfaces: [createInterface(url)] }),
  });
  expect(await runCheck(directory, flags)).toMatchObject({ status: 0, drift: "unknown" });
});

it("reports that tool schemas were not compared where there is no Service", async () => {
  const registry = await startTestRegistry([createMcpServer()[0]]);
  expect(await registry.check(createTempDirectory({ "toolspec.json": createToolSpec() }))).toMatchObject({
    drift: "unknown",
    findings: [{ rule: "not-compared", message: expect.stringContaining("schemas") }],
  });
});

it.each(["<DOCS>", "<YOUR DOCS URL>"])("says that the link %s was not compared", async (documentationUrl) => {
  const registry = await startTestRegistry([createAgent(createCard({ documentationUrl: "https://example.com/docs" }))]);
  expect(await registry.check(createTempDirectory({ "agent-card.json": createCard({ documentationUrl }) }))).toMatchObject({
    drift: "unknown",
    findings: [{ rule: "not-compared", message: expect.stringContaining(documentationUrl) }],
  });
});

it("is status 2 for `location` without `project` on a schedule, even next to a snapshot", async () => {
  const runLiveCheck = (...flags) => runCheck(createTempDirectory(pair), flags, { GITHUB_EVENT_NAME: "schedule" });
  expect(await runLiveCheck("--project=", "--location=global")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--project"),
  });
  expect((await runLiveCheck()).status).toBe(0);
});

it.each([
  ["url", "https://agents.example.com/invoices/a2a", "https://new.example.com"],
  ["entry", "Invoice Desk", "Other"],
  ["served", "served.json", "other.json"],
])("does not drop a flag `%s` that differs from the target's own", async (name, own, other) => {
  const directory = createTempDirectory({
    ...pair,
    "served.json": createCard(),
    [CONFIG]: `targets: [{card: agent-card.json, ${name}: "${own}"}]`,
  });
  expect(await runCheck(directory, [`--${name}=${other}`])).toMatchObject({ status: 2, errors: [{ file: CONFIG }] });
  expect((await runCheck(directory, [`--${name}=${own}`])).status).toBe(0);
});

it("keeps the other searches' results where one query is rejected", async () => {
  const registry = await startTestRegistry([createAgent()]);
  registry.fault = ({ body }) =>
    body?.searchString === "(" ? createErrorResponse(400, "INVALID_ARGUMENT", "Bad query.") : undefined;
  const directory = createTempDirectory({
    "agent-card.json": createCard(),
    [CONFIG]: 'targets: [{card: ., searches: ["(", payroll]}]',
  });
  expect(await registry.check(directory)).toMatchObject({
    status: 2,
    findings: [{ rule: "not-searchable", subject: "payroll" }],
  });
});

describe("during an outage", () => {
  const createOutage = () => createErrorResponse(503, "UNAVAILABLE", "Down.", undefined, { "retry-after": "600" });
  const createDenial = () => createErrorResponse(403, "PERMISSION_DENIED", "Denied.");

  it.each([
    ["a change that touches no target", { README: "text" }, [], createOutage, 0],
    ["the same with an audit", { README: "text" }, ["--audit"], createOutage, 0],
    ["a change to the card", { "agent-card.json": createTaggedCard("vat") }, [], createOutage, 2],
    ["a run that warnings fail", { README: "text" }, ["--fail-on=warning"], createOutage, 2],
    ["a run that drift fails", { README: "text" }, ["--pending=fail"], createOutage, 2],
    ["a refusal that will not pass", { README: "text" }, [], createDenial, 2],
  ])("%s", async (_what, change, flags, fault, status) => {
    const [directory, registry] = [
      createRepository({ "agent-card.json": createCard() }),
      await startTestRegistry([createAgent()]),
    ];
    commitFiles(directory, change);
    registry.fault = fault;
    const run = await registry.check(directory, ["--base=HEAD~1", ...flags]);
    expect([run.status, run.drift, run.notes.join().includes("503")]).toEqual([status, "unknown", status === 0]);
  });

  it("no registry response fails such a change, not even an ambiguous match", async () => {
    const registry = await startTestRegistry([createAgent(), createAgent(createCard(), { id: "twin" })]);
    expect(await registry.check(createRepository({ "agent-card.json": createCard() }), ["--base=HEAD"])).toMatchObject({
      status: 0,
      findingSummaries: ["ambiguous-entry warning"],
    });
  });
});
