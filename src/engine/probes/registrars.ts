import { isInSync } from "../../compare/diff/diff.ts";
import { getServiceId } from "../../compare/names.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { SOURCES } from "../../sources/index.ts";
import { asMatch } from "../match/lookup.ts";
import type { MatchedTarget, Matches } from "../match/match-targets.ts";

const needsRemediation = ({ lookups }: MatchedTarget): boolean =>
  lookups.some(
    (lookup) => lookup.outcome === "absent" || (lookup.outcome === "matched" && (lookup.actual.noSpec || !isInSync(lookup.diff))),
  );

const lacksRegistrar = ({ loaded: { target } }: MatchedTarget): boolean =>
  target.kind === "card" && target.options.registerWith === undefined;

/** For each committed card that needs remediation and that a source registers, returns the default of `register-with`. */
export async function findRegistrars(runConfig: RunConfig, { head, deleted }: Matches): Promise<Map<MatchedTarget, string>> {
  const registrars = new Map<MatchedTarget, string>();
  const targets = head.filter(needsRemediation).concat(deleted).filter(lacksRegistrar);
  for (const source of targets.length > 0 ? Object.values(SOURCES) : []) {
    const findRegistrar = await source.createRegistrarFinder?.(runConfig.listRepositoryFiles, runConfig.workspace.root);
    for (const target of findRegistrar ? targets : []) {
      const actual = asMatch(target.lookups[0])?.actual;
      const registrar = findRegistrar?.(target.loaded.target.file, actual && getServiceId(actual));
      if (registrar !== undefined) registrars.set(target, registrar);
    }
  }
  return registrars;
}
