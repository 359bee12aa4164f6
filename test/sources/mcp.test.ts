import { expect, it } from "vitest";
import { startSdkServer, startToolServer } from "../helpers/agent-servers.mjs";
import { CONFIG, createTempDirectory, readJson, runCheck, runCommand, startTestRegistry } from "../helpers/run.mjs";
import { applyEdit, createMcpServer, createToolSpec } from "../helpers/samples.mjs";

const DEPLOYED = "--url=https://tools.example.com/ledger/mcp";
const NEW_TOOL = { name: "close_month", description: "Closes a month.", inputSchema: { type: "object" }, "x-owner": "finance" };

it.each([false, true])("renders every page of the SDK's server in one session, as JSON: %s", async (asJson) => {
  const tools = [...createToolSpec().tools, NEW_TOOL];
  const { url, requests, sessions } = await startSdkServer(tools, { asJson });
  const { stdout } = await runCommand(createTempDirectory(), ["render", `--mcp=${url}`], { AGENT_BEARER_TOKEN: "agent-token" });
  expect(JSON.parse(stdout)).toEqual({ tools });
  expect(requests.map(({ method, body }) => body?.method ?? method)).toEqual([
    "initialize",
    "notifications/initialized",
    ...tools.map(() => "tools/list"),
    "DELETE",
  ]);
  expect(requests.filter(({ headers }) => headers.authorization !== "Bearer agent-token")).toEqual([]);
  expect(sessions.size).toBe(0);
});

it("reports a tool that the registry lacks, with a command that registers it", async () => {
  const { url, requests } = await startSdkServer([...createToolSpec().tools, NEW_TOOL]);
  const [directory, registry] = [createTempDirectory(), await startTestRegistry(createMcpServer())];
  const { findingSummaries, findings } = await registry.check(directory, [`--mcp=${url}`, DEPLOYED]);
  expect([findingSummaries, findings[0].file]).toEqual([["missing-tool error"], url]);
  const [, command] = /agent-registry-drift (render .*?) && gcloud /.exec(findings[0].help);
  expect((await runCommand(directory, command.split(" "))).status).toBe(0);
  registry.resources = createMcpServer(readJson(directory, "rendered.json"));
  expect(await registry.check(directory, [`--mcp=${url}`, DEPLOYED])).toMatchObject({ findingSummaries: [], drift: "false" });
  expect(requests.filter(({ headers }) => headers.authorization)).toEqual([]);
});

it("passes an invalid tool to the rules", async () => {
  const { origin } = await startToolServer((_, reply) => reply({ tools: [{ name: "sum" }] }));
  expect(await runCheck(createTempDirectory(), [`--mcp=${origin}`])).toMatchObject({
    status: 1,
    findingSummaries: ["toolspec-schema error"],
  });
});

it("checks the other targets if one server paginates endlessly", async () => {
  const { origin } = await startToolServer((_, reply) => reply({ tools: [], nextCursor: "again" }));
  const run = await runCheck(createTempDirectory({ "toolspec.json": { tools: [{ name: "sum" }] } }), [
    "toolspec.json",
    `--mcp=${origin}`,
  ]);
  expect(run).toMatchObject({ status: 2, findingSummaries: ["toolspec-schema error"], stderr: expect.stringContaining(origin) });
});

it("compares a committed tool spec with its server, or with a saved reply", async () => {
  const { tools } = applyEdit(createToolSpec(), (spec) => Object.assign(spec.tools[0], { description: "Something else." }));
  const directory = createTempDirectory({
    "toolspec.json": createToolSpec(),
    "reply.txt": { id: 1, result: { tools: [...tools, NEW_TOOL] } },
  });
  const runMcpCheck = (served) => runCheck(directory, ["toolspec.json", DEPLOYED, `--served=${served}`]);
  expect(await runMcpCheck((await startSdkServer(createToolSpec().tools)).url)).toMatchObject({
    status: 0,
    findingSummaries: [],
  });
  for (const served of [(await startSdkServer([...tools, NEW_TOOL])).url, "reply.txt"]) {
    expect((await runMcpCheck(served)).findings.at(-1)).toMatchObject({
      rule: "served-drift",
      pointer: "/tools/0/description",
      message: expect.stringContaining('still has the tool "close_month"'),
      diff: expect.stringContaining(`- tools[${tools[0].name}].description: "Something else."`),
    });
  }
});

const formatEvent = (id) => `data: ${JSON.stringify({ jsonrpc: "2.0", id, result: createToolSpec() })}\n\n`;

it.each([
  [0, /^$/, ({ body }) => ({ headers: { "content-type": "text/event-stream" }, body: formatEvent(body.id) })],
  [2, /^error: .*HTTP 403.*\n$/, () => ({ status: 403, body: "Forbidden" })],
])("exits with status %i if a server without sessions leaves a response open", async (status, stderr, list) => {
  const { origin } = await startToolServer(list, {});
  expect(await runCommand(createTempDirectory(), ["render", `--mcp=${origin}`])).toMatchObject({
    status,
    stderr: expect.stringMatching(stderr),
  });
});

it("renders a server that the config file has for two environments", async () => {
  const { url } = await startSdkServer([{ ...NEW_TOOL, description: "Closes a month in {{REGION}}." }]);
  const targets = ["eu", "us"].map((region) => ({ mcp: url, variables: { REGION: region } }));
  const directory = createTempDirectory({ [CONFIG]: { targets } });
  expect((await runCommand(directory, ["render", `--mcp=${url}`])).stderr).toContain("several targets");
  expect((await runCommand(directory, ["render", `--mcp=${url}`, "--variables=REGION=asia"])).stdout).toContain(
    "a month in asia.",
  );
});
