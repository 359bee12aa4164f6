// Small plans and states in the format of `show -json`. test/runner/terraform.runner.ts uses real OpenTofu output.
import { createCard, createToolSpec } from "./samples.mjs";

export const TYPE = "google_agent_registry_service";
export const TOOLS_URL = "https://tools.example.com/ledger/mcp";

const asContent = (value) => (typeof value === "string" ? value : JSON.stringify(value));

const getResourceValues = (id, extraValues) => ({
  project: "acme",
  location: "global",
  service_id: id,
  display_name: null,
  description: null,
  interfaces: [],
  agent_spec: [],
  mcp_server_spec: [],
  endpoint_spec: [],
  ...extraValues,
});

export const createAgentService = (content = createCard(), extraValues = {}) =>
  getResourceValues("invoices", { agent_spec: [{ type: "A2A_AGENT_CARD", content: asContent(content) }], ...extraValues });

export const createMcpService = (content = createToolSpec(), extraValues = {}) =>
  getResourceValues("ledger", {
    mcp_server_spec: [{ type: "TOOL_SPEC", content: asContent(content) }],
    interfaces: [{ url: TOOLS_URL, protocol_binding: "JSONRPC" }],
    ...extraValues,
  });

export const createNoSpecService = (url, extraValues = {}) =>
  getResourceValues("legacy", {
    agent_spec: [{ type: "NO_SPEC", content: null }],
    interfaces: [{ url, protocol_binding: "HTTP_JSON" }],
    ...extraValues,
  });

export const createEndpointService = (url, extraValues = {}) =>
  createNoSpecService(url, { service_id: "rates", agent_spec: [], endpoint_spec: [{ type: "NO_SPEC" }], ...extraValues });

/** `path` is an address without the type, such as `module.a.this["x"]`. */
export function createResource(path, type = TYPE) {
  const [, modules, name, key] = /^(.*?)(\w+)(\[[^\]]*\])?$/.exec(path);
  return { address: `${modules}${type}.${name}${key ?? ""}`, mode: "managed", type, name };
}

export const planChange = (path, actions, before, after, marks = {}) => ({
  ...createResource(path),
  change: {
    actions,
    before,
    after,
    after_unknown: {},
    before_sensitive: !!before && {},
    after_sensitive: !!after && {},
    ...marks,
  },
});

export const planCreate = (path, after, marks) => planChange(path, ["create"], null, after, marks);
export const planUpdate = (path, before, after, marks) => planChange(path, ["update"], before, after, marks);
export const planDestroy = (path, before, marks) => planChange(path, ["delete"], before, null, marks);
export const planNoOp = (path, both, marks) => planChange(path, ["no-op"], both, both, marks);

export const createPlan = (changes, extraValues = {}) => ({
  format_version: "1.2",
  terraform_version: "1.11.5",
  planned_values: { root_module: {} },
  resource_changes: changes,
  errored: false,
  ...extraValues,
});

export const createState = (rootModule) => ({ format_version: "1.0", values: { root_module: rootModule } });

export const formatResourceBlock = (name, body = "") => `resource "${TYPE}" "${name}" {\n  ${body}\n}\n`;
export const formatModuleBlock = (name, source, body = "") => `module "${name}" {\n  source = "${source}"\n  ${body}\n}\n`;
