import { join } from "node:path";
import { expect, it } from "vitest";
import { createRegistrarFinder } from "../../src/sources/terraform/registrar.ts";
import { createTempDirectory } from "../helpers/run.mjs";
import { formatModuleBlock, formatResourceBlock } from "../helpers/terraform.mjs";

const [BILLING, SUPPORT] = ["billing", "support"].map((name) => `agents/${name}/agent-card.json`);

/** Returns the agents that Terraform is inferred to register. */
function listRegisteredCards(tfFiles, others = {}) {
  const root = createTempDirectory({ [BILLING]: {}, [SUPPORT]: {}, ...tfFiles, ...others });
  const registrarOf = createRegistrarFinder(
    Object.keys(tfFiles).map((file) => join(root, file)),
    root,
  );
  return ["billing", "support"].filter((name) => registrarOf(join(root, `agents/${name}/agent-card.json`), `${name}-agent`));
}

it.each([
  ['content = file("${path.module}/../agents/billing/agent-card.json")', ["billing"]],
  ['content = "${file("../agents/billing/agent-card.json")}"', ["billing"]],
  ['content = templatefile("${var.repository}/agents/billing/agent-card.json.tftpl", {})', ["billing"]],
  ['content = file("${path.module}/../agents/${each.key}/agent-card.json")', ["billing", "support"]],
  ['for_each = fileset("..", "agents/*/agent-card.json")', ["billing", "support"]],
  ['content = file("${var.folder}/agent-card.json")', ["billing", "support"]],
  ['folder = "../agents/support"', ["support"]],
  ['service_id = "support-agent"', ["support"]],
  ["for_each = {\n    support-agent = {}\n  }", ["support"]],
  ['content = file("${path.module}/cards/${each.key}.json")', []],
  ['parent = "projects/${var.project}"', []],
  ['# content = file("../agents/billing/agent-card.json")', []],
])("infers that %s registers %j", (body, expected) => {
  expect(listRegisteredCards({ "infra/main.tf": formatResourceBlock("this", body) })).toEqual(expected);
});

it("does not confuse two cards of the same name", () => {
  const main = formatResourceBlock("this", 'content = file("${path.module}/agent-card.json")');
  expect(listRegisteredCards({ "infra/main.tf": main }, { "infra/agent-card.json": {} })).toEqual([]);
});

it("looks in the module's callers, and in no other module", () => {
  const formatFileRead = (name) => `card = file("../agents/${name}/agent-card.json")`;
  const files = {
    "modules/service/main.tf": formatResourceBlock("this"),
    "modules/team/main.tf": formatModuleBlock("service", "../service"),
    "infra/main.tf": formatModuleBlock("team", "../modules/team", formatFileRead("billing")),
    "bucket/main.tf": `locals { ${formatFileRead("support")} }`,
  };
  expect(listRegisteredCards(files)).toEqual(["billing"]);
});
