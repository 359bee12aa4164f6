import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { startCardServer } from "../helpers/agent-servers.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { SETUP_SCRIPT } from "../helpers/init.mjs";
import {
  CONFIG,
  createRepository,
  createTempDirectory,
  readText,
  runCheck,
  runCommand,
  runGit,
  startTestRegistry,
} from "../helpers/run.mjs";
import {
  APP,
  CARD_URL,
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createNamedCard,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import { formatResourceBlock, TOOLS_URL } from "../helpers/terraform.mjs";

const createCardAt = (url) => createCard({ supportedInterfaces: [createInterface(url)] });
const LOCAL_CARD = createCardAt("http://localhost:8000/a2a");
const SYNC_WORKFLOW = ".github/workflows/agent-registry-sync.yml";

const readWorkflowInputs = (directory) =>
  parse(readText(directory, ".github/workflows/agent-registry.yml")).jobs.drift.steps.at(-1).with;

/** Runs `init` in a new directory with `files`, against a registry with `resources`. */
async function runInit(files, resources, args = ["--project=acme"]) {
  const [directory, registry] = [createTempDirectory(files), await startTestRegistry(resources)];
  const endpointFlag = `--api-endpoint=${registry.origin}`;
  const runAgain = () => runCommand(directory, ["init", endpointFlag, ...args], registry.env);
  const run = await runAgain();
  const items = existsSync(join(directory, CONFIG)) ? parse(readText(directory, CONFIG)).targets : undefined;
  const { targets, discoveryItems } = Object.groupBy(items ?? [], ({ discover }) => (discover ? "discoveryItems" : "targets"));
  return {
    ...run,
    directory,
    registry,
    targets,
    discoveryItems,
    runAgain,
    check: () => runCheck(directory, [endpointFlag], registry.env),
  };
}

describe("the config file", () => {
  it("pins the entry, location and deployed URL of each card and tool spec", async () => {
    const [agent, payroll] = [createAgent(createCard(), { location: "us-central1" }), createNamedCard("payroll")];
    const [server, service] = createMcpServer();
    const payrollAgent = createAgent(payroll, { id: "payroll" });
    const files = { "a/agent-card.json": LOCAL_CARD, "b/agent-card.json": payroll, "c/toolspec.json": createToolSpec() };
    const run = await runInit(files, [agent, payrollAgent, server, service]);
    expect(run.targets).toEqual([
      { card: "a/agent-card.json", project: "acme", location: "us-central1", entry: agent.agentId, url: CARD_URL },
      { card: "b/agent-card.json", project: "acme", location: "global", entry: payrollAgent.agentId },
      { card: "c/toolspec.json", project: "acme", location: "global", entry: server.mcpServerId, url: TOOLS_URL },
    ]);
    expect(run.discoveryItems).toEqual([{ discover: ".", project: "acme" }]);
    expect(readWorkflowInputs(run.directory)).toEqual({ "api-endpoint": run.registry.origin });
    expect(await run.check()).toMatchObject({ result: "pass", findings: [] });
  });

  it("has one target for each location of a card", async () => {
    const regionalAgent = createAgent(createCardAt("https://us.example.com/a2a"), { location: "us-central1" });
    const run = await runInit({ "agent-card.json": LOCAL_CARD }, [createAgent(), regionalAgent]);
    expect(run.targets).toMatchObject([
      { location: "global", url: CARD_URL },
      { location: "us-central1", url: "https://us.example.com/a2a" },
    ]);
    expect(await run.check()).toMatchObject({ result: "pass", findings: [] });
  });

  it("pins both registries in one target, and keeps the given URL", async () => {
    const card = createLegacyCard();
    const args = ["--project=acme", `--gemini-enterprise=${APP}`, "--url=https://new.example.com/a2a"];
    const run = await runInit({ "agent-card.json": card }, [createAgent(card), createAppAgent(card)], args);
    expect(run.targets).toMatchObject([
      { entry: createAgent(card).agentId, "gemini-enterprise": createAppAgent().name, url: "https://new.example.com/a2a" },
    ]);
  });

  it("pins a running agent", async () => {
    const { origin } = await startCardServer(() => ({ body: LOCAL_CARD }));
    const run = await runInit({}, [createAgent()], [origin, "--project=acme"]);
    expect(run.targets).toMatchObject([{ card: origin, url: CARD_URL }]);
    expect(run.discoveryItems).toBeUndefined();
    expect(run.stdout).toContain("start the server");
  });

  it.each([
    ["is absent", []],
    ["shares only the name", [createAgent({ ...createCard(), skills: [{ id: "x", name: "x", description: "x", tags: ["x"] }] })]],
    ["is duplicated", [createAgent(), createAgent(createCard(), { id: "copy" })]],
  ])("pins nothing if the entry %s, and the check fails", async (_title, resources) => {
    const run = await runInit({ "agent-card.json": LOCAL_CARD }, resources);
    expect(run.targets).toEqual([{ card: "agent-card.json", project: "acme" }]);
    expect(run.stdout).toContain("agent-card.json has no confirmed entry in Agent Registry");
    expect((await run.check()).result).toBe("fail");
  });

  it("pins nothing if two files match one entry", async () => {
    const run = await runInit({ "a/agent-card.json": createCard(), "b/agent-card.json": createTaggedCard("vat") }, [
      createAgent(),
    ]);
    expect(run.targets.map(({ entry }) => entry)).toEqual([undefined, undefined]);
  });

  it("keeps the app for a card that its listing lacks", async () => {
    const run = await runInit({ "agent-card.json": createLegacyCard() }, [], [`--gemini-enterprise=${APP}`]);
    expect(run.targets).toEqual([{ card: "agent-card.json", "gemini-enterprise": APP }]);
  });

  it("does not pin an unregistered sample that was found by content, and says so", async () => {
    const run = await runInit({ "agent-card.json": createCard(), "cards/demo.json": createNamedCard("demo") }, [createAgent()]);
    expect(run.targets.map(({ card }) => card)).toEqual(["agent-card.json"]);
    expect(run.stdout).toContain("cards/demo.json");
  });

  it.each(["http://localhost:9000/a2a", `https://a.example.com/a2a?key=AIza${"x7Kq9".repeat(7)}`])(
    "does not pin the registered URL %s",
    async (url) => {
      const run = await runInit({ "agent-card.json": LOCAL_CARD }, [createAgent(createCardAt(url))]);
      expect(Object.keys(run.targets[0])).toEqual(["card", "project", "location", "entry"]);
    },
  );

  it("writes text from the registry as text", async () => {
    const agent = { ...createAgent(), agentId: `${createAgent().agentId}"\n::error::x\nfail-on: never` };
    const run = await runInit({ "agent-card.json": createCard() }, [agent]);
    expect(parse(readText(run.directory, CONFIG))).toEqual({
      targets: [expect.objectContaining({ entry: agent.agentId }), { discover: ".", project: "acme" }],
    });
    expect(run.output).not.toMatch(/^\s*::/m);
  });

  it("is kept if it exists, and the targets to add are printed", async () => {
    const run = await runInit({ "agent-card.json": LOCAL_CARD, [CONFIG]: "project: acme\n" }, [createAgent()], []);
    expect(readText(run.directory, CONFIG)).toBe("project: acme\n");
    expect(parse(/^targets:\n( .*\n)+/m.exec(run.stdout)[0]).targets).toMatchObject([{ url: CARD_URL }, { discover: "." }]);
  });

  it("is not written if a target's URL has a query", async () => {
    const { origin } = await startCardServer(() => ({ body: LOCAL_CARD }));
    const run = await runInit({}, [createAgent()], [`${origin}/?tenant=a`, "--project=acme"]);
    expect([run.status, run.targets, readWorkflowInputs(run.directory).project]).toEqual([0, undefined, "acme"]);
  });

  it("is not written for --mcp-command, which is not run", async () => {
    const run = await runInit({}, createMcpServer(), ["--mcp-command=node absent.js", "--project=acme"]);
    expect([run.status, run.targets]).toEqual([0, undefined]);
    expect(readWorkflowInputs(run.directory)).toMatchObject({ project: "acme", "mcp-command": "node absent.js" });
  });

  it("is not written if --served would apply to several targets", async () => {
    const agents = [createAgent(), createAgent(createCard(), { location: "us-central1" })];
    const run = await runInit({ "agent-card.json": createCard() }, agents, ["--served=live.json", "--project=acme"]);
    expect([run.status, run.targets, readWorkflowInputs(run.directory).project]).toEqual([0, undefined, "acme"]);
  });

  it("is reported as unchanged by a second run, like every other file", async () => {
    const { runAgain } = await runInit({ "agent-card.json": LOCAL_CARD }, [createAgent()]);
    const { stdout } = await runAgain();
    expect(stdout.match(/^kept: .*up to date$/gm)).toHaveLength(4);
    expect(stdout).not.toMatch(/^(wrote|targets):/m);
  });
});

describe("without access to the registry", () => {
  it.each([
    [[], "gcloud auth application-default login"],
    [["--offline"], "--offline"],
  ])("writes the rest, with the flags as inputs: %j", async (args, cause) => {
    const directory = createTempDirectory({ "agent-card.json": LOCAL_CARD });
    const run = await runCommand(directory, ["init", "--project=acme", ...args]);
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining(cause) });
    expect(readdirSync(join(directory, ".github")).sort()).toEqual(["agent-registry-setup.sh", "workflows"]);
    expect(readWorkflowInputs(directory)).toEqual({ project: "acme" });
  });

  it("writes nothing if the registry refuses the request", async () => {
    const [directory, registry] = [createTempDirectory({ "agent-card.json": LOCAL_CARD }), await startTestRegistry()];
    registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", "Denied.", "IAM_PERMISSION_DENIED");
    const run = await runCommand(directory, ["init", ...registry.flags], registry.env);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringMatching(/403.*--offline/s) });
    expect(readdirSync(directory)).toEqual(["agent-card.json"]);
  });
});

