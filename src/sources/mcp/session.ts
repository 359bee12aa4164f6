import { once } from "node:events";
import {
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { CheckError, getErrorMessage } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import type { Runtime } from "../../util/runtime.ts";
import { asObject, isString, type JsonObject } from "../../util/values.ts";
import type { RemoteServer } from "../remote/server.ts";
import { McpConnection } from "./connection.ts";
import { getRawTools } from "./tool-text.ts";

const CLIENT = { name: "agent-registry-drift", version: "1" };
const MAX_PAGES = 200;
const SESSION_CLOSE_TIMEOUT_MS = 2000;

/** The client's own schema would drop keys, and reject the whole list for one invalid tool, which the rules should report. */
const ANY_RESULT = {
  "~standard": { version: 1, vendor: CLIENT.name, validate: (value: unknown) => ({ value: asObject(value) }) },
} as const;

/** The server rejected the `initialize` handshake, as one does that supports only MCP 2026-07-28 or later. */
class HandshakeError extends Error {}

export type HandshakeMode = "legacy" | "auto";

type ResponseRecorder = Pick<McpConnection, "takeResponses">;

/**
 * An empty `nextCursor` is a valid cursor, but some servers send it to end the list. It is followed until the server repeats a
 * page or rejects it.
 */
async function listAllPages(client: Client, recorder: ResponseRecorder, name: string): Promise<string[]> {
  const pages: string[][] = [];
  const pageKeys = new Set<string>();
  const cursors = new Set<string>();
  for (let params: JsonObject = {}; ;) {
    const isEmptyCursor = params.cursor === "";
    const { tools, nextCursor } = (await client.request({ method: "tools/list", params }, ANY_RESULT).catch((error) => {
      if (isEmptyCursor && error instanceof ProtocolError && error.code === ProtocolErrorCode.InvalidParams) return { tools: [] };
      throw error;
    })) as JsonObject;
    if (!Array.isArray(tools)) throw new CheckError(`${name} returned a "tools/list" result without a "tools" array.`);
    const pageKey = JSON.stringify(tools.map((tool) => asObject(tool).name));
    if (isEmptyCursor && pageKeys.has(pageKey)) return pages.flat();
    pageKeys.add(pageKey);
    pages.push(getRawTools(tools, recorder.takeResponses(), name));
    if (!isString(nextCursor)) return pages.flat();
    if (cursors.has(nextCursor) || pages.length === MAX_PAGES) {
      const cause = cursors.has(nextCursor) ? "repeated a cursor" : `exceeded the limit of ${MAX_PAGES} pages`;
      throw new CheckError(`${name} sent an incomplete "tools/list" result: it ${cause}. Check its "nextCursor".`);
    }
    if (nextCursor !== "") cursors.add(nextCursor);
    params = { cursor: nextCursor };
  }
}

/** Returns each tool's JSON text. `name` is the server name for error messages. */
export async function connectAndListTools(
  transport: Transport,
  recorder: ResponseRecorder,
  name: string,
  mode: HandshakeMode,
): Promise<string[]> {
  const client = new Client(CLIENT, { versionNegotiation: { mode } });
  await client.connect(transport).catch((error) => {
    const isRefused = mode === "legacy" && (error instanceof ProtocolError || error instanceof SdkHttpError);
    throw isRefused ? new HandshakeError() : error;
  });
  return listAllPages(client, recorder, name);
}

/** The older handshake is tried first, because some older servers fail on an unknown method. */
export const runWithHandshakeFallback = (runAttempt: (mode: HandshakeMode) => Promise<string[]>): Promise<string[]> =>
  runAttempt("legacy").catch((error) => (error instanceof HandshakeError ? runAttempt("auto") : Promise.reject(error)));

async function runSession(server: RemoteServer, mode: HandshakeMode, deadline: AbortSignal, runtime: Runtime): Promise<string[]> {
  let rejectSession: (reason: unknown) => void = () => {};
  const sessionError = new Promise<never>((_resolve, reject) => {
    rejectSession = reject;
  });
  deadline.throwIfAborted();
  deadline.addEventListener("abort", () => rejectSession(deadline.reason));
  const connection = new McpConnection(server, rejectSession, runtime);
  const transport = new StreamableHTTPClientTransport(server.url, {
    fetch: connection.fetch,
    requestInit: { headers: server.headers },
  });
  try {
    return await Promise.race([sessionError, connectAndListTools(transport, connection, server.name, mode)]);
  } finally {
    // A session that cannot be terminated expires, which does not affect the result.
    await Promise.race([
      transport.terminateSession().catch(() => {}),
      once(AbortSignal.timeout(SESSION_CLOSE_TIMEOUT_MS), "abort"),
    ]);
    await transport.close();
    await connection.close();
  }
}

/** Returns each tool's JSON text. */
export async function listTools(server: RemoteServer, deadline: AbortSignal, runtime: Runtime): Promise<string[]> {
  try {
    return await runWithHandshakeFallback((mode) => runSession(server, mode, deadline, runtime));
  } catch (error) {
    if (error instanceof CheckError || deadline.aborted) throw error;
    // The message of a ZodError is pages of JSON.
    const cause =
      (error as Error).name === "ZodError" ? "its response is not a JSON-RPC message" : quoteText(getErrorMessage(error), 300);
    throw new CheckError(`${server.name} did not list its tools: ${cause}.`, { status: 200, isTransient: true });
  }
}
