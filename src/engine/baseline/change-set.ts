import type { LoadedTarget } from "../../model/target.ts";
/** The files that a change modified. Paths are relative to the repository root. */
export interface ChangeSet {
  /** Maps a file's head path to its baseline path. */
  renames: Map<string, string>;
  deleted: string[];
  /** "generated" means untracked by git. A file that may have changed counts as changed. */
  getFileState(path: string): "same" | "changed" | "generated";
  /** Returns the baseline content of those requested files that exist at the base revision. */
  readFiles(paths: string[]): Promise<Map<string, Buffer>>;
  /** Notes for the report about information that was unavailable. */
  note?: string;
}

/** The reason that a target has no baseline version to load. For "same", every finding is also in the baseline. */
export type BaselineState = "same" | "generated" | "added";

export type BaselineVersion = BaselineState | LoadedTarget;
