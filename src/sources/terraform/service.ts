import { type AgentInterface, getCoreBinding } from "../../formats/a2a/interfaces.ts";
import type { SourceDocument } from "../../formats/document.ts";
import { parseSpec } from "../../formats/spec.ts";
import type { LoadedSpec, ServiceDeclaration, UnknownValue } from "../../model/spec.ts";
import type { Attributes } from "./attributes.ts";
import type { ServiceSpec } from "./changes.ts";
import type { Resource } from "./resources.ts";

const SPEC_BLOCKS = { agent: "agent_spec", "mcp-server": "mcp_server_spec", endpoint: "endpoint_spec" } as const;
const KINDS = Object.keys(SPEC_BLOCKS) as ServiceDeclaration["kind"][];

function detectServiceKind(values: Attributes): ServiceDeclaration["kind"] {
  const getSpecBlocks = (kind: ServiceDeclaration["kind"]): Attributes => values.getChild(SPEC_BLOCKS[kind]);
  // A dynamic block may be unknown as a whole.
  return (
    KINDS.find((kind) => getSpecBlocks(kind).blocks.length > 0) ??
    KINDS.find((kind) => getSpecBlocks(kind).hiddenReason) ??
    "endpoint"
  );
}

function readInterface(block: Attributes): AgentInterface {
  const binding = block.getChild("protocol_binding").text;
  return {
    url: block.getChild("url").text ?? "",
    binding: binding === "PROTOCOL_BINDING_UNSPECIFIED" ? undefined : (getCoreBinding(binding) ?? binding),
  };
}

function readService({ address, isOpenTofu }: Resource, values: Attributes): ServiceDeclaration {
  const kind = detectServiceKind(values);
  const interfaces = values.getChild("interfaces");
  const specBlock = values.getChild(SPEC_BLOCKS[kind]).getChild(0);
  const specType = specBlock.getChild("type").text;
  const noSpec = kind === "endpoint" || specType === "NO_SPEC";
  return {
    address,
    kind,
    noSpec,
    specType,
    hasUnusedContent: noSpec && /[^\s{}]/.test(specBlock.getChild("content").text ?? ""),
    deletionPolicy: values.getChild("deletion_policy").text,
    id: values.getChild("service_id").text,
    project: values.getChild("project").text,
    location: values.getChild("location").text,
    displayName: values.getChild("display_name").text,
    description: values.getChild("description").text,
    interfaces: interfaces.hiddenReason ? undefined : interfaces.blocks.map(readInterface),
    registerWith: isOpenTofu ? "tofu apply" : "terraform apply",
  };
}

function findUnknownUrl(values: Attributes): UnknownValue | undefined {
  const interfaces = values.getChild("interfaces");
  const reason = interfaces.hiddenReason ?? interfaces.blocks.map((block) => block.getChild("url").hiddenReason).find(Boolean);
  return reason && { field: "url", reason };
}

/** `url` and `variables` are not applied, because the plan contains exactly what will be registered. */
function readPlannedSpec(text: string, document: SourceDocument): LoadedSpec {
  const spec = parseSpec(document.file, text, {});
  if (spec.kind !== "syntax-error") return { ...spec, document };
  return { ...spec, document, parseError: { ...spec.parseError, text: document.text, span: document.locate("") } };
}

/** Parses one side of a resource's change. `document` gives its findings their position. */
export function parseService(resource: Resource, values: Attributes, document: SourceDocument): ServiceSpec {
  const declaration = readService(resource, values);
  const { kind, noSpec } = declaration;
  const unknownUrl = noSpec || kind === "mcp-server" ? findUnknownUrl(values) : undefined;
  if (noSpec) return { kind: "none", document, declaration, unknown: unknownUrl };
  const content = values.getChild(SPEC_BLOCKS[kind]).getChild(0).getChild("content");
  if (content.hiddenReason)
    return { kind: "none", document, declaration, unknown: { field: "content", reason: content.hiddenReason } };
  return { ...readPlannedSpec(content.text ?? "", document), declaration, unknown: unknownUrl };
}
