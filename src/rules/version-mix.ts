import { isMixed } from "../formats/a2a/card.ts";
import { formatFieldPath } from "../formats/json/pointer.ts";
import { formatValue, quoteShellPath } from "../util/format.ts";
import { formatFields, sortPointers } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

const help = "Keep one version's fields, which for Gemini Enterprise are 0.3's";

export const versionMix: Rule<"file"> = {
  id: "version-mix",
  group: "card",
  input: "file",
  severity: "error",
  catalogLevel: "off",
  summary: "A2A 0.3 and 1.0 mixed in one card",
  explanation:
    "The registry reportedly rejects a card that has fields of both versions, or the 0.3 shape with a 1.x `protocolVersion`. SDKs serve such cards for old clients, so do not commit a served card. A 1.0 card may list a 0.3 interface. `fix --migrate` converts the card to 1.0, which Gemini Enterprise reportedly rejects, so register the output of `render --for gemini-enterprise` there.",
  suppresses: ["version-drift", "legacy-version"],
  isFixedByMigration: true,
  isRegistryLimit: true,
  messages: {
    declared:
      '"protocolVersion" claims {declared}, but the card has the 0.3 shape, with no "supportedInterfaces". The registry reportedly rejects a mixed card and keeps the previous one.',
    fields:
      "This A2A {version} card also has {noun} of {otherVersion}: {fields}. The registry reportedly rejects a mixed card and keeps the previous one.",
  },
  check({ card, path, isInRepository, document, json }) {
    if (!card || !isMixed(card)) return;
    const { value, version } = card;
    const canBeFixed = isInRepository && document === json;
    const pointers = sortPointers(card.otherVersionFields, value);
    const fieldPaths = pointers.map((pointer) => formatFieldPath(value, pointer));
    const declaresModern = card.declaredVersion === "1.0";
    const [otherVersion, noun] = [version === "1.0" ? "0.3" : "1.0", pointers.length > 1 ? "fields" : "a field"];
    return [
      {
        pointer: "url" in value ? "/url" : declaresModern ? "/protocolVersion" : (pointers[0] ?? ""),
        onKey: true,
        subject: "version",
        values: declaresModern ? ["protocolVersion", ...fieldPaths] : fieldPaths,
        messageId: declaresModern ? "declared" : "fields",
        data: {
          declared: formatValue(value.protocolVersion),
          version,
          otherVersion,
          noun,
          fields: formatFields(value, pointers),
        },
        help: canBeFixed ? `${help}. For a pure 1.0 card` : help,
        command: canBeFixed ? `agent-registry-drift fix --migrate ${quoteShellPath(path)}` : undefined,
      },
    ];
  },
};
