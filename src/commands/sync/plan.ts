// Decides which entries `sync` writes. Sends no write.

import { isInSync } from "../../compare/diff/diff.ts";
import { getUrlKey, isSameSet } from "../../compare/equality.ts";
import { isConfirmed, matchEntries } from "../../compare/match.ts";
import { getEntryLabel, getScope, getServiceId, mayBeSameProject } from "../../compare/names.ts";
import type { ConfigTarget } from "../../config/config-file-types.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { Evaluation, Violation } from "../../engine/evaluate.ts";
import { IgnoreFilter } from "../../engine/report/ignore.ts";
import type { TargetContext } from "../../engine/rule-context.ts";
import { getUrlDefect } from "../../formats/a2a/interfaces.ts";
import { AmbiguousMigrationError } from "../../formats/a2a/migrate.ts";
import { walkJson } from "../../formats/json/pointer.ts";
import type { Target } from "../../model/target.ts";
import { isRefusal, type WriteCandidate, type WriteRefusal, type WriteRequest } from "../../model/write.ts";
import { LiveRegistry } from "../../registries/live-registry.ts";
import { parseScopes } from "../../registries/providers.ts";
import { servedDrift } from "../../rules/served-drift.ts";
import type { Lookup, RuleContext } from "../../rules/shared/context.ts";
import { isFileRule, runRule } from "../../rules/shared/rule.ts";
import { getStoredDocument } from "../../sources/catalog.ts";
import { SOURCES } from "../../sources/index.ts";
import type { RegistrarFinder } from "../../sources/source.ts";
import { quoteList, quoteText } from "../../util/format.ts";
import { findSecrets, redactSecrets } from "../../util/secrets.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { isDefined, isString, memoizeOnce } from "../../util/values.ts";
import { isPartialToolList, renderSpec } from "../render/document.ts";
import { DESTINATIONS } from "../render/validate.ts";

/** Returns those of `paths`, which are relative to the repository's root, that a later commit of the branch has changed. */
export type LaterChangeFinder = (paths: string[]) => Promise<string[]>;

export interface PlannedWrite {
  readonly registry: LiveRegistry;
  readonly request: WriteRequest;
  /** The notes of `render`. */
  readonly notes: string[];
}

/** One target in one location, whose entry is not known to be in sync. */
export interface PlanItem {
  readonly target: Target;
  readonly context: RuleContext;
  readonly decision: PlannedWrite | WriteRefusal;
}

export const isLookupInSync = (lookup: Lookup | undefined): boolean =>
  lookup?.outcome === "matched" && !lookup.actual.noSpec && !lookup.actual.hasNoCard && isInSync(lookup.diff);

/** Identifies the entry that `context` matches, or would create. */
function getEntryKey({ lookup, match, settings }: RuleContext): string | undefined {
  const scope = lookup?.registry.scope;
  if (!scope) return undefined;
  if (match) return `${scope.provider.id} ${getEntryLabel(match.actual)}`;
  return lookup.outcome === "absent" && settings.entry !== undefined
    ? `${scope.provider.id} ${scope.name} ${scope.locations} ${settings.entry}`
    : undefined;
}

const refuseInvalidDocument = (ruleIds: string[]): WriteRefusal => ({
  reason: `The document has errors: ${quoteList([...new Set(ruleIds)])}.`,
  help: 'Fix them. "agent-registry-drift render" lists those of the rendered document',
});

/** Groups the config items by the entry that they name, also if the inputs do not select the item. */
const indexPinnedEntries = ({ configFile }: RunConfig): Map<string | undefined, { item: ConfigTarget }[]> =>
  Map.groupBy(
    (configFile?.targets ?? []).flatMap((item) =>
      [item.overrides.entry, ...parseScopes(item.overrides).map(({ entry }) => entry)]
        .filter((entry) => entry !== undefined && !item.isDiscovery)
        .map((entry) => ({ entry, item })),
    ),
    ({ entry }) => entry,
  );

class Planner {
  private readonly runConfig: RunConfig;
  private readonly evaluation: Evaluation;
  private readonly contextsByEntry: Map<string | undefined, RuleContext[]>;
  private readonly pinnedEntries: ReturnType<typeof indexPinnedEntries>;
  private readonly getRegistrarFinders: () => Promise<(RegistrarFinder | undefined)[]>;

