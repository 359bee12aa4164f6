import { getEntryNames } from "../compare/entry.ts";
import { getEntryLabel } from "../compare/names.ts";
import type { Entry } from "../model/entry.ts";
import { formatList, quoteText } from "../util/format.ts";
import { getTargetPointer } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

const formatEntryUrl = (entry: Entry): string =>
  `${quoteText(getEntryLabel(entry))} at ${quoteText(entry.interfaces?.[0]?.url ?? "")}`;

export const duplicateEntry: Rule<"match"> = {
  id: "duplicate-entry",
  group: "set-up",
  input: "match",
  severity: "warning",
  summary: "Another entry has the same name",
  explanation:
    "Another entry in the same location has this name and a different URL, often from an earlier deployment. A lookup by name can return either entry.",
  messages: { default: 'The name "{name}" is also registered as {entries}, so callers may pick the wrong entry.' },
  check({ sameNameEntries }, context) {
    const [first] = sameNameEntries;
    if (!first) return;
    const data = { name: getEntryNames(first).at(-1), entries: formatList(sameNameEntries, formatEntryUrl) };
    const help = "If that entry is obsolete, unregister it. If it is another agent, rename one of the two";
    return [
      {
        pointer: getTargetPointer(context),
        subject: getEntryLabel(first),
        values: sameNameEntries.map(getEntryLabel),
        data,
        help,
      },
    ];
  },
};
