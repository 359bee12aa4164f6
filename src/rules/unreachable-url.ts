import { type AgentInterface, getUrlDefect, isOverHttp } from "../formats/a2a/interfaces.ts";
import { isRuntimeUrl, parseAddress } from "../formats/urls.ts";
import { formatSetting } from "../util/setting-names.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

const formatPublicUrlHelp = (): string =>
  `Write the public URL or, if the deployment fills it in, give that in ${formatSetting("url")}`;

/** The help for each message id. */
const HELP_FORMATTERS = {
  loopback: formatPublicUrlHelp,
  wildcard: formatPublicUrlHelp,
  tunnel: formatPublicUrlHelp,
  placeholder: () => `Set its value in ${formatSetting("variables")}, or the whole URL in ${formatSetting("url")}`,
  cardPath: () => "Write the URL of the A2A endpoint",
  mcpPath: () => "Write the URL of the A2A endpoint, or register the MCP server from a tool spec",
  enginePath: () => 'End the URL with the engine\'s id and "/a2a"',
  operationPath: () => "Write the base URL of the endpoint",
  scheme: () => "Start it with https://",
  plainHttp: () => "Use https",
};

const TUNNEL_HOST =
  /\.(ngrok(-free)?\.(app|dev|io)|trycloudflare\.com|loca\.lt|serveo\.net|localhost\.run|lhr\.life|devtunnels\.ms|pinggy\.link)$/;
const CARD_PATH = /\/((agent[-_]card|\.well-known\/agent)\.json|v1\/card\/?)$/;
const ENGINE_PATH = /\/reasoningEngines\/[^/:]+(:query|:streamQuery|\/)?$/;
const MCP_PATH = /\/(mcp|sse)\/?$/;
const OPERATION_PATH = /\/(message[:/](send|stream)|tasks\/(send|sendSubscribe|get|cancel))\/?$/;

function selectMessageId(item: AgentInterface, isAgent: boolean): keyof typeof HELP_FORMATTERS | undefined {
  const defect = getUrlDefect(item);
  const { url } = parseAddress(item.url);
  if (defect || !url) return defect === "invalid" ? undefined : defect;
  const { hostname, pathname, protocol } = url;
  if (TUNNEL_HOST.test(hostname)) return "tunnel";
  if (CARD_PATH.test(pathname)) return "cardPath";
  // A custom binding may run over MCP.
  if (isAgent && MCP_PATH.test(pathname) && !URL.canParse(item.binding ?? "")) return "mcpPath";
  if (ENGINE_PATH.test(pathname) && isRuntimeUrl(item.url)) return "enginePath";
  if (OPERATION_PATH.test(pathname)) return "operationPath";
  if (!/^(http|ws)s?:$/.test(protocol) && isOverHttp(item.binding)) return "scheme";
  return protocol === "http:" ? "plainHttp" : undefined;
}

export const unreachableUrl: Rule<"file"> = {
  id: "unreachable-url",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "Callers cannot reach an interface URL",
  explanation:
    "The URL is a loopback or wildcard address, a development tunnel or an unfilled placeholder, or it uses plain http or a scheme that its binding does not support. The rule also reports the card's own URL (including `/v1/card`), an MCP path (`/mcp` or `/sse`), the path of one operation, and Agent Runtime's engine, `:query` and `:streamQuery` URLs. Reserved example domains pass. Set the deployed URL with `url` or `variables`. In a Terraform plan and in `catalog`, a loopback or placeholder URL is an error.",
  canExceedSeverity: true,
  messages: {
    loopback: '"{subject}" is a loopback address, which no other machine can reach.',
    wildcard: '"{subject}" is a wildcard address, which a server listens on and a client cannot call.',
    placeholder: '"{subject}" has an unfilled placeholder.',
    tunnel: '"{subject}" is a development tunnel, which ends with its session.',
    cardPath: '"{subject}" is the URL of a card, and not of the endpoint that accepts calls.',
    mcpPath: '"{subject}" has the path of an MCP endpoint, which A2A clients cannot call.',
    enginePath: `"{subject}" is Agent Runtime's own API, which does not implement A2A.`,
    operationPath: `"{subject}" is one operation's path, which clients add themselves.`,
    scheme: '"{subject}" has a scheme that its binding cannot use.',
    plainHttp: '"{subject}" is plain http, so calls and their credentials are not encrypted.',
  },
  check({ card, expected, isRegistered, declaration }) {
    // A URL from the settings is not part of the file, and matters only if it cannot be compared.
    const otherInterfaces =
      expected?.kind === "mcp-server" || declaration ? expected?.interfaces?.filter(getUrlDefect) : undefined;
    const results = (isRegistered ? expected?.interfaces : (card?.interfaces ?? otherInterfaces))?.flatMap(
      (item): RuleResult[] => {
        const messageId = selectMessageId(item, expected?.kind === "agent");
        if (!messageId) return [];
        const result = { pointer: item.pointer ?? "", subject: item.url, messageId, help: HELP_FORMATTERS[messageId]() };
        if (!getUrlDefect(item)) return [result];
        if (isRegistered) return [{ ...result, severity: "error", help: "Ask its owner to register the public URL" }];
        if (!declaration) return [{ ...result, addendum: "It was not compared with the registry." }];
        return [
          {
            ...result,
            severity: "error",
            addendum: "It will be registered as it is.",
            help: "Give it the deployed URL in the Terraform",
          },
        ];
      },
    );
    return mergeResults(results, ({ messageId }) => messageId);
  },
};
