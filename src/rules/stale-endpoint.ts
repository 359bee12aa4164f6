import { getUrlKey } from "../compare/equality.ts";
import { getInterfacesPointer } from "../formats/a2a/card.ts";
import { getCoreBinding } from "../formats/a2a/interfaces.ts";
import type { StaleInterface } from "../model/diff.ts";
import { formatSetting } from "../util/setting-names.ts";
import { getTargetPointer } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

function selectMessageId({ actual, replacement, cause }: StaleInterface): string {
  if (actual.url === "") return "noUrl";
  return replacement || cause === "unusable" || cause === "assigned" ? cause : "unlisted";
}

export const staleEndpoint: Rule<"match"> = {
  id: "stale-endpoint",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "The registry sends callers to an old endpoint",
  explanation:
    "The entry or its stored card has a URL or a binding that the local card does not list. An empty, loopback, wildcard, invalid or placeholder URL in the registry is always an error. The finding is a warning if only a trailing slash differs, and a notice if Agent Runtime assigned the URL and the card lists no Agent Runtime URL.",
  messages: {
    noUrl: "{registry} has no URL to send callers to, so none of them can reach it.",
    unusable: '{registry} sends callers to "{subject}", which none of them can reach.',
    unlisted: '{registry} sends callers to "{subject}", which the {kind} does not list.',
    assigned: '{registry} sends callers to "{subject}", which Agent Runtime assigned and the card does not list.',
    binding:
      '{registry} sends callers to "{subject}" over "{actualBinding}", but {expectation} "{binding}", so their calls fail.',
    slash:
      '{registry} sends callers to "{subject}", but {expectation} "{url}". Some servers redirect or reject a call over a trailing slash.',
    url: '{registry} sends callers to "{subject}", but {expectation} "{url}", so they call the wrong address.',
  },
  check: (match, context) =>
    match.diff.interfaces.stale.map((stale) => {
      const { actual, replacement, cause } = stale;
      const { card } = context.file;
      const expectation = match.expected.kind === "agent" ? "the card says" : "it should be";
      const result = {
        pointer: replacement?.pointer ?? (card ? getInterfacesPointer(card) : getTargetPointer(context)),
        onKey: !replacement,
        subject: actual.url,
        details: replacement && [`${getUrlKey(actual)} ${getUrlKey(replacement)} ${getCoreBinding(replacement.binding)}`],
        messageId: selectMessageId(stale),
        data: { expectation, url: replacement?.url, binding: replacement?.binding, actualBinding: actual.binding },
      };
      if (cause === "assigned")
        return { ...result, severity: "notice", help: `To compare it too, give it in ${formatSetting("url")}` };
      return { ...result, severity: cause === "slash" ? "warning" : "error", ...suggestUpdate(match, context, "update-url") };
    }),
};
