import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { CONFIG, createTempDirectory, readText, runAction, runCommand } from "../helpers/run.mjs";
import { APP, createCard } from "../helpers/samples.mjs";
import { formatModuleBlock, formatResourceBlock } from "../helpers/terraform.mjs";

const [PULL_REQUEST, SCHEDULED, TERRAFORM] = [
  "agent-registry.yml",
  "agent-registry-scheduled.yml",
  "agent-registry-terraform.yml",
].map((name) => `.github/workflows/${name}`);

it("writes two workflows for the cards that it finds", async () => {
  const directory = createTempDirectory({ "my agents/card.json": createCard() });
  const run = await runCommand(directory, [
    "init",
    "my agents/card.json",
    "--project=acme",
    "--location=eu",
    "--uses=acme/drift@v1",
  ]);
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("Next steps") });
  const step = { uses: "acme/drift@v1", with: { card: "my agents/card.json\n", project: "acme", location: "eu\n" } };
  expect(parse(readText(directory, PULL_REQUEST)).jobs.drift.steps.at(-1)).toEqual(step);
  expect(parse(readText(directory, SCHEDULED)).jobs.drift.steps.at(-1)).toEqual({ ...step, with: { ...step.with, issue: true } });
});

it("overwrites nothing, and needs a card", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), [PULL_REQUEST]: "mine" });
  expect((await runCommand(directory, ["init"])).stdout).toContain(`kept: ${PULL_REQUEST}`);
  expect(readText(directory, PULL_REQUEST)).toBe("mine");
  expect((await runCommand(createTempDirectory(), ["init"])).status).toBe(2);
});

it("gives no project where that would leave out the config file's others", async () => {
  const config = "location: global\ntargets: [{card: ., project: staging}, {card: ., project: production}]";
  const directory = createTempDirectory({ "agent-card.json": createCard(), [CONFIG]: config });
  await runCommand(directory, ["init", "--uses=acme/drift@v1"]);
  expect(parse(readText(directory, PULL_REQUEST)).jobs.drift.steps.at(-1)).toEqual({ uses: "acme/drift@v1" });
});

it("keeps a URL as it is", async () => {
  const [directory, agent, tools] = [createTempDirectory(), "https://agents.example.com/a", "https://tools.example.com/mcp"];
  await runCommand(directory, ["init", agent, `--mcp=${tools}`]);
  expect(parse(readText(directory, PULL_REQUEST)).jobs.drift.steps.at(-1).with).toMatchObject({
    card: `${agent}\n`,
    mcp: `${tools}\n`,
  });
});

it("passes on every setting, with paths from the repository's root", async () => {
  const directory = createTempDirectory({ ".git/HEAD": "", "a/agent-card.json": createCard() });
  const flags = [`--gemini-enterprise=${APP}`, "--url=https://a.example.com/#x", "--variables=A=b: c", "--served=live.json"];
  await runCommand(join(directory, "a"), ["init", ...flags, "--search", "--wait=30", "--sarif-file=out.sarif"]);
  expect(parse(readText(directory, SCHEDULED)).jobs.drift.steps.at(-1).with).toMatchObject({
    "gemini-enterprise": APP,
    url: "https://a.example.com/#x",
    variables: "A=b: c\n",
    served: "a/live.json",
    search: true,
    wait: 30,
    "sarif-file": "a/out.sarif",
  });
});

it.each([
  ["--url=https://${{ github.head_ref }}", "as an expression"],
  ["--variables=A=${{ github.head_ref }}", "as an expression"],
  [`--variables=KEY=AIza${"Zq8Xw3V".repeat(5)}`, "--variables contains a secret"],
  [`--url=https://agents.example.com/?key=AIza${"Zq8Xw3V".repeat(5)}`, "--url contains a secret"],
  [`--mcp-command=TOKEN=ghp_${"Zq8Xw3Vn7Kp2".repeat(3)} node server.js`, "--mcp-command contains a secret"],
  ["--format=json", "--format"],
  ["--terraform=plan.json", "--terraform"],
])("refuses %s", async (flag, words) => {
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  expect(await runCommand(directory, ["init", flag])).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  expect(readdirSync(directory)).toEqual(["agent-card.json"]);
});

