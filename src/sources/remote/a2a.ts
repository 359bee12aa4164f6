import type { Card } from "../../formats/a2a/card.ts";
import { renderForAgentRegistry } from "../../formats/a2a/render/dual-card.ts";
import { renderCard } from "../../formats/a2a/render/render-card.ts";
import type { JsonDocument } from "../../formats/json/document.ts";
import { describeKindMismatch, parseSpec } from "../../formats/spec.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { RemoteAddress, Target } from "../../model/target.ts";
import { CheckError, getErrorStatus } from "../../util/errors.ts";
import { isLoopback, redactUrl } from "../../util/hosts.ts";
import { DEFAULT_RETRY_POLICY, sendRequest } from "../../util/http.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import type { RetryPolicy } from "../../util/retry.ts";
import type { Runtime } from "../../util/runtime.ts";
import { asObject } from "../../util/values.ts";
import {
  createRemoteServer,
  createStatusError,
  formatServerName,
  parseServedSpec,
  type RemoteServer,
  waitUntilListening,
} from "./server.ts";

const WELL_KNOWN = "/.well-known/agent-card.json";
const REST_CARD_PATH = "/v1/card";
const HINT = `Check the URL. A path that ends in ".json" or "/card" is requested unchanged.`;

/** Returns the URLs at which the agent at `agentUrl` may serve its card, in request order. The last is `agentUrl` itself. */
export function listCardUrls(agentUrl: URL): URL[] {
  const { pathname } = agentUrl;
  if (/(\.json|\/card)$/.test(pathname)) return [agentUrl];
  // Agent Runtime and Gemini Enterprise do not serve the well-known path.
  const suffixes = /\/a2a\/?$/.test(pathname) ? [WELL_KNOWN, REST_CARD_PATH] : [WELL_KNOWN];
  const urls = suffixes.map((suffix) => Object.assign(new URL(agentUrl), { pathname: pathname.replace(/\/?$/, suffix) }));
  return [...urls, agentUrl];
}

/** Without the version header, an SDK returns its 0.3 card, or an error if it has none. */
async function fetchCard(server: RemoteServer, version: string, runtime: Runtime, retryPolicy: RetryPolicy): Promise<LoadedSpec> {
  const { url, name } = server;
  const headers = { ...server.headers, "a2a-version": version };
  const response = await sendRequest(
    { url, serverName: name, headers, maxBytes: MAX_SPEC_BYTES, isDirect: isLoopback(url) },
    runtime,
    retryPolicy,
  );
  if (response.status !== 200) throw createStatusError(server, response.status, response.headers.get("location"), HINT);
  const spec = parseSpec(redactUrl(url.href), response.bytes, {});
  if (spec.card) return spec;
  throw new CheckError(`${name} sent a response that ${describeKindMismatch(spec, "agent card")}. ${HINT}`, {
    status: 200,
    isTransient: true,
  });
}

/** Tries the next card URL after HTTP 404 or 405. If `agent.url` itself returns no card either, throws the first URL's error. */
async function findCard(agent: RemoteServer, version: string, runtime: Runtime, retryPolicy: RetryPolicy): Promise<LoadedSpec> {
  await waitUntilListening(agent.url, retryPolicy.listenTimeoutMs ?? retryPolicy.timeoutMs, runtime.clock);
  let firstError: unknown;
  for (const url of listCardUrls(agent.url)) {
    const server = { ...agent, url, name: formatServerName("agent", url.href) };
    try {
      return await fetchCard(server, version, runtime, retryPolicy).catch((error) =>
        // An A2A server rejects a version that it does not support.
        getErrorStatus(error) === 400 && version !== "0.3"
          ? fetchCard(server, "0.3", runtime, retryPolicy)
          : Promise.reject(error),
      );
    } catch (error) {
      const status = getErrorStatus(error);
      const isAbsent = status === 404 || status === 405 || (url === agent.url && (status === 200 || status === 400));
      if (!isAbsent) throw error;
      firstError ??= error;
    }
  }
  throw firstError;
}

/** Fetches the deployed version of `committedCard`, for `served`. */
export async function readServedCard(
  remote: RemoteAddress,
  committedCard: Pick<Card, "version" | "value">,
  runtime: Runtime,
  retryPolicy = DEFAULT_RETRY_POLICY,
): Promise<LoadedSpec> {
  const { version, value } = committedCard;
  const spec = await findCard(createRemoteServer(remote, "agent", true), version, runtime, retryPolicy);
  const { file } = spec.json as JsonDocument;
  if (spec.card?.version !== "0.3" || !new URL(file).pathname.endsWith(REST_CARD_PATH)) return spec;
  // This path may return proto JSON, and the 0.3 proto lacks these two fields, so their absence is not drift.
  const { stateTransitionHistory } = asObject(value.capabilities);
  const capabilities = { stateTransitionHistory, ...asObject(spec.card.value.capabilities) };
  return parseSpec(file, JSON.stringify({ iconUrl: value.iconUrl, ...spec.card.value, capabilities }), {});
}

/** Fetches a running agent's card, in the form that `render` writes. */
export async function readAgent(
  { file, options, remote = { url: file } }: Target,
  runtime: Runtime,
  retryPolicy = DEFAULT_RETRY_POLICY,
): Promise<LoadedSpec> {
  const served = await findCard(createRemoteServer(remote, "agent"), "1.0", runtime, retryPolicy);
  const template = { json: served.json as JsonDocument, deployment: options };
  const spec = parseServedSpec(file, renderCard(template, renderForAgentRegistry).text, {});
  return spec.kind === "card" ? { ...spec, template } : spec;
}
