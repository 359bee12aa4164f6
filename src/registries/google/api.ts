import { CheckError } from "../../util/errors.ts";
import { formatScope, quoteText } from "../../util/format.ts";
import { isRetryable } from "../../util/retry.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { asArray, asObject, asString, type JsonObject } from "../../util/values.ts";

/** Returns a valid access token, and its quota project. */
export type TokenSource = () => Promise<{ token: string; quotaProject?: string }>;

/** The properties of one Google API. */
export interface GoogleApi {
  /** The product name, such as "Agent Registry". */
  name: string;
  /** The argument of `gcloud services enable`. */
  service: string;
  /** A role that allows every call. */
  role: string;
  /** For one project and location. */
  requestsPerMinute: number;
}

export interface ApiCall {
  project: string;
  /** Empty for a call on the project. */
  location: string;
  /** Without the origin and the query. */
  path: string;
  /** The operation, as the verb phrase after "Could not". */
  action: string;
  /** Named in a 403 if Google's response names no permission. */
  permission?: string;
  /** Replaces the API's `role` in a 403. */
  role?: string;
  /** Set for a call that changes a resource. */
  writeMethod?: "POST" | "PATCH";
  /** If true, the call has the concurrency limit of searches. */
  isSearch?: boolean;
  /** If set, the method is `writeMethod` or POST. */
  payload?: JsonObject;
  /** The hint for a 400, if the project and the location are known to be valid. */
  invalidHint?: string;
  /** The hint for a 404, if more than the project and the location can be wrong. */
  notFoundHint?: string;
  /** Aborts the call, even while it is queued. */
  signal?: AbortSignal;
}

export const describeFailedCall = ({ action, project, location }: ApiCall): string =>
  `Could not ${action} in ${formatScope(project, location)}`;

export const formatEndpointHint = (): string => `Check ${formatSetting("api-endpoint")} and any proxy.`;

function getErrorHint(api: GoogleApi, call: ApiCall, status: number, { reason, metadata }: JsonObject): string {
  const { project, location, invalidHint } = call;
  if (status === 400 && invalidHint) return invalidHint;
  if (status === 404 && call.notFoundHint) return call.notFoundHint;
  if (status === 401) return "The access token is expired or invalid. Authenticate immediately before this step.";
  if (reason === "SERVICE_DISABLED") {
    return `The API is not enabled. Run: gcloud services enable ${api.service} --project=${project} (with a user's own credentials, also set ${formatSetting("quota-project")}).`;
  }
  if (reason === "USER_PROJECT_DENIED") {
    return `The caller may not use the quota project, which is ${formatSetting("quota-project")}, else GOOGLE_CLOUD_QUOTA_PROJECT, else the credentials file's. Correct it, or unset it.`;
  }
  if (reason === "ACCESS_TOKEN_SCOPE_INSUFFICIENT") return "The access token needs the cloud-platform scope.";
  if (status === 429 || reason === "RATE_LIMIT_EXCEEDED")
    return "The request quota is exhausted. Run again in a minute, or raise the quota.";
  if (status === 404 || status === 400 || reason === "CONSUMER_INVALID") {
    return `Check that the project ${quoteText(project)} exists, and that ${quoteText(location)} is a location of ${api.name}.`;
  }
  if (status === 403) {
    const permission = asString(asObject(metadata).permission) ?? call.permission;
    const permissionText = permission ? `The caller lacks the permission ${quoteText(permission)}. ` : "";
    return `${permissionText}Grant ${call.role ?? api.role} on the project ${quoteText(project)} to the caller, and check the project's id.`;
  }
  if (status >= 500) return `${api.name} is unavailable. Run again later.`;
  return status >= 300 && status < 400
    ? `A redirect is not followed. Check ${formatSetting("api-endpoint")}.`
    : formatEndpointHint();
}

/** Returns the error for an unsuccessful response, with Google's message and a hint. */
export function createApiError(api: GoogleApi, call: ApiCall, status: number, body: JsonObject | undefined): CheckError {
  const error = asObject(body?.error);
  const detail = asObject(asArray(error.details).find((item) => asString(asObject(item).reason)));
  const apiMessage = [asString(error.status), asString(error.message)].filter(Boolean).join(": ");
  const message = `${describeFailedCall(call)}: HTTP ${status}${apiMessage ? ` ${quoteText(apiMessage, 300)}` : ""}. ${getErrorHint(api, call, status, detail)}`;
  return new CheckError(message, {
    status,
    apiError: error,
    isTransient: isRetryable(status) || detail.reason === "RATE_LIMIT_EXCEEDED",
  });
}
