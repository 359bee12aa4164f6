import { getOctokit } from "@actions/github";
import { CheckError, getErrorMessage } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";
import { redactUrl } from "../util/hosts.ts";
import { createQuotaQueue } from "../util/quota.ts";
import { type RetryPolicy, runWithRetries } from "../util/retry.ts";
import type { Clock, Runtime } from "../util/runtime.ts";
import { asObject } from "../util/values.ts";

export type Octokit = ReturnType<typeof getOctokit>;

const RETRY_POLICY: RetryPolicy = { maxAttempts: 3, timeoutMs: 30_000, firstDelayMs: 250, maxDelayMs: 120_000 };
/** GitHub's secondary limit is 900 points a minute. A read costs 1 and a write 5, and a run has few writes. */
const REQUESTS_PER_MINUTE = 800;

/** Returns the delay before a retry, or undefined if the request must not be retried. */
function getRequestedDelay(error: unknown, canRepeat: boolean, sendAttempt: number, clock: Clock): number | undefined {
  const status = Number(asObject(error).status);
  const headers = asObject(asObject(asObject(error).response).headers);
  if (status >= 500 || error instanceof CheckError) return canRepeat ? 0 : undefined;
  if (status !== 403 && status !== 429) return undefined;
  if (headers["retry-after"] !== undefined) return Number(headers["retry-after"]) * 1000;
  if (headers["x-ratelimit-remaining"] === "0") return Number(headers["x-ratelimit-reset"]) * 1000 - clock.now();
  return status === 429 || /rate limit/i.test(getErrorMessage(error)) ? 60_000 * sendAttempt : undefined;
}

/** Returns a client whose requests have a timeout, and are paced and retried as GitHub's documentation allows. */
export function connectToGitHub(token: string, { env, clock, logDebug }: Runtime): Octokit {
  const octokit = getOctokit(token, { baseUrl: env.GITHUB_API_URL || "https://api.github.com" });
  const quota = createQuotaQueue(REQUESTS_PER_MINUTE);
  const retryPolicy: RetryPolicy = { ...RETRY_POLICY, waitForQuota: () => quota.add(() => {}) };
  octokit.hook.wrap("request", (request, options) => {
    const isRead = options.method === "GET" || options.url.endsWith("/graphql");
    // A POST that failed on the server may have taken effect, so a retry could create a duplicate.
    const canRepeat = isRead || options.method !== "POST";
    const sendAttempt = async (signal: AbortSignal) => {
      // Inner hooks are bound to this object, so the signal must be set on it and not on a copy.
      options.request = { ...options.request, signal };
      const startTime = clock.now();
      const logOutcome = (status: unknown): void =>
        logDebug?.(
          `${options.method} ${redactUrl(octokit.request.endpoint(options).url)} ${status} ${clock.now() - startTime} ms`,
        );
      const response = await Promise.resolve(request(options)).catch((error) => {
        logOutcome(asObject(error).status);
        throw error;
      });
      logOutcome(response.status);
      // Octokit returns a truncated body as a string or as empty, and pagination then treats it as an empty list.
      const isComplete = typeof response.data === "object" && response.data !== null && !(response.data instanceof ArrayBuffer);
      if (isRead && !isComplete) throw new CheckError("GitHub's response is truncated or is not JSON.", { isTransient: true });
      return response;
    };
    return runWithRetries(
      sendAttempt,
      (error, number) => getRequestedDelay(error, canRepeat, number, clock),
      retryPolicy,
      clock,
    ).catch((error) => {
      if (error instanceof CheckError) throw error;
      const status = Number(asObject(error).status);
      const transient = getRequestedDelay(error, canRepeat, 1, clock) !== undefined;
      throw new CheckError(`GitHub returned ${status} ${quoteText(getErrorMessage(error))}.`, {
        status,
        isTransient: transient,
        cause: error,
      });
    });
  });
  return octokit;
}
