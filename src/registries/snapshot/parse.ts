import { isA2aVersion } from "../../formats/a2a/versions.ts";
import {
  convertParseError,
  decodeText,
  getSourceLocation,
  isParseError,
  type SourceDocument,
  startsLikeJson,
} from "../../formats/document.ts";
import { parseJson } from "../../formats/json/document.ts";
import { formatFieldPath, getLastKey } from "../../formats/json/pointer.ts";
import { detectKind, isApiResource, isSnapshotItem } from "../../formats/kind.ts";
import { getSchemaProperties, type SchemaViolation, validateSchema } from "../../formats/schema-violations.ts";
import type { Entry } from "../../model/entry.ts";
import { CheckError } from "../../util/errors.ts";
import type { FileData } from "../../util/files.ts";
import { formatValue, quoteText } from "../../util/format.ts";
import { MAX_CATALOG_ITEMS, readNamedDocument } from "../../util/limits.ts";
import { formatSuggestion } from "../../util/spelling.ts";
import { asObject, asString, isObject, type JsonObject } from "../../util/values.ts";
import { createMcpServerReader, isService, RESOURCES, validateResource } from "../agent-registry/resources.ts";
import { parseSnapshotItem, type SnapshotItem } from "./item.ts";

export interface StoredEntry {
  entry: Entry;
  file: string;
  /** Undefined if the store does not keep the text. */
  document?: SourceDocument;
  pointer: string;
  /** The stored item, if it is in this tool's format. */
  item?: SnapshotItem;
}

export interface Snapshot {
  file: string;
  storedEntries: StoredEntry[];
  /** If true, the file is a single entry, which is intended for the card next to it. */
  isStandalone: boolean;
  /** If true, it is a page with a next page token, so an absent entry may still be registered. */
  isIncomplete: boolean;
  /** If true, it contains API resources, and not only items in this tool's format. */
  isRaw: boolean;
}

const DOCUMENT_NAME = "The snapshot";

function createSnapshotError(document: SourceDocument, pointer: string, cause: string): CheckError {
  return new CheckError(`${DOCUMENT_NAME} ${cause}`, getSourceLocation(document, pointer, true));
}

function createViolationError(document: SourceDocument, itemPointer: string, violation: SchemaViolation): CheckError {
  const pointer = itemPointer + violation.pointer;
  const hint =
    violation.kind === "unknown"
      ? formatSuggestion(getLastKey(pointer), Object.keys(getSchemaProperties(violation.schema)))
      : `${violation.hint}.`;
  return createSnapshotError(
    document,
    pointer,
    `is not valid: ${quoteText(formatFieldPath(document.value, pointer))} ${violation.problem}. ${hint}`,
  );
}

function validateItem(document: SourceDocument, value: JsonObject, pointer: string): SnapshotItem {
  const violations = validateSchema("snapshot", value);
  // A misspelled field is also reported as missing, and the misspelling is the cause.
  const violation = violations.find(({ kind }) => kind === "unknown") ?? violations[0];
  if (violation) throw createViolationError(document, pointer, violation);
  const item = value as unknown as SnapshotItem;
  if (item.specType === "A2A_AGENT_CARD" && !item.protocolVersions && !isA2aVersion(String(item.cardVersion))) {
    const cause = `has "cardVersion" ${formatValue(item.cardVersion)}. Write the A2A version, "0.3" or "1.0", and not the agent's.`;
    throw createSnapshotError(document, `${pointer}/cardVersion`, cause);
  }
  return item;
}

function readResource(
  document: SourceDocument,
  value: unknown,
  pointer: string,
  readServer: (server: JsonObject) => Entry,
): Entry {
  if (!isObject(value) || !isApiResource(value)) throw createSnapshotError(document, pointer, `lists ${describeOther(value)}.`);
  const violation = validateResource(value);
  if (violation) throw createViolationError(document, pointer, violation);
  const isServer = "mcpServerId" in value || !!asString(value.name)?.includes("/mcpServers/");
  return isServer ? readServer(value) : RESOURCES.agent.parseResource(value);
}

function describeOther(value: unknown): string {
  const { error, agentSpec, mcpServerSpec } = asObject(value);
  if (error !== undefined)
    return `a saved error, ${formatValue(error, 200)}, and no entry. Save it again after the request succeeds`;
  if (agentSpec ?? mcpServerSpec)
    return "a Service, which is what was uploaded and not what was indexed. Save the agent or MCP server, in this file";
  const kind = detectKind(value);
  const description = kind === "card" ? "an agent card" : kind === "tool-spec" ? "a tool spec" : "something";
  return `${description} that is not a snapshot entry, an Agent, an McpServer or a list of them. "agent-registry-drift snapshot" writes one`;
}

