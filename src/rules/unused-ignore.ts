import type { Rule } from "./shared/rule.ts";

export const unusedIgnore: Rule<"unusedIgnores"> = {
  id: "unused-ignore",
  group: "set-up",
  input: "unusedIgnores",
  severity: "notice",
  summary: "An ignore item matched nothing",
  explanation:
    "An `ignore` item in the config file matched no finding, and could hide a future one. The item is checked only if its rule ran on its files.",
  messages: { default: 'The ignore item for "{subject}" matched no finding, and would hide a later one unnoticed.' },
  check: (items) => items.map(({ item, document, pointer }) => ({ document, pointer, subject: item, help: "Remove it" })),
};
