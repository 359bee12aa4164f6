import type { Card } from "../../formats/a2a/card.ts";
import { createSourcePointerMapper } from "../../formats/a2a/validate.ts";
import type { SourceDocument, Span } from "../../formats/document.ts";
import { appendPointer, splitPointer } from "../../formats/json/pointer.ts";
import { LineIndex } from "../../formats/positions.ts";
import type { Finding } from "../../model/report.ts";
import { formatHelpText, getDefaultSeverity } from "../../rules/shared/rule.ts";
import { truncateText } from "../../util/format.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { computeDigest, getOrInsertComputed } from "../../util/values.ts";
import type { Violation } from "../evaluate.ts";

/** The target's contribution to a fingerprint. */
export interface FindingOrigin {
  index?: number;
  /** Relative to the repository root. */
  path: string;
  project?: string;
  location?: string;
  /** Distinguishes the file's services, environments or locations. */
  label?: string;
}

export const compareByPosition = (a: Finding, b: Finding): number => a.line - b.line || a.column - b.column;

const isSameSpan = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

const MAX_SUBJECT_LENGTH = 1000;

const createPositionLookup = ({ text }: SourceDocument): LineIndex => new LineIndex(text);

/** Converts diagnostics to findings: adds line numbers and masks secrets. */
export class Locator {
  private readonly positions = new Map<SourceDocument, LineIndex>();
  private readonly translators = new WeakMap<Card, (pointer: string) => string>();

  createFinding({ rule, diagnostic, ruleContext, severity, status }: Violation, origin: FindingOrigin): Finding {
    const { file } = ruleContext;
    const { card } = file;
    const document = diagnostic.document ?? file.document;
    const pointer =
      card?.misspelledKeys.length && !diagnostic.document
        ? getOrInsertComputed(this.translators, card, createSourcePointerMapper)(diagnostic.pointer)
        : diagnostic.pointer;
    const span = document?.locate(pointer, diagnostic.onKey) ?? { start: 0, end: 0 };
    const positions = document ? getOrInsertComputed(this.positions, document, createPositionLookup) : new LineIndex("");
    const subject = redactSecrets(truncateText(diagnostic.subject, MAX_SUBJECT_LENGTH));
    const help = redactSecrets(formatHelpText(diagnostic));
    const { line, column, endLine, endColumn, excerpt } = positions.getRange(span);
    return {
      rule: rule.id,
      severity,
      status,
      isDrift: rule.group === "drift" && getDefaultSeverity(rule, diagnostic) !== "notice",
      forcesComment: diagnostic.forcesComment,
      // A document without a value, such as one with a syntax error, has one span for every pointer.
      isWholeFile: !document?.text || (document.value !== undefined && isSameSpan(span, document.locate(""))),
      subject,
      message: redactSecrets(origin.label ? `In ${origin.label}: ${diagnostic.message}` : diagnostic.message),
      help,
      // The command is the suffix of the help, and masking preserves length.
      command: diagnostic.command && help.slice(-diagnostic.command.length),
      diff: diagnostic.diff && redactSecrets(diagnostic.diff),
      file: document?.file ?? file.path,
      inRepository: !file.hasNoFile || document !== file.document,
      pointer: maskPointer(pointer),
      line,
      column,
      endLine,
      endColumn,
      excerpt,
      target: origin.index,
      getFingerprint: () =>
        computeDigest(rule.id, origin.path, origin.project, origin.location, rule.normalizeSubject?.(subject) ?? subject),
    };
  }

  /** Evicts the target's file from the cache. Files that targets share are kept. */
  releaseDocument(document: SourceDocument | undefined): void {
    if (document && this.positions.delete(document)) document.releaseTree?.();
  }
}

/** A key can be a URL with a password, which JSON Pointer escapes would hide from the secret detector. */
const maskPointer = (pointer: string): string =>
  pointer.includes("~")
    ? splitPointer(pointer)
        .map(redactSecrets)
        .reduce((at, key) => appendPointer(at, key), "")
    : redactSecrets(pointer);
