import type { Entry } from "../model/entry.ts";
import type { EntryListing } from "../model/report.ts";

export interface ResourceScope {
  project?: string;
  location?: string;
}

const RESOURCE_NAME = /(?:^|\/)projects\/([^/]+)\/locations\/([^/]+)\/([A-Za-z]+)\/([^/]+)$/;
const URN_SCOPE = /^urn:\w+:(?:projects-(\d+)|[^:]+):(?:projects:([^:]+):)?(?:.*?:)??locations:([^:]+)/;

export function parseResourceName(name = ""): (Required<ResourceScope> & { collection: string; id: string }) | undefined {
  const [, project, location, collection, id] = RESOURCE_NAME.exec(name) ?? [];
  return project && location && collection && id ? { project, location, collection, id } : undefined;
}

/** The project in a URN is a number. */
export function getUrnScope(urn = ""): ResourceScope {
  const [, publisher, project, location] = URN_SCOPE.exec(urn) ?? [];
  return { project: project ?? publisher, location };
}

export const getScope = ({ resourceName, urn }: Entry): ResourceScope =>
  (resourceName && parseResourceName(resourceName)) || (urn ? getUrnScope(urn) : {});

/** An id and a number may denote one project, but two different ids do not. */
export const mayBeSameProject = (a: string, b: string): boolean => a === b || /^\d+$/.test(a) !== /^\d+$/.test(b);

export const isGoogleUrn = (urn = ""): boolean => /^urn:\w+:(?:[\w.-]*googleapis\.com|google(?:-[\w-]+)?):/.test(urn);

/** Returns the Service id of a manual entry. */
export const getServiceId = ({ urn = "" }: Entry): string | undefined => /:agentregistry:services:([^:]+)$/.exec(urn)?.[1];

const PLATFORMS = [
  { id: "agent-runtime", name: "Agent Runtime", pattern: /:aiplatform:reasoningEngines:/ },
  { id: "cloud-run", name: "Cloud Run", pattern: /:run:\w+:/ },
  { id: "gke", name: "GKE", pattern: /:container:clusters:/ },
] as const;

export const getRegistration = (entry: Entry): EntryListing["registration"] =>
  getServiceId(entry) === undefined ? (PLATFORMS.find(({ pattern }) => pattern.test(entry.urn ?? ""))?.id ?? "other") : "manual";

/** Returns the platform that registered an automatic entry, or undefined for a manual entry or one without a URN. */
export function getPlatform(entry: Entry): string | undefined {
  const { urn } = entry;
  if (urn === undefined || entry.kind === "skill" || getServiceId(entry) !== undefined) return undefined;
  return PLATFORMS.find(({ pattern }) => pattern.test(urn))?.name ?? "its platform";
}

/** Returns the most specific identifier of `entry`. The `entry` setting accepts it. */
export const getEntryLabel = (entry: Entry): string => entry.urn ?? entry.resourceName ?? entry.name ?? "";

/** Strips the project from a resource name, because listings use the project id and other fields its number. */
export function getLocalName(name: string | undefined): string | undefined {
  const parsed = parseResourceName(name);
  return parsed && `${parsed.location}/${parsed.collection}/${parsed.id}`;
}

/** The Service ids that Agent Registry accepts. */
export const SERVICE_ID = /^[a-z][a-z\d-]{2,61}[a-z\d]$/;

/** A location is inserted into request paths without escaping. */
export const LOCATION = /^[a-z\d-]+$/;
