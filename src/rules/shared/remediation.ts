import { getUrlDefect } from "../../formats/a2a/interfaces.ts";
import type { Remediation } from "../../model/diagnostic.ts";
import type { RemediationRequest } from "../../model/registry.ts";
import { DEFAULT_PROVIDER } from "../../registries/providers.ts";
import { quoteText } from "../../util/format.ts";
import { getOrInsertComputed } from "../../util/values.ts";
import type { Lookup, Match, RegisteredEntries, RuleContext } from "./context.ts";
import { getKindNoun } from "./format.ts";

/** Returns true if the settings and the provider allow `sync` to update the entry. */
function canSync({ file, settings }: RuleContext, { registry: { provider, scope }, expected, actual, diff }: Match): boolean {
  if (!scope || !provider.getWriteRefusal || settings.isSync || file.isFoundByContent || file.declaration) return false;
  if (!(file.card ?? file.toolSpec) || expected.interfaces?.some(getUrlDefect)) return false;
  if (provider.acceptsEntrySetting && settings.registerWith !== undefined) return false;
  return !provider.getWriteRefusal({ project: scope.project, locations: scope.locations, expected, actual, diff });
}

function createRegisterRemediation(
  lookup: Lookup,
  ruleContext: RuleContext,
  action: RemediationRequest["action"],
  step: string,
): Remediation {
  const { registry, expected } = lookup;
  const { file, settings, match, owner } = ruleContext;
  if (owner !== undefined) {
    return {
      help: `${owner === file.path ? "Another target of this file matches" : `${quoteText(file.path)} and ${quoteText(owner)} both match`} this entry, so updating it from one would overwrite the other. Make them equal, or give each its own distinct name or "entry"`,
    };
  }
  const remediation = registry.createRemediation({
    action,
    step,
    file: file.path,
    spec: file,
    expected,
    actual: match?.actual,
    diff: match?.diff,
    nearest: lookup.outcome === "absent" ? lookup.nearest : undefined,
    settings,
  });
  return settings.source === "-" && remediation.command
    ? { ...remediation, help: `${remediation.help}, with the card piped in again` }
    : remediation;
}

export const suggestRegistration = (lookup: Lookup, ruleContext: RuleContext): Remediation =>
  createRegisterRemediation(lookup, ruleContext, "create", `Register the ${getKindNoun(lookup.expected)}`);

/** Cached: every drift finding of a target has the same help, and computing it traverses the whole card. */
const remediationCaches = {
  update: new WeakMap<RuleContext, Remediation>(),
  "update-url": new WeakMap<RuleContext, Remediation>(),
};

export function suggestUpdate(
  match: Match,
  ruleContext: RuleContext,
  action: keyof typeof remediationCaches = "update",
): Remediation {
  const { actual, expected } = match;
  // One command sets the type, the content and the URL, whichever finding it is for.
  if (actual.noSpec && !expected.noSpec && actual.cardDefect === undefined)
    return createRegisterRemediation(
      match,
      ruleContext,
      "change-type",
      `Update the entry in place from the ${getKindNoun(expected)}`,
    );
  const step =
    match.expected.kind === "skill"
      ? "Publish it as the skill's default revision"
      : `Register the ${getKindNoun(match.expected)} again`;
  return getOrInsertComputed(remediationCaches[action], ruleContext, () => {
    const remediation = createRegisterRemediation(match, ruleContext, action, step);
    if (!remediation.command || !canSync(ruleContext, match)) return remediation;
    const manualHelp = remediation.help.replace(/^./, (letter) => letter.toLowerCase());
    return { ...remediation, help: `Run "agent-registry-drift sync", or ${manualHelp}` };
  });
}

/** Without entries, the command has uppercase placeholders for unknown values. */
export function suggestRemoval(
  registered: RegisteredEntries[] | undefined,
  { settings }: RuleContext,
  when: string,
): Remediation {
  if (!registered) return DEFAULT_PROVIDER.createRemoval([{ kind: "agent", origin: "registry" }], when, settings);
  const helps = registered
    .filter(({ entries }) => entries.length > 0)
    .map(({ registry, entries }) => registry.provider.createRemoval(entries, when, settings, registry.scope));
  // The command is the suffix of the help text.
  helps.sort((a, b) => Number(!!a.command) - Number(!!b.command));
  return { help: helps.map(({ help }) => help).join(". "), command: helps.at(-1)?.command };
}
