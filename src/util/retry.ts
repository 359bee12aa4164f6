import pRetry from "p-retry";
import { CheckError } from "./errors.ts";
import type { Clock } from "./runtime.ts";

export interface RetryPolicy {
  /** How long to wait for a loopback server to start. Defaults to `timeoutMs`. */
  listenTimeoutMs?: number;
  maxAttempts: number;
  /** Timeout for each attempt, from the start of the connection to the last response byte. */
  timeoutMs: number;
  firstDelayMs: number;
  /** If a server requests a longer delay, there is no retry. */
  maxDelayMs: number;
  /** Awaited before each attempt, and before its timeout starts. */
  waitForQuota?: () => Promise<unknown>;
}

export const isRetryable = (status: number): boolean => status === 429 || status >= 500;

/**
 * Retries `runAttempt` with exponential backoff and jitter. `getRetryDelayMs` returns the delay that the server requests in
 * addition, or undefined if `error` is final.
 */
export function runWithRetries<T>(
  runAttempt: (signal: AbortSignal, attemptNumber: number) => Promise<T>,
  getRetryDelayMs: (error: Error, attemptNumber: number) => number | undefined,
  { maxAttempts, timeoutMs, firstDelayMs, maxDelayMs, waitForQuota }: RetryPolicy,
  clock: Clock,
): Promise<T> {
  const runTimedAttempt = async (attemptNumber: number): Promise<T> => {
    await waitForQuota?.();
    const signal = clock.createTimeoutSignal(timeoutMs);
    try {
      signal.throwIfAborted();
      return await runAttempt(signal, attemptNumber);
    } catch (error) {
      // Only the run's deadline aborts with a `CheckError`.
      throw signal.reason instanceof CheckError ? signal.reason : error;
    }
  };
  return pRetry(runTimedAttempt, {
    retries: maxAttempts - 1,
    // Disables p-retry's delay: `shouldRetry` applies the backoff with `clock.sleep`.
    minTimeout: 0,
    async shouldRetry({ error, attemptNumber }) {
      const delayMs = getRetryDelayMs(error, attemptNumber);
      if (delayMs === undefined || delayMs > maxDelayMs) return false;
      await clock.sleep(Math.max(0, delayMs) + firstDelayMs * 2 ** (attemptNumber - 2) * (1 + Math.random()));
      return true;
    },
  });
}
