import { quoteText } from "../util/format.ts";
import { formatEntry } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const inactiveAgent: Rule<"match"> = {
  id: "inactive-agent",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "The agent is inactive in Gemini Enterprise",
  explanation:
    "The agent in the app is disabled or suspended, could not be created or deployed, or was rejected in review. The finding quotes the app's reason.",
  isNeverPending: true,
  messages: {
    default: 'The agent {entry} is "{subject}", so it cannot be used.',
    withReason: 'The agent {entry} is "{subject}", so it cannot be used. The app reports {reason}.',
    rejected: "The agent {entry} was rejected, so it stays private. The app reports {reason}.",
  },
  check({ actual }, { file }) {
    if (!actual.inactive) return;
    const { state, reason } = actual.inactive;
    const data = { entry: formatEntry(actual), reason: reason && quoteText(reason, 500) };
    if (state === "PRIVATE")
      return [
        { pointer: "/name", subject: state, messageId: "rejected", data, help: "Fix the cause, and request a review again" },
      ];
    const help = `${state.endsWith("FAILED") ? "Fix the cause and deploy it again" : "Enable it in the app"}${file.isRegistered ? ", or delete it" : ', or unset "gemini-enterprise" for this target'}`;
    return [{ pointer: "/name", subject: state, messageId: reason ? "withReason" : "default", data, help }];
  },
};
