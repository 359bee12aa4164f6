import { formatFieldPath } from "../formats/json/pointer.ts";
import type { Difference } from "../model/diff.ts";
import { formatValue, quoteList } from "../util/format.ts";
import { formatDiff } from "./shared/describe-diff.ts";
import { sortByDocumentOrder } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const metadataDrift: Rule<"match"> = {
  id: "metadata-drift",
  group: "drift",
  input: "match",
  severity: "warning",
  summary: "The registry's copy differs",
  explanation:
    "A value that no other drift rule covers differs, such as the name, the description, the agent's version, a skill's text, a standalone skill's front matter, the preferred interface, or any other field of the stored card. One finding at the first difference shows the whole diff.",
  messages: { default: '"{subject}" is {expected} here, but {actual} in {registry}, which is what orchestrators read.' },
  check(match, context) {
    const root = context.file.card?.value ?? context.file.document?.value;
    const differences = sortByDocumentOrder(match.diff.metadata, root);
    const [first] = differences;
    if (!first) return;
    const getFieldPath = ({ pointer }: Difference): string => formatFieldPath(root, pointer);
    const values = differences.map(getFieldPath);
    return [
      {
        pointer: first.pointer,
        subject: getFieldPath(first),
        values,
        details: differences.map(({ expected }, index) => `${values[index]} ${JSON.stringify(expected)}`),
        data: { expected: formatValue(first.expected), actual: formatValue(first.actual) },
        addendum: values.length > 1 ? `It also differs in ${quoteList(values.slice(1))}.` : undefined,
        diff: formatDiff(differences, getFieldPath),
        ...suggestUpdate(match, context),
      },
    ];
  },
};
