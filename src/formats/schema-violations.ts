import type { ErrorObject } from "ajv";
import { formatList, formatValue, quoteText } from "../util/format.ts";
import { assertValueCount } from "../util/limits.ts";
import { asObject, getJsonType, type JsonObject } from "../util/values.ts";
import { appendPointer } from "./json/pointer.ts";
import { getValidator, type SchemaName } from "./validators.ts";

export type ViolationKind =
  "missing" | "unknown" | "null" | "quoted-boolean" | "type" | "empty" | "choice" | "reference" | "value";

/** One schema violation, with an English description. */
export interface SchemaViolation {
  kind: ViolationKind;
  /** The pointer of the field, even if it is missing. */
  pointer: string;
  /** The predicate of a sentence whose subject is the field, such as "is missing". */
  problem: string;
  hint: string;
  /** The invalid value or, for a missing or unknown key, its parent object. */
  data: unknown;
  /** The schema of `data`. */
  schema: JsonObject;
}

const TYPE_NAMES: Record<string, string> = {
  string: "a string",
  boolean: "true or false",
  number: "a number",
  integer: "an integer",
  array: "a list",
  object: "an object",
};

const formatAlternatives = (values: unknown[]): string => formatList(values, formatValue).replace(/ and (?=\S+$)/, " or ");

export const getSchemaProperties = (schema: JsonObject): Record<string, JsonObject> =>
  asObject(schema.properties) as Record<string, JsonObject>;

type ErrorDescription = [kind: ViolationKind, problem: string, hint: string, key?: string];

function describeTypeError(type: string, data: unknown): ErrorDescription {
  const expected = TYPE_NAMES[type] ?? type;
  if (data === null) return ["null", "is null", "Give it a value or, if it is optional, leave it out"];
  if (type === "boolean" && typeof data === "string" && /^(true|false)$/i.test(data)) {
    return [
      "quoted-boolean",
      `is the string ${quoteText(data)}, but must be ${expected}`,
      `Write ${data.toLowerCase()}, without quotes`,
    ];
  }
  const actual = typeof data === "object" ? TYPE_NAMES[getJsonType(data)] : `the ${typeof data} ${formatValue(data)}`;
  return ["type", `is ${actual}, but must be ${expected}`, `Make it ${expected}`];
}

export function describeError({ keyword, params, data, parentSchema }: ErrorObject): ErrorDescription | undefined {
  switch (keyword) {
    case "required":
      return ["missing", "is missing", `Add ${quoteText(params.missingProperty)}`, params.missingProperty];
    case "additionalProperties":
      return ["unknown", "is not a known field", "Remove it", params.additionalProperty];
    case "type":
      return describeTypeError([params.type].flat()[0], data);
    case "pattern":
      return ["empty", "is blank", "Set a value"];
    case "minItems":
      return ["empty", "is empty", "List at least one"];
    case "enum":
    case "const": {
      const alternatives = formatAlternatives(params.allowedValues ?? [params.allowedValue]);
      return ["value", `is ${formatValue(data)}, but must be ${alternatives}`, `Write ${alternatives}`];
    }
    case "minProperties":
    case "maxProperties":
      return [
        "choice",
        `must contain exactly one of ${formatAlternatives(Object.keys(parentSchema?.properties))}`,
        "Give each its own scheme",
      ];
    case "discriminator": {
      const alternatives = formatAlternatives(
        parentSchema?.oneOf.map((option: JsonObject) => getSchemaProperties(option)[params.tag]?.const),
      );
      const actual = params.tagValue === undefined ? "missing" : formatValue(params.tagValue);
      return ["value", `is ${actual}, but must be ${alternatives}`, `Write ${alternatives}`, params.tag];
    }
    default:
      return undefined;
  }
}

export function validateSchema(schemaName: SchemaName, value: unknown, prefix = ""): SchemaViolation[] {
  // A document that is embedded in a snapshot, a plan or a response has not been counted yet.
  assertValueCount(value);
  const validate = getValidator(schemaName);
  if (validate(value)) return [];
  return (validate.errors ?? []).flatMap((error) => {
    // An `if` error only repeats that its branch failed.
    if (error.keyword === "if") return [];
    const [kind, problem, hint, key] = describeError(error) ?? ["value", error.message ?? "is not valid", "Correct it"];
    const instancePointer = prefix + error.instancePath;
    return {
      kind,
      problem,
      hint,
      pointer: key === undefined ? instancePointer : appendPointer(instancePointer, key),
      data: error.data,
      schema: error.parentSchema ?? {},
    };
  });
}
