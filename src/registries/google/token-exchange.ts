import { GoogleAuth } from "google-auth-library";
import { CheckError } from "../../util/errors.ts";
import { sendRequest } from "../../util/http.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import { isRetryable } from "../../util/retry.ts";
import type { Runtime } from "../../util/runtime.ts";
import { asObject, asString, type JsonObject } from "../../util/values.ts";

const GOOGLE_TOKEN_URL = "https://oauth2.googleapis.com/token";

type Client = ReturnType<GoogleAuth["fromJSON"]>;

/**
 * Google's auth library with every request sent by `sendRequest`, so with its timeouts, retries and proxies, and no redirects.
 */
export class TokenExchange extends GoogleAuth {
  /** The last request's error, if it is transient. The library wraps errors and loses their details. */
  outage?: CheckError;

  private readonly runtime: Runtime;

  constructor(runtime: Runtime) {
    super({ scopes: "https://www.googleapis.com/auth/cloud-platform" });
    this.runtime = runtime;
  }

  /** Unlike `getClient`, this queries no metadata server. Unlike a direct call of `fromJSON`, it prints no deprecation warning. */
  loadClient(file: string): Promise<Client> {
    return this._getApplicationCredentialsFromFilePath(file, {}, false);
  }

  /** The library calls this for the file, and again for impersonation's source credentials. */
  override fromJSON(credentials: JsonObject): Client {
    const client = super.fromJSON(credentials);
    // A federated client creates a second transporter for Google's token service, and has no option to configure it.
    Object.assign(asObject(asObject(client).stsCredential), { transporter: client.transporter });
    // The library's own parsing of the proxy variables fails on an address with no scheme.
    client.transporter.defaults.noProxy = [/./];
    client.transporter.interceptors.request.add({
      resolved: async (request) => ({
        ...request,
        // Google's other clients send a key or a refresh token to the file's `token_uri`, which this library ignores.
        url: request.url.href === GOOGLE_TOKEN_URL ? new URL(asString(credentials.token_uri) ?? GOOGLE_TOKEN_URL) : request.url,
        retry: false,
        retryConfig: undefined,
        fetchImplementation: (url, init) => this.fetchWithRetries(new URL(String(url)), init),
      }),
    });
    return client;
  }

  private async fetchWithRetries(url: URL, init: RequestInit = {}): Promise<Response> {
    this.outage = undefined;
    const { status, headers, bytes } = await sendRequest(
      {
        url,
        serverName: "The token service",
        headers: Object.fromEntries(new Headers(init.headers)),
        body: init.method === "POST" ? String(init.body ?? "") : undefined,
        maxBytes: MAX_SPEC_BYTES,
      },
      this.runtime,
    ).catch((error) => {
      if (error instanceof CheckError && error.details.isTransient) this.outage = error;
      throw error;
    });
    if (isRetryable(status)) {
      this.outage = new CheckError(`The token service at ${url.origin} returned HTTP ${status}. Run again later.`, { status });
    }
    return new Response(bytes, { status, headers: [...headers] });
  }
}
