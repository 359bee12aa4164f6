import { existsSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { createProgressTracker } from "../../src/commands/progress.ts";
import { createDistinctAgent, createDistinctCard, startCatalog } from "../helpers/catalog.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import {
  CONFIG,
  createTempDirectory,
  parseWorkflowCommands,
  readJson,
  readText,
  runBundle,
  runCommand,
} from "../helpers/run.mjs";
import { createTestRuntime } from "../helpers/runtime.mjs";
import {
  APP,
  applyEdit,
  createAgent,
  createAppAgent,
  createBinding,
  createCard,
  createEndpoint,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createNoSpecAgent,
  createSkill,
  createToolSpec,
} from "../helpers/samples.mjs";

const createMixedResources = () => [
  { ...createDistinctAgent("billing"), updateTime: "2026-12-01T10:00:00Z" },
  createDistinctAgent("support", { location: "us-central1", owner: "run:services:support" }),
  ...createMcpServer(),
  createEndpoint("https://api.example.com/rates", { id: "rates" }),
  createSkill({ name: "month-end", description: "Closes the month." }),
];

const createLocationFault =
  (location) =>
  ({ path }) =>
    path.includes(`/${location}/`) ? createErrorResponse(403, "PERMISSION_DENIED", "Permission denied.") : undefined;

describe("the listing", () => {
  it("has every kind of entry in every location, and only counts Google's own", async () => {
    const registry = await startCatalog(createMixedResources());
    const report = await registry.catalog();
    expect(report).toMatchObject({ status: 0, version: 1, result: "pass", drift: "unknown", findingSummaries: [] });
    expect(report.targets).toMatchObject([
      { kind: "skill", name: "MONTH-END" },
      {
        kind: "agent",
        name: "billing",
        location: "global",
        registration: "manual",
        tags: ["billing"],
        urls: ["https://agents.example.com/billing"],
        updateTime: "2026-12-01T10:00:00Z",
      },
      { kind: "mcp-server", name: "ledger", updateTime: null },
      { kind: "endpoint", name: "rates" },
      { kind: "agent", name: "support", location: "us-central1", registration: "cloud-run" },
    ]);
    const { stdout, stderr } = await runBundle("cli.js", registry.directory, ["catalog", ...registry.flags], registry.env);
    expect(stdout).toMatch(/^ok +agent +billing +global +manual +1\.0 +1 +https:\/\/agents\.example\.com\/billing +2026-12-01$/m);
    expect(stdout).toContain("5 entries, and 1 of Google's own that is not listed.");
    expect(stderr).toBe("");
  });

  it("tolerates a region that has no skills collection", async () => {
    const registry = await startCatalog(createMixedResources());
    registry.fault = ({ path }) =>
      path.endsWith("us-central1/skills") ? createErrorResponse(404, "NOT_FOUND", "Not found.") : undefined;
    expect(await registry.catalog(["--location=us-central1"])).toMatchObject({ status: 0, targets: [{ name: "support" }] });
  });

  it("gives the resource name of each agent in a Gemini Enterprise app", async () => {
    const agent = createAppAgent(createLegacyCard(), { state: "DISABLED" });
    const registry = await startCatalog([agent]);
    const { findingSummaries, targets } = await registry.catalog([`--gemini-enterprise=${APP}`]);
    expect(findingSummaries).toContain(`${agent.displayName}: inactive-agent error`);
    expect(targets).toMatchObject([{ entry: agent.name, comparedWith: "gemini-enterprise" }]);
  });

  it("lists the agents of all apps in a location, retired duplicates too, and reports no removal in an app that it did not list", async () => {
    const otherApp = APP.replace("intranet", "sales");
    const agents = [
      createAppAgent(),
      createAppAgent(createLegacyCard(), { id: "102", state: "DISABLED" }),
      { ...createAppAgent(), name: `${otherApp}/assistants/default_assistant/agents/7` },
    ];
    const registry = await startCatalog(agents);
    const { stdout } = await registry.run("catalog", [
      "--gemini-enterprise=projects/acme/locations/global",
      "--output=catalog.json",
    ]);
    for (const { name } of agents) expect(stdout).toContain(`gemini-enterprise: ${name}"`);
    expect(stdout.match(/\[duplicate-entry\]/g)).toHaveLength(1);
    registry.resources = agents.slice(0, 1);
    const { targets } = await registry.catalog([`--gemini-enterprise=${APP}`, "--since=catalog.json"]);
    expect(targets.filter(({ deleted }) => deleted)).toMatchObject([{ entry: agents[1].name }]);
  });

  it("reports progress on a terminal only", async () => {
    const [piped, terminal] = [createTestRuntime(), createTestRuntime()];
    terminal.stderr.isTTY = true;
    for (const runtime of [piped, terminal])
      expect(await createProgressTracker(runtime)("Listing", [Promise.resolve(1), Promise.resolve(2)])).toEqual([1, 2]);
    expect(piped.stderr.text).toBe("");
    expect(terminal.stderr.text.split("\r\u001b[K")).toEqual(["", "Listing: 0 of 2", "Listing: 1 of 2", "Listing: 2 of 2", ""]);
  });
});

