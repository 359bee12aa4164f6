// Adds the result of each write to the outcome of the final check.

import { structuredPatch } from "diff";
import { getEntryLabel } from "../../compare/names.ts";
import type { RunConfig } from "../../config/run-config.ts";
import type { PassOutcome } from "../../engine/check.ts";
import type { CheckOutcome } from "../../engine/report/build-report.ts";
import { Locator } from "../../engine/report/locate.ts";
import { getPointerValue, walkJson } from "../../formats/json/pointer.ts";
import type { Finding, Operation } from "../../model/report.ts";
import type { Target } from "../../model/target.ts";
import { isRefusal, type WriteRefusal } from "../../model/write.ts";
import { notSynced } from "../../rules/not-synced.ts";
import { getContextProvider, type RuleContext } from "../../rules/shared/context.ts";
import { getTargetPointer } from "../../rules/shared/format.ts";
import { runRule } from "../../rules/shared/rule.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { compareCodeUnits, isObject, isString } from "../../util/values.ts";
import { redactJsonValue } from "../output.ts";
import type { WriteTask } from "./execute.ts";
import { isLookupInSync, type PlanItem } from "./plan.ts";

/** One item of the report's `targets`. */
interface TargetRow {
  readonly target: Target;
  readonly context: RuleContext;
  readonly index: number;
}

/** Returns a function that finds a plan item's row in a later pass. */
export function createRowFinder({ evaluation }: PassOutcome): (item: PlanItem) => TargetRow | undefined {
  const rows = [...evaluation.keys()]
    .flatMap(({ target, contexts }) => contexts.map((context) => ({ target, context })))
    .map((row, index) => ({ ...row, index }));
  const rowsByTarget = Map.groupBy(rows, ({ target }) => target);
  const getLabel = ({ match }: RuleContext): string | undefined => match && getEntryLabel(match.actual);
  return ({ target, context }) => {
    const candidates = rowsByTarget.get(target)?.filter((row) => getContextProvider(row.context) === getContextProvider(context));
    return (
      candidates?.find((row) => getLabel(row.context) === getLabel(context)) ??
      candidates?.find((row) => !context.match || !row.context.match)
    );
  };
}

/** The registry does not preserve the order of keys. Secrets are redacted. */
function formatDocument(document: unknown): string {
  const redactAndSort = (_key: string, value: unknown): unknown => {
    if (isString(value)) return redactSecrets(value);
    if (!isObject(value)) return value;
    const members = Object.entries(value).sort(([a], [b]) => compareCodeUnits(a, b));
    return Object.fromEntries(members.map(([key, member]) => [redactSecrets(key), member]));
  };
  return document === undefined ? "" : `${JSON.stringify(document, redactAndSort, 2)}\n`;
}

/** Diffing takes quadratic time in the number of changed lines. */
const MAX_CHANGED_LINES = 2000;

function formatWriteDiff({ item: { decision }, prepared }: WriteTask): string | undefined {
  if (isRefusal(decision) || !prepared?.writeEntry) return undefined;
  const { previous, urlChange } = prepared;
  const formatSide = (document: unknown, urls: string[] = []): string =>
    urls.map((url) => `url: ${quoteText(url, 1000)}\n`).join("") + formatDocument(document);
  const oldText = formatSide(previous, urlChange?.previous);
  const newText = formatSide(JSON.parse(decision.request.text), urlChange?.next);
  const patch = structuredPatch("", "", oldText, newText, "", "", { context: 2, maxEditLength: MAX_CHANGED_LINES });
  return patch?.hunks.map(({ lines }) => lines.join("\n")).join("\n@@\n") ?? `Over ${MAX_CHANGED_LINES} lines change.`;
}

/** Returns the pointer of the field that Google's error names. A bare name counts only if one key of `document` has it. */
function findFieldPointer(document: unknown, field = ""): string | undefined {
  const writtenKeys = field.match(/\w+/g) ?? [];
  const camelCaseKeys = writtenKeys.map((key) => key.replace(/_([a-z])/g, (_match, letter: string) => letter.toUpperCase()));
  // The field itself may be missing, in which case its nearest parent is marked.
  for (let length = writtenKeys.length; length > 0; length--) {
    const pointers = [writtenKeys, camelCaseKeys].map((keys) => `/${keys.slice(0, length).join("/")}`);
    const pointer = pointers.find((candidate) => getPointerValue(document, candidate) !== undefined);
    if (pointer) return pointer;
  }
  const pointers: string[] = [];
  walkJson(document, (_value, pointer, key) => {
    if (key === field) pointers.push(pointer);
  });
  return pointers.length === 1 ? pointers[0] : undefined;
}

