import { diffEntries } from "../compare/diff/diff.ts";
import { normalizeTag } from "../compare/equality.ts";
import { getInterfacesPointer } from "../formats/a2a/card.ts";
import { getCoreBinding } from "../formats/a2a/interfaces.ts";
import { ADK_VERSION_WARNING, losesLegacyClients } from "../formats/a2a/versions.ts";
import type { Tool } from "../formats/mcp/tool-spec.ts";
import type { AgentEntry, Entry } from "../model/entry.ts";
import { DEFAULT_PROVIDER } from "../registries/providers.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Deletion, RuleContext } from "./shared/context.ts";
import { formatInterface, getKindNoun, getTargetPointer } from "./shared/format.ts";
import { findLostAccess } from "./shared/lost-access.ts";
import { suggestRemoval } from "./shared/remediation.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";
import { describeSchemaChange, findToolSchemaChanges, type ToolSchemaChange } from "./shared/tool-changes.ts";

const help = "If this is intended, notify its callers before it is registered";

function findCardLosses(expected: AgentEntry, baseline: Entry): RuleResult[] {
  const { card } = expected;
  const { skills, interfaces } = diffEntries(expected, baseline);
  const lostKeywords = new Set(skills.staleKeywords.map(normalizeTag));
  const results = skills.stale.map(({ id, tags = [] }): RuleResult => {
    const lostTags = tags.filter((tag) => lostKeywords.has(normalizeTag(tag)));
    return {
      pointer: "/skills",
      subject: id,
      messageId: lostTags.length > 0 ? "skillAndTags" : "skill",
      data: { lostTags },
      help,
    };
  });
  // The keywords of a removed skill are reported with that skill.
  const reportedKeywords = new Set(skills.stale.flatMap(({ tags = [] }) => tags.map(normalizeTag)));
  const values = skills.staleKeywords.filter((keyword) => !reportedKeywords.has(normalizeTag(keyword)));
  const data = { noun: values.length > 1 ? "keywords" : "keyword", values };
  if (values[0] !== undefined)
    results.push({ pointer: "/skills", subject: values[0], values, messageId: "keywords", data, help });
  for (const { actual, replacement, cause } of interfaces.stale) {
    // Clients skip a binding that is neither a core binding nor a URI, so correcting one breaks no caller.
    if (cause === "binding" && !getCoreBinding(actual.binding) && !URL.canParse(actual.binding ?? "")) continue;
    const pointer = replacement?.pointer ?? (card ? getInterfacesPointer(card) : "");
    results.push({ pointer, subject: actual.url, messageId: "interface", data: { interface: formatInterface(actual) }, help });
  }
  if (!card || !baseline.card) return results;
  if (losesLegacyClients(baseline.card.value, card.value))
    results.push({ pointer: "/supportedInterfaces", onKey: true, subject: "version", messageId: "version", help });
  return results.concat(findLostAccess(card, baseline.card).map((loss) => ({ ...loss, help })));
}

function findSchemaLosses(tool: Tool, baseline: Tool): RuleResult[] {
  const changes = findToolSchemaChanges(tool, baseline).filter(({ isBreaking }) => isBreaking);
  const isNewParameter = ({ role, keyword, path }: ToolSchemaChange): boolean =>
    role === "input" && keyword === "required" && path.length === 1;
  const results = changes
    .filter((change) => !isNewParameter(change))
    .map((change): RuleResult => {
      const messageId = change.keyword === "properties" ? "property" : change.role;
      return { ...describeSchemaChange(tool, change), messageId, help };
    });
  const newParameters = changes.filter(isNewParameter);
  if (newParameters[0]) {
    const data = { parameters: newParameters.flatMap(({ path }) => path) };
    results.push({ pointer: newParameters[0].pointer, subject: tool.name, messageId: "requiredParameter", data, help });
  }
  if (baseline.definition?.outputSchema && !tool.definition?.outputSchema) {
    const subject = `${tool.name} output`;
    results.push({ pointer: `${tool.pointer}/name`, subject, messageId: "outputSchema", data: { tool: tool.name }, help });
  }
  return results;
}

/** `destructiveHint` defaults to true, and applies only to a tool that is not read-only. */
function findHintLosses({ name, pointer, annotations = {} }: Tool, { annotations: previous = {} }: Tool): RuleResult[] {
  const createResult = (hint: string): RuleResult[] => [
    { pointer: `${pointer}/annotations/${hint}`, subject: `${name} ${hint}`, messageId: hint, data: { tool: name }, help },
  ];
  // `toolspec-schema` reports a hint that is not a boolean.
  if ((annotations.readOnlyHint ?? false) !== false) return [];
  if (previous.readOnlyHint === true) return createResult("readOnlyHint");
  return previous.destructiveHint === false && (annotations.destructiveHint ?? true) === true
    ? createResult("destructiveHint")
    : [];
}

