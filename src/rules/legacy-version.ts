import { quoteList } from "../util/format.ts";
import type { Rule } from "./shared/rule.ts";

export const legacyVersion: Rule<"file"> = {
  id: "legacy-version",
  group: "card",
  input: "file",
  severity: "notice",
  summary: "An A2A 0.3 card",
  explanation:
    "Agent Registry accepts 0.3 and 1.0 cards, and Gemini Enterprise uses 0.3. Converting a card to 1.0 does not upgrade its server, and 0.3 clients cannot read the result.",
  messages: { default: "This is an A2A 0.3 card. The current version is 1.0, and Agent Registry accepts both." },
  summarizeNotices: (files) =>
    `${quoteList(files, 2)} ${files.length === 1 ? "uses" : "use"} A2A 0.3. No change is needed: Agent Registry accepts 0.3 and 1.0.`,
  check({ card }) {
    if (card?.declaredVersion !== "0.3") return;
    return [
      {
        pointer: "/protocolVersion",
        subject: "protocolVersion",
        help: "Nothing needs to change while its server implements 0.3",
      },
    ];
  },
};
