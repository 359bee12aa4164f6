import { getEntryLabel } from "../compare/names.ts";
import { formatEntry } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

const help =
  'Add a target for it. If another repository owns it, add an "ignore" item, and if it is retired, have its owner unregister it';

export const orphanEntry: Rule<"orphans"> = {
  id: "orphan-entry",
  group: "set-up",
  input: "orphans",
  severity: "warning",
  summary: "A registry entry matches no target",
  explanation:
    "With `audit`, a manual entry matches no target in this repository. Only the kinds of entry that the repository has targets for are audited. The entry may belong to another team, so the finding has no delete command. The rule is skipped if a target is unreadable or only some targets were selected.",
  messages: { default: "{entry} is registered, but no target in this repository claims it, so nothing keeps it up to date." },
  check: (orphans, { file }) =>
    orphans.map((entry) => ({
      pointer: file.root ?? "",
      subject: getEntryLabel(entry),
      data: { entry: formatEntry(entry) },
      help,
    })),
};
