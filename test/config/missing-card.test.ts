import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { CONFIG, createRepository, createTempDirectory, runAction, runBundle, runCheck, runCommand } from "../helpers/run.mjs";
import { APP, createCard } from "../helpers/samples.mjs";
import { formatModuleBlock, formatResourceBlock } from "../helpers/terraform.mjs";

const REGISTER = 'gcloud agent-registry services update invoices --agent-spec-content="$card"';
const ALL_APPS = "--gemini-enterprise=projects/PROJECT/locations/LOCATION";

/** Returns the only error if it names a line that registers, and then the notes. */
async function getExplanations(files, args = []) {
  const { status, errors, notes } = await runCheck(createTempDirectory(files), args);
  expect([status, errors]).toMatchObject([2, [{ message: expect.stringContaining("No file matched") }]]);
  return [...errors.filter(({ file }) => file && file !== CONFIG), ...notes.map((message) => ({ message }))];
}

it("counts one problem, however many lines register", async () => {
  const directory = createTempDirectory({ "agent.py": "to_a2a(agent)", "deploy.sh": REGISTER });
  const [check, init] = [await runCommand(directory, ["check"]), await runCommand(directory, ["init"])];
  expect(check.stdout).toContain("Could not check: 1 problem with the check itself.");
  for (const { output } of [check, init]) {
    expect(output.match(/^error: /gm)).toHaveLength(1);
    for (const text of ["agent.py:1: ", "deploy.sh:1: ", '"agent-registry-drift pull ']) expect(output).toContain(text);
  }
});

it.each([
  ["deploy.sh", REGISTER, '"agent-registry-drift check - --project=PROJECT"'],
  ["Makefile", "\tgcloud x --mcp-server-spec-content=$(TOOLS)", '"agent-registry-drift check --mcp=URL --project=PROJECT"'],
  ["bin/register", "jq '{a2aAgentDefinition: {jsonAgentCard: tojson}}'", `"agent-registry-drift check - ${ALL_APPS}"`],
  [".github/workflows/cd.yml", "run: agents-cli publish gemini", `"agent-registry-drift check CARD_URL ${ALL_APPS}"`],
  ["agent.py", "app = to_a2a(root_agent)", "check http://localhost:PORT --url=DEPLOYED_URL --project=PROJECT"],
  ["serve.mjs", "const app = await toA2a(rootAgent);", "check http://localhost:PORT --url=DEPLOYED_URL --project=PROJECT"],
  ["infra/main.tf", formatResourceBlock("this"), "check --terraform=infra/plan.json --project=PROJECT"],
])("names the line of %s that registers, and the command for it", async (file, code, command) => {
  const [first] = await getExplanations({ [file]: `# ${code.split("\n")[0]}\r\n\r\n${code}\n` });
  expect(first).toMatchObject({ file, line: 3, message: expect.stringContaining(command) });
});

it("offers pull and catalog, also if no line registers", async () => {
  for (const files of [{}, { "deploy.sh": REGISTER }]) {
    const { message } = (await getExplanations(files, ["--project=acme", "--location=eu"])).at(-1);
    for (const command of ["pull", "catalog"])
      expect(message).toContain(`"agent-registry-drift ${command} --project=acme --location=eu"`);
  }
});

it("does not offer pull for services that Terraform owns", async () => {
  expect(await getExplanations({ "main.tf": formatResourceBlock("this") })).toMatchObject([{ file: "main.tf" }]);
});

it("plans in the root module that calls the module with the resource", async () => {
  const files = {
    "modules/agent/main.tf": formatResourceBlock("this"),
    "my env/main.tf": formatModuleBlock("agent", "../modules/agent"),
  };
  expect(await getExplanations(files)).toMatchObject([
    { file: "modules/agent/main.tf", message: expect.stringContaining("terraform '-chdir=my env' plan -out=tfplan") },
  ]);
});

it("prints a placeholder for a directory whose name has quotes", async () => {
  const [{ message }] = await getExplanations({ "it's/main.tf": formatResourceBlock("this") });
  expect(message).toContain("terraform -chdir=DIRECTORY plan");
});

it("gives a served card the registry that another line writes to, and prefers the settings", async () => {
  const files = { "agent.py": "to_a2a(agent)", "register.py": 'body = {"jsonAgentCard": text}' };
  expect((await getExplanations(files))[0].message).toContain(`--url=DEPLOYED_URL ${ALL_APPS}"`);
  expect((await getExplanations(files, [`--gemini-enterprise=${APP}`]))[0].message).toContain(`--gemini-enterprise=${APP}"`);
});

it("reports one line for each method of registration", async () => {
  const explanations = await getExplanations({ "a.sh": `${REGISTER}\n${REGISTER}`, "b.sh": REGISTER });
  expect(explanations).toMatchObject([{ file: "a.sh", line: 1 }, { message: expect.stringContaining("To keep the registered") }]);
});

it("skips prose, imports, tests, third-party code, and excluded or ignored files", async () => {
  const skippedFiles = ["README.md", "tests/a.sh", "vendor/a.sh", "venv/a.py", "old/a.sh", "build/a.sh"];
  const directory = createRepository({
    ...Object.fromEntries(skippedFiles.map((file) => [file, REGISTER])),
    ".gitignore": "build\n",
    "agent.py": "from google.adk.a2a.utils.agent_to_a2a import to_a2a",
  });
  const { errors } = await runCheck(directory, ["--exclude=old"]);
  expect(errors.map(({ file }) => file ?? null)).toEqual([null]);
});

it("explains nothing for a missing file, a config target or a repository with a card", async () => {
  expect(await getExplanations({ "deploy.sh": REGISTER }, ["absent.json"])).toEqual([]);
  expect(await getExplanations({ "deploy.sh": REGISTER, [CONFIG]: "targets: [{card: .}]" })).toEqual([]);
  expect((await runCheck(createTempDirectory({ "deploy.sh": REGISTER, "agent-card.json": createCard() }))).errors).toEqual([]);
});

it("explains in init, the action and the bundle, and neither runs nor prints the line", async () => {
  const directory = createTempDirectory({ "deploy.sh": `touch executed\n${REGISTER} --password=hunter2` });
  for (const run of [await runCommand(directory, ["init"]), await runBundle("cli.js", directory)]) {
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("error: deploy.sh:2: ") });
    expect(run.output).not.toContain("hunter2");
  }
  expect((await runAction(directory)).annotations).toContainEqual(expect.objectContaining({ file: "deploy.sh", line: "2" }));
  expect(existsSync(join(directory, "executed"))).toBe(false);
});
