import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { testClock } from "./runtime.mjs";

/**
 * Serves `handle` on a free loopback port. `handle` returns `{status, headers, body}`, or undefined if it wrote the response
 * itself. Each request is delayed by `latencyMs`.
 */
export async function startServer(handle, { latencyMs } = {}) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const chunks = await incoming.toArray();
    const text = Buffer.concat(chunks).toString();
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const request = {
      method: incoming.method,
      url,
      path: url.pathname,
      headers: incoming.headers,
      text,
      response,
      at: testClock.now(),
    };
    if (incoming.headers["content-type"]?.startsWith("application/json") && text) request.body = JSON.parse(text);
    requests.push(request);
    if (latencyMs) await sleep(latencyMs);
    const reply = await handle(request);
    request.respondedAt = testClock.now();
    if (!reply) return;
    const { status = 200, headers, body = "" } = reply;
    response.writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers });
    response.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { server, origin: `http://127.0.0.1:${server.address().port}`, requests, close };
}
