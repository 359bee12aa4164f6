import { diffEntries } from "../../compare/diff/diff.ts";
import { createEmptyEntry } from "../../compare/entry.ts";
import { normalizeText } from "../../compare/equality.ts";
import { findIndistinctGroups, selectReportedGroups } from "../../compare/indistinct-tags.ts";
import { getScope } from "../../compare/names.ts";
import type { RuleLevels } from "../../model/diagnostic.ts";
import type { Entry } from "../../model/entry.ts";
import type { Registry } from "../../model/registry.ts";
import type { TargetOptions } from "../../model/target.ts";
import type { Match, RuleContext } from "../../rules/shared/context.ts";
import { loadCatalogTarget } from "../../sources/catalog.ts";
import { findSharedUrls } from "../probes/shared-urls.ts";
import { createFileContext, type TargetContext } from "../rule-context.ts";
import type { CatalogListing } from "./list-catalog.ts";

/** An entry is its own target, so no rule on a difference between the two applies. */
const EMPTY_DIFF = diffEntries(createEmptyEntry("agent"), createEmptyEntry("agent"));

/** The user of a catalog does not have the entry's source, so a remediation has no command. */
const createCatalogRegistry = ({ provider, scope, files }: CatalogListing): Registry => ({
  provider,
  scope,
  files,
  describeSource: () => provider.displayName,
  explainAbsence: () => undefined,
  createRemediation: ({ expected, actual }) => ({
    help: `Ask its owner to register its ${expected.kind === "agent" ? "card" : "tool spec"}${actual?.noSpec ? "" : " again"}`,
  }),
});

/** Returns, for the first agent of each name, the other agents of that name. */
function findDuplicateAgents(entries: Entry[]): Map<Entry, Entry[]> {
  const agents = entries.filter(({ kind, name }) => kind === "agent" && name);
  // The apps of one location are separate namespaces, and only their agents have a URN with a parent path.
  const getNameKey = ({ name = "", urn = "" }: Entry): string =>
    `${urn.slice(0, urn.lastIndexOf("/") + 1)} ${normalizeText(name)}`;
  return new Map([...Map.groupBy(agents, getNameKey).values()].map(([first, ...others]) => [first, others]));
}

/** Returns the target of each entry in `listing` but Google's own. `getInputs` supplies the rule inputs that need other listings. */
export function createEntryContexts(
  listing: CatalogListing,
  rules: RuleLevels,
  getInputs: (entry: Entry) => Partial<RuleContext>,
): TargetContext[] {
  const { provider, scope } = listing;
  const entries = listing.entries.filter(({ isGoogleOwned }) => !isGoogleOwned);
  const { project, location } = entries[0] ? getScope(entries[0]) : {};
  const options: TargetOptions = {
    scopes: scope ? [scope] : [],
    project: scope?.project ?? project,
    locations: scope?.locations ?? (location === undefined ? [] : [location]),
    variables: new Map(),
    searches: [],
    rules,
  };
  const registry = createCatalogRegistry(listing);
  const targets = entries.map((entry) => ({
    entry,
    loaded: loadCatalogTarget(entry, options),
    lookups: [],
    failedScopes: [],
    errors: [],
  }));
  const sharedUrls = findSharedUrls(targets, () => false);
  const duplicates = findDuplicateAgents(entries);
  const indistinctGroups = selectReportedGroups(provider.hasSearchIndex ? findIndistinctGroups(entries) : [], () => true);
  return targets.map((target): TargetContext => {
    const { entry, loaded } = target;
    const inputs = getInputs(entry);
    const uncomparedParts = inputs.served?.registeredDiff?.uncomparedParts ?? [{ code: "served" }];
    const match: Match = {
      outcome: "matched",
      registry,
      expected: loaded.expected ?? entry,
      actual: entry,
      diff: { ...EMPTY_DIFF, uncomparedParts },
      sameNameEntries: duplicates.get(entry) ?? [],
    };
    const context: RuleContext = {
      file: createFileContext(loaded, Number.POSITIVE_INFINITY),
      settings: {},
      lookup: match,
      match,
      sharedUrls: sharedUrls.get(target),
      indistinctGroup: indistinctGroups.get(entry),
      ...inputs,
    };
    return { target: loaded.target, contexts: [context], errors: [] };
  });
}
