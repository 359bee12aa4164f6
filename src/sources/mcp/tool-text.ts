import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { assertValueCount } from "../../util/limits.ts";
import { asObject, isSameJson } from "../../util/values.ts";

/** A response is one JSON text, or an event stream with one in each event. */
function splitMessages(response: string): string[] {
  if (/^\s*[{[]/.test(response)) return [response];
  const events = response.replace(/\r\n?/g, "\n").split("\n\n");
  return events.map((event) => (event.match(/(?<=^|\n)data:[^\n]*/g) ?? []).map((line) => line.slice("data:".length)).join("\n"));
}

function containsTools(message: string, tools: unknown[]): boolean {
  try {
    return isSameJson(asObject(JSON.parse(message).result).tools, tools);
  } catch {
    return false;
  }
}

/** Returns the source text of each of `tools`. The client returns only parsed values, in which 64-bit integers are rounded. */
export function getRawTools(tools: unknown[], responses: string[], serverName: string): string[] {
  assertValueCount(tools, { subject: `${serverName} sent a list of tools that` });
  const message = responses.flatMap(splitMessages).find((text) => containsTools(text, tools));
  if (message === undefined) return tools.map((tool) => JSON.stringify(tool));
  const list = findNodeAtLocation(parseTree(message) as Node, ["result", "tools"]);
  return (list?.children ?? []).map(({ offset, length }) => message.slice(offset, offset + length));
}
