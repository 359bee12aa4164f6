import { type AgentInterface, CORE_BINDINGS } from "../formats/a2a/interfaces.ts";
import { setPointerValue } from "../formats/json/pointer.ts";
import { quoteText } from "../util/format.ts";
import { mergeResults } from "./shared/grouping.ts";
import type { Rule } from "./shared/rule.ts";

const SPELLINGS = new Map([
  ["JSONRPC", "JSONRPC"],
  ["JSONRPC2", "JSONRPC"],
  ["JSONRPC20", "JSONRPC"],
  ["GRPC", "GRPC"],
  ["HTTPJSON", "HTTP+JSON"],
  ["REST", "HTTP+JSON"],
]);

const findCorrection = (binding: string): string | undefined => SPELLINGS.get(binding.toUpperCase().replace(/[\s_+./-]/g, ""));

const isUnknown = ({ binding }: AgentInterface): boolean =>
  binding !== undefined && !CORE_BINDINGS.includes(binding) && !URL.canParse(binding);

export const unknownBinding: Rule<"file"> = {
  id: "unknown-binding",
  group: "card",
  input: "file",
  severity: "warning",
  summary: "A protocol binding is unknown to clients",
  explanation:
    "Clients compare bindings exactly. The core bindings are `JSONRPC`, `GRPC` and `HTTP+JSON`, and a custom binding should be a URI. `fix` corrects other spellings of the core bindings, including `REST`.",
  messages: { default: '"{subject}" is not an A2A binding, so clients skip this interface.' },
  check({ card }) {
    const results = card?.interfaces.filter(isUnknown).map(({ binding = "", bindingPointer = "" }) => {
      const correction = findCorrection(binding);
      const help = correction
        ? `Write "${correction}"`
        : 'Write "JSONRPC", "GRPC" or "HTTP+JSON", or the URI of a custom binding';
      return { pointer: bindingPointer, subject: binding, help };
    });
    return mergeResults(results, ({ subject }) => findCorrection(subject));
  },
  fix: (draft, card) =>
    card.interfaces.filter(isUnknown).flatMap(({ binding = "", bindingPointer = "" }) => {
      const correction = findCorrection(binding);
      if (!correction) return [];
      setPointerValue(draft, bindingPointer, correction);
      return `Changed the binding ${quoteText(binding)} to "${correction}".`;
    }),
};
