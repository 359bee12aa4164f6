import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { SETTING_DEFINITIONS } from "../../src/config/settings.ts";
import { CONFIG, createTempDirectory, ROOT, readText, runAction, runBundle, runCommand } from "../helpers/run.mjs";
import { createCard, createInterface, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const createCardAt = (url) => ({ "agent-card.json": createCard({ supportedInterfaces: [createInterface(url)] }) });

it.each([
  [{ "agent-card.json": createCard() }, {}, "Set --project to read", 'Set "project" to read'],
  [createCardAt("http://localhost:8080"), {}, "give that in --url", 'give that in "url"'],
  [createCardAt("https://{HOST}/a2a"), {}, "value in --variables", 'value in "variables"'],
  [{ "agent-card.json": '{"name": ${NAME}}' }, {}, "value in --variables", 'value in "variables"'],
  [{ "agent-card.json": createCard() }, { "fail-on": "rarely" }, "value of --fail-on", 'value of "fail-on"'],
  [{ "agent-card.json": createCard() }, { audit: true }, "run with --audit", 'run with "audit"'],
  [{}, { card: "https://user:pass@127.0.0.1/a2a" }, "token as AGENT_BEARER_TOKEN", 'token as "bearer-token"'],
])("names a flag in the CLI, and an input in the action (%#)", async (files, inputs, cliText, actionText) => {
  const directory = createTempDirectory(files);
  const flags = Object.entries(inputs).map(([name, value]) => `--${name}=${value}`);
  expect((await runCommand(directory, flags)).output).toContain(cliText);
  expect((await runAction(directory, inputs)).output).toContain(actionText);
});

it("names a flag or an input from the bundle", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  expect((await runBundle("cli.js", directory)).stdout).toContain("Set --project");
  expect((await runAction(directory, {}, {}, { useBundle: true })).stdout).toContain('Set "project"');
});

it("keeps a config key and a tag that has a setting's name", async () => {
  const files = { "agent-card.json": createTaggedCard("project"), "registry-snapshot.json": createSnapshot() };
  expect((await runCommand(createTempDirectory(files))).stdout).toContain('Tag "project"');
  expect((await runCommand(createTempDirectory({ ...files, [CONFIG]: "fail-on: rarely" }))).stderr).toContain(
    'setting "fail-on"',
  );
});

it("has no hint outside the action that hard-codes an input's name", () => {
  const hint = new RegExp(`\\bset "(?:${SETTING_DEFINITIONS.map(([name]) => name).join("|")})"`, "i");
  const files = readdirSync(`${ROOT}src`, { recursive: true }).filter((file) => /^(?!action).*\.ts$/.test(file));
  expect(files.filter((file) => hint.test(readText(ROOT, `src/${file}`)))).toEqual([]);
});
