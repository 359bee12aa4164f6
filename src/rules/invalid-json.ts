import type { Rule } from "./shared/rule.ts";

export const invalidJson: Rule<"file"> = {
  id: "invalid-json",
  group: "file",
  input: "file",
  severity: "error",
  summary: "The file is not valid JSON",
  explanation:
    "The registry requires strict JSON in UTF-8. The finding names the cause, such as a comment, a trailing comma or UTF-16. A byte order mark is ignored. A `.yaml` or `.yml` file must be one valid YAML document.",
  messages: { default: "The file is not valid {format}: {cause}. Nothing else in it was checked." },
  check: ({ parseError }) =>
    parseError && [
      {
        pointer: "",
        subject: "syntax",
        data: { format: parseError.format ?? "JSON", cause: parseError.cause },
        help: parseError.hint,
      },
    ],
};
