import { normalizeTag } from "../../compare/equality.ts";
import type { ResourceScope } from "../../compare/names.ts";
import type { RegistryProvider, RegistryScope } from "../../model/registry.ts";
import { getErrorStatus } from "../../util/errors.ts";
import { quoteList, quoteText } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { asArray, isString } from "../../util/values.ts";
import { MULTI_REGIONS } from "./commands.ts";
import { createRegistrationRemediation, createRemovalRemediation, describeDisambiguation } from "./remediation.ts";
import { getWriteRefusal } from "./write-refusal.ts";

/** Skills are reported to exist only in these locations, so another may reject the listing. */
const SKILL_LOCATIONS = ["global", "us", "eu"];

/** Returns the search query for `tag`. Anything but a plain word is quoted, so that a tag is never read as an operator. */
export function formatTagQuery(tag: string): string {
  const word = /^[ -~]*$/.test(tag) ? normalizeTag(tag) : tag.trim();
  const isPlain = /^[a-z\d]+$/.test(word) && !["and", "or", "not"].includes(word);
  return `skills.tags:${isPlain ? word : `"${word.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, " ")}"`}`;
}

/** Returns where a new Service is created. */
const getCreationScope = (scope: RegistryScope | undefined): ResourceScope => ({
  project: scope?.project,
  location: scope?.locations.find((name) => !MULTI_REGIONS.includes(name)),
});

export const agentRegistryProvider: RegistryProvider = {
  id: "agent-registry",
  displayName: "Agent Registry",
  noun: "the registry",
  reportType: "registry",
  entryKinds: ["agent", "mcp-server", "skill", "endpoint"],
  hasSearchIndex: true,
  acceptsEntrySetting: true,
  requiresMediaTypes: false,
  parseScopes: ({ project, location }) =>
    isString(project)
      ? [{ provider: agentRegistryProvider, name: project, project, locations: asArray(location).filter(isString) }]
      : [],
  createClient: async (connection, runtime) => new (await import("./client.ts")).AgentRegistryClient(connection, runtime),
  isUnsupportedListing: ({ locations }, location, kind, error) =>
    kind === "skill" &&
    [400, 404].includes(getErrorStatus(error) ?? 0) &&
    !SKILL_LOCATIONS.includes(location) &&
    (locations.length === 0 || locations.some((other) => SKILL_LOCATIONS.includes(other))),
  formatTagQuery,
  getWriteRefusal,
  getAccessRequirements: () => ({
    service: "agentregistry.googleapis.com",
    readRoles: [{ id: "roles/agentregistry.viewer" }],
    writeRoles: [{ id: "driftServiceUpdater", permissions: ["agentregistry.services.update", "agentregistry.operations.get"] }],
  }),
  describeScope: ({ project, locations }) =>
    locations.length > 0
      ? `project ${quoteText(project)}, location ${quoteList(locations)}`
      : `any location of project ${quoteText(project)}`,
  explainAbsence: ({ locations }, { expected: { tools, interfaces } }) =>
    `If it is registered, set ${tools && !interfaces ? `${formatSetting("url")} or ` : ""}${formatSetting("entry")}${locations.length > 0 ? `, or add its region to ${formatSetting("location")}` : ""}.`,
  describeDisambiguation,
  createRemediation: (request, scope) => createRegistrationRemediation(request, getCreationScope(scope)),
  createRemoval: (entries, condition, settings, scope) =>
    createRemovalRemediation(entries, condition, settings, getCreationScope(scope)),
};
