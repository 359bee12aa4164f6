import { CheckError, toCheckError } from "../../util/errors.ts";
import { type Checkout, type FileData, readFileIfPresent } from "../../util/files.ts";
import { MAX_CATALOG_BYTES } from "../../util/limits.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import { parseSnapshot, type Snapshot } from "./parse.ts";
import { SnapshotRegistry, type SnapshotSettings } from "./registry.ts";
export const createDiskReader =
  (checkout: Checkout) =>
  (file: string): FileData | undefined =>
    readFileIfPresent(file, MAX_CATALOG_BYTES, checkout);

/** The snapshot files of one revision. Each is parsed once, however many targets share it. */
export class SnapshotStore {
  private readonly readFile: (file: string) => FileData | undefined;
  private readonly keepsText: boolean;
  private readonly snapshots = new Map<string, Snapshot | CheckError | undefined>();
  /** By file list, then by project and locations. */
  private readonly registries = new Map<string[], Map<string, SnapshotRegistry>>();

  /** The text is most of a snapshot's memory, so `keepsText` should be true only if positions are needed. */
  constructor(readFile: (file: string) => FileData | undefined, keepsText = true) {
    this.readFile = readFile;
    this.keepsText = keepsText;
  }

  /** `lists` has the files of each target. Targets with the same settings share one array. */
  async loadFiles(lists: string[][]): Promise<this> {
    for (const files of new Set(lists)) {
      for (const file of files) {
        if (this.snapshots.has(file)) continue;
        try {
          const contents = this.readFile(file);
          const parsing = contents === undefined ? undefined : parseSnapshot(file, contents);
          const snapshot = parsing instanceof Promise ? await parsing : parsing;
          if (snapshot && !this.keepsText)
            snapshot.storedEntries = snapshot.storedEntries.map(({ entry, pointer }) => ({ entry, file, pointer }));
          this.snapshots.set(file, snapshot);
        } catch (error) {
          this.snapshots.set(file, toCheckError(error, file));
        }
      }
    }
    return this;
  }

  hasFile(file: string): boolean {
    return this.snapshots.get(file) !== undefined;
  }

  /** Returns the number of distinct agents and servers in `file`, or 0 if it is unreadable. */
  countEntryNames(file: string): number {
    const snapshot = this.snapshots.get(file);
    if (!snapshot || snapshot instanceof CheckError) return 0;
    return new Set(snapshot.storedEntries.map(({ entry }) => `${entry.kind} ${entry.name}`)).size;
  }

  isRaw(file: string): boolean {
    const snapshot = this.snapshots.get(file);
    return !(snapshot instanceof CheckError) && !!snapshot?.isRaw;
  }

  /** Returns undefined if no snapshot exists and none was named. Throws if one is unreadable. */
  openRegistry(files: string[], settings: SnapshotSettings): SnapshotRegistry | undefined {
    if (!files.some((file) => settings.snapshots || this.hasFile(file))) return undefined;
    const getSnapshot = (file: string): Snapshot => {
      const snapshot =
        this.snapshots.get(file) ??
        new CheckError(`No snapshot file matched. Correct ${formatSetting("snapshot")}, or unset it.`, { file });
      if (snapshot instanceof CheckError) throw snapshot;
      return snapshot;
    };
    const createRegistry = (): SnapshotRegistry => new SnapshotRegistry(files, files.map(getSnapshot), settings);
    if (!settings.snapshots) return createRegistry();
    const registriesByScope = getOrInsertComputed(this.registries, files, () => new Map<string, SnapshotRegistry>());
    return getOrInsertComputed(registriesByScope, `${settings.project} ${settings.locations}`, createRegistry);
  }
}
