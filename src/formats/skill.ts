import { CheckError } from "../util/errors.ts";
import { asObject, isNonBlank } from "../util/values.ts";
import type { SourceDocument } from "./document.ts";
import { parseYaml } from "./yaml.ts";

/** Parses the front matter of a SKILL.md. Positions are relative to the start of the file. */
export function parseFrontMatter(file: string, text: string): SourceDocument {
  const end = /^---[ \t]*[\r\n]/.test(text) ? text.search(/[\r\n]---[ \t]*(?:[\r\n]|$)/) : -1;
  const [document] = end < 0 ? [] : parseYaml(file, text, "The front matter", { allText: true, end: end + 1 });
  if (!document || !isNonBlank(asObject(document.value).name)) {
    throw new CheckError('A SKILL.md starts with YAML front matter between two --- lines, and that has a "name".', {
      file,
      line: 1,
    });
  }
  return document;
}
