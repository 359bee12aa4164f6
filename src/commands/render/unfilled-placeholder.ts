import type { RunConfig } from "../../config/run-config.ts";
import { getPointerValue, splitPointer } from "../../formats/json/pointer.ts";
import { findUnfilledPlaceholders, isUrlKey, type Placeholder } from "../../formats/variables.ts";
import type { Rule, RuleResult } from "../../rules/shared/rule.ts";
import { asString, dedupeByKey } from "../../util/values.ts";

/** Only `render` runs this rule: a committed file can leave its placeholders to the deployment. */
export const unfilledPlaceholder: Rule<"file"> = {
  id: "unfilled-placeholder",
  group: "card",
  input: "file",
  severity: "error",
  summary: "A placeholder has no value",
  explanation:
    "Only `render` reports this rule, regardless of `rules` and `ignore`, because the placeholder would be registered unchanged. Set its value with `--variables`. Outside a URL, `${name}` is a placeholder only if the name is in upper case or is defined in any `variables` of the config file.",
  messages: { default: '"{subject}" has no value, so it would be registered unchanged.' },
  check: ({ json }) => findPlaceholderResults(json?.value, new Set()),
};

function isInUrl({ pointer, text }: Placeholder, root: unknown): boolean {
  const key = splitPointer(pointer).at(-1) ?? "";
  const words = `${key} ${asString(getPointerValue(root, pointer)) ?? ""}`.split(/\s/);
  return isUrlKey(key) || words.some((word) => word.includes("://") && word.includes(text));
}

/** A description can legitimately contain `${name}`. */
function isVariableName({ text }: Placeholder, known: ReadonlySet<string>): boolean {
  const name = /\w[\w.-]*/.exec(text)?.[0] ?? "";
  return known.has(name) || /(^|\.)[A-Z_][A-Z\d_]*$/.test(name);
}

export const getVariableNames = ({ configFile }: RunConfig): Set<string> =>
  new Set([configFile, ...(configFile?.targets ?? [])].flatMap((item) => [...(item?.overrides.variables?.keys() ?? [])]));

/** `known` has the configured variable names, which count as variables in any letter case. */
export function findPlaceholderResults(root: unknown, known: ReadonlySet<string>): RuleResult[] {
  const placeholders = findUnfilledPlaceholders(root).filter((item) => isInUrl(item, root) || isVariableName(item, known));
  return dedupeByKey(placeholders, ({ text }) => text).map(({ pointer, text }) => ({
    pointer,
    subject: text,
    help: "Set the variable with --variables=NAME=VALUE",
  }));
}
