import { getScope } from "../compare/names.ts";
import { formatList, quoteList, quoteText } from "../util/format.ts";
import { formatSetting } from "../util/setting-names.ts";
import { formatEntry, getKindNoun, getKindPlural, getTargetPointer } from "./shared/format.ts";
import { suggestRegistration } from "./shared/remediation.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

export const notRegistered: Rule<"lookup"> = {
  id: "not-registered",
  group: "drift",
  input: "lookup",
  severity: "error",
  summary: "No registry entry matches",
  explanation:
    "No entry has the card's name or one of its public URLs. The finding lists the most similar entries. Set `entry` to select one.",
  messages: {
    default: "No entry matches {target} in {source}, so it cannot be discovered.",
    elsewhere: "No entry matches {target} in {source}, but another location has {entries}.",
  },
  check(lookup, context) {
    if (lookup.outcome !== "absent") return;
    const { nearest, registry, expected, caveat, entriesElsewhere = [] } = lookup;
    const name =
      (registry.provider.acceptsEntrySetting ? context.settings.entry : undefined) ??
      (expected.name || expected.interfaces?.[0]?.url);
    const emptyNote = registry.scope?.entry ? undefined : `It lists no ${getKindPlural(expected)}.`;
    const result: Omit<RuleResult, "help"> = {
      pointer: getTargetPointer(context),
      subject: name ?? "tools",
      severity: context.file.isFoundByContent ? "warning" : undefined,
      data: {
        target: name === undefined ? `this ${getKindNoun(expected)}` : quoteText(name),
        source: registry.describeSource(),
        entries: formatList(entriesElsewhere, formatEntry),
      },
    };
    if (entriesElsewhere.length > 0) {
      const locations = quoteList([...new Set(entriesElsewhere.map((entry) => getScope(entry).location ?? ""))]);
      return [
        {
          ...result,
          messageId: "elsewhere",
          help: `Add ${locations} to ${formatSetting("location")}, or unset ${formatSetting("location")} to read every location`,
        },
      ];
    }
    return [
      {
        ...result,
        addendum: nearest.length > 0 ? `Nearest: ${formatList(nearest, formatEntry)}.` : emptyNote,
        caveat,
        ...suggestRegistration(lookup, context),
      },
    ];
  },
};
