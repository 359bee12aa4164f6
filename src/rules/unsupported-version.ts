import type { Card } from "../formats/a2a/card.ts";
import { isA2aVersion } from "../formats/a2a/versions.ts";
import { getParentPointer } from "../formats/json/pointer.ts";
import { isString } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

function checkInterfaceVersions({ interfaces }: Card): RuleResult[] {
  const help = 'Write the A2A version that the server implements there, "1.0" or "0.3", and not MCP\'s or the agent\'s own';
  return mergeResults(
    interfaces.flatMap(({ protocolVersion: subject, pointer = "" }): RuleResult[] =>
      subject === undefined || isA2aVersion(subject)
        ? []
        : [
            {
              pointer: `${getParentPointer(pointer)}/protocolVersion`,
              subject,
              severity: "warning",
              messageId: "interface",
              help,
            },
          ],
    ),
  );
}

export const unsupportedVersion: Rule<"file"> = {
  id: "unsupported-version",
  group: "card",
  input: "file",
  severity: "error",
  catalogLevel: "off",
  summary: "The registry does not support the card's A2A version",
  explanation:
    "The registry reportedly rejects a card without `supportedInterfaces` unless its `protocolVersion` is 0.3.x. The finding is a warning if an interface of a 1.0 card has a `protocolVersion` that is not an A2A version, such as an MCP date.",
  suppresses: ["version-drift"],
  messages: {
    interface: '"{subject}" is not a version of A2A, so clients that select an interface by its version skip this one.',
    unsupported: '"protocolVersion" is "{version}". The registry reportedly rejects a card that is neither A2A 0.3 nor 1.0.',
    missing:
      'The card has neither "supportedInterfaces" nor a "protocolVersion". The registry reportedly rejects a card that is neither A2A 0.3 nor 1.0.',
  },
  check({ card, skipsRegistryLimits }, { match }) {
    // A warning must not suppress `version-drift`, which fails the check.
    if (card?.version === "1.0") return match?.diff.otherVersion === undefined ? checkInterfaceVersions(card) : undefined;
    if (!card || card.declaredVersion === "0.3" || card.declaredVersion === "1.0") return;
    const version = card.value.protocolVersion ?? undefined;
    // Any other type is a schema violation.
    if (version !== undefined && !isString(version)) return;
    if (version !== undefined && skipsRegistryLimits) return;
    const messageId = version === undefined ? "missing" : "unsupported";
    const help =
      'If the server implements 0.3, write "protocolVersion": "0.3.0". If it implements 1.0, list its URL in "supportedInterfaces"';
    return [{ pointer: "/protocolVersion", subject: "protocolVersion", messageId, data: { version }, help }];
  },
};
