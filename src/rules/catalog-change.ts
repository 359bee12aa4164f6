import { splitPointer } from "../formats/json/pointer.ts";
import { formatList } from "../util/format.ts";
import { formatDiff } from "./shared/describe-diff.ts";
import { formatEntry, getTargetPointer } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const catalogChange: Rule<"catalogChange"> = {
  id: "catalog-change",
  group: "change",
  input: "catalogChange",
  severity: "notice",
  summary: "An entry was added, removed or changed",
  explanation:
    "With `catalog --since`, each entry that differs from the earlier listing is reported. The finding is a warning if the entry was removed, or if its URL, its security, or a tool's description or schema changed.",
  canExceedSeverity: true,
  messages: {
    added: "{entry} was added.",
    removed: "{entry} was removed.",
    changed: "{entry} changed in: {parts}.",
  },
  check({ type, entry, differences }, context) {
    const isSensitive = type === "removed" || differences.some((difference) => difference.isSensitive);
    const parts = formatList([...new Set(differences.map(({ part }) => part))], String);
    return [
      {
        pointer: getTargetPointer(context),
        subject: type,
        messageId: type,
        severity: isSensitive ? "warning" : "notice",
        data: { entry: formatEntry(entry), parts },
        diff: formatDiff(differences, ({ pointer }) => splitPointer(pointer).join(".")) || undefined,
        help: isSensitive
          ? "Confirm with its owner that this is intended, since it affects callers"
          : "If this is unexpected, ask its owner",
      },
    ];
  },
};
