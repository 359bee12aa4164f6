import { splitPointer } from "../formats/json/pointer.ts";
import type { Difference } from "../model/diff.ts";
import { formatDiff } from "./shared/describe-diff.ts";
import { sortByDocumentOrder } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

const getFieldPath = ({ pointer }: Difference): string => splitPointer(pointer).join(".");

export const toolDrift: Rule<"match"> = {
  id: "tool-drift",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "The registry's copy of a tool differs",
  explanation:
    "A tool's description or hints differ. If the Service's tool spec is available, all other fields are compared too, including the schemas. Without it, a hint that is false equals an absent hint, because the API omits false values.",
  messages: {
    default: `The registry's copy of the tool "{subject}" differs in "{fields}", so agents select and call it by an outdated definition.`,
  },
  check: (match, context) =>
    match.diff.tools.changed.map(({ tool, differences }) => {
      const sortedDifferences = sortByDocumentOrder(differences, tool.definition);
      return {
        pointer: `${tool.pointer}${sortedDifferences[0]?.pointer}`,
        subject: tool.name,
        details: sortedDifferences.map(({ pointer, expected }) => `${tool.name} ${pointer} ${JSON.stringify(expected)}`),
        data: { fields: sortedDifferences.map(getFieldPath) },
        diff: formatDiff(sortedDifferences, getFieldPath),
        ...suggestUpdate(match, context),
      };
    }),
};
