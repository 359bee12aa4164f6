import { type Card, isMixed, type Skill } from "../../formats/a2a/card.ts";
import { getUrlDefect } from "../../formats/a2a/interfaces.ts";
import { normalizeA2aVersion } from "../../formats/a2a/versions.ts";
import { getLastKey, getParentPointer, getPointerValue, isWithinPointers } from "../../formats/json/pointer.ts";
import { isSameUrl, parseAddress } from "../../formats/urls.ts";
import type { Difference } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { asArray, asString, dedupeByKey, isSameJson, isString, type JsonObject } from "../../util/values.ts";
import { getDeclaredBindingKey, getUrlKey, indexByText, isSameSet, normalizeTag, normalizeText } from "../equality.ts";
import { createInterfaceMatcher } from "./interfaces.ts";
import { pairSkillsById, type SkillPair } from "./skills.ts";
import { type DroppablePredicate, diffValues, omitKeys } from "./values.ts";

/** In these objects each key is a user-defined name, which is significant even if its value is empty. */
const NAMED_MEMBERS = new Set(["securitySchemes", "security", "schemes", "scopes", "flows"]);
const isDroppable: DroppablePredicate = (key, parentKey) => !NAMED_MEMBERS.has(parentKey) && key !== "mtlsSecurityScheme";

const COMPARED_ELSEWHERE = [
  "signatures",
  "skills",
  "supportedInterfaces",
  "url",
  "preferredTransport",
  "additionalInterfaces",
  "protocolVersion",
];
const VERSION_BOUND =
  /^\/(skills\/\d+\/)?(security|capabilities\/(stateTransitionHistory|extendedAgentCard)|supportsAuthenticated)/;

/** Compares the fields that the registry copies from a card into its index. */
function diffIndexedFields(expected: Entry, actual: Entry): Difference[] {
  const differences: Difference[] = [];
  const compareText = (pointer: string, a: string | undefined, b: string | undefined): void => {
    if (a !== undefined && b !== undefined && a !== b && normalizeText(a) !== normalizeText(b))
      differences.push({ pointer, expected: a, actual: b });
  };
  // A platform may display another name than the stored card's, which is compared instead.
  if (!isString(actual.card?.value.name)) compareText("/name", expected.name, actual.name);
  compareText("/description", expected.description, actual.description);
  compareText("/version", expected.agentVersion, actual.agentVersion);
  if (!actual.skills?.some((skill) => skill.name !== undefined)) return differences;
  for (const { skill, counterpart } of pairSkillsById(expected.skills, actual.skills)) {
    const skillPointer = `/skills/${skill.index ?? skill.id}`;
    compareText(`${skillPointer}/name`, skill.name, counterpart.name);
    compareText(`${skillPointer}/description`, skill.description, counterpart.description);
    if (skill.examples && counterpart.examples)
      differences.push(
        ...diffValues({ examples: skill.examples }, { examples: counterpart.examples }, skillPointer, isDroppable),
      );
  }
  return differences;
}

function diffInterfaceFields(expected: Card, actual: Card): Difference[] {
  const getInterfaceFields = (card: Card, pointer = ""): JsonObject => {
    const item = omitKeys(getPointerValue(card.value, getParentPointer(pointer)), ["url", "protocolBinding", "transport"]);
    return isString(item.protocolVersion)
      ? { ...item, protocolVersion: normalizeA2aVersion(item.protocolVersion) ?? item.protocolVersion }
      : item;
  };
  const actualInterfaces = indexByText(actual.interfaces, getUrlKey);
  return [...indexByText(expected.interfaces, getUrlKey)].flatMap(([key, { pointer = "" }]) => {
    const counterpart = actualInterfaces.get(key);
    if (!counterpart?.pointer || pointer === "/url" || counterpart.pointer === "/url") return [];
    return diffValues(
      getInterfaceFields(expected, pointer),
      getInterfaceFields(actual, counterpart.pointer),
      getParentPointer(pointer),
      isDroppable,
    );
  });
}

/** Clients use the first interface that they support. The interface diff reports one that was added or removed. */
function diffPreferredInterface({ interfaces: expected }: Card, { interfaces: actual }: Card): Difference[] {
  const [expectedValue, actualValue] = [expected[0], actual[0]];
  if (
    expected.length < 2 ||
    !expectedValue?.pointer ||
    !actualValue?.pointer ||
    getUrlDefect(expectedValue) ||
    createInterfaceMatcher([expectedValue], getDeclaredBindingKey)(actualValue)
  )
    return [];
  if (
    !createInterfaceMatcher(actual, getDeclaredBindingKey)(expectedValue) ||
    !createInterfaceMatcher(expected, getDeclaredBindingKey)(actualValue)
  )
    return [];
  return getUrlKey(expectedValue) === getUrlKey(actualValue)
    ? [{ pointer: expectedValue.bindingPointer ?? "", expected: expectedValue.binding, actual: actualValue.binding }]
    : [{ pointer: expectedValue.pointer, expected: expectedValue.url, actual: actualValue.url }];
}

