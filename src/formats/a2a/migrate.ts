import { formatValue, quoteList, quoteText } from "../../util/format.ts";
import { findSpellingVariant } from "../../util/spelling.ts";
import {
  asArray,
  asObject,
  getOwnValue,
  isNonBlank,
  isObject,
  isSameJson,
  type JsonObject,
  replaceKey,
  setOwnValue,
} from "../../util/values.ts";
import { formatFieldPath, getLastKey, getParentPointer, getPointerValue } from "../json/pointer.ts";
import { isSameUrl } from "../urls.ts";
import { dedupeLegacyInterfaces, parseLegacyInterfaces, parseModernInterfaces } from "./interfaces.ts";
import { unwrapSchemes } from "./render/dual-card.ts";
import { getSecuredObjects, toModernRequirements, toModernScheme } from "./security.ts";
import { validateCard } from "./validate.ts";
import { getModernSchemeKey, getOtherVersionKeys, isA2aVersion, LEGACY_INTERFACE_KEYS } from "./versions.ts";

/** The card lacks information that the conversion needs. The message names it. */
export class AmbiguousMigrationError extends Error {}

const CUSTOM_FIELDS_URI = "urn:agent-card:custom-fields";

/** Converts `url` and `additionalInterfaces` to 1.0 interfaces, keeping any custom keys. */
function convertTopLevelInterfaces(card: JsonObject): JsonObject[] {
  if (card.additionalInterfaces != null && !Array.isArray(card.additionalInterfaces))
    throw new AmbiguousMigrationError('"additionalInterfaces" is not an array');
  const converted = parseLegacyInterfaces(card).map(({ url, binding, protocolVersion }, index) => {
    const { transport: _, ...rest } = asObject(asArray(card.additionalInterfaces)[index - 1]);
    return { url, protocolBinding: binding, protocolVersion, ...rest };
  });
  return card.url == null && "supportedInterfaces" in card ? converted.slice(1) : converted;
}

const describeDroppedInterface = (item: JsonObject): string =>
  `Dropped the 0.3 interface ${formatValue(item, 300)}: its URL is already listed.`;

/** SDKs list a URL a second time for 0.3 clients. */
function dropLegacyDuplicates(modernInterfaces: JsonObject[], notes: string[]): JsonObject[] {
  const parsedInterfaces = parseModernInterfaces({ supportedInterfaces: modernInterfaces });
  const uniqueInterfaces = new Set(dedupeLegacyInterfaces(parsedInterfaces, true));
  const isKept = parsedInterfaces.map((view) => uniqueInterfaces.has(view));
  for (const item of modernInterfaces.filter((_item, index) => !isKept[index])) notes.push(describeDroppedInterface(item));
  return modernInterfaces.filter((_item, index) => isKept[index]);
}

function migrateInterfaces(card: JsonObject, notes: string[]): void {
  if (!Array.isArray(card.supportedInterfaces ?? [])) throw new AmbiguousMigrationError('"supportedInterfaces" is not an array');
  const modernInterfaces = asArray(card.supportedInterfaces).map(asObject);
  const topLevel = convertTopLevelInterfaces(card);
  for (const item of modernInterfaces) {
    if ("transport" in item && !("protocolBinding" in item)) replaceKey(item, "transport", "protocolBinding");
    item.protocolBinding ??= topLevel.find((legacyInterface) => isSameUrl(legacyInterface.url, item.url))?.protocolBinding;
    item.protocolVersion ??= card.protocolVersion;
  }
  const interfaces = dropLegacyDuplicates(modernInterfaces, notes);
  for (const legacyInterface of topLevel) {
    // The registry rejects a repeated URL, so the 1.0 interface takes precedence.
    const counterpart = interfaces.find(
      (item) =>
        isSameUrl(item.url, legacyInterface.url) && (modernInterfaces.includes(item) || isSameJson(item, legacyInterface)),
    );
    if (!counterpart) interfaces.push(legacyInterface);
    else if (
      ![counterpart, ...modernInterfaces].some((item) => isSameJson({ tenant: "", ...item }, { tenant: "", ...legacyInterface }))
    )
      notes.push(describeDroppedInterface(legacyInterface));
  }
  if (interfaces.length === 0 || !interfaces.every((item) => isNonBlank(item.url)))
    throw new AmbiguousMigrationError("an interface has no URL");
  if (!interfaces.every((item) => isNonBlank(item.protocolVersion) && isA2aVersion(item.protocolVersion))) {
    throw new AmbiguousMigrationError("it does not declare the protocol version of its server");
  }
  if (!interfaces.every((item) => isNonBlank(item.protocolBinding)))
    throw new AmbiguousMigrationError("an interface has no binding");
  if ("supportedInterfaces" in card) card.supportedInterfaces = interfaces;
  else replaceKey(card, "url", "supportedInterfaces", interfaces);
  for (const key of LEGACY_INTERFACE_KEYS) {
    const isKept = key === "additionalInterfaces" || interfaces.some((item) => Object.values(item).includes(card[key]));
    if (key in card && !isKept) notes.push(`Dropped ${quoteText(key)}: ${formatValue(card[key])}, which the interfaces replace.`);
    delete card[key];
  }
}

function ensureCapabilities(card: JsonObject): JsonObject {
  card.capabilities ??= {};
  if (!isObject(card.capabilities)) throw new AmbiguousMigrationError('"capabilities" is not an object');
  return card.capabilities;
}

