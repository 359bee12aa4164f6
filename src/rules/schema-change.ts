import { diffTools } from "../compare/diff/tools.ts";
import type { Rule } from "./shared/rule.ts";
import { describeSchemaChange, findToolSchemaChanges } from "./shared/tool-changes.ts";

export const schemaChange: Rule<"change"> = {
  id: "schema-change",
  group: "change",
  input: "change",
  severity: "notice",
  summary: "A tool's schema changed, with unknown effect",
  explanation:
    "A tool's schema changed in a way whose compatibility cannot be determined, such as a `pattern`, a `format`, a condition, a tuple, a remote `$ref` or a union whose members overlap.",
  messages: {
    default:
      'This change sets "{keyword}" of {field} of the tool "{tool}" from {previous} to {current}. Compatibility is unknown.',
    complex:
      'This change modifies {field} of the tool "{tool}", whose schema is too complex to compare. Compatibility is unknown.',
  },
  check({ baseline }, { file: { expected } }) {
    if (!expected || !baseline) return;
    return diffTools(expected, baseline).changed.flatMap(({ tool, actual }) =>
      findToolSchemaChanges(tool, actual)
        .filter(({ isBreaking }) => !isBreaking)
        .map((change) => ({
          ...describeSchemaChange(tool, change),
          messageId: change.keyword ? "default" : "complex",
          help: "Check that existing callers still work",
        })),
    );
  },
};