describe("the rules", () => {
  it("reports each violation once, with no command", async () => {
    const billing = createDistinctAgent("billing");
    const registry = await startCatalog([
      billing,
      createNoSpecAgent(createDistinctCard("bare"), { id: "bare" }),
      { ...createDistinctAgent("unindexed"), skills: undefined },
      createDistinctAgent("local", { url: "http://localhost:8080/a2a" }),
      createDistinctAgent("template", { url: "https://${HOST}/a2a" }),
      createDistinctAgent("untagged", { tags: [] }),
      createDistinctAgent("billing", { id: "billing-old", url: "https://old.example.com/a2a", tags: ["old"] }),
      createDistinctAgent("proxy", { url: "https://agents.example.com/billing" }),
      createDistinctAgent("general", { tags: ["refund", "invoice"] }),
      createDistinctAgent("refunds", { tags: ["refund"] }),
      createDistinctAgent("elsewhere", { tags: ["refund"], location: "us-central1" }),
      createSkill({ name: "draft", description: "A draft." }, { state: "DRAFT" }),
      createBinding("to-deleted", billing.agentId, billing.agentId.replace("billing", "deleted")),
    ]);
    const { status, findingSummaries, findings } = await registry.catalog();
    expect(findingSummaries).toEqual([
      "DRAFT: inactive-skill error",
      "bare: no-spec warning",
      "billing: broken-binding warning",
      "billing: duplicate-entry warning",
      "local: unreachable-url error",
      "proxy: shared-url warning",
      "refunds: indistinct-tags notice",
      "template: unreachable-url error",
      "unindexed: empty-index error",
      "untagged: untagged-skill error",
    ]);
    expect(status).toBe(1);
    expect(findings.filter(({ command, message }) => command || /refuse|not compared/.test(message))).toEqual([]);
  });

  it("predicts no refusal of a document that the registry has accepted", async () => {
    const url = "https://agents.example.com/a2a";
    const card = createCard({
      description: "x".repeat(11_000),
      owner: "finance",
      url,
      supportedInterfaces: [createInterface(url), createInterface(url, "HTTP+JSON")],
    });
    const registry = await startCatalog([createAgent(card)], { [CONFIG]: "rules: {too-large: error}" });
    expect(await registry.catalog()).toMatchObject({ status: 0, findingSummaries: [] });
  });

  it("applies the config file's rules and ignore items, and reads none of its targets", async () => {
    const config =
      "rules: {no-spec: error}\nignore: [{rule: unreachable-url, reason: Test}, {rule: missing-tag, reason: Test}]\ntargets: [{card: absent.json}]";
    const resources = [
      createNoSpecAgent(createDistinctCard("bare"), { id: "bare" }),
      createDistinctAgent("local", { url: "http://localhost/" }),
    ];
    const registry = await startCatalog(resources, { [CONFIG]: config });
    expect(await registry.catalog()).toMatchObject({
      status: 1,
      findingSummaries: ["bare: no-spec error"],
      counts: { ignored: 1 },
    });
  });
});

