import { basename, dirname } from "node:path";
import { getScope, getServiceId, type ResourceScope, SERVICE_ID } from "../../compare/names.ts";
import { type AgentInterface, getCoreBinding, getUrlDefect } from "../../formats/a2a/interfaces.ts";
import { findUnfilledPlaceholders } from "../../formats/variables.ts";
import type { Remediation } from "../../model/diagnostic.ts";
import type { Entry, EntryKind } from "../../model/entry.ts";
import type { RemediationRequest } from "../../model/registry.ts";
import { quoteShellPath, quoteShellWord } from "../../util/format.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { formatRenderCommand, RENDERED_FILE } from "../cli-commands.ts";

/** gcloud cannot create a Service in these locations. */
export const MULTI_REGIONS = ["us", "eu"];

/** Upper-case placeholders replace the values that a snapshot lacks. */
function formatServiceCommand(
  verb: string,
  id: string | undefined,
  entry: Entry | undefined,
  defaultScope: ResourceScope,
): string {
  const entryScope = entry ? getScope(entry) : {};
  const project = quoteShellWord(entryScope.project ?? defaultScope.project ?? "PROJECT");
  const location = quoteShellWord(entryScope.location ?? defaultScope.location ?? "LOCATION");
  const name = id === undefined || id.startsWith("-") ? "SERVICE_ID" : quoteShellWord(id);
  return `gcloud agent-registry services ${verb} ${name} --project=${project} --location=${location}`;
}

const getSpecFlag = (kind: EntryKind): string => (kind === "mcp-server" ? "--mcp-server-spec" : "--agent-spec");

/** gcloud reads a file only if its name ends in `.json`, and a URL with a placeholder must not be registered. */
const needsRendering = ({ file, spec: { card, json, isRendered, hasNoFile } }: RemediationRequest): boolean =>
  !file.endsWith(".json") ||
  !!isRendered ||
  !!hasNoFile ||
  !!card?.interfaces.some(getUrlDefect) ||
  (!!json?.text.includes("${") && findUnfilledPlaceholders(json.value).length > 0);

const formatContentFlag = (request: RemediationRequest): string =>
  `${getSpecFlag(request.expected.kind)}-content=${needsRendering(request) ? RENDERED_FILE : quoteShellPath(request.file)}`;

/** The flag replaces all of an entry's interfaces, so the unchanged ones are repeated. */
function formatInterfaceFlags({ expected, actual, diff }: RemediationRequest): string {
  const replacements = new Map(diff?.interfaces.stale.map((stale) => [stale.actual, stale.replacement?.url]));
  const updatedInterfaces = actual?.interfaces?.map((item) => ({ ...item, url: replacements.get(item) ?? item.url })) ?? [];
  const formatFlag = (item: AgentInterface): string => {
    // gcloud would split the URL at a comma.
    const url = getUrlDefect(item) || item.url.includes(",") ? "URL" : item.url;
    const binding = (getCoreBinding(item.binding) ?? "JSONRPC").toLowerCase().replace("+", "-");
    return quoteShellWord(`--interfaces=url=${url},protocolBinding=${binding}`);
  };
  return (updatedInterfaces.length > 0 ? updatedInterfaces : (expected.interfaces ?? [{ url: "" }])).map(formatFlag).join(" ");
}

function suggestServiceId({ expected, file, spec, settings: { entry = "" } }: RemediationRequest): string | undefined {
  if (SERVICE_ID.test(entry)) return entry;
  const name = expected.name ?? (spec.hasNoFile ? "" : basename(dirname(file)));
  // Redacts first, because the detector would miss a secret in lower case and with hyphens.
  const words = redactSecrets(name)
    .toLowerCase()
    .replace(/^[^a-z]+/, "")
    .slice(0, 63)
    .match(/[a-z\d]+/g);
  const id = words?.join("-");
  return id === undefined || SERVICE_ID.test(id) ? id : `${id}-${expected.kind}`;
}

const formatSpecFlags = (request: RemediationRequest): string =>
  `${getSpecFlag(request.expected.kind)}-type=${request.expected.kind === "mcp-server" ? "tool-spec" : "a2a-agent-card"} ${formatContentFlag(request)}`;

/** A Service with a card must have no interfaces of its own. */
const formatTypeChangeFlags = (request: RemediationRequest): string =>
  `${formatSpecFlags(request)} ${request.expected.kind === "mcp-server" ? formatInterfaceFlags(request) : "--clear-interfaces"}`;

function createCommand(request: RemediationRequest, scope: ResourceScope): string {
  const { expected, nearest = [] } = request;
  const id = suggestServiceId(request);
  const start = formatServiceCommand(
    "create",
    nearest.some((other) => getServiceId(other) === id) ? undefined : id,
    undefined,
    scope,
  );
  return `${start} ${formatSpecFlags(request)}${expected.kind === "mcp-server" ? ` ${formatInterfaceFlags(request)}` : ""}`;
}

export const formatDeleteCommand = (entry: Entry, scope: ResourceScope): string =>
  formatServiceCommand("delete", getServiceId(entry), entry, scope);

/** Returns the gcloud command for a manual entry. `scope` is the project and location of a new entry. */
export function createCommandRemediation(
  request: RemediationRequest,
  scope: ResourceScope,
): Pick<Remediation, "command" | "isUpload"> {
  const { action, actual, expected } = request;
  const formatUpdateCommand = (flags: string): string =>
    `${formatServiceCommand("update", actual && getServiceId(actual), actual, scope)} ${flags}`;
  if (action === "update-url" && expected.kind !== "agent")
    return { command: formatUpdateCommand(formatInterfaceFlags(request)) };
  const updateFlags = action === "change-type" ? formatTypeChangeFlags(request) : formatContentFlag(request);
  const steps = [
    needsRendering(request) && formatRenderCommand(request),
    actual ? formatUpdateCommand(updateFlags) : createCommand(request, scope),
  ];
  return { command: steps.filter(Boolean).join(" && "), isUpload: true };
}
