import { quoteText } from "../../../util/format.ts";
import { asArray, asObject, isObject, type JsonObject, replaceKey, setOwnValue } from "../../../util/values.ts";
import { appendPointer, getParentPointer, getPointerValue } from "../../json/pointer.ts";
import { getSecuredObjects, getSecuredPointer } from "../security.ts";
import { SCHEME_KEYS } from "../versions.ts";

/** The state of a conversion between card shapes. */
export interface Conversion {
  /** Maps a pointer into the converted card to the source card's pointer. It also applies to descendants. */
  origins: Map<string, string>;
  /** The reasons why the conversion is ambiguous. */
  ambiguities: string[];
  /** Notes on what was dropped or assumed. */
  notes: string[];
}

export function resolveOriginalPointer(pointer: string, { origins }: Conversion, card: unknown): string {
  let ancestor = pointer;
  while (ancestor !== "" && !origins.has(ancestor)) ancestor = getParentPointer(ancestor);
  const origin = (origins.get(ancestor) ?? "") + pointer.slice(ancestor.length);
  // A card with both versions' fields may already have had the value in the 0.3 shape.
  return getPointerValue(card, origin) === undefined && getPointerValue(card, pointer) !== undefined ? pointer : origin;
}

function convertFlows(flows: JsonObject, name: string, { ambiguities, notes }: Conversion): void {
  if ("deviceCode" in flows)
    ambiguities.push(`the security scheme ${quoteText(name)} has the device code flow, which 0.3 does not have`);
  const flow = asObject(flows.authorizationCode);
  if (flow.pkceRequired) notes.push(`Dropped "pkceRequired" from the security scheme ${quoteText(name)}: 0.3 does not have it.`);
  delete flow.pkceRequired;
}

function convertScheme(schemes: JsonObject, name: string, conversion: Conversion): void {
  const scheme = asObject(schemes[name]);
  const [kind, ...others] = Object.entries(SCHEME_KEYS).filter(([, key]) => key in scheme);
  if (!kind || others.length > 0) {
    conversion.ambiguities.push(`the security scheme ${quoteText(name)} is not of one known type`);
    return;
  }
  const [type, key] = kind;
  const fields = asObject(scheme[key]);
  const pointer = appendPointer("/securitySchemes", name);
  replaceKey(fields, "location", "in");
  convertFlows(asObject(fields.flows), name, conversion);
  setOwnValue(schemes, name, { type, ...fields });
  conversion.origins
    .set(pointer, `${pointer}/${key}`)
    .set(`${pointer}/type`, `${pointer}/${key}`)
    .set(`${pointer}/in`, `${pointer}/${key}/location`);
}

const isModernRequirement = (item: unknown): boolean =>
  isObject(item) && Object.entries(item).every(([key, schemes]) => key === "schemes" && isObject(schemes));

const toLegacyRequirement = (item: unknown): JsonObject =>
  Object.fromEntries(
    Object.entries(asObject(asObject(item).schemes)).map(([name, value]) => [name, isObject(value) ? (value.list ?? []) : value]),
  );

function convertRequirements(part: JsonObject, parentPointer: string, { origins, ambiguities }: Conversion): void {
  origins.set(`${parentPointer}/security`, `${parentPointer}/securityRequirements`);
  const requirements = part.securityRequirements ?? [];
  if (!Array.isArray(requirements) || !requirements.every(isModernRequirement)) {
    ambiguities.push('"securityRequirements" is not a list of schemes with their scopes');
    return;
  }
  const security = asArray(requirements).map((item, index) => {
    const [pointer, origin] = [`${parentPointer}/security/${index}`, `${parentPointer}/securityRequirements/${index}/schemes`];
    origins.set(pointer, origin);
    const requirement = toLegacyRequirement(item);
    for (const name of Object.keys(requirement)) origins.set(appendPointer(pointer, name), `${appendPointer(origin, name)}/list`);
    return requirement;
  });
  replaceKey(part, "securityRequirements", "security", security);
}

/** Converts a 1.0 card's security schemes and requirements to the 0.3 shape, in place. */
export function convertSecurityToLegacy(card: JsonObject, conversion: Conversion): void {
  const schemes = asObject(card.securitySchemes);
  for (const name of Object.keys(schemes)) convertScheme(schemes, name, conversion);
  for (const [index, part] of getSecuredObjects(card).entries()) {
    convertRequirements(part, getSecuredPointer(index), conversion);
  }
}

/** Returns a copy of a 0.3 card in which security fields in proto JSON, which has the 1.0 shape, are converted to 0.3's. */
export function convertProtoSecurity(legacyCard: JsonObject): JsonObject {
  const card = structuredClone(legacyCard);
  const schemes = asObject(card.securitySchemes);
  for (const [name, scheme] of Object.entries(schemes)) {
    if (!isObject(scheme) || "type" in scheme) continue;
    // Proto JSON omits an empty map, and 0.3 requires `scopes`.
    for (const flow of Object.values(asObject(asObject(scheme.oauth2SecurityScheme).flows)))
      if (isObject(flow)) flow.scopes ??= {};
    convertScheme(schemes, name, { origins: new Map(), ambiguities: [], notes: [] });
  }
  for (const part of getSecuredObjects(card))
    if (Array.isArray(part.security) && part.security.every(isModernRequirement))
      part.security = part.security.map(toLegacyRequirement);
  return card;
}
