import { classifyFile } from "../config/discovery.ts";

import type { RunConfig } from "../config/run-config.ts";
import { getAdjacentSnapshotPath } from "../config/targets.ts";
import type { LoadedTarget } from "../model/target.ts";
import type { SnapshotStore } from "../registries/snapshot/store.ts";

const SPEC_PATH = /(?:(?:agent|a2a)(?:.*[/._-])?card|tool[-_]?spec)\.(?:json|ya?ml)$/i;

/**
 * Returns the empty files that are named like a spec, and the empty or spec-like files next to a snapshot with more entries than
 * targets. Skips the files next to `unusedSnapshots`, which have their own note.
 */
export async function findMissedSpecs(
  { malformedCandidates, workspace }: RunConfig,
  loaded: LoadedTarget[],
  snapshots: SnapshotStore,
  unusedSnapshots: Set<string>,
): Promise<string[]> {
  if (malformedCandidates.length === 0) return [];
  const targetFiles = new Set(loaded.map(({ target }) => target.file));
  const filesBySnapshot = Map.groupBy(targetFiles, (file) => getAdjacentSnapshotPath(file));
  const candidates = new Set(malformedCandidates).difference(targetFiles);
  const missedFiles: string[] = [];
  for (const [snapshot, files] of Map.groupBy(candidates, (file) => getAdjacentSnapshotPath(file))) {
    if (unusedSnapshots.has(snapshot)) continue;
    const targetCount = filesBySnapshot.get(snapshot)?.length ?? 0;
    // A raw API dump also has the entries of other repositories.
    const hasSurplusEntry = targetCount > 0 && !snapshots.isRaw(snapshot) && snapshots.countEntryNames(snapshot) > targetCount;
    for (const file of files.filter((path) => hasSurplusEntry || SPEC_PATH.test(path))) {
      const fileClass = await classifyFile(file, workspace);
      if (fileClass === "empty" || (fileClass === "similar" && hasSurplusEntry)) missedFiles.push(file);
    }
  }
  return missedFiles;
}
