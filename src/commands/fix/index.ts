import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { createRunConfig, omitImplicitTerraformTargets } from "../../config/run-config.ts";
import { redactSource } from "../../formats/json/redact.ts";
import { escapeControlCharacters } from "../../reporters/escape.ts";
import { formatLogLine } from "../../reporters/text.ts";
import { CheckError, toCheckError } from "../../util/errors.ts";
import { readFileData } from "../../util/files.ts";
import { formatCount } from "../../util/format.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import type { Runtime } from "../../util/runtime.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { dedupeByKey } from "../../util/values.ts";
import { Workspace } from "../../util/workspace.ts";
import { replaceFiles } from "../../util/write-files.ts";
import type { CommandArguments } from "../command.ts";
import { printErrors } from "../output.ts";
import { fixCard } from "./fix-card.ts";

/** Diffing takes quadratic time in the number of changed lines. */
const MAX_CHANGED_LINES = 4000;

const FILE_REQUIRED_MESSAGE = "Only a card or a tool spec in a file can be fixed.";

function formatPatch(file: string, before: string, after: string): string {
  const options = { context: 2, maxEditLength: MAX_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(
    `a/${file}`,
    `b/${file}`,
    redactSource(before),
    redactSource(after),
    undefined,
    undefined,
    options,
  );
  if (patch === undefined) return formatLogLine("note", `Over ${MAX_CHANGED_LINES} lines would change, so no diff is shown.`);
  return patch
    .split(/\r?\n/)
    .map((line) => line.split("\t").map(escapeControlCharacters).join("\t"))
    .join("\n");
}

export async function runFixCommand({ overrides, flags }: CommandArguments, runtime: Runtime): Promise<number> {
  const runConfig = omitImplicitTerraformTargets(await createRunConfig(overrides, new Workspace(), runtime), overrides);
  const errors = runConfig.unmatchedPatterns.map(({ error }) => error);
  const isDryRun = flags["dry-run"] !== undefined;
  const texts = new Map<string, string>();
  const outputByFile = new Map<string, string>();
  const cards = runConfig.targets.filter(({ kind }) => kind === "card");
  // The config file's other targets are mentioned only if there is no card to fix.
  const unfixableTargets =
    runConfig.isPartial || cards.length === 0 ? runConfig.targets.filter(({ kind }) => kind !== "card") : [];
  for (const { file } of unfixableTargets) {
    if (cards.length === 0) errors.push(new CheckError(FILE_REQUIRED_MESSAGE, { file }));
    else outputByFile.set(file, formatLogLine("skipped", redactSecrets(`${file}: ${FILE_REQUIRED_MESSAGE}`)));
  }
  for (const target of dedupeByKey(cards, ({ file }) => file)) {
    const { file } = target;
    try {
      const contents = readFileData(file, MAX_SPEC_BYTES, runConfig.workspace);
      const { text, changes, skipReason } = fixCard(target, contents, runConfig, flags.migrate !== undefined);
      if (skipReason) outputByFile.set(file, formatLogLine("skipped", redactSecrets(`${file}: ${skipReason}`)));
      if (changes.length === 0) continue;
      texts.set(file, text);
      const lines = changes.map((change) => formatLogLine(isDryRun ? "would fix" : "fixed", redactSecrets(`${file}: ${change}`)));
      outputByFile.set(file, lines.join("") + (isDryRun ? formatPatch(file, contents.toString(), text) : ""));
    } catch (error) {
      errors.push(toCheckError(error, file));
    }
  }
  const writeErrors = await replaceFiles(isDryRun ? new Map() : texts);
  for (const file of writeErrors.keys()) outputByFile.delete(file);
  runtime.stdout.write(
    `${[...outputByFile.values()].join("")}${formatCount(texts.size - writeErrors.size, "file")} ${isDryRun ? "would change" : "changed"}.\n`,
  );
  printErrors([...errors, ...writeErrors.values()], runtime);
  return errors.length + writeErrors.size > 0 ? 2 : 0;
}
