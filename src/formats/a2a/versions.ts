import { asObject, isObject, type JsonObject } from "../../util/values.ts";
import { getPointerPattern } from "../json/pointer.ts";

export type CardVersion = "0.3" | "1.0";

/** Returns the major and minor version. Every 1.x is 1.0. */
export function normalizeA2aVersion(text: string): string | undefined {
  if (text === "1.0" || text === "0.3") return text;
  if (text === "0.3.0") return "0.3";
  const [, major, minor = "0"] = /^v?(\d+)(?:\.(\d+))?(?:[.-][\w.-]*)?$/i.exec(text.trim()) ?? [];
  return major === undefined ? undefined : major === "1" ? "1.0" : `${major}.${minor}`;
}

/** Returns false for other versions, such as an agent's own or an MCP date. */
export const isA2aVersion = (text: string): boolean => /^[01]\./.test(normalizeA2aVersion(text) ?? "");

/** The keys that `supportedInterfaces` replaces. */
export const LEGACY_INTERFACE_KEYS = ["url", "preferredTransport", "protocolVersion", "additionalInterfaces"];

/** The keys that only the other version has, by the pointer pattern of their parent. */
const OTHER_VERSION_KEYS: Record<CardVersion, Record<string, string[]>> = {
  "1.0": {
    "": [...LEGACY_INTERFACE_KEYS, "supportsAuthenticatedExtendedCard", "security"],
    "/capabilities": ["stateTransitionHistory"],
    "/skills/*": ["security"],
    "/supportedInterfaces/*": ["transport"],
  },
  "0.3": {
    "": ["securityRequirements"],
    "/capabilities": ["extendedAgentCard"],
    "/skills/*": ["securityRequirements"],
    "/additionalInterfaces/*": ["protocolBinding", "protocolVersion", "tenant"],
  },
};

export const getOtherVersionKeys = (version: CardVersion, parent: string): string[] =>
  OTHER_VERSION_KEYS[version][getPointerPattern(parent)] ?? [];

/** Maps 0.3's `type` to the key that wraps a security scheme in 1.0. */
export const SCHEME_KEYS: Record<string, string> = {
  apiKey: "apiKeySecurityScheme",
  http: "httpAuthSecurityScheme",
  oauth2: "oauth2SecurityScheme",
  openIdConnect: "openIdConnectSecurityScheme",
  mutualTLS: "mtlsSecurityScheme",
};

export const getModernSchemeKey = (scheme: JsonObject): string | undefined =>
  Object.values(SCHEME_KEYS).find((key) => key in scheme);

/** Returns the names of the security schemes that have the other version's shape. */
export function getOtherVersionSchemes(card: JsonObject, version: CardVersion): string[] {
  return Object.entries(asObject(card.securitySchemes))
    .filter(([, scheme]) => isObject(scheme) && (version === "1.0" ? "type" in scheme : getModernSchemeKey(scheme)))
    .map(([name]) => name);
}

/** Returns true if the card moves to the 1.0 shape and drops `url`, the only endpoint that a 0.3 client requires. */
export const losesLegacyClients = (previous: JsonObject, current: JsonObject): boolean =>
  "url" in previous && !("supportedInterfaces" in previous) && "supportedInterfaces" in current && !("url" in current);

export const ADK_VERSION_WARNING = "Clients on the A2A 0.3 SDK, such as ADK 2.7, cannot read a 1.0 card.";
