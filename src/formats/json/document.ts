import { type Node, parseTree } from "jsonc-parser";
import { CountError, countKeys, MAX_SPEC_VALUES } from "../../util/limits.ts";
import { getOrInsertComputed, MAX_LINEAR_SEARCH_LENGTH } from "../../util/values.ts";
import type { ParseError, SourceDocument, Span } from "../document.ts";
import { parseJsonValue } from "./numbers.ts";
import { diagnoseJsonError } from "./parse-error.ts";
import { appendPointer, splitPointer } from "./pointer.ts";

/** The end of a key. A string can contain it too, so its count is an upper bound. */
const KEY_END = /"\s*:/g;

const STRING_OR_VALUE_START = /"[^"\\]*(?:\\.[^"\\]*)*"?|[,[{]/g;

const getSpan = ({ offset, length }: Node): Span => ({ start: offset, end: offset + length });

/** Returns the key node and the value node of an object's property. */
export const splitProperty = ({ children }: Node): [key: Node, value: Node] => children as [Node, Node];

/** `JSON.parse` provides the value. The syntax tree is built only if a position is needed. */
export class JsonDocument implements SourceDocument {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  private readonly keyCount: number;
  private tree?: Node;
  /** By object node, its property nodes by key. As in `JSON.parse`, the last of two equal keys wins. */
  private properties?: Map<Node, Map<string, Node>>;

  constructor(file: string, text: string, value: unknown) {
    this.file = file;
    this.text = text;
    this.value = value;
    this.keyCount = countKeys(value, file);
  }

  getTree(): Node {
    this.tree ??= parseTree(this.text) as Node;
    return this.tree;
  }

  locate(pointer: string, onKey = false): Span {
    let node = this.getTree();
    for (const key of splitPointer(pointer)) {
      const member = node.type === "array" ? node.children?.[Number(key)] : this.findPropertyValue(node, key);
      if (!member) break;
      node = member;
    }
    if (!node.parent) return { start: node.offset, end: node.offset + 1 };
    // An array or an object is marked by its key, which is on one line.
    const marksKey = node.parent.type === "property" && (onKey || node.children !== undefined);
    return getSpan(marksKey ? splitProperty(node.parent)[0] : node);
  }

  releaseTree(): void {
    this.tree = undefined;
    this.properties = undefined;
  }

  /** Returns a pointer to each key that occurs twice in one object. */
  findDuplicateKeys(): string[] {
    if ((this.text.match(KEY_END)?.length ?? 0) === this.keyCount) return [];
    const duplicates = new Set<string>();
    const visitNode = ({ type, children = [] }: Node, pointer: string): void => {
      const keys = new Set<string>();
      children.forEach((child, index) => {
        const [key, value] = type === "array" ? [String(index), child] : [splitProperty(child)[0].value, splitProperty(child)[1]];
        if (keys.has(key)) duplicates.add(appendPointer(pointer, key));
        keys.add(key);
        if (value.children) visitNode(value, appendPointer(pointer, key));
      });
    };
    visitNode(this.getTree(), "");
    return [...duplicates];
  }

  private findPropertyValue(object: Node, key: string): Node | undefined {
    const { children = [] } = object;
    if (children.length <= MAX_LINEAR_SEARCH_LENGTH)
      return children.findLast((property) => splitProperty(property)[0].value === key)?.children?.[1];
    this.properties ??= new Map();
    const indexProperties = (): Map<string, Node> =>
      new Map(children.map(splitProperty).map(([name, value]) => [name.value, value]));
    return getOrInsertComputed(this.properties, object, indexProperties).get(key);
  }
}

/** Counts the commas and opening brackets outside strings, so `text` need not be valid JSON. */
export function hasTooManyValues(text: string, maxValues = MAX_SPEC_VALUES): boolean {
  let valueCount = 0;
  return (
    text.length > maxValues &&
    text.matchAll(STRING_OR_VALUE_START).some(([token]) => token[0] !== '"' && ++valueCount > maxValues)
  );
}

export function parseJson(file: string, text: string, maxValues = MAX_SPEC_VALUES): JsonDocument | ParseError {
  if (hasTooManyValues(text, maxValues)) throw new CountError({ file }, maxValues);
  let value: unknown;
  try {
    value = parseJsonValue(text);
  } catch {
    return diagnoseJsonError(file, text);
  }
  return new JsonDocument(file, text, value);
}