describe("the registries in use", () => {
  const GEMINI_FILES = { "agent-card.json": createLegacyCard(), "deploy.sh": "jq '{jsonAgentCard: tojson}'" };

  it("gives a Gemini Enterprise user nothing of Agent Registry", async () => {
    const directory = createTempDirectory(GEMINI_FILES);
    await runCommand(directory, ["init", `--gemini-enterprise=${APP}`]);
    expect(readWorkflowInputs(directory)).toEqual({ "gemini-enterprise": APP });
    expect(readText(directory, SETUP_SCRIPT)).toContain("discoveryengine.agents.manage");
    expect(readText(directory, SETUP_SCRIPT)).not.toMatch(/agentregistry|GCP_PROJECT/);
  });

  it("grants no listing of other users' agents if every agent is pinned and nothing is discovered", async () => {
    const discovery = await runInit(GEMINI_FILES, [createAppAgent()], [`--gemini-enterprise=${APP}`]);
    expect(readText(discovery.directory, SETUP_SCRIPT)).toContain("agents.manage");
    const { directory } = await runInit(GEMINI_FILES, [createAppAgent()], ["agent-card.json", `--gemini-enterprise=${APP}`]);
    expect(readText(directory, SETUP_SCRIPT)).toContain("discoveryengine.agents.get");
    expect(readText(directory, SETUP_SCRIPT)).not.toContain("agents.manage");
  });

  it("asks for the app if the code registers only there, and otherwise mentions it", async () => {
    const directory = createTempDirectory(GEMINI_FILES);
    const hint = expect.stringMatching(/deploy\.sh:1.*--gemini-enterprise=/);
    expect(await runCommand(directory, ["init"])).toMatchObject({ status: 2, stderr: hint });
    expect(existsSync(join(directory, ".github"))).toBe(false);
    expect(await runCommand(directory, ["init", "--project=acme"])).toMatchObject({ status: 0, stdout: hint });
    expect(readText(directory, SETUP_SCRIPT)).not.toContain("discoveryengine");
  });
});

