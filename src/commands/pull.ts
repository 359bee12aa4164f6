import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, posix } from "node:path";
import { diffEntries, isInSync } from "../compare/diff/diff.ts";
import { createEmptyEntry } from "../compare/entry.ts";
import { EntryIndex } from "../compare/entry-index.ts";
import { isConfirmed, matchEntries } from "../compare/match.ts";
import { getEntryLabel, getScope } from "../compare/names.ts";
import { createRunConfig, type RunConfig } from "../config/run-config.ts";
import { DEFAULT_CONFIG } from "../config/settings.ts";
import { type CatalogListing, listCatalog } from "../engine/catalog/list-catalog.ts";
import { loadTargets } from "../engine/load-targets.ts";
import { getClaimedNames } from "../engine/match/ownership.ts";
import { getUrlDefect } from "../formats/a2a/interfaces.ts";
import type { Entry } from "../model/entry.ts";
import { EXIT_STATUS } from "../model/report.ts";
import { formatLogLine } from "../reporters/text.ts";
import { formatEntry, getKindNoun } from "../rules/shared/format.ts";
import { getStoredDocument } from "../sources/catalog.ts";
import { CheckError, getErrorMessage, toCheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";
import type { Runtime } from "../util/runtime.ts";
import { redactSecrets } from "../util/secrets.ts";
import { Workspace } from "../util/workspace.ts";
import type { CommandArguments } from "./command.ts";
import { formatConfigTargets, getEntrySettings, listDiscoveryItems, type TargetSettings } from "./config-targets.ts";
import { formatRedactedJson, printErrors } from "./output.ts";
import { createProgressTracker } from "./progress.ts";

const DEFAULT_DIRECTORY = "agents";
const PULLED_KINDS = ["agent", "mcp-server"] as const;

/** Windows reserves the first names, and discovery skips a directory with one of the others. */
const RESERVED_NAME = /^(con|prn|aux|nul|(com|lpt)\d|node_modules|vendor)$/;

/** Returns one path segment. Its characters cannot leave a directory, form a glob or differ only in case. */
function toDirectoryName(text: string): string {
  const name =
    redactSecrets(text)
      .toLowerCase()
      .match(/[a-z\d_]+/g)
      ?.join("-")
      .slice(0, 63) ?? "entry";
  return RESERVED_NAME.test(name) ? `${name}-entry` : name;
}

/** An id that a platform generated is only digits, so the display name replaces it. */
function getPreferredName(entry: Entry): string {
  const id = getEntryLabel(entry).split(/[:/]/).at(-1) ?? "";
  return toDirectoryName(/^\d*$/.test(id) && /[a-z]/i.test(entry.name ?? "") ? (entry.name ?? "") : id);
}

/** Returns a distinct directory name for each entry. Entries with one id get their location and, if needed, a number. */
function assignDirectoryNames(entries: Entry[]): Map<Entry, string> {
  const usedNames = new Set<string>();
  const directoryNames = new Map<Entry, string>();
  for (const [preferredName, group] of Map.groupBy(entries, getPreferredName)) {
    for (const [index, entry] of group.entries()) {
      const { location } = getScope(entry);
      const baseName = group.length > 1 && location ? `${preferredName}-${toDirectoryName(location)}` : preferredName;
      let name = baseName;
      for (let suffix = index + 1; usedNames.has(name); suffix++) name = `${baseName}-${suffix}`;
      usedNames.add(name);
      directoryNames.set(entry, name);
    }
  }
  return directoryNames;
}

/** Returns the local file of each entry that has one. Only files are read: no server is called. */
async function findLocalFiles(runConfig: RunConfig, listings: CatalogListing[]): Promise<Map<Entry, string>> {
  const loadedTargets = await loadTargets({ ...runConfig, targets: runConfig.targets.filter(({ kind }) => kind === "card") });
  const claimedNames = getClaimedNames(loadedTargets);
  const files = new Map<Entry, string>();
  for (const { entries, provider } of listings) {
    for (const [kind, entriesOfKind] of Map.groupBy(entries, (entry) => entry.kind)) {
      const index = new EntryIndex(entriesOfKind);
      for (const { target, expected } of loadedTargets) {
        if (expected?.kind !== kind) continue;
        const pinnedEntry = provider.acceptsEntrySetting
          ? target.options.entry
          : target.options.scopes.find((scope) => scope.provider === provider)?.entry;
        const hints = { entry: pinnedEntry, claimedNames };
        for (const [entry, ...others] of matchEntries(index, expected, hints))
          if (others.length === 0 && (isConfirmed(entry, index, expected, hints) || isInSync(diffEntries(expected, entry))))
            files.set(entry, target.file);
      }
    }
  }
  return files;
}

const selectEntries = (entries: Entry[], setting: string): Entry[] =>
  PULLED_KINDS.flatMap((kind) => {
    const index = new EntryIndex(entries.filter((entry) => entry.kind === kind));
    return matchEntries(index, createEmptyEntry(kind), { entry: setting, claimedNames: new Set() }).flat();
  });

/** The flag "wx" fails if `file` exists, even as a link. */
function writeNewFile(file: string, text: string): void {
  try {
    if (lstatSync(dirname(file), { throwIfNoEntry: false })?.isSymbolicLink())
      throw new Error("its directory is a symbolic link");
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  } catch (error) {
    const isExisting =
      lstatSync(dirname(file), { throwIfNoEntry: false })?.isDirectory() && (error as NodeJS.ErrnoException).code === "EEXIST";
    const cause = isExisting
      ? "it exists, and does not match the entry. Move it, or choose another --output"
      : getErrorMessage(error);
    throw new CheckError(`The file was not written: ${cause}.`, { file, cause: error });
  }
}

const createConfigTarget = (path: string, entry: Entry, { provider, scope }: CatalogListing): TargetSettings => ({
  card: path,
  ...getEntrySettings(entry, provider, scope),
  url: entry.kind === "mcp-server" ? entry.interfaces?.[0]?.url : undefined,
});

export async function runPullCommand({ overrides, flags }: CommandArguments, runtime: Runtime): Promise<number> {
  const { entry: entrySetting, ...inputs } = overrides;
  if (inputs.card) throw new CheckError('"pull" takes no path. Name the directory with --output, or one entry with --entry.');
  if (flags.output === "-") throw new CheckError('"pull" writes one file for each entry, so --output must be a directory.');
  const workspace = new Workspace();
  const directory = workspace.normalizePath(flags.output ?? DEFAULT_DIRECTORY);
  const runConfig = await createRunConfig(inputs, workspace, runtime);
  const { listings, errors } = await listCatalog(
    runConfig,
    inputs.snapshot !== undefined,
    createProgressTracker(runConfig.runtime),
  );
  // Directory names depend on all entries, so a partial listing would choose other ones.
  if (errors.length > 0) {
    printErrors(errors, runtime);
    return EXIT_STATUS.error;
  }
  const isPulled = (entry: Entry): boolean => !entry.isGoogleOwned && PULLED_KINDS.some((kind) => kind === entry.kind);
  const listingsByEntry = new Map(
    listings.flatMap((listing) => listing.entries.filter(isPulled).map((entry) => [entry, listing])),
  );
  const entries = [...listingsByEntry.keys()];
  const selectedEntries = entrySetting === undefined ? entries : selectEntries(entries, entrySetting);
  if (entrySetting !== undefined && selectedEntries.length === 0)
    throw new CheckError(
      `No agent or MCP server matches the entry ${quoteText(entrySetting)}. "agent-registry-drift catalog" lists them.`,
    );
  const directoryNames = assignDirectoryNames(entries);
  const localFiles = await findLocalFiles(runConfig, listings);
  const logLine = (label: string, text: string): boolean => runtime.stderr.write(formatLogLine(label, text));
  const configTargets: TargetSettings[] = [];
  const writeErrors: CheckError[] = [];
  for (const entry of selectedEntries) {
    const document = getStoredDocument(entry);
    const file = posix.join(
      directory,
      directoryNames.get(entry) ?? "",
      entry.kind === "agent" ? "agent-card.json" : "toolspec.json",
    );
    if (localFiles.has(entry)) logLine("skipped", `${formatEntry(entry)} matches ${localFiles.get(entry)}`);
    else if (!document) logLine("skipped", `${formatEntry(entry)} has no stored ${getKindNoun(entry)}`);
    else {
      try {
        writeNewFile(file, formatRedactedJson(document));
        logLine("wrote", file);
        const unusableInterface = entry.interfaces?.find(getUrlDefect);
        if (unusableInterface)
          logLine(
            "note",
            `${file} is registered at ${quoteText(unusableInterface.url)}, which no caller can reach, so "check" reports it.`,
          );
        configTargets.push(
          createConfigTarget(workspace.toRootRelative(file), entry, listingsByEntry.get(entry) as CatalogListing),
        );
      } catch (error) {
        writeErrors.push(toCheckError(error));
      }
    }
  }
  if (entries.length === 0) logLine("note", "No agent or MCP server is registered.");
  if (configTargets.length > 0) {
    // With a snapshot the settings may name no registry, and an added card would not be compared.
    const project = listings.some(({ scope }) => scope) ? undefined : configTargets[0]?.project;
    const discoveryItems = runConfig.configFile?.targets ? [] : listDiscoveryItems(runConfig);
    const items = [...configTargets, ...discoveryItems.map((item) => ({ ...item, project: item.project ?? project }))];
    runtime.stdout.write(`# For ${DEFAULT_CONFIG}\n${formatConfigTargets(items)}`);
  }
  printErrors(writeErrors, runtime);
  return writeErrors.length > 0 ? EXIT_STATUS.error : EXIT_STATUS.pass;
}
