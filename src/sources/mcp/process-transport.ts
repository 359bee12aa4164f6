import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { deserializeMessage, type JSONRPCMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { hasTooManyValues } from "../../formats/json/document.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { CountError, createSizeError, MAX_SPEC_BYTES } from "../../util/limits.ts";
import { redactSecrets } from "../../util/secrets.ts";

export const SERVER_NAME = 'The server of "mcp-command"';

const EXIT_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const STOP_TIMEOUT_MS = 2000;
const MAX_LOG_LENGTH = 64 * 1024;
const QUOTED_LOG_LENGTH = 500;
const IS_WINDOWS = process.platform === "win32";

/**
 * Runs an MCP server in a process group of its own. The client's stdio transport signals only its direct child, which can leave
 * the server behind a launcher such as `npx` running, and it rounds 64-bit integers.
 */
export class ProcessTransport implements Transport {
  onmessage?: Transport["onmessage"];
  onclose?: () => void;
  private readonly command: string;
  private readonly onError: (error: CheckError) => void;
  private readonly responses: string[] = [];
  private child?: ChildProcessWithoutNullStreams;
  private closed?: Promise<unknown>;
  private log = "";

  constructor(command: string, onError: (error: CheckError) => void) {
    this.command = command;
    this.onError = onError;
  }

  async start(): Promise<void> {
    const child = spawn(this.command, { shell: true, detached: !IS_WINDOWS, windowsHide: true, env: getDefaultEnvironment() });
    this.child = child;
    // A detached process does not receive the terminal's signals.
    for (const signal of EXIT_SIGNALS) process.on(signal, this.handleSignal);
    process.on("exit", this.killServer);
    let byteCount = 0;
    child.stdout.on("data", (chunk: Buffer) => {
      byteCount += chunk.length;
      if (byteCount <= MAX_SPEC_BYTES) return;
      child.stdout.destroy();
      this.onError(createSizeError(`${SERVER_NAME} wrote output that`, MAX_SPEC_BYTES));
    });
    createInterface(child.stdout).on("line", (line) => this.receiveLine(line));
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.log = (this.log + text).slice(-MAX_LOG_LENGTH);
    });
    // EPIPE means that the server has exited, which the "close" event reports.
    child.stdin.on("error", () => {});
    this.closed = once(child, "close").then(
      ([status, signal]) =>
        this.onError(this.createError(`exited with ${signal ?? `status ${status}`} before it listed its tools`)),
      (error) => this.onError(this.createError(`could not be started: ${error.code}`)),
    );
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.child?.stdin.write(`${JSON.stringify(message)}\n`);
  }

  async close(): Promise<void> {
    if (!this.child) return;
    this.child.stdin.end();
    this.signalProcessGroup("SIGTERM");
    await Promise.race([this.closed, once(AbortSignal.timeout(STOP_TIMEOUT_MS), "abort")]);
    this.killServer();
    this.onclose?.();
  }

  /** Returns the messages received since the last call. */
  takeResponses(): string[] {
    return this.responses.splice(0);
  }

  /** `predicate` completes a sentence about the server. The error quotes the end of its standard error. */
  createError(predicate: string): CheckError {
    const logTail = redactSecrets(this.log).trim().slice(-QUOTED_LOG_LENGTH);
    return new CheckError(
      `${SERVER_NAME} ${predicate}.${logTail && ` Its standard error ends with ${quoteText(logTail, QUOTED_LOG_LENGTH)}.`}`,
    );
  }

  private receiveLine(line: string): void {
    // Launchers such as `npm start` print a banner.
    if (!line.trimStart().startsWith("{")) return;
    if (hasTooManyValues(line)) {
      this.onError(new CountError({ subject: `${SERVER_NAME} sent a response that` }));
      return;
    }
    let message: JSONRPCMessage;
    try {
      message = deserializeMessage(line);
    } catch {
      // The client's own transport also skips a line that is not JSON-RPC, such as a structured log record.
      return;
    }
    this.responses.push(line);
    this.onmessage?.(message);
  }

  private signalProcessGroup(signal: NodeJS.Signals): void {
    const pid = this.child?.pid;
    if (pid === undefined) return;
    try {
      if (!IS_WINDOWS) process.kill(-pid, signal);
      else if (this.child?.exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    } catch {
      // The group has already exited.
    }
  }

  private readonly killServer = (): void => {
    this.signalProcessGroup("SIGKILL");
    this.child = undefined;
    for (const signal of EXIT_SIGNALS) process.off(signal, this.handleSignal);
    process.off("exit", this.killServer);
  };

  private readonly handleSignal = (signal: NodeJS.Signals): void => {
    this.killServer();
    process.kill(process.pid, signal);
  };
}
