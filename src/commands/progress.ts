import type { ProgressTracker } from "../engine/catalog/list-catalog.ts";
import type { Runtime } from "../util/runtime.ts";

const CLEAR_LINE = "\r\u001b[K";

/** Returns a tracker that rewrites one line of standard error. It writes nothing unless that is a terminal. */
export const createProgressTracker =
  ({ stderr, env }: Runtime): ProgressTracker =>
  async (label, tasks) => {
    if (!("isTTY" in stderr && stderr.isTTY) || env.TERM === "dumb") return Promise.all(tasks);
    let finishedCount = 0;
    const writeProgress = (): boolean => stderr.write(`${CLEAR_LINE}${label}: ${finishedCount++} of ${tasks.length}`);
    writeProgress();
    await Promise.allSettled(tasks.map((task) => task.finally(writeProgress)));
    stderr.write(CLEAR_LINE);
    return Promise.all(tasks);
  };
