// A snapshot with only the required fields has the index, but not the registered document.

import { formatFieldPath, splitPointer } from "../../formats/json/pointer.ts";
import type { UncomparedPart } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { getOwnValue } from "../../util/values.ts";
import { diffEntries } from "./diff.ts";

const isPartial = ({ kind, origin, noSpec, card, cardVersion, toolSpec, noService }: Entry): boolean =>
  origin === "registry" &&
  !noSpec &&
  (kind === "agent" ? !card && cardVersion !== undefined : kind === "mcp-server" && !toolSpec && !noService);

/** Returns the snapshot fields that were compared, or undefined if `actual` has the whole document. */
export function listComparedFields(expected: Entry, actual: Entry): string[] | undefined {
  if (!isPartial(actual)) return undefined;
  const isAgent = actual.kind === "agent";
  const fields = {
    displayName: isAgent,
    cardVersion: isAgent,
    skillsIndexed: isAgent,
    searchKeywords: isAgent,
    toolsIndexed: !isAgent,
    interfaces: !!expected.interfaces,
    description: actual.description !== undefined,
    agentVersion: actual.agentVersion !== undefined,
    skillDetails: actual.skills?.some(({ name }) => name !== undefined),
    toolDetails: actual.tools?.some(({ description }) => description !== undefined),
  };
  return Object.entries(fields).flatMap(([name, isCompared]) => (isCompared ? name : []));
}

/** The snapshot field that records each field of a card, a skill or a tool. */
const RECORDING_FIELDS: Record<string, string> = {
  name: "displayName",
  description: "description",
  version: "agentVersion",
  "skills/name": "skillDetails",
  "skills/description": "skillDetails",
  "skills/examples": "skillDetails",
  "skills/tags": "skillDetails",
  "tools/description": "toolDetails",
  "tools/annotations": "toolDetails",
  "tools/_meta": "toolDetails",
};

/** Returns the fields that differ between `baseline` and `expected`, and that `actual` does not record. */
export function findUnrecordedChanges(expected: Entry, baseline: Entry | undefined, actual: Entry): UncomparedPart[] {
  const comparedFields = baseline?.kind === expected.kind && listComparedFields(expected, actual);
  if (!baseline || !comparedFields) return [];
  const { metadata, skills, tools } = diffEntries(expected, baseline);
  const movedTags = [...skills.movedTags, ...skills.missingTags.filter(({ isKeyword }) => isKeyword)];
  const cardChanges = [
    ...metadata.map(({ pointer }) => pointer),
    ...movedTags.map(({ skill }) => `/skills/${skill.index}/tags`),
  ].map((pointer) => {
    const [key = "", , skillKey] = splitPointer(pointer);
    return { field: key === "skills" ? `skills/${skillKey}` : key, path: formatFieldPath(expected.card?.value, pointer) };
  });
  const toolChanges = tools.changed.flatMap(({ tool, differences }) =>
    differences.map(({ pointer }) => ({
      field: `tools/${splitPointer(pointer)[0]}`,
      path: [tool.name, ...splitPointer(pointer)].join("."),
    })),
  );
  return [...cardChanges, ...toolChanges]
    .filter(({ field }) => !comparedFields.includes(getOwnValue(RECORDING_FIELDS, field) ?? ""))
    .map(({ path }) => ({ code: "changed-field", value: path }));
}
