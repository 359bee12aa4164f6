// Runs in process with short timeouts, so that an unresponsive server takes a fraction of a second.
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { readServer } from "../../src/sources/mcp/index.ts";
import { listCardUrls, readAgent } from "../../src/sources/remote/a2a.ts";
import { createRemoteServer, validateRemoteUrl } from "../../src/sources/remote/server.ts";
import { MAX_SPEC_BYTES } from "../../src/util/limits.ts";
import { startCardServer, startToolServer } from "../helpers/agent-servers.mjs";
import { createTestRuntime } from "../helpers/runtime.mjs";
import { createCard, createLegacyCard, createToolSpec } from "../helpers/samples.mjs";

const LONG_TIMEOUT_POLICY = { maxAttempts: 2, timeoutMs: 10_000, firstDelayMs: 2, maxDelayMs: 0 };
const SHORT_TIMEOUT_POLICY = { ...LONG_TIMEOUT_POLICY, timeoutMs: 300 };

const createTarget = (url, options = {}) => ({ file: url, options, remote: { url, token: "agent-token" } });
const getFailureMessage = (reading) => reading.then(expect.unreachable, ({ message, details }) => ({ message, ...details }));

function writeSlowly({ response }, type) {
  response.writeHead(200, { "content-type": type });
  const timer = setInterval(() => response.write(" "), 20);
  response.on("close", () => clearInterval(timer));
}

const createOversizedBody = (type) => ({
  headers: { "content-type": type, "content-encoding": "gzip" },
  body: gzipSync(" ".repeat(MAX_SPEC_BYTES + 1)),
});

describe.each([
  ["agent", readAgent, "timed out"],
  ["MCP server", readServer, "within 0.6 s"],
])("an %s", (role, read, tooLate) => {
  it.each([
    ["hangs", () => {}, tooLate, true],
    ["drips", (request) => writeSlowly(request, "application/json"), tooLate, true],
    ["answers HTML", () => ({ headers: { "content-type": "text/html" }, body: "<html></html>" }), "HTML", true],
    ["is too big once inflated", () => createOversizedBody("application/json"), "exceeds the limit of 5 MiB", undefined],
    ["refuses the token", () => ({ status: 403 }), 'rejects "bearer-token"', true],
    ["is down", () => ({ status: 503 }), "HTTP 503", true],
    ["limits the request rate", () => ({ status: 429 }), "HTTP 429. Its rate limit is exceeded", true],
    ["is some other API", () => ({ body: { status: "ok" } }), role === "agent" ? "not an agent card" : "not a JSON-RPC", true],
  ])("is named in the error if it %s", async (_, handle, cause, isTransient) => {
    const { origin } = await startCardServer(handle);
    const { message, isTransient: transient } = await getFailureMessage(
      read(createTarget(origin), createTestRuntime(), cause === tooLate ? SHORT_TIMEOUT_POLICY : LONG_TIMEOUT_POLICY),
    );
    expect(message).toContain(`The ${role} "${origin}`);
    expect(message).toContain(cause);
    expect(transient).toBe(isTransient);
  });

  it("has its redirect rejected, even to the same origin", async () => {
    const { origin, requests } = await startCardServer(() => ({ status: 307, headers: { location: "/moved?pass=opensesame" } }));
    const { message } = await getFailureMessage(read(createTarget(origin), createTestRuntime(), LONG_TIMEOUT_POLICY));
    expect(message).toContain(`"${origin}/moved?…", which is not followed`);
    expect(requests).toHaveLength(1);
  });
});

