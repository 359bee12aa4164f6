import type { Card } from "../formats/a2a/card.ts";
import { getModeLists, isMediaType } from "../formats/a2a/modes.ts";
import { validateCard } from "../formats/a2a/validate.ts";
import {
  deletePointerKey,
  formatFieldPath,
  getParentPointer,
  getPointerValue,
  setPointerValue,
} from "../formats/json/pointer.ts";
import type { SchemaViolation } from "../formats/schema-violations.ts";
import { quoteText } from "../util/format.ts";
import { asArray, isString } from "../util/values.ts";
import { createSchemaResults, mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

/** `no-skills`, `untagged-skill` and `unsupported-version` report the absence of these fields. */
const REPORTED_WHEN_ABSENT = /^\/(skills|skills\/\d+\/tags|protocolVersion)$/;

const getUnreportedViolations = (card: Card): SchemaViolation[] =>
  card.violations.filter(({ kind, pointer }) => {
    const isAbsent = kind === "missing" || kind === "null" || kind === "empty";
    // A card that declares 1.0 needs interfaces and not `url`, which `version-mix` reports.
    return !isAbsent || !(REPORTED_WHEN_ABSENT.test(pointer) || (pointer === "/url" && card.declaredVersion === "1.0"));
  });

function checkModes({ value }: Card): RuleResult[] {
  const help = 'Write a media type, such as "text/plain" or "application/json"';
  return mergeResults(
    getModeLists(value).flatMap(({ owner, key, pointer }) =>
      asArray(owner[key]).flatMap((mode, index): RuleResult[] =>
        isString(mode) && !isMediaType(mode)
          ? [{ pointer: `${pointer}/${index}`, subject: mode, severity: "warning", messageId: "mode", help }]
          : [],
      ),
    ),
  );
}

/** Returns the pointers of null fields that are optional. Removing a required field would cause another violation. */
function findOptionalNulls({ violations, value }: Card): Set<string> {
  const isField = (parent: string): boolean =>
    !Array.isArray(getPointerValue(value, parent)) && !/\/(scopes|security\/\d+|schemes)$/.test(parent);
  const nulls = new Set(
    violations.flatMap(({ kind, pointer }) => (kind === "null" && isField(getParentPointer(pointer)) ? pointer : [])),
  );
  const draftCopy = structuredClone(value);
  for (const pointer of nulls) deletePointerKey(draftCopy, pointer);
  for (const { pointer } of validateCard(draftCopy).violations) nulls.delete(pointer);
  // Without this key the card would be parsed as 0.3.
  nulls.delete("/supportedInterfaces");
  return nulls;
}

export const cardSchema: Rule<"file"> = {
  id: "card-schema",
  group: "card",
  input: "file",
  severity: "error",
  summary: "The card violates the schema of its A2A version",
  explanation:
    "A card with `supportedInterfaces` is validated as A2A 1.0, and any other card as 0.3. A skill's `id`, `name` and `description` must not be blank. With `gemini-enterprise`, a mode that is not a media type, such as `text`, is a warning.",
  messages: {
    violation: '"{subject}" {problem}, so this is not a valid A2A {version} card.',
    mode: 'The mode "{subject}" is not a media type, so Gemini Enterprise reportedly rejects the card.',
  },
  check({ card, needsMediaTypes }) {
    if (!card) return;
    const results = createSchemaResults(getUnreportedViolations(card), card.value, { version: card.version });
    return needsMediaTypes ? [...results, ...checkModes(card)] : results;
  },
  fix(draft, card) {
    const optionalNulls = findOptionalNulls(card);
    return getUnreportedViolations(card).flatMap(({ kind, pointer, data }) => {
      const name = quoteText(formatFieldPath(card.value, pointer));
      if (kind === "quoted-boolean") {
        setPointerValue(draft, pointer, String(data).toLowerCase() === "true");
        return `Converted ${name} from a string to a boolean.`;
      }
      if (!optionalNulls.has(pointer)) return [];
      deletePointerKey(draft, pointer);
      return `Removed ${name}, which was null.`;
    });
  },
};
