import { getContextProvider } from "./shared/context.ts";
import type { Rule } from "./shared/rule.ts";

export const notSynced: Rule<"failedWrite"> = {
  id: "not-synced",
  group: "set-up",
  input: "failedWrite",
  severity: "error",
  summary: "The entry was not updated by sync",
  explanation:
    "`sync` refused to write the entry, Google rejected the write, or the entry still had drift afterwards. This finding fails the run regardless of `rules`, `ignore` and `fail-on`.",
  messages: { refused: "Not written to {provider}. {reason}", failed: "{reason}" },
  check({ reason, help, pointer, resource, isRefused }, ruleContext) {
    const { id, displayName: provider } = getContextProvider(ruleContext);
    return [{ pointer, subject: resource ?? id, messageId: isRefused ? "refused" : "failed", data: { provider, reason }, help }];
  },
};
