import { appendPointer, formatFieldPath, getPointerValue } from "../formats/json/pointer.ts";
import { formatList, quoteText } from "../util/format.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Rule } from "./shared/rule.ts";

const MAX_ITEM_COUNT = 100;

const getCompactSize = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

const findLargestFields = (root: unknown, parent: string): { pointer: string; bytes: number }[] =>
  Object.entries(getPointerValue(root, parent) as object)
    .map(([key, member]) => ({ pointer: appendPointer(parent, key), bytes: getCompactSize(member) }))
    .sort((a, b) => b.bytes - a.bytes)
    .slice(0, 3);

export const tooLarge: Rule<"file"> = {
  id: "too-large",
  group: "file",
  input: "file",
  severity: "error",
  catalogLevel: "off",
  summary: "The spec exceeds the registry's size limit",
  explanation:
    "The registry rejects a spec that has more than 100 skills or tools, or exceeds `max-bytes` as compact UTF-8 JSON. The rejection reportedly can arrive after the deployment has succeeded. The finding is a warning if only whitespace exceeds the limit.",
  hasDistinctSubjects: true,
  isRegistryLimit: true,
  messages: {
    count: "There are {count} {items}, and the registry rejects more than {maxCount}.",
    size: "As compact JSON this is {size} bytes, and the registry rejects more than {maxBytes}. Largest fields: {fields}.",
    both: "There are {count} {items}, and the registry rejects more than {maxCount}. As compact JSON this is {size} bytes, and the registry rejects more than {maxBytes}. Largest fields: {fields}.",
    whitespace:
      "The file is {byteLength} bytes, over the registry's {maxBytes}, but {size} without whitespace. An unmodified upload may be rejected.",
  },
  check({ json, card, toolSpec, byteLength = 0, maxBytes }) {
    if (!json || !(card ?? toolSpec)) return;
    const count = (card?.skills ?? toolSpec?.tools ?? []).length;
    const items = card ? "skills" : "tools";
    const value = card?.value ?? json.value;
    const size = byteLength > maxBytes || card?.hasSubstitutions ? getCompactSize(value) : byteLength;
    const data = { count, items, maxCount: MAX_ITEM_COUNT, size, maxBytes, byteLength };
    if (size > maxBytes) {
      const largestFields = findLargestFields(value, toolSpec?.tools?.length ? toolSpec.pointer : "");
      const fields = formatList(
        largestFields,
        ({ pointer, bytes }) => `${quoteText(formatFieldPath(value, pointer))} (${bytes} bytes)`,
      );
      const help = `Shorten them, or move detail to a linked page. If your registry accepts more, set ${formatSetting("max-bytes")}`;
      const messageId = count > MAX_ITEM_COUNT ? "both" : "size";
      return [
        { pointer: largestFields[0]?.pointer ?? "", onKey: true, subject: "size", messageId, data: { ...data, fields }, help },
      ];
    }
    if (count > MAX_ITEM_COUNT) {
      const help = `Merge some ${items}, or split them over several services`;
      return [{ pointer: toolSpec?.pointer ?? "/skills", subject: items, messageId: "count", data, help }];
    }
    const help = "Upload it as compact JSON, or shorten it";
    return byteLength > maxBytes
      ? [{ pointer: "", subject: "whitespace", severity: "warning", messageId: "whitespace", data, help }]
      : [];
  },
};
