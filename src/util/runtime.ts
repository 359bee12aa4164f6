import type { Readable, Writable } from "node:stream";
import type { CircuitBreaker } from "./circuit-breaker.ts";

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  sleep(durationMs: number): Promise<void>;
  createTimeoutSignal(durationMs: number): AbortSignal;
}

/** The process facilities that a run uses, so that tests can replace them. Paths resolve against the process's working directory. */
export interface Runtime {
  readonly env: NodeJS.ProcessEnv;
  readonly stdout: Writable;
  readonly stderr: Writable;
  readonly clock: Clock;
  getStdin(): Readable & { isTTY?: boolean };
  /** Called with each access token before its first use. */
  readonly onToken?: (token: string) => void;
  /** Defined in debug mode. */
  readonly logDebug?: (message: string) => void;
  /** Aborts with a `CheckError` when the run's `timeout` expires. Set by `startDeadline`, as is `circuitBreaker`. */
  readonly deadline?: AbortSignal;
  readonly circuitBreaker?: CircuitBreaker;
}

const systemClock: Clock = {
  now: Date.now,
  createTimeoutSignal: (durationMs) => AbortSignal.timeout(durationMs),
  sleep: (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs)),
};

/** Runs `main` on this process, and exits with its status once the output is flushed. */
export async function runProcess(main: (runtime: Runtime) => Promise<number>): Promise<void> {
  const { env, stdout, stderr } = process;
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early.
    if (error.code === "EPIPE") return;
    stderr.write(`error: Cannot write to standard output: ${error.message}\n`);
    process.exit(2);
  });
  const status = await main({ env, stdout, stderr, clock: systemClock, getStdin: () => process.stdin });
  process.exitCode = status;
  // A connection attempt that timed out can otherwise keep the process alive.
  stdout.write("", () => stderr.write("", () => setImmediate(process.exit)));
}
