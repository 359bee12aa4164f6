import { expect, it } from "vitest";
import { parseJson } from "../../src/formats/json/document.ts";
import { rewriteJson } from "../../src/formats/json/rewrite.ts";

const document = parseJson("file", '{"a": 1234567890123456781, "b": [1234567890123456782, 1.0, 1, 2e0], "c": "1.0"}');
const applyEdit = ({ a, b, c }) => ({ c, moved: { b: b.toReversed(), a } });

it("keeps the source text of each number that moves", () => {
  expect(rewriteJson(document, applyEdit(document.value), applyEdit).text).toBe(
    '{"moved": {"b": [2e0, 1, 1.0, 1234567890123456782], "a": 1234567890123456781}, "c": "1.0"}',
  );
});

it("keeps the source text of numbers when another value changes", () => {
  const replaceText = (value) => ({ ...structuredClone(value), c: 2 });
  expect(rewriteJson(document, replaceText(document.value), replaceText).text).toBe(document.text.replace('"1.0"', "2"));
});
