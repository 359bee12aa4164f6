import { expect, it } from "vitest";
import { CONFIG, createTempDirectory, runCommand, startTestServer } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";
import { createAgentService, createPlan, planCreate } from "../helpers/terraform.mjs";

const files = { "agent-card.json": createCard(), [CONFIG]: "targets: [{card: agent-card.json}, {terraform: plan.json}]" };
const planned = { "plan.json": createPlan([planCreate("this", createAgentService())]) };

it.each([[["fix"]], [["snapshot", "--from-card"]]])("%s skips a plan that was not selected", async (command) => {
  expect(await runCommand(createTempDirectory(files), command)).toMatchObject({ status: 0, stderr: "" });
  expect(await runCommand(createTempDirectory({ ...files, ...planned }), command)).toMatchObject({ status: 0, stderr: "" });
  const missing = { status: 2, stderr: expect.stringContaining("No file matched") };
  expect(await runCommand(createTempDirectory(files), [...command, "--terraform=plan.json"])).toMatchObject(missing);
  expect(await runCommand(createTempDirectory({ [CONFIG]: "terraform: plan.json" }), command)).toMatchObject(missing);
});

it.each(["URL", "-", "--terraform=plan.json"])("fix reports that %s is not a fixable file", async (named) => {
  const source = named === "URL" ? (await startTestServer(() => ({ body: createCard() }))).origin : named;
  const directory = createTempDirectory({ "agent-card.json": createCard(), ...planned });
  const reason = expect.stringContaining("Only a card or a tool spec in a file can be fixed");
  expect(await runCommand(directory, ["fix", source])).toMatchObject({ status: 2, stderr: reason });
  expect(await runCommand(directory, ["fix", source, "agent-card.json"])).toMatchObject({ status: 0, stdout: reason });
});
