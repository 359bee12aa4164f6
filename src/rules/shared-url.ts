import { getUrlKey } from "../compare/equality.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

export const sharedUrl: Rule<"sharedUrls"> = {
  id: "shared-url",
  group: "set-up",
  input: "sharedUrls",
  severity: "warning",
  summary: "Two agents have one URL",
  explanation:
    "Two cards with different names list the same public URL in one project and location. The registry reportedly rejects a Service whose URL is already in use. In a Terraform plan the finding is an error, and with `project` it also covers Services outside the plan.",
  canExceedSeverity: true,
  isRegistryLimit: true,
  messages: {
    default: '"{owner}" has the URL "{subject}" too, and the registry reportedly rejects the second of the two.',
    registered: '"{owner}" has the URL "{subject}" too, so calls to one of the two agents may reach the other.',
  },
  check(ownersByUrl, { file: { expected, isRegistered, declaration } }) {
    const results = expected?.interfaces?.flatMap((item): RuleResult[] => {
      const data = { owner: ownersByUrl.get(getUrlKey(item)) };
      const severity = declaration ? "error" : "warning";
      return data.owner === undefined
        ? []
        : [
            {
              pointer: item.pointer ?? "",
              subject: item.url,
              messageId: isRegistered ? "registered" : "default",
              severity,
              data,
              help: "Give each a URL of its own",
            },
          ];
    });
    return mergeResults(results, ({ data }) => data?.owner);
  },
};
