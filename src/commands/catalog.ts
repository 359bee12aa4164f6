import { getEntryLabel } from "../compare/names.ts";
import { createRunConfig, type RunConfig } from "../config/run-config.ts";
import type { PartialSettings } from "../config/settings.ts";
import { type Catalog, getEntryKey, listCatalog, readCatalogFiles } from "../engine/catalog/list-catalog.ts";
import { evaluateCatalog, listUserEntries } from "../engine/catalog/run-catalog.ts";
import { addReportError } from "../engine/report/build-report.ts";
import type { Report } from "../model/report.ts";
import { toSnapshotItem } from "../registries/snapshot/serialize.ts";
import { CheckError, toCheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";
import type { Runtime } from "../util/runtime.ts";
import { formatSetting } from "../util/setting-names.ts";
import { compareCodeUnits } from "../util/values.ts";
import { Workspace } from "../util/workspace.ts";
import { replaceFile } from "../util/write-files.ts";
import { printReport } from "./check.ts";
import type { CommandArguments } from "./command.ts";
import { formatRedactedJson, reportStartupError } from "./output.ts";
import { createProgressTracker } from "./progress.ts";
import { getProtectedKind, PROTECTED_KINDS } from "./protected-files.ts";

const LOCAL_TARGET_SETTINGS = ["card", "mcp", "mcp-command", "terraform", "entry", "url", "served"] as const;

/** `inputs` are the inputs or flags. Throws if one of them selects or describes a local target. */
export function createCatalogConfig(inputs: PartialSettings, workspace: Workspace, runtime: Runtime): Promise<RunConfig> {
  const name = LOCAL_TARGET_SETTINGS.find((setting) => inputs[setting] !== undefined);
  if (name)
    throw new CheckError(
      `"catalog" lists every entry, so it takes no ${name === "card" ? "path or " : ""}${formatSetting(name)}.`,
    );
  return createRunConfig({ ...inputs, command: "catalog" }, workspace, runtime);
}

async function writeCatalog(catalog: Catalog, file: string, { workspace, settings }: RunConfig): Promise<void> {
  if (catalog.errors.length > 0) throw new CheckError("The file was not written, because a listing failed.", { file });
  const kind = getProtectedKind(file, { workspace, config: settings.config, targetFiles: [] });
  if (kind !== undefined && kind !== "snapshot")
    throw new CheckError(`The catalog cannot be written: the file is ${PROTECTED_KINDS[kind]}.`, { file });
  const previousEntries = kind === "snapshot" ? await readCatalogFiles([file], { workspace }) : [];
  const foreignEntry = previousEntries.find((entry) => !entry.isGoogleOwned && !catalog.coversEntry(entry));
  if (foreignEntry) {
    const message = `The file was not written, because it has ${quoteText(getEntryLabel(foreignEntry))}, whose registry or location was not listed.`;
    throw new CheckError(`${message} Name another file, or delete this one.`, { file });
  }
  const entries = listUserEntries(catalog).sort((a, b) => compareCodeUnits(getEntryKey(a), getEntryKey(b)));
  await replaceFile(file, formatRedactedJson(entries.map(toSnapshotItem)));
}

/** `inputs` are the inputs or flags. `inputs.output` is the file to write the entries to, and may be the `since` file. */
export async function runCatalog(runConfig: RunConfig, inputs: PartialSettings): Promise<Report> {
  const { since, output, snapshot } = inputs;
  const trackProgress = createProgressTracker(runConfig.runtime);
  const previousEntries = since === undefined ? undefined : await readCatalogFiles([since], runConfig);
  const catalog = await listCatalog(runConfig, snapshot !== undefined, trackProgress);
  const report = await evaluateCatalog(runConfig, catalog, previousEntries, trackProgress);
  if (output === undefined) return report;
  return writeCatalog(catalog, output, runConfig).then(
    () => report,
    (error) => addReportError(report, toCheckError(error, output)),
  );
}

export async function runCatalogCommand({ overrides, flags }: CommandArguments, runtime: Runtime): Promise<number> {
  const workspace = new Workspace();
  let report: Report;
  try {
    if (flags.output === "-") throw new CheckError('"catalog" prints its report to standard output, so --output must be a file.');
    report = await runCatalog(await createCatalogConfig(overrides, workspace, runtime), { ...overrides, output: flags.output });
  } catch (error) {
    report = reportStartupError(error, runtime);
  }
  return printReport(report, overrides, workspace, runtime);
}
