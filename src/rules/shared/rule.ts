import type { Card } from "../../formats/a2a/card.ts";
import type { Diagnostic, Remediation, Severity } from "../../model/diagnostic.ts";
import { capitalizeText, quoteList } from "../../util/format.ts";
import type { JsonObject } from "../../util/values.ts";
import { getContextProvider, type RuleContext, type RuleInputs } from "./context.ts";
import { getKindNoun } from "./format.ts";

export type RuleGroup = "file" | "card" | "drift" | "set-up" | "change";

/** What `check` returns: a diagnostic whose message is still an id with data. */
export interface RuleResult extends Omit<Diagnostic, "message"> {
  /** Sentences to append to the message. */
  addendum?: string;
}

export interface Rule<Input extends keyof RuleInputs = keyof RuleInputs> {
  id: string;
  group: RuleGroup;
  /** The context field that the rule needs. The rule is skipped if it is undefined. */
  input: Input;
  severity: Severity;
  /** One line: the title of an annotation. */
  summary: string;
  explanation: string;
  /** Templates by id. `{name}` inserts a value of `data`, or `subject`, `kind` or `registry`; `"{name}"` quotes untrusted text or a list. */
  messages: Record<string, string>;
  /** Rule ids that are suppressed when this rule reports. */
  suppresses?: string[];
  /** If true, it reports a limit of Agent Registry alone, and is skipped for a target of other registries only. */
  isRegistryLimit?: boolean;
  /** A pull request label, in lower case, that lowers its findings to notices. */
  approvalLabel?: string;
  /** If true, some of its findings have a higher severity than its default. */
  canExceedSeverity?: boolean;
  /** Its level in `catalog`. It is "off" for a rule that predicts a refusal, because the registry has accepted the entry. */
  catalogLevel?: Severity | "off";
  /** If true, registering the changed file would not resolve the finding. */
  isNeverPending?: boolean;
  /** Returns the one line that replaces all of its notices in a run, except in JSON, SARIF and HTML. */
  summarizeNotices?(files: string[]): string;
  /** Normalizes a subject for comparison between runs. */
  normalizeSubject?(subject: string): string;
  /** If true, each subject is a separate violation in the baseline comparison. */
  hasDistinctSubjects?: boolean;
  /** If true, `fix --migrate` must resolve all of its findings. */
  isFixedByMigration?: boolean;
  /** If true, its fix renames keys, so it runs before the fixes that use those keys. */
  fixesKeys?: boolean;
  check(input: RuleInputs[Input], ruleContext: RuleContext): RuleResult[] | undefined;
  /** Edits `draft`, a copy of the card as written, and returns a description of each edit. */
  fix?(draft: JsonObject, card: Card): string[];
}

export const isFileRule = ({ group }: Rule): boolean => group === "file" || group === "card";

/** Returns true if the rule's result can differ between the locations of one file. */
export const isEntryRule = ({ group }: Rule): boolean => group === "drift" || group === "set-up";

/** Returns the help text, with any caveat before it and any command after it. */
export const formatHelpText = ({ caveat, help, command }: Remediation): string =>
  `${caveat ? `${caveat} ` : ""}${help}${command ? `: ${command}` : "."}`;

/** Returns a diagnostic's severity before settings and baseline classification apply. */
export const getDefaultSeverity = (rule: Rule, diagnostic: Diagnostic): Severity => diagnostic.severity ?? rule.severity;

/** Substitutes in one pass, so that a value is never read as a template. */
export function createDiagnostic(
  rule: Rule,
  { messageId = "default", data, addendum, ...result }: RuleResult,
  context: RuleContext,
): Diagnostic {
  const { expected } = context.file;
  const values: RuleResult["data"] = {
    subject: result.subject,
    kind: expected && getKindNoun(expected),
    registry: getContextProvider(context).noun,
    ...data,
  };
  const message = (rule.messages[messageId] as string).replace(/"\{(\w+)\}"|\{(\w+)\}/g, (_placeholder, quotedName, name) =>
    name ? String(values[name]) : quoteList([values[quotedName] ?? ""].flat().map(String)),
  );
  return { ...result, messageId, data, message: capitalizeText(addendum ? `${message} ${addendum}` : message) };
}

const NO_DIAGNOSTICS: readonly Diagnostic[] = [];

/** Returns no diagnostics if `context` lacks the rule's input. */
export function runRule(rule: Rule, context: RuleContext): readonly Diagnostic[] {
  if (rule.isRegistryLimit && context.file.skipsRegistryLimits) return NO_DIAGNOSTICS;
  const input = context[rule.input];
  const results = input === undefined ? undefined : rule.check(input, context);
  return results?.length ? results.map((result) => createDiagnostic(rule, result, context)) : NO_DIAGNOSTICS;
}
