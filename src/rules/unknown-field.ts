import type { Card } from "../formats/a2a/card.ts";
import {
  appendPointer,
  formatFieldPath,
  getLastKey,
  getParentPointer,
  getPointerPattern,
  getPointerValue,
} from "../formats/json/pointer.ts";
import { quoteText } from "../util/format.ts";
import { asObject, type JsonObject, replaceKey } from "../util/values.ts";
import { formatFields, sortPointers } from "./shared/format.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

const MAX_FINDINGS = 4;

function checkMisspellings({ misspelledKeys, value }: Card, isStrict: boolean, canBeFixed: boolean): RuleResult[] {
  const results = misspelledKeys.map(
    ({ pointer, written, required }): RuleResult => ({
      pointer,
      onKey: true,
      subject: formatFieldPath(value, appendPointer(getParentPointer(pointer), written)),
      data: { written, key: getLastKey(pointer) },
      ...(isStrict || required ? { messageId: "refusedSpelling" } : { severity: "notice", messageId: "ignoredSpelling" }),
      help: canBeFixed ? 'Correct the spelling, or run "agent-registry-drift fix"' : "Correct the spelling",
    }),
  );
  const byField = mergeResults(results, ({ pointer }) => getPointerPattern(pointer));
  // A card that is entirely in snake_case has one cause.
  return byField.length > MAX_FINDINGS ? mergeResults(results, ({ messageId }) => messageId) : byField;
}

function checkCardFields({ unknownFields, value, version }: Card, isStrict: boolean): RuleResult[] {
  const pointers = sortPointers(unknownFields, value);
  const [pointer] = pointers;
  if (pointer === undefined) return [];
  return [
    {
      pointer,
      onKey: true,
      subject: formatFieldPath(value, pointer),
      values: pointers.map((item) => formatFieldPath(value, item)),
      ...(isStrict ? { messageId: "modern" } : { severity: "notice", messageId: version === "1.0" ? "ignored" : "legacy" }),
      data: { fields: formatFields(value, pointers) },
      help: 'Move custom data into "capabilities.extensions", or remove it',
    },
  ];
}

function checkToolSpecFields(toolSpec: JsonObject): RuleResult[] {
  const values = Object.keys(toolSpec).filter((key) => key !== "tools" && key !== "server");
  const [subject] = values;
  if (subject === undefined) return [];
  const help = 'Move custom data into a tool\'s "_meta", or remove it';
  return [
    {
      pointer: appendPointer("", subject),
      onKey: true,
      subject,
      values,
      severity: "notice",
      messageId: "toolSpec",
      data: { values },
      help,
    },
  ];
}

export const unknownField: Rule<"file"> = {
  id: "unknown-field",
  group: "card",
  input: "file",
  severity: "error",
  catalogLevel: "off",
  summary: "A field that a card or tool spec does not define",
  explanation:
    "The registry reportedly rejects a 1.0 card with an unknown field. In a 0.3 card the finding is a notice, unless the key is a misspelled required field. The other rules read a misspelled or snake_case key as the correct key. In a tool spec, a top-level key other than `tools` and `server` is a notice.",
  fixesKeys: true,
  messages: {
    refusedSpelling: '"{written}" is a misspelling of "{key}", so the registry reportedly rejects the card.',
    ignoredSpelling: '"{written}" is a misspelling of "{key}", so readers ignore it.',
    modern: "A2A 1.0 does not define {fields}. The registry reportedly rejects a 1.0 card with an unknown field.",
    ignored: "A2A 1.0 does not define {fields}, so readers ignore that data.",
    legacy: "A2A 0.3 does not define {fields}. A 0.3 card may have more fields, but a 1.0 card may not.",
    toolSpec:
      'A tool spec does not define "{values}". How the registry treats keys other than "tools" and "server" is not known.',
  },
  check({ card, toolSpec, isInRepository, skipsRegistryLimits, document, json }) {
    if (toolSpec?.wrapper === "tools") return checkToolSpecFields(toolSpec.value);
    const isStrict = card?.version === "1.0" && !skipsRegistryLimits;
    return (
      card && [...checkMisspellings(card, isStrict, isInRepository && document === json), ...checkCardFields(card, isStrict)]
    );
  },
  // Outer keys come first in the list, so each pointer resolves by the time it is used.
  fix: (draft, card) =>
    card.misspelledKeys.map(({ pointer, written }) => {
      replaceKey(asObject(getPointerValue(draft, getParentPointer(pointer))), written, getLastKey(pointer));
      return `Renamed ${quoteText(written)} to ${quoteText(getLastKey(pointer))}.`;
    }),
};
