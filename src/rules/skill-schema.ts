import { asObject, isNonBlank } from "../util/values.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

const MAX_LENGTHS = { name: 64, description: 1024 };

export const skillSchema: Rule<"file"> = {
  id: "skill-schema",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "A SKILL.md violates the Agent Skills format",
  explanation: "The front matter needs a `description` of at most 1,024 characters, and a `name` of at most 64.",
  messages: {
    missing: 'The skill has no "description", so agents cannot tell when to load it.',
    length: '"{subject}" has {length} characters, and Agent Skills clients may reject more than {limit}.',
  },
  check({ kind, frontMatter }) {
    if (kind !== "skill") return;
    return Object.entries(MAX_LENGTHS).flatMap(([key, limit]): RuleResult[] => {
      const value = asObject(frontMatter)[key];
      const position = { pointer: `/${key}`, subject: key };
      if (!isNonBlank(value)) return [{ ...position, messageId: "missing", help: "Describe what it does, and when to use it" }];
      const { length } = [...value];
      return length > limit ? [{ ...position, messageId: "length", data: { length, limit }, help: "Shorten it" }] : [];
    });
  },
};
