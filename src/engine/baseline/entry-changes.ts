import { isInSync } from "../../compare/diff/diff.ts";
import { getEntryLabel } from "../../compare/names.ts";
import type { Entry } from "../../model/entry.ts";
import type { RuleContext } from "../../rules/shared/context.ts";
import { quoteText } from "../../util/format.ts";
import type { TargetContext } from "../rule-context.ts";

/** Returns true if the head is compared with every entry that the baseline matched, or resolves its ambiguous or failed match. */
function keepsEntries(baselineContexts: RuleContext[], headContexts: RuleContext[]): boolean {
  const matches = headContexts.flatMap(({ match }) => (match?.registry.provider.acceptsEntrySetting ? match : []));
  const isMatched = (entry: Entry): boolean => matches.some(({ actual }) => getEntryLabel(actual) === getEntryLabel(entry));
  return baselineContexts.every(({ lookup }) => {
    if (!lookup?.registry.provider.acceptsEntrySetting) return true;
    if (lookup.outcome === "matched") return isMatched(lookup.actual);
    if (lookup.outcome === "ambiguous" && lookup.candidates.some(isMatched)) return true;
    return matches.length > 0 && matches.every(({ diff }) => isInSync(diff));
  });
}

/** Describes each change of `entry` that moves a target's comparison to another entry. It needs both revisions' matches. */
export const findEntryChanges = (targets: TargetContext[]): string[] =>
  targets.flatMap(({ target, contexts, baseline }) => {
    const { entry } = target.options;
    if (typeof baseline !== "object" || baseline.contexts[0]?.settings.entry === entry || contexts[0]?.file.declaration)
      return [];
    if (keepsEntries(baseline.contexts, contexts)) return [];
    return `${entry === undefined ? 'removes "entry"' : `changes "entry" to ${quoteText(entry)}`} for ${quoteText(target.file)}`;
  });