it("advises pinning the action, unless it is pinned", async () => {
  const getAdvice = async (ref) =>
    (await runCommand(createTempDirectory({ "agent-card.json": createCard() }), ["init", `--uses=acme/drift@${ref}`])).stdout;
  expect(await getAdvice("v1")).toContain("Pin this action");
  expect(await getAdvice("0a".repeat(20))).not.toContain("Pin this action");
});

describe("where a .tf file has the resource", () => {
  const readWorkflow = (directory) => readdirSync(join(directory, ".github/workflows")).sort();
  const listSteps = (directory) => parse(readText(directory, TERRAFORM)).jobs.plan.steps;

  it("plans in each root module that leads to it, and needs no card", async () => {
    const directory = createTempDirectory({
      ".git/HEAD": "",
      "main.tf": formatResourceBlock("this"),
      "modules/agent/main.tf": formatResourceBlock("this"),
      "my envs/prod/main.tf": formatModuleBlock("agent", "../../modules/agent"),
      "dns/main.tf": `# ${formatResourceBlock("this")}`,
    });
    expect(await runCommand(join(directory, "dns"), ["init"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('"plan" a required'),
    });
    expect(readWorkflow(directory)).toEqual([basename(TERRAFORM)]);
    expect(listSteps(directory).flatMap((step) => step["working-directory"] ?? [])).toEqual([".", "my envs/prod"]);
    expect(listSteps(directory).at(-1).with).toEqual({ terraform: "plan.json\nmy envs/prod/plan.json\n" });
  });

  it("also writes the cards' workflows where there are cards", async () => {
    const directory = createTempDirectory({ "agent-card.json": createCard(), "infra/main.tf": formatResourceBlock("this") });
    await runCommand(directory, ["init", "--project=acme", "--location=global"]);
    expect(readWorkflow(directory)).toEqual([SCHEDULED, TERRAFORM, PULL_REQUEST].map((file) => basename(file)));
    expect(listSteps(directory).at(-1).with).toEqual({ project: "acme", location: "global\n", terraform: "infra/plan.json\n" });
  });

  it.each(["targets: [{card: a/agent-card.json}, {terraform: infra/plan.json}]", "{card: a, terraform: infra/plan.json}"])(
    "writes card workflows that need no plan, for %s",
    async (config) => {
      const files = { "a/agent-card.json": createCard(), "b/agent-card.json": "{", "infra/main.tf": formatResourceBlock("this") };
      const directory = createTempDirectory({ ...files, [CONFIG]: config });
      await runCommand(directory, ["init"]);
      const { project, location, ...inputs } = parse(readText(directory, PULL_REQUEST)).jobs.drift.steps.at(-1).with;
      expect(await runAction(directory, inputs)).toMatchObject({ result: "pass", targets: [{ file: "a/agent-card.json" }] });
    },
  );

  it("says so where those workflows leave out an endpoint", async () => {
    const getPrintedOutput = async (extraValues) => {
      const config = `targets: [{card: agent-card.json}, {terraform: infra/plan.json}${extraValues}]`;
      const files = {
        "agent-card.json": createCard(),
        "infra/main.tf": formatResourceBlock("this"),
        [CONFIG]: config,
      };
      return (await runCommand(createTempDirectory(files), ["init"])).stdout;
    };
    expect(await getPrintedOutput(', {endpoint: "https://api.example.com"}')).toContain("no input selects an endpoint");
    expect(await getPrintedOutput("")).not.toContain("endpoint");
  });

  it("refuses a setting that describes a card, where there is none", async () => {
    const run = await runCommand(createTempDirectory({ "main.tf": formatResourceBlock("this") }), [
      "init",
      "--url=https://a.example.com",
    ]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("--url") });
  });

  it("fails for a named card that is missing, but not for a plan that is yet to be made", async () => {
    const files = { "infra/main.tf": formatResourceBlock("this") };
    expect((await runCommand(createTempDirectory(files), ["init", "missing.json"])).status).toBe(2);
    const config = { [CONFIG]: "terraform: infra/plan.json" };
    expect((await runCommand(createTempDirectory({ ...files, ...config }), ["init"])).status).toBe(0);
  });

  it("writes no folder name that a workflow would run", async () => {
    const run = await runCommand(createTempDirectory({ "${{ 1 }}/main.tf": formatResourceBlock("this") }), ["init"]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("as an expression") });
  });
});
