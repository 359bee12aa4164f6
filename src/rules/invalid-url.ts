import { getUrlDefect } from "../formats/a2a/interfaces.ts";
import { getPointerValue } from "../formats/json/pointer.ts";
import { formatSetting } from "../util/setting-names.ts";
import { isString } from "../util/values.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

export const invalidUrl: Rule<"file"> = {
  id: "invalid-url",
  group: "card",
  input: "file",
  severity: "error",
  summary: "An interface URL is invalid",
  explanation:
    "The URL is empty, relative or unparsable, and contains no placeholder. Only a gRPC address may be written as `host:port`.",
  messages: {
    default: '"{subject}" is not an absolute URL, so it cannot be called.',
    empty: "The URL is empty, so it cannot be called.",
  },
  check({ card, expected, isRegistered }) {
    // A missing or non-string URL is a schema violation.
    const invalidInterfaces = expected?.interfaces?.filter(
      (item) => getUrlDefect(item) === "invalid" && (!card || isString(getPointerValue(card.value, item.pointer ?? ""))),
    );
    const help = `Write the whole URL, from https://. If the deployment fills it in, give the real one in ${formatSetting("url")}`;
    const addendum = isRegistered ? undefined : "It was not compared with the registry.";
    return mergeResults(
      invalidInterfaces?.map(({ url, pointer = "" }) => ({
        pointer,
        subject: url,
        messageId: url.trim() ? "default" : "empty",
        addendum,
        help,
      })),
    );
  },
};
