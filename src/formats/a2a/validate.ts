import { findSpellingVariant, findTypoCorrection } from "../../util/spelling.ts";
import { asArray, asObject, getJsonType, type JsonObject, replaceKey } from "../../util/values.ts";
import { copyNumberSources } from "../json/numbers.ts";
import {
  appendPointer,
  getLastKey,
  getParentPointer,
  getPointerPattern,
  getPointerValue,
  isWithinPointers,
} from "../json/pointer.ts";
import { getSchemaProperties, type SchemaViolation, validateSchema } from "../schema-violations.ts";
import { type CardVersion, getOtherVersionKeys, getOtherVersionSchemes } from "./versions.ts";

export interface MisspelledKey {
  /** Ends with the correct key. */
  pointer: string;
  written: string;
  required: boolean;
}

/** The result of validating a card against its version's schema. Each violation is in exactly one list. */
export interface CardValidation {
  version: CardVersion;
  /** The card with its misspelled keys corrected. All pointers refer to this value. */
  value: JsonObject;
  misspelledKeys: MisspelledKey[];
  otherVersionFields: string[];
  /** Tool fields, such as `inputSchema`, on skills. */
  toolContracts: string[];
  unknownFields: string[];
  violations: SchemaViolation[];
}

const CONTRACT_KEYS = ["inputSchema", "outputSchema"];
const MODERN_KEY = ["supportedInterfaces"];

function hasMisspelledInterfaces(card: JsonObject): boolean {
  return Object.keys(card).some((key) => key.length > 16 && Array.isArray(card[key]) && !!findTypoCorrection(key, MODERN_KEY));
}

function matchesSchema(value: unknown, schema: JsonObject): boolean {
  if (schema.type !== undefined && schema.type !== getJsonType(value)) return false;
  const [keys, known] = [Object.keys(asObject(value)), Object.keys(getSchemaProperties(schema))];
  return keys.length === 0 || known.length === 0 || keys.some((key) => findSpellingVariant(key, known));
}

function findIntendedKey({ pointer, data, schema }: SchemaViolation): string | undefined {
  const written = getLastKey(pointer);
  const object = asObject(data);
  const properties = getSchemaProperties(schema);
  const absentKeys = Object.keys(properties).filter((key) => !(key in object));
  // A typo is corrected only if the value has the key's type: `signature: "..."` is not a typo of `signatures`.
  const compatibleKeys = absentKeys.filter((key) => matchesSchema(object[written], properties[key] ?? {}));
  return findSpellingVariant(written, absentKeys) ?? findTypoCorrection(written, compatibleKeys);
}

const isOtherVersionField = (pointer: string, version: CardVersion): boolean =>
  !!findSpellingVariant(getLastKey(pointer), getOtherVersionKeys(version, getParentPointer(pointer)));

/** Renames keys level by level, because the schema does not validate the value of a misspelled key. */
function correctKeys(validation: CardValidation, violations: SchemaViolation[]): SchemaViolation[] {
  const schemes = new Set(
    getOtherVersionSchemes(validation.value, validation.version).map((name) => appendPointer("/securitySchemes", name)),
  );
  const previousCount = validation.misspelledKeys.length;
  for (const violation of violations) {
    if (
      violation.kind !== "unknown" ||
      isWithinPointers(violation.pointer, schemes) ||
      isOtherVersionField(violation.pointer, validation.version)
    )
      continue;
    const key = findIntendedKey(violation);
    if (key === undefined) continue;
    if (validation.misspelledKeys.length === 0)
      validation.value = copyNumberSources(validation.value, structuredClone(validation.value));
    const parent = getParentPointer(violation.pointer);
    const object = asObject(getPointerValue(validation.value, parent));
    if (key in object) continue;
    const written = getLastKey(violation.pointer);
    replaceKey(object, written, key);
    validation.misspelledKeys.push({
      pointer: appendPointer(parent, key),
      written,
      required: asArray(violation.schema.required).includes(key),
    });
  }
  if (validation.misspelledKeys.length > previousCount)
    return correctKeys(validation, validateSchema(`card-${validation.version}`, validation.value));
  validation.otherVersionFields = [...schemes];
  return violations.filter((violation) => !isWithinPointers(violation.pointer, schemes));
}

/** True if another violation causes this one: a binding under the other version's key, or a oneof next to an unknown key. */
function isDerivedViolation({ kind, pointer, data, schema }: SchemaViolation): boolean {
  const object = asObject(data);
  if (kind === "choice")
    return Object.keys(object).length > 0 && Object.keys(getSchemaProperties(schema)).filter((key) => key in object).length < 2;
  return (
    kind === "missing" && /\/(protocolBinding|transport)$/.test(pointer) && ("transport" in object || "protocolBinding" in object)
  );
}

const detectVersion = (card: JsonObject): CardVersion => ("supportedInterfaces" in card ? "1.0" : "0.3");

export function validateCard(card: JsonObject, version: CardVersion = detectVersion(card)): CardValidation {
  const validation: CardValidation = {
    version,
    value: card,
    misspelledKeys: [],
    otherVersionFields: [],
    toolContracts: [],
    unknownFields: [],
    violations: [],
  };
  const initialViolations = validateSchema(`card-${version}`, card);
  if (initialViolations.length === 0) return validation;
  if (version === "0.3" && hasMisspelledInterfaces(card)) return validateCard(card, "1.0");
  const violations = correctKeys(validation, initialViolations);
  // Readers ignore a misspelled optional field, so its value is not validated.
  const ignoredPointers = new Set(validation.misspelledKeys.filter((key) => !key.required).map((key) => key.pointer));
  for (const violation of violations) {
    const { pointer } = violation;
    if (violation.kind !== "unknown") {
      if (!isDerivedViolation(violation) && !isWithinPointers(pointer, ignoredPointers)) validation.violations.push(violation);
    } else if (isOtherVersionField(pointer, version)) validation.otherVersionFields.push(pointer);
    else if (
      getPointerPattern(getParentPointer(pointer)) === "/skills/*" &&
      findSpellingVariant(getLastKey(pointer), CONTRACT_KEYS)
    )
      validation.toolContracts.push(pointer);
    else validation.unknownFields.push(pointer);
  }
  return validation;
}

/** Returns a function that translates a pointer into `value` to one into the source, with its misspelled keys. */
export function createSourcePointerMapper({ misspelledKeys }: CardValidation): (pointer: string) => string {
  const written = new Map(misspelledKeys.map((key) => [key.pointer, key.written]));
  const toSourcePointer = (pointer: string): string =>
    pointer === "" ? "" : appendPointer(toSourcePointer(getParentPointer(pointer)), written.get(pointer) ?? getLastKey(pointer));
  return toSourcePointer;
}
