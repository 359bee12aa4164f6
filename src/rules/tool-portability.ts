import { appendPointer } from "../formats/json/pointer.ts";
import { listSubschemas, type Subschema } from "../formats/mcp/subschemas.ts";
import type { Tool } from "../formats/mcp/tool-spec.ts";
import { formatValue } from "../util/format.ts";
import { asArray, asObject, isObject, isString } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

/** The help for each message id. */
const HELP = {
  name: 'Use at most 64 ASCII letters, digits, "_", ".", ":" and "-", starting with a letter or "_"',
  items: 'Give the schema of its elements in "items"',
  required: 'Declare it in "properties", or remove it from "required"',
  emptyValue: "Remove the empty string, and make the parameter optional",
  output: 'Return an object, and declare it with "type": "object"',
  booleanProperty: "Write {} for any value",
};

type Defect = [messageId: keyof typeof HELP, pointer: string, value?: string];

const PORTABLE_NAME = /^[A-Za-z_][\w.:-]{0,63}$/;

/** A schema under one of these keywords only adds to its parent's constraints. */
const PARTIAL_KEYWORDS = ["allOf", "not", "if", "then", "else", "dependentSchemas", "dependencies"];

function findGeminiDefects({ schema, pointer, keyword }: Subschema): Defect[] {
  const defects: Defect[] = [];
  const emptyIndex = asArray(schema.enum).indexOf("");
  if (emptyIndex >= 0) defects.push(["emptyValue", `${pointer}/enum/${emptyIndex}`]);
  if (PARTIAL_KEYWORDS.includes(keyword) || ["$ref", "allOf", "anyOf", "oneOf"].some((key) => key in schema)) return defects;
  // `toolspec-schema` reports a root that is not an object.
  if (pointer !== "" && [schema.type].flat().includes("array") && !("items" in schema))
    defects.push(["items", `${pointer}/type`]);
  // A member of a union may require a property that its parent declares.
  if (keyword === "anyOf" || keyword === "oneOf" || !isObject(schema.properties ?? {})) return defects;
  for (const [index, name] of asArray(schema.required).entries()) {
    if (isString(name) && !Object.hasOwn(asObject(schema.properties), name))
      defects.push(["required", `${pointer}/required/${index}`, name]);
  }
  return defects;
}

/** The pointers are relative to the tool. */
function findDefects({ name, definition = {} }: Tool): Defect[] {
  const { inputSchema, outputSchema } = definition;
  const defects = listSubschemas(inputSchema)
    .flatMap(findGeminiDefects)
    .map(([messageId, pointer, value]): Defect => [messageId, `/inputSchema${pointer}`, value]);
  if (name !== "" && !PORTABLE_NAME.test(name)) defects.push(["name", "/name"]);
  if (isObject(outputSchema) && outputSchema.type !== "object")
    defects.push(["output", "/outputSchema/type", formatValue(outputSchema.type)]);
  for (const key of ["inputSchema", "outputSchema"]) {
    for (const [property, schema] of Object.entries(asObject(asObject(definition[key]).properties)))
      if (typeof schema === "boolean") defects.push(["booleanProperty", appendPointer(`/${key}/properties`, property), property]);
  }
  return defects;
}

export const toolPortability: Rule<"file"> = {
  id: "tool-portability",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "A valid tool that a client rejects",
  explanation:
    "Gemini is reported to reject a request whose tools have an array without `items`, a `required` name that is not a property, an empty string in an `enum`, or a name outside `^[A-Za-z_][\\w.:-]{0,63}$`. Version 1 of the MCP TypeScript SDK rejects a server's whole list for an `outputSchema` whose `type` is not `object`, or a top-level property whose schema is a boolean.",
  messages: {
    name: 'Gemini is reported to reject the tool name "{subject}".',
    items: 'The tool "{subject}" has an array without "items", which Gemini is reported to reject.',
    required: 'The tool "{subject}" requires "{value}", which is not one of its properties. Gemini is reported to reject that.',
    emptyValue: 'The tool "{subject}" has an empty string in an "enum", which Gemini is reported to reject.',
    output: `The output type of the tool "{subject}" is {value}, so version 1 of the MCP TypeScript SDK rejects all of the server's tools.`,
    booleanProperty: `The schema of "{value}" in the tool "{subject}" is a boolean, so version 1 of the MCP TypeScript SDK rejects all of the server's tools.`,
  },
  check({ toolSpec }) {
    const results = toolSpec?.tools?.flatMap((tool) =>
      findDefects(tool).map(([messageId, pointer, value]) => ({
        pointer: tool.pointer + pointer,
        subject: tool.name,
        details: [`${tool.name} ${messageId} ${pointer.replace(/\/\d+$/, "")} ${value}`],
        messageId,
        data: { value },
        help: HELP[messageId],
      })),
    );
    return mergeResults(results, ({ messageId }) => messageId);
  },
};
