import { expect, it } from "vitest";
import {
  escapeCommandProperty,
  escapeControlCharacters,
  formatCodeSpan,
  formatJson,
  formatMessageMarkdown,
  formatTable,
} from "../../src/reporters/escape.ts";

it.each([
  [escapeControlCharacters, "a\x1b[2J\n##[error]", "a\\u001b[2J\\u000a##\\u005berror]"],
  [escapeCommandProperty, "a,b:c%\nd", "a%2Cb%3Ac%25%0Ad"],
  [formatCodeSpan, "`a``", "``` `a`` ```"],
  [formatMessageMarkdown, 'Tag "<b>" is *not* <here>', "Tag `<b>` is \\*not\\* &lt;here&gt;"],
  [formatTable, [["Name"], ["`a|b`"]], "| Name |\n| --- |\n| `a\\|b` |"],
])("escapes case %#", (escapeText, text, expected) => {
  expect(escapeText(text)).toBe(expected);
});

it("prints JSON that is safe in a log, and reads back the same", () => {
  const value = ["##[group]", "\u009b", "\u202e"];
  expect(formatJson(value)).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(formatJson(value))).toEqual(value);
});
