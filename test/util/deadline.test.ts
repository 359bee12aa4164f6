import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { rootCertificates } from "node:tls";
import { expect, it, onTestFinished, vi } from "vitest";
import { GoogleClient } from "../../src/registries/google/client.ts";
import { readStandardInput } from "../../src/sources/stdin.ts";
import { startDeadline } from "../../src/util/deadline.ts";
import { sendRequest } from "../../src/util/http.ts";
import {
  CONFIG,
  createTempDirectory,
  runBundle,
  runCheck,
  startTestRegistry,
  startTestServer,
  writeFiles,
} from "../helpers/run.mjs";
import { createTestRuntime, shortenTimeouts, testClock } from "../helpers/runtime.mjs";
import { createAgent, createCard, createNamedCard } from "../helpers/samples.mjs";

const createTimeoutError = (seconds) => ({ message: expect.stringContaining(`The run timed out after ${seconds} s`) });
const createCardDirectory = () => createTempDirectory({ "agent-card.json": createCard() });

/** Returns a function that expires every timeout of `durationMs` that has started. Other timeouts never expire. */
function controlTimeouts(durationMs) {
  let controller = new AbortController();
  const spy = vi
    .spyOn(testClock, "createTimeoutSignal")
    .mockImplementation((timeoutMs) => (timeoutMs === durationMs ? controller : new AbortController()).signal);
  onTestFinished(() => spy.mockRestore());
  return () => {
    controller.abort();
    controller = new AbortController();
  };
}

it.each([
  [[], 300],
  [["--timeout=7"], 7],
])("ends an endless listing at the deadline of %j", async (flags, seconds) => {
  const expireTimeouts = controlTimeouts(seconds * 1000);
  const registry = await startTestRegistry([]);
  registry.fault = () => {
    if (registry.requests.length === 5) expireTimeouts();
    return { body: { nextPageToken: `page-${registry.requests.length}` } };
  };
  const report = await registry.check(createCardDirectory(), flags);
  expect(report).toMatchObject({ status: 2, drift: "unknown", errors: [createTimeoutError(seconds)] });
  expect(registry.requests).toHaveLength(5);
});

it("adds `wait` to `timeout`", async () => {
  const expireTimeouts = controlTimeouts(9000);
  const registry = await startTestRegistry([]);
  registry.fault = ({ path }) => {
    if (registry.requests.length > 1) expireTimeouts();
    return { status: 503, body: path };
  };
  const report = await registry.check(createCardDirectory(), ["--timeout=7", "--wait=2"]);
  expect(report.errors).toMatchObject([createTimeoutError(9)]);
});

it("ends the bundle's requests to an agent and an MCP server that never respond", async () => {
  const { origin } = await startTestServer(() => undefined);
  const args = [origin, `--mcp=${origin}/mcp`, "--timeout=1", "--format=json"];
  const { status, stdout } = await runBundle("cli.js", createTempDirectory(), args);
  expect([status, JSON.parse(stdout).errors]).toMatchObject([2, [createTimeoutError(1)]]);
});

it("stops reading standard input at the deadline", async () => {
  shortenTimeouts();
  const runtime = startDeadline({ ...createTestRuntime(), getStdin: () => new PassThrough() }, 1);
  await expect(readStandardInput({ file: "-", options: {} }, runtime)).rejects.toMatchObject(createTimeoutError(1));
});

it("accepts a timeout that is longer than a timer can be", async () => {
  const registry = await startTestRegistry([createAgent()]);
  expect(await registry.check(createCardDirectory(), ["--timeout=999999999"])).toMatchObject({ status: 0, stderr: "" });
});

