import PQueue from "p-queue";

/** Starts at most `perMinute` tasks in any one minute. */
export const createQuotaQueue = (perMinute: number): PQueue =>
  new PQueue({ intervalCap: perMinute, interval: 60_000, strict: true });
