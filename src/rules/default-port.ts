import { type AgentInterface, getCoreBinding, getUrlDefect } from "../formats/a2a/interfaces.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

const DEFAULT_PORT = /^(?:https:\/\/[^/?#]*:443|http:\/\/[^/?#]*:80)(?=[/?#]|$)/i;

const hasDefaultPort = (item: AgentInterface): boolean =>
  DEFAULT_PORT.test(item.url) && getCoreBinding(item.binding) !== "GRPC" && !getUrlDefect(item);

export const defaultPort: Rule<"file"> = {
  id: "default-port",
  group: "card",
  input: "file",
  severity: "notice",
  summary: "A URL includes its default port",
  explanation:
    "The registry stores a URL unchanged, and Agent Gateway reportedly denies calls to a host that was registered with `:443`. A gRPC address may include its port.",
  isRegistryLimit: true,
  messages: {
    default:
      '"{subject}" includes its default port. Agent Gateway reportedly denies calls to a host that is registered that way.',
  },
  check: ({ card }) =>
    mergeResults(
      card?.interfaces.filter(hasDefaultPort).map(({ url, pointer = "" }) => ({ pointer, subject: url, help: "Omit the port" })),
    ),
};
