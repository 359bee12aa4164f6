// Sends the planned writes, and waits for their operations.

import { isRefusal, type PreparedWrite, type WriteRefusal, type WriteState } from "../../model/write.ts";
import { formatLogLine } from "../../reporters/text.ts";
import { type CheckError, toCheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import type { Runtime } from "../../util/runtime.ts";
import { redactSecrets } from "../../util/secrets.ts";
import type { PlanItem } from "./plan.ts";

/** The progress of one plan item. */
export class WriteTask {
  readonly item: PlanItem;
  refusal?: WriteRefusal;
  prepared?: PreparedWrite;
  state?: WriteState;
  /** The error of the latest request, if that failed. */
  error?: CheckError;
  private isSent = false;

  constructor(item: PlanItem) {
    this.item = item;
  }

  /** True if the registry may still apply the write. Only a 4xx response proves that a failed request had no effect. */
  get isUnfinished(): boolean {
    if (this.state) return !!this.state.refreshState;
    const { status = 0 } = this.error?.details ?? {};
    return this.isSent && !(status >= 400 && status < 500);
  }

  get needsPolling(): boolean {
    return !!this.state?.refreshState && (!this.error || !!this.error.details.isTransient);
  }

  /** True if the resource has the document, so the entry should read back without drift. */
  get isAccepted(): boolean {
    return !!this.state && !this.state.refreshState && !this.state.rejection;
  }

  describeUnfinishedWrite(): string {
    const { operationName } = this.state ?? {};
    const write = `write to ${quoteText(this.prepared?.resource ?? "", 400)}`;
    return `The ${operationName ? `operation ${quoteText(operationName, 400)}, a ${write},` : write} may still complete.`;
  }

  /** Checks the preconditions and, unless `isDryRun` is true, sends the write immediately afterwards. Never rejects. */
  async startWrite(isDryRun: boolean, { stderr }: Runtime): Promise<void> {
    const { decision } = this.item;
    try {
      const prepared = isRefusal(decision) ? decision : await decision.registry.prepareWrite(decision.request);
      if (isRefusal(prepared)) {
        this.refusal = prepared;
        return;
      }
      this.prepared = prepared;
      if (isDryRun) return;
      this.isSent = !!prepared.writeEntry;
      this.state = (await prepared.writeEntry?.()) ?? {};
      // The log has the operation's name even if the process is killed.
      const operationName = this.state?.operationName;
      if (operationName) stderr.write(formatLogLine("started", redactSecrets(`${operationName} for ${prepared.resource}`)));
    } catch (error) {
      this.error = toCheckError(error, this.item.target.file);
    }
  }

  async pollOperation(): Promise<void> {
    try {
      this.state = await this.state?.refreshState?.();
      this.error = undefined;
    } catch (error) {
      this.error = toCheckError(error, this.item.target.file);
    }
  }
}

/** Prints the unfinished writes if the process is interrupted. Returns a function that removes the signal handlers. */
export function reportTasksOnSignal(tasks: WriteTask[], { stderr }: Runtime): () => void {
  const signals = ["SIGINT", "SIGTERM"];
  const removeHandlers = (): void => {
    for (const signal of signals) process.off(signal, handleSignal);
  };
  const handleSignal = (signal: NodeJS.Signals): void => {
    removeHandlers();
    const lines = tasks
      .filter((task) => task.isUnfinished)
      .map((task) => formatLogLine("interrupted", task.describeUnfinishedWrite()));
    stderr.write(lines.join(""), () => process.kill(process.pid, signal));
  };
  for (const signal of signals) process.on(signal, handleSignal);
  return removeHandlers;
}
