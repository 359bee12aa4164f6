import { formatFieldPath, getLastKey, getParentPointer } from "../formats/json/pointer.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

export const toolAsSkill: Rule<"file"> = {
  id: "tool-as-skill",
  group: "card",
  input: "file",
  severity: "warning",
  catalogLevel: "off",
  summary: "A skill declares an MCP tool schema",
  explanation:
    "`inputSchema` and `outputSchema` are fields of an MCP tool, not of an A2A skill. The finding is an error in a 1.0 card, which the registry reportedly rejects.",
  canExceedSeverity: true,
  messages: {
    modern:
      '"{subject}" has the MCP tool field "{key}", which is invalid in a skill, so the registry reportedly rejects the card.',
    legacy: '"{subject}" has the MCP tool field "{key}", which A2A clients ignore.',
  },
  check: ({ card, skipsRegistryLimits }) =>
    mergeResults(
      card?.toolContracts.map((pointer) => ({
        pointer,
        onKey: true,
        subject: formatFieldPath(card.value, getParentPointer(pointer)),
        data: { key: getLastKey(pointer) },
        ...(card.version === "1.0" && !skipsRegistryLimits
          ? { severity: "error", messageId: "modern" }
          : { messageId: "legacy" }),
        help: 'Describe the input in "description" and "examples", or register the tools as an MCP server, from a toolspec.json',
      })),
    ),
};