function findToolLosses(expected: Entry, baseline: Entry, listPointer: string): RuleResult[] {
  const { stale, changed } = diffEntries(expected, baseline).tools;
  return [
    ...stale.map(({ name }) => ({ pointer: listPointer, subject: name, messageId: "tool", help })),
    ...changed.flatMap(({ tool, actual }) => [...findSchemaLosses(tool, actual), ...findHintLosses(tool, actual)]),
  ];
}

function describeDeletion(
  { movedTo, remainingEntries }: Deletion,
  baseline: Entry | undefined,
  context: RuleContext,
): RuleResult[] {
  const position = {
    pointer: "",
    subject: baseline?.name ?? context.file.path,
    data: { movedTo, kind: baseline && getKindNoun(baseline) },
  };
  if (context.file.declaration) {
    // The apply removes only the declared service.
    const otherCopies = remainingEntries?.filter(
      ({ registry, entries }) => registry.provider !== DEFAULT_PROVIDER && entries.length > 0,
    );
    const removal = otherCopies?.length ? `. ${suggestRemoval(otherCopies, context, "After merging").help}` : "";
    const messageId = baseline?.name ? "namedService" : "service";
    return [{ ...position, messageId, help: `If this is intended, notify its callers before it is applied${removal}` }];
  }
  if (!baseline) return [];
  if (movedTo !== undefined)
    return [
      {
        ...position,
        messageId: "moved",
        help: `Name its new path in ${formatSetting("card")} or, if it is retired, unregister it`,
      },
    ];
  if (remainingEntries?.every(({ entries }) => entries.length === 0))
    return [{ ...position, messageId: "deleted", help: "No entry belongs to it exclusively, so there is nothing to unregister" }];
  return [{ ...position, messageId: "deletedWithEntry", ...suggestRemoval(remainingEntries, context, "After merging") }];
}

export const breakingChange: Rule<"change"> = {
  id: "breaking-change",
  group: "change",
  input: "change",
  severity: "warning",
  summary: "The change breaks existing callers",
  explanation:
    "The change removes a card, a skill, a keyword, an interface, an input or output mode, or a tool. Disabling streaming or push notifications, requiring authentication and moving from the 0.3 shape to 1.0 are breaking too. For a tool, the rule also reports an incompatible schema change, and becoming writable or destructive. The pull request label `breaking-change-approved` lowers these findings to notices.",
  approvalLabel: "breaking-change-approved",
  messages: {
    skill: 'This change removes the skill "{subject}". Orchestrators that rely on it lose it.',
    skillAndTags:
      'This change removes the skill "{subject}". Orchestrators that rely on it lose it, and a search for "{lostTags}" no longer finds this agent.',
    keywords: 'This change removes the {noun} "{values}". Those searches no longer find this agent.',
    interface: "This change removes the interface {interface}. Callers that still use it will fail.",
    authentication: "This change requires authentication{scope}. Callers that send no credentials will be rejected.",
    capability: "This change disables {capability}. Callers that rely on that will fail.",
    inputModes: 'This change removes the input {noun} "{values}"{scope}. Callers that send that will be rejected.',
    outputModes: 'This change removes the output {noun} "{values}"{scope}. Callers that request that will not get it.',
    tool: 'This change removes the tool "{subject}". Agents that call it will fail.',
    requiredParameter: 'This change makes "{parameters}" required for the tool "{subject}". Calls that omit it will fail.',
    input:
      'This change sets "{keyword}" of {field} of the tool "{tool}" from {previous} to {current}. Calls that were valid will fail.',
    output:
      'This change sets "{keyword}" of {field} of the tool "{tool}" from {previous} to {current}. Callers may get results that they cannot read.',
    property: 'This change removes {field} of the tool "{tool}", which was {previous}. Callers that use it will break.',
    outputSchema: 'This change removes the output schema of the tool "{tool}". Callers that read structured results will break.',
    readOnlyHint: 'The tool "{tool}" is no longer read-only with this change. Clients may block it, or ask for confirmation.',
    destructiveHint: 'The tool "{tool}" becomes destructive with this change. Clients may block it, or ask for confirmation.',
    version: `This change moves the card from A2A 0.3 to 1.0. ${ADK_VERSION_WARNING}`,
    service: "This change destroys the service, so callers no longer find it.",
    namedService: 'This change destroys the service of "{subject}", so callers no longer find it.',
    moved: 'This change moves the {kind} of "{subject}" to "{movedTo}", where nothing checks it.',
    deleted: 'This change deletes the {kind} of "{subject}".',
    deletedWithEntry: 'This change deletes the {kind} of "{subject}". While its entry remains, callers are still sent to it.',
  },
  check({ baseline, deletion }, context) {
    if (deletion) return describeDeletion(deletion, baseline, context);
    const { expected } = context.file;
    if (!expected || !baseline) return;
    return expected.kind === "agent"
      ? findCardLosses(expected, baseline)
      : findToolLosses(expected, baseline, getTargetPointer(context));
  },
};
