import type { IndistinctGroup } from "../../compare/indistinct-tags.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { Entry } from "../../model/entry.ts";
import type { RegistrySet } from "../../registries/registry-set.ts";
import type { ProbeResults } from "../../rules/shared/context.ts";
import { CheckError, toRegistryError } from "../../util/errors.ts";
import type { LoadedRevisions, MatchedTarget, Matches } from "../match/match-targets.ts";
import { type Audit, auditRegistry } from "./audit.ts";
import { findIndistinctTargets } from "./indistinct-tags.ts";
import { findRegisteredUrls } from "./registered-urls.ts";
import { findRegistrars } from "./registrars.ts";
import { probeServers, type ServerProbeResults } from "./servers.ts";
import { findSharedUrls } from "./shared-urls.ts";

/** What servers, other targets and the repository report about the matched targets. */
export interface RunProbes {
  readonly servers: Map<MatchedTarget, ServerProbeResults>;
  readonly sharedUrls: Map<MatchedTarget, ProbeResults["sharedUrls"]>;
  readonly sharedUrlErrors: Map<MatchedTarget, CheckError>;
  readonly registrars: Map<MatchedTarget, string>;
  readonly indistinctGroups?: Map<Entry, IndistinctGroup>;
  readonly audit?: Audit;
  readonly auditError?: CheckError;
}

async function probeAllServers(
  runConfig: RunConfig,
  targets: MatchedTarget[],
  registries: RegistrySet,
): Promise<RunProbes["servers"]> {
  const probed = targets.filter(({ loaded }) => {
    const { served, searches } = loaded.target.options;
    return served !== undefined || searches.length > 0 || runConfig.settings.search;
  });
  return new Map(
    await Promise.all(probed.map(async (target) => [target, await probeServers(target, runConfig, registries)] as const)),
  );
}

/** Runs all I/O that depends on the matches, concurrently, so that rules need none. */
export async function runProbes(
  runConfig: RunConfig,
  revisions: LoadedRevisions,
  matches: Matches,
  registries: RegistrySet,
): Promise<RunProbes> {
  const { head, deleted } = matches;
  const targets = [...head, ...deleted];
  const isAudited =
    runConfig.settings.audit && !registries.skipReason && targets.some(({ loaded }) => loaded.target.options.scopes.length > 0);
  const isSelectionPartial = runConfig.isPartial ? revisions.unselected.length > 0 : runConfig.hasExcludedTargets;
  const [servers, audit, registrars, registeredUrls] = await Promise.all([
    probeAllServers(runConfig, head, registries),
    isAudited
      ? auditRegistry(runConfig, targets, registries, isSelectionPartial).catch((error) => toRegistryError(error))
      : undefined,
    findRegistrars(runConfig, matches),
    findRegisteredUrls(targets, registries),
  ]);
  const sharedUrls = findSharedUrls(head, (target) => revisions.baseline?.versions.get(target) === "same");
  const sharedUrlErrors: RunProbes["sharedUrlErrors"] = new Map();
  for (const [target, result] of registeredUrls) {
    if (result instanceof CheckError) sharedUrlErrors.set(target, result);
    else sharedUrls.set(target, new Map([...result, ...(sharedUrls.get(target) ?? [])]));
  }
  return {
    servers,
    sharedUrls,
    sharedUrlErrors,
    registrars,
    indistinctGroups: await findIndistinctTargets(head),
    ...(audit instanceof CheckError ? { auditError: audit } : { audit }),
  };
}
