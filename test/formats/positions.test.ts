import * as fc from "fast-check";
import { expect, it } from "vitest";
import { parseJson } from "../../src/formats/json/document.ts";
import { walkJson } from "../../src/formats/json/pointer.ts";
import { LineIndex } from "../../src/formats/positions.ts";
import { MAX_CATALOG_ITEMS } from "../../src/util/limits.ts";
import { assertProperty } from "../helpers/arbitraries.mjs";

function getPosition(text, pointer, onKey?) {
  const span = parseJson("file", text).locate(pointer, onKey);
  return new LineIndex(text).getRange(span);
}

it("marks a value, its key, or the nearest existing ancestor", () => {
  const text = '{\r\n "a/b": {"list": [1, "😀x"]}\r\n}';
  expect(getPosition(text, "/a~1b/list/1")).toEqual({
    line: 2,
    column: 22,
    endLine: 2,
    endColumn: 27,
    excerpt: [' "a/b": {"list": [1, ', '"😀x"', "]}"],
  });
  expect(getPosition(text, "/a~1b/absent/deeper").excerpt[1]).toBe('"a/b"');
  expect(getPosition('{"key": 1}', "/key", true).excerpt[1]).toBe('"key"');
});

it("shows only the surroundings of a span in a long line", () => {
  const { column, excerpt } = getPosition(JSON.stringify(Array(10_000).fill("item")), "/5000");
  expect([column, excerpt.join("").length]).toEqual([35_002, 128]);
});

it("finds every value and key of any JSON", () => {
  const stringUnit = fc.constantFrom(...'a"\\[]{}:,/~ \n😀');
  return assertProperty(
    fc.property(fc.jsonValue({ stringUnit }), fc.constantFrom("", "\t", " \r\n"), (value, indent) => {
      const document = parseJson("file", ` ${JSON.stringify([value], null, indent)}`);
      const getMarkedText = ({ start, end }) => JSON.parse(document.text.slice(start, end));
      walkJson(document.value, (member, pointer, key) => {
        expect([member, key]).toContainEqual(getMarkedText(document.locate(pointer, true)));
        if (typeof member !== "object") expect(getMarkedText(document.locate(pointer))).toBe(member);
      });
      expect(document.findDuplicateKeys()).toEqual([]);
    }),
    500,
  );
});

it("marks the last of two equal keys, however it is spelled", () => {
  const text = '{"a": {"b": 1}, "\\u0061": {"b": 2}}';
  expect([getPosition(text, "/a/b").excerpt[1], parseJson("file", text).findDuplicateKeys()]).toEqual(["2", ["/a"]]);
});

it("locates many deeply nested pointers in a large file", () => {
  const items = Array(100_000).fill({ id: "x" });
  const document = parseJson("file", "[".repeat(150) + JSON.stringify(items, null, 1) + "]".repeat(150), MAX_CATALOG_ITEMS);
  const positions = new LineIndex(document.text);
  const lines = items.map(
    (_item, index) => index % 10 || positions.getRange(document.locate(`${"/0".repeat(150)}/${index}/id`)).line,
  );
  expect(lines[99_990]).toBe(3 * 99_990 + 3);
});

it.each([
  ['{"a": 1, "a": 2}', "/a"],
  ['{"a": 1}', "/absent"],
  ["[1]", "/1"],
])("parses %s once for repeated lookups of %s", (text, pointer) => {
  const document = parseJson("file", text);
  const span = document.locate(pointer);
  const tree = document.getTree();
  expect(document.locate(pointer)).toEqual(span);
  expect(document.getTree()).toBe(tree);
});

it("masks a secret that starts on an earlier line, or far back on this one", () => {
  const block = `{\n"key": "-----BEGIN ${"PRIVATE"} KEY-----\nMIIEvQIBADANBgkqhkiG9w0BAQEFAASC\n"}`;
  const start = block.indexOf("MII");
  expect(new LineIndex(block).getRange({ start, end: start + 4 }).excerpt.join("")).toMatch(/^\*+$/);
  const long = JSON.stringify({ a: `https://example.com/?api_key=${"k3".repeat(200)}`, b: 1 });
  expect(getPosition(long, "/b").excerpt.join("")).toMatch(/^…\*+","b":1}$/);
});
