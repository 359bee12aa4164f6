import type { Span } from "./document.ts";
import { redactSource } from "./json/redact.ts";

/** Lines and columns start at 1, and `endColumn` is the first column after the span. */
export interface SourceRange {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** The first line of a span, split into the text before it, in it and after it. */
export type Excerpt = [before: string, marked: string, after: string];

const CONTEXT_LENGTH = 60;

/** A PEM block is the only secret that spans several lines. */
const BLOCK_START = "-----BEGIN ";

const LINE_BREAK = /\r\n?|\n/g;

function createExcerpt(redacted: string, start: number, end: number): Excerpt {
  const { length } = redacted;
  const from = Math.max(0, start - CONTEXT_LENGTH);
  const markEnd = Math.min(end, length, start + 2 * CONTEXT_LENGTH);
  const to = Math.min(length, markEnd + CONTEXT_LENGTH);
  return [
    (from > 0 ? "…" : "") + redacted.slice(from, start),
    redacted.slice(start, markEnd).trimEnd(),
    redacted.slice(markEnd, to).trimEnd() + (to < length - 2 ? "…" : ""),
  ];
}

/** Converts offsets to lines and columns. */
export class LineIndex {
  private readonly text: string;
  private readonly lineStarts = [0];
  private readonly redactedLines = new Map<number, string>();
  private redactedText?: string | false;

  constructor(text: string) {
    this.text = text;
    while (LINE_BREAK.test(text)) this.lineStarts.push(LINE_BREAK.lastIndex);
  }

  /** The excerpt is redacted, and truncated if the line is long. */
  getRange({ start, end }: Span): SourceRange & { excerpt: Excerpt } {
    const endLine = this.findLine(end);
    const endLineStart = this.lineStarts[endLine - 1] as number;
    const line = start >= endLineStart ? endLine : this.findLine(start);
    const lineStart = this.lineStarts[line - 1] as number;
    const redacted = this.redactedLines.get(line) ?? this.redactLine(lineStart, this.lineStarts[line] ?? this.text.length);
    this.redactedLines.set(line, redacted);
    const excerpt = createExcerpt(redacted, start - lineStart, end - lineStart);
    return { line, column: start - lineStart + 1, endLine, endColumn: end - endLineStart + 1, excerpt };
  }

  private redactLine(start: number, end: number): string {
    this.redactedText ??= this.text.includes(BLOCK_START) && redactSource(this.text);
    return this.redactedText ? this.redactedText.slice(start, end) : redactSource(this.text.slice(start, end));
  }

  private findLine(offset: number): number {
    const { lineStarts } = this;
    let [low, high] = [1, lineStarts.length];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((lineStarts[middle - 1] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
