import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";

import { onTestFinished, vi } from "vitest";

let skippedMs = 0;

/** Real time, plus all the time that `sleep` has skipped. Test servers use it for their timestamps too. */
export const testClock = {
  now: () => Date.now() + skippedMs,
  createTimeoutSignal: (durationMs) => AbortSignal.timeout(durationMs),
  async sleep(durationMs) {
    const endTime = testClock.now() + durationMs;
    // A short real delay keeps sleeps in order, and lets servers make progress.
    await sleep(Math.min(durationMs / 100, 20));
    skippedMs += Math.max(0, endTime - testClock.now());
  },
};

class TextSink extends Writable {
  text = "";

  _write(chunk, _encoding, callback) {
    this.text += chunk;
    callback();
  }
}

export function createTestRuntime(env = {}, input = "") {
  const stdin = Readable.from([Buffer.from(input)]);
  return { env, stdout: new TextSink(), stderr: new TextSink(), clock: testClock, getStdin: () => stdin };
}

/** Makes every timeout of the current test expire 100 times sooner. */
export function shortenTimeouts() {
  const spy = vi
    .spyOn(testClock, "createTimeoutSignal")
    .mockImplementation((durationMs) => AbortSignal.timeout(Math.ceil(durationMs / 100)));
  onTestFinished(() => spy.mockRestore());
}
