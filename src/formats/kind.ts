import { findSpellingVariant } from "../util/spelling.ts";
import { asArray, asObject, asString, isObject, isString, type JsonObject } from "../util/values.ts";
import { isA2aVersion } from "./a2a/versions.ts";

/** A description of each kind of JSON document that is neither a card nor a tool spec. */
export const OTHER_KINDS = {
  snapshot: "a registry snapshot",
  list: "a list",
  scalar: "a single value",
  plan: 'a Terraform plan or state, which belongs in "terraform"',
  plugin: "a plugin manifest",
  "erc-8004": "an ERC-8004 agent registration",
  envelope: 'an envelope with a card inside, under "agentCard"',
  object: 'an object with none of "skills", "supportedInterfaces", "protocolVersion" and "tools"',
};

export type OtherKind = keyof typeof OTHER_KINDS;
export type DocumentKind = "card" | "tool-spec" | OtherKind;

const CARD_KEYS = ["skills", "supportedInterfaces", "protocolVersion"];

export const isSnapshotItem = (value: JsonObject): boolean =>
  "specType" in value ||
  "skillsIndexed" in value ||
  "searchKeywords" in value ||
  value.registry === "google-cloud-agent-registry";

export const isApiResource = (value: JsonObject): boolean =>
  /^projects\/[^/]+\/locations\/[^/]+\/(agents|mcpServers)\/[^/]+$/.test(asString(value.name) ?? "") ||
  (/^urn:(agent|mcp):/.test(asString(value.agentId ?? value.mcpServerId) ?? "") && !("capabilities" in value));

function isPluginManifest(value: JsonObject): boolean {
  if ("supportedInterfaces" in value || "protocolVersion" in value) return false;
  const skillsArePaths = [value.skills].flat().some((skill) => isString(skill) && /^\.\/|\/$/.test(skill));
  return (
    skillsArePaths || "name_for_model" in value || "name_for_human" in value || /plugin/i.test(asString(value.$schema) ?? "")
  );
}

/** A document that also has an A2A version, or a `url` and `skills`, serves as both. */
const isErc8004Registration = (value: JsonObject): boolean =>
  /\b(eip|erc)-8004\b/i.test(asString(value.type) ?? "") &&
  !("protocolVersion" in value || ("url" in value && "skills" in value));

const isSnapshot = (value: unknown): boolean => isObject(value) && (isSnapshotItem(value) || isApiResource(value));

export function detectKind(value: unknown): DocumentKind {
  if (Array.isArray(value)) {
    if (value.some(isSnapshot)) return "snapshot";
    const isTool = (item: unknown): boolean => isObject(item) && ("inputSchema" in item || "input_schema" in item);
    return value.some(isTool) ? "tool-spec" : "list";
  }
  if (!isObject(value)) return "scalar";
  if ("supportedInterfaces" in value) return "card";
  if (isErc8004Registration(value)) return "erc-8004";
  if (isSnapshot(value) || (Array.isArray(value.agents) && !("skills" in value)))
    return "protocolVersion" in value ? "card" : "snapshot";
  if ("format_version" in value && "terraform_version" in value) return "plan";
  if (isPluginManifest(value)) return "plugin";
  // MCP has a `protocolVersion` too, but it is a date.
  if ("skills" in value || /^[01]\./.test(asString(value.protocolVersion) ?? "")) return "card";
  if ("tools" in value || "tools" in asObject(value.result)) return "tool-spec";
  if (Object.keys(value).some((key) => findSpellingVariant(key, CARD_KEYS))) return "card";
  if (isObject(value.agentCard)) return "envelope";
  return "object";
}

/**
 * The keys of a `tools/list` result and of Google's own files. Manifests and saved model requests have `tools` and other keys.
 */
const TOOL_SPEC_KEYS = ["tools", "server", "$schema", "_meta", "nextCursor", "resultType", "ttlMs", "cacheScope"];

/** Returns true if `value` is certainly a card or a tool spec. Discovery by content requires this. */
export function isUnambiguousSpec(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { name, skills, tools, url, capabilities, protocolVersion, supportedInterfaces } = value;
  const kind = detectKind(value);
  if (kind === "tool-spec") {
    const isTool = (tool: unknown): boolean => isObject(tool) && isString(tool.name) && isObject(tool.inputSchema);
    return asArray(tools).some(isTool) && Object.keys(value).every((key) => TOOL_SPEC_KEYS.includes(key));
  }
  if (kind !== "card" || !isString(name) || !Array.isArray(skills) || !skills.every(isObject)) return false;
  const signals = [
    isString(url),
    isObject(capabilities),
    Array.isArray(value.defaultInputModes ?? value.default_input_modes),
    isString(protocolVersion) && isA2aVersion(protocolVersion),
  ];
  return Array.isArray(supportedInterfaces) || signals.filter(Boolean).length >= 2;
}
