// Replaces an agent's stored card. Only `sync` reaches this module.

import { parseSpec } from "../../formats/spec.ts";
import { CONCURRENT_WRITE_REFUSAL, type PreparedWrite, type WriteRefusal, type WriteRequest } from "../../model/write.ts";
import { CheckError, getErrorStatus } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { asObject, asString, isSameJson } from "../../util/values.ts";
import { type ApiCall, describeFailedCall, formatEndpointHint } from "../google/api.ts";
import type { GoogleClient } from "../google/client.ts";
import { convertRejection } from "../google/rejection.ts";
import { createAppAgentEntry } from "./agents.ts";
import { parseGeminiName } from "./names.ts";

/** Reads the agent again, and checks that its card is still the one that was compared. */
export async function prepareAgentWrite(
  client: GoogleClient,
  { actual, text }: WriteRequest,
): Promise<PreparedWrite | WriteRefusal> {
  // The name comes from the API's response, and becomes a request path.
  const { project = "", location = "", agent: resource } = parseGeminiName(actual?.urn ?? "") ?? {};
  if (!actual || !resource) throw new CheckError(`The agent has the invalid resource name ${quoteText(actual?.urn ?? "")}.`);
  const call: ApiCall = {
    project,
    location,
    path: `/v1alpha/${resource}`,
    action: "read the app's agent",
    permission: "discoveryengine.agents.get",
  };
  const agent = await client.sendCall(call).catch((error) => (getErrorStatus(error) === 404 ? undefined : Promise.reject(error)));
  if (!agent) return CONCURRENT_WRITE_REFUSAL;
  if (!asString(agent.name))
    throw new CheckError(`${describeFailedCall(call)}: the response is not an agent. ${formatEndpointHint()}`);
  const storedText = asString(asObject(agent.a2aAgentDefinition).jsonAgentCard);
  const previous = parseSpec(resource, storedText ?? "", {}).card?.value ?? storedText;
  if (isSameJson(previous, JSON.parse(text))) return { resource, previous };
  if (storedText === undefined || !isSameJson(createAppAgentEntry(agent).card?.value, actual.card?.value))
    return CONCURRENT_WRITE_REFUSAL;
  const patchCall: ApiCall = {
    ...call,
    writeMethod: "PATCH",
    action: "update the app's agent",
    permission: "discoveryengine.agents.update",
    role: "a role with discoveryengine.agents.update",
    payload: { a2aAgentDefinition: { jsonAgentCard: text } },
  };
  // The call is synchronous and idempotent, and takes no `requestId`.
  const writeEntry: PreparedWrite["writeEntry"] = () =>
    client.sendCall(patchCall, { updateMask: "a2aAgentDefinition.jsonAgentCard" }).then(() => ({}), convertRejection);
  return { resource, previous, writeEntry };
}
