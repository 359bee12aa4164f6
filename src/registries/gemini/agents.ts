import { createCardCopyEntry, getEntryNames } from "../../compare/entry.ts";
import { parseCard } from "../../formats/a2a/card.ts";
import { convertToGeminiCard } from "../../formats/a2a/render/gemini-enterprise.ts";
import { recordNumberSources } from "../../formats/json/numbers.ts";
import { describeKindMismatch, parseSpec } from "../../formats/spec.ts";
import type { AgentEntry, Entry } from "../../model/entry.ts";
import { asObject, asString, getOwnValue, type JsonObject } from "../../util/values.ts";
import { readNamedResource } from "../google/named-resource.ts";

/** Maps each state to the field that has its reason. An unfinished agent may be intentional, as may a private one with no reason. */
const INACTIVE_STATES: Record<string, string | undefined> = {
  DISABLED: undefined,
  PRIVATE: "rejectionReason",
  SUSPENDED: "suspensionReason",
  DEPLOYMENT_FAILED: "deploymentFailureReason",
  CREATION_FAILED: "creationFailureReason",
};

function readStoredCard(text: string): Partial<AgentEntry> {
  const spec = parseSpec("the app's copy", text, {});
  const { card, json } = spec;
  if (!card || !json) return { noSpec: true, cardDefect: describeKindMismatch(spec, "agent card") };
  // The app stores text, so a long integer is exact there. The conversion copies values, which drops their source text.
  const converted = recordNumberSources(convertToGeminiCard(card.value).value, json.text);
  return createCardCopyEntry(parseCard(asObject(converted)));
}

/** The entry's `urn` is the agent's resource name, and its `name` the app's display name. */
export function createAppAgentEntry(agent: JsonObject): Entry {
  const cardText = asString(asObject(agent.a2aAgentDefinition).jsonAgentCard);
  const state = asString(agent.state) ?? "";
  const reason = asString(agent[getOwnValue(INACTIVE_STATES, state) ?? ""]);
  const isInactive = state === "PRIVATE" ? !!reason : Object.hasOwn(INACTIVE_STATES, state);
  const importedFrom = asString(asObject(agent.importedAgent).agent);
  return {
    kind: "agent",
    ...(cardText === undefined ? { hasNoCard: true } : readNamedResource(agent, () => readStoredCard(cardText))),
    importedFrom,
    origin: "registry",
    urn: asString(agent.name),
    updateTime: asString(agent.updateTime),
    name: asString(agent.displayName) ?? "",
    inactive: isInactive ? { state, reason } : undefined,
  };
}

/** From highest to lowest: active with a card, active and imported without one, inactive, and not an A2A agent. */
function getRank({ hasNoCard, importedFrom, inactive }: Entry): number {
  if (hasNoCard && importedFrom === undefined) return 0;
  return inactive ? 1 : hasNoCard ? 2 : 3;
}

/** Of the agents with one name, keeps only those of the highest rank. */
export function omitRetiredDuplicates(entries: Entry[]): Entry[] {
  const bestRanks = new Map<string, number>();
  for (const entry of entries)
    for (const name of getEntryNames(entry)) bestRanks.set(name, Math.max(bestRanks.get(name) ?? 0, getRank(entry)));
  return entries.filter((entry) => getEntryNames(entry).every((name) => bestRanks.get(name) === getRank(entry)));
}
