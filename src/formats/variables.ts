import { isObject, isString } from "../util/values.ts";
import { walkJson } from "./json/pointer.ts";
import { findUrlPlaceholders } from "./urls.ts";

export type Variables = ReadonlyMap<string, string>;

/** Each variable syntax, with the name as a group. The last is a bare `YOUR_NAME`. */
const REFERENCE =
  /\$?\{\{ *([\w.-]+) *\}\}|\$?\{([\w.-]+)\}|<([\w.-]+)>|\$(\w+)|__([A-Za-z\d]+(?:_[A-Za-z\d]+)*)__|\b(YOUR_\w+)/g;
const ENDS_INSIDE_URL = /:\/\/\S*$/;
const MAX_URL_LENGTH = 500;

export const isUrlKey = (key: string): boolean => /ur[li]$/i.test(key);

/** Substitutes in one pass, so that a value is never read as a placeholder. `encodeValue` escapes a value for its context. */
function substituteVariables(
  text: string,
  variables: Variables,
  isUrl: boolean,
  encodeValue = (value: string): string => value,
): string {
  return text.replace(REFERENCE, (reference, double, single, angled, dollar, underscored, runContext, offset: number) => {
    if (runContext && !isUrl && !ENDS_INSIDE_URL.test(text.slice(Math.max(0, offset - MAX_URL_LENGTH), offset))) return reference;
    const name: string = double ?? single ?? angled ?? dollar ?? underscored ?? runContext;
    const value = variables.get(name) ?? (runContext && variables.get(name.slice("YOUR_".length)));
    return value === undefined ? reference : encodeValue(value);
  });
}

export const fillUrl = (url: string, variables: Variables): string => substituteVariables(url, variables, true);

/** JSON Schema's `$ref` and `$id` are not variables. */
const isKeyword = (key: string): boolean => /^\$[a-z]\w*$/.test(key);

/** Returns a copy of `value` with `variables` substituted, in keys too, because an OAuth scope is a key. */
export function fillJson<T>(value: T, variables: Variables, key = ""): T {
  if (isString(value)) return substituteVariables(value, variables, isUrlKey(key)) as T;
  if (Array.isArray(value)) return value.map((item) => fillJson(item, variables)) as T;
  if (!isObject(value)) return value;
  const members = Object.entries(value).map(([name, member]) => [
    isKeyword(name) ? name : substituteVariables(name, variables, false),
    fillJson(member, variables, name),
  ]);
  return Object.fromEntries(members);
}

/** Matches a string with its colon if it is a key, or the text between two strings. */
const TEMPLATE_PART = /"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)("\s*:|"?)|[^"]+/g;

const escapeJsonString = (value: string): string => JSON.stringify(value).slice(1, -1);
const joinLines = (value: string): string => value.replace(/[\r\n]+/g, " ");

/**
 * Substitutes `variables` in a template that is not yet JSON, such as `"streaming": ${STREAMING}`. Line numbers are preserved.
 */
export function fillTemplate(text: string, variables: Variables): string {
  let key = "";
  return text.replace(TEMPLATE_PART, (part, content: string | undefined, end: string) => {
    if (content === undefined) return substituteVariables(part, variables, false, joinLines);
    const isKey = end.endsWith(":");
    const isUrl = !isKey && isUrlKey(key);
    key = isKey ? content : "";
    return isKey && isKeyword(content) ? part : `"${substituteVariables(content, variables, isUrl, escapeJsonString)}${end}`;
  });
}

export interface Placeholder {
  pointer: string;
  /** The source text, such as `${HOST}`. */
  text: string;
}

/** Unlike "{city}", "<name>" and "$5", this form does not occur in prose. */
const UNAMBIGUOUS_PLACEHOLDER = /\$\{\{? *[A-Za-z_][^{}]{0,100}\}\}?/g;
/** The URL fields that A2A defines. Custom data may contain an intentional URI template. */
const DEFINED_URL = /^\/(\w+|provider\/url|\w+Interfaces\/\d+\/url|securitySchemes\/.*|capabilities\/extensions\/\d+\/uri)$/;
const TEMPLATE_PARAMETER = /^\{[^A-Z{][^{}]*\}$/;

function findPlaceholders(text: string, pointer: string, key: string): string[] {
  if (!isUrlKey(key)) return text.match(UNAMBIGUOUS_PLACEHOLDER) ?? [];
  const placeholders = findUrlPlaceholders(text);
  return DEFINED_URL.test(pointer) ? placeholders : placeholders.filter((item) => !TEMPLATE_PARAMETER.test(item));
}

/** Returns the placeholders that remain in a card or a tool spec, in document order. */
export function findUnfilledPlaceholders(root: unknown): Placeholder[] {
  const placeholders: Placeholder[] = [];
  walkJson(root, (value, pointer, key) => {
    const texts = [
      ...(key.match(UNAMBIGUOUS_PLACEHOLDER) ?? []),
      ...(isString(value) ? findPlaceholders(value, pointer, key) : []),
    ];
    for (const text of new Set(texts)) placeholders.push({ pointer, text });
  });
  return placeholders;
}