describe("--output and --since", () => {
  const FLAGS = ["--since=catalog.json", "--output=catalog.json"];

  it("writes the same bytes in any order, and reads them back with no change", async () => {
    const { card, ...cardless } = createDistinctAgent("cardless");
    const [automaticServer] = createMcpServer(createToolSpec(), {
      id: "auto",
      url: "https://auto.example.com/mcp",
      owner: "run:services:auto",
    });
    const appAgents = [
      createAppAgent(createLegacyCard(), { state: "DISABLED" }),
      createAppAgent({ name: "adk" }, { id: "7", a2aAgentDefinition: undefined }),
    ];
    const registry = await startCatalog([
      ...createMixedResources(),
      cardless,
      automaticServer,
      ...appAgents,
      createNoSpecAgent(createDistinctCard("bare"), { id: "bare" }),
    ]);
    const app = `--gemini-enterprise=${APP}`;
    const live = await registry.catalog([app, "--output=catalog.json"]);
    const text = readText(registry.directory, "catalog.json");
    expect(text).not.toMatch(/2026-12-01|Workspace Agent/);
    registry.resources.reverse();
    expect((await registry.catalog([app, ...FLAGS])).findingSummaries).toEqual(live.findingSummaries);
    expect(readText(registry.directory, "catalog.json")).toBe(text);
    registry.requests.length = 0;
    const offline = await registry.catalog([app, "--snapshot=catalog.json", "--since=catalog.json"]);
    const listEntries = ({ targets }) => targets.map(({ kind, entry }) => `${kind} ${entry}`).sort();
    expect([offline.findingSummaries, listEntries(offline), registry.requests]).toEqual([
      live.findingSummaries,
      listEntries(live),
      [],
    ]);
  });

  it("reports each added, removed and changed entry, with its diff", async () => {
    const names = ["moved", "removed", "retagged", "secured", "unchanged"];
    const registry = await startCatalog([...names.map((name) => createDistinctAgent(name)), ...createMcpServer()]);
    await registry.catalog(["--output=catalog.json"]);
    const security = {
      securitySchemes: { key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } } },
      securityRequirements: [{ schemes: { key: {} } }],
    };
    registry.resources = [
      createDistinctAgent("added"),
      createDistinctAgent("moved", { url: "http://localhost:9/a2a" }),
      createDistinctAgent("retagged", { tags: ["retagged", "vat"] }),
      createDistinctAgent("secured", security),
      createDistinctAgent("unchanged"),
      ...createMcpServer(
        applyEdit(createToolSpec(), ({ tools }) => Object.assign(tools[0], { description: "Also sends the ledger." })),
      ),
    ];
    const { findingSummaries, findings, targets } = await registry.catalog(FLAGS);
    expect(findingSummaries).toEqual([
      "added: catalog-change notice",
      "ledger: catalog-change warning",
      "moved: catalog-change warning",
      "moved: unreachable-url error",
      "removed: catalog-change warning",
      "retagged: catalog-change notice",
      "secured: catalog-change warning",
    ]);
    expect(findings.map(({ diff }) => diff)).toEqual(
      expect.arrayContaining(['+ tags: "vat"', '- URL: "https://agents.example.com/moved"\n+ URL: "http://localhost:9/a2a"']),
    );
    expect(targets.filter(({ deleted }) => deleted)).toMatchObject([{ name: "removed" }]);
    expect((await registry.catalog(FLAGS)).findingSummaries).toEqual(["moved: unreachable-url error"]);
  });

  it("reports no removal and keeps the file if one location fails, or is not listed", async () => {
    const registry = await startCatalog(createMixedResources());
    await registry.catalog(["--output=catalog.json"]);
    const text = readText(registry.directory, "catalog.json");
    const narrowed = await registry.catalog([...FLAGS, "--location=global"]);
    expect(narrowed).toMatchObject({
      status: 2,
      findingSummaries: [],
      stderr: expect.stringContaining("location was not listed"),
    });
    registry.fault = createLocationFault("us-central1");
    const partial = await registry.catalog(FLAGS);
    expect(partial).toMatchObject({
      status: 2,
      findingSummaries: [],
      stderr: expect.stringMatching(/acme\/us-central1[\s\S]*a listing failed/),
    });
    expect(partial.targets).toHaveLength(4);
    expect(readText(registry.directory, "catalog.json")).toBe(text);
  });

  it("redacts secrets, and replaces no card", async () => {
    const registry = await startCatalog([createDistinctAgent("leaky", { url: "https://user:s3cr3t-Xq91@agents.example.com/" })], {
      "card.json": createCard(),
    });
    const { output } = await registry.run("catalog", ["--output=catalog.json", "--html-file=page.html"]);
    expect(output + readText(registry.directory, "catalog.json") + readText(registry.directory, "page.html")).not.toContain(
      "s3cr3t",
    );
    expect((await registry.catalog(["--since=catalog.json"])).findingSummaries.join()).not.toContain("catalog-change");
    expect(await registry.run("catalog", ["--output=card.json"])).toMatchObject({ status: 2 });
    expect(readJson(registry.directory, "card.json")).toEqual(createCard());
  });
});

