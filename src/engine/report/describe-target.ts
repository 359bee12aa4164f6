import { diffEntries } from "../../compare/diff/diff.ts";
import { listComparedFields } from "../../compare/diff/partial-snapshot.ts";
import { createEmptyEntry, getAllInterfaces } from "../../compare/entry.ts";
import { normalizeTag } from "../../compare/equality.ts";
import { getEntryLabel, getRegistration, getScope } from "../../compare/names.ts";
import { isMixed } from "../../formats/a2a/card.ts";
import type { UncomparedPart } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import type { RegistryProvider } from "../../model/registry.ts";
import type { ComparisonRow, Discovery, EnabledProbe, EntryListing, TargetReport } from "../../model/report.ts";
import type { Target } from "../../model/target.ts";
import { getContextProvider, type Match, type RuleContext } from "../../rules/shared/context.ts";
import type { CheckError } from "../../util/errors.ts";
import { truncateText } from "../../util/format.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { dedupeByKey, isDefined } from "../../util/values.ts";
import type { TargetContext } from "../rule-context.ts";

/** Returns untrusted text with secrets masked. */
export const toDisplayText = (text: string): string => redactSecrets(truncateText(text, 200));

const toDisplayList = (texts: (string | undefined)[] = []): string[] => [
  ...new Set(texts.filter(isDefined).filter(Boolean).map(toDisplayText)),
];

function getProtocolVersions({ cardVersion, card, protocolVersions }: Entry): string[] | undefined {
  if (cardVersion !== undefined) return [cardVersion];
  return card ? [isMixed(card) ? "mixed" : (card.declaredVersion ?? "")] : protocolVersions;
}

function buildComparisonRows({ expected, actual, diff: found }: Match): ComparisonRow[] {
  const { skills, tools, interfaces, metadata, otherVersion } = found;
  const createRow = (
    label: string,
    getFieldValues: (entry: Entry) => (string | undefined)[] | undefined,
    differing: (string | undefined)[],
  ): ComparisonRow => ({
    label,
    expected: toDisplayList(getFieldValues(expected)).sort(),
    actual: toDisplayList(getFieldValues(actual)).sort(),
    differing: toDisplayList(differing),
  });
  const describeChanges = (pointer: string): string[] =>
    metadata.filter((item) => item.pointer === pointer).flatMap((item) => [String(item.expected), String(item.actual)]);
  const staleUrls = interfaces.stale.flatMap((item) => [item.actual.url, item.replacement?.url]);
  return [
    createRow("Name", ({ name }) => (expected.name === undefined ? [] : [name]), describeChanges("/name")),
    createRow("A2A version", getProtocolVersions, otherVersion ? [otherVersion, expected.cardVersion] : []),
    createRow(
      "Skills",
      (entry) => entry.skills?.map(({ id }) => id),
      [...skills.missing, ...skills.stale].map(({ id }) => id),
    ),
    createRow("Keywords", ({ keywords = [] }) => dedupeByKey(keywords, normalizeTag), [
      ...skills.missingKeywords,
      ...skills.staleKeywords,
    ]),
    createRow(
      "Tools",
      (entry) => entry.tools?.map(({ name }) => name),
      [...tools.missing, ...tools.stale].map(({ name }) => name),
    ),
    createRow("Endpoints", (entry) => getAllInterfaces(entry).map(({ url }) => url), [
      ...staleUrls,
      ...interfaces.missing.map(({ url }) => url),
    ]),
    createRow("State", ({ state }) => [state], actual.state === "ACTIVE" ? [] : [actual.state]),
  ].filter(({ differing }) => differing.length > 0);
}

function inferTargetKind({ kind, file }: Target): TargetReport["kind"] {
  if (kind === "skill" || kind === "endpoint") return kind;
  return kind === "mcp" || file.endsWith("toolspec.json") ? "mcp-server" : "agent";
}

function listUncomparedParts({ file, match }: RuleContext, errors: CheckError[]): UncomparedPart[] | undefined {
  if (!match || match.actual.origin === "document" || match.actual.hasNoCard) return undefined;
  const partIds = match.diff.uncomparedParts.map(
    ({ code, value }) => ({ code, value: value && toDisplayText(value) }) as UncomparedPart,
  );
  if (file.unknown) partIds.push({ code: `${file.unknown.field}-${file.unknown.reason}` });
  if (errors.length > 0) partIds.push({ code: "request" });
  return partIds;
}

function listProbes({ options }: Target, { served, deadEndpoint, searches, brokenBindings }: RuleContext): EnabledProbe[] {
  const enabledProbes: EnabledProbe[] = [];
  if (options.url !== undefined) enabledProbes.push("url");
  if (served || deadEndpoint) enabledProbes.push("served");
  if (searches?.some(({ probe }) => probe)) enabledProbes.push("search");
  if (searches?.some(({ probe }) => !probe)) enabledProbes.push("searches");
  if (brokenBindings) enabledProbes.push("audit");
  return enabledProbes;
}

