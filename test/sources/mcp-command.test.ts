import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, inject, it, onTestFinished, vi } from "vitest";
import { CONFIG, createTempDirectory, ROOT, runAction, runCheck, runCommand, startTestRegistry } from "../helpers/run.mjs";
import { testClock } from "../helpers/runtime.mjs";
import { createCard, createMcpServer } from "../helpers/samples.mjs";

/** The trailing `exit` keeps the shell as the server's parent, as a launcher would be. */
const createCommand = (mode, port = "") => `"${process.execPath}" "${ROOT}test/helpers/stdio-server.mjs" ${mode} ${port} && exit`;

/** `started` resolves when the server process has connected to `port`, and `exited` when that connection has closed. */
async function watchServerProcess() {
  const listener = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  const started = once(listener, "connection");
  const exited = started.then(
    ([socket]) =>
      new Promise((resolve) =>
        socket
          .on("error", () => {})
          .on("close", resolve)
          .resume(),
      ),
  );
  return { port: listener.address().port, started, exited };
}

it("lists every page, passes no token, and stops the server", async () => {
  const { port, exited } = await watchServerProcess();
  const env = {
    GOOGLE_OAUTH_ACCESS_TOKEN: "stdio-test-access-token",
    AGENT_BEARER_TOKEN: "stdio-test-agent-token",
    GITHUB_TOKEN: "stdio-test-workflow-token",
    "INPUT_GITHUB-TOKEN": "stdio-test-input-token",
  };
  const { status, stdout } = await runCommand(
    createTempDirectory(),
    ["render", `--mcp-command=${createCommand("serve", port)}`],
    env,
  );
  expect(status).toBe(0);
  const { tools } = JSON.parse(stdout);
  expect(tools.map(({ name }) => name)).toEqual(["first", "second"]);
  expect(tools[1].description).toContain('"PATH"');
  expect(tools[1].description).not.toContain("TOKEN");
  await exited;
});

it("compares the tools in the bundled action, and never prints the command", async () => {
  const registry = await startTestRegistry(createMcpServer({ tools: [{ name: "first", inputSchema: { type: "object" } }] }));
  const inputs = { ...registry.inputs, entry: "ledger", "mcp-command": createCommand("serve") };
  const run = await runAction(createTempDirectory({ "agent-card.json": createCard() }), inputs, {}, { useBundle: true });
  expect(run).toMatchObject({
    status: 1,
    findingSummaries: ["missing-tool error"],
    targets: [{ file: "mcp-command", kind: "mcp-server" }],
  });
  expect(run.findings.find(({ rule }) => rule === "missing-tool").command).toContain("--mcp-command=COMMAND");
  expect(run.output + run.summary + JSON.stringify(run.report)).not.toContain("stdio-server");
});

it("reads a stateless server, and keeps the digits of its numbers", async () => {
  const { stdout } = await runCommand(createTempDirectory(), ["render", `--mcp-command=${createCommand("stateless")}`]);
  expect(stdout).toContain("9223372036854775807");
});

it.each([
  ["crash", /exited with status 3 .*No such module: ledger/],
  ["flood", /limit of 5 MiB/],
])("exits with 2 if the server is in the mode %s", async (mode, expectedError) => {
  const { status, errors } = await runCheck(createTempDirectory(), [`--mcp-command=${createCommand(mode)}`]);
  expect([status, errors]).toEqual([2, [{ file: null, line: null, message: expect.stringMatching(expectedError) }]]);
});

it.each([
  [60_000, /did not list its tools on standard output within 60 s/],
  [300_000, /--timeout/],
])("kills a server that ignores SIGTERM when the timeout of %d ms expires", async (timeoutMs, expectedError) => {
  const { port, started, exited } = await watchServerProcess();
  const controller = new AbortController();
  const spy = vi
    .spyOn(testClock, "createTimeoutSignal")
    .mockImplementation((durationMs) => (durationMs === timeoutMs ? controller.signal : AbortSignal.timeout(durationMs)));
  onTestFinished(() => spy.mockRestore());
  const run = runCheck(createTempDirectory(), [`--mcp-command=${createCommand("hang", port)}`]);
  await started;
  controller.abort();
  expect(await run).toMatchObject({ status: 2, stderr: expect.stringMatching(expectedError) });
  await exited;
});

it.skipIf(process.platform === "win32")("kills the server when the CLI is interrupted", async () => {
  const { port, started, exited } = await watchServerProcess();
  const args = [join(inject("bundle"), "cli.js"), `--mcp-command=${createCommand("hang", port)}`];
  const cli = spawn(process.execPath, args, { cwd: createTempDirectory(), env: {} });
  await started;
  cli.kill("SIGINT");
  expect(await once(cli, "exit")).toEqual([null, "SIGINT"]);
  await exited;
});

it.each([{ "mcp-command": "echo > marker" }, { targets: [{ "mcp-command": "echo > marker" }] }])(
  "runs no command from the config file %j",
  async (config) => {
    const directory = createTempDirectory({ [CONFIG]: config, "agent-card.json": createCard() });
    expect(await runCommand(directory)).toMatchObject({ status: 2, stderr: expect.stringContaining("mcp-command") });
    expect(existsSync(join(directory, "marker"))).toBe(false);
  },
);
