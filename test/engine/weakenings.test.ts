import { expect, it } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { CONFIG, commitFiles, createRepository, runCheck, startTestRegistry } from "../helpers/run.mjs";
import { createAgent, createCard, createNamedCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const LIVE = "project: acme\nlocation: [global, eu]\n";
const cards = { "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("B") };

async function runConfigChange(
  before,
  after,
  files = cards,
  resources = [createAgent(), createAgent(createNamedCard("B"), { id: "b" })],
) {
  const registry = await startTestRegistry(resources);
  const directory = createRepository({ ...files, ...(before !== null && { [CONFIG]: before }) });
  commitFiles(directory, { [CONFIG]: after });
  return runCheck(directory, ["--base=HEAD~1", `--api-endpoint=${registry.origin}`], registry.env);
}

const findWeakenings = ({ findings }) => findings.filter(({ rule }) => rule === "weakened-check");

it.each([
  [null, "exclude: b", 'stops checking "b/agent-card.json"'],
  ["targets: [{card: a}, {card: b}]", "targets: [{card: a}]", 'stops checking "b/agent-card.json"'],
  ["", "rules: {missing-tag: off}", 'lowers "missing-tag" to off'],
  ["targets: [{card: a}]", "targets: [{card: a, rules: {no-spec: notice}}]", 'lowers "no-spec" to notice'],
  ["", "ignore: [{rule: missing-tag, subject: vat, reason: x}]", 'ignores "missing-tag vat"'],
  ["", "ignore: [{rule: weakened-check, reason: x}]", 'ignores "weakened-check"'],
  ["", "rules: {weakened-check: off}", 'lowers "weakened-check" to off'],
  [LIVE, "location: global", 'stops reading the project "acme"'],
  [LIVE, "project: acme\nlocation: global", 'stops reading the location "eu"'],
  [LIVE, null, 'stops reading the project "acme"'],
  ["", "fail-on: never", 'sets "fail-on" to never'],
  ["", "only-new: true", 'sets "only-new" to true'],
  [`${LIVE}search: true`, LIVE, 'sets "search" to false'],
])("warns of a change from %j to %j", async (before, after, words) => {
  expect(findWeakenings(await runConfigChange(before, after))).toMatchObject([
    { severity: "warning", status: "new", file: CONFIG, message: expect.stringContaining(words) },
  ]);
});

it.each([
  [null, LIVE],
  ["targets: [{card: a}]", "targets: [{card: b}, {card: a}]"],
  ["rules: {missing-tag: off}", "rules: {missing-tag: warning, stale-tag: error}"],
  ["ignore: [{rule: no-spec, reason: x}]", "ignore: [{rule: no-spec, file: a, reason: y}]"],
  ["fail-on: never", null],
])("does not warn of a change from %j to %j", async (before, after) => {
  expect(findWeakenings(await runConfigChange(before, after))).toEqual([]);
});

it("takes its severity and the failure threshold from the baseline", async () => {
  expect((await runConfigChange("rules: {weakened-check: error}", "fail-on: never")).status).toBe(1);
  expect(findWeakenings(await runConfigChange("rules: {weakened-check: off}", "fail-on: never"))).toEqual([]);
});

it.each([
  ["project", "project: staging\nlocation: global", "project: acme\nlocation: global"],
  ["location", "project: acme\nlocation: us-east1", "project: acme\nlocation: global"],
  ["list of cards", `${LIVE}targets: [{card: b}]`, `${LIVE}targets: [{card: a}, {card: b}]`],
])("does not classify drift from another %s as existing", async (_what, before, after) => {
  const resources = [
    createAgent(),
    createAgent(createCard(), { project: "staging" }),
    createAgent(createCard(), { location: "us-east1" }),
  ];
  const { findings } = await runConfigChange(
    before,
    after,
    { ...cards, "a/agent-card.json": createTaggedCard("vat") },
    resources,
  );
  expect(findings.filter(({ rule }) => rule === "missing-tag")).toMatchObject([{ status: "pending" }]);
});

it("classifies the findings of a newly listed card as new", async () => {
  const files = { ...cards, "b/agent-card.json": { ...createNamedCard("B"), owner: "ap" } };
  expect(
    (await runConfigChange("only-new: true\ntargets: [{card: a}]", "only-new: true\ntargets: [{card: a}, {card: b}]", files))
      .status,
  ).toBe(1);
});

it.each([
  ["weakens the check, at any severity", { [CONFIG]: "rules: {weakened-check: notice, missing-tag: off}" }, "weakened-check"],
  ["replaces a real snapshot", { "registry-snapshot.json": createSnapshot({ fromCard: true }) }, "replaces"],
])("comments on a pull request that %s", async (_what, change, words) => {
  const github = await startFakeGitHub({
    "agent-card.json": createCard(),
    "registry-snapshot.json": createSnapshot(),
    [CONFIG]: "rules: {weakened-check: notice}",
  });
  expect((await github.openPullRequest(change).run()).status).toBe(0);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining(words) }]);
});
