import { parseResourceName } from "../compare/names.ts";
import { getTargetPointer } from "./shared/format.ts";
import type { Rule } from "./shared/rule.ts";

export const brokenBinding: Rule<"brokenBindings"> = {
  id: "broken-binding",
  group: "set-up",
  input: "brokenBindings",
  severity: "warning",
  summary: "A binding refers to an unregistered entry",
  explanation:
    "With `audit`, a binding from or to a target refers to a URN that is no longer registered. Bindings into a project or location that was not listed are skipped.",
  messages: {
    default:
      'The binding "{subject}" connects this entry with "{missingUrn}", which is not registered, so calls through it fail.',
  },
  check: (brokenBindings, context) =>
    brokenBindings.map(({ binding, missingUrn }) => ({
      pointer: getTargetPointer(context),
      subject: parseResourceName(binding.name)?.id ?? binding.name,
      data: { missingUrn },
      help: "Register the missing entry again, or delete the binding",
    })),
};
