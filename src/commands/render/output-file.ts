import { fstatSync } from "node:fs";
import { basename } from "node:path";
import { isSpecFile } from "../../config/find-files.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { getSnapshotFiles } from "../../config/targets.ts";
import { parseSpec } from "../../formats/spec.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { Target } from "../../model/target.ts";
import { RENDERED_FILE } from "../../registries/cli-commands.ts";
import { CheckError } from "../../util/errors.ts";
import { isInside, readFileData } from "../../util/files.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import { getProtectedKind, isSameFile, PROTECTED_KINDS, type ProtectedKind, tryStat } from "../protected-files.ts";
import { resolveRealPath } from "../snapshot/entry-ownership.ts";

const STDIN = 0;

const listPartIds = ({ card, toolSpec }: LoadedSpec): string[] =>
  card?.skills.map(({ id }) => id) ?? toolSpec?.tools?.map(({ name }) => name) ?? [];

/** Returns true for two versions of one agent or server: the name is equal, and most skills or tools are shared. */
function isEarlierResult(existingSpec: LoadedSpec, result: LoadedSpec): boolean {
  const [before, now] = [listPartIds(existingSpec), new Set(listPartIds(result))];
  const isSame = !existingSpec.card === !result.card && existingSpec.card?.value.name === result.card?.value.name;
  return isSame && before.filter((part) => now.has(part)).length >= before.length / 2;
}

/** Returns the kind of file that writing `text` to `file` would overwrite, or undefined if it can be replaced. */
async function getExistingKind(
  file: string,
  text: string,
  target: Target,
  runConfig: RunConfig,
): Promise<ProtectedKind | undefined> {
  const { workspace, settings } = runConfig;
  if (isInside(workspace.root, file) && !isInside(resolveRealPath(workspace.root), resolveRealPath(file))) return "external";
  const stats = tryStat(file);
  if (!stats) return undefined;
  if (!stats.isFile()) return "special";
  if (isSameFile(stats, target.kind === "card" ? tryStat(target.file) : fstatSync(STDIN))) return "source";
  const existingSpec: LoadedSpec =
    stats.size > MAX_SPEC_BYTES ? { kind: "none" } : parseSpec(file, readFileData(file, MAX_SPEC_BYTES, workspace), {});
  const isSpec = !!(existingSpec.card ?? existingSpec.toolSpec);
  const name = basename(resolveRealPath(file));
  // The printed commands write every card to this file name.
  if (isSpec && name === RENDERED_FILE) return undefined;
  const targets = [target, ...(await runConfig.resolveAllTargets()).targets].filter(({ kind }) => kind === "card");
  if (targets.some((other) => isSameFile(stats, tryStat(other.file)))) return "target";
  if (targets.flatMap(getSnapshotFiles).some((snapshot) => isSameFile(stats, tryStat(snapshot)))) return "snapshot";
  if (isSpec && !isSpecFile(name) && isEarlierResult(existingSpec, parseSpec(file, text, {}))) return undefined;
  return getProtectedKind(file, { workspace, config: settings.config, targetFiles: [] }) ?? (isSpec ? "spec" : undefined);
}

export async function assertReplaceable(file: string, text: string, target: Target, runConfig: RunConfig): Promise<void> {
  const kind = await getExistingKind(file, text, target, runConfig);
  if (kind)
    throw new CheckError(`The result cannot be written: it is ${PROTECTED_KINDS[kind]}. Give --output another path.`, { file });
}
