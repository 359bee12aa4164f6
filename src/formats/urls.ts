import { isLoopback } from "../util/hosts.ts";
import { redactSecrets } from "../util/secrets.ts";
import { isString, memoizeByString } from "../util/values.ts";

/** The reason why callers cannot use a URL. */
export type UrlDefect = "placeholder" | "invalid" | "loopback" | "wildcard";

export interface Address {
  /** Equal for equivalent URLs. */
  key: string;
  defect?: UrlDefect;
  /** If true, it has gRPC's form `host:port`. */
  schemeless?: boolean;
  url?: URL;
}

const PLACEHOLDER = /\$?\{\{?[^{}]*\}\}?|<[^<>]+>|\$[A-Z][A-Z\d_]+|__[A-Z][A-Z\d_]{0,60}__|\bYOUR[_-][A-Z][A-Z\d_-]*/g;
const HOST_AND_PORT = /^(?:[\w.-]+|\[[\da-f:.]+\]):\d+$/i;

export const findUrlPlaceholders = (text: string): string[] => text.match(PLACEHOLDER) ?? [];

function analyzeAddress(text: string): Address {
  if (text.search(PLACEHOLDER) >= 0) return { key: text, defect: "placeholder" };
  const schemeless = HOST_AND_PORT.test(text);
  const url = URL.parse(schemeless ? `https://${text}` : text);
  // `localhost:8000/a2a` parses, with `localhost:` as its scheme.
  if (!url || (url.host === "" && /^\d/.test(url.pathname))) return { key: text, defect: "invalid" };
  const { hostname } = url;
  const isWildcard = hostname === "0.0.0.0" || hostname === "[::]";
  // Snapshots store a URL with its secrets redacted.
  return {
    key: redactSecrets(url.href),
    url,
    schemeless,
    defect: isWildcard ? "wildcard" : isLoopback(url) ? "loopback" : undefined,
  };
}

export const parseAddress = memoizeByString(analyzeAddress);

export const isSameUrl = (a: unknown, b: unknown): boolean =>
  isString(a) && isString(b) && parseAddress(a).key === parseAddress(b).key;

export const stripTrailingSlash = (key: string): string => key.replace(/\/(?=$|[?#])/, "");

/** Agent Runtime assigns an agent's URL at deployment, so a committed card seldom has it. */
export function isRuntimeUrl(text: string): boolean {
  const { url } = parseAddress(text);
  return !!url && /(^|-)aiplatform\.(mtls\.)?googleapis\.com$/.test(url.hostname) && url.pathname.includes("/reasoningEngines/");
}
