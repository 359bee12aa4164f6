import { describe, expect, it } from "vitest";
import { BOT, startFakeGitHub } from "../helpers/fake-github.mjs";
import { CONFIG, startTestRegistry } from "../helpers/run.mjs";
import { testClock } from "../helpers/runtime.mjs";
import { addTags, createAgent, createCard, createNamedCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const CARD_AND_SNAPSHOT = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };

/**
 * Returns a `fault` that delays the requests whose path matches `pattern` until `requestCount` distinct ones have arrived. If the
 * action sends them one after another, the test fails.
 */
function createBarrier(pattern, requestCount) {
  const { promise, resolve } = Promise.withResolvers();
  const distinctRequests = new Set();
  return ({ path, text }) => {
    if (!pattern.test(path)) return undefined;
    if (distinctRequests.add(path + text).size === requestCount) resolve(undefined);
    return promise;
  };
}

const listPaths = ({ requests }, pattern) =>
  requests.map(({ path }) => decodeURIComponent(path)).filter((path) => pattern.test(path));

const createCardFiles = (cardCount, tags = []) =>
  Object.fromEntries(
    Array.from({ length: cardCount }, (_, index) => [
      `${index}/agent-card.json`,
      addTags(createNamedCard(`Agent ${index}`), [`own${index}`, ...tags]),
    ]),
  );

describe("concurrent requests", () => {
  it("include the merge base, the changed files, the comments and the registry's entries, each sent once", async () => {
    const [github, registry] = [
      await startFakeGitHub({ "agent-card.json": createCard() }),
      await startTestRegistry([createAgent()]),
    ];
    github.fault = registry.fault = createBarrier(/\/compare\/|\/(files|comments|agents)$/, 4);
    const run = await github
      .openPullRequest({ "agent-card.json": createTaggedCard("vat") })
      .run(registry.inputs, { atHead: true });
    expect(run).toMatchObject({ findings: [{ status: "pending" }], notes: [] });
    expect([github.requests.length, registry.requests.length, github.comments.length]).toEqual([5, 1, 1]);
  });

  it("include the token's login and the base version, if there is a comment to update", async () => {
    const github = await startFakeGitHub(CARD_AND_SNAPSHOT);
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    await pull.run();
    github.fault = createBarrier(/\/contents\/|\/(user|graphql)$/, 3);
    await pull.push({ "agent-card.json": createTaggedCard("tax") }).run({}, { atHead: true });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining("`tax`") }]);
  });

  it("include the base versions of 30 cards, a snapshot and the config file", async () => {
    const github = await startFakeGitHub({ ...createCardFiles(29), ...CARD_AND_SNAPSHOT, [CONFIG]: "fail-on: error" });
    github.fault = createBarrier(/\/contents\//, 32);
    const snapshot = createSnapshot({ $comment: "Edited" });
    const pull = github.openPullRequest({
      ...createCardFiles(29, ["vat"]),
      "agent-card.json": createCard({ description: "Edited" }),
      "registry-snapshot.json": snapshot,
      [CONFIG]: "{}",
    });
    expect(await pull.run({}, { atHead: true })).toMatchObject({ status: 0, notes: [] });
    expect(listPaths(github, /\/contents\//)).toHaveLength(32);
  });

  it("include the token's login and 100 searches, and the issues are listed after the check", async () => {
    const card = createTaggedCard(...Array.from({ length: 100 }, (_, index) => `tag${index}`));
    const [github, registry] = [await startFakeGitHub({ "agent-card.json": card }), await startTestRegistry([createAgent(card)])];
    const barrier = createBarrier(/:search$|\/(user|graphql)$/, 102);
    const issueListingCounts = [];
    github.fault = barrier;
    registry.fault = async (request) => {
      await barrier(request);
      issueListingCounts.push(listPaths(github, /\/issues$/).length);
    };
    expect((await github.runScheduled({ ...registry.inputs, search: true, issue: true })).status).toBe(0);
    expect([Math.max(...issueListingCounts), listPaths(github, /\/issues$/).length]).toEqual([0, 1]);
  });
});

describe("a request that is sent before the check", () => {
  it("is repeated after a long check, so that a comment from a concurrent run is updated", async () => {
    const github = await startFakeGitHub(CARD_AND_SNAPSHOT);
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    await pull.run();
    const [comment] = github.comments.splice(0);
    const barrier = createBarrier(/\/(files|comments)$/, 2);
    github.fault = async (request) => {
      await barrier(request);
      if (!request.path.includes("/contents/")) return;
      await testClock.sleep(60_000);
      github.comments.push(comment);
    };
    await pull.push({ "agent-card.json": createTaggedCard("tax") }).run({}, { atHead: true });
    expect(github.comments).toMatchObject([{ user: BOT, body: expect.stringContaining("`tax`") }]);
  });

  it("is repeated after the check if it failed", async () => {
    const github = await startFakeGitHub({ "agent-card.json": createTaggedCard("vat") });
    const registry = await startTestRegistry([createAgent()]);
    const { promise: lastAttempt, resolve } = Promise.withResolvers();
    github.fault = ({ path }) => {
      const attemptCount = listPaths(github, /\/user$/).length;
      if (attemptCount === 3) resolve(undefined);
      return path.endsWith("/user") && attemptCount <= 3 && { status: 502 };
    };
    registry.fault = async () => {
      await lastAttempt;
      await testClock.sleep(60_000);
    };
    await github.runScheduled({ ...registry.inputs, issue: true });
    expect(github.issues).toHaveLength(1);
  });
});

describe("a change with more files than GitHub lists", () => {
  const otherFiles = Array.from({ length: 3000 }, (_, index) => ({ filename: `a/${index}`, status: "added" }));

  /** Returns the paths that were read at the base. `treeResponse` replaces GitHub's tree listing. */
  async function listFetchedFiles(treeResponse?) {
    const github = await startFakeGitHub({ ...createCardFiles(2), ...CARD_AND_SNAPSHOT });
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    github.fault = ({ path }) => (path.endsWith("/files") ? { body: otherFiles } : path.includes("/trees/") && treeResponse);
    expect(await pull.run({}, { atHead: true })).toMatchObject({
      findings: expect.arrayContaining([expect.objectContaining({ rule: "missing-tag", status: "pending" })]),
      notes: [expect.stringContaining("more files than GitHub lists")],
    });
    expect(listPaths(github, /\/trees\//)).toHaveLength(1);
    return listPaths(github, /\/contents\//).map((path) => path.split("/contents/")[1]);
  }

  it("reads only the files whose blob id differs at the base", async () => {
    expect(await listFetchedFiles()).toEqual(["agent-card.json"]);
  });

  it.each([
    ["is truncated", { body: { tree: [], truncated: true } }],
    ["fails", { status: 404 }],
    ["is other JSON", { body: { message: "Login required" } }],
  ])("reads every card and snapshot if the tree listing %s", async (_, treeResponse) => {
    expect(await listFetchedFiles(treeResponse)).toEqual(
      expect.arrayContaining(["0/agent-card.json", "1/agent-card.json", "agent-card.json", "registry-snapshot.json"]),
    );
  });
});