  constructor(runConfig: RunConfig, evaluation: Evaluation) {
    const { listRepositoryFiles, workspace } = runConfig;
    this.runConfig = runConfig;
    this.evaluation = evaluation;
    this.contextsByEntry = Map.groupBy(
      evaluation.keys().flatMap(({ contexts }) => contexts),
      getEntryKey,
    );
    this.pinnedEntries = indexPinnedEntries(runConfig);
    this.getRegistrarFinders = memoizeOnce(() =>
      Promise.all(Object.values(SOURCES).map((source) => source.createRegistrarFinder?.(listRepositoryFiles, workspace.root))),
    );
  }

  async decideWrite(targetContext: TargetContext, context: RuleContext): Promise<PlanItem["decision"]> {
    const { lookup, match, settings } = context;
    const documentRefusal = this.getDocumentRefusal(targetContext, context) ?? getRedactionRefusal(context);
    if (documentRefusal) return documentRefusal;
    const registry = lookup?.registry;
    if (!lookup || !(registry instanceof LiveRegistry))
      return {
        reason: "It was not compared with a live registry.",
        help: `Set ${formatSetting("project")} or ${formatSetting("gemini-enterprise")}`,
      };
    const { provider, scope } = registry;
    const candidate: WriteCandidate = {
      project: scope.project,
      locations: scope.locations,
      expected: lookup.expected,
      actual: match?.actual,
      diff: match?.diff,
      entry: settings.entry,
    };
    const destination = DESTINATIONS.find((id) => id === provider.id);
    if (!destination || !provider.getWriteRefusal)
      return { reason: `"sync" cannot write to ${provider.displayName}.`, help: "Update the entry manually" };
    const refusal =
      this.getMatchRefusal(targetContext.target, context) ??
      getOverwriteRefusal(targetContext, context) ??
      (await this.getOwnerRefusal(targetContext.target, context, registry)) ??
      provider.getWriteRefusal(candidate) ??
      (match ? undefined : await getDuplicateRefusal(targetContext, candidate, registry));
    if (refusal) return refusal;
    try {
      const { text, findings, notes } = renderSpec(context.file, targetContext.target, this.runConfig, destination);
      if (text !== undefined) return { registry, request: { ...candidate, text }, notes };
      return refuseInvalidDocument(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
    } catch (error) {
      if (!(error instanceof AmbiguousMigrationError)) throw error;
      return { reason: `The card cannot be converted for ${provider.displayName}: ${error.message}.`, help: "Fix the card" };
    }
  }

  private getDocumentRefusal(targetContext: TargetContext, { file }: RuleContext): WriteRefusal | undefined {
    const isFileError = ({ rule, severity }: Violation): boolean => isFileRule(rule) && severity === "error";
    const errors = new IgnoreFilter(this.runConfig).filterViolations(
      this.evaluation.get(targetContext)?.filter(isFileError) ?? [],
    );
    if (errors.length > 0) return refuseInvalidDocument(errors.map(({ rule }) => rule.id));
    if (!file.card && !file.toolSpec)
      return { reason: '"sync" writes only agent cards and tool specs.', help: "Register this target manually" };
    if (file.isFoundByContent)
      return {
        reason: "The file was found only by its content.",
        help: `Name it as ${formatSetting("card")}, or under "targets" in the config file`,
      };
    const unreachable = file.expected?.interfaces?.find(getUrlDefect);
    if (unreachable)
      return {
        reason: `Callers cannot reach ${quoteText(unreachable.url)}.`,
        help: `Set ${formatSetting("url")} or ${formatSetting("variables")} to the deployed endpoint`,
      };
    if (file.toolSpec && isPartialToolList(file.json))
      return {
        reason: 'The tool list has "nextCursor", so it is incomplete.',
        help: `Give the server as ${formatSetting("mcp")} to read every page`,
      };
    return getServedRefusal(targetContext);
  }

  /** Returns the config items of other paths that name the matched entry, unless the target's own item names it too. */
  private listPinningItems({ configTarget }: Target, { match, settings }: RuleContext): ConfigTarget[] {
    const scope = match?.registry.scope;
    if (!configTarget || !match || !scope) return [];
    const { actual } = match;
    const listItems = (...names: (string | undefined)[]): ConfigTarget[] =>
      names.flatMap((name) => this.pinnedEntries.get(name) ?? []).map(({ item }) => item);
    const itemsByUniqueName = listItems(getEntryLabel(actual), actual.resourceName);
    const itemsByShortName = listItems(getServiceId(actual), actual.name);
    if (configTarget.isDiscovery) return [...itemsByUniqueName, ...itemsByShortName];
    const { acceptsEntrySetting } = scope.provider;
    if ((acceptsEntrySetting ? settings.entry : scope.entry) !== undefined) return [];
    const isInScope = ({ overrides: { project = scope.project, location } }: ConfigTarget): boolean =>
      acceptsEntrySetting &&
      mayBeSameProject(project, scope.project) &&
      (location?.includes(getScope(actual).location ?? "") ?? true);
    return [...itemsByUniqueName, ...itemsByShortName.filter(isInScope)].filter(
      ({ pathOrUrl }) => pathOrUrl !== configTarget.pathOrUrl,
    );
  }

  private getMatchRefusal(target: Target, context: RuleContext): WriteRefusal | undefined {
    const outcome = context.lookup?.outcome;
    if (outcome === "ambiguous" || outcome === "unidentified")
      return { reason: "The match is ambiguous.", help: "Name the entry in the settings" };
    const key = getEntryKey(context);
    const otherContexts = key === undefined ? [] : (this.contextsByEntry.get(key) ?? []).filter((other) => other !== context);
    const otherPaths = new Set([
      ...otherContexts.map(({ file }) => file.path),
      ...this.listPinningItems(target, context).map(({ pathOrUrl }) => pathOrUrl),
    ]);
    if (otherPaths.size > 0) {
      return {
        reason: `Another target has the same entry: ${quoteList([...otherPaths])}.`,
        help: "Select one target for each entry",
      };
    }
    if (outcome === "absent" && !this.runConfig.settings.create)
      return {
        reason: `No entry matches, and ${formatSetting("create")} is not set.`,
        help: `Set ${formatSetting("create")}, ${formatSetting("entry")} and one ${formatSetting("location")}`,
      };
    return undefined;
  }

  /** A write would be reverted by the tool that owns the entry. */
  private async getOwnerRefusal(
    target: Target,
    { match, settings }: RuleContext,
    { provider }: LiveRegistry,
  ): Promise<WriteRefusal | undefined> {
    if (!provider.acceptsEntrySetting) return undefined;
    const serviceId = match ? getServiceId(match.actual) : settings.entry;
    const registrar =
      settings.registerWith ?? (await this.getRegistrarFinders()).map((find) => find?.(target.file, serviceId)).find(isDefined);
    if (registrar === undefined) return undefined;
    return { reason: "Another tool owns the entry.", help: `Register it with that tool: ${registrar.replace(/\.$/, "")}` };
  }
}

function listStrings(document: unknown): string[] {
  const strings: string[] = [];
  walkJson(document, (value, _pointer, key) => strings.push(key, ...(isString(value) ? [value] : [])));
  return strings;
}

/** A redacted secret, as `pull` writes it, compares equal to the secret, so no diff would show that a write replaces it. */
function getRedactionRefusal({ file, match }: RuleContext): WriteRefusal | undefined {
  const redactedSecrets = listStrings(match && getStoredDocument(match.actual)).flatMap((text) =>
    findSecrets(text).map(({ start, end }) => redactSecrets(text).slice(start, end)),
  );
  const strings = listStrings(file.card?.value ?? file.json?.value);
  // An MCP server's URL is outside its document, and is written only if it differs.
  const retainedUrlKeys = new Set(file.card ? [] : match?.actual.interfaces?.map(getUrlKey));
  const isRedacted =
    redactedSecrets.some((secret) => strings.some((text) => text.includes(secret))) ||
    file.expected?.interfaces?.some((item) => /\*{6}/.test(item.url) && !retainedUrlKeys.has(getUrlKey(item)));
  if (!isRedacted) return undefined;
  return {
    reason: "The document or its URL has a redacted secret, so the asterisks would be registered.",
    help: "Remove the asterisks, and revoke the secret",
  };
}

/** Refuses an update that would remove every tool, or give one URL to entries that have a different one in each location. */
function getOverwriteRefusal({ contexts }: TargetContext, { match, file }: RuleContext): WriteRefusal | undefined {
  if (!match) return undefined;
  const { actual, diff, registry } = match;
  if (file.toolSpec?.tools?.length === 0 && actual.tools?.length)
    return { reason: "The list has no tools, so the write would remove all registered ones.", help: "Check the list's source" };
  const hasOtherUrls = ({ match: other }: RuleContext): boolean =>
    other?.registry.provider === registry.provider &&
    !isSameSet(other.actual.interfaces ?? [], actual.interfaces ?? [], getUrlKey);
  if (diff.interfaces.stale.length === 0 || !contexts.some(hasOtherUrls)) return undefined;
  return {
    reason: "Its entries have different URLs in different locations, and the write would replace this one.",
    help: `Give each location its own target with "location" and "url", or set one ${formatSetting("location")}`,
  };
}

/** Runs the rule directly, because neither its level nor `ignore` may allow registering a document that is not deployed. */
function getServedRefusal({ target, contexts: [context] }: TargetContext): WriteRefusal | undefined {
  if (!target.options.served) return undefined;
  if (!context?.served)
    return { reason: `The ${formatSetting("served")} document could not be read.`, help: `Check ${formatSetting("served")}` };
  if (runRule(servedDrift, context).length === 0) return undefined;
  return {
    reason: `The ${formatSetting("served")} document differs from this one.`,
    help: 'Deploy this version, then run "sync" again',
  };
}

/** The lookup has ignored entries with another id or in another location. Creating the target would duplicate them. */
async function getDuplicateRefusal(
  { contexts }: TargetContext,
  { expected, entry }: WriteCandidate,
  registry: LiveRegistry,
): Promise<WriteRefusal | undefined> {
  const otherFiles = [...(contexts[0]?.sharedUrls?.values() ?? [])];
  if (otherFiles.length > 0)
    return { reason: `Another target has the same URL: ${quoteList(otherFiles)}.`, help: "Give each agent its own URL" };
  const hints = { claimedNames: new Set<string>() };
  const indexes = await Promise.all([registry.listEntries(expected.kind), registry.listEntriesElsewhere(expected.kind)]);
  const [existing] = indexes.flatMap((index) => [
    ...matchEntries(index, expected, { ...hints, entry }).flat(),
    ...matchEntries(index, expected, hints)
      .flat()
      .filter((candidate) => isConfirmed(candidate, index, expected, hints)),
  ]);
  return (
    existing && {
      reason: `It is already registered as ${quoteText(getEntryLabel(existing))}.`,
      help: `To update that entry, set ${formatSetting("entry")} to its URN and ${formatSetting("location")} to its location`,
    }
  );
}

/** An old run that finishes after a newer one must not restore the old document. */
async function refuseSupersededWrites(
  items: PlanItem[],
  { workspace, configFile }: RunConfig,
  findLaterChanges: LaterChangeFinder,
): Promise<PlanItem[]> {
  const listPaths = ({ context: { file }, decision }: PlanItem): string[] =>
    isRefusal(decision)
      ? []
      : [file.hasNoFile ? undefined : file.path, configFile?.document.file]
          .filter(isDefined)
          .map((path) => workspace.toRootRelative(path));
  const paths = [...new Set(items.flatMap(listPaths))];
  const changedPaths = new Set(paths.length > 0 ? await findLaterChanges(paths) : []);
  return items.map((item) => {
    const path = listPaths(item).find((candidate) => changedPaths.has(candidate));
    if (path === undefined) return item;
    const reason = `A later commit of this branch has changed ${quoteText(path)}.`;
    return { ...item, decision: { reason, help: 'Run "sync" on the latest commit' } };
  });
}

/** Returns a write or a refusal for each entry that is not in sync. A lookup that failed has its own error, and no item. */
export async function planWrites(
  runConfig: RunConfig,
  evaluation: Evaluation,
  findLaterChanges: LaterChangeFinder,
): Promise<PlanItem[]> {
  const planner = new Planner(runConfig, evaluation);
  const items: PlanItem[] = [];
  for (const targetContext of evaluation.keys()) {
    const { target, contexts, errors } = targetContext;
    for (const context of contexts) {
      const { lookup, file } = context;
      const isOutOfScope = !lookup && (errors.length > 0 || (!!file.expected && target.options.scopes.length > 0));
      const isVerified = isLookupInSync(lookup) && context.match?.actual.origin === "registry";
      if (!isOutOfScope && !isVerified)
        items.push({ target, context, decision: await planner.decideWrite(targetContext, context) });
    }
  }
  return refuseSupersededWrites(items, runConfig, findLaterChanges);
}
