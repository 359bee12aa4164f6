import { formatFieldPath, getPointerPattern, walkJson } from "../formats/json/pointer.ts";
import { containsSecret } from "../formats/json/redact.ts";
import { findSecrets } from "../util/secrets.ts";
import { isString } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

export const secret: Rule<"file"> = {
  id: "secret",
  group: "file",
  input: "file",
  severity: "error",
  summary: "A credential in a public document",
  explanation:
    "Every caller can read a card or a tool spec. This rule detects known key formats, private keys, and passwords or tokens in a URL, but not examples such as `YOUR_API_KEY`. The value is redacted in all output, even if the rule is off.",
  messages: { default: '"{subject}" contains {format}, which anyone who can read this document can use.' },
  check({ json, card, toolSpec, isInRepository }) {
    if (!json || !(card ?? toolSpec) || !(card?.hasSubstitutions || containsSecret(json.text))) return;
    const root = card?.value ?? json.value;
    const help = isInRepository
      ? "Revoke it, since it stays in the git history, and remove it from the file"
      : "Revoke it, and remove it from the document's source";
    const results: RuleResult[] = [];
    walkJson(root, (value, pointer, key) => {
      for (const text of isString(value) ? [key, value] : [key]) {
        const secrets = findSecrets(text);
        if (!secrets[0]) continue;
        const details = secrets.map(({ start, end }) => text.slice(start, end));
        results.push({
          pointer,
          onKey: text === key,
          subject: formatFieldPath(root, pointer),
          details,
          data: { format: secrets[0].name },
          help,
        });
      }
    });
    return mergeResults(results, ({ pointer, data }) => `${data?.format} ${getPointerPattern(pointer)}`);
  },
};
