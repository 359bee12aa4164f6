import { printParseErrorCode, visit } from "jsonc-parser";
import { createDepthError, MAX_DEPTH } from "../../util/limits.ts";
import { formatSetting } from "../../util/setting-names.ts";
import type { ParseError, Span } from "../document.ts";

type Explanation = [cause: string, hint: string];

/** In `{{NAME}}` the first brace opens an object, so the error is at the second. */
const PLACEHOLDER = /^(\$\{|\{\{|\{ *[\w.-]+ *\}|\$[A-Z]|__[A-Z]|<(?!HTML>)[A-Z_\d]+>)/;

/** The text at the error identifies the cause better than the parser's error code. */
const listPatternExplanations = (): [RegExp, ...Explanation][] => [
  [/^```/, "it is wrapped in a Markdown code fence", "Remove the ``` lines"],
  [/^(\/[/*]|#)/, "it has a comment", "Remove it: JSON has no comments"],
  [/^(<{7}|={7}|>{7})/, "it has a merge conflict marker", "Resolve the conflict"],
  [
    PLACEHOLDER,
    "it has a template placeholder outside a string",
    `Set its value in ${formatSetting("variables")}, or put it in quotes`,
  ],
  [/^</, "it is HTML or XML", "Save the JSON itself, not a page about it"],
  [/^'/, "it has single quotes", "Use double quotes"],
  [/^[\u2018-\u201f]/, "it has curly quotes", "Use straight double quotes"],
  [/^(True|False|None|NaN|undefined)\b/, "it has an invalid literal", "Write true, false or null"],
  [/^[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/, "it has an invisible character or a no-break space", "Use plain spaces"],
  [/^[\w-]+\s*:/, "it has a key without quotes", "Put the key in double quotes"],
];

const EXPLANATIONS_BY_CODE: Record<string, Explanation> = {
  CommaExpected: ["a comma is missing before this", "Add the comma"],
  ColonExpected: ["a colon is missing after a key", "Add the colon"],
  UnexpectedEndOfString: ["a string is not closed on its line", "Close it, and write a line break as \\n"],
  InvalidCharacter: ["a string contains a raw tab or control character", "Escape it, as \\t"],
  InvalidEscapeCharacter: ["a string has an invalid escape sequence", "Write a backslash as \\\\"],
  InvalidUnicode: ["a \\u escape lacks its four hex digits", "Complete it, or write the backslash as \\\\"],
  EndOfFileExpected: ["more text follows the end of the JSON value", "Keep one value in the file"],
};

const SCRIPT_HINT = 'Check the card that it builds: write the card to a file, or pipe it to "agent-registry-drift check -"';

/** The parser continues after an error, so the first one aborts it. */
function findFirstError(file: string, text: string): { code: string; span: Span } {
  let violation = { code: "", span: { start: 0, end: 1 } };
  let depth = 0;
  const stopSignal = Symbol();
  const enterContainer = (): void => {
    if (++depth > MAX_DEPTH) throw createDepthError(file);
  };
  const leaveContainer = (): void => void depth--;
  const onError = (code: number, start: number, length: number): never => {
    violation = { code: printParseErrorCode(code), span: { start, end: start + length } };
    throw stopSignal;
  };
  try {
    visit(
      text,
      {
        onObjectBegin: enterContainer,
        onArrayBegin: enterContainer,
        onObjectEnd: leaveContainer,
        onArrayEnd: leaveContainer,
        onError,
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    if (thrown !== stopSignal) throw thrown;
  }
  return violation;
}

/** Explains why `JSON.parse` rejected `text`. Its own message quotes the file, which may contain a secret. */
export function diagnoseJsonError(file: string, text: string): ParseError {
  if (text.trim() === "")
    return { cause: "the file is empty", hint: "Write its content again", text, span: { start: 0, end: 0 } };
  if (text.startsWith("#!") || /\.(ba|z)?sh$/.test(file))
    return { cause: "it is a script", hint: SCRIPT_HINT, text, span: { start: 0, end: text.search(/$/m) } };
  const { code, span } = findFirstError(file, text);
  const textAfter = text.slice(span.start, span.start + 100);
  const textBefore = text.slice(0, span.start).trimEnd();
  const lastCharacterSpan = { start: textBefore.length - 1, end: textBefore.length };
  if (textAfter === "")
    return {
      cause: "it ends before every bracket is closed",
      hint: "Check whether it was truncated",
      text,
      span: lastCharacterSpan,
    };
  if (/^[\]}]/.test(textAfter) && textBefore.endsWith(","))
    return { cause: "it has a trailing comma", hint: "Remove the comma", text, span: lastCharacterSpan };
  if (code === "InvalidSymbol" && text[span.start - 1] === '"' && /^\w/.test(textAfter)) {
    return { cause: "a quote inside a string ends it early", hint: 'Write that quote as \\"', text, span: lastCharacterSpan };
  }
  const [cause, hint] = listPatternExplanations()
    .find(([pattern]) => pattern.test(textAfter))
    ?.slice(1) ??
    EXPLANATIONS_BY_CODE[code] ?? ["it has unexpected text here", "Correct the syntax"];
  return { cause: String(cause), hint: String(hint), text, span };
}
