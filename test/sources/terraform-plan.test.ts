import { symlinkSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { getLineNumber } from "../../src/formats/document.ts";
import { readPlan } from "../../src/sources/terraform/plan.ts";
import { createTempDirectory, writeFiles } from "../helpers/run.mjs";
import { createCard, createNamedCard } from "../helpers/samples.mjs";
import {
  createAgentService,
  createEndpointService,
  createMcpService,
  createNoSpecService,
  createPlan,
  createResource,
  createState,
  formatModuleBlock,
  formatResourceBlock,
  planChange,
  planCreate,
  planDestroy,
  planNoOp,
  planUpdate,
  TOOLS_URL,
  TYPE,
} from "../helpers/terraform.mjs";

const readIn = (root, file = "plan.json") => readPlan({ file: join(root, file), options: {} }, { root });
const loadServices = (...changes) => readIn(createTempDirectory({ "plan.json": createPlan(changes) }));
const loadContent = (values, marks) => loadServices(planCreate("this", values, marks))[0].spec;

describe("the planned action for a service", () => {
  const [old, changed] = [createAgentService(createCard({ version: "old" })), createAgentService(createCard({ version: "new" }))];
  const getPlannedAction = ({ spec, baseline, isDeleted }) =>
    `${spec.declaration.id} ${isDeleted ? "deleted" : (baseline.card?.value.version ?? baseline)}`;
  const createReplacement = (after, marks) => planChange("a", ["delete", "create"], old, after, marks);

  it.each([
    ["create", [planCreate("a", changed)], ["invoices added"]],
    ["update", [planUpdate("a", old, changed)], ["invoices old"]],
    ["no-op", [planNoOp("a", old)], ["invoices same"]],
    ["delete", [planDestroy("a", old)], ["invoices deleted"]],
    ["replace", [createReplacement(changed)], ["invoices old"]],
    ["replace, creating first", [planChange("a", ["create", "delete"], old, changed)], ["invoices old"]],
    ["replace under a new id", [createReplacement({ ...changed, service_id: "bills" })], ["bills added", "invoices deleted"]],
    ["replace in a new location", [createReplacement({ ...changed, location: "eu" })], ["invoices added", "invoices deleted"]],
    [
      "replace by another kind",
      [createReplacement(createMcpService(undefined, { service_id: "invoices" }))],
      ["invoices added", "invoices deleted"],
    ],
    [
      "replace with an unknown project",
      [createReplacement({ ...changed, project: undefined }, { after_unknown: { project: true } })],
      ["invoices old"],
    ],
    ["a moved block", [{ ...planNoOp("b", old), previous_address: `${TYPE}.a` }], ["invoices same"]],
    ["a new address without a moved block", [planDestroy("a", old), planCreate("b", changed)], ["invoices old"]],
    [
      "the same id in another project",
      [planDestroy("a", old), planCreate("b", { ...changed, project: "other" })],
      ["invoices added", "invoices deleted"],
    ],
    [
      "counted instances that shift",
      [planChange("a[0]", ["delete", "create"], { ...old, service_id: "first" }, changed), planDestroy("a[1]", old)],
      ["invoices old", "first deleted"],
    ],
    ["forget", [planChange("a", ["forget"], old, null)], []],
    [
      "a deposed object",
      [planNoOp("a", changed), { ...planDestroy("a", { ...old, service_id: "left" }), deposed: "00a1" }],
      ["invoices same", "left deleted"],
    ],
    [
      "a data source and another type",
      [
        { ...planNoOp("a", old), mode: "data" },
        { ...planNoOp("a", old), type: "other" },
      ],
      [],
    ],
  ])("%s", (_name, changes, expected) => {
    expect(loadServices(...changes).map(getPlannedAction)).toEqual(expected);
  });

  it("reads a change that is deferred to a later plan", () => {
    const root = createTempDirectory({
      "plan.json": createPlan([], { deferred_changes: [{ resource_change: planCreate("a", changed) }] }),
    });
    expect(readIn(root).map(getPlannedAction)).toEqual(["invoices added"]);
  });

  it("reads a state at any depth, with no base", () => {
    const createStoredResource = (path, values) => ({ ...createResource(path), values, sensitive_values: {} });
    const inner = { resources: [createStoredResource("module.a.module.b.this", createMcpService())] };
    const root = createTempDirectory({
      "plan.json": createState({ resources: [createStoredResource("a", old)], child_modules: [{ child_modules: [inner] }] }),
    });
    expect(readIn(root).map(({ spec, baseline }) => [spec.declaration.id, baseline])).toEqual([
      ["invoices", undefined],
      ["ledger", undefined],
    ]);
  });
});

describe("a service's content", () => {
  const url = "https://api.example.com/rates";

  it("is a card, a tool spec with its URL, or only a URL", () => {
    expect(loadContent(createAgentService())).toMatchObject({
      card: { value: createCard() },
      declaration: {
        address: `${TYPE}.this`,
        kind: "agent",
        noSpec: false,
        id: "invoices",
        project: "acme",
        location: "global",
        interfaces: [],
      },
    });
    expect(loadContent(createMcpService())).toMatchObject({
      toolSpec: {},
      declaration: { kind: "mcp-server", interfaces: [{ url: TOOLS_URL }] },
    });
    expect(loadContent(createNoSpecService(url))).toMatchObject({
      declaration: { kind: "agent", noSpec: true, interfaces: [{ url }] },
    });
    expect(loadContent(createEndpointService(url)).declaration).toMatchObject({
      kind: "endpoint",
      interfaces: [{ url, binding: "HTTP+JSON" }],
    });
  });

  it.each([
    [{ after_unknown: { mcp_server_spec: [{ content: true }] } }, "content computed"],
    [{ after_unknown: { interfaces: [{ url: true }] } }, "url computed"],
    [{ after_unknown: { interfaces: true } }, "url computed"],
    [{ after_sensitive: { mcp_server_spec: true } }, "content sensitive"],
    [{ after_sensitive: true }, "content sensitive"],
    [{ after_unknown: { id: true, interfaces: [{}] }, after_sensitive: { mcp_server_spec: [{}] } }, undefined],
  ])("with the marks %j reports: %s", (marks, unknown) => {
    const matches = loadContent(createMcpService(), marks).unknown;
    expect(matches && `${matches.field} ${matches.reason}`).toBe(unknown);
  });

  it("keeps its kind where a dynamic block is unknown as a whole", () => {
    expect(
      loadContent(createAgentService(createCard(), { agent_spec: undefined }), { after_unknown: { agent_spec: true } }),
    ).toMatchObject({
      declaration: { kind: "agent", noSpec: false },
      unknown: { field: "content", reason: "computed" },
    });
  });

  it.each(["before_sensitive", "after_sensitive"])("keeps no value of either version that %s marks", (side) => {
    const values = createMcpService(
      { tools: [{ name: "hush" }] },
      { service_id: "hush", description: "hush", interfaces: [{ url: "https://hush" }] },
    );
    const marks = { service_id: true, description: true, interfaces: [{ url: true }], mcp_server_spec: [{ content: true }] };
    expect(JSON.stringify(loadServices(planUpdate("a", values, values)))).toContain("hush");
    expect(JSON.stringify(loadServices(planUpdate("a", values, values, { [side]: marks })))).not.toContain("hush");
  });
});

describe("the position of findings", () => {
  function getFindingPosition(files, { path = "this", at = "plan.json", values = createAgentService(), configuration } = {}) {
    const root = createTempDirectory({ ...files, [at]: createPlan([planCreate(path, values)], { configuration }) });
    const { document } = readIn(root, at)[0].spec;
    return `${relative(root, resolve(document.file)).replaceAll("\\", "/")}:${getLineNumber(document.text, document.locate("/skills").start)}`;
  }
  const block = formatResourceBlock("this");

  it("is the resource line, and not one in a comment or an override", () => {
    const comments = `# ${block.split("\n")[0]}\n/*\n${block}*/\n`;
    const glob = 'locals { cards = "${length(fileset(path.module, "a/*/b"))}" }\r\n';
    expect(getFindingPosition({ "main.tf": glob + block + comments, "z_override.tf": block })).toBe("main.tf:2");
    expect(getFindingPosition({ "main.tofu": comments + block })).toBe("main.tofu:7");
  });

  it("follows local module calls, for any instance key", () => {
    const files = {
      "infra/main.tf": formatModuleBlock("team", "../modules/team"),
      "modules/team/main.tf": block + formatModuleBlock("agent", "./agent"),
      "modules/team/agent/service.tf": `\n${block}`,
    };
    expect(getFindingPosition(files, { path: 'module.team["a.b]"].module.agent[0].this["c.d"]' })).toBe(
      "modules/team/agent/service.tf:2",
    );
  });

  it("is the plan for a downloaded module, and never behind a link", () => {
    const files = { "main.tf": formatModuleBlock("agent", "acme/agent/google"), ".terraform/modules/agent/main.tf": block };
    expect(getFindingPosition(files, { path: "module.agent.this" })).toBe("plan.json:1");
    const root = createTempDirectory({ "plan.json": createPlan([planCreate("this", createAgentService())]) });
    symlinkSync(join(createTempDirectory({ "main.tf": block }), "main.tf"), join(root, "main.tf"));
    expect(readIn(root)[0].spec.document).toMatchObject({ file: join(root, "plan.json"), text: "" });
  });

  it("distinguishes root modules by their blocks, the plan's directory or their values, and otherwise uses the plan", () => {
    const counterparts = { "prod/main.tf": block, "test/main.tf": block };
    expect(getFindingPosition(counterparts)).toBe("plan.json:1");
    expect(getFindingPosition(counterparts, { at: "test/plan.json" })).toBe("test/main.tf:1");
    expect(getFindingPosition({ ...counterparts, "prod/locals.tf": 'locals { project = "acme" }' })).toBe("prod/main.tf:1");
    const configuration = { root_module: { resources: [createResource("this")], module_calls: { dns: {} } } };
    expect(
      getFindingPosition(
        { ...counterparts, "prod/dns.tf": formatModuleBlock("dns", "acme/dns") },
        { at: "test/plan.json", configuration },
      ),
    ).toBe("prod/main.tf:1");
  });

  it("is the nearest file with equal JSON", () => {
    const files = {
      "infra/main.tf": block,
      "infra/cards/a.json": createCard(),
      "a/copy/of/it.json": createCard(),
      "infra/b.json": createCard({ version: "9" }),
    };
    const reordered = createAgentService(Object.fromEntries(Object.entries(createCard()).reverse()));
    expect(getFindingPosition(files, { values: reordered })).toMatch(/^infra\/cards\/a\.json:\d\d/);
    expect(getFindingPosition(files, { values: createAgentService(createNamedCard("Other")) })).toBe("infra/main.tf:1");
  });
});

it("reads the repository's modules once for all plans of a run", () => {
  const plan = createPlan([planCreate("this", createAgentService())]);
  const checkout = { root: createTempDirectory({ "main.tf": formatResourceBlock("this"), "plan.json": plan }) };
  const getFindingFile = () => readPlan({ file: join(checkout.root, "plan.json") }, checkout)[0].spec.document.file;
  expect(getFindingFile()).toMatch(/main\.tf$/);
  writeFiles(checkout.root, { "main.tf": null });
  expect(getFindingFile()).toMatch(/main\.tf$/);
});
