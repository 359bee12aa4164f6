import { isMixed } from "../formats/a2a/card.ts";
import { getSecuredObjects } from "../formats/a2a/security.ts";
import { asObject, isSameJson } from "../util/values.ts";
import type { Rule } from "./shared/rule.ts";

export const unusedSecurity: Rule<"file"> = {
  id: "unused-security",
  group: "card",
  input: "file",
  severity: "notice",
  summary: "No requirement names a declared security scheme",
  explanation:
    "Clients send credentials only for a scheme that the card or a skill requires, so defining it in `securitySchemes` has no effect by itself. A card that offers an extended card is exempt.",
  messages: {
    default: 'The card declares "{schemes}", but has no security requirement, so clients that follow it send no credentials.',
  },
  check({ card }) {
    const schemes = Object.keys(asObject(card?.value.securitySchemes));
    if (!card || schemes.length === 0) return;
    const { value, version, violations } = card;
    if (isMixed(card) || violations.some(({ pointer }) => pointer.startsWith("/securitySchemes"))) return;
    if (value.supportsAuthenticatedExtendedCard || asObject(value.capabilities).extendedAgentCard) return;
    // A malformed requirement counts, because other rules report it.
    const requirements = getSecuredObjects(value).flatMap(({ security, securityRequirements }) => [
      security,
      securityRequirements,
    ]);
    if (!requirements.every((list) => isSameJson(list ?? [], []))) return;
    const help = `If the server needs credentials, require a scheme in "${version === "1.0" ? "securityRequirements" : "security"}"`;
    return [{ pointer: "/securitySchemes", onKey: true, subject: "securitySchemes", data: { schemes }, help }];
  },
};