/** Returns what `entry` has and `other` lacks. An undefined entry has nothing. */
function listExclusiveItems(entry: Entry | undefined, other: Entry | undefined): Discovery {
  if (!entry) return { keywords: [], skills: [], tools: [], endpoints: [] };
  const { skills, tools, interfaces } = diffEntries(other ?? { ...createEmptyEntry("agent"), interfaces: [] }, entry);
  return {
    keywords: toDisplayList(skills.staleKeywords),
    skills: toDisplayList(skills.stale.map(({ id }) => id)),
    tools: toDisplayList((other ? tools.stale : entry.tools)?.map(({ name }) => name)),
    endpoints: toDisplayList(interfaces.stale.map(({ actual }) => actual.url)),
  };
}

/** Returns a change's effect on discovery, from the diff in both directions. */
function getDiscoveryChanges({ file, change }: RuleContext, isAdded: boolean): Pick<TargetReport, "gained" | "lost"> {
  const [head, baseline] = [change?.deletion ? undefined : file.expected, change?.baseline];
  if ((!head && !change?.deletion) || (!baseline && !isAdded) || head === baseline) return {};
  const [gained, lost] = [listExclusiveItems(head, baseline), listExclusiveItems(baseline, head)];
  return [gained, lost].some((side) => Object.values(side).some((list) => list.length > 0)) ? { gained, lost } : {};
}

function describeListing(entry: Entry, provider: RegistryProvider): EntryListing {
  const { skills, tools, keywords = [], updateTime } = entry;
  const items = skills?.map(({ id, description, tags }) => ({ name: id, description, tags })) ?? tools;
  return {
    registration: getRegistration(entry),
    selector: provider.acceptsEntrySetting ? undefined : redactSecrets(`${provider.id}: ${getEntryLabel(entry)}`),
    urls: toDisplayList(getAllInterfaces(entry).map(({ url }) => url)),
    tags: toDisplayList(dedupeByKey(keywords, normalizeTag)),
    updateTime: updateTime && toDisplayText(updateTime),
    protocolVersion: toDisplayList(getProtocolVersions(entry)).join(", "),
    items: items?.map((item) => ({
      name: toDisplayText(item.name),
      description: item.description && toDisplayText(item.description),
      tags: "tags" in item ? toDisplayList(item.tags) : undefined,
    })),
  };
}

export function describeTarget(
  { target, baseline, errors, contexts, isUnchanged = false }: TargetContext,
  ruleContext: RuleContext,
  hasDrift: boolean,
): TargetReport {
  const { file, lookup, match, change } = ruleContext;
  const actual = match?.actual;
  const expectedEntry = file.expected ?? change?.baseline;
  // The registry's display name may be a value that the plan marks sensitive.
  const actualName = file.declaration ? undefined : actual?.name;
  const name = expectedEntry?.name ?? (expectedEntry?.kind === "endpoint" ? expectedEntry.interfaces?.[0]?.url : actualName);
  const scope = actual && getScope(actual);
  const provider = getContextProvider(ruleContext);
  const liveScope = target.options.scopes.find((candidate) => candidate.provider === provider);
  const { project, locations } = liveScope ?? target.options;
  const searchDescription = provider.acceptsEntrySetting ? target.options.entry : liveScope?.name;
  const reportType = lookup?.registry.scope ? provider.reportType : "snapshot";
  const uncomparedParts = listUncomparedParts(ruleContext, errors);
  const isComplete = match ? uncomparedParts?.length === 0 : !!change?.deletion && errors.length === 0;
  const report: TargetReport = {
    file: target.file,
    kind: expectedEntry?.kind ?? file.declaration?.kind ?? inferTargetKind(target),
    name: name ? toDisplayText(name) : null,
    comparedWith: (match ? !actual?.hasNoCard : lookup?.outcome === "absent") ? reportType : null,
    providerId: provider.id,
    providerName: provider.displayName,
    address: file.declaration && toDisplayText(file.declaration.address),
    drift: hasDrift ? "true" : isComplete ? "false" : "unknown",
    configuredEntry: searchDescription && toDisplayText(searchDescription),
    enabledProbes: listProbes(target, ruleContext),
    uncomparedParts,
    snapshots: (lookup ?? change?.deletion?.remainingEntries?.[0])?.registry.files?.slice(0, 10),
    comparedFields: match && listComparedFields(match.expected, match.actual),
    fromCard: actual?.origin === "document" || undefined,
    project: project ?? (scope?.project && toDisplayText(scope.project)),
    location: (scope?.location && toDisplayText(scope.location)) ?? (project && (locations.join(", ") || undefined)),
    entry: actual?.urn && toDisplayText(actual.urn),
    deleted: !!change?.deletion || ruleContext.catalogChange?.type === "removed" || undefined,
    isUnchanged,
    // If a registry failed, the errors belong to its row.
    hasErrors: errors.length > 0 && (!!ruleContext.failedScope || !contexts.some(({ failedScope }) => failedScope)),
    listing: file.isRegistered && actual ? describeListing(actual, provider) : undefined,
    // The registry's copy may contain values that the plan marks sensitive.
    getComparison: match && !file.isRegistered && file.unknown === undefined ? () => buildComparisonRows(match) : undefined,
  };
  return baseline ? Object.assign(report, getDiscoveryChanges(ruleContext, baseline === "added")) : report;
}
