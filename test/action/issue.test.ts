import { describe, expect, it } from "vitest";
import { BOT, startFakeGitHub } from "../helpers/fake-github.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { CONFIG, commitFiles, ROOT, readText, runGit, startTestRegistry, startTestServer, writeFiles } from "../helpers/run.mjs";
import {
  addTags,
  createAgent,
  createBinding,
  createCard,
  createInterface,
  createMcpServer,
  createNamedCard,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import { createAgentService, createResource, createState } from "../helpers/terraform.mjs";

const outage = createErrorResponse(503, "UNAVAILABLE", "Down.", undefined, { "retry-after": "600" });

async function setUp(files, resources = [createAgent()]) {
  const [hub, registry] = [await startFakeGitHub(files), await startTestRegistry(resources)];
  return {
    hub,
    registry,
    change: (extraValues) => commitFiles(hub.remote, extraValues),
    /** Runs a scheduled job, and returns the state of each issue. */
    async nightly(inputs = {}, options = {}) {
      await hub.runScheduled({ ...registry.inputs, issue: true, ...inputs }, options);
      return hub.issues.map(({ state }) => state).join();
    },
  };
}

describe("opens", () => {
  it("regardless of fail-on, and names the drift in its result", async () => {
    const { hub, nightly } = await setUp({ "agent-card.json": createTaggedCard("vat") });
    expect(await nightly({ "fail-on": "never" })).toBe("open");
    expect(hub.issues[0].body).toContain("passed, with drift");
  });

  it("for drift that is a warning, and closes once that is a notice", async () => {
    const { nightly, change } = await setUp({
      "agent-card.json": createTaggedCard("vat"),
      [CONFIG]: "rules: {missing-tag: warning}",
    });
    expect(await nightly()).toBe("open");
    change({ [CONFIG]: "rules: {missing-tag: notice}" });
    expect(await nightly()).toBe("closed");
  });

  it.each([
    ["two entries fit", createCard(), [createAgent(), createAgent(createCard(), { id: "twin" })]],
    ["the card is no JSON", "{", [createAgent()]],
  ])("regardless of fail-on if %s, so that a card is not compared", async (_why, value, resources) => {
    const files = { "agent-card.json": value, "b/agent-card.json": createNamedCard("B") };
    const { nightly, change } = await setUp(files, [...resources, createAgent(createNamedCard("B"), { id: "b" })]);
    expect(await nightly({ "fail-on": "never" })).toBe("open");
    change({ "agent-card.json": createCard() });
    expect(await nightly({ "fail-on": "never", card: "agent-card.json", entry: "invoices" })).toBe("closed");
  });

  it("with its labels, and keeps manually added labels when it reopens", async () => {
    const { hub, nightly } = await setUp({ "agent-card.json": createTaggedCard("vat") });
    await nightly({ "issue-labels": "drift\nagents" });
    expect(hub.issues[0].labels).toEqual([{ name: "drift" }, { name: "agents" }]);
    Object.assign(hub.issues[0], { state: "closed", labels: [{ name: "urgent" }] });
    expect(await nightly({ "issue-labels": "drift" })).toBe("open");
    expect(hub.issues[0].labels).toEqual([{ name: "urgent" }, { name: "drift" }]);
  });
});

describe("stays open", () => {
  const noProject = { project: "", location: "" };

  it("after a run with only a snapshot, even where the card was renamed", async () => {
    const { nightly, change } = await setUp({ "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() }, []);
    expect([await nightly(), await nightly(noProject)]).toEqual(["open", "open"]);
    change({ "agent-card.json": null, "agent_card.json": createCard() });
    expect(await nightly(noProject)).toBe("open");
  });

  it.each([
    ["card", { card: "a" }, { card: "b" }],
    ["project", { card: "b", project: "other" }, { card: "b" }],
    ["location", { card: "b", location: "us-central1" }, { card: "b" }],
  ])("after a matrix job with no key for another %s, until its own job has verified it", async (_what, failing, passing) => {
    const other = createNamedCard("B");
    const files = { "a/agent-card.json": createCard(), "b/agent-card.json": other };
    const { hub, registry, nightly } = await setUp(files, [createAgent(other, { id: "b" })]);
    expect([await nightly(failing), await nightly(passing), hub.writes().length]).toEqual(["open", "open", 1]);
    registry.resources.push(
      createAgent(),
      createAgent(other, { project: "other" }),
      createAgent(other, { id: "b", location: "us-central1" }),
    );
    expect(await nightly(failing)).toBe("closed");
  });

  it("after a matrix job that lacks another's generated card, or has another snapshot", async () => {
    const files = { "agent-card.json": createCard(), "eu.json": [], "us.json": createSnapshot() };
    const generated = await setUp(files);
    await generated.nightly(
      { card: "made" },
      { prepare: (directory) => writeFiles(directory, { "made/agent-card.json": createTaggedCard("vat") }) },
    );
    expect(await generated.nightly()).toBe("open");
    const { nightly } = await setUp(files);
    await nightly({ ...noProject, snapshot: "eu.json" });
    expect(await nightly({ ...noProject, snapshot: "us.json" })).toBe("open");
  });

  it("after a run that did not compare the URL that it lists", async () => {
    const { nightly } = await setUp({
      "agent-card.json": createCard({ supportedInterfaces: [createInterface("https://{HOST}/invoices/a2a")] }),
    });
    expect(await nightly({ variables: "HOST=new.example.com" })).toBe("open");
    expect(await nightly({ variables: "HOST=", "fail-on": "never" })).toBe("open");
    expect(await nightly({ variables: "HOST=agents.example.com" })).toBe("closed");
  });

  const createCardAt = (host) => createCard({ supportedInterfaces: [createInterface(`https://${host}/a2a`)] });

  it.each([
    ["has drifted", [createAgent(createCardAt("old.example.com"), { id: "prod" })]],
    ["is missing", []],
  ])("after a matrix job for another entry, where its own %s", async (_how, own) => {
    const staging = createAgent(createCardAt("staging.example.com"), { id: "staging" });
    const { nightly, registry } = await setUp({ "agent-card.json": createCardAt("{HOST}") }, [...own, staging]);
    const runJob = (name) => nightly({ entry: name, variables: `HOST=${name}.example.com` });
    expect([await runJob("prod"), await runJob("staging")]).toEqual(["open", "open"]);
    registry.resources = [createAgent(createCardAt("prod.example.com"), { id: "prod" }), staging];
    expect(await runJob("prod")).toBe("closed");
  });

  it("after a matrix job for another service of one file", async () => {
    const other = createNamedCard("B");
    const getIssueState = (name, values) =>
      createState({ resources: [{ ...createResource(name), values, sensitive_values: {} }] });
    const { nightly, registry } = await setUp({ README: "" }, [createAgent(), createAgent(other, { id: "other" })]);
    const runJob = (name, values) =>
      nightly(
        { terraform: "state.json", "register-with": `make ${name}` },
        { prepare: (directory) => writeFiles(directory, { "state.json": getIssueState(name, values) }) },
      );
    const [drifted, passing] = [createAgentService(createTaggedCard("vat")), createAgentService(other, { service_id: "other" })];
    expect([await runJob("a", drifted), await runJob("b", passing)]).toEqual(["open", "open"]);
    registry.resources = [createAgent(createTaggedCard("vat"))];
    expect(await runJob("a", drifted)).toBe("closed");
  });

  it.each([
    [
      "agent-card.json",
      createCard(),
      (url) => [createAgent(url ? createCard({ supportedInterfaces: [createInterface(url)] }) : createCard())],
    ],
    ["toolspec.json", createToolSpec(), (url) => createMcpServer(createToolSpec(), { url })],
  ])("after a run without the url that %s was compared with", async (file, value, resourcesAt) => {
    const url = "https://new.example.com/x";
    const { nightly, registry } = await setUp({ [file]: value }, resourcesAt());
    expect([await nightly({ url }), await nightly({ url: "" })]).toEqual(["open", "open"]);
    registry.resources = resourcesAt(url);
    expect(await nightly({ url })).toBe("closed");
  });

  it("after a run that did not request the served card", async () => {
    let body = createTaggedCard("vat");
    const served = `${(await startTestServer(() => ({ body }))).origin}/card.json`;
    const { nightly } = await setUp({ "agent-card.json": createCard() });
    expect([await nightly({ served }), await nightly({ served: "" })]).toEqual(["open", "open"]);
    body = createCard();
    expect(await nightly({ served })).toBe("closed");
  });

  it.each([
    ["search", { unsearchable: () => true }],
    ["audit", { resources: [createAgent(), createAgent(createNamedCard("Orphan"), { id: "orphan" })] }],
    [
      "audit",
      {
        resources: [createAgent(), createBinding("b", createAgent().agentId, createAgent(createCard(), { id: "gone" }).agentId)],
      },
    ],
  ])("after a run without %s, which found it (%#)", async (name, fault) => {
    const { nightly, registry } = await setUp({ "agent-card.json": createCard() });
    const runScheduledJob = (isOn) => nightly({ [name]: isOn, "fail-on": "warning" });
    Object.assign(registry, fault);
    expect([await runScheduledJob(true), await runScheduledJob(false)]).toEqual(["open", "open"]);
    Object.assign(registry, { unsearchable: () => false, resources: [createAgent()] });
    expect(await runScheduledJob(true)).toBe("closed");
  });

  it("after an audit that skipped the orphan check", async () => {
    const files = { "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("B") };
    const resources = [
      createAgent(),
      createAgent(createNamedCard("B"), { id: "b" }),
      createAgent(createNamedCard("Orphan"), { id: "orphan" }),
    ];
    const { nightly, registry } = await setUp(files, resources);
    const runScheduledJob = (inputs) => nightly({ audit: true, "fail-on": "warning", ...inputs });
    expect([await runScheduledJob(), await runScheduledJob({ card: "a" })]).toEqual(["open", "open"]);
    registry.resources = resources.slice(0, 2);
    expect(await runScheduledJob()).toBe("closed");
  });

  it("after a run that did not compare the URL, although a link was never compared", async () => {
    const files = { "agent-card.json": { ...createCardAt("{HOST}"), documentationUrl: "https://{DOCS}/x" } };
    const { nightly } = await setUp(files, [
      createAgent({ ...createCardAt("old.example.com"), documentationUrl: "https://d.example.com/x" }),
    ]);
    const runScheduledJob = (host) => nightly({ variables: `HOST=${host}`, "fail-on": "never" });
    expect([
      await runScheduledJob("new.example.com"),
      await runScheduledJob(""),
      await runScheduledJob("old.example.com"),
    ]).toEqual(["open", "open", "closed"]);
  });

  it.each([
    ["saved as UTF-16", { "agents/card.json": Buffer.from(`\ufeff${JSON.stringify(createTaggedCard("vat"))}`, "utf16le") }],
    ["replaced by {}", { "agents/card.json": {} }],
    [
      "renamed to a name that discovery misses",
      {
        "agents/card.json": null,
        "agents/card.jsonc": createTaggedCard("vat"),
        "agents/registry-snapshot.json": createSnapshot(),
      },
    ],
  ])("once a card that was found by its content is %s", async (_name, files) => {
    const otherCard = createNamedCard("B");
    const { nightly, change } = await setUp({ "agents/card.json": createTaggedCard("vat"), "b/agent-card.json": otherCard }, [
      createAgent(),
      createAgent(otherCard, { id: "b" }),
    ]);
    expect(await nightly()).toBe("open");
    change(files);
    expect(await nightly()).toBe("open");
  });

  it("once a card that was found by its content no longer parses", async () => {
    const files = { "agents/x.json": createTaggedCard("vat"), "b/agent-card.json": createNamedCard("B") };
    const { nightly, change } = await setUp(files, [createAgent(), createAgent(createNamedCard("B"), { id: "b" })]);
    await nightly();
    change({ "agents/x.json": `${JSON.stringify(createTaggedCard("vat"))},` });
    expect(await nightly()).toBe("open");
    change({ "agents/x.json": null });
    expect(await nightly()).toBe("closed");
  });

  it("after any event that is not of the default branch", async () => {
    const { hub, registry, nightly, change } = await setUp({ "agent-card.json": createTaggedCard("vat") });
    await nightly();
    const fixedReport = change({ "agent-card.json": createCard() });
    const runAfter = async (event, ref) => {
      await hub.runOnRef(event, ref, fixedReport, { ...registry.inputs, issue: true });
      return hub.issues[0].state;
    };
    expect(await runAfter("deployment", "refs/heads/topic")).toBe("open");
    expect(await runAfter("deployment", "")).toBe("open");
    expect(await runAfter("create", "refs/heads/topic")).toBe("open");
    expect(await runAfter("release", "refs/tags/v1")).toBe("open");
    expect(await runAfter("deployment", "refs/heads/main")).toBe("closed");
  });

  it("after a manual run on an old tag, but not after a release", async () => {
    const { hub, registry, nightly, change } = await setUp({ "agent-card.json": createCard() });
    const old = runGit(hub.remote, "rev-parse", "HEAD").trim();
    change({ "agent-card.json": createTaggedCard("vat") });
    await nightly();
    await hub.runOnRef("workflow_dispatch", "refs/tags/v1", old, { ...registry.inputs, issue: true });
    expect(hub.issues).toMatchObject([{ state: "open" }]);
    await hub.runOnRef("push", "refs/tags/v2", change({ "agent-card.json": createCard() }), { ...registry.inputs, issue: true });
    expect(hub.issues).toMatchObject([{ state: "closed" }]);
  });

  it("with the findings of an unavailable project, while another project's findings change", async () => {
    const config = "targets: [{card: a, project: acme}, {card: b, project: other}]";
    const files = {
      "a/agent-card.json": createTaggedCard("vat"),
      "b/agent-card.json": createTaggedCard("tax"),
      [CONFIG]: config,
    };
    const { hub, registry, nightly, change } = await setUp(files, [
      createAgent(),
      createAgent(createCard(), { project: "other" }),
    ]);
    const createTags = async () => [
      await nightly({ project: "" }),
      hub.issues[0].body.match(/(?<=`)(vat|tax|duty)(?=` )/g)?.sort(),
    ];
    expect(await createTags()).toEqual(["open", ["tax", "vat"]]);
    registry.fault = ({ path }) => (path.includes("/other/") ? outage : undefined);
    change({ "a/agent-card.json": createTaggedCard("duty") });
    expect(await createTags()).toEqual(["open", ["duty", "tax"]]);
    change({ "a/agent-card.json": createCard(), "b/agent-card.json": createCard() });
    expect(await createTags()).toEqual(["open", ["tax"]]);
    registry.fault = undefined;
    expect(await createTags()).toEqual(["closed", undefined]);
  });

  it("with more findings than the body limit allows, and still closes", async () => {
    const cards = Array.from({ length: 1200 }, (_, index) => createNamedCard(`Agent ${index}`));
    const files = Object.fromEntries(cards.map((value, index) => [`${index}/agent-card.json`, value]));
    const { registry, nightly } = await setUp({ README: "" }, []);
    const options = { prepare: (directory) => writeFiles(directory, files) };
    expect(await nightly({}, options)).toBe("open");
    registry.resources = cards.map((value, index) => createAgent(value, { id: `agent-${index}` }));
    expect(await nightly({}, options)).toBe("closed");
  });
});

describe("closes", () => {
  it("by a snapshot, where a snapshot opened it", async () => {
    const { nightly, change } = await setUp({
      "agent-card.json": createTaggedCard("vat"),
      "registry-snapshot.json": createSnapshot(),
    });
    expect(await nightly({ project: "", location: "" })).toBe("open");
    change({ "agent-card.json": createCard() });
    expect(await nightly({ project: "", location: "" })).toBe("closed");
  });

  it("once its card is deleted, although another card is not compared", async () => {
    const config = "targets: [{card: live/*, project: acme}, {card: draft}]";
    const files = { "live/a/agent-card.json": createCard(), "live/b/agent-card.json": createNamedCard("B"), [CONFIG]: config };
    const { nightly, change } = await setUp({ ...files, "draft/agent-card.json": createNamedCard("Draft") });
    expect(await nightly({ project: "" })).toBe("open");
    change({ "live/b/agent-card.json": null });
    expect(await nightly({ project: "" })).toBe("closed");
  });

  it("once its drift is resolved, although the card's URL is never compared", async () => {
    const local = createCard({ supportedInterfaces: [createInterface("http://localhost:8080/a2a")] });
    const { nightly, registry } = await setUp({ "agent-card.json": addTags(local, ["vat"]) });
    expect(await nightly({ "fail-on": "never" })).toBe("open");
    registry.resources = [createAgent(createTaggedCard("vat"))];
    expect(await nightly({ "fail-on": "never" })).toBe("closed");
  });

  it("without a search or an audit, if neither produced its findings", async () => {
    const { nightly, change } = await setUp({ "agent-card.json": createTaggedCard("vat") });
    expect(await nightly({ search: true, audit: true })).toBe("open");
    change({ "agent-card.json": createCard() });
    expect(await nightly()).toBe("closed");
  });

  it("once a renamed card is in sync, and lists it once until then", async () => {
    const { hub, nightly, change } = await setUp({ "old/agent-card.json": createTaggedCard("vat") });
    await nightly({ card: "old" });
    change({ "old/agent-card.json": null, "new/agent-card.json": createTaggedCard("vat") });
    expect([await nightly({ card: "new" }), hub.issues[0].body.includes("old/")]).toEqual(["open", false]);
    change({ "new/agent-card.json": createCard() });
    expect(await nightly({ card: "new" })).toBe("closed");
  });

  it("once a missing entry exists in one of the locations, or the config file has changed", async () => {
    const { registry, nightly, change } = await setUp({ "agent-card.json": createCard(), [CONFIG]: "location: [eu, us]" }, []);
    expect(await nightly({ location: "" })).toBe("open");
    registry.resources = [createAgent(createCard(), { location: "us" })];
    expect(await nightly({ location: "" })).toBe("closed");
    registry.resources = [createAgent()];
    expect(await nightly({ location: "" })).toBe("open");
    change({ [CONFIG]: "location: global" });
    expect(await nightly({ location: "" })).toBe("closed");
  });

  it("under an earlier key too, but not under that of a job that checks something else", async () => {
    const { nightly, change } = await setUp({ "agent-card.json": createTaggedCard("vat") });
    await nightly({ key: "staging", url: "https://staging.example.com/a2a" });
    expect([await nightly({ key: "old" }), await nightly({ key: "new" })]).toEqual(["open,open", "open,open,open"]);
    change({ "agent-card.json": createCard() });
    expect(await nightly({ key: "new" })).toBe("open,closed,closed");
  });

  it("an issue of version 0.1, and only after a live comparison of its card", async () => {
    const files = {
      "agent-card.json": createCard(),
      "registry-snapshot.json": createSnapshot(),
      "b/agent-card.json": createNamedCard("B"),
    };
    const { hub, nightly } = await setUp(files, [createAgent(), createAgent(createNamedCard("B"), { id: "b" })]);
    hub.issues.push({ number: 1, state: "open", user: BOT, labels: [], body: readText(ROOT, "test/action/released-issue.txt") });
    expect(await nightly({ project: "", location: "", card: "agent-card.json" })).toBe("open");
    expect([await nightly({ card: "b" }), hub.issues[0].body]).toEqual(["open", expect.stringContaining("`vat`")]);
    expect(await nightly()).toBe("closed");
  });
});

describe("an issue that version 0.2 opened", () => {
  const card = createTaggedCard("vat");
  const localCard = { ...card, supportedInterfaces: [...card.supportedInterfaces, createInterface("http://localhost:8000/a2a")] };
  const files = { "agent-card.json": localCard, "b/agent-card.json": addTags(createNamedCard("B"), ["tax"]) };
  const staleEntries = [createAgent(), createAgent(createNamedCard("B"), { id: "b" })];

  it("keeps the findings that a run did not check, and closes once they are resolved", async () => {
    const { hub, registry, nightly } = await setUp(files, staleEntries);
    hub.issues.push({
      number: 1,
      state: "open",
      user: BOT,
      labels: [],
      body: readText(ROOT, "test/action/released-issue-0.2.txt"),
    });
    expect(await nightly({ card: "b" })).toBe("open");
    expect(hub.issues[0].body).toMatch(/<!-- section .*`tax`.*Not checked in this run.*`vat`/s);
    // The loopback URL was not compared when the drift was found either.
    registry.resources = [createAgent(card), createAgent(files["b/agent-card.json"], { id: "b" })];
    expect(await nightly()).toBe("closed");
  });
});
