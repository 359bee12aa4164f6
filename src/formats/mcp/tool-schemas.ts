// Validates a tool's JSON Schemas as data. They are never compiled, and a remote `$ref` is never fetched.
import { formatValue } from "../../util/format.ts";
import { asObject, asString, isObject, type JsonObject } from "../../util/values.ts";
import { describeError, type SchemaViolation } from "../schema-violations.ts";
import { type Dialect, getValidator } from "../validators.ts";
import { createReferenceResolver, isLocalReference, listSubschemas } from "./subschemas.ts";
import type { Tool } from "./tool-spec.ts";

const DIALECTS = new Map<string | undefined, Dialect>([
  ["draft-04", "draft-04"],
  ["draft-06", "draft-07"],
  ["draft-07", "draft-07"],
  ["draft/2019-09", "2019-09"],
  ["draft/2020-12", "2020-12"],
]);

/** MCP's default is 2020-12. Returns undefined for a custom dialect. */
function getDialect({ $schema }: JsonObject): Dialect | undefined {
  const uri = asString($schema);
  return uri === undefined ? "2020-12" : DIALECTS.get(/^https?:\/\/json-schema\.org\/(.+)\/schema#?$/.exec(uri)?.[1]);
}

/** The other keywords' descriptions are specific to the product's own schemas. */
const DESCRIBED_KEYWORDS = ["type", "enum", "minItems"];

/** Returns the first violation only, which keeps validation linear. */
function validateAgainstMetaSchema(schema: JsonObject, pointer: string): SchemaViolation[] {
  const dialect = getDialect(schema);
  const validate = dialect && getValidator(dialect);
  if (!validate || validate(schema)) return [];
  // Each branch of an `anyOf` has an error, and the deepest is the most specific.
  const [error] = (validate.errors ?? []).toSorted((a, b) => b.instancePath.length - a.instancePath.length);
  if (!error) return [];
  const { data, keyword, instancePath, message } = error;
  const [kind, problem, hint] = (DESCRIBED_KEYWORDS.includes(keyword) && describeError(error)) || [
    "value",
    `is ${formatValue(data)}, but ${message}`,
    "Correct it",
  ];
  const isRequiredFlag = instancePath.endsWith("/required") && typeof data === "boolean";
  const dialectHint = "$schema" in schema ? "" : `. A schema without "$schema" is read as JSON Schema ${dialect}`;
  const fullHint = isRequiredFlag
    ? 'Remove it, and list required properties in the "required" of their object'
    : hint + dialectHint;
  return [{ kind, problem, hint: fullHint, pointer: pointer + instancePath, data, schema: {} }];
}

function findDanglingReferences(root: JsonObject, rootPointer: string): SchemaViolation[] {
  const subschemas = listSubschemas(root);
  const resolveReference = createReferenceResolver(root, subschemas);
  return subschemas
    .filter(({ schema: { $ref }, pointer }) => isLocalReference($ref) && resolveReference($ref, pointer) === undefined)
    .map(({ schema: { $ref }, pointer }) => ({
      kind: "reference",
      pointer: `${rootPointer}${pointer}/$ref`,
      problem: `is ${formatValue($ref)}, which does not resolve`,
      hint: "Define it in this schema: a reference cannot reach another tool, or this tool's other schema",
      data: $ref,
      schema: {},
    }));
}

export const validateToolSchemas = ({ definition, pointer }: Tool): SchemaViolation[] =>
  ["inputSchema", "outputSchema"].flatMap((key) => {
    const schema = asObject(definition)[key];
    if (!isObject(schema)) return [];
    return [...validateAgainstMetaSchema(schema, `${pointer}/${key}`), ...findDanglingReferences(schema, `${pointer}/${key}`)];
  });
