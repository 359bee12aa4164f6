// Matches the repository's cards with the live registries, and converts each confirmed match to config file settings.
import { isAbsolute } from "node:path";
import { getPublicInterfaces } from "../../compare/entry.ts";
import { getClientOptions, type RunConfig } from "../../config/run-config.ts";
import { listEntries } from "../../engine/list-entries.ts";
import { loadTargets, loadUnselectedTargets } from "../../engine/load-targets.ts";
import { asMatch } from "../../engine/match/lookup.ts";
import { type MatchedTarget, matchTargets } from "../../engine/match/match-targets.ts";
import { assertNoSharedEntryScope } from "../../engine/match/ownership.ts";
import { getCoreBinding, getUrlDefect } from "../../formats/a2a/interfaces.ts";
import type { Target } from "../../model/target.ts";
import { RegistryClientFactory } from "../../registries/registry-set.ts";
import type { Match } from "../../rules/shared/context.ts";
import { CheckError } from "../../util/errors.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { getEntrySettings, getScopeSettings, type TargetSettings } from "../config-targets.ts";

export interface PinnedTargets {
  /** Empty if no registry was read. */
  items: TargetSettings[];
  /** The `items` that pin an entry or a URL which the settings do not have yet. */
  newItems: TargetSettings[];
  notes: string[];
}

const PINNED_KINDS: Target["kind"][] = ["card", "agent", "mcp"];

const createEmptyResult = (...notes: string[]): PinnedTargets => ({ items: [], newItems: [], notes });

/** Returns the registered URL if the document has no usable one. A URL with a secret is never written to a file. */
function getDeployedUrl({ expected, actual }: Match): string | undefined {
  const [first] = expected.interfaces ?? [];
  if (first && !getUrlDefect(first)) return undefined;
  const deployed = getPublicInterfaces(actual).filter(({ url }) => redactSecrets(url) === url);
  return (deployed.find(({ binding }) => getCoreBinding(binding) === getCoreBinding(first?.binding)) ?? deployed[0])?.url;
}

/** Returns one item for each location of the target. `matches` are its confirmed live matches. */
function pinTarget({ loaded: { target, expected } }: MatchedTarget, matches: Match[], path: string): PinnedTargets {
  const { options } = target;
  const scopes = options.scopes.filter(({ provider }) => !expected || provider.entryKinds.includes(expected.kind));
  if (target.isFoundByContent && expected && matches.length === 0)
    return createEmptyResult(
      `${target.file} was found by its content and has no confirmed entry, so it is not pinned. If it is a sample, add it to "exclude".`,
    );
  const unmatchedScopes = scopes.filter(({ provider }) => !matches.some(({ registry }) => registry.provider === provider));
  const matchesByProvider = [...Map.groupBy(matches, ({ registry }) => registry.provider).values()];
  const result = createEmptyResult(
    ...unmatchedScopes.map(
      ({ provider }) =>
        `${target.file} has no confirmed entry in ${provider.displayName}. "agent-registry-drift check" says why.`,
    ),
  );
  for (let index = 0; index === 0 || matchesByProvider.some((group) => group[index]); index++) {
    const itemMatches = matchesByProvider.flatMap((group) => group[index] ?? []);
    const deployedUrl = options.url === undefined ? itemMatches.map(getDeployedUrl).find(Boolean) : undefined;
    const item: TargetSettings = Object.assign(
      { [target.kind === "mcp" ? "mcp" : "card"]: path },
      ...(index === 0 ? unmatchedScopes.map((scope) => getScopeSettings(scope, options.entry)) : []),
      ...itemMatches.map(({ actual, registry }) => getEntrySettings(actual, registry.provider, registry.scope)),
      { url: options.url ?? deployedUrl },
    );
    const hasNewEntry = itemMatches.some(
      ({ registry }) => (registry.provider.acceptsEntrySetting ? options.entry : registry.scope?.entry) === undefined,
    );
    result.items.push(item);
    if (hasNewEntry || deployedUrl) result.newItems.push(item);
    if (deployedUrl) result.notes.push(`${target.file} has no public URL, so "url" is the registered one: ${deployedUrl}`);
  }
  return result;
}

/** Reads the registries that the targets' settings name. Throws if a read fails for any cause but missing credentials. */
export async function pinTargets(runConfig: RunConfig): Promise<PinnedTargets> {
  const { settings, workspace, runtime } = runConfig;
  const targets = runConfig.targets.filter(({ kind }) => PINNED_KINDS.includes(kind));
  if (!targets.some(({ options }) => options.scopes.length > 0)) return createEmptyResult();
  if (settings.offline) return createEmptyResult("With --offline the registry is not read, so no entry is pinned.");
  // The config file cannot name a command or a path outside the repository, and must not contain a redacted URL or a credential.
  const unsupportedTarget = targets.find(
    ({ file, remote, command }) => command !== undefined || (remote ? remote.url !== file : isAbsolute(file)),
  );
  if (unsupportedTarget)
    return createEmptyResult(`The config file cannot name ${unsupportedTarget.file}, so no entry is pinned.`);
  const head = await loadTargets({ ...runConfig, targets });
  assertNoSharedEntryScope(head);
  const listings = await listEntries(new RegistryClientFactory(getClientOptions(runConfig), runtime), workspace, head);
  const matchedTargets = matchTargets(
    { head, unselected: await loadUnselectedTargets(runConfig, head) },
    listings,
    workspace,
  ).head;
  const error = matchedTargets.flatMap(({ errors }) => errors).find(({ details }) => !details.isAbsence);
  if (error?.details.isUnauthenticated)
    return createEmptyResult(
      'No Google credentials were found, so no entry is pinned. For a config file, run "gcloud auth application-default login" and repeat this command.',
    );
  if (error) throw new CheckError(`${error.message} Nothing was written. To skip this read, add --offline.`, error.details);
  const listLiveMatches = ({ lookups }: MatchedTarget): Match[] =>
    lookups.flatMap((lookup) => asMatch(lookup) ?? []).filter(({ registry }) => registry.scope);
  // An entry that two targets match is confirmed for neither.
  const claims = Map.groupBy(matchedTargets.flatMap(listLiveMatches), ({ actual }) => actual);
  const results = matchedTargets.map((matchedTarget) => {
    const { file, remote } = matchedTarget.loaded.target;
    const matches = listLiveMatches(matchedTarget).filter(({ actual }) => claims.get(actual)?.length === 1);
    return pinTarget(matchedTarget, matches, remote ? file : workspace.toRootRelative(file));
  });
  return {
    items: results.flatMap(({ items }) => items),
    newItems: results.flatMap(({ newItems }) => newItems),
    notes: results.flatMap(({ notes }) => notes),
  };
}
