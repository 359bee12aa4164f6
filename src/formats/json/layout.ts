// These functions take valid JSON text and change only its whitespace, so numbers such as `1.0` keep their digits.

const STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g;
const STRING_OR_PUNCTUATION = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\}|\[\]|[{}[\],:]/g;
/** Unbounded indentation would make deeply nested text hundreds of times as long. */
const MAX_INDENT_DEPTH = 16;

export const compactJson = (text: string): string => text.replace(STRING_OR_SPACE, "$1");

/** Puts one value on each line, as `JSON.stringify` does. */
export function indentJson(text: string): string {
  let depth = 0;
  const formatLineBreak = (): string => `\n${"  ".repeat(Math.min(depth, MAX_INDENT_DEPTH))}`;
  const indented = compactJson(text).replace(STRING_OR_PUNCTUATION, (token) => {
    if (token === "{" || token === "[") depth++;
    else if (token === "}" || token === "]") {
      depth--;
      return formatLineBreak() + token;
    } else if (token !== ",") return token === ":" ? ": " : token;
    return token + formatLineBreak();
  });
  return `${indented}\n`;
}
