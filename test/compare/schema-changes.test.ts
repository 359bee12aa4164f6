import { Ajv2020 } from "ajv/dist/2020.js";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { findSchemaChanges } from "../../src/compare/compatibility/schema-changes.ts";

const STRING = { type: "string" };
const NUMBER = { type: "number" };
const INTEGER = { type: "integer" };
const createObject = (properties, keywords = {}) => ({ type: "object", properties, ...keywords });
const createTagged = (kind, value) => createObject({ kind: { const: kind }, value }, { required: ["kind"] });

/** Formats each change as "path keyword", with a "?" if it is undecided. */
const listChanges = (previous, current, role = "input") =>
  findSchemaChanges(previous, current, role).map(
    ({ path, keyword, isBreaking }) => `${path.join(".")} ${keyword}${isBreaking ? "" : "?"}`,
  );

it.each([
  ["a type", NUMBER, INTEGER, ["a type"]],
  ["null", { anyOf: [STRING, { type: "null" }] }, STRING, ["a type"]],
  ["nullable", { ...STRING, nullable: true }, STRING, ["a type"]],
  ["a first type", {}, STRING, ["a type"]],
  ["an enum", { enum: ["x", "y"] }, { enum: ["x"] }, ["a enum"]],
  ["a first enum", STRING, { ...STRING, enum: ["x"] }, ["a enum"]],
  ["constants in a union", { oneOf: [{ const: "x" }, { const: "y" }] }, { oneOf: [{ const: "x" }] }, ["a enum"]],
  ["both bounds", NUMBER, { ...NUMBER, minimum: 0, maximum: 9 }, ["a minimum", "a maximum"]],
  ["an exclusive bound", { ...NUMBER, minimum: 0 }, { ...NUMBER, exclusiveMinimum: 0 }, ["a exclusiveMinimum"]],
  ["a length", { ...STRING, maxLength: 9 }, { ...STRING, maxLength: 8 }, ["a maxLength"]],
  [
    "items",
    { type: "array", items: NUMBER },
    { type: "array", items: INTEGER, uniqueItems: true },
    ["a uniqueItems", "a.[] type"],
  ],
  ["a nested requirement", createObject({ b: STRING }), createObject({ b: STRING }, { required: ["b"] }), ["a.b required"]],
  [
    "a map's values",
    { type: "object", additionalProperties: NUMBER },
    { type: "object", additionalProperties: INTEGER },
    ["a.* type"],
  ],
  [
    "a member of an intersection",
    { allOf: [createObject({ b: NUMBER }), createObject({ c: STRING })] },
    createObject({ b: INTEGER, c: STRING }),
    ["a.b type"],
  ],
  [
    "a member of a discriminated union",
    { oneOf: [createTagged("x", STRING), createTagged("y", NUMBER)] },
    { oneOf: [createTagged("y", INTEGER), createTagged("x", STRING)] },
    ["a.value type"],
  ],
  [
    "a discriminated union",
    { oneOf: [createTagged("x", STRING), createTagged("y", NUMBER)] },
    createTagged("x", STRING),
    ["a.kind enum"],
  ],
  ["a pattern", STRING, { ...STRING, pattern: "^(a+)+$" }, ["a pattern?"]],
  ["a format", STRING, { ...STRING, format: "date" }, ["a format?"]],
  ["a negation", STRING, { ...STRING, not: { const: "x" } }, ["a not?"]],
])("reports %s only in the direction that breaks callers", (_name, wide, narrow, expected) => {
  const [wideSchema, narrowSchema] = [createObject({ a: wide }), createObject({ a: narrow })];
  expect(listChanges(wideSchema, narrowSchema, "input")).toEqual(expected);
  expect(listChanges(narrowSchema, wideSchema, "output")).toEqual(expected);
  expect(listChanges(narrowSchema, wideSchema, "input")).toEqual([]);
  expect(listChanges(wideSchema, narrowSchema, "output")).toEqual([]);
});

