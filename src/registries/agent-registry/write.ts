// Creates and updates Services. Only `sync` reaches this module.

import { randomUUID } from "node:crypto";
import { diffEntries, isInSync } from "../../compare/diff/diff.ts";
import { diffValues } from "../../compare/diff/values.ts";
import { createCardEntry } from "../../compare/entry.ts";
import { getUrlKey, isSameSet } from "../../compare/equality.ts";
import { getLocalName, getScope, getServiceId, LOCATION, parseResourceName } from "../../compare/names.ts";
import { parseCard } from "../../formats/a2a/card.ts";
import { type AgentInterface, getCoreBinding } from "../../formats/a2a/interfaces.ts";
import type { Entry } from "../../model/entry.ts";
import {
  CONCURRENT_WRITE_REFUSAL,
  type PreparedWrite,
  type WriteRefusal,
  type WriteRequest,
  type WriteState,
} from "../../model/write.ts";
import { CheckError, getErrorStatus } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { asArray, asObject, asString, isObject, isSameJson, type JsonObject } from "../../util/values.ts";
import { type ApiCall, describeFailedCall, formatEndpointHint } from "../google/api.ts";
import type { GoogleClient } from "../google/client.ts";
import { readNamedResource } from "../google/named-resource.ts";
import { convertRejection, parseRejection } from "../google/rejection.ts";
import { getUpdatedInterfaces, SPEC_TYPE_REFUSAL } from "./write-refusal.ts";

const EDITOR_ROLE = "roles/agentregistry.editor";
const OPERATION_NAME = /^projects\/[a-z\d][\w.:-]*\/locations\/[a-z\d-]+\/operations\/\w[\w.-]*$/;

const getSpecFormat = ({ kind }: Entry): { field: string; type: string } =>
  kind === "agent" ? { field: "agentSpec", type: "A2A_AGENT_CARD" } : { field: "mcpServerSpec", type: "TOOL_SPEC" };

const serializeInterfaces = (interfaces: AgentInterface[]): JsonObject[] =>
  interfaces.map(({ url, binding }) => ({ url, protocolBinding: (getCoreBinding(binding) ?? "JSONRPC").replace("+", "_") }));

function getServiceInterfaces(service: JsonObject): AgentInterface[] {
  const { agentSpec, interfaces } = service;
  const { content } = asObject(agentSpec);
  return isObject(content)
    ? readNamedResource(service, () => parseCard(content)).interfaces
    : asArray(interfaces).map((value) => ({ url: asString(asObject(value).url) ?? "" }));
}

/** Returns true if `service`, whose spec has `content`, is still the one from which `actual` was derived. */
function isUnchangedService(service: JsonObject, content: JsonObject, actual: Entry): boolean {
  const derivedName = getLocalName(asString(service.registryResource));
  if (derivedName !== undefined && derivedName !== getLocalName(actual.resourceName)) return false;
  if (actual.kind === "mcp-server") {
    const interfaces = getServiceInterfaces(service);
    const hasSameUrls = interfaces.length === 0 || isSameSet(interfaces, actual.interfaces ?? [], getUrlKey);
    return hasSameUrls && isSameJson(content, actual.toolSpec);
  }
  // The entry's copy may have default values filled in or omitted.
  if (actual.card) return diffValues(content, actual.card.value, "", () => true).length === 0;
  // An entry without a stored card has only its index to compare.
  const diff = diffEntries(createCardEntry(readNamedResource(service, () => parseCard(content))), actual);
  const staleInterfaces = diff.interfaces.stale.filter((candidate) => candidate.actual.url !== candidate.replacement?.url);
  return isInSync({ ...diff, interfaces: { ...diff.interfaces, stale: staleInterfaces } });
}

/** One write to the Service `serviceId`. */
class ServiceWriter {
  private readonly google: GoogleClient;
  private readonly request: WriteRequest;
  private readonly location: string;
  private readonly serviceId: string;
  private readonly collection: string;
  private readonly resource: string;

  constructor(google: GoogleClient, request: WriteRequest, location: string, serviceId: string) {
    this.google = google;
    this.request = request;
    this.location = location;
    this.serviceId = serviceId;
    this.collection = `projects/${request.project}/locations/${location}/services`;
    this.resource = `${this.collection}/${serviceId}`;
  }

