import PQueue from "p-queue";
import { parseJsonValue } from "../../formats/json/numbers.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteList } from "../../util/format.ts";
import { DEFAULT_RETRY_POLICY, sendRequest } from "../../util/http.ts";
import { countKeys, MAX_CATALOG_BYTES } from "../../util/limits.ts";
import { createQuotaQueue } from "../../util/quota.ts";
import type { RetryPolicy } from "../../util/retry.ts";
import type { Runtime } from "../../util/runtime.ts";
import { asArray, asString, getOrInsertComputed, isDefined, isObject, type JsonObject } from "../../util/values.ts";
import { type ApiCall, createApiError, describeFailedCall, formatEndpointHint, type GoogleApi, type TokenSource } from "./api.ts";

const MAX_CONCURRENT_REQUESTS = 8;
/** `search` sends one query for each tag. Google limits requests per minute, and documents no concurrency limit. */
const MAX_CONCURRENT_SEARCHES = 128;

export interface GoogleConnection {
  origin: string;
  /** Overrides the credentials' quota project. */
  quotaProject?: string;
  token: TokenSource;
  runtime: Runtime;
}

const PAGE_SIZE = 100;
const MAX_PAGES = 1000;

function parseObject(bytes: Buffer): JsonObject | undefined {
  try {
    const value: unknown = parseJsonValue(bytes.toString());
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Google omits an empty list, so `{}` is a page. An object with only other fields is not from this API. */
const isPage = (body: JsonObject, field: string): boolean =>
  Object.keys(body).length === 0 || [field, "nextPageToken", "unreachable"].some((key) => key in body);

/** Authorized, rate-limited calls to one Google API. */
export class GoogleClient {
  private readonly api: GoogleApi;
  private readonly connection: GoogleConnection;
  /** By project and location. A call is one task of `calls` or `searches`, and each of its attempts is one task of `quota`. */
  private readonly queues = new Map<string, Record<"calls" | "searches" | "quota", PQueue>>();

  constructor(api: GoogleApi, connection: GoogleConnection) {
    this.api = api;
    this.connection = connection;
  }

  /** Returns the response body. Throws unless it is a JSON object with no error. */
  sendCall(call: ApiCall, query: Record<string, string> = {}): Promise<JsonObject> {
    const { calls, searches, quota } = getOrInsertComputed(this.queues, `${call.project}/${call.location}`, () => ({
      calls: new PQueue({ concurrency: MAX_CONCURRENT_REQUESTS }),
      searches: new PQueue({ concurrency: MAX_CONCURRENT_SEARCHES }),
      quota: createQuotaQueue(this.api.requestsPerMinute),
    }));
    const signal = AbortSignal.any([call.signal, this.connection.runtime.deadline].filter(isDefined));
    const waitForQuota = (): Promise<void> => quota.add(() => {}, { signal });
    // A write must follow the read of its precondition closely, so it goes ahead of the queued reads.
    const priority = call.writeMethod ? 1 : 0;
    const queue = call.isSearch ? searches : calls;
    return queue.add(() => this.sendUnqueued(call, query, { ...DEFAULT_RETRY_POLICY, waitForQuota }), { signal, priority });
  }

  /**
   * Returns the items in `field` of every page. Throws on a partial listing, in which registered entries would appear missing.
   */
  async listAllPages(call: ApiCall, field: string): Promise<unknown[]> {
    const createIncompleteError = (cause: string): CheckError =>
      new CheckError(`${describeFailedCall(call)} completely: ${cause}. Run again later.`, { isTransient: true });
    const pages: unknown[][] = [];
    const tokens = new Set<string>();
    for (let pageToken: string | undefined; ;) {
      const body = await (call.payload
        ? this.sendCall({ ...call, payload: { ...call.payload, pageSize: PAGE_SIZE, pageToken } })
        : this.sendCall(call, { pageSize: String(PAGE_SIZE), ...(pageToken && { pageToken }) }));
      const items = body[field] ?? [];
      const nextPageToken = body.nextPageToken ?? "";
      if (!isPage(body, field) || !Array.isArray(items) || typeof nextPageToken !== "string") {
        const fields = quoteList(Object.keys(body));
        throw new CheckError(
          `${describeFailedCall(call)}: the response, with ${fields}, is not a page of results. ${formatEndpointHint()}`,
        );
      }
      const unreachable = asArray(body.unreachable).map((name) => asString(name) ?? "");
      if (unreachable.length > 0) throw createIncompleteError(`${quoteList(unreachable)} was unreachable`);
      pages.push(items);
      if (nextPageToken === "") return pages.flat();
      if (tokens.has(nextPageToken)) throw createIncompleteError(`${this.api.name} repeated a page token`);
      if (tokens.add(nextPageToken).size === MAX_PAGES) throw createIncompleteError(`there are over ${MAX_PAGES} pages`);
      pageToken = nextPageToken;
    }
  }

  private async sendUnqueued(call: ApiCall, query: Record<string, string>, retryPolicy: RetryPolicy): Promise<JsonObject> {
    const { path, payload } = call;
    const access = await this.connection.token();
    const quotaProject = this.connection.quotaProject ?? access.quotaProject;
    const { status, bytes } = await sendRequest(
      {
        url: Object.assign(new URL(this.connection.origin + path), { search: String(new URLSearchParams(query)) }),
        serverName: this.api.name,
        method: call.writeMethod,
        headers: {
          authorization: `Bearer ${access.token}`,
          ...(quotaProject && { "x-goog-user-project": quotaProject }),
          ...(payload && { "content-type": "application/json" }),
        },
        body: payload && JSON.stringify(payload),
        maxBytes: MAX_CATALOG_BYTES,
      },
      this.connection.runtime,
      retryPolicy,
    );
    const body = parseObject(bytes);
    countKeys(body, `${this.api.name}'s answer`);
    // A finished operation has its own `error`, which is a result and not a failure of this call.
    if (status !== 200 || (body?.error && body.done !== true)) throw createApiError(this.api, call, status, body);
    if (!body) throw new CheckError(`${describeFailedCall(call)}: the response is not a JSON object. ${formatEndpointHint()}`);
    return body;
  }
}
