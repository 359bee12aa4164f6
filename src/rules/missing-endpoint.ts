import { formatInterface } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const missingEndpoint: Rule<"match"> = {
  id: "missing-endpoint",
  group: "drift",
  input: "match",
  severity: "warning",
  summary: "An interface is not in the registry",
  explanation:
    "The card lists an interface that the registry lacks. A changed URL is `stale-endpoint` instead. An interface that only the stored card has counts as registered, unless the entry lists no interfaces. The finding is an error for the first interface, which clients prefer.",
  canExceedSeverity: true,
  messages: {
    default: "{registry} lacks the interface {interface}, so callers that discover this entry cannot use it.",
    preferred: "{registry} lacks the preferred interface {interface}, so callers that discover this entry cannot use it.",
  },
  check: (match, context) =>
    match.diff.interfaces.missing.map((item) => ({
      pointer: item.pointer ?? "",
      subject: item.url,
      data: { interface: formatInterface(item) },
      ...(item === match.expected.interfaces?.[0] && { severity: "error", messageId: "preferred" }),
      ...suggestUpdate(match, context, "update-url"),
    })),
};
