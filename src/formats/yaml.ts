import {
  Composer,
  type CST,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type Scalar,
  visit,
  type YAMLError,
} from "yaml";
import { CheckError, getErrorMessage } from "../util/errors.ts";
import { formatValue } from "../util/format.ts";
import { CountError, countKeys, createDepthError, MAX_DEPTH, MAX_SPEC_BYTES, MAX_SPEC_TOKENS } from "../util/limits.ts";
import { getLineNumber, isParseError, type ParseError, type SourceDocument, type Span } from "./document.ts";
import { splitPointer } from "./json/pointer.ts";

export interface YamlOptions {
  /** If true, every scalar is a string, so that `1.0` and `no` are not converted. */
  allText?: boolean;
  /** If set, only the text before this offset is parsed, as for front matter. */
  end?: number;
  /** If true, integers are bigints, so that they keep their digits. */
  intAsBigInt?: boolean;
  maxTokens?: number;
}

function locateNode(root: unknown, pointer: string, onKey: boolean): Span {
  let node = root;
  let keyNode: unknown;
  for (const key of splitPointer(pointer)) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key) : undefined;
    const childNode = isSeq(node) ? node.items[Number(key)] : pair?.value;
    if (!pair && !childNode) break;
    [node, keyNode] = [childNode, pair?.key];
  }
  const markedNode = keyNode && (onKey || !isScalar(node) || node.source === "") ? keyNode : node;
  const [start, end] = (isNode(markedNode) && markedNode.range) || [0, 0];
  return { start, end: isScalar(markedNode) ? end : start + 1 };
}

function describeYamlError({ message, pos: [start] }: YAMLError, text: string): string {
  if (text.trimStart().startsWith("```")) return "it is wrapped in a Markdown code fence";
  return /^.*\u00a0/.test(text.slice(start, start + 200))
    ? "this line has a no-break space, where YAML needs a plain one"
    : message;
}

function findDuplicateKey(parsed: Parameters<typeof visit>[0]): Scalar | undefined {
  let duplicateKey: Scalar | undefined;
  visit(parsed, {
    Map(_key, { items }) {
      const seenKeys = new Set();
      duplicateKey ??= items
        .map(({ key }) => key)
        .filter(isScalar)
        .find(({ value }) => seenKeys.size === seenKeys.add(value).size);
    },
  });
  return duplicateKey;
}

/** Uses of one anchor. The library resolves each alias in linear time. */
const MAX_ALIAS_COUNT = 10_000;

/** Returns the characters that the aliases in `node` expand to. `anchorLengths` receives each anchor's expanded length. */
function measureAliasExpansion(node: unknown, anchorLengths: Map<string, number>): number {
  if (isAlias(node)) return anchorLengths.get(node.source) ?? 0;
  const children: unknown[] = isPair(node) ? [node.key, node.value] : isCollection(node) ? node.items : [];
  const length = children.reduce<number>((sum, child) => sum + measureAliasExpansion(child, anchorLengths), 0);
  if (isNode(node) && node.anchor && node.range) anchorLengths.set(node.anchor, length + node.range[1] - node.range[0]);
  return length;
}

/** Throws as soon as `text` exceeds a limit, before its syntax tree has been built. */
function* parseWithinLimits(file: string, text: string, maxTokens: number): Generator<CST.Token> {
  const parser = new Parser();
  let tokenCount = 0;
  for (const token of new Lexer().lex(text)) {
    if (++tokenCount > maxTokens) throw new CountError({ file }, maxTokens, "YAML tokens");
    yield* parser.next(token);
    // The stack also has the document and the current scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw createDepthError(file);
  }
  yield* parser.end();
}

/** Returns the non-empty documents of a YAML stream, or its first syntax error. Throws if it exceeds a limit. */
export function readYamlStream(file: string, text: string, options: YamlOptions): SourceDocument[] | ParseError {
  const { allText, end, intAsBigInt = false, maxTokens = MAX_SPEC_TOKENS } = options;
  const createParseError = (cause: string, start: number): ParseError => ({
    cause,
    hint: "Correct the syntax",
    text,
    span: { start, end: start + 1 },
  });
  const composer = new Composer({
    logLevel: "error",
    schema: allText ? "failsafe" : "core",
    merge: true,
    intAsBigInt,
    // The library's duplicate key check takes quadratic time.
    uniqueKeys: false,
  });
  const documents: SourceDocument[] = [];
  for (const parsed of composer.compose(parseWithinLimits(file, text.slice(0, end).replace(/\r(?!\n)/g, "\n"), maxTokens))) {
    const [error] = parsed.errors;
    if (error) return createParseError(describeYamlError(error, text), error.pos[0]);
    const duplicateKey = findDuplicateKey(parsed);
    if (duplicateKey)
      return createParseError(
        `it has the duplicate key ${formatValue(String(duplicateKey.value))}`,
        duplicateKey.range?.[0] ?? 0,
      );
    if (measureAliasExpansion(parsed.contents, new Map()) > MAX_SPEC_BYTES)
      throw new CheckError(`The document was not read: its aliases expand it by more than ${MAX_SPEC_BYTES / 2 ** 20} MiB.`, {
        file,
      });
    let value: unknown;
    try {
      value = parsed.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    } catch (thrown) {
      return createParseError(getErrorMessage(thrown), parsed.range[0]);
    }
    countKeys(value, file);
    if (value !== null && value !== "")
      documents.push({ file, text, value, locate: (pointer, onKey = false) => locateNode(parsed.contents, pointer, onKey) });
  }
  return documents;
}

/** Like `readYamlStream`, but throws a syntax error too. `documentName` starts its message. */
export function parseYaml(file: string, text: string, documentName: string, options: YamlOptions = {}): SourceDocument[] {
  const result = readYamlStream(file, text, options);
  if (!isParseError(result)) return result;
  throw new CheckError(`${documentName} is not valid YAML: ${result.cause}.`, {
    file,
    line: getLineNumber(text, result.span.start),
  });
}
