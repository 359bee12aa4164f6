import { getUrlKey } from "../compare/equality.ts";
import { type Card, getInterfacesPointer } from "../formats/a2a/card.ts";
import { getCoreBinding, isLegacyInterface, isOverHttp } from "../formats/a2a/interfaces.ts";
import { isRuntimeUrl } from "../formats/urls.ts";
import { asObject, isNonBlank } from "../util/values.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

function checkName({ value: { name } }: Card): RuleResult[] {
  if (!isNonBlank(name)) return [];
  const identifier = name.match(/[A-Za-z\d]+/g)?.join("_");
  if (identifier !== undefined && identifier !== "user") return [];
  const help = identifier ? "Choose another name" : "Add an ASCII letter or digit to the name";
  return [{ pointer: "/name", subject: "name", messageId: identifier ? "reservedName" : "name", data: { name }, help }];
}

/** The 0.3 SDK maps each binding to one URL, and a later interface overwrites an earlier one. */
function checkOverriddenUrl({ version, interfaces }: Card): RuleResult[] {
  const [preferred] = interfaces;
  if (version !== "0.3" || !preferred?.url || !isOverHttp(preferred.binding)) return [];
  const lastInterface = interfaces.findLast(({ binding }) => binding?.toUpperCase() === preferred.binding?.toUpperCase());
  if (!lastInterface?.url || getUrlKey(lastInterface) === getUrlKey(preferred)) return [];
  const help = 'Give each binding one URL, and put the preferred one in "url"';
  return [
    {
      pointer: lastInterface.pointer ?? "",
      subject: lastInterface.url,
      messageId: "overriddenUrl",
      data: { url: preferred.url },
      help,
    },
  ];
}

function checkBindings(card: Card, callerName: string | undefined): RuleResult[] {
  const { interfaces, version, value } = card;
  // `unknown-binding` and `card-schema` report an unreadable binding, which may be meant as JSON-RPC.
  if (!interfaces[0] || !interfaces.every(({ binding = "" }) => getCoreBinding(binding) || URL.canParse(binding))) return [];
  const position = { pointer: interfaces[0].bindingPointer ?? "", subject: "binding" };
  if (interfaces.every(({ binding }) => getCoreBinding(binding) === "GRPC"))
    return [{ ...position, messageId: "grpc", help: "Serve JSON-RPC too, and list that interface" }];
  // A served 1.0 card may list its 0.3 interface only in `url`.
  const hasLegacyJsonRpc =
    (version === "1.0" && "url" in value) ||
    interfaces.some((item) => getCoreBinding(item.binding) === "JSONRPC" && (version === "0.3" || isLegacyInterface(item)));
  if (callerName === undefined || hasLegacyJsonRpc) return [];
  const help = "Serve A2A 0.3 over JSON-RPC, for example with the SDK's compatibility layer, and list that interface";
  return [{ ...position, pointer: getInterfacesPointer(card), messageId: "legacyJsonRpc", data: { callerName }, help }];
}

function checkRuntimeSecurity({ interfaces, value }: Card, callerName: string | undefined): RuleResult[] {
  const runtimeInterface = interfaces.find(({ url }) => isRuntimeUrl(url));
  if (callerName === undefined || !runtimeInterface || Object.keys(asObject(value.securitySchemes)).length > 0) return [];
  const help = 'Declare Google OAuth 2.0 in "securitySchemes", and require it';
  return [{ pointer: runtimeInterface.pointer ?? "", subject: "security", messageId: "security", data: { callerName }, help }];
}

export const incompatibleClient: Rule<"file"> = {
  id: "incompatible-client",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "A valid card that a client cannot use",
  explanation:
    "ADK throws an error if the card has only gRPC, or if its name is `user` or has no ASCII letter or digit. If two 0.3 interfaces share a binding, ADK calls the last one instead of `url`. With `gemini-enterprise`, the card also needs an A2A 0.3 JSON-RPC interface and, on Agent Runtime, a security scheme.",
  messages: {
    name: 'ADK keeps only the ASCII letters and digits of a name, so it throws on "{name}".',
    reservedName: 'ADK reads the name "{name}" as "user", which is reserved, so it throws.',
    grpc: "Every interface is gRPC, so ADK finds no compatible transport.",
    overriddenUrl: '"{subject}" has the same binding as "url", so ADK calls it and never "{url}".',
    legacyJsonRpc: "No interface has A2A 0.3 over JSON-RPC, so {callerName} cannot call this agent.",
    security: "Agent Runtime requires credentials, and the card declares no security scheme, so {callerName} may send none.",
  },
  check: ({ card, callerName }) =>
    card && [
      ...checkName(card),
      ...checkOverriddenUrl(card),
      ...checkBindings(card, callerName),
      ...checkRuntimeSecurity(card, callerName),
    ],
};
