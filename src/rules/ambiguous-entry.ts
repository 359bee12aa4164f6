import type { Entry } from "../model/entry.ts";
import { formatList } from "../util/format.ts";
import { formatSetting } from "../util/setting-names.ts";
import { formatEntry, getTargetPointer } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const ambiguousEntry: Rule<"lookup"> = {
  id: "ambiguous-entry",
  group: "set-up",
  input: "lookup",
  severity: "error",
  summary: "The matching entry is ambiguous",
  explanation:
    "Several entries in one location match equally well, or a differing entry shares only its name, its URL or its tool names with the target. Nothing is compared until `entry` selects one.",
  messages: {
    several: "{count} entries match equally, so none was compared: {entries}.",
    otherOwner: 'This file differs from {entry}, which is the entry of "{owner}". It was not compared.',
    unconfirmed:
      "Possible match by {evidence} only: {entry} differs from this {kind} and may belong to another. It was not compared.",
    invalidCard:
      "Possible match by {evidence} only: {entry} stores a card that {defect}, and may belong to another. It was not compared.",
  },
  check(lookup, context) {
    if (lookup.outcome !== "ambiguous") return;
    const { candidates, owner, registry, expected } = lookup;
    const [entry] = candidates as [Entry];
    const isSingle = candidates.length === 1;
    const singleId = owner !== undefined ? "otherOwner" : entry.cardDefect === undefined ? "unconfirmed" : "invalidCard";
    const ruleInput = expected.kind === "agent" ? "name or URL" : "tool names";
    return [
      {
        pointer: getTargetPointer(context),
        subject: "entry",
        severity: context.file.isFoundByContent && isSingle ? "warning" : undefined,
        messageId: isSingle ? singleId : "several",
        data: {
          count: candidates.length,
          entries: formatList(candidates, formatEntry),
          entry: formatEntry(entry),
          owner,
          evidence: ruleInput,
          defect: entry.cardDefect,
        },
        help:
          owner === undefined
            ? registry.provider.describeDisambiguation(isSingle)
            : `If it is not meant to be registered, name it in ${formatSetting("exclude")}`,
      },
    ];
  },
};
