// Plans from the real OpenTofu. Its built-in terraform_data needs no download, and substitutes for Google's resource.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createTempDirectory, runCheck, runGit, writeFiles } from "../helpers/run.mjs";
import { applyEdit, createCard, createNamedCard, createToolSpec } from "../helpers/samples.mjs";
import { TYPE } from "../helpers/terraform.mjs";

const STAND_IN = "terraform_data";
const SECRET = "planted-in-a-variable";

function runTofu(directory, ...args) {
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
  const env = { PATH: process.env.PATH, HOME: directory, TF_VAR_token: SECRET };
  return execFileSync("tofu", ["-chdir=infra", ...args], { cwd: directory, env, stdio: "pipe" });
}

/**
 * Gives each terraform_data the real resource type, with its `input` as the attributes. OpenTofu's sensitivity marks are
 * unchanged.
 */
function asGoogle(printed) {
  const HOLDERS = ["values", "sensitive_values", "before", "after", "after_unknown", "before_sensitive", "after_sensitive"];
  return JSON.parse(String(printed).replaceAll(STAND_IN, TYPE), (key, value) =>
    HOLDERS.includes(key) && value?.input !== undefined ? value.input : value,
  );
}

const formatService = (name, repeat, attributes) => `resource "${STAND_IN}" "${name}" {
  ${repeat}
  input = { project = "acme", location = "global", ${attributes} }
}
`;
const formatAgentSpec = (content) => `agent_spec = [{ type = "A2A_AGENT_CARD", content = ${content} }]`;
const formatInterfaceAt = (url) => `interfaces = [{ url = ${url}, protocol_binding = "JSONRPC" }]`;

const SOURCES = {
  "infra/main.tf": `variable "token" { sensitive = true }

module "team" {
  source = "../modules/team"
}

${formatService("tools", "count = 1", `service_id = "ledger", ${formatInterfaceAt('"https://tools.example.com/mcp"')}, mcp_server_spec = [{ type = "TOOL_SPEC", content = file("toolspec.json") }]`)}
${formatService("private", "", `service_id = "private", ${formatAgentSpec("jsonencode({ name = var.token, skills = [] })")}`)}`,
  "infra/toolspec.json": createToolSpec(),
  "modules/team/main.tf": 'module "agents" {\n  source = "./agents"\n}\n',
  "modules/team/agents/main.tf": `# One service for each card.
${formatService("this", 'for_each = fileset(path.module, "*.json")', `service_id = trimsuffix(each.key, ".json"), ${formatAgentSpec('jsonencode(merge(jsondecode(file("${path.module}/${each.key}")), { version = "7.0.0" }))')}`)}`,
  "modules/team/agents/invoices.json": createCard(),
  "modules/team/agents/retired.json": createNamedCard("Retired"),
};

function initializeModule() {
  const directory = createTempDirectory(SOURCES);
  runGit(directory, "init");
  runTofu(directory, "init");
  return directory;
}

/** Checks what `show` prints, in a checkout whose .tf files name Google's resource. */
function checkShown(printed, sources) {
  const renamed = Object.entries(sources)
    .filter(([, text]) => text !== null)
    .map(([file, text]) => [file, file.endsWith(".tf") ? text.replaceAll(STAND_IN, TYPE) : text]);
  return runCheck(createTempDirectory({ ...Object.fromEntries(renamed), "plan.json": asGoogle(printed) }), [
    "--terraform=plan.json",
  ]);
}

function createPlan(directory) {
  runTofu(directory, "plan", "-out=tfplan");
  return runTofu(directory, "show", "-json", "tfplan");
}

it("checks a first plan, the state, and a plan that drops a skill, mixes versions and destroys a service", async () => {
  const directory = initializeModule();
  const first = await checkShown(createPlan(directory), SOURCES);
  expect(first).toMatchObject({ status: 0, findingSummaries: [] });
  expect(first.targets).toHaveLength(4);

  runTofu(directory, "apply", "tfplan");
  const stored = await checkShown(runTofu(directory, "show", "-json"), SOURCES);
  expect(stored).toMatchObject({ status: 0, findingSummaries: [] });
  expect(stored.targets).toHaveLength(4);

  runTofu(directory, "plan", "-refresh-only", "-out=refresh");
  const refreshed = await checkShown(runTofu(directory, "show", "-json", "refresh"), SOURCES);
  expect(refreshed).toMatchObject({ status: 0, findingSummaries: [] });
  expect(refreshed.targets).toHaveLength(4);

  const changes = {
    "modules/team/agents/invoices.json": applyEdit(createCard({ protocolVersion: "0.3.0" }), ({ skills }) => skills.pop()),
    "modules/team/agents/retired.json": null,
    "infra/late.tf": formatService(
      "late",
      "",
      `service_id = "late", endpoint_spec = [{ type = "NO_SPEC" }], ${formatInterfaceAt('"https://${uuid()}.example.com"')}`,
    ),
  };
  const printed = createPlan(writeFiles(directory, changes));
  expect(String(printed)).toContain(SECRET);
  const second = await checkShown(printed, { ...SOURCES, ...changes });
  const createResourcePosition = (rule, key, text) =>
    expect.objectContaining({
      rule,
      file: "modules/team/agents/main.tf",
      line: 2,
      message: expect.stringMatching(new RegExp(`^(?=.*module.team.module.agents.${TYPE}.this.+${key}).*${text}`)),
    });
  expect(second.status).toBe(1);
  expect(second.findings).toEqual(
    expect.arrayContaining([
      createResourcePosition("version-mix", "invoices", ""),
      createResourcePosition("breaking-change", "invoices", createCard().skills.at(-1).id),
      expect.objectContaining({ rule: "breaking-change", message: expect.stringContaining("retired.json") }),
      expect.objectContaining({ rule: "not-compared", file: "infra/late.tf", message: expect.stringContaining("after apply") }),
    ]),
  );
  for (const { output } of [first, stored, refreshed, second]) expect(output).not.toContain(SECRET);
});

it("names the cause for OpenTofu's other output formats", async () => {
  const directory = initializeModule();
  const getErrorCause = async (output) => {
    const { status, errors } = await runCheck(createTempDirectory({ "plan.json": output }), ["--terraform=plan.json"]);
    return `${status} ${errors[0].message}`;
  };
  expect(await getErrorCause(runTofu(directory, "plan", "-json", "-out=tfplan"))).toMatch(/^2 This is the log/);
  expect(await getErrorCause(readFileSync(join(directory, "infra/tfplan")))).toMatch(/^2 This is a binary plan/);
  expect(await getErrorCause(runTofu(directory, "show", "tfplan"))).toMatch(/^2 The plan is not JSON/);

  const refusal = 'lifecycle {\n precondition {\n condition = var.token == ""\n error_message = "No."\n }\n }';
  writeFiles(directory, { "infra/broken.tf": formatService("broken", refusal, 'service_id = "broken"') });
  expect(() => runTofu(directory, "plan", "-out=errored")).toThrow("precondition");
  expect(await getErrorCause(runTofu(directory, "show", "-json", "errored"))).toMatch(/^2 The plan errored/);
});
