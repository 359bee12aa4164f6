// Runs the scripts of docs/recipes.md as they are printed, with stubs for the programs that deploy.
import { execFile, spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { startCardServer } from "../helpers/agent-servers.mjs";
import { TOKEN } from "../helpers/fake-registry.mjs";
import { createTempDirectory, ROOT, readText, startTestRegistry } from "../helpers/run.mjs";
import { APP, createAgent, createAppAgent, createCard, createLegacyCard, createTaggedCard } from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const getRecipe = (heading) => /```\w+\n(.*?)```/s.exec(readText(ROOT, "docs/recipes.md").split(`\n## ${heading}\n`)[1])[1];

/** Returns the exit status of `script`. The CLI gets the fake's endpoint, and a short `wait`. */
function runRecipe(script, registry, files, variables) {
  const stubs = {
    "agent-registry-drift": `exec '${process.execPath}' '${ROOT}dist/cli.js' "$@" --api-endpoint=${registry.origin} --wait=1`,
    npx: 'shift 2; exec agent-registry-drift "$@"',
    "agents-cli": "",
    gcloud: `case "$*" in *access-token) echo ${TOKEN};; *identity-token) echo identity-4711;; *describe*) echo https://invoices.example.com;; esac`,
  };
  const bin = createTempDirectory(
    Object.fromEntries(Object.entries(stubs).map(([name, body]) => [name, `#!/bin/sh\n${body}\n`])),
  );
  for (const name of Object.keys(stubs)) chmodSync(join(bin, name), 0o755);
  const cwd = createTempDirectory({ ...files, "recipe.sh": script });
  chmodSync(join(cwd, "recipe.sh"), 0o755);
  expect(spawnSync("shellcheck", ["recipe.sh"], { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
  const env = { PATH: `${bin}:${process.env.PATH}`, HOME: cwd, ...variables };
  return new Promise((resolve) => execFile(join(cwd, "recipe.sh"), { cwd, env }, (error) => resolve(error?.code ?? 0)));
}

it("compares the app with the deployed card after agents-cli", async () => {
  const { origin, requests } = await startCardServer(() => ({ body: createLegacyCard() }));
  const registry = await startTestRegistry([createAppAgent()]);
  const runScript = () => runRecipe(getRecipe("`agents-cli`"), registry, {}, { APP, AGENT_ORIGIN: origin });
  expect(await runScript()).toBe(0);
  expect(requests[0].headers.authorization).toBe("Bearer identity-4711");
  registry.resources = [createAppAgent(createLegacyCard({ url: "https://old.example.com" }))];
  expect(await runScript()).toBe(1);
});

it("registers the card that a deploy script builds with jq, once", async () => {
  const registry = await startWritableRegistry();
  const runScript = () =>
    runRecipe(
      getRecipe("A deploy script"),
      registry,
      { "card.base.json": createCard() },
      { PROJECT: "acme", REGION: "us-east1" },
    );
  expect([await runScript(), await runScript()]).toEqual([0, 0]);
  expect(registry.listWrites()).toHaveLength(1);
  expect(registry.getService("invoices").agentSpec.content.supportedInterfaces[0].url).toBe("https://invoices.example.com/a2a");
});

it("passes a token between the Cloud Build steps", async () => {
  const { steps } = parse(getRecipe("Cloud Build"));
  const script = ["#!/bin/sh", ...steps.map((step) => step.script)].join("\n").replaceAll("/credentials", createTempDirectory());
  const registry = await startTestRegistry([createAgent()]);
  const runScript = (card) => runRecipe(script, registry, { "agent-card.json": card }, { PROJECT: "acme" });
  expect([await runScript(createCard()), await runScript(createTaggedCard("vat"))]).toEqual([0, 1]);
});
