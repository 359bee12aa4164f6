import { diffEntries } from "../../compare/diff/diff.ts";
import { createInterfaceMatcher } from "../../compare/diff/interfaces.ts";
import { createCardEntry } from "../../compare/entry.ts";
import { getDeclaredBindingKey, getUrlKey } from "../../compare/equality.ts";
import { parseCard, type Skill } from "../../formats/a2a/card.ts";
import { applyDeployment } from "../../formats/a2a/deployment.ts";
import type { AgentInterface } from "../../formats/a2a/interfaces.ts";
import { convertToGeminiCard } from "../../formats/a2a/render/gemini-enterprise.ts";
import type { Diff } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import { asObject, asString, isSameJson, type JsonObject } from "../../util/values.ts";

/** The app accepts an empty list of skills or tags, so such a list is compared. */
function createAppCardEntry(value: JsonObject): Entry {
  const entry = createCardEntry(parseCard(value));
  const items = value.skills;
  if (!Array.isArray(items)) return entry;
  const hasEmptyTags = ({ index = 0 }: Skill): boolean => isSameJson(asObject(items[index]).tags, []);
  const skills = (entry.skills ?? []).map((skill) => (hasEmptyTags(skill) ? { ...skill, tags: [] } : skill));
  return { ...entry, skills, keywords: entry.keywords ?? [] };
}

/** Compares the card in the form that the app stores. The result's pointers refer to the source card. */
export function diffWithApp({ template }: LoadedSpec, expected: Entry, actual: Entry): Diff {
  const { card, interfaces = [] } = expected;
  if (!card || !actual.card) return diffEntries(expected, { kind: "agent", origin: "registry" });
  const { value, getOriginalPointer } = convertToGeminiCard(
    template ? applyDeployment(asObject(template.json.value), template.deployment) : card.value,
  );
  // The app's display name is independent of the card's name.
  const diff = diffEntries(createAppCardEntry(value), { ...actual, name: asString(actual.card.value.name) });
  const toSourceInterface = (item: AgentInterface): AgentInterface =>
    interfaces.find((other) => getUrlKey(other) === getUrlKey(item)) ?? {
      ...item,
      pointer: getOriginalPointer(item.pointer ?? ""),
    };
  // A copy of a 1.0 card is in sync with all its interfaces and their version, or with only its 0.3 interfaces.
  const isListed = createInterfaceMatcher(interfaces, getDeclaredBindingKey);
  const isSupportedVersion = !!expected.protocolVersions?.includes(actual.card.declaredVersion ?? "");
  return {
    ...diff,
    otherVersion: undefined,
    interfaces: {
      stale: diff.interfaces.stale
        .filter((item) => item.replacement || item.cause === "unusable" || !isListed(item.actual))
        .map((item) => ({ ...item, replacement: item.replacement && toSourceInterface(item.replacement) })),
      missing: diff.interfaces.missing.map(toSourceInterface),
    },
    metadata: diff.metadata
      .filter(({ pointer }) => pointer !== "/protocolVersion" || !isSupportedVersion)
      .map((item) => ({ ...item, pointer: getOriginalPointer(item.pointer) })),
  };
}
