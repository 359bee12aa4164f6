// Cards and registry entries are untrusted. These functions escape their text for each output format.
import { toUnicodeEscape, truncateText } from "../util/format.ts";
import { memoizeByString } from "../util/values.ts";

/** Control characters, line separators and bidirectional marks. `\p{Cc}` would load Unicode tables. */
const UNPRINTABLE = /[^ -~\u00a0-\u2027\u202f-\u2065\u206a-\uffff]|##\[/g;

// The runner interprets `##[` anywhere in a line.
const breakWorkflowCommands = (found: string): string => (found === "##[" ? `##${toUnicodeEscape("[")}` : toUnicodeEscape(found));

/**
 * Escapes text as one line for a terminal or log. Never start a line with the result: the runner also interprets a leading `::`.
 */
export const escapeControlCharacters = (text: string): string =>
  text.replace(UNPRINTABLE, (found) => (found === "\t" ? "  " : breakWorkflowCommands(found)));

/** Returns JSON with the same characters escaped, which parses to the same value. */
export const formatJson = (value: unknown): string =>
  `${JSON.stringify(value, null, 2)}\n`.replace(
    /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|##\[/g,
    breakWorkflowCommands,
  );

export const escapeCommandData = (text: string): string =>
  text.split("\n").map(escapeControlCharacters).join("\n").replaceAll("%", "%25").replaceAll("\n", "%0A");

export const escapeCommandProperty = (text: string): string =>
  escapeCommandData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

const ZERO_WIDTH_SPACE = "\u200b";

/** Fast path: most text needs no escaping. */
const SAFE_TEXT = /^\w[\w ./:-]*\w$/;

function createFence(text: string, minimum: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((maxLength, run) => Math.max(maxLength, run.length), 0);
  return "`".repeat(Math.max(minimum, longest + 1));
}

/** GitHub does not document that code suppresses a mention, so mentions are escaped there too. */
export const escapeCodeText = (text: string): string =>
  escapeControlCharacters(text).replace(/(?<![\w/])@(?=\w)/g, `@${ZERO_WIDTH_SPACE}`);

export function formatCodeSpan(text: string): string {
  if (SAFE_TEXT.test(text)) return `\`${text}\``;
  const content = escapeCodeText(text) || " ";
  const fence = createFence(content, 1);
  const padding = /^[` ]|[` ]$/.test(content) && content.trim() ? " " : "";
  return fence + padding + content + padding + fence;
}

/** Escapes text for an issue's title, where only code spans, mentions and references are markup. */
export const escapeTitle = (text: string, limit: number): string =>
  truncateText(escapeControlCharacters(text).replace(/[@#]/g, `$&${ZERO_WIDTH_SPACE}`), limit);

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Cached: the text outside quotes comes from a rule's template, and repeats in each of its findings. */
const words = memoizeByString((text) =>
  escapeControlCharacters(text)
    .replace(/[@#]|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, `$&${ZERO_WIDTH_SPACE}`)
    .replace(/[\\`*_[\]~$]/g, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character] ?? ""),
);

/** Returns the original of a quoted string. One with an escaped invisible character is returned unchanged. */
function unquoteText(quoted: string): string {
  if (!quoted.includes("\\") && quoted.indexOf('"', 1) === quoted.length - 1) return quoted.slice(1, -1);
  try {
    return quoted.includes("\\u") ? quoted : JSON.parse(quoted);
  } catch {
    return quoted;
  }
}

/** Converts a message to Markdown: quoted text becomes code, and the rest cannot form markup, a link or a mention. */
export const formatMessageMarkdown = (message: string): string =>
  message
    .split(/((?:"(?:[^"\\]|\\.){0,2000}")+)/)
    .map((part, index) => (index % 2 === 0 ? words(part) : formatCodeSpan(unquoteText(part))))
    .join("");

/** A pipe ends a table cell even inside code. */
const escapeTableCell = (markdown: string): string => markdown.replaceAll("\\|", `\\${ZERO_WIDTH_SPACE}|`).replaceAll("|", "\\|");

/** Returns a Markdown table of the cells, which are Markdown, or "" if there is only the header. */
export const formatTable = ([header = [], ...body]: string[][]): string =>
  body.length === 0
    ? ""
    : [header, header.map(() => "---"), ...body].map((cells) => `| ${cells.map(escapeTableCell).join(" | ")} |`).join("\n");

/** `content` is inserted verbatim, so the caller must escape it if needed. */
export function formatCodeFence(content: string, language: string): string {
  const fence = createFence(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

export const encodeUrlPath = (path: string): string =>
  path
    .split("/")
    .map((part) => encodeURIComponent(part).replace(/[()'!*]/g, (character) => `%${character.charCodeAt(0).toString(16)}`))
    .join("/");
