import { CheckError } from "./errors.ts";

const MIB = 1024 * 1024;
export const MAX_SPEC_BYTES = 5 * MIB;
export const MAX_CATALOG_BYTES = 64 * MIB;
export const MAX_DEPTH = 200;

// Memory grows with the number of values or tokens, however few bytes they take.
export const MAX_SPEC_VALUES = 100_000;
export const MAX_SPEC_TOKENS = 100_000;
/** The values of a JSON snapshot, or the tokens of a YAML one. */
export const MAX_CATALOG_ITEMS = 5_000_000;

/** Identifies a document in an error: by its file, by the subject of the message, or by both. */
type DocumentName = { file?: string; subject?: string };

export class CountError extends CheckError {
  constructor(
    { file, subject = "The document" }: DocumentName,
    limit = MAX_SPEC_VALUES,
    unit: "values" | "YAML tokens" = "values",
  ) {
    super(`${subject} exceeds the limit of ${limit.toLocaleString("en-US")} ${unit}, so it was not read.`, { file });
  }
}

/** Returns the result of `read`, which parses one card, tool spec or entry. If it has too many values, the error has `name`. */
export function readNamedDocument<T>(name: DocumentName, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof CountError ? new CountError(name) : error;
  }
}

/** Throws if `root` contains more than `MAX_SPEC_VALUES` values. Without `name`, call it inside `readNamedDocument`. */
export function assertValueCount(root: unknown, name: DocumentName = {}): void {
  const values = [root];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const member of Object.values(value)) if (values.push(member) > MAX_SPEC_VALUES) throw new CountError(name);
  }
}

export const createSizeError = (subject: string, limit: number, file?: string): CheckError =>
  new CheckError(`${subject} exceeds the limit of ${limit / MIB} MiB, so it was not read.`, { file });

export const createDepthError = (file: string): CheckError =>
  new CheckError(`The nesting exceeds the limit of ${MAX_DEPTH} levels, so it was not read.`, { file });

/** Counts the keys of all objects in `value`. Throws if it is nested more than `MAX_DEPTH` levels. */
export function countKeys(value: unknown, file: string, depth = 1): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_DEPTH) throw createDepthError(file);
  let keys = 0;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) {
      if (typeof value[index] === "object") keys += countKeys(value[index], file, depth + 1);
    }
    return keys;
  }
  for (const key in value) {
    const member = (value as Record<string, unknown>)[key];
    keys += typeof member === "object" ? 1 + countKeys(member, file, depth + 1) : 1;
  }
  return keys;
}
