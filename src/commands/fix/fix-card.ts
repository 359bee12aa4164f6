import { createExpectedEntry } from "../../compare/entry.ts";
import type { RunConfig } from "../../config/run-config.ts";
import { evaluateRules } from "../../engine/evaluate.ts";
import { isMixed } from "../../formats/a2a/card.ts";
import { AmbiguousMigrationError, migrateCard } from "../../formats/a2a/migrate.ts";
import { validateCard } from "../../formats/a2a/validate.ts";
import { ADK_VERSION_WARNING, losesLegacyClients } from "../../formats/a2a/versions.ts";
import { isYamlFile } from "../../formats/document.ts";
import { rewriteJson } from "../../formats/json/rewrite.ts";
import { createParsedSpec, parseSpec } from "../../formats/spec.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { Target } from "../../model/target.ts";
import { RULES, RULES_BY_ID } from "../../rules/index.ts";
import type { RuleContext } from "../../rules/shared/context.ts";
import type { Rule } from "../../rules/shared/rule.ts";
import type { FileData } from "../../util/files.ts";
import { quoteList } from "../../util/format.ts";
import { asArray, asObject, type JsonObject } from "../../util/values.ts";

export interface FixResult {
  /** Includes the byte order mark, if the file has one. */
  text: string;
  changes: string[];
  /** The reason that the card, or its migration, was skipped. */
  skipReason?: string;
}

const FIXING_RULES = RULES.filter((rule) => rule.fix).sort((a, b) => Number(!!b.fixesKeys) - Number(!!a.fixesKeys));

/** One card's text between edits. `url` and `variables` are not applied, because their values must not be written to the file. */
class Draft {
  readonly text: string;
  readonly spec: LoadedSpec;
  readonly changes: string[];
  private readonly file: string;

  constructor(file: string, text: string, spec: LoadedSpec, changes: string[]) {
    this.file = file;
    this.text = text;
    this.spec = spec;
    this.changes = changes;
  }

  /** Returns a draft of `value` with this draft's formatting. `edit` describes the values that moved. */
  replaceValue(value: JsonObject, changes: string[], applyEdit: (value: unknown) => unknown): Draft {
    const { file, spec } = this;
    if (!spec.json) return this;
    const json = rewriteJson(spec.json, value, applyEdit);
    const text = (this.text.startsWith("\ufeff") ? "\ufeff" : "") + json.text;
    return new Draft(file, text, createParsedSpec(json, file, Buffer.byteLength(text), {}), this.changes.concat(changes));
  }

  /** One fix can enable another, so they repeat until none applies. */
  applyFixes(isIncluded: (rule: Rule) => boolean): Draft {
    const { card, json } = this.spec;
    if (!card || !json) return this;
    const ruleContext = this.createRuleContext(0);
    for (const rule of FIXING_RULES.filter(isIncluded)) {
      if (!rule.fixesKeys && card.misspelledKeys.length > 0) return this;
      if (!rule.check(ruleContext.file, ruleContext)?.length) continue;
      const value = structuredClone(asObject(json.value));
      const changes = rule.fix?.(value, card) ?? [];
      const applyEdit = (raw: unknown): unknown => {
        rule.fix?.(asObject(raw), card);
        return raw;
      };
      if (changes.length > 0) return this.replaceValue(value, changes, applyEdit).applyFixes(isIncluded);
    }
    return this;
  }

  private createRuleContext(maxBytes: number): RuleContext {
    const { file: path, spec } = this;
    return {
      file: Object.assign({ path, maxBytes, isInRepository: true, expected: createExpectedEntry(spec) }, spec),
      settings: {},
    };
  }

  countErrors(): number {
    return evaluateRules([this.createRuleContext(Number.POSITIVE_INFINITY)], new Map()).filter(
      ({ severity }) => severity === "error",
    ).length;
  }

  /** Returns the number of errors and warnings for each rule. */
  countViolations(maxBytes: number): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { rule, diagnostic, severity } of evaluateRules([this.createRuleContext(maxBytes)], new Map())) {
      if (severity === "notice") continue;
      const key = rule.hasDistinctSubjects ? `${rule.id} (${diagnostic.subject})` : rule.id;
      counts.set(key, (counts.get(key) ?? 0) + (diagnostic.values?.length ?? 1));
    }
    return counts;
  }
}

function applyMigration(draft: Draft, isIncluded: (rule: Rule) => boolean, maxBytes: number): Draft {
  const { card } = draft.spec;
  if (!card || (card.version === "1.0" && !isMixed(card) && card.unknownFields.length + card.toolContracts.length === 0))
    return draft;
  const { value, notes } = migrateCard(card.value);
  if (losesLegacyClients(card.value, value)) notes.push(ADK_VERSION_WARNING);
  const applyEdit = (written: unknown): JsonObject => migrateCard(validateCard(asObject(written)).value).value;
  const nextDraft = draft.replaceValue(value, ["Rewrote it as a pure A2A 1.0 card.", ...notes], applyEdit).applyFixes(isIncluded);
  const previousCounts = draft.countViolations(maxBytes);
  const regressions = [...nextDraft.countViolations(maxBytes)].filter(
    ([rule, amount]) => RULES_BY_ID.get(rule)?.isFixedByMigration || amount > (previousCounts.get(rule) ?? 0),
  );
  if (regressions.length > 0)
    throw new AmbiguousMigrationError(`as a 1.0 card it would newly violate ${quoteList(regressions.map(([rule]) => rule))}`);
  return nextDraft;
}

function getSkipReason({ card, json, parseError }: LoadedSpec): string | undefined {
  if (parseError) return `it is not valid JSON: ${parseError.cause}`;
  if (json?.findDuplicateKeys().length) return "it has a duplicate key, and an edit would lose one of the values";
  return asArray(card?.value.signatures).length > 0 ? "it is signed, and any edit would break its signatures" : undefined;
}

/** Returns the card with the fixes of all rules that are neither off nor ignored for it. Writes nothing. */
export function fixCard({ file, options }: Target, contents: FileData, runConfig: RunConfig, withMigration: boolean): FixResult {
  const isIgnored = (rule: Rule): boolean =>
    !!runConfig.configFile?.ignore.some((item) => item.rule === rule.id && item.coversFile(file));
  const isIncluded = (rule: Rule): boolean => options.rules.get(rule.id) !== "off" && !isIgnored(rule);
  const original = new Draft(file, contents.toString(), parseSpec(file, contents, {}), []);
  const skipReason = isYamlFile(file, contents) ? "it is YAML, and only JSON is edited" : getSkipReason(original.spec);
  if (skipReason) return { text: original.text, changes: [], skipReason: `The card cannot be edited: ${skipReason}.` };
  const draft = original.applyFixes(isIncluded);
  if (draft !== original && draft.countErrors() > 0 && original.countErrors() === 0) {
    return {
      text: original.text,
      changes: [],
      skipReason: "A misspelled key has a value that is invalid for the correct key.",
    };
  }
  try {
    const { text, changes } = withMigration ? applyMigration(draft, isIncluded, runConfig.settings["max-bytes"]) : draft;
    return { text, changes };
  } catch (error) {
    if (!(error instanceof AmbiguousMigrationError)) throw error;
    return {
      text: original.text,
      changes: [],
      skipReason: `Migration skipped: ${error.message}.`,
    };
  }
}
