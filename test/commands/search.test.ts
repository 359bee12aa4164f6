import { expect, it } from "vitest";
import { createDistinctAgent, createDistinctCard, startCatalog } from "../helpers/catalog.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { CONFIG, readText, runBundle, writeFiles } from "../helpers/run.mjs";
import { createNoSpecAgent, createToolSpec } from "../helpers/samples.mjs";

const startSearchRegistry = (files) =>
  startCatalog(
    [
      createDistinctAgent("billing", { tags: ["invoice"] }),
      createDistinctAgent("collections", { tags: ["overdue", "invoices"], location: "us-central1" }),
      createNoSpecAgent(createDistinctCard("bare"), { id: "bare" }),
    ],
    files,
  );

it("names the agents that are returned, and the words that an entry lacks", async () => {
  const { directory, flags, env } = await startSearchRegistry();
  const { status, stdout } = await runBundle(
    "cli.js",
    directory,
    ["search", "overdue invoices", "--entry=billing", ...flags],
    env,
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/^result: "collections" in us-central1, urn:agent:.*\nnot found: "billing"\n/m);
  expect(stdout).toContain('missing-word: It lacks "overdue" and "invoices" (it has "invoice").');
});

it("passes with no target, or if any target is returned", async () => {
  const registry = await startSearchRegistry();
  const results = [{ name: "collections", location: "us-central1", entry: registry.resources[1].agentId }];
  expect(await registry.runJson("search", ["overdue"])).toMatchObject({ status: 0, query: "overdue", results, targets: [] });
  writeFiles(registry.directory, {
    "a/agent-card.json": createDistinctCard("collections", { tags: ["overdue", "invoices"] }),
    "b/agent-card.json": createDistinctCard("unregistered"),
    "c/toolspec.json": createToolSpec(),
  });
  expect(await registry.runJson("search", ["overdue"])).toMatchObject({
    status: 0,
    targets: [
      { name: "collections", file: "a/agent-card.json", found: true, causes: [] },
      { name: "unregistered", found: false, causes: [{ code: "not-registered" }] },
    ],
  });
});

it.each([
  ["overdue", "absent", "not-registered"],
  ["overdue", "bare", "no-spec"],
  ["invoice", "billing", "unexplained"],
  ["skills.tags:overdue", "billing", "unexplained"],
])("explains that %s does not return %s as %s", async (query, entry, code) => {
  const registry = await startSearchRegistry();
  registry.unsearchable = () => true;
  expect(await registry.runJson("search", [query, `--entry=${entry}`])).toMatchObject({
    status: 1,
    targets: [{ file: null, causes: [{ code }] }],
  });
});

it.each([["--entry=billing"], ["billing"]])(
  "uses the local card that %s selects, and names the line of its tags",
  async (argument) => {
    const card = createDistinctCard("billing", { tags: ["invoice", "Overdue"] });
    const registry = await startSearchRegistry({
      "billing/agent-card.json": card,
      "other/agent-card.json": createDistinctCard("other"),
      "broken/agent-card.json": "{",
    });
    const line =
      readText(registry.directory, "billing/agent-card.json")
        .split("\n")
        .findIndex((text) => text.includes('"tags"')) + 1;
    expect((await registry.runJson("search", ["overdue refund", argument])).targets).toMatchObject([
      {
        file: "billing/agent-card.json",
        causes: [
          { code: "stale-index", message: expect.stringContaining('The card has "overdue"') },
          {
            code: "missing-word",
            message: expect.stringMatching(new RegExp(`lacks "refund".*line ${line} of "billing/agent-card.json"`)),
          },
        ],
      },
    ]);
  },
);

it.each([
  [[], /needs a query/],
  [["overdue", "absent.json"], /No file matched/],
  [["overdue", "--format=sarif"], /"text" or "json"/],
  [["overdue", "--offline"], /needs the live registry/],
  [["("], /Check the query's syntax/],
])("%s is status 2", async (args, message) => {
  const registry = await startSearchRegistry();
  registry.fault = ({ body }) =>
    body?.searchString === "(" ? createErrorResponse(400, "INVALID_ARGUMENT", "Invalid query.") : undefined;
  expect(await registry.run("search", args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

it.each([
  [["--searches=overdue invoices"], ""],
  [[], "searches: overdue invoices"],
  [[], "targets: [{card: a, searches: [overdue invoices]}]"],
])("gives the same causes in check, with %s %s", async (args, config) => {
  const files = {
    "a/agent-card.json": createDistinctCard("billing", { tags: ["invoice"] }),
    "b/toolspec.json": createToolSpec(),
    [CONFIG]: config,
  };
  const { findings, errors } = await (await startSearchRegistry(files)).runJson("check", args);
  expect([errors, findings.filter(({ rule }) => rule === "not-searchable")]).toMatchObject([
    [],
    [{ severity: "error", message: expect.stringContaining('It lacks "overdue" and "invoices" (it has "invoice")') }],
  ]);
});

it("reports indistinct tags in a live check, unless the card adds a distinguishing tag", async () => {
  const resources = [
    createDistinctAgent("general", { tags: ["refund", "invoice"] }),
    createDistinctAgent("refunds", { tags: ["refund"] }),
  ];
  const registry = await startCatalog(resources, { "agent-card.json": createDistinctCard("refunds", { tags: ["refund"] }) });
  const listRules = async () => (await registry.runJson("check")).findings.map(({ rule }) => rule);
  expect(await listRules()).toEqual(["indistinct-tags"]);
  writeFiles(registry.directory, { "agent-card.json": createDistinctCard("refunds", { tags: ["refund", "chargeback"] }) });
  expect(await listRules()).toEqual(["missing-tag"]);
});
