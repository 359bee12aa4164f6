import { createRunConfig, omitImplicitTerraformTargets } from "../../config/run-config.ts";
import type { Target } from "../../model/target.ts";
import { CheckError } from "../../util/errors.ts";
import type { Runtime } from "../../util/runtime.ts";
import { Workspace } from "../../util/workspace.ts";
import type { CommandArguments } from "../command.ts";
import { printErrors } from "../output.ts";
import { takeSnapshots } from "./take-snapshots.ts";

export async function runSnapshotCommand({ overrides, flags }: CommandArguments, runtime: Runtime): Promise<number> {
  const workspace = new Workspace();
  const hasDestination = ({ options }: Target): boolean => flags.output !== undefined || options.snapshots !== undefined;
  const runConfig = omitImplicitTerraformTargets(await createRunConfig(overrides, workspace, runtime), overrides, hasDestination);
  const fromCard = flags["from-card"] !== undefined;
  if (fromCard && overrides.project !== undefined)
    throw new CheckError("--from-card and --project are two sources for one snapshot. Choose one.");
  const output = flags.output === undefined || flags.output === "-" ? flags.output : workspace.normalizePath(flags.output);
  const { errors, unmatched } = await takeSnapshots(runConfig, fromCard, output);
  printErrors([...errors, ...unmatched], runtime);
  return errors.length > 0 ? 2 : unmatched.length > 0 ? 1 : 0;
}
