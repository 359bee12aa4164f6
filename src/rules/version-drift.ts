import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const versionDrift: Rule<"match"> = {
  id: "version-drift",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "Registered as another A2A version",
  explanation:
    "The registry stores a 0.3 card and the local card is 1.0, or the reverse. An entry without a stored card only needs to share a protocol version with the card's interfaces.",
  messages: {
    default: "The card is A2A {version}, but {registry} stores it as {subject}, so callers may choose the wrong protocol.",
  },
  check(match, context) {
    const { otherVersion } = match.diff;
    const { card } = context.file;
    if (!card || otherVersion === undefined) return;
    const pointer = card.version === "1.0" ? "/supportedInterfaces" : "/protocolVersion";
    return [{ pointer, subject: otherVersion, data: { version: card.version }, ...suggestUpdate(match, context) }];
  },
};
