// Each test starts with a repository that has no set-up, and runs only the commands that the output gives.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { createRepository, readText, runAction, runBundle, runGit, startTestRegistry, writeFiles } from "../helpers/run.mjs";
import {
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createTaggedCard,
} from "../helpers/samples.mjs";
import { createAgentService, createPlan, formatModuleBlock, formatResourceBlock, planNoOp } from "../helpers/terraform.mjs";

/** Returns a repository and a registry, and functions that act as their user. */
async function startFirstRun(files, resources) {
  const [directory, registry] = [createRepository(files), await startTestRegistry(resources)];
  runGit(directory, "remote", "add", "origin", "git@github.com:acme/agents.git");
  /** The user fills in the project and the location. The endpoint is the only added flag. */
  function runPrintedCommand(command, input) {
    const [program, ...args] = command.replace("PROJECT", "acme").replace("LOCATION", "global").split(" ");
    expect(program).toBe("agent-registry-drift");
    return runBundle("cli.js", directory, [...args, `--api-endpoint=${registry.origin}`], registry.env, input);
  }
  /** Runs the last step of each generated workflow. */
  async function runWorkflows() {
    const runs = [];
    for (const file of readdirSync(join(directory, ".github/workflows"))) {
      const [job] = Object.values(parse(readText(directory, `.github/workflows/${file}`)).jobs);
      const { issue, ...inputs } = job.steps.at(-1).with;
      runs.push(await runAction(directory, inputs, registry.env));
    }
    return runs.map(({ result, outputs }) => `${result}, drift ${outputs.drift}`);
  }
  return { directory, registry, runPrintedCommand, runWorkflows };
}

const findCommand = ({ output }, name) => new RegExp(`agent-registry-drift ${name}(?: [^"\\n]*|(?=["\\n]))`).exec(output)?.[0];

function expectSetupScript({ stdout }, directory) {
  const [, script] = /run it: bash (\S+)$/m.exec(stdout);
  expect(readText(directory, script)).toMatch(/^repository=acme\/agents$.*projects describe acme /ms);
}

const PASSED = { status: 0, stdout: expect.stringMatching(/^Passed/m) };

it("sets up a committed card with a localhost URL", async () => {
  const card = createCard({ supportedInterfaces: [createInterface("http://localhost:8000/a2a")] });
  const { directory, registry, runPrintedCommand, runWorkflows } = await startFirstRun({ "agent-card.json": card }, [
    createAgent(createCard(), { location: "us-central1" }),
  ]);
  const firstRun = await runBundle("cli.js", directory);
  const init = await runPrintedCommand(findCommand(firstRun, "init"));
  expectSetupScript(init, directory);
  const check = await runPrintedCommand(findCommand(init, "check"));
  expect(check).toMatchObject(PASSED);
  // The pull request that adds the generated files passes too.
  expect(await runPrintedCommand("agent-registry-drift check --base=HEAD --fail-on=warning")).toMatchObject(PASSED);
  expect(check.stdout).not.toContain("unreachable-url");
  expect(await runWorkflows()).toEqual(["pass, drift false", "pass, drift false"]);

  registry.resources = [
    createAgent(createCard({ supportedInterfaces: [createInterface("https://old.example.com")] }), { location: "us-central1" }),
  ];
  expect(await runWorkflows()).toEqual(["fail, drift true", "fail, drift true"]);
});

it("sets up a card that jq builds for Gemini Enterprise", async () => {
  const card = createLegacyCard();
  const deployScript = [
    "#!/bin/sh",
    `card=$(jq -n --arg url "$AGENT_URL" '${JSON.stringify({ ...card, url: undefined })} + {url: $url}')`,
    `jq -n --arg card "$card" '{a2aAgentDefinition: {jsonAgentCard: $card}}' | curl --json @- "$AGENTS_API"`,
  ].join("\n");
  const { directory, registry, runPrintedCommand, runWorkflows } = await startFirstRun({ "deploy.sh": deployScript }, [
    createAppAgent(card),
  ]);
  const firstRun = await runBundle("cli.js", directory);
  expect(firstRun.stderr).toContain("deploy.sh:3");
  expect(await runPrintedCommand(findCommand(firstRun, "check"), JSON.stringify(card))).toMatchObject(PASSED);

  expect((await runPrintedCommand(findCommand(firstRun, "pull"))).status).toBe(0);
  const init = await runPrintedCommand(findCommand(firstRun, "init"));
  expectSetupScript(init, directory);
  expect(await runPrintedCommand(findCommand(init, "check"))).toMatchObject(PASSED);
  expect(await runWorkflows()).toEqual(["pass, drift false", "pass, drift false"]);
  expect(registry.requests.filter(({ path }) => !path.startsWith("/v1alpha/"))).toEqual([]);

  registry.resources = [createAppAgent({ ...card, url: "https://old.example.com" })];
  expect(await runWorkflows()).toEqual(["fail, drift true", "fail, drift true"]);
});

it("sets up a Terraform module", async () => {
  const files = {
    "modules/agent/main.tf": formatResourceBlock("this", "agent_spec { content = jsonencode(var.card) }"),
    "infra/main.tf": formatModuleBlock("invoices", "../modules/agent"),
  };
  const { directory, registry, runPrintedCommand, runWorkflows } = await startFirstRun(files, [createAgent()]);
  const firstRun = await runBundle("cli.js", directory);
  // The synthetic plan replaces the output of the two Terraform commands.
  const [, planFile] = /"terraform -chdir=infra plan -out=tfplan && terraform -chdir=infra show -json tfplan > (\S+) &&/.exec(
    firstRun.stderr,
  );
  writeFiles(directory, { [planFile]: createPlan([planNoOp("module.invoices.this", createAgentService())]) });
  expect(await runPrintedCommand(findCommand(firstRun, "check"))).toMatchObject(PASSED);

  const init = await runPrintedCommand(findCommand(firstRun, "init"));
  expectSetupScript(init, directory);
  expect(await runPrintedCommand(findCommand(init, "check"))).toMatchObject(PASSED);
  expect(await runWorkflows()).toEqual(["pass, drift false"]);

  registry.resources = [createAgent(createTaggedCard("vat"))];
  expect(await runWorkflows()).toEqual(["pass, drift true"]);
});
