import { guardCall } from "./circuit-breaker.ts";
import { CheckError, getErrorMessage } from "./errors.ts";
import { formatCount } from "./format.ts";
import { createSizeError } from "./limits.ts";
import { isRetryable, type RetryPolicy, runWithRetries } from "./retry.ts";
import type { Clock, Runtime } from "./runtime.ts";
import { openRequest } from "./transport.ts";

export interface HttpRequest {
  url: URL;
  /** Server name for error messages. */
  serverName: string;
  headers: Record<string, string>;
  /** Defaults to POST if `body` is set, and otherwise to GET. */
  method?: string;
  body?: string;
  /** Limit on the decompressed response body. */
  maxBytes: number;
  /** If true, no proxy is used. */
  isDirect?: boolean;
}

export interface HttpResponse {
  status: number;
  /** By lower-case name. */
  headers: Map<string, string>;
  bytes: Buffer;
}

export const DEFAULT_RETRY_POLICY: RetryPolicy = { maxAttempts: 5, timeoutMs: 20_000, firstDelayMs: 250, maxDelayMs: 60_000 };
const MAX_TIMEOUT_COUNT = 2;

class RetryableStatusError extends Error {
  readonly response: HttpResponse;

  constructor(response: HttpResponse) {
    super(`HTTP ${response.status}`);
    this.response = response;
  }
}

async function sendAttempt(request: HttpRequest, signal: AbortSignal, runtime: Runtime): Promise<HttpResponse> {
  const { url, serverName, headers, body, maxBytes, isDirect } = request;
  const response = await openRequest(
    url,
    { method: request.method ?? (body === undefined ? "GET" : "POST"), headers, body, signal, isDirect },
    runtime,
  );
  const chunks: Buffer[] = [];
  let byteCount = 0;
  for await (const chunk of response.body) {
    byteCount += chunk.length;
    if (byteCount > maxBytes) throw createSizeError(`${serverName} sent a response that`, maxBytes);
    chunks.push(chunk);
  }
  // A body with no content length ends without an error on abort.
  signal.throwIfAborted();
  return { status: response.status, headers: response.headers, bytes: Buffer.concat(chunks) };
}

function parseRetryAfterMs({ headers }: HttpResponse, clock: Clock): number {
  const value = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - clock.now()) || 0;
}

/** Sends `request` with retries. Returns the last response, whatever its status, and throws if there was none. */
export async function sendRequest(request: HttpRequest, runtime: Runtime, policy = DEFAULT_RETRY_POLICY): Promise<HttpResponse> {
  let timeoutCount = 0;
  const runAttempt = async (signal: AbortSignal, attemptNumber: number): Promise<HttpResponse> => {
    const response = await sendAttempt(request, signal, runtime).catch((error) => {
      if (error instanceof CheckError) throw error;
      if (signal.aborted) timeoutCount++;
      const reason = signal.aborted ? `timed out after ${policy.timeoutMs / 1000} s` : getErrorMessage(error) || "no connection";
      const message = `${request.serverName} could not be reached at ${request.url.origin} in ${formatCount(attemptNumber, "attempt")}: ${reason}.`;
      throw new CheckError(`${message} Check the network and the proxy variables.`, {
        isTransient: true,
        isTimeout: signal.aborted,
        cause: error,
      });
    });
    if (isRetryable(response.status)) throw new RetryableStatusError(response);
    return response;
  };
  const getRetryDelayMs = (error: Error): number | undefined => {
    if (error instanceof RetryableStatusError) return parseRetryAfterMs(error.response, runtime.clock);
    return error instanceof CheckError && error.details.isTransient && timeoutCount < MAX_TIMEOUT_COUNT ? 0 : undefined;
  };
  return guardCall(runtime.circuitBreaker, request.url.origin, () =>
    runWithRetries(runAttempt, getRetryDelayMs, policy, runtime.clock).catch((error) =>
      error instanceof RetryableStatusError ? error.response : Promise.reject(error),
    ),
  );
}
