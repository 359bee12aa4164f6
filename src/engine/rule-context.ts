import type { RunConfig } from "../config/run-config.ts";
import type { RemediationSettings } from "../model/registry.ts";
import type { LoadedTarget, Target } from "../model/target.ts";
import { DEFAULT_PROVIDER } from "../registries/providers.ts";
import type { Change, FileContext, Lookup, ProbeResults, RuleContext } from "../rules/shared/context.ts";
import type { CheckError } from "../util/errors.ts";
import { quoteShellWord } from "../util/format.ts";
import type { BaselineState } from "./baseline/change-set.ts";
import { asMatch } from "./match/lookup.ts";
import type { MatchedTarget } from "./match/match-targets.ts";
/** A target with its rule contexts. */
export interface TargetContext {
  readonly target: Target;
  /** One context for each location that has the target, and at least one. */
  readonly contexts: RuleContext[];
  /** The contexts of its baseline version. Undefined without a base revision. */
  readonly baseline?: BaselineState | TargetContext;
  /** If true, the change modifies neither its document nor its settings. */
  readonly isUnchanged?: boolean;
  readonly errors: CheckError[];
}

/** The inputs of a rule context other than the document and its entries. */
export interface ContextInputs {
  change?: Change;
  lostSnapshot?: string;
  registerWith?: string;
  owners?: Map<Lookup, string>;
  getProbeResults?(lookup: Lookup | undefined, index: number): Partial<ProbeResults>;
}

export function createFileContext({ target, spec, expected }: LoadedTarget, maxBytes: number): FileContext {
  const isInRepository = !spec.hasNoFile && (!spec.declaration || (!!spec.json && spec.document === spec.json));
  return {
    ...spec,
    path: target.file,
    expected,
    maxBytes,
    isInRepository,
    needsMediaTypes: target.options.scopes.some(({ provider }) => provider.requiresMediaTypes),
    callerName: target.options.scopes.find(({ provider }) => provider.callsAgents)?.provider.displayName,
    isFoundByContent: target.isFoundByContent,
  };
}

/** A URL that contains a secret is replaced by an uppercase placeholder. */
function formatSourceArgument({ kind, file, remote, command }: Target): string | undefined {
  if (kind === "stdin") return file;
  if (command !== undefined) return "--mcp-command=COMMAND";
  return remote && (kind === "mcp" ? "--mcp=" : "") + (remote.url === file ? quoteShellWord(file) : "URL");
}

export const createRemediationSettings = (
  target: Target,
  hasBase: boolean,
  registerWith?: string,
  runFlags?: string[],
): RemediationSettings => ({
  registerWith: target.options.registerWith ?? registerWith,
  entry: target.options.entry,
  snapshot: target.options.snapshots?.length === 1 ? target.options.snapshots[0] : undefined,
  deployment: target.options,
  source: formatSourceArgument(target),
  hasBase,
  runFlags,
});

/** Builds a target's rule context for each location. The contexts are not modified afterwards. */
export function createRuleContexts(resolved: MatchedTarget, runConfig: RunConfig, contextInputs: ContextInputs): RuleContext[] {
  const { loaded, lookups, failedScopes, snapshotRecords, otherSnapshot, errors } = resolved;
  const { change, lostSnapshot, owners, getProbeResults } = contextInputs;
  const providers = [...loaded.target.options.scopes, ...lookups.map(({ registry }) => registry)].map(({ provider }) => provider);
  const skipsRegistryLimits = providers.length > 0 && !providers.includes(DEFAULT_PROVIDER) && !loaded.spec.declaration;
  const file = { ...createFileContext(loaded, runConfig.settings["max-bytes"]), skipsRegistryLimits };
  const settings = {
    ...createRemediationSettings(loaded.target, change !== undefined, contextInputs.registerWith, runConfig.runFlags),
    isSync: runConfig.settings.command === "sync" && !runConfig.settings["dry-run"],
  };
  const rows: RuleContext[] = lookups.map((lookup, index) => ({
    file,
    settings,
    change,
    lookup,
    match: asMatch(lookup),
    owner: owners?.get(lookup),
    snapshot: snapshotRecords?.[index],
  }));
  for (const failedScope of failedScopes) rows.push({ file, settings, change, failedScope });
  if (rows.length === 0) {
    const noLookup =
      errors.length === 0
        ? {
            isOffline: loaded.target.options.scopes.length > 0,
            otherSnapshot,
            lostSnapshot: otherSnapshot ? undefined : lostSnapshot,
          }
        : undefined;
    rows.push({ file, settings, change, skippedLookup: noLookup });
  }
  return getProbeResults ? rows.map((row, index) => ({ ...row, ...getProbeResults(row.lookup, index) })) : rows;
}