/** A value at a position that should have an entry. */
interface ListedValue {
  document: SourceDocument;
  value: unknown;
  pointer: string;
}

const PAGE_KEYS = ["agents", "mcpServers", "services"];

/** Returns the items of a list response, or else `value` itself. */
function listPageItems(snapshot: Snapshot, document: SourceDocument, value: unknown, pointer: string): ListedValue[] {
  const object = asObject(value);
  if (isSnapshotItem(object)) return [{ document, value, pointer }];
  snapshot.isRaw = true;
  const isEmpty = isObject(value) && pointer === "" && Object.keys(value).length === 0;
  const isPage = !("error" in object) && ("nextPageToken" in object || PAGE_KEYS.some((key) => key in object));
  if (!isEmpty && !isPage) {
    if (!isApiResource(object) && !isService(object))
      throw createSnapshotError(document, pointer, `holds ${describeOther(value)}.`);
    return [{ document, value, pointer }];
  }
  snapshot.isStandalone = false;
  if (object.nextPageToken) snapshot.isIncomplete = true;
  return PAGE_KEYS.flatMap((key) => {
    const list = object[key] ?? [];
    if (!Array.isArray(list))
      throw createSnapshotError(document, `${pointer}/${key}`, `is not valid: ${quoteText(key)} must be a list.`);
    return list.map((item, index) => ({ document, value: item, pointer: `${pointer}/${key}/${index}` }));
  });
}

const isEntry = ({ value }: ListedValue): boolean => !isObject(value) || isSnapshotItem(value) || !isService(value);

function readDocuments(file: string, documents: SourceDocument[]): Snapshot {
  if (documents.length === 0)
    throw new CheckError(`${DOCUMENT_NAME} is empty. An empty catalog is written as [].`, { file, line: 1 });
  const snapshot: Snapshot = { file, storedEntries: [], isStandalone: documents.length === 1, isIncomplete: false, isRaw: false };
  const listDocumentItems = (document: SourceDocument): ListedValue[] => {
    const { value } = document;
    if (!Array.isArray(value)) return listPageItems(snapshot, document, value, "");
    snapshot.isStandalone = false;
    return value.flatMap((item, index) => listPageItems(snapshot, document, item, `/${index}`));
  };
  const documentItems = documents.flatMap(listDocumentItems);
  let readServer: ((server: JsonObject) => Entry) | undefined;
  // Services supplement the entries in the same file. A file with only Services is the wrong listing, and is rejected.
  const entries = documentItems.filter(isEntry);
  const readEntry = ({ document, value, pointer }: ListedValue): StoredEntry => {
    if (isObject(value) && isSnapshotItem(value)) {
      const item = validateItem(document, value, pointer);
      return { entry: parseSnapshotItem(item), file, document, pointer, item };
    }
    readServer ??= createMcpServerReader(documentItems.map((item) => asObject(item.value)).filter(isService));
    return { entry: readResource(document, value, pointer, readServer), file, document, pointer };
  };
  snapshot.storedEntries = (entries.length > 0 ? entries : documentItems).map((item) =>
    readNamedDocument({ file, subject: item.pointer ? `The entry at ${item.pointer}` : "An entry" }, () => readEntry(item)),
  );
  return snapshot;
}

async function parseAsYaml(file: string, text: string): Promise<Snapshot> {
  const { parseYaml } = await import("../../formats/yaml.ts");
  return readDocuments(file, parseYaml(file, text, DOCUMENT_NAME, { maxTokens: MAX_CATALOG_ITEMS }));
}

/** Detects JSON or YAML by content, because gcloud prints YAML whatever the file name. Only YAML is parsed asynchronously. */
export function parseSnapshot(file: string, contents: FileData): Snapshot | Promise<Snapshot> {
  const text = decodeText(contents, DOCUMENT_NAME, file);
  if (!startsLikeJson(text)) return parseAsYaml(file, text);
  const document = parseJson(file, text, MAX_CATALOG_ITEMS);
  if (isParseError(document)) throw convertParseError(document, DOCUMENT_NAME, file);
  const duplicateKey = document.findDuplicateKeys()[0];
  if (duplicateKey !== undefined)
    throw createSnapshotError(document, duplicateKey, `has the key ${quoteText(getLastKey(duplicateKey))} twice. Keep one.`);
  return readDocuments(file, [document]);
}
