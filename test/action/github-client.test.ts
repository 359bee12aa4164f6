import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { CONFIG, createTempDirectory, readJson, runAction, runCheck, runGit, serializeFile } from "../helpers/run.mjs";
import { createCard, createNamedCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const pair = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };
const isFileList = ({ path }) => path.endsWith("/files");

/** Runs a pull request whose first file listings get these responses. */
async function runAfterFailures(...replies) {
  const github = await startFakeGitHub(pair);
  const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
  github.fault = (request) => isFileList(request) && replies.shift()?.(request);
  const run = await pull.run();
  return { ...run, listings: github.requests.filter(isFileList) };
}

describe("an error response from GitHub", () => {
  const createServerError = () => ({ status: 502, body: { message: "Bad Gateway" } });
  const createRateLimitResponse = (reset) => ({
    status: 403,
    headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(reset) },
    body: { message: "Used up" },
  });

  it("is retried after a 5xx, for three attempts in total", async () => {
    expect(await runAfterFailures(createServerError, createServerError)).toMatchObject({
      findings: [{ status: "pending" }],
      notes: [],
    });
    expect(await runAfterFailures(createServerError, createServerError, createServerError)).toMatchObject({
      listings: { length: 3 },
      notes: [expect.stringContaining("GitHub returned 502")],
    });
  });

  it("does not repeat a POST after a 5xx, since it may have taken effect", async () => {
    const github = await startFakeGitHub(pair);
    github.fault = ({ method }) => method === "POST" && createServerError();
    const run = await github.openPullRequest({ "agent-card.json": createTaggedCard("vat") }).run();
    expect([github.writes().length, run.stdout]).toEqual([1, expect.stringContaining("Could not comment")]);
  });

  it("is retried after the rate limit's reset, unless the delay is too long", async () => {
    let reset = 0;
    const run = await runAfterFailures(({ at }) => {
      reset = Math.ceil(at / 1000 + 0.5);
      return createRateLimitResponse(reset);
    });
    expect(run.notes).toEqual([]);
    expect(run.listings[1].at).toBeGreaterThanOrEqual(reset * 1000);
    expect((await runAfterFailures(({ at }) => createRateLimitResponse(Math.ceil(at / 1000) + 600))).listings).toHaveLength(1);
  });
});

describe("a truncated or foreign response", () => {
  const createTruncatedResponse =
    (type) =>
    ({ response }) => {
      response.writeHead(200, { "content-type": type, "content-length": 500 }).write('[{"id": 1', () => response.destroy());
      return null;
    };
  const FAULTS = {
    truncated: createTruncatedResponse("application/json"),
    "truncated, and of no known type": createTruncatedResponse("application/octet-stream"),
    "foreign JSON": () => ({ body: { message: "Login required" } }),
    "one page that links to itself": ({ url }) => ({ headers: { link: `<${url}>; rel="next"` }, body: [] }),
  };

  it.each(Object.keys(FAULTS))("does not cause a duplicate comment or issue: %s", async (name) => {
    const github = await startFakeGitHub({ ...pair, "agent-card.json": createTaggedCard("old") });
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    // The last failure stops what would otherwise be an infinite loop.
    github.fault = (request) =>
      request.method === "GET" && /(comments|issues)$/.test(request.path)
        ? github.requests.length > 50
          ? { status: 404 }
          : FAULTS[name](request)
        : undefined;
    const runs = [await pull.run(), await github.runScheduled({ issue: true })];
    expect(runs.map(({ stdout }) => /Could not [^:]+: GitHub's response/.test(stdout))).toEqual([true, true]);
    expect(github.writes()).toEqual([]);
  });

  it("is retried", async () => {
    expect(await runAfterFailures(FAULTS.truncated)).toMatchObject({
      findings: [{ status: "pending" }],
      listings: { length: 2 },
    });
  });

  it.each(["/files", "/compare/", "/contents/"])("is not treated as an empty change set: %s", async (part) => {
    const github = await startFakeGitHub(pair);
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    github.fault = ({ path }) => path.includes(part) && FAULTS["foreign JSON"]();
    expect(await pull[part === "/compare/" ? "runInQueue" : "run"]({ "only-new": true })).toMatchObject({
      status: 1,
      notes: [expect.stringContaining("base could not be read")],
    });
  });

  it("does not break the lookup of an app's login", async () => {
    const github = Object.assign(await startFakeGitHub(pair), { user: { login: "release-app[bot]", type: "Bot" } });
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    await pull.run();
    github.fault = (request) => (request.path.endsWith("/graphql") ? FAULTS.truncated(request) : undefined);
    await pull.run();
    expect(github.comments).toHaveLength(1);
  });
});

it("checks the workflow's own repository, of several checkouts", async () => {
  const workspace = createTempDirectory(
    Object.fromEntries(["a", "b", "c"].map((name) => [`${name}/agent-card.json`, createNamedCard(name)])),
  );
  for (const [directory, repository] of Object.entries({ a: "acme/agents-tools", b: "acme/agents.git", c: "other/agents" })) {
    runGit(join(workspace, directory), "init");
    runGit(join(workspace, directory), "remote", "add", "origin", `https://github.example.com/${repository}`);
  }
  const { targets } = await runAction(workspace, {}, { GITHUB_REPOSITORY: "acme/agents" });
  expect(targets).toMatchObject([{ file: "agent-card.json", name: "b" }]);
});

it("omits a suggestion that alone would produce invalid JSON", async () => {
  const github = await startFakeGitHub({ README: "" });
  // Removing the last field also removes the preceding comma, and the blank line splits the edit into two suggestions.
  const text = serializeFile(createCard({ capabilities: { streaming: "True" } })).replace(
    /\]\n\}\n$/,
    '],\n\n  "iconUrl": null\n\n}\n',
  );
  await github.openPullRequest({ "agent-card.json": text }).run({ suggest: true });
  expect(github.reviewComments.map(({ body }) => body)).toEqual([expect.stringContaining('"streaming": true')]);
});

it("limits SARIF to code scanning's 25,000 results, errors first", async () => {
  const items = createTaggedCard(...Array.from({ length: 50 }, (_, index) => `t${index}`));
  const directory = createTempDirectory({
    ...Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`${index}/agent-card.json`, items])),
    ...Object.fromEntries(Array.from({ length: 501 }, (_, index) => [`${index}/registry-snapshot.json`, createSnapshot()])),
    "last/agent-card.json": createCard({ owner: "ap" }),
    [CONFIG]: "rules: {missing-tag: warning}",
  });
  const { findings } = await runCheck(directory, ["--sarif-file=report.sarif"]);
  const [{ results, invocations }] = readJson(directory, "report.sarif").runs;
  expect([results.length, results.some(({ ruleId }) => ruleId === "unknown-field")]).toEqual([25_000, true]);
  expect(invocations[0].toolExecutionNotifications).toMatchObject([
    { message: { text: `${findings.length - 25_000} findings were omitted.` } },
  ]);
});
