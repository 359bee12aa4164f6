import { connect } from "node:net";
import type { Deployment } from "../../formats/a2a/deployment.ts";
import { compactJson, indentJson } from "../../formats/json/layout.ts";
import { parseSpec } from "../../formats/spec.ts";
import { findUrlPlaceholders } from "../../formats/urls.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { RemoteAddress } from "../../model/target.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteList, quoteText } from "../../util/format.ts";
import { isLoopback, isMetadataAddress, redactUrl } from "../../util/hosts.ts";
import { isRetryable } from "../../util/retry.ts";
import type { Clock } from "../../util/runtime.ts";
import { formatSetting } from "../../util/setting-names.ts";

/** A server whose URL has been validated. */
export interface RemoteServer {
  readonly url: URL;
  /** Server name for error messages. */
  readonly name: string;
  /** Sent with every request. */
  readonly headers: Record<string, string>;
}

type ServerRole = "agent" | "MCP server";

const isConfidential = (url: URL): boolean => url.protocol === "https:" || isLoopback(url);

/** Returns the reason why `address` must not be requested, as the predicate of a sentence, or undefined. */
export function validateRemoteUrl(address: string, allowsPlainHttp: boolean): string | undefined {
  const unfilledPlaceholders = findUrlPlaceholders(redactUrl(address));
  if (unfilledPlaceholders.length > 0)
    return `has ${quoteList(unfilledPlaceholders)}, which ${formatSetting("variables")} does not fill`;
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return "is not an http or https URL";
  if (url.username || url.password) return `has credentials in it. Give a token as ${formatSetting("bearer-token")}`;
  if (isMetadataAddress(url)) return "is a metadata address";
  if (!allowsPlainHttp && !isConfidential(url)) return "must be https, or http on loopback (localhost, 127.0.0.1 or [::1])";
  return undefined;
}

export const formatServerName = (role: ServerRole, address: string): string => `The ${role} ${quoteText(redactUrl(address))}`;

export function createRemoteServer(
  { url: address, token }: RemoteAddress,
  role: ServerRole,
  allowsPlainHttp = false,
): RemoteServer {
  const name = formatServerName(role, address);
  const urlError = validateRemoteUrl(address, allowsPlainHttp);
  if (urlError) throw new CheckError(`${name} was not requested: its URL ${urlError}.`);
  const url = new URL(address);
  if (!token || !isConfidential(url)) return { url, name, headers: {} };
  if (/[^!-~]/.test(token))
    throw new CheckError(
      `${name} was not requested: "bearer-token" contains whitespace or a character that is invalid in a token. Pass only the token.`,
    );
  return { url, name, headers: { authorization: `Bearer ${token}` } };
}

/** Returns the error for an unsuccessful response. `defaultHint` is used if `status` has no specific hint. */
export function createStatusError(
  { name, url, headers }: RemoteServer,
  status: number,
  location: string | undefined,
  defaultHint: string,
): CheckError {
  const statusText = `${name} returned HTTP ${status}.`;
  if (location !== undefined && status >= 300 && status < 400) {
    const redirectUrl = quoteText(redactUrl(URL.parse(location, url.href)?.href ?? location));
    return new CheckError(
      `${statusText} It redirects to ${redirectUrl}, which is not followed. If that is the server, give that URL.`,
      {
        status,
      },
    );
  }
  const accessHint = headers.authorization
    ? `It rejects ${formatSetting("bearer-token")}: check the audience and the permissions of the token.`
    : `If it is private, set ${formatSetting("bearer-token")}, which goes only to an https or loopback URL from an input or a flag.`;
  const hints: Record<number, string> = { 401: accessHint, 403: accessHint, 429: "Its rate limit is exceeded. Try again later." };
  const hint = hints[status] ?? (isRetryable(status) || status >= 500 ? "Check its logs, or try again later." : defaultHint);
  // Just after a deployment, a route or a permission may not have propagated yet.
  return new CheckError(`${statusText} ${hint}`, { status, isTransient: true });
}

/** Indents a served document, which is often one line, so that findings have line numbers. Its size is that of compact JSON. */
export function parseServedSpec(name: string, text: string, deployment: Deployment): LoadedSpec {
  const spec = parseSpec(name, indentJson(text), deployment);
  if (spec.kind !== "card" && spec.kind !== "tool-spec") return { ...spec, hasNoFile: true };
  return { ...spec, byteLength: Buffer.byteLength(compactJson(text)), hasNoFile: true, isRendered: true };
}

const POLL_INTERVAL_MS = 100;

function isRefusingConnections({ hostname, port, protocol }: URL, timeout: number): Promise<boolean> {
  const host = hostname.replace(/^\[|\]$/g, "");
  const socket = connect({ host, port: Number(port || (protocol === "https:" ? 443 : 80)), timeout });
  return new Promise<boolean>((resolve) => {
    socket.on("connect", () => resolve(false)).on("timeout", () => resolve(false));
    socket.on("error", ({ code }: NodeJS.ErrnoException) => resolve(code === "ECONNREFUSED"));
  }).finally(() => socket.destroy());
}

/** Waits for a loopback server that the job has just started. If it never listens, the following request reports that. */
export async function waitUntilListening(url: URL, timeoutMs: number, clock: Clock): Promise<void> {
  if (!isLoopback(url)) return;
  const deadline = clock.now() + timeoutMs;
  while ((await isRefusingConnections(url, timeoutMs)) && clock.now() < deadline) await clock.sleep(POLL_INTERVAL_MS);
}