interface TaskResult {
  readonly status: Operation["status"];
  /** Reported as a finding: status 1. */
  readonly problem?: WriteRefusal & { readonly pointer?: string };
  /** Reported as an error: status 2. */
  readonly error?: CheckError;
}

function getTaskResult(task: WriteTask, row: TargetRow | undefined, { settings }: RunConfig): TaskResult {
  const { item, refusal, state, error } = task;
  const details = { file: item.target.file, cause: error };
  if (refusal) return { status: "refused", problem: refusal };
  if (task.isUnfinished) {
    const cause = error?.message ?? `The operation did not finish within ${formatSetting("wait")} (${settings.wait} s).`;
    return { status: "failed", error: new CheckError(`${cause} ${task.describeUnfinishedWrite()}`, details) };
  }
  if (error) return { status: "failed", error: new CheckError(error.message, details) };
  if (!state) return { status: "planned" };
  if (state.rejection) {
    const { message, field } = state.rejection;
    const reason = `${getContextProvider(item.context).displayName} rejected the write: ${quoteText(message, 1000)}.`;
    const pointer = findFieldPointer(item.context.file.json?.value, field);
    return { status: "failed", problem: { reason, help: 'Fix the cause, then run "sync" again', pointer } };
  }
  if (isLookupInSync(row?.context.lookup)) return { status: "applied" };
  const reason = `The write succeeded, but the entry did not read back without drift within ${formatSetting("wait")} (${settings.wait} s).`;
  return { status: "failed", problem: { reason, help: `Increase ${formatSetting("wait")}, or run "check" later` } };
}

/** Returns `outcome` with an operation for each task, and a finding or an error for each that did not succeed. */
export function addOperations(outcome: PassOutcome, tasks: WriteTask[], runConfig: RunConfig): CheckOutcome {
  const findRow = createRowFinder(outcome);
  const locator = new Locator();
  const operations: Operation[] = [];
  const findings: Finding[] = [];
  const errors: CheckError[] = [];
  for (const task of tasks) {
    const { item, prepared } = task;
    const { target, context } = item;
    const row = findRow(item);
    const { status, problem, error } = getTaskResult(task, row, runConfig);
    const resource = prepared?.resource ?? (context.match && getEntryLabel(context.match.actual));
    const reason = problem?.reason ?? error?.message;
    operations.push({
      target: row?.index ?? null,
      file: redactSecrets(target.file),
      action: prepared?.writeEntry ? (context.match ? "update" : "create") : "skip",
      resource: resource === undefined ? null : redactSecrets(resource),
      status,
      reason: reason && redactSecrets(reason),
      previous: redactJsonValue(prepared?.previous),
      diff: formatWriteDiff(task),
    });
    if (error) errors.push(error);
    if (!problem) continue;
    const { project, locations } = target.options;
    const origin = {
      index: row?.index,
      path: runConfig.workspace.toRootRelative(target.file),
      project,
      location: locations.join(),
    };
    const pointer = problem.pointer ?? getTargetPointer(context);
    const failedWrite = { ...problem, pointer, resource, isRefused: status === "refused" };
    for (const diagnostic of runRule(notSynced, { ...context, failedWrite })) {
      const violation = { rule: notSynced, diagnostic, ruleContext: context, severity: "error", status: "new" } as const;
      findings.push({ ...locator.createFinding(violation, origin), isFailing: true });
    }
  }
  const renderNotes = tasks.flatMap(({ item: { decision, target }, prepared }) =>
    isRefusal(decision) || !prepared?.writeEntry ? [] : decision.notes.map((note) => `${quoteText(target.file)}: ${note}`),
  );
  return {
    ...outcome,
    operations,
    findings: [...outcome.findings, ...findings],
    errors: [...outcome.errors, ...errors],
    notes: [...outcome.notes, ...renderNotes],
    hasFailed: outcome.hasFailed || findings.length > 0,
  };
}
