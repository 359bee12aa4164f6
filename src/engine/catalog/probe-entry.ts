// The only code that requests a URL from the registry. It sends no token and follows no redirect.

import { posix } from "node:path";
import { diffEntries } from "../../compare/diff/diff.ts";
import { getEntryNames } from "../../compare/entry.ts";
import { normalizeText } from "../../compare/equality.ts";
import { sharesUrl } from "../../compare/match.ts";
import type { Card } from "../../formats/a2a/card.ts";
import { isOverHttp } from "../../formats/a2a/interfaces.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import type { RegistryProvider } from "../../model/registry.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { ProbeResults } from "../../rules/shared/context.ts";
import { readServedCard } from "../../sources/remote/a2a.ts";
import { validateRemoteUrl } from "../../sources/remote/server.ts";
import { getErrorMessage, getErrorStatus } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { redactUrl } from "../../util/hosts.ts";
import { DEFAULT_RETRY_POLICY } from "../../util/http.ts";
import type { Runtime } from "../../util/runtime.ts";
import { createServedEntry } from "../probes/servers.ts";

export type EntryProbe = Partial<Pick<ProbeResults, "served" | "deadEndpoint" | "probeFailure">>;

type ProbedEntry = Pick<Entry, "kind"> & { card?: Pick<Card, "version" | "value"> };

/** A catalog has many hosts, and one that is down must not delay the report for long. */
const PROBE_RETRY_POLICY = { ...DEFAULT_RETRY_POLICY, maxAttempts: 2, timeoutMs: 10_000, maxDelayMs: 2000, listenTimeoutMs: 0 };

const CAUSES_BY_ERROR_CODE = new Map<unknown, "unresolved" | "refused">([
  ["ENOTFOUND", "unresolved"],
  ["ECONNREFUSED", "refused"],
]);

/** Returns the first HTTP URL of `entry` whose host matches one of `hostGlobs`. An entry with no spec has nothing to compare. */
export function selectProbeUrl(entry: Entry, hostGlobs: string[]): string | undefined {
  if (entry.noSpec || (entry.kind !== "agent" && entry.kind !== "mcp-server")) return undefined;
  return entry.interfaces?.find(({ url, binding = "JSONRPC" }) => {
    const hostname = URL.parse(url)?.hostname;
    return hostname && isOverHttp(binding) && hostGlobs.some((glob) => posix.matchesGlob(hostname, glob));
  })?.url;
}

/** An MCP server with the older SSE transport also answers a POST with 404. */
function isAbsentResponse(error: unknown, kind: EntryKind, url: string): boolean {
  const absentStatuses = kind === "agent" ? [200, 404, 405, 410] : /\/sse\/?$/.test(url) ? [] : [404, 410];
  return absentStatuses.includes(getErrorStatus(error) ?? 0);
}

/** Returns undefined if neither `error` nor any of its causes is a failure to connect that is permanent. */
export const findConnectionFailure = (error: unknown): "unresolved" | "refused" | undefined =>
  error instanceof Error
    ? (CAUSES_BY_ERROR_CODE.get((error as NodeJS.ErrnoException).code) ?? findConnectionFailure(error.cause))
    : undefined;

function describeProbeError(error: unknown): string {
  const status = getErrorStatus(error) ?? 0;
  if (status === 401 || status === 403) return `It answered HTTP ${status}, and a probe sends no credentials.`;
  return status >= 300 && status < 400 ? `It answered HTTP ${status}, and a probe follows no redirect.` : getErrorMessage(error);
}

/** A server with one agent has its card at the origin, whatever the path of its endpoint. */
async function fetchSpec(
  url: string,
  { kind, card = { version: "0.3", value: {} } }: ProbedEntry,
  runtime: Runtime,
): Promise<LoadedSpec> {
  if (kind !== "agent") return (await import("../../sources/mcp/index.ts")).readServedTools({ url }, runtime, PROBE_RETRY_POLICY);
  const { origin, pathname } = new URL(url);
  return readServedCard({ url }, card, runtime, PROBE_RETRY_POLICY).catch((error) => {
    if (pathname === "/" || !isAbsentResponse(error, kind, url)) throw error;
    return readServedCard({ url: origin }, card, runtime, PROBE_RETRY_POLICY);
  });
}

function compareServedSpec(spec: LoadedSpec, from: string, entry: Entry, provider: RegistryProvider): EntryProbe {
  const served = createServedEntry(spec);
  if (!served) return { probeFailure: { url: from, reason: "Its response is neither a card nor a list of tools." } };
  const hasEntryName = getEntryNames(entry).some((name) => normalizeText(name) === normalizeText(served.name ?? ""));
  if (served.kind === "agent" && !hasEntryName && !sharesUrl(entry, served))
    return { probeFailure: { url: from, reason: `The host serves the card of another agent, ${quoteText(served.name ?? "")}.` } };
  const diff = provider.diffEntries?.(spec, served, entry) ?? diffEntries(served, entry);
  // An unusable URL has a finding of its own, and Agent Runtime's URL is seldom in the card.
  const staleInterfaces = diff.interfaces.stale.filter(({ cause }) => cause !== "unusable" && cause !== "assigned");
  return {
    served: { entry: served, from, registeredDiff: { ...diff, interfaces: { ...diff.interfaces, stale: staleInterfaces } } },
  };
}

/** Fetches the card or the tools at `url`, which `selectProbeUrl` returned, and compares them with `entry`. Never rejects. */
export async function probeEntry(url: string, entry: Entry, provider: RegistryProvider, runtime: Runtime): Promise<EntryProbe> {
  const from = redactUrl(url);
  const urlError = validateRemoteUrl(url, false);
  if (urlError) return { probeFailure: { url: from, reason: `It was not requested: the URL ${urlError}.` } };
  try {
    return compareServedSpec(await fetchSpec(url, entry, runtime), from, entry, provider);
  } catch (error) {
    const cause = isAbsentResponse(error, entry.kind, url) ? "absent" : findConnectionFailure(error);
    return cause ? { deadEndpoint: { url, cause } } : { probeFailure: { url: from, reason: describeProbeError(error) } };
  }
}
