import { OTHER_KINDS } from "../formats/kind.ts";
import { formatSetting } from "../util/setting-names.ts";
import type { Rule } from "./shared/rule.ts";

export const wrongKind: Rule<"file"> = {
  id: "wrong-kind",
  group: "file",
  input: "file",
  severity: "error",
  summary: "Neither an agent card nor a tool spec",
  explanation:
    "The file is a snapshot, a plugin manifest or an ERC-8004 registration, or it has none of `skills`, `supportedInterfaces`, `protocolVersion` and `tools`. No other rule reports on it.",
  messages: {
    default: "This is neither an A2A agent card nor an MCP tool spec, so it cannot be registered: it is {description}.",
  },
  check({ wrongKind }) {
    const help = `If it is meant as a card, give it "supportedInterfaces" and "skills". If not, name the real card with ${formatSetting("card")}, or exclude this file with ${formatSetting("exclude")}`;
    return wrongKind && [{ pointer: "", subject: "kind", data: { description: OTHER_KINDS[wrongKind] }, help }];
  },
};
