import { formatEntry } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const inactiveSkill: Rule<"match"> = {
  id: "inactive-skill",
  group: "drift",
  input: "match",
  severity: "error",
  summary: "A standalone skill is not active",
  explanation: "The skill is registered, but it is a draft, disabled or deprecated.",
  messages: { default: 'The skill {entry} is "{subject}" and not active, so agents do not get it.' },
  check({ actual }, { file }) {
    if (actual.state === undefined || actual.state === "ACTIVE") return;
    const help = `Set its target state to active in the registry, or ${file.isRegistered ? "delete it" : "remove this target"}`;
    return [{ pointer: "/name", subject: actual.state, data: { entry: formatEntry(actual) }, help }];
  },
};
