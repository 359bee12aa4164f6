import { parseSpec } from "../../formats/spec.ts";
import { parseAddress } from "../../formats/urls.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { RemoteAddress, Target } from "../../model/target.ts";
import { CheckError } from "../../util/errors.ts";
import { redactUrl } from "../../util/hosts.ts";
import { DEFAULT_RETRY_POLICY } from "../../util/http.ts";
import { isRetryable, type RetryPolicy, runWithRetries } from "../../util/retry.ts";
import type { Runtime } from "../../util/runtime.ts";
import { createRemoteServer, parseServedSpec, type RemoteServer, waitUntilListening } from "../remote/server.ts";
import { listTools } from "./session.ts";

/** Returns the server's tools as the text of a tool spec. One attempt is a whole session, and a timeout is not retried. */
async function fetchToolSpec(server: RemoteServer, runtime: Runtime, retryPolicy: RetryPolicy): Promise<string> {
  await waitUntilListening(server.url, retryPolicy.listenTimeoutMs ?? retryPolicy.timeoutMs, runtime.clock);
  const timeoutMs = 2 * retryPolicy.timeoutMs;
  let hasTimedOut = false;
  const runAttempt = (deadline: AbortSignal): Promise<string[]> =>
    listTools(server, deadline, runtime).catch((error) => {
      hasTimedOut = deadline.aborted;
      throw hasTimedOut
        ? new CheckError(`${server.name} did not list its tools within ${timeoutMs / 1000} s.`, { isTransient: true })
        : error;
    });
  const getRetryDelayMs = (error: Error): number | undefined => {
    const { isTransient, status } = error instanceof CheckError ? error.details : {};
    return isTransient && !hasTimedOut && (status === undefined || isRetryable(status)) ? 0 : undefined;
  };
  const tools = await runWithRetries(runAttempt, getRetryDelayMs, { ...retryPolicy, timeoutMs }, runtime.clock);
  return `{"tools":[${tools.join(",")}]}`;
}

/** Fetches the deployed tools, for `served`. */
export const readServedTools = async (
  remote: RemoteAddress,
  runtime: Runtime,
  retryPolicy = DEFAULT_RETRY_POLICY,
): Promise<LoadedSpec> =>
  parseSpec(redactUrl(remote.url), await fetchToolSpec(createRemoteServer(remote, "MCP server", true), runtime, retryPolicy), {});

/** Fetches a running MCP server's tools, in the form that `render` writes. */
export async function readServer(
  { file, options, remote = { url: file } }: Target,
  runtime: Runtime,
  retryPolicy = DEFAULT_RETRY_POLICY,
): Promise<LoadedSpec> {
  const server = createRemoteServer(remote, "MCP server");
  // A local server represents one that is deployed elsewhere, and a query may contain a key.
  const isPublic = !parseAddress(remote.url).defect && server.url.search === "";
  const url = options.url ?? (isPublic ? remote.url : undefined);
  return parseServedSpec(file, await fetchToolSpec(server, runtime, retryPolicy), { ...options, url });
}