it("does not call a host again after it has timed out", async () => {
  shortenTimeouts();
  const server = await startTestServer(() => undefined);
  const assistant = "projects/acme/locations/global/collections/default_collection/engines/app/assistants/default_assistant";
  const targets = Array.from({ length: 40 }, (_, id) => ({
    card: `${id}.json`,
    "gemini-enterprise": `${assistant}/agents/${id}`,
  }));
  const cards = Object.fromEntries(targets.map(({ card }) => [card, createNamedCard(card)]));
  const flags = [`--api-endpoint=${server.origin}`, "--timeout=9000"];
  const report = await runCheck(createTempDirectory({ ...cards, [CONFIG]: { targets } }), flags, {
    GOOGLE_OAUTH_ACCESS_TOKEN: "test-token",
  });
  expect(report.errors.map(({ message }) => message)).toEqual([
    expect.stringContaining("timed out after"),
    expect.stringContaining("not called again"),
  ]);
  // Eight concurrent calls, of two attempts each.
  expect(server.requests.length).toBeLessThanOrEqual(16);
});

it("calls that host again in the next pass of `wait`", async () => {
  const expireTimeouts = controlTimeouts(20_000);
  const registry = await startTestRegistry([createAgent()]);
  registry.fault = () => (registry.requests.length > 2 ? undefined : (expireTimeouts() ?? null));
  expect(await registry.check(createCardDirectory(), ["--wait=60"])).toMatchObject({ status: 0, drift: "false" });
});

it("keeps calling a host on which only one path times out", async () => {
  const expireTimeouts = controlTimeouts(20_000);
  const server = await startTestServer(({ path }) => (path === "/stalled" ? undefined : {}));
  const runtime = startDeadline(createTestRuntime(), 300);
  const sendGet = (path) =>
    sendRequest({ url: new URL(path, server.origin), serverName: "The server", headers: {}, maxBytes: 1 }, runtime);
  const stalled = sendGet("/stalled").catch((error) => error);
  await sendGet("/");
  const timer = setInterval(expireTimeouts, 10);
  expect((await stalled.finally(() => clearInterval(timer))).message).toContain("timed out");
  expect((await sendGet("/")).status).toBe(200);
});

it("counts retries against the rate limit", async () => {
  const expireTimeouts = controlTimeouts(300_000);
  const server = await startTestServer(() => {
    // Without the limit, the remaining attempts follow within this time.
    if (server.requests.length === 3) sleep(200).then(expireTimeouts);
    return { status: 503 };
  });
  const client = new GoogleClient(
    { name: "API", requestsPerMinute: 3 },
    { origin: server.origin, token: async () => ({ token: "test-token" }), runtime: startDeadline(createTestRuntime(), 300) },
  );
  await expect(client.sendCall({ project: "acme", location: "global", path: "/" })).rejects.toMatchObject(
    createTimeoutError(300),
  );
  expect(server.requests).toHaveLength(3);
});

it("times out the token exchange of certificate credentials", async () => {
  const expireTimeouts = controlTimeouts(40_000);
  const tokenServer = createServer((socket) => {
    onTestFinished(() => socket.destroy());
    expireTimeouts();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => tokenServer.close());
  await once(tokenServer, "listening");
  const directory = createCardDirectory();
  // The handshake never reaches the certificate, so any certificate and key will do.
  writeFiles(directory, {
    "cert.pem": rootCertificates[0],
    "key.pem": generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }),
    "mtls.json": { cert_configs: { workload: { cert_path: "cert.pem", key_path: "key.pem" } } },
    "credentials.json": {
      type: "external_account",
      audience: "audience",
      subject_token_type: "urn:ietf:params:oauth:token-type:mtls",
      token_url: `https://127.0.0.1:${tokenServer.address().port}/token`,
      credential_source: { certificate: { certificate_config_location: "mtls.json" } },
    },
  });
  const { flags } = await startTestRegistry([]);
  const { errors } = await runCheck(directory, flags, { GOOGLE_APPLICATION_CREDENTIALS: join(directory, "credentials.json") });
  expect(errors).toMatchObject([{ message: expect.stringContaining("The token exchange timed out after 40 s") }]);
});