/** Compares the stored card's skill ids and tags, which can be stale although the index is current. */
function diffStoredSkills(expected: Card, actual: Card, pairs: SkillPair[]): Difference[] {
  const [expectedValue, actualValue] = [expected.skills.map(({ id }) => id), actual.skills.map(({ id }) => id)];
  const differences: Difference[] = [];
  if (expectedValue.length > 0 && !expectedValue.includes("") && !isSameSet(expectedValue, actualValue, normalizeText))
    differences.push({ pointer: "/skills", expected: expectedValue, actual: actualValue });
  for (const { skill, counterpart } of pairs) {
    const { tags, index } = skill;
    if (tags && !isSameSet(tags, counterpart.tags ?? [], normalizeTag))
      differences.push({ pointer: `/skills/${index}/tags`, expected: tags, actual: counterpart.tags });
  }
  return differences;
}

function diffCardFields(expected: Card, actual: Card, pairs: SkillPair[]): Difference[] {
  const getSkillFields = (card: Card, skill: Skill): JsonObject =>
    omitKeys(asArray(card.value.skills)[skill.index ?? 0], ["id", "tags"]);
  return [
    ...diffValues(omitKeys(expected.value, COMPARED_ELSEWHERE), omitKeys(actual.value, COMPARED_ELSEWHERE), "", isDroppable),
    ...pairs.flatMap(({ skill, counterpart }) =>
      diffValues(getSkillFields(expected, skill), getSkillFields(actual, counterpart), `/skills/${skill.index}`, isDroppable),
    ),
  ];
}

function diffStoredCard(expected: Card, actual: Card, comparesSkills: boolean): Difference[] {
  // A skill that was added to a snapshot manually has no index in its card.
  const pairs = pairSkillsById(expected.skills, actual.skills).filter(({ counterpart }) => counterpart.index !== undefined);
  // Even for equal cards, the lists of skills and interfaces can differ if a snapshot was edited.
  const isCopy = isSameJson(expected.value, actual.value);
  const differences = [
    ...(isCopy ? [] : diffCardFields(expected, actual, pairs)),
    ...(comparesSkills ? diffStoredSkills(expected, actual, pairs) : []),
    ...diffPreferredInterface(expected, actual),
  ];
  if (expected.version !== actual.version || isMixed(expected))
    return differences.filter(({ pointer }) => !VERSION_BOUND.test(pointer));
  if (expected.declaredVersion === "0.3" && (actual.declaredVersion ?? "0.3") !== "0.3") {
    differences.push({
      pointer: "/protocolVersion",
      expected: expected.value.protocolVersion,
      actual: actual.value.protocolVersion,
    });
  }
  return isCopy ? differences : [...differences, ...diffInterfaceFields(expected, actual)];
}

const isLink = (differences: Difference): differences is Difference & { expected: string; actual: string } =>
  /url$/i.test(getLastKey(differences.pointer)) && isString(differences.expected) && isString(differences.actual);

/** True for two spellings of one link, such as `documentationUrl`. */
const isSameLink = (differences: Difference): boolean =>
  isLink(differences) && isSameUrl(differences.expected, differences.actual);

/**
 * Returns true if the deployment sets the link: it has a placeholder, or is on the same local server as one of the entry's
 * interfaces.
 */
export function isUnfilledLink(differences: Difference, { interfaces = [] }: Entry): boolean {
  if (!isLink(differences)) return false;
  const { defect, url } = parseAddress(differences.expected);
  if (defect === "placeholder") return true;
  return !!defect && !!url && interfaces.some((item) => parseAddress(item.url).url?.host === url.host);
}

/** A field that a card rule reports as invalid is not also reported as drift. */
function omitInvalidFields(differences: Difference[], card: Card): Difference[] {
  const rejectedFields = card.version === "1.0" ? [...card.unknownFields, ...card.toolContracts] : [];
  const invalidPointers = new Set([
    ...card.violations.map((violation) => violation.pointer),
    ...card.otherVersionFields,
    ...rejectedFields,
  ]);
  const ancestors = new Set<string>();
  for (const pointer of invalidPointers)
    for (let currentPointer = pointer; currentPointer !== ""; currentPointer = getParentPointer(currentPointer))
      ancestors.add(currentPointer);
  return differences.filter(({ pointer }) => !ancestors.has(pointer) && !isWithinPointers(pointer, invalidPointers));
}

const FRONT_MATTER_FIELDS = ["name", "description", "license", "compatibility", "metadata"];

function diffFrontMatter(expected: JsonObject, actual: JsonObject): Difference[] {
  // A YAML block scalar ends with a line break, which the registry may strip.
  const pickComparedFields = (side: JsonObject): JsonObject =>
    Object.fromEntries(FRONT_MATTER_FIELDS.map((key) => [key, asString(side[key])?.trim() ?? side[key]]));
  return diffValues(pickComparedFields(expected), pickComparedFields(actual), "", () => true);
}

/** The stored card's skills and tags are compared only if `isIndexInSync`, so that one difference is reported once. */
export function diffMetadata(expected: Entry, actual: Entry, isIndexInSync: boolean): Difference[] {
  if (expected.frontMatter && actual.frontMatter) return diffFrontMatter(expected.frontMatter, actual.frontMatter);
  const indexedDifferences = diffIndexedFields(expected, actual);
  const differences =
    expected.card && actual.card
      ? diffStoredCard(expected.card, actual.card, isIndexInSync && actual.card.skills !== actual.skills).concat(
          indexedDifferences,
        )
      : indexedDifferences;
  if (differences.length === 0 || !expected.card) return differences;
  const distinctDifferences = dedupeByKey(differences, ({ pointer }) => pointer).filter((difference) => !isSameLink(difference));
  return omitInvalidFields(distinctDifferences, expected.card);
}
