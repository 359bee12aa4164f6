// Breaking changes to a card other than its skills and URLs: authentication, capabilities and modes. Supports 0.3 and 1.0 cards.

import { indexByText, normalizeText } from "../../compare/equality.ts";
import type { Card } from "../../formats/a2a/card.ts";
import { quoteText } from "../../util/format.ts";
import { asArray, asObject, isObject, isString, type JsonObject } from "../../util/values.ts";
import type { RuleResult } from "./rule.ts";

type LostAccess = Omit<RuleResult, "help">;

/** The head and baseline versions of the card or of one skill. */
interface Part {
  pointer: string;
  head: JsonObject;
  baseline: JsonObject;
  skillId?: string;
}

function listRetainedSkills(card: Card, baselineCard: Card): Part[] {
  const getWrittenValue = ({ value }: Card, index = 0): JsonObject => asObject(asArray(value.skills)[index]);
  const baselineSkills = indexByText(baselineCard.skills, ({ id }) => id);
  return card.skills.flatMap(({ id, index }) => {
    const counterpart = baselineSkills.get(normalizeText(id));
    return counterpart
      ? {
          pointer: `/skills/${index}`,
          head: getWrittenValue(card, index),
          baseline: getWrittenValue(baselineCard, counterpart.index),
          skillId: id,
        }
      : [];
  });
}

const getSubject = (description: string, { skillId }: Part): string =>
  skillId === undefined ? description : `${skillId} ${description}`;
const describeScope = ({ skillId }: Part): string => (skillId === undefined ? "" : ` for the skill ${quoteText(skillId)}`);

/**
 * Returns the key that requires authentication. Requirements are alternatives, so one without a scheme allows anonymous access.
 */
function findRequiredAuthKey(part: JsonObject): string | undefined {
  const hasScheme = (item: unknown): boolean => {
    const requirement = asObject(item);
    return Object.keys(isObject(requirement.schemes) ? requirement.schemes : requirement).length > 0;
  };
  return ["securityRequirements", "security"].find((key) => asArray(part[key]).length > 0 && asArray(part[key]).every(hasScheme));
}

function findNewAuthRequirements(cardPart: Part, skills: Part[]): LostAccess[] {
  if (findRequiredAuthKey(cardPart.baseline)) return [];
  const anonymousSkills = skills.filter(({ baseline }) => !findRequiredAuthKey(baseline));
  // Moving the requirement from every skill to the card is not a breaking change.
  if (skills.length > 0 && anonymousSkills.length === 0) return [];
  return (findRequiredAuthKey(cardPart.head) ? [cardPart] : anonymousSkills.filter(({ head }) => findRequiredAuthKey(head))).map(
    (part) => ({
      pointer: `${part.pointer}/${findRequiredAuthKey(part.head)}`,
      subject: getSubject("sign-in", part),
      messageId: "authentication",
      data: { scope: describeScope(part) },
    }),
  );
}

const CAPABILITIES = { streaming: "streaming", pushNotifications: "push notifications" };

function findLostCapabilities({ head, baseline }: Part): LostAccess[] {
  // A non-boolean value is a schema violation, and is ignored here.
  const isLost = (key: string): boolean =>
    asObject(baseline.capabilities)[key] === true && isObject(head.capabilities) && (head.capabilities[key] ?? false) === false;
  return Object.entries(CAPABILITIES)
    .filter(([key]) => isLost(key))
    .map(([key, words]) => ({
      pointer: `/capabilities/${key}`,
      subject: key,
      messageId: "capability",
      data: { capability: words },
    }));
}

/** Media types are case-insensitive, and many cards write `text` for `text/plain`. */
function normalizeMode(mode: string): string {
  const type = mode.replace(/;.*/s, "").trim().toLowerCase();
  return type === "text" ? "text/plain" : type;
}

function findMissingModes(baseline: unknown, head: unknown): string[] {
  // An empty or invalid list is a schema violation.
  if (asArray(head).length === 0 || !asArray(head).every(isString)) return [];
  const headModes = new Set(asArray(head).filter(isString).map(normalizeMode));
  const isKept = (key: string): boolean =>
    headModes.has(key) || headModes.has(key.replace(/\/.*/s, "/*")) || headModes.has("*/*");
  return [...new Set(asArray(baseline).filter(isString))].filter((mode) => !isKept(normalizeMode(mode)));
}

const MODES = [
  { cardKey: "defaultInputModes", skillKey: "inputModes" },
  { cardKey: "defaultOutputModes", skillKey: "outputModes" },
];

function findLostModes(cardPart: Part, skills: Part[]): LostAccess[] {
  return MODES.flatMap(({ cardKey, skillKey }) => {
    const createLoss = (part: Part, key: string, values: string[]): LostAccess[] => {
      if (values.length === 0) return [];
      const data = { noun: values.length > 1 ? "modes" : "mode", values, scope: describeScope(part) };
      return [{ pointer: `${part.pointer}/${key}`, subject: getSubject(key, part), values, messageId: skillKey, data }];
    };
    const lostModes = findMissingModes(cardPart.baseline[cardKey], cardPart.head[cardKey]);
    const reportedModes = new Set(lostModes.map(normalizeMode));
    // A skill without its own modes inherits the card's.
    const getModes = (skill: JsonObject, card: JsonObject): unknown =>
      asArray(skill[skillKey]).length > 0 ? skill[skillKey] : card[cardKey];
    return createLoss(cardPart, cardKey, lostModes).concat(
      skills.flatMap((skill) => {
        const lostSkillModes = findMissingModes(getModes(skill.baseline, cardPart.baseline), getModes(skill.head, cardPart.head));
        return createLoss(
          skill,
          skillKey,
          lostSkillModes.filter((mode) => !reportedModes.has(normalizeMode(mode))),
        );
      }),
    );
  });
}

export function findLostAccess(card: Card, baselineCard: Card): LostAccess[] {
  const cardPart: Part = { pointer: "", head: card.value, baseline: baselineCard.value };
  const skills = listRetainedSkills(card, baselineCard);
  return [...findNewAuthRequirements(cardPart, skills), ...findLostCapabilities(cardPart), ...findLostModes(cardPart, skills)];
}
