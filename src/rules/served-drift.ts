import { diffEntries } from "../compare/diff/diff.ts";
import { createCardEntry } from "../compare/entry.ts";
import { type Card, getInterfacesPointer, getTagPointer, parseCard } from "../formats/a2a/card.ts";
import { renderForAgentRegistry } from "../formats/a2a/render/dual-card.ts";
import { formatFieldPath } from "../formats/json/pointer.ts";
import type { ToolSpec } from "../formats/mcp/tool-spec.ts";
import type { Diff } from "../model/diff.ts";
import type { Entry } from "../model/entry.ts";
import { describeDiff, formatDiff } from "./shared/describe-diff.ts";
import { formatEntry, getTargetPointer, sortPointers } from "./shared/format.ts";
import { suggestUpdate } from "./shared/remediation.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

function findFirstPointer({ skills, interfaces, metadata, otherVersion }: Diff, card: Card): string {
  const pointers = [
    ...skills.missing.map(({ index }) => `/skills/${index}/id`),
    ...skills.missingTags.map(({ skill, tag }) => getTagPointer(card, skill, tag)),
    ...interfaces.stale.map(({ replacement }) => replacement?.pointer ?? getInterfacesPointer(card)),
    ...interfaces.missing.map(({ pointer = "" }) => pointer),
    ...metadata.map(({ pointer }) => pointer),
  ];
  return sortPointers(pointers, card.value)[0] ?? (otherVersion ? getInterfacesPointer(card) : "/skills");
}

type Drift = Omit<RuleResult, "subject"> & { values: string[] };

function diffServedCard(card: Card, served: Entry): Drift {
  const expected = createCardEntry(parseCard(renderForAgentRegistry(card.value)));
  const diff = diffEntries(expected, served);
  return {
    pointer: findFirstPointer(diff, card),
    values: describeDiff(diff, expected),
    messageId: "card",
    diff: formatDiff(diff.metadata, ({ pointer }) => formatFieldPath(card.value, pointer)) || undefined,
    help: "Deploy this card or, if the server is right, commit its change",
  };
}

function diffServedTools({ tools, value, pointer: listPointer }: ToolSpec, served: Entry): Drift {
  // A server does not report its registered URL, so only its tools are compared.
  const expected: Entry = { kind: "mcp-server", origin: "document", tools, toolSpec: value };
  const diff = diffEntries(expected, served);
  const { missing, changed } = diff.tools;
  const fields = changed.flatMap(({ tool, differences }) =>
    differences.map((item) => ({ ...item, pointer: tool.pointer + item.pointer })),
  );
  return {
    pointer: missing[0] ? `${missing[0].pointer}/name` : (fields[0]?.pointer ?? listPointer),
    values: describeDiff(diff, expected),
    messageId: "tools",
    diff: formatDiff(fields, ({ pointer }) => formatFieldPath(value, `/tools${pointer.slice(listPointer.length)}`)) || undefined,
    help: "Deploy these tools or, if the server is right, commit its change",
  };
}

export const servedDrift: Rule<"served"> = {
  id: "served-drift",
  group: "drift",
  input: "served",
  severity: "error",
  summary: "What is deployed differs from what is committed",
  explanation:
    "With `served`, the deployed agent's card or the MCP server's tools differ from the local file. Signatures and the 0.3 fields that SDKs add are ignored. With `catalog --probe-hosts`, the deployment is compared with the registered entry.",
  messages: {
    registered: '{entry} differs from what is served at "{from}": the entry {differences}.',
    card: 'The card served at "{from}" differs from this one: it {differences}.',
    tools: 'The tools served at "{from}" differ from these: the list {differences}.',
  },
  check({ entry, from, registeredDiff }, context) {
    const {
      file: { card, toolSpec },
      match,
    } = context;
    if (registeredDiff && match) {
      const values = describeDiff(registeredDiff, entry);
      const data = { entry: formatEntry(match.actual), from, differences: values.join("; it ") };
      const diff = formatDiff(registeredDiff.metadata, ({ pointer }) => formatFieldPath(entry.card?.value, pointer)) || undefined;
      const result = { pointer: getTargetPointer(context), subject: "served", messageId: "registered", values, data, diff };
      return values.length > 0 ? [{ ...result, ...suggestUpdate(match, context) }] : [];
    }
    const drift = card ? diffServedCard(card, entry) : toolSpec && diffServedTools(toolSpec, entry);
    return drift?.values.length ? [{ ...drift, subject: "served", data: { from, differences: drift.values.join("; it ") } }] : [];
  },
};
