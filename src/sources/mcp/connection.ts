import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import { hasTooManyValues } from "../../formats/json/document.ts";
import { CheckError, getErrorMessage } from "../../util/errors.ts";
import { isLoopback } from "../../util/hosts.ts";
import { CountError, createSizeError, MAX_SPEC_BYTES } from "../../util/limits.ts";
import type { Runtime } from "../../util/runtime.ts";
import { openRequest } from "../../util/transport.ts";
import { asString } from "../../util/values.ts";
import { createStatusError, type RemoteServer } from "../remote/server.ts";

const HINT =
  'Give the URL of its Streamable HTTP endpoint, which often ends in "/mcp". The legacy SSE transport is not supported.';

/** An event stream may end before its response only after an event id, from which the client resumes it. */
const RESPONSE_OR_EVENT_ID = /"(result|error)"\s*:|^id:/m;

/**
 * The HTTP layer of one MCP session. By default the client would follow redirects, read without a limit and open a second
 * stream.
 */
export class McpConnection {
  private readonly server: RemoteServer;
  private readonly onError: (error: CheckError) => void;
  private readonly runtime: Runtime;
  private readonly closeController = new AbortController();
  private size = 0;
  private responses: Uint8Array[][] = [];

  /** `onError` receives errors inside an event stream, which the client only logs. */
  constructor(server: RemoteServer, onError: (error: CheckError) => void, runtime: Runtime) {
    this.runtime = runtime;
    this.server = server;
    this.onError = onError;
  }

  readonly fetch = async (_url: string | URL, init: RequestInit = {}): Promise<Response> => {
    const { url, name } = this.server;
    // Only a GET that resumes a response is needed. Any other GET subscribes to notifications.
    if (init.method === "GET" && !new Headers(init.headers).has("last-event-id")) return new Response(null, { status: 405 });
    const options = {
      method: init.method ?? "GET",
      headers: Object.fromEntries(new Headers(init.headers)),
      body: asString(init.body),
      signal: this.closeController.signal,
      isDirect: isLoopback(url),
    };
    const { status, headers, body } = await openRequest(url, options, this.runtime).catch((error) => {
      if (error instanceof CheckError) throw error;
      const cause = getErrorMessage(error) || "no connection";
      throw new CheckError(`${name} could not be reached: ${cause}. Check the network and the proxy variables.`, {
        isTransient: true,
        cause: error,
      });
    });
    const type = headers.get("content-type") ?? "";
    const stream = this.recordBody(body, init.method === "POST" && status === 200 && type.includes("event-stream"));
    // The body of a 400 lists the versions that the server supports.
    if (status >= 300 && status !== 400) throw createStatusError(this.server, status, headers.get("location"), HINT);
    if (status === 200 && type.includes("html"))
      throw new CheckError(`${name} sent HTML, and no MCP reply. ${HINT}`, { status, isTransient: true });
    return new Response(status === 204 || status === 205 ? null : stream, { status, headers: [...headers] });
  };

  /**
   * Aborts the open requests. Aborting a response that has arrived but is unread raises an uncatchable error, so every body is
   * read as it arrives, and gets one event loop iteration to end.
   */
  async close(): Promise<void> {
    await yieldToEventLoop();
    this.closeController.abort();
  }

  /** Returns the response bodies received since the last call. */
  takeResponses(): string[] {
    return this.responses.splice(0).map((chunks) => Buffer.concat(chunks).toString());
  }

  private recordBody(body: AsyncIterable<Uint8Array>, requiresResponse: boolean): ReadableStream<Uint8Array> {
    const { name } = this.server;
    const chunks: Uint8Array[] = [];
    this.responses.push(chunks);
    const copyChunks = async (stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
      let countedSize = 0;
      for await (const chunk of body) {
        this.size += chunk.length;
        if (this.size > MAX_SPEC_BYTES) throw createSizeError(`${name} sent a list of tools that`, MAX_SPEC_BYTES);
        chunks.push(chunk);
        // Values are counted before the client parses them, and only when the size has doubled, so that the cost is linear.
        if (this.size > 2 * countedSize) {
          countedSize = this.size;
          if (hasTooManyValues(Buffer.concat(chunks).toString()))
            throw new CountError({ subject: `${name} sent a response that` });
        }
        stream.enqueue(chunk);
      }
      if (requiresResponse && !RESPONSE_OR_EVENT_ID.test(Buffer.concat(chunks).toString()))
        throw new Error("it contained no response");
      stream.close();
    };
    const toStreamError = (error: unknown): CheckError =>
      error instanceof CheckError
        ? error
        : new CheckError(`${name} interrupted its response: ${getErrorMessage(error)}.`, { isTransient: true });
    return new ReadableStream({
      start: (stream) =>
        void copyChunks(stream).catch((error) => {
          this.onError(toStreamError(error));
          stream.error(toStreamError(error));
        }),
    });
  }
}
