import { formatEntry, getTargetPointer } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const deadEndpoint: Rule<"deadEndpoint"> = {
  id: "dead-endpoint",
  group: "drift",
  input: "deadEndpoint",
  severity: "warning",
  summary: "A registered URL has no agent or MCP server",
  explanation:
    "With `catalog --probe-hosts`, the entry's host does not resolve, refuses the connection, or serves no card or MCP server at the URL.",
  messages: {
    unresolved: '{entry} is registered at "{subject}", whose host does not resolve, so calls to it fail.',
    refused: '{entry} is registered at "{subject}", which refuses the connection, so calls to it fail.',
    absent: '{entry} is registered at "{subject}", which serves no {kind}, so calls to it may fail.',
  },
  check({ url, cause }, context) {
    const { expected } = context.file;
    const pointer = expected?.interfaces?.find((item) => item.url === url)?.pointer ?? getTargetPointer(context);
    const data = { entry: context.match && formatEntry(context.match.actual) };
    return [
      { pointer, subject: url, messageId: cause, data, help: "Ask its owner to register the current URL, or to unregister it" },
    ];
  },
};
