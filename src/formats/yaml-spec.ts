import type { FileData } from "../util/files.ts";
import type { Deployment } from "./a2a/deployment.ts";
import { decodeUtf8, isParseError, type ParseError, type SourceDocument } from "./document.ts";
import { createParsedSpec, type ParsedSpec, parseSpec } from "./spec.ts";
import { readYamlStream } from "./yaml.ts";

function readSingleDocument(file: string, contents: FileData): SourceDocument | ParseError {
  const text = decodeUtf8(contents);
  if (typeof text !== "string") return text;
  const documents = readYamlStream(file, text, { intAsBigInt: true });
  if (isParseError(documents)) return documents;
  const [first, second] = documents;
  if (second) return { cause: "it has several documents", hint: "Keep one document in the file", text, span: second.locate("") };
  return first ?? { cause: "the file is empty", hint: "Restore its content", text, span: { start: 0, end: 0 } };
}

/** Parses a card or a tool spec that is written in YAML. `json` is its conversion, and positions refer to the YAML text. */
export function parseYamlSpec(file: string, contents: FileData, deployment: Deployment): ParsedSpec {
  const document = readSingleDocument(file, contents);
  if (isParseError(document)) return createParsedSpec({ ...document, format: "YAML" }, file, 0, deployment);
  const serializeValue = (indent: number): string =>
    JSON.stringify(document.value, (_key, value) => (typeof value === "bigint" ? JSON.rawJSON(String(value)) : value), indent);
  const spec = parseSpec(file, serializeValue(2), deployment);
  if (spec.kind !== "card" && spec.kind !== "tool-spec") return { ...spec, document };
  return { ...spec, document, byteLength: Buffer.byteLength(serializeValue(0)), isRendered: true };
}
