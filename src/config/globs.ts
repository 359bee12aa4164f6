import { createContext, runInContext } from "node:vm";
import { CheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";

const MATCH_TIMEOUT_MS = 1000;
const MAX_SAFE_BRANCH_COUNT = 3;

/** Where a match can branch: a globstar, a brace list, and each `*` that another follows in the same path segment. */
const BRANCH = /\*\*|\{|\*(?=[^/*]*\*)/g;

/** Returns a predicate for the paths that match `glob`. It throws if one match takes over `MATCH_TIMEOUT_MS`. */
export async function compileGlob(glob: string): Promise<(path: string) => boolean> {
  const { default: picomatch } = await import("picomatch/posix.js");
  const isMatch = picomatch(glob, { dot: true });
  // A timeout costs a thread for each match, so it is set only where backtracking can be exponential.
  if (!glob.includes("(") && (glob.match(BRANCH)?.length ?? 0) <= MAX_SAFE_BRANCH_COUNT) return (path) => isMatch(path);
  const context = createContext({ isMatch });
  let timeoutError: CheckError | undefined;
  return (path) => {
    if (timeoutError) throw timeoutError;
    context.path = path;
    try {
      return runInContext("isMatch(path)", context, { timeout: MATCH_TIMEOUT_MS });
    } catch (cause) {
      const message = `The glob ${quoteText(glob)} took over ${MATCH_TIMEOUT_MS / 1000} s to match ${quoteText(path)}. Use fewer wildcards.`;
      timeoutError = new CheckError(message, { cause });
      throw timeoutError;
    }
  };
}

/** Returns the literal path that contains every match of `glob`, or "" if there is none. */
export async function getGlobBasePath(glob: string): Promise<string> {
  const { default: picomatch } = await import("picomatch/posix.js");
  // `scan` treats quotes, escapes and a top-level alternative as literal text.
  return /^!|[\\"|]/.test(glob) ? "" : picomatch.scan(glob).base;
}