describe("--sync", () => {
  it("is the only way to a workflow or a role that writes", async () => {
    const directory = createTempDirectory({ "agent-card.json": createCard() });
    await runCommand(directory, ["init", "--project=acme"]);
    expect(existsSync(join(directory, SYNC_WORKFLOW))).toBe(false);
    expect(readText(directory, SETUP_SCRIPT)).not.toMatch(/\.update|SYNC/);
    expect((await runCommand(directory, ["init", "--project=acme", "--sync"])).stdout).toContain(
      `kept: ${SETUP_SCRIPT}, which differs`,
    );
  });

  it("runs on the remote's default branch, and takes the repository from a URL with a password", async () => {
    const directory = createRepository({ "agent-card.json": createCard() });
    runGit(directory, "remote", "add", "origin", "https://user:hunter2@github.com/acme/agents.git");
    runGit(directory, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/release/2");
    const { stdout } = await runCommand(directory, ["init", "--project=acme", "--sync"]);
    const { on, jobs } = parse(readText(directory, SYNC_WORKFLOW));
    expect([on, jobs.sync.steps.at(-1).with]).toEqual([
      { push: { branches: ["release/2"] } },
      { command: "sync", project: "acme" },
    ]);
    const script = readText(directory, SETUP_SCRIPT);
    expect(script).toMatch(/^repository=acme\/agents$.*refs\/heads\/release\/2.*agentregistry\.services\.update/ms);
    expect(script + stdout).not.toContain("hunter2");
  });

  it("refuses a branch name that the identity condition would evaluate", async () => {
    const directory = createRepository({ "agent-card.json": createCard() });
    runGit(directory, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/a'||true");
    expect(await runCommand(directory, ["init", "--sync"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("branch"),
    });
  });

  it("is refused for Terraform alone", async () => {
    const run = await runCommand(createTempDirectory({ "main.tf": formatResourceBlock("this") }), ["init", "--sync"]);
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("--sync needs a card") });
  });
});

it("refuses standard input, which a workflow does not have", async () => {
  const run = await runCommand(createTempDirectory(), ["init", "-"]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining("standard input") });
});

it.each([
  ["ssh://git@ssh.github.com:443/acme/agents.js.git", "acme/agents.js"],
  ["git@github.com:123/agents", "123/agents"],
  ["https://notgithub.com/acme/agents", "$GITHUB_REPOSITORY"],
  ["https://github.com/acme/$(id)", "$GITHUB_REPOSITORY"],
])("writes the repository of the remote %s as %s", async (remote, repository) => {
  const directory = createRepository({ "agent-card.json": createCard() });
  runGit(directory, "remote", "add", "origin", remote);
  await runCommand(directory, ["init"]);
  expect(readText(directory, SETUP_SCRIPT)).toContain(`\nrepository=${repository}\n`);
});
