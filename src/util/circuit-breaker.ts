import { CheckError } from "./errors.ts";

/** Fails calls to a host at once after one has timed out, so that queued calls do not each wait for their own timeout. */
export class CircuitBreaker {
  private readonly timedOutHosts = new Set<string>();
  private readonly responseCounts = new Map<string, number>();

  /** `host` also starts the error message. A timeout does not count if the host responded to another call in the meantime. */
  async runCall<T>(host: string, sendCall: () => Promise<T>): Promise<T> {
    if (this.timedOutHosts.has(host))
      throw new CheckError(`${host} was not called again, because an earlier request timed out.`, { isTransient: true });
    const responseCount = this.responseCounts.get(host);
    try {
      const result = await sendCall();
      this.responseCounts.set(host, (this.responseCounts.get(host) ?? 0) + 1);
      return result;
    } catch (error) {
      if (error instanceof CheckError && error.details.isTimeout && this.responseCounts.get(host) === responseCount)
        this.timedOutHosts.add(host);
      throw error;
    }
  }

  resetHosts(): void {
    this.timedOutHosts.clear();
  }
}

/** Runs `sendCall` through `circuitBreaker`, if the runtime has one. */
export const guardCall = <T>(circuitBreaker: CircuitBreaker | undefined, host: string, sendCall: () => Promise<T>): Promise<T> =>
  circuitBreaker ? circuitBreaker.runCall(host, sendCall) : sendCall();
