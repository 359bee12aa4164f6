import { RULES, RULES_BY_ID } from "../rules/index.ts";
import type { Rule } from "../rules/shared/rule.ts";
import { CheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";
import type { Runtime } from "../util/runtime.ts";
import { formatSuggestion } from "../util/spelling.ts";
import type { CommandArguments } from "./command.ts";
import { unfilledPlaceholder } from "./render/unfilled-placeholder.ts";

/** Returns the rule's text for both `explain` and docs/rules.md. */
export const formatExplanation = ({ explanation, suppresses }: Rule): string =>
  suppresses ? `${explanation} This finding suppresses ${suppresses.map((id) => `\`${id}\``).join(", ")}.` : explanation;

export function runExplainCommand({ positionals }: CommandArguments, runtime: Runtime): number {
  if (positionals.length === 0)
    runtime.stdout.write(
      RULES.map(({ id, severity, summary }) => `${id.padEnd(20)} ${severity.padEnd(8)} ${summary}\n`).join(""),
    );
  for (const id of positionals) {
    const rule = id === unfilledPlaceholder.id ? unfilledPlaceholder : RULES_BY_ID.get(id);
    if (!rule) throw new CheckError(`${quoteText(id)} is not a rule. ${formatSuggestion(id, [...RULES_BY_ID.keys()])}`);
    runtime.stdout.write(`${id} (${rule.severity} by default): ${rule.summary}\n\n${formatExplanation(rule)}\n`);
  }
  return 0;
}
