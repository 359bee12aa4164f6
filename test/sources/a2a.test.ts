import { describe, expect, it } from "vitest";
import { createSecuredCard, startCardServer, startSdkAgent } from "../helpers/agent-servers.mjs";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { TOKEN } from "../helpers/fake-registry.mjs";
import { CONFIG, createTempDirectory, readJson, runAction, runCheck, runCommand, startTestRegistry } from "../helpers/run.mjs";
import { addTags, createAgent, createCard, createLegacyCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const BEARER = "agent-token-0815";

const listSentTokens = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.authorization))];

it.each([true, false])("checks and renders what the SDK serves, with 0.3 compatibility %s", async (enabled) => {
  const { origin } = await startSdkAgent(addTags(createSecuredCard(), ["vat"]), enabled);
  const [directory, registry] = [createTempDirectory(), await startTestRegistry([createAgent(createSecuredCard())])];
  const { findings, findingSummaries } = await registry.check(directory, [origin]);
  expect(findingSummaries).toEqual(["missing-tag error"]);
  const [, command] = /agent-registry-drift (render .*?) && gcloud /.exec(findings[0].help);
  expect(await runCommand(directory, command.split(" "))).toMatchObject({ status: 0, output: "" });
  registry.resources = [createAgent(readJson(directory, "rendered.json"))];
  expect((await registry.check(directory, ["rendered.json"])).findingSummaries).toEqual([]);
  expect((await registry.check(directory, [origin])).findingSummaries).toEqual([]);
});

it("accepts a dual card from a URL, and not from a file", async () => {
  const dual = await (await fetch(`${(await startSdkAgent(createSecuredCard(), true)).origin}/card`)).text();
  const { origin } = await startCardServer(() => ({ body: dual }));
  const directory = createTempDirectory({ "dual.json": dual });
  expect((await runCheck(directory, [origin])).findingSummaries).toEqual([]);
  expect((await runCheck(directory, ["dual.json"])).findingSummaries).toContain("version-mix error");
  const forGemini = JSON.parse((await runCommand(directory, ["render", origin, "--for=gemini-enterprise"])).stdout);
  expect(forGemini.url).toBe(createSecuredCard().supportedInterfaces[1].url);
});

it("checks a local agent as the deployed one, with its URL duplicated as ADK does", async () => {
  const getUrl = (origin, repeats) =>
    createLegacyCard({
      url: `${origin}/jsonrpc`,
      preferredTransport: "JSONRPC",
      additionalInterfaces: [
        ...(repeats ? [{ url: `${origin}/jsonrpc`, transport: "JSONRPC" }] : []),
        { url: `${origin}/rest`, transport: "HTTP+JSON" },
      ],
    });
  const { origin } = await startCardServer(() => ({ body: getUrl("http://localhost:8000", true) }));
  const registry = await startTestRegistry([createAgent(getUrl("https://a.example.com", false))]);
  const run = await registry.check(createTempDirectory(), [origin, "--url=https://a.example.com/jsonrpc"]);
  expect(run).toMatchObject({ findingSummaries: [], drift: "false" });
});

it("names the URL without its query, shows a line of the formatted response, and annotates no file", async () => {
  const { origin } = await startCardServer(() => ({ body: createTaggedCard("vat") }));
  const [directory, address] = [createTempDirectory({ "saved.json": createSnapshot() }), `${origin}/card?pass=opensesame`];
  const run = await runAction(directory, { card: address, snapshot: "saved.json" });
  expect(run.annotations).toMatchObject([{ name: "error", message: expect.stringContaining(`${origin}/card`) }]);
  expect(run.annotations[0]).not.toHaveProperty("file");
  expect(run.stdout).toMatch(/\d+ \| +"vat"\n/);
  expect(run.output + run.summary + JSON.stringify(run.report)).not.toContain("opensesame");
});

it("is treated as a generated card in a pull request", async () => {
  const { origin } = await startCardServer(() => ({ body: createTaggedCard("vat") }));
  const [hub, registry] = [await startFakeGitHub({ README: "" }), await startTestRegistry([createAgent()])];
  const run = await hub.openPullRequest({ README: "text" }).run({ ...registry.inputs, card: origin, suggest: true });
  expect(run).toMatchObject({ status: 0, findings: [{ rule: "missing-tag", status: "new", severity: "warning" }] });
});

