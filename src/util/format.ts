import { redactSecrets } from "./secrets.ts";

/** Truncates `text`. It redacts first, because the detector would miss a truncated secret. */
export function truncateText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const redacted = redactSecrets(text.slice(0, limit + 4096));
  return `${redacted.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export const toUnicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Two texts that differ only by one of these characters would look the same in a message. */
const INVISIBLE = /[\u00a0\u00ad\u200b\u2060\ufeff]/g;

/** Quotes untrusted text for a message. Reporters recognize the quotes, and display the content as code. */
export function quoteText(text: string, limit = 200): string {
  const formatted = redactSecrets(truncateText(text, limit));
  return /^[\w ./:-]*$/.test(formatted) ? `"${formatted}"` : JSON.stringify(formatted).replace(INVISIBLE, toUnicodeEscape);
}

/** Formats any JSON value, truncated for a message. */
export function formatValue(value: unknown, limit = 80): string {
  if (value === undefined) return "absent";
  if (typeof value === "string") return quoteText(value, limit);
  return truncateText(
    JSON.stringify(value, (_key, member) => (typeof member === "string" ? redactSecrets(member) : member)),
    limit,
  );
}

/** Returns "a, b and c", or "a, b and 7 more". */
export function formatList<T>(items: readonly T[], formatItem: (item: T) => string, limit = 8): string {
  if (items.length === 1) return formatItem(items[0] as T);
  const formatted = items.slice(0, limit).map((item) => formatItem(item));
  if (items.length > limit) formatted.push(`${items.length - limit} more`);
  return formatted.length > 1 ? `${formatted.slice(0, -1).join(", ")} and ${formatted.at(-1)}` : formatted.join("");
}

/** Returns "a, b, c", or "a, b, 7 more". */
export const joinFirstItems = (items: readonly string[], limit: number): string =>
  (items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items).join(", ");

export const quoteList = (items: readonly string[], limit?: number): string => formatList(items, quoteText, limit);

export const formatCount = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const capitalizeText = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Quotes `text` as one argument for a POSIX shell. */
export const quoteShellWord = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

export const quoteShellPath = (file: string): string => quoteShellWord(file.startsWith("-") ? `./${file}` : file);

export const formatScope = (project = "", location = ""): string => (location ? `${project}/${location}` : project);
