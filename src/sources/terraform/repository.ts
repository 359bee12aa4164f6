import { relative, sep } from "node:path";
import { decodeText } from "../../formats/document.ts";
import { CheckError } from "../../util/errors.ts";
import { readFileData, walkDirectory } from "../../util/files.ts";

/** `.terraform` contains downloaded modules, which cannot be annotated. */
const SKIPPED_DIRECTORY = /^(?:node_modules|\.git|\.venv|\.terraform|\.terragrunt-cache)$/;

const toReportPath = (path: string): string => relative(".", path).replaceAll(sep, "/");

/** Links are not followed, so nothing outside the repository is listed. */
export function listFiles(root: string, pattern: RegExp): string[] {
  const files: string[] = [];
  walkDirectory(`${root}/`, {
    isLenient: true,
    shouldSkipDirectory: (name) => SKIPPED_DIRECTORY.test(name),
    visit: (entry, path) => void (entry.isFile() && pattern.test(path) && files.push(toReportPath(path))),
  });
  return files.sort();
}

/** Returns undefined if `file` is unreadable. These files provide only positions and hints. */
export function tryReadText(file: string, limit: number, root: string): string | undefined {
  try {
    return decodeText(readFileData(file, limit, { root }), "The file", file);
  } catch (error) {
    if (error instanceof CheckError) return undefined;
    throw error;
  }
}
