import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const missingTool: Rule<"match"> = {
  id: "missing-tool",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "A tool is not indexed",
  explanation: "The tool spec has a tool name that the entry lacks.",
  messages: { default: 'Tool "{subject}" is not indexed, so agents do not know that this server has it.' },
  check: (match, context) =>
    match.diff.tools.missing.map(({ name, pointer }) => ({
      pointer: `${pointer}/name`,
      subject: name,
      ...suggestUpdate(match, context),
    })),
};
