import { getTagPointer } from "../formats/a2a/card.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Rule } from "./shared/rule.ts";
import { explainSearchMiss } from "./shared/search-causes.ts";

export const notSearchable: Rule<"searches"> = {
  id: "not-searchable",
  group: "drift",
  input: "searches",
  severity: "warning",
  summary: "Registered, but a search does not find the agent",
  explanation:
    "With `search`, the live search must return the agent for each indexed tag. A miss is only a warning, because Google does not document how search tokenizes text or how long indexing takes. A miss for a query in `searches` is an error.",
  canExceedSeverity: true,
  messages: { default: 'The agent is registered, but the search "{query}" does not return it.' },
  check: (searches, { file, match }) =>
    searches
      .filter(({ found }) => !found)
      .map(({ query, probe }) => ({
        pointer: probe && file.card ? getTagPointer(file.card, probe.skill, probe.tag) : "/skills",
        subject: probe?.tag ?? query,
        severity: probe ? "warning" : "error",
        data: { query },
        addendum: probe
          ? undefined
          : explainSearchMiss(query, match?.actual, file)
              .map(({ message }) => message)
              .join(" "),
        help: `The search can lag a registration: after a deploy, set ${formatSetting("wait")}. If this persists, ${probe ? "try a simpler word as the tag" : "add the query's words to a skill's tags or description"}`,
      })),
};
