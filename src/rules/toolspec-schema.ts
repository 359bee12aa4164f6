import { validateToolSchemas } from "../formats/mcp/tool-schemas.ts";
import { dedupeByKey } from "../util/values.ts";
import { createSchemaResults, findDuplicates, mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

export const toolspecSchema: Rule<"file"> = {
  id: "toolspec-schema",
  group: "card",
  input: "file",
  severity: "error",
  summary: "The tool spec violates the MCP schema",
  explanation:
    'Each tool must be a valid MCP `Tool` with a unique name and an `inputSchema` of type `object`. Its schemas must be valid in their `$schema` dialect (draft-04 to 2020-12, the default), and each local `$ref` must resolve. The registry accepts only `{"tools": [...]}`, so a bare array or a JSON-RPC response is reported, but still compared.',
  messages: {
    violation: '"{subject}" {problem}, so this is not a valid MCP tool spec.',
    duplicate: 'An earlier tool already has the name "{subject}", so callers cannot distinguish the two.',
    array: "The file is a bare list of tools, which the registry does not accept.",
    "json-rpc": "The file is a whole JSON-RPC reply, which the registry does not accept.",
  },
  check({ toolSpec, json }) {
    if (!toolSpec) return;
    const { wrapper, pointer, violations, tools = [] } = toolSpec;
    const duplicates = findDuplicates(tools, ({ name }) => name).map((tool) => ({
      pointer: `${tool.pointer}/name`,
      subject: tool.name,
      messageId: "duplicate",
      help: "Give each tool its own name",
    }));
    const allViolations = dedupeByKey([...violations, ...tools.flatMap(validateToolSchemas)], (violation) => violation.pointer);
    const results = [...createSchemaResults(allViolations, json?.value), ...mergeResults(duplicates)];
    if (wrapper === "tools") return results;
    return [
      { pointer, subject: "wrapper", messageId: wrapper, help: 'Make it an object with the list under "tools"' },
      ...results,
    ];
  },
};
