import { findSchemaChanges, type SchemaChange, type SchemaRole } from "../../compare/compatibility/schema-changes.ts";
import { validateToolSchemas } from "../../formats/mcp/tool-schemas.ts";
import type { Tool } from "../../formats/mcp/tool-spec.ts";
import { formatList, formatValue, quoteText } from "../../util/format.ts";
import { isObject } from "../../util/values.ts";
import type { RuleResult } from "./rule.ts";

export type ToolSchemaChange = SchemaChange & { role: SchemaRole };

/** Returns the changes to both schemas of `tool`, with pointers into its document. An invalid schema is not compared. */
export function findToolSchemaChanges(tool: Tool, baseline: Tool): ToolSchemaChange[] {
  if (validateToolSchemas(tool).length > 0) return [];
  return (["input", "output"] as const).flatMap((role) => {
    const [previous, current] = [baseline, tool].map(({ definition }) => definition?.[`${role}Schema`]);
    if (!isObject(previous) || !isObject(current)) return [];
    return findSchemaChanges(previous, current, role).map((change) => ({
      ...change,
      role,
      pointer: `${tool.pointer}/${role}Schema${change.pointer}`,
    }));
  });
}

/** Returns the position of `change`, and the data for a message about it. */
export function describeSchemaChange(
  tool: Tool,
  change: ToolSchemaChange,
): Pick<RuleResult, "pointer" | "subject" | "data" | "addendum"> {
  const { role, keyword, pointer, rejectedValues } = change;
  const path = change.path.join(".").replaceAll(".[]", "[]");
  const field = path ? `the ${role === "input" ? "parameter" : "output field"} ${quoteText(path)}` : `the ${role}`;
  const difference = rejectedValues && `${role === "input" ? "Removed" : "Added"}: ${formatList(rejectedValues, formatValue)}.`;
  return {
    pointer,
    subject: [tool.name, role, path, keyword].filter(Boolean).join(" "),
    data: { tool: tool.name, field, keyword, previous: formatValue(change.previous), current: formatValue(change.current) },
    addendum: difference,
  };
}
