import type { UncomparedPart } from "../model/diff.ts";
import { formatList, quoteText } from "../util/format.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Change, FileContext, Match, RuleContext } from "./shared/context.ts";
import { formatEntry, getKindPlural } from "./shared/format.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

const formatLiveRegistryHint = (): string => `Set ${formatSetting("project")} to read the live registry`;

const UNKNOWN_REASONS = {
  sensitive: {
    reason: "marked sensitive",
    help: "Registered content is visible to every caller, so wrap the value in nonsensitive()",
  },
  computed: { reason: "known only after apply", help: "Check the state after the apply" },
};

/** The parts that this rule reports. Other rules report a card's uncompared URL. */
const PARTS: Partial<Record<UncomparedPart["code"], { describe: (value: string) => string; getHelp: () => string }>> = {
  link: {
    describe: (value) => `the link ${quoteText(value)}`,
    getHelp: () => `Give the deployment's values in ${formatSetting("variables")}`,
  },
  "registered-url": {
    describe: (value) => `the registered URL ${quoteText(value)}`,
    getHelp: () => `Give the server's URL in ${formatSetting("url")}`,
  },
  "tool-schemas": {
    describe: () => "the tools' schemas",
    getHelp: () =>
      'Only the Service of a manual entry has the schemas. For a dump, add the output of "gcloud agent-registry services list"',
  },
  "stored-card": {
    describe: () => "capabilities, security and modes, which the entry does not store",
    getHelp: () => `To compare these with the running agent, set ${formatSetting("served")}`,
  },
  "changed-field": {
    describe: (value) => `the changed field ${quoteText(value)}`,
    getHelp: () =>
      'The snapshot does not record the whole document. Register this change, and run "agent-registry-drift snapshot --project"',
  },
};

type Reason = Omit<RuleResult, "pointer" | "subject"> & { subject?: string };

function explainMatch({ actual, diff }: Match, change: Change | undefined): Reason | undefined {
  if (actual.hasNoCard && actual.importedFrom !== undefined) {
    const help = `Set ${formatSetting("project")} to compare that entry, and unset "gemini-enterprise" for this target`;
    return {
      subject: "definition",
      messageId: "imported",
      data: { entry: formatEntry(actual), source: actual.importedFrom },
      help,
    };
  }
  if (actual.hasNoCard) {
    const help = `Name an A2A agent in ${formatSetting("gemini-enterprise")}, or unset it`;
    return { subject: "definition", messageId: "noCard", data: { entry: formatEntry(actual) }, help };
  }
  if (actual.origin === "document") {
    const help = `${formatLiveRegistryHint()}, or refresh the snapshot with "agent-registry-drift snapshot --project"`;
    return { messageId: change?.wasCompared ? "replacedSnapshot" : "derivedSnapshot", help, forcesComment: change?.wasCompared };
  }
  const parts = diff.uncomparedParts.flatMap(({ code, value = "" }) => {
    const part = PARTS[code];
    return part ? { description: part.describe(value), help: part.getHelp() } : [];
  });
  if (parts.length === 0) return undefined;
  return {
    subject: "part",
    messageId: "parts",
    data: { parts: formatList(parts, ({ description }) => description) },
    help: [...new Set(parts.map(({ help }) => help))].join(". "),
    forcesComment: diff.uncomparedParts.some(({ code }) => code === "changed-field") || undefined,
  };
}

function suggestComparison({ card, toolSpec, isInRepository, declaration }: FileContext): string {
  if (declaration && declaration.id === undefined)
    return "Its service id is sensitive or not known yet, and only that identifies its entry";
  if (declaration)
    return `Set ${formatSetting("project")} to ${declaration.project ? quoteText(declaration.project) : "its project"} to read the live registry`;
  if (!card && !toolSpec) return formatLiveRegistryHint();
  if (!isInRepository) return `${formatLiveRegistryHint()}, or name a ${formatSetting("snapshot")}`;
  return `${formatLiveRegistryHint()}, or commit a registry-snapshot.json beside it. To set up the live check, run "agent-registry-drift init --project=PROJECT"`;
}

function findReason({ file, match, probeFailure, skippedLookup, change }: RuleContext): Reason | undefined {
  const { expected, unknown } = file;
  if (file.isRegistered) {
    const help = `To compare a private server, run "check" with ${formatSetting("served")} and ${formatSetting("bearer-token")}`;
    return probeFailure && { subject: "served", messageId: "probe", data: { ...probeFailure }, help };
  }
  if (unknown) {
    const { reason, help } = UNKNOWN_REASONS[unknown.reason];
    return {
      subject: "content",
      messageId: "unknown",
      data: { field: unknown.field === "url" ? "URL" : "content", reason },
      help,
    };
  }
  if (match) return explainMatch(match, change);
  if (!expected || !skippedLookup) return undefined;
  const { lostSnapshot, otherSnapshot, isOffline } = skippedLookup;
  const data = { lostSnapshot, otherSnapshot, kinds: getKindPlural(expected) };
  if (lostSnapshot !== undefined)
    return {
      subject: "snapshot",
      severity: "error",
      messageId: "lostSnapshot",
      data,
      help: `${formatLiveRegistryHint()}, or restore the snapshot`,
    };
  const offlineHelp =
    file.card || file.toolSpec
      ? 'Without the live registry, only a snapshot can be compared: write one with "agent-registry-drift snapshot"'
      : `Skills and endpoints are compared only with the live registry. Run the check without ${formatSetting("offline")}`;
  return {
    messageId: otherSnapshot === undefined ? "default" : "otherSnapshot",
    data,
    help: isOffline ? offlineHelp : suggestComparison(file),
  };
}

export const notCompared: Rule<"file"> = {
  id: "not-compared",
  group: "set-up",
  input: "file",
  severity: "notice",
  summary: "Not compared with the registry",
  explanation:
    "Only the file itself was checked, because there is no `project` and no snapshot, or the snapshot was made with `--from-card`. The rule also reports any part that could not be compared, such as the URL of a tool spec without `url`. The finding is an error if the change deletes the base's snapshot.",
  canExceedSeverity: true,
  messages: {
    default: "The {kind} was not compared with the registry, so drift would go undetected.",
    otherSnapshot:
      'The {kind} was not compared with the registry: "{otherSnapshot}" has no {kinds}, so drift would go undetected.',
    lostSnapshot: 'This change removes "{lostSnapshot}", so the {kind} is no longer compared with anything.',
    derivedSnapshot: "The snapshot was made from the card, so it records the expected entry and not the actual one.",
    replacedSnapshot:
      "This change replaces the registry's snapshot with one made from the card, which records the expected entry and not the actual one.",
    imported: '{entry} is imported from the Agent Registry entry "{source}", and has no copy of the card to compare.',
    noCard: "{entry} is defined without an A2A card, as an ADK agent is, so there is no copy to compare.",
    probe: 'The entry was not compared with its server at "{url}". {reason}',
    unknown: "The {field} is {reason}, so it was not checked, and drift would go undetected.",
    parts: "Everything was compared except {parts}, so drift there would go undetected.",
  },
  check(file, context) {
    const reason = findReason(context);
    return reason && [{ pointer: file.root ?? "", subject: "registry", ...reason }];
  },
};