it.each([
  ["integer bounds", { ...INTEGER, exclusiveMinimum: 0 }, { ...INTEGER, minimum: 1 }],
  ["a draft-04 bound", { ...NUMBER, minimum: 0, exclusiveMinimum: true }, { ...NUMBER, exclusiveMinimum: 0 }],
  ["a default bound", STRING, { ...STRING, minLength: 0, description: "Text." }],
  ["a union", { type: ["string", "null"] }, { anyOf: [{ type: "null" }, STRING] }],
  ["a boolean", { type: "boolean" }, { enum: [false, true] }],
  ["a reference", STRING, { allOf: [{ $ref: "#/$defs/a%20b" }], description: "Text." }],
  ["an anchor", STRING, { $ref: "#text" }],
])("treats two spellings of %s as equal", (_name, first, second) => {
  const schemas = [first, second].map((a) => createObject({ a }, { $defs: { "a b": { ...STRING, $anchor: "text" } } }));
  expect([...listChanges(schemas[0], schemas[1]), ...listChanges(schemas[1], schemas[0])]).toEqual([]);
});

it.each([
  ["a remote reference", { $ref: "https://example.com/1" }, { $ref: "https://example.com/2" }, ["a $ref?"]],
  ["a bound that replaces a pattern", { ...STRING, pattern: "^.$" }, { ...STRING, maxLength: 1 }, ["a maxLength?"]],
  ["an enum that replaces a range", { ...INTEGER, minimum: 1, maximum: 2 }, { enum: [1, 2] }, ["a enum?"]],
  [
    "a range split in two",
    NUMBER,
    {
      anyOf: [
        { ...NUMBER, minimum: 0 },
        { ...NUMBER, maximum: 0 },
      ],
    },
    ["a minimum?"],
  ],
  ["a tuple", { type: "array", prefixItems: [STRING] }, { type: "array", prefixItems: [NUMBER] }, ["a prefixItems?"]],
  ["a reference cycle", STRING, { $ref: "#/properties/a" }, [" ?"]],
])("leaves %s undecided", (_name, previous, current, expected) => {
  expect(listChanges(createObject({ a: previous }), createObject({ a: current }))).toEqual(expected);
});

it.each(["input", "output"])("reports a removed %s property, and not an added one", (role) => {
  for (const keywords of [{}, { additionalProperties: false }]) {
    const [one, two] = [createObject({ a: STRING }, keywords), createObject({ a: STRING, b: STRING }, keywords)];
    expect(listChanges(two, one, role)).toEqual(["b properties"]);
    expect(listChanges(one, two, role)).toEqual([]);
  }
  expect(listChanges(createObject({ a: STRING }, { required: ["a"] }), { type: "object" }, role)).toEqual(["a properties"]);
});

it("reports a recursive or shared definition once, at its own pointer", () => {
  const createSchema = (weight) =>
    createObject(
      { first: { $ref: "#/$defs/Leg" }, last: { $ref: "#/$defs/Leg" } },
      { $defs: { Leg: createObject({ next: { $ref: "#/$defs/Leg" }, weight }) } },
    );
  expect(findSchemaChanges(createSchema(NUMBER), createSchema(INTEGER), "input")).toMatchObject([
    { path: ["first", "weight"], previous: "number", current: "integer", pointer: "/$defs/Leg/properties/weight/type" },
  ]);
});

it("follows a reference inside a keyword that it does not evaluate", () => {
  const createSchema = (value) =>
    createObject({ a: { ...STRING, not: { $ref: "#/$defs/b" } } }, { $defs: { b: { const: value } } });
  expect(listChanges(createSchema("x"), createSchema("y"))).toEqual(["a not?"]);
});

