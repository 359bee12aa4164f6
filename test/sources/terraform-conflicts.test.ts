import { describe, expect, it } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { createTempDirectory, runBundle, runCheck, startTestRegistry } from "../helpers/run.mjs";
import {
  CARD_URL,
  createAgent,
  createCard,
  createEndpoint,
  createNamedCard,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import {
  createAgentService,
  createEndpointService,
  createMcpService,
  createNoSpecService,
  createPlan,
  createResource,
  createState,
  planChange,
  planCreate,
  planDestroy,
  planNoOp,
  planUpdate,
  TYPE,
} from "../helpers/terraform.mjs";

const FLAG = "--terraform=plan.json";
const writePlan = (changes, extraFields = {}) => createTempDirectory({ "plan.json": createPlan(changes, extraFields) });
const checkPlan = (...changes) => runCheck(writePlan(changes), [FLAG]);
const createService = (attributes = {}) => createAgentService(createCard(), attributes);
const createOtherService = (attributes = {}) => createAgentService(createNamedCard("Other"), attributes);
const planReplace = (before, after) => planChange("a", ["delete", "create"], before, after);
const createNoSpecBlock = (content) => ({ agent_spec: [{ type: "NO_SPEC", content }] });
const abandoned = createService({ deletion_policy: "ABANDON" });
const protectedService = createService({ deletion_policy: "PREVENT" });

it.each([
  [
    "a service id changed in place",
    [planUpdate("a", createService(), createService({ service_id: "bills" }))],
    /"service_id" changes from "invoices".*-replace/,
  ],
  [
    "a location changed in place",
    [planUpdate("a", createService(), createService({ location: "us-central1" }))],
    /"location" changes from "global".*-replace/,
  ],
  ["a new service in us", [planCreate("a", createService({ location: "us" }))], /cannot be created in "us"/],
  ["a replacement in eu", [planReplace(createService(), createService({ location: "eu" }))], /cannot be created in "eu"/],
  ["NO_SPEC with content", [planCreate("a", createNoSpecService(CARD_URL, createNoSpecBlock('{"name":"a"}')))], /NO_SPEC/],
  [
    "an MCP server with no interface",
    [planCreate("a", createMcpService(createToolSpec(), { interfaces: [] }))],
    /no "interfaces"/,
  ],
  ["a prevented destroy", [planDestroy("a", protectedService)], /PREVENT/],
  ["a prevented replacement", [planReplace(protectedService, createService())], /PREVENT/],
  ["a prevented move to another address", [planDestroy("a", protectedService), planCreate("b", createService())], /PREVENT/],
  ["a replacement of an abandoned service", [planReplace(abandoned, abandoned)], /stays registered/],
  [
    "the id of a forgotten service",
    [planChange("a", ["forget"], createService(), null), planCreate("b", createService())],
    /stays registered/,
  ],
  [
    "one id twice",
    [planCreate("b", createOtherService()), planNoOp("a", createService())],
    /service\.b.*service\.a" also has the service id "invoices"/,
  ],
])("reports %s as invalid-service", async (_name, changes, pattern) => {
  const { status, findings } = await checkPlan(...changes);
  const texts = findings
    .filter(({ severity }) => severity === "error")
    .map(({ rule, message, help }) => `${rule} ${message} ${help}`);
  expect([status, texts]).toEqual([1, [expect.stringMatching(pattern)]]);
  expect(texts[0]).toMatch(/^invalid-service /);
});

it.each([
  ["NO_SPEC to a card", createNoSpecService(CARD_URL, { service_id: "invoices" }), createService()],
  ["an endpoint to an agent", createEndpointService(CARD_URL, { service_id: "invoices" }), createService()],
])("warns about a spec type changed in place: %s", async (_name, before, after) => {
  expect((await checkPlan(planUpdate("a", before, after))).findingSummaries).toContain("invalid-service warning");
  expect((await checkPlan(planReplace(before, after))).findingSummaries).not.toContain("invalid-service warning");
});

it.each([
  [
    "an existing service in us",
    [planUpdate("a", createService({ location: "us" }), createService({ location: "us", description: "New." }))],
  ],
  ["an existing MCP server with no interface", [planNoOp("a", createMcpService(createToolSpec(), { interfaces: [] }))]],
  ["NO_SPEC with an empty object", [planCreate("a", createNoSpecService(CARD_URL, createNoSpecBlock("{}")))]],
  ["an update of a protected service", [planUpdate("a", protectedService, createService({ deletion_policy: "DELETE" }))]],
  [
    "an unknown spec block",
    [planUpdate("a", createService(), createService({ agent_spec: undefined }), { after_unknown: { agent_spec: true } })],
  ],
  ["one id in two locations", [planNoOp("a", createService()), planCreate("b", createOtherService({ location: "us-central1" }))]],
  ["one id in two projects", [planNoOp("a", createService()), planCreate("b", createOtherService({ project: "other" }))]],
  ["an abandoned service, which stays registered", [planDestroy("a", abandoned)]],
])("accepts %s", async (_name, changes) => {
  expect(await checkPlan(...changes)).toMatchObject({ status: 0, findingSummaries: [] });
});

it("reports a service id changed in place through the bundle", async () => {
  const directory = writePlan([planUpdate("a", createService(), createService({ service_id: "bills" }))]);
  expect(await runBundle("cli.js", directory, [FLAG])).toMatchObject({ status: 1, stdout: expect.stringContaining("-replace") });
});

describe("a URL that a registered entry has", () => {
  const endpoint = createEndpoint(CARD_URL, { id: "outside" });
  const outsideService = createEndpointService(CARD_URL, { service_id: "outside" });
  const creation = planCreate("a", createService());
  const findSharedUrls = async (resources, changes) => {
    const { findings } = await (await startTestRegistry(resources)).check(writePlan(changes), [FLAG]);
    return findings.filter(({ rule }) => rule === "shared-url");
  };

  it.each([
    ["a new service", [endpoint], [creation]],
    ["an update", [endpoint, createAgent(createNamedCard("Other"))], [planUpdate("a", createOtherService(), createService())]],
    [
      "a service that replaces an abandoned one",
      [endpoint],
      [planDestroy("b", { ...outsideService, deletion_policy: "ABANDON" }), creation],
    ],
  ])("is an error for %s", async (_name, resources, changes) => {
    expect(await findSharedUrls(resources, changes)).toMatchObject([
      { severity: "error", subject: CARD_URL, message: expect.stringContaining(endpoint.endpointId) },
    ]);
  });

  it.each([
    ["the plan destroys that entry", [endpoint], [planDestroy("b", outsideService), creation]],
    [
      "the plan moves that entry",
      [endpoint],
      [planUpdate("b", outsideService, createEndpointService("https://example.com/b", { service_id: "outside" })), creation],
    ],
    [
      "that entry's id may be sensitive",
      [endpoint],
      [planDestroy("b", outsideService, { before_sensitive: { service_id: true } }), creation],
    ],
    ["that entry is in another location", [createEndpoint(CARD_URL, { id: "outside", location: "us-central1" })], [creation]],
    ["that entry is automatic", [createAgent(createCard(), { id: "run", owner: "run:services:billing" })], [creation]],
    [
      "the service already has it",
      [endpoint, createAgent()],
      [planUpdate("a", createService(), createService({ description: "New." }))],
    ],
  ])("is accepted if %s", async (_name, resources, changes) => {
    expect(await findSharedUrls(resources, changes)).toEqual([]);
  });

  it("is status 2 if a collection cannot be listed", async () => {
    const registry = await startTestRegistry([endpoint]);
    registry.fault = ({ path }) =>
      path.endsWith("/endpoints") ? createErrorResponse(403, "PERMISSION_DENIED", "Denied.") : undefined;
    expect(await registry.check(writePlan([creation]), [FLAG])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("endpoints"),
    });
  });
});

describe("a -refresh-only plan", () => {
  const writeRefreshPlan = (refreshedValues, drift = []) =>
    writePlan(undefined, {
      prior_state: createState({ resources: refreshedValues.map((values) => ({ ...createResource("a"), values })) }),
      resource_drift: drift,
    });

  it("is checked as a state", async () => {
    const directory = writeRefreshPlan([createService({ service_id: "ab" })]);
    expect(await runCheck(directory, [FLAG])).toMatchObject({
      findingSummaries: ["invalid-service error"],
      targets: [{ address: `${TYPE}.a` }],
    });
  });

  it("compares the applied version, and not the refreshed one, with the registry", async () => {
    const drift = planUpdate("a", createAgentService(createTaggedCard("vat")), createService());
    const registry = await startTestRegistry([createAgent()]);
    expect((await registry.check(writeRefreshPlan([createService()], [drift]), [FLAG])).findingSummaries).toEqual([
      "missing-tag error",
    ]);
    registry.resources = [];
    expect((await registry.check(writeRefreshPlan([], [planDestroy("a", createService())]), [FLAG])).findingSummaries).toEqual([
      "not-registered error",
    ]);
  });
});
