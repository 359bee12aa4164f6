import { EntryIndex } from "../../compare/entry-index.ts";
import { normalizeText } from "../../compare/equality.ts";
import { matchEntries } from "../../compare/match.ts";
import type { LoadedTarget } from "../../model/target.ts";
import { getClaimedNames } from "../match/ownership.ts";
import type { BaselineVersion } from "./change-set.ts";
/** Git does not detect a rename with a large edit. An added file that matches a deleted file's entry is treated as its rename. */
export function detectMoves(
  missing: LoadedTarget[],
  versions: Map<LoadedTarget, BaselineVersion>,
): { deleted: LoadedTarget[]; moved: Map<LoadedTarget, LoadedTarget> } {
  const movedTargets = new Map<LoadedTarget, LoadedTarget>();
  if (missing.length === 0) return { deleted: [], moved: movedTargets };
  const headTargets = [...versions.keys()];
  const addedTargetsByKind = Map.groupBy(
    headTargets.filter((item) => versions.get(item) === "added"),
    ({ expected }) => expected?.kind ?? "",
  );
  const owners = new Map(headTargets.map((item) => [item.expected, item]));
  const entryIndexes = new Map(
    [...addedTargetsByKind].map(([kind, items]) => [kind, new EntryIndex(items.flatMap(({ expected }) => expected ?? []))]),
  );
  const names = getClaimedNames(headTargets);
  const deleted = missing.filter((item) => {
    const { expected, target } = item;
    const entryIndex = entryIndexes.get(expected?.kind ?? "");
    const successors = expected && entryIndex ? matchEntries(entryIndex, expected, { claimedNames: new Set() }).flat() : [];
    for (const successor of successors.flatMap((entry) => owners.get(entry) ?? []))
      movedTargets.set(successor, { ...item, target: { ...successor.target, file: target.file } });
    // The agent is not deleted while any card has its name.
    return successors.length === 0 && !(expected?.name !== undefined && names.has(normalizeText(expected.name)));
  });
  return { deleted, moved: movedTargets };
}
