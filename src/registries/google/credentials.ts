import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionSettings } from "../../model/registry.ts";
import { CheckError } from "../../util/errors.ts";
import type { Runtime } from "../../util/runtime.ts";
import { addCredential } from "../../util/secrets.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import type { TokenSource } from "./api.ts";

/** Returns the file that google-github-actions/auth or `gcloud auth application-default login` wrote. */
function findCredentialsFile(env: NodeJS.ProcessEnv): string | undefined {
  if (env.GOOGLE_APPLICATION_CREDENTIALS) return env.GOOGLE_APPLICATION_CREDENTIALS;
  const directory = env.CLOUDSDK_CONFIG || join(env.APPDATA || join(env.HOME || homedir(), ".config"), "gcloud");
  const file = join(directory, "application_default_credentials.json");
  return existsSync(file) ? file : undefined;
}

/** Unlike Google's default credential lookup, this never queries a metadata server. */
function createTokenSource(accessToken: string | undefined, runtime: Runtime): TokenSource {
  const { env, onToken } = runtime;
  const file = findCredentialsFile(env);
  if (accessToken === undefined && file === undefined) {
    throw new CheckError(
      `No Google credentials were found, so the registry cannot be read. In a workflow, run google-github-actions/auth first. Elsewhere, run gcloud auth application-default login. Or set ${formatSetting("access-token")}.`,
      { isUnauthenticated: true },
    );
  }
  const quotaProject = env.GOOGLE_CLOUD_QUOTA_PROJECT?.trim() || undefined;
  let fileTokenSource: Promise<TokenSource> | undefined;
  let lastToken = accessToken;
  return async () => {
    if (accessToken !== undefined) return { token: accessToken, quotaProject };
    fileTokenSource ??= import("./credentials-file.ts").then(({ createFileTokenSource }) =>
      createFileTokenSource(file ?? "", runtime),
    );
    const access = await (await fileTokenSource)();
    const { token } = access;
    if (token !== lastToken) {
      lastToken = token;
      addCredential(token);
      onToken?.(token);
    }
    return { token, quotaProject: quotaProject ?? access.quotaProject };
  };
}

const tokenSources = new WeakMap<ConnectionSettings, TokenSource>();

/** Clients with the same `connection` share one token exchange. Throws if there are no credentials. */
export const getTokenSource = (connection: ConnectionSettings, runtime: Runtime): TokenSource =>
  getOrInsertComputed(tokenSources, connection, () => createTokenSource(connection.accessToken, runtime));
