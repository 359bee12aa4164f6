import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv from "ajv-draft-04";
import { describe, expect, it } from "vitest";
import {
  createTempDirectory,
  parseWorkflowCommands,
  ROOT,
  readJson,
  readText,
  runCheck,
  runCommand,
  serializeFile,
} from "../helpers/run.mjs";
import { applyEdit, createAgent, createCard, createNamedCard, createSnapshot, createToolSpec } from "../helpers/samples.mjs";

const DRIFTED = ["check", "fixtures/drifted"];

it("prints what the README shows", async () => {
  const run = await runCommand(ROOT, [...DRIFTED, "--fail-on", "never"]);
  expect(run.status).toBe(0);
  await expect(run.stdout).toMatchFileSnapshot("drifted.txt");
  const printed = /```text\n([\s\S]*?)```/.exec(readText(ROOT, "README.md"))[1];
  expect(run.stdout).toContain(printed);
});

it("has one status and the same bytes in every format", async () => {
  for (const format of ["text", "json", "markdown", "sarif", "github"]) {
    const [first, second] = await Promise.all([1, 2].map(() => runCommand(ROOT, [...DRIFTED, `--format=${format}`])));
    expect(first).toMatchObject({ status: 1, stdout: second.stdout });
    expect(parseWorkflowCommands(first.stdout)).toHaveLength(format === "github" ? 3 : 0);
  }
});

it("uses color only on request, and never with NO_COLOR", async () => {
  const runs = await Promise.all(
    [{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map((env) => runCommand(ROOT, DRIFTED, env)),
  );
  expect(runs.map(({ stdout }) => stdout.includes("\x1b["))).toEqual([false, true, false]);
});

it("writes SARIF that the schema accepts, and the JSON report", async () => {
  const directory = createTempDirectory({
    "a b/agent-card.json": createCard({ "[x](y)": 1 }),
    "c/agent-card.json": "",
    "d/agent-card.json": createCard(),
    "d/registry-snapshot.json": "",
  });
  const run = await runCheck(directory, ["--sarif-file=out/report.sarif", "--report-file=out/report.json"]);
  expect(readText(directory, "out/report.json")).toBe(run.stdout);
  const sarif = readJson(directory, "out/report.sarif");
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const validate = new Ajv({ strict: false, unicodeRegExp: false, validateFormats: false }).compile(schema);
  expect([validate(sarif), validate.errors]).toEqual([true, null]);
  const [{ results, tool, invocations }] = sarif.runs;
  expect(results[1]).toMatchObject({
    ruleId: "unknown-field",
    message: { text: expect.stringContaining("\\[x\\](y)") },
    locations: [{ physicalLocation: { artifactLocation: { uri: "a%20b/agent-card.json" } } }],
    partialFingerprints: { "agentRegistryDrift/v1": run.findings[1].fingerprint },
  });
  expect(invocations[0].executionSuccessful).toBe(false);
  expect(tool.driver.rules.filter(({ fullDescription, help }) => fullDescription.text.length > 1024 || !help.text)).toEqual([]);
});

it("keeps a fingerprint when lines and indexes move", async () => {
  const getFingerprint = async (edit) => {
    const { findings } = await runCheck(
      createTempDirectory({ "agent-card.json": applyEdit(createCard(), edit), "registry-snapshot.json": createSnapshot() }),
    );
    return findings.map((finding) => finding.fingerprint);
  };
  const last = await getFingerprint(({ skills }) => skills[0].tags.push("vat"));
  expect(await getFingerprint(({ skills }) => skills.reverse()[1].tags.unshift("vat"))).toEqual(last);
  expect(await getFingerprint(({ skills }) => skills[0].tags.push("tax"))).not.toEqual(last);
});

describe("file selection", () => {
  const matches = ["a/.well-known/agent-card.json", "b/.well-known/agent.json", "c/agent_card.json", "c/toolspec.json"];
  const others = ["a/.well-known/agent.json", "b/agent.json", "node_modules/x/agent-card.json", ".venv/agent-card.json"];
  const createTree = () =>
    createTempDirectory({
      ...Object.fromEntries([...matches, ...others].map((file) => [file, createCard()])),
      "c/README.md": "",
      "c/registry-snapshot.json": createSnapshot(),
    });

  it.each([
    [[], [...matches, "b/agent.json"]],
    [["--exclude=c", "--exclude", "**/agent.json"], matches.slice(0, 1)],
    [["./c/", "c/toolspec.json"], matches.slice(2)],
    [["c/*"], matches.slice(2)],
    [["{a,b}"], [...matches.slice(0, 2), "b/agent.json"]],
    [["**/toolspec.json"], matches.slice(3)],
    [["b/agent.json"], ["b/agent.json"]],
  ])("with %j", async (args, expected) => {
    expect((await runCheck(createTree(), args)).targets.map(({ file }) => file)).toEqual(expected);
  });

  it("checks the other targets if one path matches nothing", async () => {
    expect(await runCheck(createTree(), ["c", "absent"])).toMatchObject({
      status: 2,
      targets: [{}, {}],
      stderr: expect.stringContaining('No file matched: looked for "absent"'),
    });
  });

  it("names the file names that it searched for", async () => {
    expect((await runCommand(createTempDirectory())).stderr).toMatch(/"agent-card.json", "agent_card.json".*name it in --card/);
  });
});

it("reads one catalog for many cards, and from outside the directory", async () => {
  const saved = createTempDirectory({
    "1.json": [createAgent()],
    "2.yaml": serializeFile([createAgent(createNamedCard("B"), { id: "b" })]),
  });
  const run = await runCheck(
    createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("B") }),
    [`--snapshot=${join(saved, "*.{json,yaml}")}`],
  );
  expect([run.findings, run.drift]).toEqual([[], "false"]);
});

