import { existsSync } from "node:fs";
import { posix, resolve, sep } from "node:path";
import { getModuleWithCallers, type Modules, readModules } from "./modules.ts";

const MODULE_PATH_PREFIX = /^\$\{path\.(?:module|root|cwd)\}\//;
const INTERPOLATION = /\$\{[^{}]*\}/g;
const TEMPLATE_SUFFIX = /\.(?:tftpl|tpl|tmpl)$/;
/** Also matches a string inside another string's interpolation. */
const QUOTED_WORD = /(?<=")[^"\s]+(?=")/g;
const MAP_KEY = /(?<![\w-])[\w-]+(?=[ \t]*=[ \t]*\{)/g;

const toAbsolutePath = (...steps: string[]): string =>
  resolve(...steps)
    .replaceAll(sep, "/")
    .replace(TEMPLATE_SUFFIX, "");

/** `*` in `pattern` matches any text. */
function matchesPattern(pattern: string, path: string): boolean {
  const [first = "", ...rest] = pattern.split("*");
  const lastSegment = rest.pop();
  if (lastSegment === undefined) return path === first;
  let offset = path.startsWith(first) ? first.length : -1;
  for (const segment of rest) {
    const matchOffset = offset < 0 ? -1 : path.indexOf(segment, offset);
    offset = matchOffset < 0 ? -1 : matchOffset + segment.length;
  }
  return offset >= 0 && path.slice(offset).endsWith(lastSegment);
}

/** Returns a pattern for the absolute paths that the string `word` may evaluate to. */
function toPathPattern(word: string, directory: string): string | undefined {
  const path = word.replace(MODULE_PATH_PREFIX, "./").replace(INTERPOLATION, "*");
  if (!/\w/.test(path) || !/\/|\.json/.test(path)) return undefined;
  const isAnchored = path.includes("*") ? path.startsWith(".") : existsSync(resolve(directory, path));
  if (isAnchored) return toAbsolutePath(directory, path);
  // Its first directory is known only after evaluation, or the file is copied there at deployment.
  const pathSuffix = path.replace(/^(?:[.*]*\/)+|\/$/g, "").replace(TEMPLATE_SUFFIX, "");
  // A string such as "projects/${var.project}" is not specific enough.
  return pathSuffix.endsWith("*") ? undefined : `*/${pathSuffix}`;
}

interface Registrar {
  file: string;
  patterns: string[];
  words: Set<string>;
}

function listRegistrars(modules: Modules): Registrar[] {
  return [...modules.values()].flatMap((module) => {
    const [resource] = module.services.values();
    if (!resource) return [];
    const relatedModules = getModuleWithCallers(module, modules);
    const patterns = relatedModules.flatMap(({ code, directory }) =>
      (code.match(QUOTED_WORD) ?? []).flatMap((word) => toPathPattern(word, directory) ?? []),
    );
    const words = relatedModules.flatMap(({ code }) => [...(code.match(QUOTED_WORD) ?? []), ...(code.match(MAP_KEY) ?? [])]);
    return [{ file: resource.file, patterns: [...new Set(patterns)], words: new Set(words) }];
  });
}

/**
 * Returns a function that finds the .tf file whose resource registers a committed card: its module or a caller names the card's
 * file, directory or service id. HCL is not evaluated, so a path with a variable matches every card that it could denote.
 */
export function createRegistrarFinder(
  tfFiles: string[],
  root: string,
): (cardFile: string, serviceId: string | undefined) => string | undefined {
  let registrars: Registrar[] | undefined;
  return (cardFile, serviceId) => {
    registrars ??= listRegistrars(readModules(tfFiles, root));
    const path = toAbsolutePath(cardFile);
    const directory = posix.dirname(path).replace(/\/\.well-known$/, "");
    const registrar =
      registrars.find(({ patterns }) => patterns.some((pattern) => matchesPattern(pattern, path))) ??
      registrars.find(({ words }) => serviceId !== undefined && words.has(serviceId)) ??
      registrars.find(({ patterns }) => patterns.some((pattern) => matchesPattern(pattern, directory)));
    return registrar?.file;
  };
}
