import {
  asArray,
  asObject,
  asString,
  getOrInsertComputed,
  isNonBlank,
  isSameJson,
  isString,
  type JsonObject,
  MAX_LINEAR_SEARCH_LENGTH,
} from "../../util/values.ts";
import { applyDeployment, type Deployment } from "./deployment.ts";
import { type AgentInterface, parseLegacyInterfaces, parseModernInterfaces } from "./interfaces.ts";
import { type CardValidation, validateCard } from "./validate.ts";
import { normalizeA2aVersion } from "./versions.ts";

/** A skill of a card or of a registry entry. An undefined field is unknown, and is not compared. */
export interface Skill {
  id: string;
  name?: string;
  description?: string;
  tags?: string[];
  examples?: string[];
  /** Its index in the card's `skills`. */
  index?: number;
}

/** A uniform view of a card of either version, valid or not. */
export interface Card extends CardValidation {
  /** The major and minor `protocolVersion` of a card in the 0.3 shape. */
  declaredVersion?: string;
  /** A skill's id is empty if it is unreadable. */
  skills: Skill[];
  interfaces: AgentInterface[];
  /** If true, `url` or `variables` changed a value, so the registered document differs from the file. */
  hasSubstitutions: boolean;
}

function readSkill(value: unknown, index: number): Skill {
  const skill = asObject(value);
  const tags = asArray(skill.tags).filter(isNonBlank);
  return {
    id: isNonBlank(skill.id) ? skill.id : "",
    name: asString(skill.name),
    description: asString(skill.description),
    tags: tags.length > 0 ? tags : undefined,
    examples: asArray(skill.examples).filter(isString),
    index,
  };
}

export function parseCard(source: JsonObject, deployment: Deployment = {}): Card {
  let validation = validateCard(source);
  let hasSubstitutions = false;
  if (deployment.url !== undefined || deployment.variables?.size) {
    const deployed = applyDeployment(validation.value, deployment);
    hasSubstitutions = !isSameJson(deployed, validation.value);
    if (hasSubstitutions) validation = { ...validateCard(deployed), misspelledKeys: validation.misspelledKeys };
  }
  const { version, value, misspelledKeys, otherVersionFields, toolContracts, unknownFields, violations } = validation;
  return {
    version,
    value,
    misspelledKeys,
    otherVersionFields,
    toolContracts,
    unknownFields: unknownFields,
    violations,
    declaredVersion: version === "0.3" ? normalizeA2aVersion(asString(value.protocolVersion) ?? "") : undefined,
    skills: asArray(value.skills).map(readSkill),
    interfaces: version === "1.0" ? parseModernInterfaces(value) : parseLegacyInterfaces(value),
    hasSubstitutions,
  };
}

export const isMixed = (card: Card): boolean => card.otherVersionFields.length > 0 || card.declaredVersion === "1.0";

/** Returns the pointer of the field that lists the card's interfaces. */
export const getInterfacesPointer = ({ version, value }: Card): string =>
  version === "1.0" ? "/supportedInterfaces" : "additionalInterfaces" in value ? "/additionalInterfaces" : "/url";

const tagIndexes = new WeakMap<unknown[], Map<unknown, number>>();

const indexFirstUses = (tags: unknown[]): Map<unknown, number> =>
  new Map(tags.map((tag, index) => [tag, index] as const).reverse());

/** Returns the pointer of the first occurrence of `tag` in `skill`. */
export function getTagPointer(card: Card, skill: Skill, tag: string): string {
  const tags = asArray(asObject(asArray(card.value.skills)[skill.index ?? 0]).tags);
  const index =
    tags.length > MAX_LINEAR_SEARCH_LENGTH ? getOrInsertComputed(tagIndexes, tags, indexFirstUses).get(tag) : tags.indexOf(tag);
  return `/skills/${skill.index}/tags/${index}`;
}
