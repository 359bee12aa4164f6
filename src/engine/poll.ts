import type { RunConfig } from "../config/run-config.ts";
import { formatCount } from "../util/format.ts";
import type { Runtime } from "../util/runtime.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { CheckOutcome } from "./report/build-report.ts";

const INITIAL_DELAY_MS = 1000;
const MAX_DELAY_MS = 15_000;

/** Returns the reason to poll again, or undefined if the result is final. */
function getRetryReason({ findings, errors }: CheckOutcome): string | undefined {
  if (errors.length > 0) return errors.every(({ details }) => details.isTransient) ? "A request failed" : undefined;
  const driftFindings = findings.filter(({ isDrift }) => isDrift);
  return driftFindings.length > 0 ? `${formatCount(driftFindings.length, "drift finding")} remaining` : undefined;
}

export interface PollOptions {
  runtime: Runtime;
  /** In the time of `runtime.clock`. */
  deadline: number;
  logProgress: (line: string) => void;
}

/** Calls `readResult` with backoff until `getReason` returns no reason to repeat it or `deadline` passes. Returns the last result. */
export async function pollUntilFinal<T>(
  readResult: () => Promise<T>,
  getReason: (result: T) => string | undefined,
  { runtime: { clock, circuitBreaker }, deadline, logProgress }: PollOptions,
): Promise<T> {
  for (let delayMs = INITIAL_DELAY_MS; ; delayMs = Math.min(delayMs * 2, MAX_DELAY_MS)) {
    const result = await readResult();
    const reason = getReason(result);
    const remainingMs = deadline - clock.now();
    if (reason === undefined || remainingMs <= 0) return result;
    logProgress(
      `${reason}. Retrying in ${Math.ceil(Math.min(delayMs, remainingMs) / 1000)} s (timeout in ${Math.ceil(remainingMs / 1000)} s).`,
    );
    await clock.sleep(Math.min(delayMs, remainingMs));
    circuitBreaker?.resetHosts();
  }
}

/** Repeats the check until its result is final or the `wait` timeout expires. */
export async function pollUntilInSync(
  runPass: () => Promise<CheckOutcome>,
  { settings: { wait }, runtime }: RunConfig,
  logProgress: (line: string) => void,
): Promise<CheckOutcome> {
  const outcome = await pollUntilFinal(runPass, getRetryReason, {
    runtime,
    deadline: runtime.clock.now() + wait * 1000,
    logProgress,
  });
  if (getRetryReason(outcome) === undefined) return outcome;
  return { ...outcome, notes: [`The ${formatSetting("wait")} timeout of ${wait} s expired.`, ...outcome.notes] };
}