/** Sets the 1.0 field `key` to the value of the 0.3 field `oldKey`. Throws if both are set and differ. */
function copyLegacyField(target: JsonObject, key: string, value: unknown, oldKey: string): void {
  if (target[key] != null && !isSameJson(target[key], value))
    throw new AmbiguousMigrationError(`${quoteText(oldKey)} and ${quoteText(key)} disagree`);
  target[key] = value;
}

function migrateCapabilities(card: JsonObject, notes: string[]): void {
  const supportsExtendedCard = card.supportsAuthenticatedExtendedCard;
  if (supportsExtendedCard != null)
    copyLegacyField(ensureCapabilities(card), "extendedAgentCard", supportsExtendedCard, "supportsAuthenticatedExtendedCard");
  delete card.supportsAuthenticatedExtendedCard;
  const capabilities = asObject(card.capabilities);
  if (!("stateTransitionHistory" in capabilities)) return;
  notes.push(
    `Dropped "capabilities.stateTransitionHistory": ${formatValue(capabilities.stateTransitionHistory)}, which 1.0 does not have.`,
  );
  delete capabilities.stateTransitionHistory;
}

/**
 * 1.0 allows one OAuth flow in a scheme, so each further flow becomes a scheme, and an alternative wherever the first is
 * required.
 */
function splitFlows(card: JsonObject, schemes: JsonObject, name: string, notes: string[]): void {
  const oauth = asObject(asObject(schemes[name]).oauth2SecurityScheme);
  const flows = asObject(oauth.flows);
  for (const [flow, value] of Object.entries(flows).slice(1)) {
    const schemeName = `${name}_${flow}`;
    if (Object.hasOwn(schemes, schemeName))
      throw new AmbiguousMigrationError(`the scheme name ${quoteText(schemeName)} is taken`);
    schemes[schemeName] = { oauth2SecurityScheme: { ...oauth, flows: { [flow]: value } } };
    delete flows[flow];
    for (const part of getSecuredObjects(card)) {
      const requirements = asArray(part.securityRequirements);
      for (const requirement of requirements.filter((item) => getOwnValue(asObject(asObject(item).schemes), name))) {
        const alternative = asObject(structuredClone(requirement));
        replaceKey(asObject(alternative.schemes), name, schemeName);
        requirements.push(alternative);
      }
    }
    notes.push(`The flow ${quoteText(flow)} of ${quoteText(name)} is now the scheme ${quoteText(schemeName)}.`);
  }
}

function migrateSecurity(card: JsonObject, notes: string[]): void {
  for (const part of getSecuredObjects(card).filter((item) => "security" in item)) {
    if (part.security === null && delete part.security) continue;
    const requirements = toModernRequirements(part.security);
    if (!requirements) throw new AmbiguousMigrationError('"security" is not a list of schemes with their scopes');
    if ("securityRequirements" in part) copyLegacyField(part, "securityRequirements", requirements, "security");
    else replaceKey(part, "security", "securityRequirements", requirements);
    delete part.security;
  }
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) {
    const modern = toModernScheme(asObject(scheme));
    if (!modern) throw new AmbiguousMigrationError(`the security scheme ${quoteText(name)} has no known type`);
    const removedKeys = getModernSchemeKey(asObject(scheme))
      ? Object.keys(asObject(scheme)).filter((key) => !Object.hasOwn(modern, key))
      : [];
    if (removedKeys.length > 0) notes.push(`Dropped the 0.3 copy of the scheme ${quoteText(name)}: ${quoteList(removedKeys)}.`);
    setOwnValue(schemes, name, modern);
    splitFlows(card, schemes, name, notes);
  }
}

/** The registry rejects any field that 1.0 does not define, but keeps an extension's parameters. */
function moveCustomFields(card: JsonObject, notes: string[]): JsonObject {
  const { value, unknownFields, toolContracts, otherVersionFields } = validateCard(card);
  const params: JsonObject = {};
  for (const pointer of [...unknownFields, ...toolContracts, ...otherVersionFields]) {
    const name = formatFieldPath(value, pointer);
    setOwnValue(params, Object.hasOwn(params, name) ? pointer : name, getPointerValue(value, pointer));
    delete asObject(getPointerValue(value, getParentPointer(pointer)))[getLastKey(pointer)];
  }
  if (Object.keys(params).length === 0) return value;
  const capabilities = ensureCapabilities(value);
  if (!Array.isArray(capabilities.extensions ?? []))
    throw new AmbiguousMigrationError('"capabilities.extensions" is not an array');
  capabilities.extensions = [...asArray(capabilities.extensions), { uri: CUSTOM_FIELDS_URI, params }];
  notes.push(`Moved ${quoteList(Object.keys(params), 50)} into "capabilities.extensions".`);
  return value;
}

/** Renames keys such as `additional_interfaces`, so that they are not treated as custom fields. */
function normalizeLegacyKeys(card: JsonObject): void {
  const { otherVersionFields, version } = validateCard(card);
  for (const pointer of otherVersionFields) {
    const parent = asObject(getPointerValue(card, getParentPointer(pointer)));
    const key = findSpellingVariant(getLastKey(pointer), getOtherVersionKeys(version, getParentPointer(pointer)));
    if (key !== undefined && !(key in parent)) replaceKey(parent, getLastKey(pointer), key);
  }
}

/** Returns a pure 1.0 card. Each interface keeps its declared protocol version, because migration does not upgrade the server. */
export function migrateCard(original: JsonObject): { value: JsonObject; notes: string[] } {
  const card = structuredClone(original);
  const notes: string[] = [];
  unwrapSchemes(card);
  normalizeLegacyKeys(card);
  migrateInterfaces(card, notes);
  migrateCapabilities(card, notes);
  migrateSecurity(card, notes);
  return { value: moveCustomFields(card, notes), notes };
}
