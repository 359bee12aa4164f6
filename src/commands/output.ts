import { buildErrorReport } from "../engine/report/build-report.ts";
import { getExactMember } from "../formats/json/numbers.ts";
import type { Report } from "../model/report.ts";
import { formatJson } from "../reporters/escape.ts";
import { formatLogLine, renderErrors } from "../reporters/text.ts";
import { type CheckError, formatErrorStack, toCheckError } from "../util/errors.ts";
import type { Runtime } from "../util/runtime.ts";
import { redactSecrets } from "../util/secrets.ts";
import { isObject, isString, type JsonObject, setOwnValue } from "../util/values.ts";

/** Logs the stack of each error in debug mode, and prints its message to standard error. */
export function printErrors(errors: CheckError[], runtime: Runtime): void {
  for (const error of errors) runtime.logDebug?.(formatErrorStack(error));
  runtime.stderr.write(renderErrors(buildErrorReport(...errors).errors));
}

/** Returns the report of a run that could not start. Logs the stack of `error` in debug mode. */
export function reportStartupError(error: unknown, runtime: Runtime, otherErrors: CheckError[] = []): Report {
  runtime.logDebug?.(formatErrorStack(error));
  return buildErrorReport(toCheckError(error), ...otherErrors);
}

/** Adds a debug logger if `isRequested` is true or the runner is in debug mode. It redacts secrets. */
export function enableDebugLog(runtime: Runtime, isRequested = false): Runtime {
  if (!isRequested && runtime.env.RUNNER_DEBUG !== "1") return runtime;
  const logDebug = (message: string): void => {
    for (const line of redactSecrets(message).split("\n")) runtime.stderr.write(formatLogLine("debug", line));
  };
  return { ...runtime, logDebug };
}

export function shouldUseColor({ env, stdout }: Runtime): boolean {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : env.TERM !== "dumb" && "isTTY" in stdout && stdout.isTTY === true;
}

/** Returns a copy of `value` with secrets redacted, and with long numbers as raw JSON. */
export function redactJsonValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map((_item, index) => redactJsonValue(getExactMember(value, String(index))));
  if (JSON.isRawJSON(value)) return value;
  if (!isObject(value)) return isString(value) ? redactSecrets(value) : value;
  const maskedObject: JsonObject = {};
  for (const key in value) setOwnValue(maskedObject, redactSecrets(key), redactJsonValue(getExactMember(value, key)));
  return maskedObject;
}

/** Formats a value from the registry for a file that is committed, and so must not contain a credential. */
export const formatRedactedJson = (value: unknown): string => formatJson(redactJsonValue(value));
