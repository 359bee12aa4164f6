import { relative } from "node:path";
import { JsonDocument } from "../../formats/json/document.ts";
import { asArray, asObject, asString, isSameJson } from "../../util/values.ts";
import type { ServiceSpec } from "./changes.ts";
import { tryReadText } from "./repository.ts";

/** Far above the registry's limit, with any indentation. Larger files, such as plans and lock files, are not read. */
const MAX_FILE_BYTES = 256 * 1024;
const SPEC_KEY = /"(?:skills|supportedInterfaces|protocolVersion|tools|inputSchema)"/;

interface Candidate {
  file: string;
  text: string;
  value: unknown;
}

function readCandidate(file: string, root: string): Candidate[] {
  const text = tryReadText(file, MAX_FILE_BYTES, root);
  if (text === undefined || !SPEC_KEY.test(text)) return [];
  try {
    return [{ file, text, value: JSON.parse(text) }];
  } catch {
    return [];
  }
}

/** Equal for equal documents, and seldom equal for others. */
function getBucketKey(value: unknown): string {
  const { name, tools } = asObject(value);
  return asString(name ?? asObject(asArray(tools)[0]).name) ?? "";
}

/** Returns a function that points a spec at the nearest file in `jsonFiles` with equal JSON, if there is one. */
export function createCommittedFileResolver(jsonFiles: string[], root: string): (spec: ServiceSpec) => ServiceSpec {
  let byName: Map<string, Candidate[]> | undefined;
  return (spec) => {
    if (!spec.json) return spec;
    const { json } = spec;
    byName ??= Map.groupBy(
      jsonFiles.flatMap((file) => readCandidate(file, root)),
      ({ value }) => getBucketKey(value),
    );
    const getPathDistance = ({ file }: Candidate): number => relative(json.file, file).split(/[\\/]/).length;
    const equal = (byName.get(getBucketKey(json.value)) ?? []).filter(({ value }) => isSameJson(json.value, value));
    const [nearest] = equal.sort((a, b) => getPathDistance(a) - getPathDistance(b));
    if (!nearest) return spec;
    const document = new JsonDocument(nearest.file, nearest.text, json.value);
    return { ...spec, document, json: document };
  };
}
