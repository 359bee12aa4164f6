import { execFile, spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { GITHUB_TOKEN, startFakeGitHub } from "../helpers/fake-github.mjs";
import { registerCard } from "../helpers/fake-writes.mjs";
import {
  commitFiles,
  createTempDirectory,
  ROOT,
  readText,
  runCommand,
  runGit,
  startTestRegistry,
  startTestServer,
  writeFiles,
} from "../helpers/run.mjs";
import { createSampleCatalog } from "../helpers/sample-catalog.mjs";
import { applyEdit, createAgent, createCard, createInterface } from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const PUBLISHED = "ACTION_OWNER/agent-registry-drift@main";

const documented = [
  "README.md",
  ...readdirSync(`${ROOT}docs`)
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
]
  .flatMap((file) => [...readText(ROOT, file).matchAll(/```yaml\n([\s\S]*?)```/g)].map(([, text]) => text))
  .filter((text) => /^jobs:/m.test(text));

/** As a local action, so that its inputs and outputs are known. */
function installAction(directory) {
  for (const path of ["action.yml", "dist"]) cpSync(join(ROOT, path), join(directory, "drift", path), { recursive: true });
  return directory;
}

it("has only workflows that pass actionlint: the docs', init's and its own", async () => {
  const directory = installAction(createTempDirectory({ "agent-card.json": createCard() }));
  runGit(directory, "init");
  await runCommand(directory, ["init", "agent-card.json", "--uses=./drift"]);
  writeFiles(
    directory,
    Object.fromEntries(
      documented.map((text, index) => [`.github/workflows/docs-${index}.yml`, text.replaceAll(PUBLISHED, "./drift")]),
    ),
  );
  expect(readdirSync(join(directory, ".github/workflows")).length).toBeGreaterThanOrEqual(5);
  for (const cwd of [directory, ROOT])
    expect(spawnSync("actionlint", { cwd, encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

/** Runs the docs' workflow of this name, with the fake registry's token in place of signing in to Google. */
async function runAct(name, { event, payload = {}, branch = "main", variables = {} }, github, registry) {
  // act opens a socket toward a public address when it starts.
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
  const workflow = documented.map((text) => parse(text)).find((item) => item.name === name);
  const [job] = Object.values(workflow.jobs);
  const { project, location, ...access } = registry.inputs;
  const vars = Object.entries({ GCP_PROJECT: project, GCP_LOCATION: location, ...variables });
  job.steps = [
    ...job.steps
      .filter(({ uses }) => !uses?.startsWith("google-github-actions/auth@"))
      .map((step) => (step.uses === PUBLISHED ? { uses: "./drift", with: { ...step.with, ...access } } : step)),
    { if: "always()", run: "node --version" },
  ];
  const [home, directory] = [
    createTempDirectory({ "event.json": payload, "workflow.yml": stringify(workflow) }),
    createTempDirectory(),
  ];
  runGit(directory, "clone", "--depth=1", `--branch=${branch}`, pathToFileURL(github.remote).href, ".");
  const args = [
    ...[event, "-W", join(home, "workflow.yml"), "-e", join(home, "event.json"), "-P", "ubuntu-latest=-self-hosted", "--json"],
    ...["--action-offline-mode", "--no-cache-server", "--container-daemon-socket", "-", "-s", `GITHUB_TOKEN=${GITHUB_TOKEN}`],
    ...["--env", `GITHUB_API_URL=${github.apiUrl}`, "--env", "GITHUB_REPOSITORY=acme/agents"],
    ...vars.flatMap((pair) => ["--var", pair.join("=")]),
  ];
  const options = {
    cwd: installAction(directory),
    env: { PATH: `${process.env.RUNNER_NODE_DIRECTORY}:${process.env.PATH}`, HOME: home, ACT_DISABLE_VERSION_CHECK: "1" },
  };
  const log = await new Promise((done) => execFile("act", args, options, (_error, stdout, stderr) => done(stdout + stderr)));
  const lines = log
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line));
  expect(lines.map(({ msg }) => msg)).toContainEqual(expect.stringMatching(/^v24\./));
  const outputs = Object.fromEntries(lines.filter(({ command }) => command === "set-output").map(({ name, arg }) => [name, arg]));
  return { lines, outputs, result: lines.findLast(({ jobResult }) => jobResult)?.jobResult };
}

it("runs under act on Node 24: a pull request, a schedule, sync, and the next schedule", async () => {
  const github = await startFakeGitHub({ "agent-card.json": createCard() });
  const registry = await startWritableRegistry(registerCard(createCard()));
  const pull = github.openPullRequest({ "agent-card.json": applyEdit(createCard(), ({ skills }) => skills[0].tags.push("vat")) });
  const repo = { full_name: "acme/agents" };
  const payload = {
    pull_request: {
      number: 1,
      base: { sha: runGit(github.remote, "rev-parse", "main").trim(), repo },
      head: { sha: pull.head, repo },
    },
  };
  expect(await runAct("Agent Registry", { event: "pull_request", payload, branch: pull.branch }, github, registry)).toMatchObject(
    {
      result: "success",
      outputs: { result: "pass", drift: "true" },
    },
  );
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("(pending)") }]);

  pull.merge();
  const nightly = await runAct("Agent Registry (scheduled)", { event: "schedule" }, github, registry);
  expect(nightly).toMatchObject({ result: "failure", outputs: { result: "fail", errors: "1" } });
  expect(nightly.lines.filter(({ command }) => command === "error")).toMatchObject([
    { kvPairs: { file: "agent-card.json", col: "9" } },
  ]);
  expect(nightly.lines.find(({ command }) => command === "summary").content).toContain("missing-tag");
  expect(github.issues).toMatchObject([{ state: "open" }]);
  expect(registry.listWrites()).toEqual([]);

  expect(await runAct("Agent Registry (sync)", { event: "push" }, github, registry)).toMatchObject({
    result: "success",
    outputs: { result: "pass", drift: "false", warnings: "0" },
  });
  expect(github.requests.at(-1).path).toMatch(/compare.*main$/);
  expect(registry.getService("invoices").agentSpec.content.skills[0].tags).toContain("vat");
  expect(registry.requests.map(({ body }) => body?.searchString)).toContain("skills.tags:vat");
  expect((await runAct("Agent Registry (scheduled)", { event: "schedule" }, github, registry)).result).toBe("success");
  expect(github.issues).toMatchObject([{ state: "closed" }]);
});

it("waits after a deploy until the search finds the new tag", async () => {
  const tagged = applyEdit(createCard(), ({ skills }) => skills[0].tags.push("vat"));
  const server = await startTestServer(({ url }) => ({
    body: { ...tagged, supportedInterfaces: [createInterface(`${url.origin}/a2a`)] },
  }));
  const github = await startFakeGitHub({ "agent-card.json": tagged, "deploy.sh": "#!/bin/sh\n" });
  chmodSync(join(github.remote, "deploy.sh"), 0o755);
  commitFiles(github.remote, {});
  const registry = await startTestRegistry([createAgent(tagged)]);
  let searches = 0;
  registry.unsearchable = (query) => query.endsWith("vat") && ++searches < 2;
  const run = await runAct("Deploy", { event: "push", variables: { AGENT_ORIGIN: server.origin } }, github, registry);
  expect(run).toMatchObject({ result: "success", outputs: { result: "pass", errors: "0" } });
  expect(searches).toBe(2);
});

it("keeps one issue for the catalog, until its entries are fixed", async () => {
  const github = await startFakeGitHub({ "README.md": "Governance" });
  const registry = await startTestRegistry(createSampleCatalog());
  const runSchedule = () => runAct("Agent catalog", { event: "schedule" }, github, registry);
  const firstRun = await runSchedule();
  expect(firstRun).toMatchObject({ result: "failure", outputs: { errors: "1", warnings: "4" } });
  expect(firstRun.lines.find(({ command }) => command === "summary").content).toContain("```mermaid");
  await runSchedule();
  expect(github.issues).toMatchObject([{ state: "open", body: expect.stringMatching(/unreachable-url[\s\S]*no-spec/) }]);
  registry.resources = registry.resources.filter(
    ({ displayName }) => !["onboarding", "expenses", "procurement", "wiki"].includes(displayName),
  );
  expect((await runSchedule()).result).toBe("success");
  expect(github.issues).toMatchObject([{ state: "closed" }]);
});
