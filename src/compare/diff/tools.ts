import type { Tool } from "../../formats/mcp/tool-spec.ts";
import type { Difference, ToolDiff } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { asObject, dedupeByKey, type JsonObject } from "../../util/values.ts";
import { indexByText } from "../equality.ts";
import { type DroppablePredicate, diffValues, omitKeys } from "./values.ts";

export const HINT_DEFAULTS = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };

function diffHints(expected: JsonObject, actual: JsonObject, actualIsExact: boolean): Difference[] {
  return Object.entries(HINT_DEFAULTS).flatMap(([hint, defaultValue]) => {
    const [expectedValue, actualValue] = [expected[hint], actual[hint]];
    if (expectedValue !== undefined && typeof expectedValue !== "boolean") return [];
    // The API omits a hint that is false, so an absent hint is false or unset, and only true contradicts it.
    const differs =
      actualValue === undefined && !actualIsExact
        ? expectedValue === true
        : (expectedValue ?? defaultValue) !== (actualValue ?? defaultValue);
    return differs ? [{ pointer: `/annotations/${hint}`, expected: expectedValue, actual: actualValue }] : [];
  });
}

/** In a JSON Schema, `false` and `{}` are significant. Only these keywords are equivalent to absent when empty. */
const EMPTY_IN_SCHEMAS = ["required", "properties", "description", "title"];

const isDroppable: DroppablePredicate = (key, parentKey) =>
  parentKey === "" || parentKey === "annotations" || (parentKey !== "properties" && EMPTY_IN_SCHEMAS.includes(key));

/** Compares the fields that the registry copies from a tool into its index. It omits empty fields, and may omit others. */
function diffIndexedFields(tool: Tool, actual: Tool): Difference[] {
  const pickComparedFields = (source: Tool): JsonObject => ({
    description: tool.description !== undefined && actual.description !== undefined ? source.description : undefined,
    annotations: { title: actual.annotations && tool.annotations?.title ? source.annotations?.title : undefined },
    _meta: tool._meta && actual._meta && source._meta,
  });
  const hints =
    tool.annotations && actual.annotations ? diffHints(tool.annotations, actual.annotations, !!actual.definition) : [];
  return [...diffValues(pickComparedFields(tool), pickComparedFields(actual), "", isDroppable), ...hints];
}

function diffDefinitions({ definition, description }: Tool, actual: Tool): Difference[] {
  // `toolspec-schema` reports an invalid tool.
  if (!definition?.inputSchema || description === undefined || !actual.definition) return [];
  const pickComparedFields = (source: JsonObject): JsonObject => ({
    ...omitKeys(source, ["name"]),
    annotations: omitKeys(source.annotations, Object.keys(HINT_DEFAULTS)),
  });
  const hints = diffHints(asObject(definition.annotations), asObject(actual.definition.annotations), true);
  return [...diffValues(pickComparedFields(definition), pickComparedFields(actual.definition), "", isDroppable), ...hints];
}

const diffTool = (tool: Tool, actual: Tool): Difference[] =>
  dedupeByKey([...diffDefinitions(tool, actual), ...diffIndexedFields(tool, actual)], ({ pointer }) => pointer);

const NO_DIFFERENCE: ToolDiff = { missing: [], stale: [], changed: [] };

export function diffTools(expected: Entry, actual: Entry): ToolDiff {
  if (!expected.tools || !actual.tools) return NO_DIFFERENCE;
  const result: ToolDiff = { missing: [], stale: [], changed: [] };
  const expectedTools = indexByText(expected.tools, (tool) => tool.name);
  const actualTools = indexByText(actual.tools, (tool) => tool.name);
  for (const [name, tool] of expectedTools) {
    const counterpart = actualTools.get(name);
    const differences = counterpart ? diffTool(tool, counterpart) : [];
    if (!counterpart) result.missing.push(tool);
    else if (differences.length > 0) result.changed.push({ tool, actual: counterpart, differences });
  }
  // A tool with an unreadable name could be the one that appears stale.
  if (expectedTools.size === expected.tools.length)
    result.stale = [...actualTools].filter(([name]) => !expectedTools.has(name)).map(([, tool]) => tool);
  return result;
}
