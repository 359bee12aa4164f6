import { getEntryLabel } from "../compare/names.ts";
import { formatList } from "../util/format.ts";
import { formatEntry } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const indistinctTags: Rule<"indistinctGroup"> = {
  id: "indistinct-tags",
  group: "set-up",
  input: "indistinctGroup",
  severity: "notice",
  summary: "Another agent has every tag of this one",
  explanation:
    "An agent with a different name in the same location has all of this agent's tags, so no search by tags returns only this agent. The rule runs in `catalog` and in a live `check`. It is skipped if the run includes a Terraform plan, which may mark an id or a name as sensitive.",
  messages: { default: "{superset} has every tag of {members}, so no search by tags selects {pronoun} alone." },
  check: ({ superset, members }) => [
    {
      pointer: "/skills",
      subject: getEntryLabel(superset),
      data: {
        superset: formatEntry(superset),
        members: formatList(members, formatEntry, 5),
        pronoun: members.length > 1 ? "one of them" : "it",
      },
      help: "Add a tag that distinguishes each agent",
    },
  ],
};