describe("bad input", () => {
  it.each([
    [["--since=absent.json"], /absent\.json: The file does not exist/],
    [["--since=broken.json"], /broken\.json:1: The snapshot cannot be read/],
    [["--snapshot=page.json"], /one page of a listing/],
    [["agents"], /takes no path/],
    [["--offline"], /Set --snapshot/],
  ])("%s is status 2 before any request", async (args, message) => {
    const registry = await startCatalog([], { "broken.json": "[{", "page.json": { agents: [], nextPageToken: "2" } });
    expect(await registry.run("catalog", [...args, "--output=out.json"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
    expect([registry.requests, existsSync(join(registry.directory, "out.json"))]).toEqual([[], false]);
  });

  it("rejects a setting of catalog in another command", async () => {
    const run = await runCommand(createTempDirectory({ "agent-card.json": createCard() }), ["check", "--since=catalog.json"]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('Only the command "catalog" takes --since') });
  });

  it("names the cause for no project, and for no access", async () => {
    expect(await runCommand(createTempDirectory(), ["catalog"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Set --project"),
    });
    const registry = await startCatalog([]);
    registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", "Permission denied.");
    expect(await registry.run("catalog")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("roles/agentregistry.viewer"),
    });
  });
});

it("keeps the registry's text as text in the terminal, Markdown and Mermaid", async () => {
  const name = '"]|`<img src=x>[a](b)\n::error::x\u001b[31m';
  const [agent, other] = [createDistinctAgent(name, { id: "odd" }), createDistinctAgent("plain")];
  const registry = await startCatalog([agent, other, createBinding("link", agent.agentId, other.agentId)]);
  const { stdout } = await registry.run("catalog");
  expect([stdout.includes("\u001b"), parseWorkflowCommands(stdout)]).toEqual([false, []]);
  const markdown = (await registry.run("catalog", ["--format=markdown"])).stdout;
  const rendered = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  expect(rendered).not.toMatch(/<(img|a) /);
  expect(rendered.match(/<td>/g)).toHaveLength(18);
  expect(markdown).toMatch(
    /```mermaid\nflowchart LR\n {2}n0\["#34;#93;#124;#96;#60;img [\w #;.-]+"\]\n {2}n1\["plain"\]\n {2}n0 -->\|"link"\| n1\n```/,
  );
});
