import {
  asArray,
  asObject,
  isObject,
  isSameJson,
  isString,
  type JsonObject,
  replaceKey,
  setOwnValue,
} from "../../../util/values.ts";
import { dedupeLegacyInterfaces, parseLegacyInterfaces, parseModernInterfaces } from "../interfaces.ts";
import { getSecuredObjects, toModernRequirements, toModernScheme } from "../security.ts";
import { LEGACY_INTERFACE_KEYS } from "../versions.ts";
import { convertProtoSecurity } from "./conversion.ts";

/** The JavaScript SDK serializes a oneof in its in-memory form: `{scheme: {$case, value}}`. */
function unwrapOneOfs(value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) =>
      isObject(member) && isString(member.$case) ? [member.$case, unwrapOneOfs(member.value)] : [key, unwrapOneOfs(member)],
    ),
  );
}

/** Converts the JavaScript SDK's security schemes to their 1.0 JSON form, in place. */
export function unwrapSchemes(card: JsonObject): void {
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) setOwnValue(schemes, name, unwrapOneOfs(scheme));
}

function convertRequirements(securedObject: JsonObject): void {
  const requirements = toModernRequirements(securedObject.security ?? []);
  // Malformed requirements are preserved and are reported. Dropping them would make the agent appear unauthenticated.
  if (!requirements) return;
  if (requirements.length > 0 && asArray(securedObject.securityRequirements).length === 0) {
    delete securedObject.securityRequirements;
    replaceKey(securedObject, "security", "securityRequirements", requirements);
  }
  delete securedObject.security;
}

/**
 * Returns a copy of a 1.0 card without the fields that SDKs add for 0.3 clients. A value that only a 0.3 field has is converted.
 */
export function stripLegacyFields(dualCard: JsonObject): JsonObject {
  const card = structuredClone(dualCard);
  unwrapSchemes(card);
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) setOwnValue(schemes, name, toModernScheme(asObject(scheme)) ?? scheme);
  getSecuredObjects(card).forEach(convertRequirements);
  const capabilities = asObject(card.capabilities);
  if (card.supportsAuthenticatedExtendedCard) capabilities.extendedAgentCard ??= card.supportsAuthenticatedExtendedCard;
  delete card.supportsAuthenticatedExtendedCard;
  delete capabilities.stateTransitionHistory;
  for (const key of LEGACY_INTERFACE_KEYS) delete card[key];
  return card;
}

/** In 0.3 the list starts at the second interface. */
function dropDuplicateInterfaces(card: JsonObject): JsonObject {
  const isModern = "supportedInterfaces" in card;
  const interfaces = isModern ? parseModernInterfaces(card) : parseLegacyInterfaces(card);
  const uniqueInterfaces = new Set(dedupeLegacyInterfaces(interfaces, isModern));
  if (uniqueInterfaces.size === interfaces.length) return card;
  const [key, listedInterfaces] = isModern ? ["supportedInterfaces", interfaces] : ["additionalInterfaces", interfaces.slice(1)];
  const items = listedInterfaces.flatMap((item, index) => (uniqueInterfaces.has(item) ? [asArray(card[key])[index]] : []));
  const dedupedCard = { ...card, [key]: items };
  if (items.length === 0) delete dedupedCard[key];
  return dedupedCard;
}

/** Returns `card` without what SDKs add, repeat or convert when they serve it, or `card` itself if that changes nothing. */
export function renderForAgentRegistry(card: JsonObject): JsonObject {
  const rendered = dropDuplicateInterfaces("supportedInterfaces" in card ? stripLegacyFields(card) : convertProtoSecurity(card));
  return isSameJson(rendered, card) ? card : rendered;
}
