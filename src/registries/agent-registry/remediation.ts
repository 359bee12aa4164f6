import { getPlatform, getScope, type ResourceScope } from "../../compare/names.ts";
import type { Remediation } from "../../model/diagnostic.ts";
import type { Entry } from "../../model/entry.ts";
import type { RemediationRequest, RemediationSettings } from "../../model/registry.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { createCommandRemediation, formatDeleteCommand, MULTI_REGIONS } from "./commands.ts";

const stripFinalPeriod = (text: string): string => text.replace(/\.$/, "");

export const describeDisambiguation = (mayBeNone: boolean): string =>
  mayBeNone
    ? `If it belongs to this target, set ${formatSetting("entry")} to its URN or service id. If not, register this target under a new id, and set ${formatSetting("entry")} to that id`
    : `Set ${formatSetting("entry")} to the URN, resource name or service id of the correct entry`;

/** A Service in a multi-region could not be created again after its deletion. */
const describeRecreation = (entry: Entry): string =>
  MULTI_REGIONS.includes(getScope(entry).location ?? "")
    ? ""
    : ". Only if the registry rejects the new type, delete the Service and create it again, which may break its bindings and IAP policies. To update it";

/** Returns how to make Agent Registry store a target. `followUp` is a clause that names a subsequent step. */
export function createRegistrationRemediation(request: RemediationRequest, scope: ResourceScope, followUp = ""): Remediation {
  const { step, actual, expected, settings } = request;
  const platform = actual && getPlatform(actual);
  if (platform && request.action === "change-type") {
    const role = expected.kind === "agent" ? "as an A2A agent that serves this card" : "as an MCP server whose tools it can list";
    return {
      help: `Deploy the workload on ${platform} ${role}${followUp}. If it cannot be, register it manually and set ${formatSetting("entry")} to its id`,
    };
  }
  const help = `${step}${followUp}${actual && request.action === "change-type" ? describeRecreation(actual) : ""}`;
  if (settings.registerWith !== undefined) return { help: `${help}: ${stripFinalPeriod(settings.registerWith)}` };
  if (platform) return { help: `Since ${platform} registered this entry automatically, redeploy the workload${followUp}` };
  const hasCommand = expected.kind === "agent" || expected.kind === "mcp-server" || (expected.kind === "endpoint" && actual);
  const { command, isUpload } = hasCommand ? createCommandRemediation(request, scope) : {};
  return { help, command, isUpload };
}

export function createRemovalRemediation(
  entries: Entry[],
  condition: string,
  { registerWith }: RemediationSettings,
  scope: ResourceScope = {},
): Remediation {
  const platform = entries.map(getPlatform).find(Boolean);
  if (registerWith !== undefined) return { help: `${condition}, unregister it: ${stripFinalPeriod(registerWith)}` };
  if (platform) return { help: `${condition}, delete its workload on ${platform}, which registered it` };
  return { help: `${condition}, unregister it`, command: entries.map((entry) => formatDeleteCommand(entry, scope)).join(" && ") };
}
