import { getPlatform, getServiceId, SERVICE_ID } from "../../compare/names.ts";
import { type AgentInterface, getUrlDefect } from "../../formats/a2a/interfaces.ts";
import type { WriteCandidate, WriteRefusal } from "../../model/write.ts";
import { quoteText } from "../../util/format.ts";
import { formatSetting } from "../../util/setting-names.ts";
import { MULTI_REGIONS } from "./commands.ts";

/** Returns an MCP server's interfaces after the write. The API replaces the whole list, so it includes the unchanged ones. */
export function getUpdatedInterfaces({ expected, actual, diff }: WriteCandidate): AgentInterface[] {
  if (!actual?.interfaces?.length) return expected.interfaces ?? [];
  const replacementUrls = new Map(diff?.interfaces.stale.map((stale) => [stale.actual, stale.replacement?.url]));
  return [
    ...actual.interfaces.map((registered) => ({ ...registered, url: replacementUrls.get(registered) ?? registered.url })),
    ...(diff?.interfaces.missing ?? []),
  ];
}

function getCreationRefusal({ locations, entry = "" }: WriteCandidate): WriteRefusal | undefined {
  if (locations.length !== 1 || MULTI_REGIONS.includes(locations[0] ?? "")) {
    return {
      reason: `${formatSetting("create")} needs exactly one ${formatSetting("location")}, other than "us" and "eu".`,
      help: `Set ${formatSetting("location")} to "global" or to one region`,
    };
  }
  if (SERVICE_ID.test(entry)) return undefined;
  return {
    reason: `${formatSetting("create")} needs a service id as ${formatSetting("entry")}, which is ${entry ? quoteText(entry) : "unset"}.`,
    help: `Set ${formatSetting("entry")} to 4 to 63 lower-case letters, digits and hyphens, starting with a letter`,
  };
}

export const SPEC_TYPE_REFUSAL: WriteRefusal = {
  reason: "The Service has another spec type, which the API documents as immutable.",
  help: "Change the spec type with gcloud",
};

/** Returns why `sync` does not write `candidate`, as far as that is known without a request. */
export function getWriteRefusal(candidate: WriteCandidate): WriteRefusal | undefined {
  const { expected, actual } = candidate;
  const platform = actual && getPlatform(actual);
  if (platform) return { reason: `The entry was registered automatically by ${platform}.`, help: "Redeploy the workload" };
  // The id becomes part of the request path.
  if (actual && !/^[\w-]+$/.test(getServiceId(actual) ?? ""))
    return { reason: "The entry's URN names no Service.", help: "Update the entry with the tool that registered it" };
  if (actual?.noSpec) return SPEC_TYPE_REFUSAL;
  const interfaces = expected.kind === "mcp-server" ? getUpdatedInterfaces(candidate) : undefined;
  if (interfaces?.length === 0 || interfaces?.some(getUrlDefect))
    return {
      reason: "The MCP server would have no reachable URL.",
      help: `Set ${formatSetting("url")} to the deployed endpoint`,
    };
  return actual ? undefined : getCreationRefusal(candidate);
}
