import { getTargetPointer } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const staleTool: Rule<"match"> = {
  id: "stale-tool",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "An indexed tool is no longer in the tool spec",
  explanation: "The entry still lists a tool that was removed or renamed in the tool spec.",
  messages: { default: 'The registry still lists the tool "{subject}", which the tool spec does not have, so calls to it fail.' },
  check: (match, context) =>
    match.diff.tools.stale.map(({ name }) => ({
      pointer: getTargetPointer(context),
      subject: name,
      ...suggestUpdate(match, context),
    })),
};