it("terminates on definitions whose expansion is exponential", () => {
  const createSchema = (combineReferences, leaf) => ({
    $ref: "#/$defs/0",
    $defs: { ...Array.from({ length: 40 }, (_, index) => combineReferences({ $ref: `#/$defs/${index + 1}` })), 40: leaf },
  });
  const compareLeaves = (combineReferences) =>
    findSchemaChanges(createSchema(combineReferences, NUMBER), createSchema(combineReferences, INTEGER), "input");
  expect(compareLeaves((a) => createObject({ a, b: a }))).toMatchObject([{ keyword: "type", isBreaking: true }]);
  expect(compareLeaves((a) => ({ anyOf: [a, a] }))).toMatchObject([{ keyword: "", isBreaking: false }]);
});

/** Generates a schema, a widened copy of it, and values that may be valid for either. */
const { widening } = fc.letrec((tiedEntry) => {
  const createRange = (type, lowerKeyword, upperKeyword, createValue) =>
    fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2), fc.option(fc.nat(2))).map(([lower, span, below, above]) => ({
      narrow: { type, [lowerKeyword]: lower, [upperKeyword]: lower + span },
      wide: { type, [lowerKeyword]: Math.max(0, lower - below), ...(above !== null && { [upperKeyword]: lower + span + above }) },
      values: [0, 1, 2, 3, 4, 5, 6, 7].map(createValue),
    }));
  const constants = ["a", "bc", 1, 2.5, true, null];
  const leaf = fc.oneof(
    createRange("integer", "minimum", "maximum", (size) => size),
    createRange("string", "minLength", "maxLength", (size) => "a".repeat(size)),
    fc.constant({ narrow: INTEGER, wide: NUMBER, values: [9, 0.5] }),
    fc.tuple(fc.subarray(constants, { minLength: 1 }), fc.subarray(constants)).map(([values, added]) => ({
      narrow: { enum: values },
      wide: { enum: [...new Set([...added, ...values])] },
      values: constants,
    })),
  );
  const array = tiedEntry("widening").map(({ narrow, wide, values }) => ({
    narrow: { type: "array", items: narrow },
    wide: { type: "array", items: wide },
    values: values.map((value) => [value]),
  }));
  const object = fc
    .tuple(tiedEntry("widening"), fc.boolean(), fc.boolean())
    .map(([{ narrow, wide, values }, isRequired, addsProperty]) => ({
      narrow: createObject({ a: narrow }, { required: ["a"], additionalProperties: false }),
      wide: createObject(
        { a: wide, ...(addsProperty && { b: STRING }) },
        { required: isRequired ? ["a"] : [], additionalProperties: false },
      ),
      values: [{}, ...values.flatMap((a) => [{ a }, { a, b: "" }])],
    }));
  const union = fc.tuple(tiedEntry("widening"), tiedEntry("widening"), fc.boolean()).map(([first, second, addsMember]) => ({
    narrow: addsMember ? first.narrow : { anyOf: [first.narrow, second.narrow] },
    wide: { anyOf: [second.wide, first.wide] },
    values: [...first.values, ...second.values],
  }));
  return { widening: fc.oneof({ maxDepth: 3 }, leaf, array, object, union) };
});

it("reports no edit that only widens an input, and every reversal that Ajv shows to reject a value", () => {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, code: { optimize: false } });
  let narrowingCount = 0;
  fc.assert(
    fc.property(widening, fc.boolean(), ({ narrow, wide, values }, usesReference) => {
      const narrowSchema = createObject({ root: narrow });
      const wideSchema = usesReference
        ? createObject({ root: { $ref: "#/$defs/wide" } }, { $defs: { wide } })
        : createObject({ root: wide });
      const [acceptsNarrow, acceptsWide] = [ajv.compile(narrowSchema), ajv.compile(wideSchema)];
      const instances = values.map((root) => ({ root }));
      expect(instances.filter((instance) => acceptsNarrow(instance) && !acceptsWide(instance))).toEqual([]);
      expect(listChanges(narrowSchema, wideSchema)).toEqual([]);
      if (!instances.some((instance) => acceptsWide(instance) && !acceptsNarrow(instance))) return;
      narrowingCount++;
      expect(listChanges(wideSchema, narrowSchema)).not.toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(narrowingCount).toBeGreaterThan(100);
});
