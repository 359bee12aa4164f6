import { addAbortListener } from "node:events";
import { CircuitBreaker } from "./circuit-breaker.ts";
import { CheckError } from "./errors.ts";
import type { Runtime } from "./runtime.ts";
import { formatSetting } from "./setting-names.ts";

/** A longer timer overflows, and fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Settles as `promise` does, unless `signal` aborts first: then it rejects with the signal's reason. */
export function raceWithSignal<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return new Promise((resolve, reject) => {
    const listener = signal && addAbortListener(signal, () => reject(signal.reason));
    promise.then(resolve, reject).finally(() => listener?.[Symbol.dispose]());
  });
}

/** Returns `runtime` with a deadline in `seconds`. At the deadline, every timeout signal of its clock aborts and every sleep rejects. */
export function startDeadline(runtime: Runtime, seconds: number): Runtime {
  const { clock } = runtime;
  const controller = new AbortController();
  const deadline = controller.signal;
  const message = `The run timed out after ${seconds} s. If the servers are only slow, raise ${formatSetting("timeout")}.`;
  addAbortListener(clock.createTimeoutSignal(Math.min(seconds * 1000, MAX_TIMER_MS)), () =>
    controller.abort(new CheckError(message, { isTransient: true })),
  );
  return {
    ...runtime,
    deadline,
    circuitBreaker: new CircuitBreaker(),
    clock: {
      now: () => clock.now(),
      sleep: (durationMs) => raceWithSignal(clock.sleep(durationMs), deadline),
      createTimeoutSignal: (durationMs) => AbortSignal.any([deadline, clock.createTimeoutSignal(durationMs)]),
    },
  };
}
