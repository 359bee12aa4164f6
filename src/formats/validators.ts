// The bundle replaces this module with one that loads precompiled validators: see scripts/bundle.mjs.
import { readFileSync } from "node:fs";
import { Ajv, type ValidateFunction } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";
import AjvDraft04 from "ajv-draft-04";
import { asObject, getOrInsertComputed, isObject, isString, type JsonObject } from "../util/values.ts";

/** The base name of a file in `schemas/`. */
export type SchemaName = "card-0.3" | "card-1.0" | "tools" | "resource" | "snapshot";

const DIALECT_COMPILERS = { "draft-04": AjvDraft04.default, "draft-07": Ajv, "2019-09": Ajv2019, "2020-12": Ajv2020 };

/** A JSON Schema dialect, whose validator is its meta-schema. */
export type Dialect = keyof typeof DIALECT_COMPILERS;

export const DIALECT_NAMES = Object.keys(DIALECT_COMPILERS);

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  discriminator: true,
  messages: false,
  strictTypes: false,
  code: { source: true },
});

/** Replaces each `$ref` with its definition: across a `$ref`, Ajv concatenates errors in quadratic time and omits the field's type. */
function inlineDefinitions(value: unknown, definitions: JsonObject): unknown {
  if (Array.isArray(value)) return value.map((item) => inlineDefinitions(item, definitions));
  if (!isObject(value)) return value;
  if (isString(value.$ref)) return inlineDefinitions(definitions[value.$ref.replace("#/$defs/", "")], definitions);
  const members = Object.entries(value).filter(([key]) => key !== "$defs");
  return Object.fromEntries(members.map(([key, member]) => [key, inlineDefinitions(member, definitions)]));
}

/** Returns the validator, and the Ajv instance that has its source code. */
export function compileValidator(name: SchemaName | Dialect): [compiler: unknown, validate: ValidateFunction] {
  if (name in DIALECT_COMPILERS) {
    const compiler = new DIALECT_COMPILERS[name as Dialect]({ verbose: true, validateFormats: false, code: { source: true } });
    return [compiler, compiler.getSchema(compiler.defaultMeta() as string) as ValidateFunction];
  }
  const schema = JSON.parse(readFileSync(new URL(`schemas/${name}.json`, import.meta.url), "utf8"));
  return [ajv, ajv.compile(asObject(inlineDefinitions(schema, schema.$defs)))];
}

const validators = new Map<string, ValidateFunction>();

export const getValidator = (name: SchemaName | Dialect): ValidateFunction =>
  getOrInsertComputed(validators, name, () => compileValidator(name)[1]);
