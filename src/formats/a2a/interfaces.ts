import { asArray, asObject, asString, type JsonObject } from "../../util/values.ts";
import { parseAddress, type UrlDefect } from "../urls.ts";
import { normalizeA2aVersion } from "./versions.ts";

/** A URL and binding of an agent, in either A2A version or in the registry. */
export interface AgentInterface {
  /** Empty if the card's value is unreadable. */
  url: string;
  binding?: string;
  protocolVersion?: string;
  /** The pointers of the URL and the binding in the card. */
  pointer?: string;
  bindingPointer?: string;
}

export const CORE_BINDINGS = ["JSONRPC", "GRPC", "HTTP+JSON"];

/** Returns the core binding in a card's spelling, or undefined for any other binding. */
export function getCoreBinding(binding: string | undefined): string | undefined {
  if (binding === "JSONRPC") return binding;
  const name = binding?.toUpperCase().replace("_", "+");
  return name !== undefined && CORE_BINDINGS.includes(name) ? name : undefined;
}

/** A custom binding may use any kind of address. */
export const isOverHttp = (binding: string | undefined): boolean => (getCoreBinding(binding) ?? "GRPC") !== "GRPC";

export function getUrlDefect({ url, binding }: AgentInterface): UrlDefect | undefined {
  const { defect, schemeless } = parseAddress(url);
  // Only gRPC has `host:port` addresses.
  return schemeless && isOverHttp(binding) ? "invalid" : defect;
}

function parseInterfaceList(
  list: unknown,
  pointer: string,
  bindingKeys: [string, string],
  protocolVersion?: string,
): AgentInterface[] {
  return asArray(list).map((value, index) => {
    const item = asObject(value);
    const bindingKey = bindingKeys.find((key) => key in item) ?? bindingKeys[0];
    return {
      url: asString(item.url) ?? "",
      binding: asString(item[bindingKey]),
      protocolVersion: asString(item.protocolVersion) ?? protocolVersion,
      pointer: `${pointer}/${index}/url`,
      bindingPointer: `${pointer}/${index}/${bindingKey}`,
    };
  });
}

export const parseModernInterfaces = (card: JsonObject): AgentInterface[] =>
  parseInterfaceList(card.supportedInterfaces, "/supportedInterfaces", ["protocolBinding", "transport"]);

export function parseLegacyInterfaces(card: JsonObject): AgentInterface[] {
  const protocolVersion = asString(card.protocolVersion);
  const binding = asString(card.preferredTransport ?? "JSONRPC");
  const primaryInterface = {
    url: asString(card.url) ?? "",
    binding,
    protocolVersion,
    pointer: "/url",
    bindingPointer: "/preferredTransport",
  };
  return [
    primaryInterface,
    ...parseInterfaceList(card.additionalInterfaces, "/additionalInterfaces", ["transport", "protocolBinding"], protocolVersion),
  ];
}

export const isLegacyInterface = ({ protocolVersion = "" }: AgentInterface): boolean =>
  normalizeA2aVersion(protocolVersion) === "0.3";

/** Removes each 0.3 interface whose URL a 1.0 interface or an earlier 0.3 interface has. All interfaces of a 0.3 card are 0.3. */
export function dedupeLegacyInterfaces(interfaces: AgentInterface[], isModernCard: boolean): AgentInterface[] {
  const isRemovable = (item: AgentInterface): boolean =>
    (!isModernCard || isLegacyInterface(item)) && getUrlDefect(item) !== "invalid";
  const usedUrls = new Set(interfaces.filter((item) => !isRemovable(item)).map(({ url }) => parseAddress(url).key));
  return interfaces.filter((item) => !isRemovable(item) || usedUrls.size < usedUrls.add(parseAddress(item.url).key).size);
}
