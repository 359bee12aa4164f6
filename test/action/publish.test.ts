import { describe, expect, it } from "vitest";
import { createDistinctCard } from "../helpers/catalog.mjs";
import { BOT, startFakeGitHub } from "../helpers/fake-github.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { CONFIG, commitFiles, serializeFile, startTestRegistry, writeFiles } from "../helpers/run.mjs";
import {
  applyEdit,
  CARD_URL,
  createAgent,
  createCard,
  createInterface,
  createNamedCard,
  createSnapshot,
  createTaggedCard,
} from "../helpers/samples.mjs";

const pair = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };
const getLine = (text, part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;

it("tracks a tag from its pull request to its registration", async () => {
  const [hub, registry] = [await startFakeGitHub({ "agent-card.json": createCard() }), await startTestRegistry([createAgent()])];
  const runScheduled = () => hub.runScheduled({ ...registry.inputs, issue: true });

  const pull = hub.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
  expect(await pull.run(registry.inputs)).toMatchObject({
    status: 0,
    annotations: [{ name: "notice", title: expect.stringMatching(/missing-tag.*pending/) }],
  });
  expect(hub.comments).toMatchObject([
    {
      body: expect.stringMatching(
        /\| Keywords \| `vat` \|[\s\S]*After merging, run `agent-registry-drift sync`, or register the card again[\s\S]*services update invoices/,
      ),
    },
  ]);

  await pull.push({ "agent-card.json": createTaggedCard("vat", "tax") }).run(registry.inputs);
  expect(hub.comments).toMatchObject([{ body: expect.stringContaining("`vat`, `tax`") }]);
  expect(hub.comments[0].body).toContain(`https://github.example.com/acme/agents/blob/${pull.head}/agent-card.json#L`);

  pull.merge();
  const unrelated = hub.openPullRequest({ README: "text" });
  expect(await unrelated.run(registry.inputs)).toMatchObject({
    status: 0,
    findingSummaries: ["missing-tag warning", "missing-tag warning"],
  });
  expect(await unrelated.runInQueue(registry.inputs)).toMatchObject({ status: 0, notes: [] });
  expect(hub.comments).toHaveLength(1);

  expect([(await runScheduled()).status, (await runScheduled()).status]).toEqual([1, 1]);
  const open = [{ state: "open", body: expect.stringContaining("`vat`") }];
  expect(hub.issues).toMatchObject(open);
  expect(hub.writes().filter(({ path }) => /issues(\/\d+)?$/.test(path))).toHaveLength(1);

  registry.fault = () => createErrorResponse(503, "UNAVAILABLE", "Down.");
  expect((await runScheduled()).status).toBe(2);
  expect(hub.issues).toMatchObject(open);

  Object.assign(registry, { fault: undefined, resources: [createAgent(createTaggedCard("vat", "tax"))] });
  expect((await runScheduled()).status).toBe(0);
  expect(hub.issues).toMatchObject([{ state: "closed", state_reason: "completed" }]);

  registry.resources = [];
  await runScheduled();
  expect(hub.issues).toMatchObject([{ state: "open", body: expect.stringContaining("not-registered") }]);
});

describe("the base, with a checkout of depth 1", () => {
  it.each(["run", "runInQueue"])("follows added, renamed and deleted cards: %s", async (event) => {
    const github = await startFakeGitHub({
      "a/agent-card.json": createTaggedCard("old"),
      "gone/toolspec.json": { tools: [] },
      "same/agent-card.json": createDistinctCard("Same"),
    });
    const registry = await startTestRegistry([createAgent(), createAgent(createDistinctCard("Same"), { id: "same" })]);
    const added = JSON.stringify(createNamedCard("New"));
    const pull = github.openPullRequest({
      "a/agent-card.json": null,
      "b/agent-card.json": createTaggedCard("old"),
      "gone/toolspec.json": null,
      "new/agent-card.json": added,
    });
    const { findings } = await pull[event](registry.inputs);
    expect(findings.map(({ file, rule, status }) => `${file} ${rule} ${status}`)).toEqual([
      "b/agent-card.json missing-tag existing",
      "new/agent-card.json not-registered pending",
      "gone/toolspec.json breaking-change new",
    ]);
    expect(github.requests.filter(({ path }) => path.includes("same"))).toEqual([]);
  });

  it("recognizes a generated card", async () => {
    const [hub, registry] = [await startFakeGitHub({ README: "" }), await startTestRegistry([createAgent()])];
    const run = await hub
      .openPullRequest({ README: "text" })
      .run(registry.inputs, { prepare: (directory) => writeFiles(directory, { "agent-card.json": createTaggedCard("vat") }) });
    expect(run).toMatchObject({ status: 0, findings: [{ status: "new", severity: "warning" }] });
  });

  it("reads a baseline snapshot that exceeds the contents API's size limit", async () => {
    const github = await startFakeGitHub({
      "agent-card.json": createTaggedCard("old"),
      "registry-snapshot.json": createSnapshot({ $comment: "x".repeat(2 ** 20) }),
    });
    expect((await github.openPullRequest({ "registry-snapshot.json": createSnapshot() }).run()).findings).toMatchObject([
      { status: "existing" },
    ]);
  });

  it("treats findings as new if GitHub denies access", async () => {
    const [hub, registry] = [
      await startFakeGitHub({ "agent-card.json": createCard() }),
      await startTestRegistry([createAgent()]),
    ];
    hub.fault = () => ({ status: 404, body: { message: "Not Found" } });
    const run = await hub.openPullRequest({ "agent-card.json": createTaggedCard("vat") }).run(registry.inputs);
    expect(run).toMatchObject({
      status: 1,
      findings: [{ status: "new" }],
      notes: [expect.stringContaining("base could not be read")],
    });
  });

  it.each([{}, { card: "." }, { card: "src/app/agent-card.json" }, { card: "agent-card.json" }])(
    "works in a subdirectory, with %j",
    async (inputs) => {
      const github = await startFakeGitHub(pair);
      const run = await github.openPullRequest({ "agent-card.json": createTaggedCard("vat") }).run(inputs, { path: "src/app" });
      expect(run).toMatchObject({ annotations: [{ file: "agent-card.json" }], findings: [{ status: "pending" }] });
    },
  );
});

it("annotates the head's lines, and compares with the merge commit's base", async () => {
  const github = await startFakeGitHub(pair);
  const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
  commitFiles(github.remote, { "agent-card.json": { owner: "ap", ...createCard() } });
  const { annotations, findings } = await pull.run();
  const line = getLine(serializeFile(createTaggedCard("vat")), '"vat"');
  expect(findings).toMatchObject([{ rule: "unknown-field", status: "existing" }, { line: line + 1 }]);
  expect(annotations[0]).toMatchObject({ line: String(line), col: "9" });
});

it("falls back to snapshots only for a fork", async () => {
  const [hub, registry] = [await startFakeGitHub(pair), await startTestRegistry([createAgent()])];
  const inputs = { ...registry.inputs, "access-token": "", search: true };
  hub.readOnly = true;
  const fork = await hub.openPullRequest({ "agent-card.json": createTaggedCard("vat") }, "someone/agents").run(inputs);
  expect(fork).toMatchObject({
    status: 0,
    targets: [{ comparedWith: "snapshot" }],
    notes: [expect.stringContaining("from a fork")],
  });
  expect(fork.stdout.match(/Could not comment.*pull-requests: write/g)).toHaveLength(1);
  const own = hub.openPullRequest({ README: "text" });
  expect((await own.run(inputs, { env: { GITHUB_ACTOR: "dependabot[bot]" } })).status).toBe(0);
  expect((await own.run(inputs)).status).toBe(2);
});

describe("the comment", () => {
  it("is absent without findings, unchanged for equal findings, and updated when they are resolved", async () => {
    const github = await startFakeGitHub(pair);
    const pull = github.openPullRequest({ README: "text" });
    await pull.run();
    expect(github.writes()).toEqual([]);
    await pull.push({ "agent-card.json": createTaggedCard("vat") }).run();
    await pull.push({ README: "more" }).run();
    expect(github.writes()).toHaveLength(1);
    await pull.push({ "agent-card.json": createCard() }).run();
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("passed") }]);
  });

  it.each([BOT, { login: "release-app[bot]", type: "Bot" }, { login: "robot", type: "User" }])(
    "is matched only if %j wrote it, on any page",
    async (user) => {
      const github = Object.assign(await startFakeGitHub(pair), { user });
      const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
      await pull.run();
      const copies = Array.from({ length: 120 }, (_, index) => ({
        ...github.comments[0],
        id: 5000 + index,
        user: { login: "other[bot]", type: "Bot" },
      }));
      github.comments.unshift(...copies);
      await pull.push({ "agent-card.json": createTaggedCard("tax") }).run();
      expect(github.comments.map(({ body }) => body.includes("`tax`"))).toEqual([...copies.map(() => false), true]);
    },
  );

  it("is one for each key, and none when it is off", async () => {
    const github = await startFakeGitHub(pair);
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    for (const inputs of [{ key: "eu" }, { key: "us" }, { key: "eu" }, { comment: false }]) await pull.run(inputs);
    expect(github.comments).toHaveLength(2);
  });

  it("is truncated between findings, after a rate limit delay", async () => {
    const github = await startFakeGitHub(pair);
    github.fault = ({ method }) =>
      method === "POST" &&
      github.writes().length === 1 && { status: 403, headers: { "retry-after": "1" }, body: { message: "Slow down" } };
    await github
      .openPullRequest({ "agent-card.json": createTaggedCard(...Array.from({ length: 600 }, (_, index) => `t${index}`)) })
      .run({ "max-bytes": 99999 });
    const [{ body }] = github.comments;
    expect(body).toContain("gcloud agent-registry");
    expect(body.match(/^- ❌.*agent\.$/gm).length + Number(/(\d+) more findings/.exec(body)[1])).toBe(600);
    expect(github.writes()[1].at - github.writes()[0].at).toBeGreaterThan(990);
  });
});

