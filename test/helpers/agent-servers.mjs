// The official SDKs' real servers, on loopback, for one test.
import { randomUUID } from "node:crypto";
import { AgentCard } from "@a2a-js/sdk";
import { agentCardHandler } from "@a2a-js/sdk/server/express";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import express from "express";
import { onTestFinished } from "vitest";
import { CARD_URL, createCard, createInterface } from "./samples.mjs";
import { startServer } from "./server.mjs";

/** A card with every field that the SDK converts when it serves. */
export const createSecuredCard = () =>
  createCard({
    supportedInterfaces: [createInterface(CARD_URL), createInterface(`${CARD_URL}/v0`, "JSONRPC", "0.3")],
    capabilities: { streaming: true, extendedAgentCard: true },
    securitySchemes: {
      key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
      oauth: {
        oauth2SecurityScheme: {
          flows: { clientCredentials: { tokenUrl: "https://example.com/token", scopes: { read: "Read" } } },
        },
      },
    },
    securityRequirements: [{ schemes: { key: { list: [] } } }, { schemes: { oauth: { list: ["read"] } } }],
  });

export async function startCardServer(handle) {
  const server = await startServer(handle);
  onTestFinished(server.close);
  return server;
}

async function startApp(app) {
  const requests = [];
  const recording = express().use(express.json(), (request, _response, next) => requests.push(request) && next(), app);
  const server = await new Promise((listening) => {
    const started = recording.listen(0, "127.0.0.1", () => listening(started));
  });
  onTestFinished(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests };
}

/** `enabled` turns on the SDK's compatibility layer for 0.3 clients. */
export function startSdkAgent(value, enabled) {
  const handler = agentCardHandler({ agentCardProvider: async () => AgentCard.fromJSON(value), legacyCompat: { enabled } });
  return startApp(express().use(["/card", "/.well-known/agent-card.json"], handler));
}

/** Serves one tool per page, with sessions, as an event stream unless `asJson` is true. */
export async function startSdkServer(tools, { asJson = false } = {}) {
  const sessions = new Map();
  async function createSession() {
    const server = new Server({ name: "ledger", version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
      const at = Number(params?.cursor ?? 0);
      return { tools: tools.slice(at, at + 1), nextCursor: at + 1 < tools.length ? String(at + 1) : undefined };
    });
    const transport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: asJson,
      onsessioninitialized: (id) => sessions.set(id, transport),
      onsessionclosed: (id) => sessions.delete(id),
    });
    await server.connect(transport);
    return transport;
  }
  const { origin, requests } = await startApp(
    express().all("/mcp", async (request, response) => {
      const transport = sessions.get(request.headers["mcp-session-id"]) ?? (await createSession());
      await transport.handleRequest(request, response, request.body);
    }),
  );
  return { url: `${origin}/mcp`, requests, sessions };
}

/** Starts an MCP server with a valid handshake, whose `tools/list` handler is `list`. */
export const startToolServer = (list, headers = { "mcp-session-id": "one" }) =>
  startCardServer((request) => {
    const { id, method, params } = request.body ?? {};
    if (method === "tools/list") return list(request, (result) => ({ body: { jsonrpc: "2.0", id, result } }));
    if (method !== "initialize") return { status: 202 };
    const result = {
      protocolVersion: params.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: "a", version: "1" },
    };
    return { headers, body: { jsonrpc: "2.0", id, result } };
  });
