import type { Difference } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { dedupeByKey } from "../../util/values.ts";
import { getAllInterfaces } from "../entry.ts";
import { getUrlKey, normalizeText } from "../equality.ts";
import { diffEntries } from "./diff.ts";

/** A change between two versions of an entry. `expected` is the current value, and `actual` the previous one. */
export interface EntryDifference extends Difference {
  /** The changed part, for a message. */
  part: string;
  /** If true, it changes where calls go, how they are authorized, or what a model is told about a tool. */
  isSensitive?: boolean;
}

const SECURITY_POINTER = /\/security(Schemes|Requirements)?(\/|$)/;
const TOOL_CONTRACT_POINTER = /^\/(description|inputSchema|outputSchema)(\/|$)/;

const createListDifferences = (part: string, added: string[], removed: string[], isSensitive = false): EntryDifference[] => [
  ...removed.map((actual) => ({ pointer: `/${part}`, part, expected: undefined, actual, isSensitive })),
  ...added.map((expected) => ({ pointer: `/${part}`, part, expected, actual: undefined, isSensitive })),
];

/** Unlike `diffEntries`, this also compares loopback and placeholder URLs. */
function listExclusiveUrls(entry: Entry, other: Entry): string[] {
  const otherKeys = new Set(getAllInterfaces(other).map(getUrlKey));
  return dedupeByKey(getAllInterfaces(entry), getUrlKey).flatMap((item) => (otherKeys.has(getUrlKey(item)) ? [] : item.url));
}

/** The values that `diffEntries` does not compare for every kind of entry. */
const SCALAR_GETTERS: Record<string, (entry: Entry) => string | undefined> = {
  name: ({ name }) => name && normalizeText(name),
  type: ({ noSpec }) => (noSpec ? "NO_SPEC" : undefined),
  state: ({ state, inactive }) => state ?? inactive?.state,
};

/** Returns the differences between two listings of one entry. */
export function diffEntryVersions(current: Entry, previous: Entry): EntryDifference[] {
  const { otherVersion, skills, interfaces, tools, metadata } = diffEntries(current, previous);
  const scalars = Object.entries(SCALAR_GETTERS)
    .map(([part, getValue]) => ({ pointer: `/${part}`, part, expected: getValue(current), actual: getValue(previous) }))
    .filter(({ expected, actual }) => expected !== actual);
  const version = { pointer: "/A2A version", part: "A2A version", expected: current.cardVersion, actual: otherVersion };
  const retaggedSkills = [
    ...skills.missingTags
      .filter(({ isKeyword }) => isKeyword)
      .map(({ skill, tag }) => ({ skill, expected: tag, actual: undefined })),
    ...skills.movedTags.map(({ skill, tag }) => ({ skill, expected: undefined, actual: tag })),
  ];
  return [
    ...scalars,
    ...(otherVersion === undefined ? [] : [version]),
    ...createListDifferences("URL", listExclusiveUrls(current, previous), listExclusiveUrls(previous, current), true),
    ...interfaces.stale
      .filter(({ cause }) => cause === "binding")
      .map(({ actual, replacement }) => ({
        pointer: "/binding",
        part: "binding",
        expected: replacement?.binding,
        actual: actual.binding,
      })),
    ...createListDifferences(
      "skills",
      skills.missing.map(({ id }) => id),
      skills.stale.map(({ id }) => id),
    ),
    ...createListDifferences("tags", skills.missingKeywords, skills.staleKeywords),
    ...retaggedSkills.map(({ skill, ...values }) => ({ ...values, pointer: `/skills/${skill.id}/tags`, part: "tags" })),
    ...createListDifferences(
      "tools",
      tools.missing.map(({ name }) => name),
      tools.stale.map(({ name }) => name),
    ),
    ...tools.changed.flatMap(({ tool, differences }) =>
      differences.map((difference) => ({
        ...difference,
        pointer: `/tools/${tool.name}${difference.pointer}`,
        part: "tools",
        isSensitive: TOOL_CONTRACT_POINTER.test(difference.pointer),
      })),
    ),
    ...metadata
      .filter(({ pointer }) => !scalars.some((scalar) => scalar.pointer === pointer))
      .map((difference) => {
        const isSensitive = SECURITY_POINTER.test(difference.pointer);
        return { ...difference, isSensitive, part: isSensitive ? "security" : (difference.pointer.split("/")[1] ?? "") };
      }),
  ];
}
