import type { Node } from "jsonc-parser";
import { asArray, asObject, isObject, isSameJson, type JsonObject } from "../../util/values.ts";
import type { Span } from "../document.ts";
import { JsonDocument, splitProperty } from "./document.ts";
import { parseJsonValue, parseWithRawNumbers, restoreRawNumbers } from "./numbers.ts";

/** The offsets of an array item, or of a key with its value. */
interface Member extends Span {
  /** For an array item, its index. */
  key: string;
  keyEnd?: number;
  value: Node;
  /** The end of the preceding member, or `start` for the first. */
  previousEnd: number;
}

const getEnd = ({ offset, length }: Node): number => offset + length;

function listMembers({ type, children = [] }: Node): Member[] {
  return children.map((child, index) => {
    const [key, value] = type === "array" ? [undefined, child] : splitProperty(child);
    const previousChild = children[index - 1];
    const previousEnd = previousChild ? getEnd(previousChild) : child.offset;
    return {
      key: key?.value ?? String(index),
      keyEnd: key && getEnd(key),
      value,
      start: child.offset,
      end: getEnd(child),
      previousEnd,
    };
  });
}

/** A member of the new array or object, and the old member whose text it reuses. */
interface MemberPair {
  key?: string;
  value: unknown;
  old?: Member;
  oldValue?: unknown;
}

interface Style {
  text: string;
  lineBreak: string;
  indent: string;
}

function pairProperties(members: Member[], oldRawValue: JsonObject, newRawValue: JsonObject): MemberPair[] {
  const membersByKey = new Map<string, Member>();
  members.forEach((member) => void membersByKey.set(member.key, member));
  const oldKeys = Object.keys(oldRawValue);
  let offset = 0;
  let isInOrder = true;
  const pairs = Object.keys(newRawValue).map((key, index) => {
    // A new key at the index of a removed key is treated as a rename.
    const removedKey = oldKeys[index];
    const source = membersByKey.has(key) || removedKey === undefined || Object.hasOwn(newRawValue, removedKey) ? key : removedKey;
    const oldMember = membersByKey.get(source);
    if (oldMember && oldMember.start < offset) isInOrder = false;
    offset = oldMember?.start ?? offset;
    return { key, value: newRawValue[key], old: oldMember, oldValue: oldRawValue[source], offset };
  });
  // JavaScript orders integer keys first, so the file's order is restored.
  return isInOrder ? pairs : pairs.sort((a, b) => a.offset - b.offset);
}

function pairItems(members: Member[], oldRawValue: unknown[], newRawValue: unknown[]): MemberPair[] {
  let skippedCount = 0;
  return newRawValue.map((value, index) => {
    while (skippedCount < oldRawValue.length - newRawValue.length && !isSameJson(oldRawValue[index + skippedCount], value))
      skippedCount++;
    return { value, old: members[index + skippedCount], oldValue: oldRawValue[index + skippedCount] };
  });
}

/** `margin` is the line break and indentation of the first line. If it is undefined, the value is serialized on one line. */
function serializeValue(value: unknown, margin: string | undefined, style: Style): string {
  if (typeof value !== "object" || value === null || JSON.isRawJSON(value)) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inline = margin === undefined || (isList && value.every((item) => typeof item !== "object" || JSON.isRawJSON(item)));
  const innerIndentation = inline ? undefined : margin + style.indent;
  const members = Object.entries(value).map(
    ([key, item]) => (isList ? "" : `${JSON.stringify(key)}: `) + serializeValue(item, innerIndentation, style),
  );
  const body =
    inline || members.length === 0 ? members.join(", ") : innerIndentation + members.join(`,${innerIndentation}`) + margin;
  return isList ? `[${body}]` : `{${body}}`;
}

/** Returns the key and colon that precede a value, with their original text if the key is unchanged. */
function formatKeyPrefix(key: string | undefined, oldMember: Member | undefined, text: string): string {
  if (key === undefined) return "";
  if (oldMember?.key === key) return text.slice(oldMember.start, oldMember.value.offset);
  return JSON.stringify(key) + (oldMember ? text.slice(oldMember.keyEnd, oldMember.value.offset) : ": ");
}

/** Returns the text of `node` with its value changed from `before` to `after`. */
function rewriteNode(node: Node, oldRawValue: unknown, newRawValue: unknown, margin: string | undefined, style: Style): string {
  const { text } = style;
  const [start, end] = [node.offset, getEnd(node)];
  const members = listMembers(node);
  const sameType = isObject(oldRawValue)
    ? isObject(newRawValue) && !JSON.isRawJSON(newRawValue)
    : Array.isArray(oldRawValue) && Array.isArray(newRawValue);
  const pairs = !sameType
    ? []
    : isObject(newRawValue)
      ? pairProperties(members, asObject(oldRawValue), newRawValue)
      : pairItems(members, asArray(oldRawValue), asArray(newRawValue));
  const lastMember = members.at(-1);
  if (!lastMember || pairs.length === 0) return serializeValue(newRawValue, margin, style);

  const getPrecedingText = (member: Member | undefined): string => (member ? text.slice(member.previousEnd, member.start) : "");
  const opening = text.slice(start + 1, members[0]?.start);
  const body = pairs.map(({ key, value, old: oldMember, oldValue }, index) => {
    const separator = index === 0 ? opening : getPrecedingText(oldMember) || getPrecedingText(members[1]) || `,${opening || " "}`;
    const keyPrefix = formatKeyPrefix(key, oldMember, text);
    if (oldMember && isSameJson(oldValue, value))
      return separator + keyPrefix + text.slice(oldMember.value.offset, oldMember.end);
    const indentation = /[\r\n]([ \t]*)$/.exec(separator)?.[1];
    const innerIndentation = indentation === undefined ? undefined : style.lineBreak + indentation;
    return (
      separator +
      keyPrefix +
      (oldMember
        ? rewriteNode(oldMember.value, oldValue, value, innerIndentation, style)
        : serializeValue(value, innerIndentation, style))
    );
  });
  return text.charAt(start) + body.join("") + text.slice(lastMember.end, end);
}

/**
 * Returns `document` with the smallest text change that makes its value `expected`. Throws if the result does not parse as that.
 * `edit` must produce `expected` from the document's value. It runs again on raw numbers, so that a number that moves keeps its digits.
 */
export function rewriteJson(document: JsonDocument, expected: unknown, applyEdit: (value: unknown) => unknown): JsonDocument {
  const { file, text, value } = document;
  if (isSameJson(value, expected)) return document;
  const rawValue = parseWithRawNumbers(text);
  const oldRawValue = restoreRawNumbers(value, rawValue);
  const newRawValue = isSameJson(rawValue, value) ? expected : restoreRawNumbers(expected, applyEdit(rawValue));
  const lineBreak = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const indent = /[\r\n]([ \t]+)"/.exec(text)?.[1] ?? "  ";
  const root = document.getTree();
  const newText =
    text.slice(0, root.offset) +
    rewriteNode(root, oldRawValue, newRawValue, lineBreak, { text, lineBreak, indent }) +
    text.slice(getEnd(root));
  const result = new JsonDocument(file, newText, parseJsonValue(newText));
  if (!isSameJson(result.value, expected)) throw new Error("the rewritten text does not parse as the expected value");
  return result;
}
