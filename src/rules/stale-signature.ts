import type { Card } from "../formats/a2a/card.ts";
import { asArray, asObject, asString, isSameJson } from "../util/values.ts";
import type { Rule } from "./shared/rule.ts";

const getSignatures = ({ value }: Card): string[] =>
  asArray(value.signatures).map((item) => asString(asObject(item).signature) ?? "");

/** Excludes a placeholder that the deployment fills in. */
const BASE64URL = /^(?!__)[\w-]+=*$/;

export const staleSignature: Rule<"change"> = {
  id: "stale-signature",
  group: "change",
  input: "change",
  severity: "warning",
  summary: "The card changed and its signature did not",
  explanation:
    "A signature covers the whole card, so any edit invalidates it. The rule compares the card with the base and does not verify signatures.",
  messages: { default: "This change edits the card and keeps its signature, so clients that verify it will reject the card." },
  check({ baseline }, { file: { card } }) {
    if (!card?.value.signatures || !baseline?.card) return;
    const previousSignatures = new Set(getSignatures(baseline.card));
    const index = getSignatures(card).findIndex((signature) => BASE64URL.test(signature) && previousSignatures.has(signature));
    if (index < 0 || isSameJson({ ...card.value, signatures: [] }, { ...baseline.card.value, signatures: [] })) return;
    return [
      { pointer: `/signatures/${index}/signature`, subject: "signatures", help: "Sign the card again, or remove the signature" },
    ];
  },
};
