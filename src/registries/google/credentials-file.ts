import { readFileSync } from "node:fs";
import { walkJson } from "../../formats/json/pointer.ts";
import { guardCall } from "../../util/circuit-breaker.ts";
import { raceWithSignal } from "../../util/deadline.ts";
import { CheckError, getErrorMessage } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { isMetadataAddress } from "../../util/hosts.ts";
import type { Runtime } from "../../util/runtime.ts";
import { addCredential } from "../../util/secrets.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { asObject, asString, isString, type JsonObject } from "../../util/values.ts";
import type { TokenSource } from "./api.ts";
import { TokenExchange } from "./token-exchange.ts";

const LOGIN_HINT = "Authenticate again, with google-github-actions/auth or gcloud auth application-default login.";

/** For certificate credentials, Google's library sends the requests itself, with no timeout. */
const CERTIFICATE_TIMEOUT_MS = 40_000;

function readCredentials(file: string): JsonObject {
  try {
    return asObject(JSON.parse(readFileSync(file, "utf8")));
  } catch (error) {
    // The message of a JSON error would quote the file.
    const cause = error instanceof SyntaxError ? "it is not JSON" : getErrorMessage(error);
    throw new CheckError(`The Google credentials file ${quoteText(file)} cannot be read: ${cause}. ${LOGIN_HINT}`);
  }
}

export function createFileTokenSource(file: string, runtime: Runtime): TokenSource {
  const credentials = readCredentials(file);
  let usesCertificate = false;
  walkJson(credentials, (value, _pointer, key) => {
    usesCertificate ||= key === "certificate";
    if (!isString(value)) return;
    if (/secret|refresh_token|private_key|authorization/i.test(key)) addCredential(value.replace(/^Bearer /i, ""));
    const url = /ur[li]$/.test(key) && URL.parse(value);
    if (url && isMetadataAddress(url)) {
      throw new CheckError(
        `The Google credentials file ${quoteText(file)} uses a metadata server, which is not supported. Set ${formatSetting("access-token")}.`,
      );
    }
  });
  const exchange = new TokenExchange(runtime);
  let client: ReturnType<TokenExchange["fromJSON"]> | undefined;
  const requestToken: TokenSource = async () => {
    const signal = usesCertificate ? runtime.clock.createTimeoutSignal(CERTIFICATE_TIMEOUT_MS) : runtime.deadline;
    try {
      client ??= await exchange.loadClient(file);
      const { token } = await raceWithSignal<{ token?: string | null }>(client.getAccessToken(), signal);
      if (!token) throw new Error("the response had no token");
      return { token, quotaProject: asString(credentials.quota_project_id) };
    } catch (error) {
      runtime.deadline?.throwIfAborted();
      const isTimeout = signal?.aborted;
      const outage = isTimeout
        ? new CheckError(`The token exchange timed out after ${CERTIFICATE_TIMEOUT_MS / 1000} s.`)
        : exchange.outage;
      const cause = outage ? `. ${outage.message}` : `: ${quoteText(getErrorMessage(error), 300)}. ${LOGIN_HINT}`;
      throw new CheckError(`The Google credentials file ${quoteText(file)} did not yield an access token${cause}`, {
        isTransient: !!outage,
        isTimeout,
        cause: error,
      });
    }
  };
  // Concurrent calls share one token exchange.
  let pendingRequest: ReturnType<TokenSource> | undefined;
  return () => {
    pendingRequest ??= guardCall(runtime.circuitBreaker, "The token service", requestToken).finally(() => {
      pendingRequest = undefined;
    });
    return pendingRequest;
  };
}
