import { createCardCopyEntry } from "../../compare/entry.ts";
import { normalizeTag } from "../../compare/equality.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { type Card, parseCard } from "../../formats/a2a/card.ts";
import { renderForAgentRegistry } from "../../formats/a2a/render/dual-card.ts";
import { describeKindMismatch, parseSpec } from "../../formats/spec.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { RemoteAddress, TargetOptions } from "../../model/target.ts";
import type { RegistrySet } from "../../registries/registry-set.ts";
import type { Match, ProbeResults, SearchResult } from "../../rules/shared/context.ts";
import type { SourceContext } from "../../sources/source.ts";
import { CheckError, toCheckError, toRegistryError } from "../../util/errors.ts";
import { readFileData } from "../../util/files.ts";
import { quoteText } from "../../util/format.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import type { Runtime } from "../../util/runtime.ts";
import { dedupeByKey } from "../../util/values.ts";
import { asMatch } from "../match/lookup.ts";
import type { MatchedTarget } from "../match/match-targets.ts";

/** A tag that is not indexed is reported by `missing-tag`, so it is not queried. */
function createTagQueries(card: Card, { actual, registry: { provider } }: Match): Omit<SearchResult, "found">[] {
  const indexed = new Set(actual.keywords?.map(normalizeTag));
  const uses = card.skills.flatMap((skill) => (skill.tags ?? []).map((tag) => ({ skill, tag })));
  return dedupeByKey(uses, ({ tag }) => normalizeTag(tag))
    .filter(({ tag }) => indexed.has(normalizeTag(tag)))
    .map((probe) => ({ query: provider.formatTagQuery?.(probe.tag) ?? probe.tag, probe }));
}

/** Returns undefined if there is no entry or no search API. A failed query does not discard the other results. */
async function runSearches(
  card: Card,
  match: Match | undefined,
  options: TargetOptions,
  probeTags: boolean,
  registries: RegistrySet,
): Promise<(SearchResult | CheckError)[] | undefined> {
  const scope = match?.registry.scope;
  const registry = scope?.provider.hasSearchIndex && registries.getRegistry(scope);
  if (!match || !registry) return undefined;
  const queries = [
    ...(probeTags ? createTagQueries(card, match) : []),
    ...[...new Set(options.searches)].map((query) => ({ query })),
  ];
  return Promise.all(
    queries.map((item) =>
      registry.isFoundBySearch(item.query, match.actual).then((found) => ({ ...item, found }), toRegistryError),
    ),
  );
}

async function runQuery(remote: RemoteAddress, card: Card | undefined, runtime: Runtime): Promise<LoadedSpec> {
  if (card) return (await import("../../sources/remote/a2a.ts")).readServedCard(remote, card, runtime);
  return (await import("../../sources/mcp/index.ts")).readServedTools(remote, runtime);
}

/** Returns undefined if a server's response is neither a card nor a list of tools. */
export function createServedEntry({ card, toolSpec }: LoadedSpec): Entry | undefined {
  if (card) return createCardCopyEntry(parseCard(renderForAgentRegistry(card.value)));
  return toolSpec?.tools && { kind: "mcp-server", origin: "document", tools: toolSpec.tools, toolSpec: toolSpec.value };
}

/** Loads the deployed card or tool spec from its server, or from a file that an earlier step saved. */
async function fetchServedEntry(
  { file, remote }: { file: string; remote?: RemoteAddress },
  { card }: LoadedSpec,
  { workspace, runtime }: SourceContext,
): Promise<ProbeResults["served"]> {
  const servedSpec = remote
    ? await runQuery(remote, card, runtime)
    : parseSpec(file, readFileData(file, MAX_SPEC_BYTES, workspace), {});
  const entry = createServedEntry(servedSpec);
  if (entry?.kind === (card ? "agent" : "mcp-server")) return { from: file, entry };
  const [description, kind] = card ? ["card", "agent card"] : ["tools", "list of tools"];
  throw new CheckError(`The served ${description} cannot be read: ${quoteText(file)} ${describeKindMismatch(servedSpec, kind)}.`);
}

/** The probe results for one target. */
export interface ServerProbeResults {
  readonly served?: ProbeResults["served"];
  /** One item for each lookup. */
  readonly searches: (SearchResult[] | undefined)[];
  readonly errors: CheckError[];
}

/** Requests the served card and the search results. A failed request does not discard the other responses. */
export async function probeServers(
  { loaded, lookups }: MatchedTarget,
  runConfig: RunConfig,
  registries: RegistrySet,
): Promise<ServerProbeResults> {
  const { options, file } = loaded.target;
  const { card, toolSpec } = loaded.spec;
  const inapplicableSetting =
    !card && loaded.target.configTarget?.overrides.searches
      ? "searches"
      : !card && !toolSpec && options.served
        ? "served"
        : undefined;
  if (inapplicableSetting || !(card ?? toolSpec)) {
    const message = `"${inapplicableSetting}" can be checked only for an agent card${inapplicableSetting === "served" ? " or a tool spec" : ""}, and this target is of another kind.`;
    return { searches: [], errors: inapplicableSetting && loaded.expected ? [new CheckError(message, { file })] : [] };
  }
  const [served, searches] = await Promise.all([
    options.served && fetchServedEntry(options.served, loaded.spec, runConfig).catch((error) => toCheckError(error, file)),
    Promise.all(
      lookups.map((lookup) => card && runSearches(card, asMatch(lookup), options, runConfig.settings.search, registries)),
    ),
  ]);
  return {
    served: served instanceof CheckError ? undefined : served,
    searches: searches.map((results) => results?.filter((result): result is SearchResult => !(result instanceof CheckError))),
    errors: [served, ...searches.flat()].filter((result) => result instanceof CheckError),
  };
}
