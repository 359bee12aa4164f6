import type { LoadedSpec } from "../../model/spec.ts";
import type { Target } from "../../model/target.ts";
import { CheckError, getErrorMessage } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import type { Runtime } from "../../util/runtime.ts";
import { isDefined } from "../../util/values.ts";
import { parseServedSpec } from "../remote/server.ts";
import { ProcessTransport, SERVER_NAME } from "./process-transport.ts";
import { connectAndListTools, type HandshakeMode, runWithHandshakeFallback } from "./session.ts";

/** Includes the time that a launcher needs to install the server. */
const TIMEOUT_MS = 60_000;

async function runSession(command: string, mode: HandshakeMode, { clock, deadline }: Runtime): Promise<string[]> {
  deadline?.throwIfAborted();
  const { promise: sessionError, reject: rejectSession } = Promise.withResolvers<never>();
  const transport = new ProcessTransport(command, rejectSession);
  const signals = [clock.createTimeoutSignal(TIMEOUT_MS), deadline].filter(isDefined);
  const handleAbort = (): void =>
    rejectSession(
      deadline?.reason ?? transport.createError(`did not list its tools on standard output within ${TIMEOUT_MS / 1000} s`),
    );
  for (const signal of signals) signal.addEventListener("abort", handleAbort);
  try {
    return await Promise.race([sessionError, connectAndListTools(transport, transport, SERVER_NAME, mode)]);
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", handleAbort);
    await transport.close();
  }
}

/** Starts the MCP server that the target's shell `command` runs, lists its tools, and stops it. */
export async function readCommandServer({ file, options, command = "" }: Target, runtime: Runtime): Promise<LoadedSpec> {
  const tools = await runWithHandshakeFallback((mode) => runSession(command, mode, runtime)).catch((error) => {
    throw error instanceof CheckError
      ? error
      : new CheckError(`${SERVER_NAME} did not list its tools: ${quoteText(getErrorMessage(error), 300)}.`);
  });
  return parseServedSpec(file, `{"tools":[${tools.join(",")}]}`, options);
}
