import { asObject, asString, isNonBlank, isObject, type JsonObject } from "../../util/values.ts";
import { type SchemaViolation, validateSchema } from "../schema-violations.ts";

/** A tool of a tool spec or of a registry entry. An undefined field is unknown, and is not compared. */
export interface Tool {
  /** Empty if it is unreadable. */
  name: string;
  description?: string;
  annotations?: JsonObject;
  _meta?: JsonObject;
  /** The whole tool, from a tool spec. The API's `McpServer` has no schemas, and omits hints that are false. */
  definition?: JsonObject;
  pointer?: string;
}

export interface ToolSpec {
  /** The registry accepts only "tools". */
  wrapper: "tools" | "array" | "json-rpc";
  /** The pointer of the tool list. */
  pointer: string;
  /** Undefined if the list is not an array. */
  tools?: Tool[];
  violations: SchemaViolation[];
  /** The spec with the wrapper that the registry accepts. */
  value: JsonObject;
}

export function parseTool(value: unknown, pointer?: string): Tool {
  const tool = asObject(value);
  return {
    name: isNonBlank(tool.name) ? tool.name : "",
    description: asString(tool.description ?? ""),
    annotations: asObject(tool.annotations),
    _meta: isObject(tool._meta) ? tool._meta : undefined,
    definition: tool,
    pointer,
  };
}

function unwrapTools(value: unknown): [ToolSpec["wrapper"], string, unknown] {
  if (!isObject(value)) return ["array", "", value];
  return "tools" in value ? ["tools", "/tools", value.tools] : ["json-rpc", "/result/tools", asObject(value.result).tools];
}

export function parseToolSpec(value: unknown): ToolSpec {
  const [wrapper, pointer, list] = unwrapTools(value);
  const tools = Array.isArray(list) ? list.map((tool, index) => parseTool(tool, `${pointer}/${index}`)) : undefined;
  const violations = validateSchema("tools", list, pointer);
  return { wrapper, pointer, tools, violations, value: wrapper === "tools" ? asObject(value) : { tools: list } };
}
