import { EntryIndex } from "../../compare/entry-index.ts";
import { getScope, mayBeSameProject } from "../../compare/names.ts";
import type { Remediation } from "../../model/diagnostic.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import type { Absence, Registry, RemediationRequest } from "../../model/registry.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteList, quoteText } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { dedupeByKey } from "../../util/values.ts";
import { createRegistrationRemediation } from "../agent-registry/remediation.ts";
import { formatSnapshotCommand } from "../cli-commands.ts";
import { DEFAULT_PROVIDER, getEntryProvider } from "../providers.ts";
import type { Snapshot, StoredEntry } from "./parse.ts";
import { toSnapshotItem } from "./serialize.ts";
export interface SnapshotSettings {
  /** If undefined, the snapshot next to the file is used. */
  snapshots?: string[];
  project?: string;
  locations: string[];
}

/** A snapshot that several environments share has entries of other projects. */
function isInScope(entry: Entry, { project, locations }: SnapshotSettings): boolean {
  if (getEntryProvider(entry) !== DEFAULT_PROVIDER) return false;
  if (project === undefined) return true;
  const scope = getScope(entry);
  return (
    mayBeSameProject(scope.project ?? project, project) &&
    (scope.location === undefined || locations.length === 0 || locations.includes(scope.location))
  );
}

/** Overlapping dumps contain the same entry twice. Two that differ are both kept, and are ambiguous. */
function dedupeEntries(entries: Entry[]): Entry[] {
  if (entries.length < 2) return entries;
  const occurrenceCounts = new Map<string | undefined, number>();
  for (const { urn, name } of entries) occurrenceCounts.set(urn ?? name, (occurrenceCounts.get(urn ?? name) ?? 0) + 1);
  return dedupeByKey(entries, (entry) =>
    occurrenceCounts.get(entry.urn ?? entry.name) === 1 ? String(entry.urn ?? entry.name) : JSON.stringify(toSnapshotItem(entry)),
  );
}

/** The entries of a target's snapshot files. */
export class SnapshotRegistry implements Registry {
  readonly provider = DEFAULT_PROVIDER;
  readonly files: string[];
  readonly snapshots: Snapshot[];
  private readonly settings: SnapshotSettings;
  private readonly entryIndexes: Partial<Record<EntryKind, EntryIndex>> = {};
  /** A snapshot that is one page of a longer listing. */
  readonly incompleteSnapshot?: Snapshot;
  private storedByEntry?: Map<Entry, StoredEntry>;

  constructor(files: string[], snapshots: Snapshot[], settings: SnapshotSettings) {
    this.files = files;
    this.snapshots = snapshots;
    this.settings = settings;
    this.incompleteSnapshot = snapshots.find(({ isIncomplete }) => isIncomplete);
  }

  describeSource(): string {
    return quoteList(this.files);
  }

  getIndex(kind: EntryKind): EntryIndex {
    this.entryIndexes[kind] ??= this.buildIndex(kind);
    return this.entryIndexes[kind];
  }

  /** Returns the file and pointer of `entry`. */
  getStoredEntry(entry: Entry): StoredEntry | undefined {
    this.storedByEntry ??= new Map(
      this.snapshots.flatMap(({ storedEntries }) => storedEntries.map((item) => [item.entry, item])),
    );
    return this.storedByEntry.get(entry);
  }

  explainAbsence({ expected, nearest }: Absence): string | undefined {
    const page = this.incompleteSnapshot;
    if (!page) return nearest.length > 0 ? `If it is one of these, set ${formatSetting("entry")}.` : undefined;
    const message = `The snapshot is one page of a longer list (it has a "nextPageToken"), and ${quoteText(expected.name ?? "the entry")} is not on it.`;
    throw new CheckError(`${message} Save the whole list, as gcloud does.`, { file: page.file });
  }

  createRemediation(request: RemediationRequest): Remediation {
    const formatRefreshCommand = (): string => formatSnapshotCommand(request.file, request.settings, ["--from-card"]);
    if (request.actual?.origin === "document") return { help: "Write the snapshot again", command: formatRefreshCommand() };
    if (!request.settings.hasBase) return createRegistrationRemediation(request, {}, ", then refresh the snapshot");
    const remediation = createRegistrationRemediation(request, {});
    return {
      ...remediation,
      help: `Update the snapshot in this change, with ${quoteText(formatRefreshCommand(), 1000)}. ${remediation.help}`,
    };
  }

  private buildIndex(kind: EntryKind): EntryIndex {
    const { snapshots, settings } = this;
    const listMatchingEntries = ({ storedEntries, isStandalone }: Snapshot): Entry[] =>
      storedEntries
        .map(({ entry }) => entry)
        .filter(
          // A manually written NO_SPEC entry does not specify its kind.
          (entry) =>
            (entry.kind === kind || (isStandalone && !!entry.noSpec && entry.urn === undefined)) && isInScope(entry, settings),
        );
    const lists = snapshots.map(listMatchingEntries);
    return new EntryIndex(dedupeEntries(lists.flat()), lists.filter((_list, index) => snapshots[index]?.isStandalone).flat());
  }
}