  async prepareUpdate(actual: Entry): Promise<PreparedWrite | WriteRefusal> {
    const { resource, request } = this;
    const call = this.createCall(resource, `read the Service ${quoteText(this.serviceId)}`);
    const service = await this.google
      .sendCall(call)
      .catch((error) => (getErrorStatus(error) === 404 ? undefined : Promise.reject(error)));
    if (!service) return CONCURRENT_WRITE_REFUSAL;
    if (!asString(service.name))
      throw new CheckError(`${describeFailedCall(call)}: the response is not a Service. ${formatEndpointHint()}`);
    const { field, type } = getSpecFormat(actual);
    const spec = asObject(service[field]);
    if (spec.type !== type) return SPEC_TYPE_REFUSAL;

    const previous = asObject(spec.content);
    const content = asObject(JSON.parse(request.text));
    const interfaces = getUpdatedInterfaces(request);
    const previousUrls = actual.interfaces?.map(({ url }) => url) ?? [];
    const nextUrls = interfaces.map(({ url }) => url);
    const hasNewUrls = actual.kind === "mcp-server" && !isSameJson(previousUrls, nextUrls);
    const hasNewContent = !isSameJson(previous, content);
    if (!hasNewContent && (!hasNewUrls || isSameSet(getServiceInterfaces(service), interfaces, getUrlKey)))
      return { resource, previous };
    if (!isUnchangedService(service, previous, actual)) return CONCURRENT_WRITE_REFUSAL;

    const updateMask = [hasNewContent && `${field}.content`, hasNewUrls && "interfaces"].filter(Boolean).join(",");
    const payload = {
      ...(hasNewContent && { [field]: { content } }),
      ...(hasNewUrls && { interfaces: serializeInterfaces(interfaces) }),
    };
    const patchCall: ApiCall = {
      ...this.createCall(resource, `update the Service ${quoteText(this.serviceId)}`),
      writeMethod: "PATCH",
      permission: "agentregistry.services.update",
      role: EDITOR_ROLE,
      payload,
    };
    return {
      resource,
      previous,
      urlChange: hasNewUrls ? { previous: previousUrls, next: nextUrls } : undefined,
      writeEntry: () => this.startOperation(patchCall, { updateMask }),
    };
  }

  async prepareCreation(): Promise<PreparedWrite | WriteRefusal> {
    const { resource, collection, serviceId } = this;
    const { expected, text } = this.request;
    const interfaces = expected.interfaces ?? [];
    const urlKeys = new Set(interfaces.map(getUrlKey));
    const services = await this.google.listAllPages(this.createCall(collection, "list the services"), "services");
    for (const service of services.map(asObject)) {
      const id = parseResourceName(asString(service.name))?.id ?? "";
      if (id === serviceId) {
        return {
          reason: `The Service ${quoteText(id)} exists, but is not listed as an entry of this kind.`,
          help: `If it was created moments ago, run "sync" again. Otherwise choose another id as ${formatSetting("entry")}`,
        };
      }
      const sharedInterface = getServiceInterfaces(service).find((candidate) => urlKeys.has(getUrlKey(candidate)));
      if (sharedInterface) {
        return {
          reason: `The Service ${quoteText(id)} already has the URL ${quoteText(sharedInterface.url)}.`,
          help: `To update that Service, set ${formatSetting("entry")} to ${quoteText(id)}`,
        };
      }
    }
    const { field, type } = getSpecFormat(expected);
    const isServer = expected.kind === "mcp-server";
    const postCall: ApiCall = {
      ...this.createCall(collection, `create the Service ${quoteText(serviceId)}`),
      writeMethod: "POST",
      permission: "agentregistry.services.create",
      role: EDITOR_ROLE,
      payload: { [field]: { type, content: JSON.parse(text) }, ...(isServer && { interfaces: serializeInterfaces(interfaces) }) },
    };
    return {
      resource,
      urlChange: isServer ? { previous: [], next: interfaces.map(({ url }) => url) } : undefined,
      writeEntry: () => this.startOperation(postCall, { serviceId }),
    };
  }

  private createCall(name: string, action: string): ApiCall {
    return { project: this.request.project, location: this.location, path: `/v1/${name}`, action };
  }

  /** Every attempt of the request has the same `requestId`, so the API ignores a retry of a write that it has received. */
  private startOperation(call: ApiCall, query: Record<string, string>): Promise<WriteState> {
    return this.google
      .sendCall(call, { ...query, requestId: randomUUID() })
      .then((operation) => this.parseOperation(operation, call), convertRejection);
  }

  private parseOperation({ name, done, error }: JsonObject, call: ApiCall): WriteState {
    const operationName = asString(name) ?? "";
    // The name becomes a request path.
    if (!OPERATION_NAME.test(operationName))
      throw new CheckError(`${describeFailedCall(call)}: the response is not an operation. ${formatEndpointHint()}`);
    if (done === true) return { operationName, rejection: isObject(error) ? parseRejection(error) : undefined };
    const pollCall: ApiCall = {
      ...this.createCall(operationName, `read the operation of the Service ${quoteText(this.serviceId)}`),
      permission: "agentregistry.operations.get",
      role: EDITOR_ROLE,
    };
    return { operationName, refreshState: async () => this.parseOperation(await this.google.sendCall(pollCall), pollCall) };
  }
}

/** Reads the current state and checks the preconditions of a write. `getWriteRefusal` must have accepted `request`. */
export function prepareServiceWrite(google: GoogleClient, request: WriteRequest): Promise<PreparedWrite | WriteRefusal> {
  const { actual, locations, entry } = request;
  const location = (actual ? getScope(actual).location : locations[0]) ?? "";
  if (!LOCATION.test(location)) throw new CheckError(`The entry has the invalid location ${quoteText(location)}.`);
  const writer = new ServiceWriter(google, request, location, (actual ? getServiceId(actual) : entry) ?? "");
  return actual ? writer.prepareUpdate(actual) : writer.prepareCreation();
}
