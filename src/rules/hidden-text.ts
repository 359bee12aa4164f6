import { findHiddenCharacters, mayHideText, stripInvisibleCharacters } from "../formats/hidden-characters.ts";
import { formatFieldPath, walkJson } from "../formats/json/pointer.ts";
import { formatCount } from "../util/format.ts";
import { asString } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

export const hiddenText: Rule<"file"> = {
  id: "hidden-text",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "Text that a model reads and a reviewer cannot see",
  explanation:
    "Orchestrators pass cards and tools to a model, so invisible text can inject instructions that a reviewer misses. This rule detects Unicode tag characters, direction overrides, and three or more consecutive zero-width characters, except those that emoji or a writing system need.",
  messages: {
    default: '"{subject}" has {characters}, such as U+{codePoint}, so a model reads different text than a reviewer sees.',
  },
  check({ json, card, toolSpec }) {
    if (!json || !(card ?? toolSpec) || !(card?.hasSubstitutions || mayHideText(json.text))) return;
    const root = card?.value ?? json.value;
    const results: (RuleResult & { kind: string })[] = [];
    walkJson(root, (value, pointer, key) => {
      const { kind, characters = "" } = findHiddenCharacters(key) ?? findHiddenCharacters(asString(value) ?? "") ?? {};
      if (!kind) return;
      // A model may read the report too.
      const subject = stripInvisibleCharacters(formatFieldPath(root, pointer));
      const data = {
        characters: formatCount([...characters].length, kind),
        codePoint: characters.codePointAt(0)?.toString(16).toUpperCase(),
      };
      results.push({
        kind,
        pointer,
        onKey: true,
        subject,
        details: [characters],
        data,
        help: "Retype the text, and check its origin",
      });
    });
    return mergeResults(results, ({ kind }) => kind);
  },
};
