import { decodeText, getSourceLocation, isYamlFile } from "../formats/document.ts";
import { parseSpec, resolveDeployedUrl } from "../formats/spec.ts";
import { parseAddress } from "../formats/urls.ts";
import type { TargetDefinition } from "../model/target.ts";
import { CheckError } from "../util/errors.ts";
import { readFileData } from "../util/files.ts";
import { quoteText } from "../util/format.ts";
import { MAX_SPEC_BYTES } from "../util/limits.ts";
import { formatSetting } from "../util/setting-names.ts";
import { createLoadedTarget, type Source } from "./source.ts";

/** An endpoint has no document: it is an item of the config file. */
export const endpointSource: Source = {
  loadTargets(target) {
    const { pathOrUrl, document, pointer } = target.configTarget as TargetDefinition;
    const url = resolveDeployedUrl(target.options.url ?? pathOrUrl, target.options);
    if (parseAddress(url).url) return [createLoadedTarget(target, { kind: "endpoint", document, root: pointer, url })];
    throw new CheckError(
      `The endpoint ${quoteText(url)} is not an absolute URL, or has a placeholder that ${formatSetting("variables")} does not fill.`,
      getSourceLocation(document, pointer),
    );
  },
};

const createFileSource = (parseFile: NonNullable<Source["parseFile"]>): Source => ({
  parseFile,
  loadTargets: async (target, { workspace }) => [
    createLoadedTarget(target, await parseFile(target, readFileData(target.file, MAX_SPEC_BYTES, workspace))),
  ],
});

export const specFileSource = createFileSource(async ({ file, options }, data) =>
  isYamlFile(file, data)
    ? (await import("../formats/yaml-spec.ts")).parseYamlSpec(file, data, options)
    : parseSpec(file, data, options),
);

export const skillFileSource = createFileSource(async ({ file }, data) => {
  const { parseFrontMatter } = await import("../formats/skill.ts");
  const document = parseFrontMatter(file, decodeText(data, "The skill", file));
  return { kind: "skill", document, frontMatter: document.value };
});
