import { expect, it } from "vitest";
import { parseArguments, SETTING_FLAGS } from "../../src/cli/arguments.ts";
import { createTempDirectory, ROOT, runBundle, runCheck, runCommand } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";

const COMMANDS = ["check", "catalog", "sync", "search", "pull", "snapshot", "fix", "render", "explain", "init"];

const getHelp = async (...args) => (await runCommand(ROOT, args)).stdout;
const listLongLines = (text) => text.split("\n").filter((line) => line.length > 100);
const listFlags = (text) => text.match(/(?<=^ {2}--)[\w-]+/gm) ?? [];

it("lists every command in the overview, within 100 columns", async () => {
  const overview = await getHelp("--help");
  expect(COMMANDS.filter((name) => !overview.includes(`\n  ${name} `))).toEqual([]);
  expect(listLongLines(overview)).toEqual([]);
  expect(await getHelp("help")).toBe(overview);
});

it.each(COMMANDS)("prints the usage of %s with examples that parse, within 100 columns", async (name) => {
  const help = await getHelp(name, "--help");
  expect(help).toContain(`Usage: agent-registry-drift ${name}`);
  expect(listLongLines(help)).toEqual([]);
  expect(await getHelp("help", name)).toBe(help);
  const examples = help.split("Examples:\n")[1].match(/(?<=^ {2}[^#]*?agent-registry-drift )[^>\n]+/gm);
  expect(examples.length).toBeGreaterThan(1);
  for (const example of examples) {
    expect(parseArguments(example.match(/"[^"]*"|\S+/g)).command).toBe(name);
    expect(listFlags(help)).toEqual(expect.arrayContaining(example.match(/(?<= --)[\w-]+/g) ?? []));
  }
});

it("lists each flag under the commands that use it", async () => {
  const flags = Object.fromEntries(await Promise.all(COMMANDS.map(async (name) => [name, listFlags(await getHelp(name, "-h"))])));
  expect(SETTING_FLAGS.map(([name]) => name).filter((name) => !Object.values(flags).flat().includes(name))).toEqual([]);
  expect(COMMANDS.filter((name) => flags[name].includes("since"))).toEqual(["catalog"]);
  expect(COMMANDS.filter((name) => flags[name].includes("dry-run"))).toEqual(["sync", "fix"]);
  expect(flags.fix).not.toContain("project");
});

it.each([
  [["chek"], "check"],
  [["snyc", "--dry-run"], "sync"],
  [["Catalog"], "catalog"],
  [["help", "serach"], "search"],
  [["rendr", "--help"], "render"],
])("suggests a command for %j", async (args, expected) => {
  expect(await runCommand(createTempDirectory(), args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(`Did you mean "${expected}"?`),
  });
});

it("checks a path whose name resembles a command", async () => {
  const directory = createTempDirectory({ "checks/agent-card.json": createCard() });
  expect((await runCommand(directory, ["checks"])).status).toBe(0);
  expect((await runCommand(directory, ["check", "chek"])).stderr).toContain("No file matched");
});

it.each([
  ["deploy", "#!/usr/bin/env bash\njq -n '{name: \"A\"}'\n"],
  ["deploy.sh", "# Registers the agent.\nset -e\n"],
])("reports %s as a script, and not as JSON with a comment", async (file, text) => {
  const { findings } = await runCheck(createTempDirectory({ [file]: text }), [file]);
  expect(findings).toMatchObject([
    { rule: "invalid-json", message: expect.stringContaining("it is a script"), help: expect.stringContaining("check -") },
  ]);
});

it("prints a command's help and a suggestion from the bundle", async () => {
  expect((await runBundle("cli.js", ROOT, ["sync", "--help"])).stdout).toContain("Usage: agent-registry-drift sync");
  expect((await runBundle("cli.js", ROOT, ["chek"])).stderr).toContain('Did you mean "check"?');
});
