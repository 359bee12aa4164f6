import { gzipSync } from "node:zlib";
import { afterEach, expect, it, vi } from "vitest";
import { formatTagQuery } from "../../src/registries/agent-registry/provider.ts";
import { sendRequest } from "../../src/util/http.ts";
import { createQuotaQueue } from "../../src/util/quota.ts";
import { openRequest } from "../../src/util/transport.ts";
import { startTestServer } from "../helpers/run.mjs";
import { createTestRuntime } from "../helpers/runtime.mjs";

const retryPolicy = { maxAttempts: 3, timeoutMs: 200, firstDelayMs: 1, maxDelayMs: 5000 };

const sendGet = (url, env = {}) =>
  sendRequest(
    { url: new URL(url), serverName: "The server", headers: {}, maxBytes: 1024 * 1024 },
    createTestRuntime(env),
    retryPolicy,
  ).catch((error) => error);

async function sendRequestTo(handle) {
  const server = await startTestServer(handle);
  return { outcome: await sendGet(server.origin), requests: server.requests };
}

afterEach(() => vi.useRealTimers());

it.each([
  ["before its answer", () => undefined],
  ["in the middle of it", ({ response }) => void response.write("{")],
  ["in a body of no stated length", ({ response }) => void response.socket.write("HTTP/1.0 200 OK\r\n\r\n{}")],
])("times out on a server that stalls %s", async (_when, handle) => {
  expect((await sendRequestTo(handle)).outcome.message).toContain("in 2 attempts: timed out");
});

it.each([
  ["a body that is cut off", "HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\n{}"],
  ["gzip that is none", "HTTP/1.1 200 OK\r\ncontent-encoding: gzip\r\n\r\n{not gzip}"],
  ["another protocol", "HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n"],
])("treats %s as a failed request", async (_what, bytes) => {
  const { outcome } = await sendRequestTo(({ response }) => void response.socket.end(bytes));
  expect(outcome).toMatchObject({ message: expect.stringContaining("in 3 attempts"), details: { isTransient: true } });
});

it("requests gzip, and decompresses it", async () => {
  const { outcome, requests } = await sendRequestTo(() => ({ headers: { "content-encoding": "gzip" }, body: gzipSync("{}") }));
  expect([requests[0].headers["accept-encoding"], outcome.bytes.toString()]).toEqual(["gzip", "{}"]);
});

const openStream = (url, env = {}, options = {}) =>
  openRequest(
    new URL(url),
    { method: "GET", headers: {}, signal: AbortSignal.timeout(2000), ...options },
    createTestRuntime(env),
  );

const respondWith = (status) => (socket) => socket.end(`HTTP/1.1 ${status} Error\r\n\r\n`);

it.each([
  ["answers 403", respondWith(403), "the proxy returned HTTP 403", 1],
  ["answers 407", respondWith(407), "the proxy returned HTTP 407", 1],
  ["answers 502", respondWith(502), "in 3 attempts", 3],
  ["stalls", (socket) => socket.resume().on("end", () => socket.end()), "timed out", 2],
])("fails if the proxy %s, and retries only a transient error", async (_name, handleTunnel, cause, attemptCount) => {
  const [server, proxy] = [await startTestServer(() => ({})), await startTestServer(() => ({}))];
  const sockets = [];
  proxy.server.on("connect", (_request, socket) => sockets.push(socket) && handleTunnel(socket.on("error", () => {})));
  const env = { HTTP_PROXY: proxy.origin };
  expect((await sendGet(server.origin, env)).message).toContain(cause);
  expect(sockets).toHaveLength(attemptCount);
  await expect(openStream(server.origin, env, { signal: AbortSignal.timeout(200) })).rejects.toThrow();
  expect(server.requests).toEqual([]);
  for (const socket of sockets) socket.destroy();
});

it("reports a 401 that has a gzip header and no body", async () => {
  const { outcome, requests } = await sendRequestTo(() => ({ status: 401, headers: { "content-encoding": "gzip" } }));
  expect([outcome.status, requests.length]).toEqual([401, 1]);
});

it("streams a response that has not ended, and follows no redirect", async () => {
  const server = await startTestServer(({ path, text, response }) =>
    path === "/moved" ? { status: 307, headers: { location: "/" } } : void response.write(`data: ${text}`),
  );
  const { body } = await openStream(server.origin, {}, { method: "POST", body: "ping" });
  expect(String((await body.take(1).toArray())[0])).toBe("data: ping");
  expect((await openStream(`${server.origin}/moved`)).status).toBe(307);
});

it("does not wait longer than the maximum delay", async () => {
  const { outcome, requests } = await sendRequestTo(() => ({ status: 429, headers: { "retry-after": "3600" } }));
  expect([outcome.status, requests.length]).toEqual([429, 1]);
});

it("delays a request that would exceed the quota", async () => {
  const queue = createQuotaQueue(2);
  vi.useFakeTimers();
  const start = Date.now();
  const times = Promise.all([1, 2, 3, 4, 5].map(() => queue.add(async () => Date.now() - start)));
  await vi.runAllTimersAsync();
  expect(await times).toEqual([0, 0, 60_000, 60_000, 120_000]);
});

it.each([
  ["VAT", "skills.tags:vat"],
  ["OR", 'skills.tags:"or"'],
  ["road freight", 'skills.tags:"road freight"'],
  ['a" OR b\\', 'skills.tags:"a\\" or b\\\\"'],
])("searches for the tag %s as one term", (tag, query) => {
  expect(formatTagQuery(tag)).toBe(query);
});