it("checks the other targets if one agent returns HTML", async () => {
  const { origin } = await startCardServer(() => ({ body: "<html></html>" }));
  const directory = createTempDirectory({
    "agent-card.json": createTaggedCard("vat"),
    "registry-snapshot.json": createSnapshot(),
  });
  const run = await runCheck(directory, [origin, "agent-card.json"]);
  expect(run).toMatchObject({ status: 2, findingSummaries: ["missing-tag error"], stderr: expect.stringContaining(origin) });
});

it("reads the agent again during `wait`", async () => {
  const replies = [{ status: 404 }, { status: 404 }, { body: createCard() }];
  const { origin } = await startCardServer(() => replies.shift());
  expect((await (await startTestRegistry([createAgent()])).check(createTempDirectory(), [origin, "--wait=30"])).status).toBe(0);
});

describe("the token", () => {
  const env = { AGENT_BEARER_TOKEN: BEARER };

  it("goes to a URL from a flag or an input, and Google's does not", async () => {
    const [server, registry] = [await startCardServer(() => ({ body: createCard() })), await startTestRegistry([createAgent()])];
    expect((await registry.check(createTempDirectory(), [server.origin], env)).status).toBe(0);
    expect(
      (await runAction(createTempDirectory(), { ...registry.inputs, card: server.origin, "bearer-token": BEARER })).status,
    ).toBe(0);
    expect([listSentTokens(server), listSentTokens(registry)]).toEqual([[`Bearer ${BEARER}`], [`Bearer ${TOKEN}`]]);
    server.requests.length = 0;
    await registry.check(createTempDirectory(), [server.origin]);
    expect(listSentTokens(server)).toEqual([undefined]);
  });

  it.each([
    (url) => `card: ${url}\n`,
    (url) => `targets:\n  - card: ${url}\n`,
    (url) => `targets:\n  - mcp: ${url}\n`,
    (url) => `targets:\n  - card: agent-card.json\n    served: ${url}\n`,
  ])("never goes to a URL from the config file: %#", async (config) => {
    const server = await startCardServer(() => ({ status: 401 }));
    const directory = createTempDirectory({ [CONFIG]: config(server.origin), "agent-card.json": createCard() });
    expect((await runCheck(directory, [], env)).stderr).toContain("from an input or a flag");
    await runCommand(directory, ["render"], env);
    expect(listSentTokens(server)).toEqual([undefined]);
  });

  it("never goes where a variable from the config file sends it", async () => {
    const server = await startCardServer(() => ({ body: createCard() }));
    const directory = createTempDirectory({ [CONFIG]: `variables: [PORT=${new URL(server.origin).port}]\n` });
    await runCheck(directory, ["http://127.0.0.1:{{PORT}}"], env);
    expect(listSentTokens(server)).not.toContain(`Bearer ${BEARER}`);
  });

  it("follows no redirect", async () => {
    const otherDirectory = await startCardServer(() => ({ body: createCard() }));
    const { origin } = await startCardServer(() => ({ status: 307, headers: { location: otherDirectory.origin } }));
    for (const source of [origin, `--mcp=${origin}`])
      expect((await runCheck(createTempDirectory(), [source], env)).stderr).toContain("not followed");
    expect(otherDirectory.requests).toEqual([]);
  });

  it("is in no output, even where the agent echoes it", async () => {
    const { origin } = await startCardServer(({ headers }) => ({ body: createCard({ description: headers.authorization }) }));
    const checked = await (await startTestRegistry([createAgent()])).check(createTempDirectory(), [origin], env);
    const rendered = await runCommand(createTempDirectory(), ["render", origin], env);
    expect([checked.findings[0].rule, rendered.status]).toEqual(["metadata-drift", 1]);
    expect(checked.output + rendered.output).not.toContain(BEARER);
  });

  it("cannot be passed as a flag", async () => {
    expect((await runCommand(createTempDirectory(), [`--bearer-token=${BEARER}`])).stderr).toContain("Set AGENT_BEARER_TOKEN");
  });
});
