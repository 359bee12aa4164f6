import { SERVICE_ID } from "../compare/names.ts";
import { getCoreBinding } from "../formats/a2a/interfaces.ts";
import type { PlanConflict, ServiceDeclaration } from "../model/spec.ts";
import { MULTI_REGIONS } from "../registries/agent-registry/commands.ts";
import type { FileContext } from "./shared/context.ts";
import { formatInterface } from "./shared/format.ts";
import type { Rule, RuleResult } from "./shared/rule.ts";

const MAX_LENGTHS = [
  ["display_name", "displayName", 63],
  ["description", "description", 2048],
] as const;

const REPLACE_HINT = "Plan again with -replace for this resource, or add replace_triggered_by to its lifecycle";

const CONFLICT_RESULTS: Record<PlanConflict["code"], Omit<RuleResult, "pointer">> = {
  renamed: { subject: "rename", help: REPLACE_HINT },
  "type-changed": { subject: "type", severity: "warning", help: REPLACE_HINT },
  "deletion-prevented": {
    subject: "deletion_policy",
    help: 'Set "deletion_policy" to "DELETE" and apply that first, or keep the service',
  },
  "duplicate-id": { subject: "duplicate", help: 'Give each resource its own "service_id"' },
  "retained-id": { subject: "duplicate", help: 'Import the existing Service, or use another "service_id"' },
};

/** Checks what the API rejects in a write. An existing Service has passed these checks. */
function* validateWrite({ card }: FileContext, service: ServiceDeclaration): Generator<Omit<RuleResult, "pointer">> {
  const { action, kind, location = "", hasUnusedContent, interfaces } = service;
  if (action === "create" && MULTI_REGIONS.includes(location))
    yield {
      subject: "location",
      messageId: "location",
      data: { location },
      help: 'Use "global" or a region, such as "us-central1"',
    };
  if (hasUnusedContent)
    yield { subject: "content", messageId: "unusedContent", help: 'Remove "content", or set the type that matches it' };
  if (kind === "mcp-server" && !card && interfaces?.length === 0)
    yield { subject: "interfaces", messageId: "noInterface", help: "Add an interface with the server's URL" };
}

function* validateService(file: FileContext, service: ServiceDeclaration): Generator<Omit<RuleResult, "pointer">> {
  const { card, toolSpec } = file;
  const { id, kind, noSpec, action, conflict, interfaces = [] } = service;
  if (conflict) yield { ...CONFLICT_RESULTS[conflict.code], messageId: conflict.code, data: { ...conflict, id } };
  if (action) yield* validateWrite(file, service);
  if (id !== undefined && !SERVICE_ID.test(id)) {
    const help = "Use 4 to 63 lower-case letters, digits and hyphens, starting with a letter and not ending in a hyphen";
    yield { subject: "service_id", messageId: "id", data: { id }, help };
  }
  for (const [subject, field, maxLength] of MAX_LENGTHS) {
    const { length } = [...(service[field] ?? "")];
    if (length > maxLength) yield { subject, messageId: "length", data: { length, maxLength }, help: "Shorten it" };
  }
  if (kind === "agent" && !noSpec && interfaces.length > 0)
    yield { subject: "interfaces", messageId: "interfaces", help: "Remove them: the card has the URLs" };
  if ((card && kind !== "agent") || (toolSpec && kind !== "mcp-server")) {
    const [content, block] = card ? ["an agent card", "agent_spec"] : ["a tool spec", "mcp_server_spec"];
    yield { subject: "content", messageId: "content", data: { content }, help: `Put it in "${block}"` };
  }
  const unsupported =
    kind === "mcp-server" && interfaces.find(({ binding }) => (getCoreBinding(binding) ?? "JSONRPC") !== "JSONRPC");
  if (!unsupported) return;
  const data = { interface: formatInterface(unsupported) };
  yield { subject: "protocol_binding", severity: "warning", messageId: "binding", data, help: 'Write "JSONRPC"' };
}

export const invalidService: Rule<"file"> = {
  id: "invalid-service",
  group: "card",
  input: "file",
  severity: "error",
  summary: "A Terraform service violates the registry's limits",
  explanation:
    "A `google_agent_registry_service` is invalid if it has `interfaces` together with a card, content of the wrong kind, `NO_SPEC` with content, or an MCP server without an interface. Its `service_id` must be unique and have 4 to 63 lower-case letters, digits and hyphens. The display name is limited to 63 characters and the description to 2,048. A plan must not create a service in `us` or `eu`, change `service_id` or `location` in place (use `-replace`), or conflict with `deletion_policy`. A spec type that changes in place and an MCP interface that is not JSON-RPC are warnings.",
  messages: {
    id: '"{id}" is not a valid service id, so the apply will fail.',
    length: '"{subject}" has {length} characters, and may have {maxLength}, so the apply will fail.',
    interfaces: 'The service has both "interfaces" and a card, so the apply will fail.',
    content: "The content is {content}, in the block of another kind, so the apply will fail.",
    location: 'A Service cannot be created in "{location}", so the apply will fail.',
    unusedContent: 'The spec is NO_SPEC and has "content", so the apply will fail.',
    noInterface: 'The MCP server has no "interfaces", which the registry reportedly rejects.',
    renamed:
      '"{attribute}" changes from "{previousValue}" in place. The apply will not create the new Service, and will leave the old one registered outside the state.',
    "type-changed": "The spec type changes in place, but the API describes it as immutable, so the apply may fail.",
    "deletion-prevented": 'The plan destroys a service whose "deletion_policy" is PREVENT, so the apply will fail.',
    "duplicate-id":
      '"{otherAddress}" also has the service id "{id}" in this project and location, so the two resources conflict.',
    "retained-id":
      'The Service "{id}" stays registered when "{otherAddress}" is removed from the state, so creating it will fail.',
    binding: "The interface {interface} is not JSON-RPC, the only binding that MCP clients support.",
  },
  check: (file) =>
    file.declaration && Array.from(validateService(file, file.declaration), (result) => ({ pointer: "", ...result })),
};