it("suggests each fix once, only on lines of the diff, and never on a line with a secret", async () => {
  const old = applyEdit(createCard(), ({ skills }) => Object.assign(skills[1], { input_modes: [] }));
  const github = await startFakeGitHub({ "agent-card.json": old });
  const head = {
    ...old,
    supportedInterfaces: [createInterface(CARD_URL, "jsonrpc")],
    capabilities: { streaming: "True" },
    icon_url: `https://a:${"s3cr3t".repeat(2)}@example.com`,
  };
  const pull = github.openPullRequest({ "agent-card.json": { icon_url: "", ...head } });
  await pull.run({ suggest: true });
  await pull.push({ README: "text" }).run({ suggest: true });
  expect(github.reviewComments.map(({ line, body }) => [line, /```suggestion\n(.*)\n```/.exec(body)[1]])).toEqual([
    [9, '      "protocolBinding": "JSONRPC",'],
    [14, '    "streaming": true'],
  ]);
});

describe("the issue", () => {
  it("opens for a run that cannot start, and is not closed by one that compared only some cards", async () => {
    const github = await startFakeGitHub({ ...pair, "b/agent-card.json": createNamedCard("B") });
    expect((await github.runScheduled({ issue: true, "fail-on": "sometimes" })).status).toBe(2);
    expect((await github.runScheduled({ issue: true })).status).toBe(0);
    expect(github.issues).toMatchObject([{ state: "open", body: expect.stringContaining("fail-on") }]);
  });

  it("is edited when the findings change, and not closed by an unmerged change or by a base", async () => {
    const github = await startFakeGitHub({ ...pair, "agent-card.json": createTaggedCard("vat") });
    await github.runScheduled({ issue: true });
    commitFiles(github.remote, { "agent-card.json": createTaggedCard("tax") });
    await github.runScheduled({ issue: true });
    const pull = github.openPullRequest({ "agent-card.json": createCard() });
    await pull.run({ issue: true });
    await github.runByHand(pull, { issue: true });
    commitFiles(github.remote, { [CONFIG]: "{base: HEAD, pending: allow}" });
    expect((await github.runScheduled({ issue: true })).status).toBe(1);
    expect(github.issues).toMatchObject([{ state: "open", body: expect.stringContaining("`tax`") }]);
  });
});

it("compares a checkout of the head with its merge base", async () => {
  const github = await startFakeGitHub({ "agent-card.json": createCard() });
  const pull = github.openPullRequest({ "agent-card.json": createCard({ description: "New." }) });
  pull.base.sha = commitFiles(github.remote, { "agent-card.json": createTaggedCard("vat") });
  expect(await pull.run({}, { atHead: true })).toMatchObject({ findingSummaries: [], notes: [] });
});
