import { formatFieldPath, getPointerPattern } from "../formats/json/pointer.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

const MAX_FINDINGS = 3;

export const duplicateKey: Rule<"file"> = {
  id: "duplicate-key",
  group: "file",
  input: "file",
  severity: "error",
  summary: "An object has a duplicate key",
  explanation: "JSON parsers differ in which duplicate they keep, and some reject the file. The other rules read the last value.",
  messages: { default: 'The key "{subject}" is duplicated, so one of its values is lost.' },
  check({ json, wrongKind }) {
    if (!json || wrongKind) return;
    const results = json
      .findDuplicateKeys()
      .map((pointer) => ({ pointer, onKey: true, subject: formatFieldPath(json.value, pointer), help: "Keep one of them" }));
    return mergeResults(results, ({ pointer }) => (results.length > MAX_FINDINGS ? "" : getPointerPattern(pointer)));
  },
};
