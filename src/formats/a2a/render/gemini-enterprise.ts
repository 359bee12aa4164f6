import { quoteText } from "../../../util/format.ts";
import { asArray, asObject, isNonBlank, isString, type JsonObject } from "../../../util/values.ts";
import { getParentPointer, getPointerValue } from "../../json/pointer.ts";
import {
  type AgentInterface,
  dedupeLegacyInterfaces,
  isLegacyInterface,
  parseLegacyInterfaces,
  parseModernInterfaces,
} from "../interfaces.ts";
import { AmbiguousMigrationError } from "../migrate.ts";
import { getModeLists, isMediaType } from "../modes.ts";
import { type Conversion, convertSecurityToLegacy, resolveOriginalPointer } from "./conversion.ts";
import { renderForAgentRegistry, stripLegacyFields } from "./dual-card.ts";

/** A card converted, as far as possible, to the form that a Gemini Enterprise app stores. */
export interface GeminiCard extends Pick<Conversion, "ambiguities" | "notes"> {
  value: JsonObject;
  /** Translates a pointer into `value`, or into the app's copy, to a pointer into the source card. */
  getOriginalPointer(pointer: string): string;
}

const NO_LEGACY_INTERFACE =
  "No interface declares A2A 0.3, which Gemini Enterprise uses. Enable the 0.3 compatibility layer of the server's SDK.";

function recordOrigins([first, ...rest]: AgentInterface[], { origins }: Conversion): void {
  origins.set("/url", first?.pointer ?? "/supportedInterfaces");
  origins.set("/preferredTransport", first?.bindingPointer ?? "/supportedInterfaces");
  rest.forEach(({ pointer = "", bindingPointer = "" }, index) => {
    origins.set(`/additionalInterfaces/${index}`, getParentPointer(pointer));
    origins.set(`/additionalInterfaces/${index}/transport`, bindingPointer);
  });
}

/** A 0.3 card has one protocol version, so it lists only the 0.3 interfaces, if there are any. */
function convertInterfaces(card: JsonObject, conversion: Conversion): [string, unknown][] {
  const { origins, ambiguities, notes } = conversion;
  const interfaces = parseModernInterfaces(card);
  const legacy = interfaces.filter(isLegacyInterface);
  const selectedInterfaces = dedupeLegacyInterfaces(legacy.length > 0 ? legacy : interfaces, false);
  const [first, ...rest] = selectedInterfaces;
  if (!first) ambiguities.push("it has no interface");
  else if (legacy.length === 0) notes.push(NO_LEGACY_INTERFACE);
  for (const { url, binding, pointer = "" } of selectedInterfaces) {
    const { tenant } = asObject(getPointerValue(card, getParentPointer(pointer)));
    if (!isNonBlank(url) || !isNonBlank(binding)) ambiguities.push("an interface has no URL or no binding");
    if (isNonBlank(tenant)) ambiguities.push(`the interface ${quoteText(url)} needs a tenant, which 0.3 does not have`);
  }
  recordOrigins(selectedInterfaces, conversion);
  origins.set("/protocolVersion", first ? `${getParentPointer(first.pointer ?? "")}/protocolVersion` : "/supportedInterfaces");
  origins.set("/additionalInterfaces", "/supportedInterfaces");
  const fields = {
    protocolVersion: legacy[0]?.protocolVersion ?? "0.3.0",
    url: first?.url ?? "",
    preferredTransport: first?.binding,
    additionalInterfaces: rest.length > 0 ? rest.map(({ url, binding = "" }) => ({ url, transport: binding })) : undefined,
  };
  return Object.entries(fields).filter(([, value]) => value !== undefined);
}

function convertModernCard(original: JsonObject, conversion: Conversion): JsonObject {
  const card = stripLegacyFields(original);
  convertSecurityToLegacy(card, conversion);
  const capabilities = asObject(card.capabilities);
  if ("extendedAgentCard" in capabilities) card.supportsAuthenticatedExtendedCard = capabilities.extendedAgentCard;
  delete capabilities.extendedAgentCard;
  conversion.origins.set("/supportsAuthenticatedExtendedCard", "/capabilities/extendedAgentCard");
  const fields = convertInterfaces(card, conversion);
  return Object.fromEntries(Object.entries(card).flatMap((entry) => (entry[0] === "supportedInterfaces" ? fields : [entry])));
}

function convertLegacyCard(original: JsonObject, conversion: Conversion): JsonObject {
  if (!isNonBlank(original.protocolVersion))
    conversion.ambiguities.push("it does not declare the protocol version of its server");
  recordOrigins(dedupeLegacyInterfaces(parseLegacyInterfaces(original), false), conversion);
  return structuredClone(renderForAgentRegistry(original));
}

/** Only `text` is unambiguous: "image" or "file" could be many media types. */
function convertModes(card: JsonObject, { origins, ambiguities }: Conversion): void {
  for (const { owner, key, pointer } of getModeLists(card)) {
    const modes = asArray(owner[key]);
    const hasPlainText = modes.includes("text/plain");
    const retainedModes = [...modes.entries()].filter(([, mode]) => mode !== "text" || !hasPlainText);
    owner[key] = retainedModes.map(([from, mode], index) => {
      if (from !== index) origins.set(`${pointer}/${index}`, `${pointer}/${from}`);
      if (mode === "text") return "text/plain";
      if (isString(mode) && !isMediaType(mode)) ambiguities.push(`the mode ${quoteText(mode)} is not a media type`);
      return mode;
    });
  }
}

/** Never throws, so that any card can be compared. Pass a served card unmodified, because the app calls its 0.3 interfaces. */
export function convertToGeminiCard(card: JsonObject): GeminiCard {
  const conversion: Conversion = { origins: new Map(), ambiguities: [], notes: [] };
  const value = "supportedInterfaces" in card ? convertModernCard(card, conversion) : convertLegacyCard(card, conversion);
  convertModes(value, conversion);
  const { ambiguities, notes } = conversion;
  return { value, ambiguities, notes, getOriginalPointer: (pointer) => resolveOriginalPointer(pointer, conversion, card) };
}

/** Returns the 0.3 card to register in an app. Throws `AmbiguousMigrationError` if 0.3 cannot represent `card`. */
export function renderForGeminiEnterprise(card: JsonObject): JsonObject {
  const { value, ambiguities } = convertToGeminiCard(card);
  if (ambiguities.length > 0) throw new AmbiguousMigrationError(ambiguities[0]);
  return value;
}
