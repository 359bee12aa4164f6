import { getEntryLabel, mayBeSameProject } from "../../compare/names.ts";
import type { Remediation } from "../../model/diagnostic.ts";
import type { Entry } from "../../model/entry.ts";
import type {
  Absence,
  AccessRequirements,
  IamRole,
  RegistryProvider,
  RegistryScope,
  RemediationRequest,
} from "../../model/registry.ts";
import type { WriteCandidate, WriteRefusal } from "../../model/write.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteList, quoteShellWord, quoteText } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { asString } from "../../util/values.ts";
import { formatRenderCommand, RENDERED_FILE } from "../cli-commands.ts";
import { omitRetiredDuplicates } from "./agents.ts";
import { diffWithApp } from "./diff.ts";
import { GEMINI_SERVICE, type GeminiName, getGeminiOrigin, parseGeminiName } from "./names.ts";

/** Replaces only the card, so that the agent keeps its id, its sharing and its authorizations. */
function formatPatchCommand(agent: string, { project, location }: GeminiName): string {
  const body = `jq -Rs '{a2aAgentDefinition: {jsonAgentCard: .}}' ${RENDERED_FILE}`;
  const headers = `-H "Authorization: Bearer $(gcloud auth print-access-token)" -H 'Content-Type: application/json' -H 'X-Goog-User-Project: ${project}'`;
  const url = `${getGeminiOrigin(location)}/v1alpha/${agent}?updateMask=a2aAgentDefinition.jsonAgentCard`;
  return `${body} | curl --fail-with-body -X PATCH ${headers} --data-binary @- ${quoteShellWord(url)}`;
}

/** Registering again would create a duplicate agent, and leave the first one stale. */
function createRemediation(request: RemediationRequest): Remediation {
  if (request.spec.declaration) {
    const step = request.actual ? "Update the app's agent in place" : "Add it to the app as an A2A agent";
    return {
      help: `${step}, with what "agent-registry-drift render --for=gemini-enterprise" prints for this card. Terraform does not manage it`,
    };
  }
  const render = formatRenderCommand(request, "--for=gemini-enterprise");
  if (!request.actual) {
    const help = `Add it to the app as an A2A agent, with the card that this writes to ${RENDERED_FILE}`;
    return { help, command: render, isUpload: true };
  }
  const help = "Update the app's agent in place, because adding it again creates a duplicate";
  // The name is validated, because it comes from the API and the command sends a token to it.
  const name = parseGeminiName(request.actual.urn ?? "");
  return { help, command: name?.agent ? `${render} && ${formatPatchCommand(name.agent, name)}` : render, isUpload: true };
}

const createRemoval = (entries: Entry[], condition: string): Remediation => ({
  help: `${condition}, delete ${quoteList(entries.map(getEntryLabel))} in the Gemini Enterprise app`,
});

function explainAbsence({ entry }: RegistryScope, { expected, nearest, mayBeAbsent }: Absence): string | undefined {
  if (entry !== undefined) return `If it was added again, it has a new id: put that in ${formatSetting("gemini-enterprise")}.`;
  if (mayBeAbsent) return undefined;
  const nearestText = nearest.length > 0 ? ` Nearest: ${quoteList(nearest.map(({ name }) => name ?? ""))}.` : "";
  throw new CheckError(
    `Gemini Enterprise lists no agent that matches ${quoteText(expected.name ?? "")}, but may hide agents that other users created.${nearestText} Grant the caller discoveryengine.agents.manage, or give the agent's resource name as ${formatSetting("gemini-enterprise")}.`,
    { isTransient: true, isAbsence: true },
  );
}

function getWriteRefusal({ actual }: WriteCandidate): WriteRefusal | undefined {
  if (!actual) return { reason: '"sync" never creates an agent there.', help: "Add it to the app as an A2A agent" };
  if (actual.importedFrom !== undefined)
    return { reason: "The agent is imported from Agent Registry.", help: "Update that entry, and import it again if necessary" };
  if (actual.hasNoCard)
    return {
      reason: "The agent is defined without an A2A card.",
      help: `Name an A2A agent in ${formatSetting("gemini-enterprise")}`,
    };
  return undefined;
}

/** The project is compared separately, because a listing may have its number in place of its id. */
function isInScope({ name, project }: RegistryScope, { urn = "" }: Entry): boolean {
  const stripProject = (resourceName: string): string => `${resourceName.replace(/^projects\/[^/]+/, "")}/`;
  return mayBeSameProject(parseGeminiName(urn)?.project ?? project, project) && stripProject(urn).startsWith(stripProject(name));
}

const createRole = (id: string, ...permissions: string[]): IamRole => ({
  id,
  permissions: permissions.map((permission) => `discoveryengine.${permission}`),
});

/** Each role has fixed permissions, so that repositories with different scopes can share it. */
function getAccessRequirements(scope?: RegistryScope): AccessRequirements {
  const { assistant, agent } = parseGeminiName(scope?.name ?? "") ?? {};
  return {
    service: GEMINI_SERVICE,
    readRoles: [
      createRole("driftAgentReader", "agents.get", "agents.list"),
      ...(agent ? [] : [createRole("driftAllAgentsLister", "agents.manage")]),
      ...(assistant ? [] : [createRole("driftAppLister", "engines.list")]),
    ],
    writeRoles: [createRole("driftAgentUpdater", "agents.update")],
  };
}

export const geminiProvider: RegistryProvider = {
  id: "gemini-enterprise",
  displayName: "Gemini Enterprise",
  noun: "the app",
  reportType: "gemini-enterprise",
  entryKinds: ["agent"],
  hasSearchIndex: false,
  acceptsEntrySetting: false,
  requiresMediaTypes: true,
  callsAgents: true,
  parseScopes(settings) {
    const name = asString(settings["gemini-enterprise"]) ?? "";
    const parsed = parseGeminiName(name);
    if (!parsed) return [];
    const { project, location, assistant, agent } = parsed;
    return [{ provider: geminiProvider, name, project, locations: [location], entry: agent, parentName: agent && assistant }];
  },
  createClient: async (connection, runtime) => (await import("./client.ts")).createGeminiClient(connection, runtime),
  diffEntries: diffWithApp,
  filterCandidates: omitRetiredDuplicates,
  isInScope,
  describeScope: ({ name }) => quoteText(name, 400),
  explainAbsence,
  getWriteRefusal,
  getAccessRequirements,
  describeDisambiguation: () =>
    `Give the resource name of the right agent as ${formatSetting("gemini-enterprise")}, and delete any duplicate`,
  createRemediation,
  createRemoval,
};