it("does not compare a tool spec with the snapshot of an adjacent card", async () => {
  const run = await runCheck(
    createTempDirectory({
      "agent-card.json": createCard(),
      "toolspec.json": createToolSpec(),
      "registry-snapshot.json": createSnapshot(),
    }),
  );
  expect(run).toMatchObject({ status: 0, findings: [{ rule: "not-compared", file: "toolspec.json" }] });
});

it.each([
  [["--fail-no=error"], 'Did you mean "fail-on"'],
  [["--fail-on=warn"], 'Did you mean "warning"'],
  [["--snapshot"], "needs a value"],
  [["--snapshot=absent.json"], "absent.json: No snapshot file matched"],
  [["--url=https://example.com"], "describes one target"],
  [["--project=../x", "--location=global"], "must look like"],
  [["!a/**"], 'list them in "exclude"'],
  [["--variables=HOST"], "NAME=value"],
  [["--api-endpoint=http://registry.example.com"], "https, or http on loopback"],
  [["--access-token=x"], "GOOGLE_OAUTH_ACCESS_TOKEN"],
  [["--migrate"], 'Only the command "fix"'],
  [["--config=absent.yml"], "does not exist"],
  [["--report-file=a/agent-card.json"], "it is being checked"],
  [["--report-file=a"], "cannot be written"],
  [["a/agent-card.json/x"], "a/agent-card.json/x"],
  [["explain", "mising-tag"], 'Did you mean "missing-tag"'],
])("is status 2 for %j, with its cause", async (args, cause) => {
  const run = await runCommand(createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": createCard() }), [
    "--fail-on=never",
    ...args,
  ]);
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(run.stderr).not.toMatch(/Unexpected|\n\s+at /);
});

it.each([
  ["5 MiB", { "agent-card.json": " ".repeat(5 * 2 ** 20 + 1) }],
  ["200 levels", { "agent-card.json": `{"skills":${"[".repeat(200)}${"]".repeat(200)}}` }],
  ["200 levels", { "agent-card.json": "[".repeat(100_000) }],
  ["200 levels", { "agent-card.json": createCard(), "registry-snapshot.json": `a: ${"[".repeat(20_000)}${"]".repeat(20_000)}` }],
  ["64 MiB", { "agent-card.json": createCard(), "registry-snapshot.json": Buffer.alloc(64 * 2 ** 20 + 1) }],
])("rejects input above the limit of %s", async (limit, files) => {
  expect(await runCommand(createTempDirectory(files), [], { NODE_OPTIONS: "--max-old-space-size=128" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(limit),
  });
});

it("prints its help, version and rule descriptions", async () => {
  const [help, version, rules, rule] = await Promise.all(
    [["check", "--help"], ["--version"], ["explain"], ["explain", "stale-tag"]].map((args) => runCommand(ROOT, args)),
  );
  expect(help.stdout).toMatch(/--fail-on VALUE .*never\s+\(default: error\)/);
  expect(version.stdout).toBe(`${readJson(ROOT, "package.json").version}\n`);
  expect(rules.stdout).toMatch(/^stale-tag +warning/m);
  expect(rule.stdout).toContain("a keyword that is not a tag of the card");
});

it("advises a snapshot with --offline only for a target that a snapshot can hold", async () => {
  const config = "project: acme\ntargets:\n  - card: agent-card.json\n  - endpoint: https://api.example.com/rates\n";
  const directory = createTempDirectory({ "agent-card.json": createCard(), ".github/agent-registry-drift.yml": config });
  const { findings } = await runCheck(directory, ["--offline"]);
  expect(findings.map(({ help }) => help).sort()).toEqual([
    "Skills and endpoints are compared only with the live registry. Run the check without --offline.",
    expect.stringContaining('write one with "agent-registry-drift snapshot"'),
  ]);
});
