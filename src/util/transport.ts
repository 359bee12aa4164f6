// Sends single HTTP requests with undici. Its `fetch` is not used, because that blocks ports such as 6000.

import { once } from "node:events";
import { pipeline, type Readable } from "node:stream";
import { constants, createUnzip } from "node:zlib";
import { Agent, type Dispatcher, EnvHttpProxyAgent, request } from "undici";
import { CheckError, getErrorMessage } from "./errors.ts";
import { redactUrl } from "./hosts.ts";
import { isRetryable } from "./retry.ts";
import type { Runtime } from "./runtime.ts";
import { getOrInsertComputed } from "./values.ts";

export interface RequestOptions {
  method: string;
  headers: Record<string, string>;
  body?: string | Buffer;
  signal: AbortSignal;
  /** If true, no proxy is used. */
  isDirect?: boolean;
}

export interface ResponseStream {
  status: number;
  /** By lower-case name. */
  headers: Map<string, string>;
  /** Decompressed. */
  body: Readable;
}

const DEFAULT_HEADERS = { accept: "application/json", "accept-encoding": "gzip", "user-agent": "agent-registry-drift (gzip)" };

const readVariable = (env: NodeJS.ProcessEnv, name: string): string => (env[name] || env[name.toUpperCase()] || "").trim();

/** Returns "" if the variable is unset. An address with no scheme is http. */
function readProxyUrl(env: NodeJS.ProcessEnv, name: string): string {
  const address = readVariable(env, name);
  if (address === "") return address;
  const url = URL.parse(address.includes("://") ? address : `http://${address}`);
  // The message omits the address, which may contain a password.
  if (!url || !/^https?:$/.test(url.protocol)) throw new CheckError("HTTPS_PROXY or HTTP_PROXY is not an http or https URL.");
  return url.href;
}

const createProxyDispatcher = (env: NodeJS.ProcessEnv, url: URL): Dispatcher =>
  new EnvHttpProxyAgent({
    httpProxy: (url.protocol === "https:" && readProxyUrl(env, "https_proxy")) || readProxyUrl(env, "http_proxy"),
    httpsProxy: "",
    // As in the runner, `*.name` also covers `name` itself.
    noProxy: readVariable(env, "no_proxy").replaceAll("*.", "."),
    proxyTunnel: true,
  });

/** By environment, then by route: "direct", or the protocol of a URL that may use a proxy. */
const dispatchers = new WeakMap<NodeJS.ProcessEnv, Map<string, Dispatcher>>();

/** undici reports a proxy's status only in its error message. A 4xx is permanent, so it becomes an error that is not retried. */
function convertProxyError(error: unknown, url: URL): unknown {
  const status = Number(/^Proxy response \((\d+)\)/.exec(getErrorMessage(error))?.[1]);
  if (!status || isRetryable(status)) return error;
  const message = `Cannot connect to ${url.origin}: the proxy returned HTTP ${status}. Check the proxy variables and the proxy's credentials.`;
  return new CheckError(message, { cause: error });
}

/** Sends one request and follows no redirect, so that a token reaches only `url`. */
export async function openRequest(url: URL, options: RequestOptions, { env, clock, logDebug }: Runtime): Promise<ResponseStream> {
  const { method, body, signal, isDirect } = options;
  const startTime = clock.now();
  const logOutcome = (outcome: string | number): void =>
    logDebug?.(`${method} ${redactUrl(url.href)} ${outcome} ${clock.now() - startTime} ms`);
  const routes = getOrInsertComputed(dispatchers, env, () => new Map<string, Dispatcher>());
  const route = isDirect ? "direct" : url.protocol;
  const dispatcher = getOrInsertComputed(routes, route, () => (isDirect ? new Agent() : createProxyDispatcher(env, url)));
  const pending = request(url, { method, headers: { ...DEFAULT_HEADERS, ...options.headers }, body, signal, dispatcher });
  // undici ignores `signal` until the connection is established.
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
  const response = await Promise.race([pending, aborted]).catch((error) => {
    logOutcome(`failed (${getErrorMessage(error)})`);
    // A retry must not queue behind a connection attempt that has stalled.
    if (signal.aborted) routes.delete(route);
    throw convertProxyError(error, url);
  });
  logOutcome(response.statusCode);
  const headers = new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)]));
  if (!/gzip|deflate/i.test(headers.get("content-encoding") ?? ""))
    return { status: response.statusCode, headers, body: response.body };
  // An error status is reported even if its body is empty or truncated. A pipeline error reaches the reader of `unzip`.
  const unzip = createUnzip({ finishFlush: response.statusCode < 300 ? constants.Z_FINISH : constants.Z_SYNC_FLUSH });
  return { status: response.statusCode, headers, body: pipeline(response.body, unzip, () => {}) };
}