describe("an MCP server's list", () => {
  const [tool] = createToolSpec().tools;
  const createEventStream = (body) => ({ headers: { "content-type": "text/event-stream" }, body });
  let page = 0;

  it.each([
    ["repeated a cursor", (_, reply) => reply({ tools: [tool], nextCursor: "same" }), LONG_TIMEOUT_POLICY],
    ["limit of 200 pages", (_, reply) => reply({ tools: [], nextCursor: `page ${page++}` }), LONG_TIMEOUT_POLICY],
    [
      "exceeds the limit",
      (_, reply) => reply({ tools: ["x".repeat(2 ** 20)], nextCursor: `page ${page++}` }),
      LONG_TIMEOUT_POLICY,
    ],
    ["exceeds the limit", () => createOversizedBody("text/event-stream"), LONG_TIMEOUT_POLICY],
    ["within 0.6 s", (request) => writeSlowly(request, "text/event-stream"), SHORT_TIMEOUT_POLICY],
    ["it contained no response", () => createEventStream(": goodbye\n\n"), { ...LONG_TIMEOUT_POLICY, maxAttempts: 1 }],
    ['without a "tools" array', (_, reply) => reply({}), LONG_TIMEOUT_POLICY],
    [
      "Not here",
      ({ body }) => ({ body: { jsonrpc: "2.0", id: body.id, error: { code: -32601, message: "Not here" } } }),
      LONG_TIMEOUT_POLICY,
    ],
  ])("fails with %s, and the session is still ended", async (cause, list, retryPolicy) => {
    const { origin, requests } = await startToolServer(list);
    expect((await getFailureMessage(readServer(createTarget(origin), createTestRuntime(), retryPolicy))).message).toContain(
      cause,
    );
    expect(requests.filter(({ method }) => method === "DELETE")).toHaveLength(1);
  });

  it.each([
    ["JSON", (text) => ({ body: text })],
    ["an event", (text) => createEventStream(`: hello\r\n\r\nid: 7\r\ndata: ${text.replace(",", ",\r\ndata:")}\r\n\r\n`)],
  ])("is preserved as sent in %s, including invalid tools", async (_, wrap) => {
    const tools = '[{"x-own":[1.0,9223372036854775807],"name":"sum"}]';
    const { origin } = await startToolServer(({ body }) => wrap(`{"jsonrpc":"2.0","id":${body.id},"result":{"tools":${tools}}}`));
    const content = await readServer(createTarget(origin), createTestRuntime(), LONG_TIMEOUT_POLICY);
    expect(content.json.text.replace(/\s/g, "")).toBe(`{"tools":${tools}}`);
    expect(content.url).toBeUndefined();
  });

  const [toolA, toolB, toolC] = ["a", "b", "c"].map((name) => ({ ...tool, name }));
  const createPage = (item, nextCursor) => ({ result: { tools: [item], nextCursor } });

  it.each([
    ["continues", [createPage(toolA, ""), createPage(toolB, ""), createPage(toolC)], [toolA, toolB, toolC]],
    ["restarts the list", [createPage(toolA, "2"), createPage(toolB, ""), createPage(toolA, "2")], [toolA, toolB]],
    ["rejects it", [createPage(toolA, ""), { error: { code: -32602, message: "Invalid cursor" } }], [toolA]],
  ])("has each tool once if nextCursor is empty and the server %s", async (_, responses, tools) => {
    const { origin, requests } = await startToolServer(({ body }) => ({
      body: { jsonrpc: "2.0", id: body.id, ...responses.shift() },
    }));
    const { toolSpec } = await readServer(createTarget(origin), createTestRuntime(), LONG_TIMEOUT_POLICY);
    expect(toolSpec.value).toEqual({ tools });
    expect(requests.findLast(({ body }) => body?.method === "tools/list").body.params.cursor).toBe("");
  });

  it("is retried after a 503", async () => {
    let requests = 0;
    const { origin } = await startToolServer((_, reply) => (requests++ === 0 ? { status: 503 } : reply({ tools: [tool] })));
    const content = await readServer(
      createTarget(origin, { url: "https://tools.example.com/mcp" }),
      createTestRuntime(),
      LONG_TIMEOUT_POLICY,
    );
    expect(content).toMatchObject({ toolSpec: { value: { tools: [tool] } }, url: "https://tools.example.com/mcp" });
  });
});

it("waits for an agent that does not listen yet", async () => {
  const { origin, server: placeholder } = await startCardServer(() => {});
  await new Promise((closed) => placeholder.close(closed));
  const server = createServer((_, response) => response.end(JSON.stringify(createCard())));
  onTestFinished(() => server.close().closeAllConnections());
  setTimeout(() => server.listen(new URL(origin).port, "127.0.0.1"), 50);
  const content = await readAgent(createTarget(origin), createTestRuntime(), { ...LONG_TIMEOUT_POLICY, maxAttempts: 1 });
  expect(content.card.value).toEqual(createCard());
});

it("requests 0.3 if an agent rejects 1.0", async () => {
  const { origin } = await startCardServer(({ headers }) =>
    headers["a2a-version"] === "0.3" ? { body: createLegacyCard() } : { status: 400 },
  );
  expect((await readAgent(createTarget(origin), createTestRuntime(), LONG_TIMEOUT_POLICY)).card.version).toBe("0.3");
});

describe("URL validation", () => {
  it.each([
    ["https://a.example.com", "https://a.example.com/.well-known/agent-card.json"],
    ["https://a.example.com/a2a/?key=1", "https://a.example.com/a2a/.well-known/agent-card.json?key=1"],
    ["https://a.example.com/a2a/v1/card", "https://a.example.com/a2a/v1/card"],
    ["https://a.example.com/.well-known/agent.json", "https://a.example.com/.well-known/agent.json"],
  ])("%s has its card at %s", (inputValues, requests) => {
    expect(listCardUrls(new URL(inputValues))[0].href).toBe(requests);
  });

  it.each([
    ["http://a.example.com", "must be https"],
    ["http://0.0.0.0:8000", "must be https"],
    ["https://me:opensesame@a.example.com", "has credentials"],
    ["https://169.254.169.254/card", "metadata address"],
    ["https://metadata.google.internal/card", "metadata address"],
    ["https://{{HOST}}/a2a", "does not fill"],
    ["ftp://a.example.com", "not an http or https URL"],
  ])("%s is rejected", (url, cause) => {
    expect(validateRemoteUrl(url, false)).toContain(cause);
  });

  it("gets the token only over https or loopback", () => {
    const urls = ["https://a.example.com", "http://[::1]:8000", "http://a.example.com"];
    const sent = urls.map((url) => createRemoteServer({ url, token: "abc" }, "agent", true).headers.authorization);
    expect(sent).toEqual(["Bearer abc", "Bearer abc", undefined]);
  });

  it("is named without its password and query", () => {
    expect(() => createRemoteServer({ url: "https://me:pw@a.example.com/?a=b" }, "agent")).toThrow(
      '"https://…@a.example.com/?…"',
    );
  });
});
