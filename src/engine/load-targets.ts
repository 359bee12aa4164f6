import type { RunConfig } from "../config/run-config.ts";
import { isPath } from "../config/settings.ts";
import type { LoadedTarget, Target } from "../model/target.ts";
import { getSource } from "../sources/index.ts";
import type { SourceContext } from "../sources/source.ts";
import { toCheckError } from "../util/errors.ts";
import { quoteText } from "../util/format.ts";

function createUnreadableTarget(target: Target, error: unknown): LoadedTarget {
  const hasNoFile = target.command !== undefined || !isPath(target.file);
  return { target, spec: { kind: "none", hasNoFile }, error: toCheckError(error, hasNoFile ? undefined : target.file) };
}

/** Loads all targets concurrently. One that fails does not stop the others. Appends to `notes` for each empty source. */
export async function loadTargets(
  selection: SourceContext & { targets: Target[] },
  notes: string[] = [],
): Promise<LoadedTarget[]> {
  const loadTarget = async (target: Target): Promise<LoadedTarget[]> => {
    try {
      const loaded = await getSource(target).loadTargets(target, selection);
      if (loaded.length === 0) notes.push(`${quoteText(target.file)} declares no Agent Registry service, so it was not checked.`);
      return loaded;
    } catch (error) {
      return [createUnreadableTarget(target, error)];
    }
  };
  return (await Promise.all(selection.targets.map(loadTarget))).flat();
}

/** Returns true if the card is matched by name, URL and skills against a list that can contain other cards' entries. */
const isMatchedHeuristically = ({ target: { options }, expected }: LoadedTarget): boolean =>
  !!expected?.card && options.entry === undefined && (options.scopes.length > 0 || options.snapshots !== undefined);

/** Loads the repository's targets that the inputs did not select, if they can affect matching or the audit. */
export async function loadUnselectedTargets(runConfig: RunConfig, selected: LoadedTarget[]): Promise<LoadedTarget[]> {
  if (!runConfig.isPartial || !(runConfig.settings.audit || selected.some(isMatchedHeuristically))) return [];
  const selectedFiles = new Set(runConfig.targets.map(({ file }) => file));
  const { targets } = await runConfig.resolveAllTargets();
  return loadTargets({ ...runConfig, targets: targets.filter(({ file }) => !selectedFiles.has(file)) });
}
