import type { Rule } from "./shared/rule.ts";

export const weakenedCheck: Rule<"weakenings"> = {
  id: "weakened-check",
  group: "change",
  input: "weakenings",
  severity: "warning",
  summary: "The change checks less than its base did",
  explanation:
    "The change edits or deletes the config file so that it removes a target, a project, a location or a probe, lowers a rule, ignores a finding, selects another `entry`, overrides a changed URL with `url`, or fails the run on fewer findings. Only the base's config file sets this rule's level and whether it fails the run, and `ignore` does not hide it. An edit of the running workflow file is always a notice.",
  messages: {
    default: "This change weakens the check itself: it {weakenings}.",
    workflow: "This change edits the workflow that runs this check, whose inputs are not compared with the base's.",
  },
  check(values, { isWorkflowEdit }) {
    if (isWorkflowEdit)
      return [
        { pointer: "", subject: "workflow", messageId: "workflow", help: "Review that it checks no less", forcesComment: true },
      ];
    const help = "If this is intended, explain why in the pull request. If not, restore the config file";
    return [{ pointer: "", subject: "config", values, data: { weakenings: values.join("; it ") }, help, forcesComment: true }];
  },
};
