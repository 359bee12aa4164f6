import type { Target, TargetOptions } from "../model/target.ts";
import type { CheckError } from "../util/errors.ts";
import { memoizeByString } from "../util/values.ts";
import type { TargetKind } from "./config-file-types.ts";
import { getDirectoryPrefix, type PathPredicate } from "./find-files.ts";
import { DEFAULT_SNAPSHOT } from "./settings.ts";

export interface TargetSelection {
  targets: Target[];
  /** Patterns that matched no file. A path that the change deleted is not an error. */
  unmatchedPatterns: {
    kind: TargetKind;
    error: CheckError;
    covers: PathPredicate;
    /** Set if the pattern is an existing directory that discovery searched, or a glob whose matches it skipped. */
    searchedDirectory?: string;
  }[];
  /** One item for each directory or glob, in `file`, in which an added card becomes a target with these options. */
  discoveryRoots: Target[];
  /** Returns the options of each target that a card or tool spec at this path would be. The file need not exist. */
  getOptionsForPath(file: string): TargetOptions[];
  /** Returns true if a file at this path is a target only when its content is clearly a card or a tool spec. */
  isDiscoveredByContent: PathPredicate;
  /** Files that discovery read and did not recognize, the most card-like first. */
  malformedCandidates: string[];
  /** Lists the snapshots in the searched directories that none of `targets` uses. */
  listUnusedSnapshots(targets: Target[]): Promise<string[]>;
  /** Lists the files that `isIncluded` accepts and `exclude` does not. */
  listRepositoryFiles(isIncluded: PathPredicate): string[];
  /** Notes for the report about skipped files. */
  notes: string[];
  /** If true, an input selected a subset of the config file's targets or of the default files. */
  isPartial: boolean;
  /** If true, `exclude` matches a file that one of the config file's targets names. */
  hasExcludedTargets: boolean;
  /** An error for `check` but not for `render`: a variable from the inputs conflicts with the target's value. */
  variableConflict?: CheckError;
  /** The number of config file targets that the `project` input filtered out. */
  otherProjectTargetCount: number;
}

export const getAdjacentSnapshotPath = memoizeByString((file) => getDirectoryPrefix(file) + DEFAULT_SNAPSHOT);

/** Skills and endpoints have no snapshot format, and only a file target has a default snapshot path. */
export const getSnapshotFiles = ({ kind, file, options }: Target): string[] =>
  kind === "skill" || kind === "endpoint" ? [] : (options.snapshots ?? (kind === "card" ? [getAdjacentSnapshotPath(file)] : []));

/** Replaces discovery for a command that needs no local target. */
export const selectNoTargets = async (): Promise<TargetSelection> => ({
  targets: [],
  unmatchedPatterns: [],
  discoveryRoots: [],
  getOptionsForPath: () => [],
  isDiscoveredByContent: () => false,
  malformedCandidates: [],
  listUnusedSnapshots: async () => [],
  listRepositoryFiles: () => [],
  notes: [],
  isPartial: true,
  hasExcludedTargets: false,
  otherProjectTargetCount: 0,
});
