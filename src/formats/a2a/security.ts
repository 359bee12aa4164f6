import { asArray, asObject, asString, getOwnValue, isObject, type JsonObject, replaceKey } from "../../util/values.ts";
import { appendPointer } from "../json/pointer.ts";
import { getModernSchemeKey, SCHEME_KEYS } from "./versions.ts";

const LEGACY_SCHEME_FIELDS = [
  "type",
  "description",
  "in",
  "name",
  "scheme",
  "bearerFormat",
  "flows",
  "oauth2MetadataUrl",
  "openIdConnectUrl",
];

/** Returns `scheme` in the 1.0 shape, or undefined if its `type` is not a 0.3 type. */
export function toModernScheme(scheme: JsonObject): JsonObject | undefined {
  // SDKs write both shapes for 0.3 clients.
  if (getModernSchemeKey(scheme))
    return Object.fromEntries(Object.entries(scheme).filter(([key]) => !LEGACY_SCHEME_FIELDS.includes(key)));
  const { type, ...fields } = scheme;
  const key = getOwnValue(SCHEME_KEYS, asString(type) ?? "");
  if (key === undefined) return undefined;
  if (type === "apiKey") replaceKey(fields, "in", "location");
  return { [key]: fields };
}

/** Converts 0.3's `security` to 1.0's `securityRequirements`. Returns undefined if it is malformed. */
export function toModernRequirements(security: unknown): JsonObject[] | undefined {
  const isRequirement = (item: unknown): boolean => isObject(item) && Object.values(item).every(Array.isArray);
  if (!Array.isArray(security) || !security.every(isRequirement)) return undefined;
  return security.map((item) => ({ schemes: Object.fromEntries(Object.entries(item).map(([name, list]) => [name, { list }])) }));
}

/** Returns the card and its skills, each of which can have security requirements. */
export const getSecuredObjects = (card: JsonObject): JsonObject[] => [card, ...asArray(card.skills).map(asObject)];

/** Returns the pointer of the object at `index` in `getSecuredObjects`. */
export const getSecuredPointer = (index: number): string => (index === 0 ? "" : `/skills/${index - 1}`);

const hasRequirements = (part: unknown): boolean => isObject(part) && ("securityRequirements" in part || "security" in part);

/** Returns each scheme that a requirement of the card or of a skill names, in either version's shape. */
export function getRequiredSchemes(card: JsonObject): { name: string; pointer: string }[] {
  if (!hasRequirements(card) && !asArray(card.skills).some(hasRequirements)) return [];
  return getSecuredObjects(card).flatMap((part, index) => {
    const isModern = "securityRequirements" in part;
    const requirements = isModern ? asArray(part.securityRequirements) : (toModernRequirements(part.security) ?? []);
    return requirements.flatMap((requirement, requirementIndex) => {
      const relativePointer = isModern ? `securityRequirements/${requirementIndex}/schemes` : `security/${requirementIndex}`;
      const names = Object.keys(asObject(asObject(requirement).schemes));
      return names.map((name) => ({ name, pointer: appendPointer(`${getSecuredPointer(index)}/${relativePointer}`, name) }));
    });
  });
}
