import { getRequiredSchemes } from "../formats/a2a/security.ts";
import { quoteList } from "../util/format.ts";
import { isObject } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

export const undeclaredSecurity: Rule<"file"> = {
  id: "undeclared-security",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "A security requirement names no declared scheme",
  explanation: "Each scheme that the card or a skill requires must be defined in `securitySchemes` under exactly that name.",
  messages: {
    default: 'The scheme "{subject}" is required, but "securitySchemes" lacks it, so callers cannot tell how to authenticate.',
  },
  check({ card }) {
    const schemes = card?.value.securitySchemes ?? {};
    // Any other type is a schema violation.
    if (!card || !isObject(schemes)) return;
    const undeclared = getRequiredSchemes(card.value).filter(({ name }) => !Object.hasOwn(schemes, name));
    const names = Object.keys(schemes);
    const help = `Declare it there${names.length > 0 ? `, or require what is declared: ${quoteList(names)}` : ""}`;
    return mergeResults(undeclared.map(({ name, pointer }) => ({ pointer, onKey: true, subject: name, help })));
  },
};
