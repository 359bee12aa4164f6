import { isUtf8 } from "node:buffer";
import { CheckError, type ErrorDetails } from "../util/errors.ts";
import type { FileData } from "../util/files.ts";
import { getOrInsertComputed } from "../util/values.ts";

export interface Span {
  start: number;
  end: number;
}

/** A parsed file with source positions. */
export interface SourceDocument {
  file: string;
  text: string;
  value: unknown;
  /** Returns the span of `pointer` or, if it does not resolve, of its nearest ancestor. */
  locate(pointer: string, onKey?: boolean): Span;
  /** Frees the syntax tree that `locate` has cached. */
  releaseTree?(): void;
}

/** A decoding or syntax error, with its position in `text`. */
export interface ParseError {
  /** Undefined for JSON. */
  format?: "YAML";
  cause: string;
  hint: string;
  text: string;
  span: Span;
}

export const isParseError = (result: object): result is ParseError => "cause" in result;

function detectUtf16Encoding(contents: FileData): string | undefined {
  if (contents[0] === 0xff && contents[1] === 0xfe) return "utf-16le";
  return contents[0] === 0xfe && contents[1] === 0xff ? "utf-16be" : undefined;
}

/** Decodes UTF-8 and strips a byte order mark. */
export function decodeUtf8(contents: FileData): string | ParseError {
  const hint = "Save the file as UTF-8";
  const decoded = contents.toString();
  const text = decoded[0] === "\ufeff" ? decoded.slice(1) : decoded;
  if (detectUtf16Encoding(contents) || text[0] === "\0" || text[1] === "\0") {
    return { cause: "it is saved as UTF-16", hint, text: "", span: { start: 0, end: 0 } };
  }
  if (typeof contents === "string" || isUtf8(contents)) return text;
  const start = text.indexOf("\ufffd");
  return { cause: "it has bytes that are not UTF-8", hint, text, span: { start, end: start + 1 } };
}

export function convertParseError({ cause, hint, text, span }: ParseError, documentName: string, file: string): CheckError {
  return new CheckError(`${documentName} cannot be read: ${cause}. ${hint}.`, { file, line: getLineNumber(text, span.start) });
}

export const getLineNumber = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

export const getSourceLocation = (document: SourceDocument, pointer: string, onKey?: boolean): ErrorDetails => ({
  file: document.file,
  line: getLineNumber(document.text, document.locate(pointer, onKey).start),
});

/** Decodes a file that only this tool reads. It accepts UTF-16, which PowerShell's `>` writes. */
export function decodeText(contents: FileData, documentName: string, file: string): string {
  const encoding = detectUtf16Encoding(contents);
  const text = encoding ? new TextDecoder(encoding).decode(contents as Buffer) : decodeUtf8(contents);
  if (typeof text !== "string") throw convertParseError(text, documentName, file);
  return text;
}

const decoders = new Map<string, TextDecoder>();

/** Decodes UTF-8, or UTF-16 with or without a byte order mark. Invalid bytes become U+FFFD. */
export function decodeLossily(contents: Buffer): string {
  const encoding = detectUtf16Encoding(contents) ?? (contents[0] === 0 ? "utf-16be" : contents[1] === 0 ? "utf-16le" : "utf-8");
  return getOrInsertComputed(decoders, encoding, () => new TextDecoder(encoding)).decode(contents);
}

export const hasYamlExtension = (file: string): boolean => /\.ya?ml$/.test(file);

/** Also true for JSON with a comment, HTML or a code fence, whose errors the JSON parser describes better. */
export const startsLikeJson = (text: string): boolean => /^\s*(?:[{[<`]|\/[/*])/.test(text);

/** A file with a YAML extension can be JSON, or a JSON template. */
export const isYamlFile = (file: string, contents: FileData): boolean =>
  hasYamlExtension(file) && !/^\s*[{[]/.test(contents.toString());
