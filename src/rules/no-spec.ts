import { getEntryLabel, getPlatform } from "../compare/names.ts";
import { formatEntry } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule } from "./shared/rule.ts";

export const noSpec: Rule<"match"> = {
  id: "no-spec",
  group: "drift",
  input: "match",
  severity: "error",
  catalogLevel: "warning",
  summary: "Registered without a spec",
  explanation:
    "A `NO_SPEC` entry has a URL, but no skills, tags or tools to search. For a manual entry, try an update in place first. The API documents the type as immutable, so you may have to recreate the entry, which may break its bindings and IAP policies. For an automatic entry, redeploy the workload so that it serves its card or tools. The rule also reports a Gemini Enterprise agent whose stored text is not a card.",
  suppresses: [
    "empty-index",
    "missing-skill",
    "stale-skill",
    "missing-tag",
    "stale-tag",
    "not-searchable",
    "missing-tool",
    "stale-tool",
    "tool-drift",
  ],
  isNeverPending: true,
  messages: {
    invalidCard: "The card that {registry} stores for {entry} {defect}, so it cannot call the agent.",
    automatic: '{platform} registered "{name}" without {content}, so no {searchable} of it can be found.',
    manual: '"{name}" is registered as NO_SPEC, without its {kind}, so no {searchable} of it can be found.',
  },
  check(match, context) {
    const { actual, expected } = match;
    if (!actual.noSpec || expected.noSpec) return;
    if (actual.cardDefect !== undefined) {
      const data = { entry: formatEntry(actual), defect: actual.cardDefect };
      return [{ pointer: "/name", subject: "card", messageId: "invalidCard", data, ...suggestUpdate(match, context) }];
    }
    const platform = getPlatform(actual);
    const [content, searchable] = expected.kind === "agent" ? ["a card", "skill or tag"] : ["any tools", "tool"];
    const data = { platform, name: actual.name || getEntryLabel(actual), content, searchable };
    const pointer = context.file.toolSpec?.pointer ?? "/skills";
    return [
      { pointer, subject: "NO_SPEC", messageId: platform ? "automatic" : "manual", data, ...suggestUpdate(match, context) },
    ];
  },
};
