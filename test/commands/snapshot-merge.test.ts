import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import {
  createTempDirectory,
  readJson,
  readText,
  runBundle,
  runCheck,
  runCommand,
  serializeFile,
  startTestRegistry,
  writeFiles,
} from "../helpers/run.mjs";
import { createAgent, createCard, createNamedCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const SNAPSHOT = "registry-snapshot.json";
const truncatedList = serializeFile([createSnapshot(), createSnapshot({ displayName: "Other" })]).slice(0, -3);

test.each([
  ["an output file with a syntax error", "all.json", truncatedList, ["--output=all.json"]],
  ["an output file that is no snapshot", "notes.txt", "Notes.\n", ["--output=notes.txt"]],
  ["a default snapshot with a syntax error and another entry", SNAPSHOT, truncatedList, []],
])("does not replace %s", async (_, file, text, flags) => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), [file]: text });
  const { status, stderr } = await runCommand(directory, ["snapshot", "--from-card", ...flags]);
  expect([status, readText(directory, file)]).toEqual([2, text]);
  expect(stderr).toContain("Fix or delete it");
});

test("replaces an empty output file", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), "all.json": "" });
  await runCommand(directory, ["snapshot", "--from-card", "--output=all.json"]);
  expect(readJson(directory, "all.json").displayName).toBe(createCard().name);
});

test.each([
  ["project", { project: "staging" }, ["--project=staging", "--location=global"]],
  ["location", { location: "us-central1" }, ["--project=acme", "--location=us-central1"]],
  ["project, given a dump", { project: "staging" }, ["--snapshot=dump.json"]],
  ["location, given a dump", { location: "us-central1" }, ["--snapshot=dump.json"]],
])("keeps the entry of another %s", async (_, scope, flags) => {
  const card = createTaggedCard("vat");
  const [production, staging] = [createAgent(), createAgent(card, scope)];
  const registry = await startTestRegistry([production, staging]);
  const directory = createTempDirectory({ "agent-card.json": card, "dump.json": [staging] });
  await runCommand(directory, ["snapshot", ...registry.flags], registry.env);
  await runCommand(directory, ["snapshot", `--api-endpoint=${registry.origin}`, ...flags], registry.env);
  expect(
    [readJson(directory, SNAPSHOT)]
      .flat()
      .map(({ urn }) => urn)
      .sort(),
  ).toEqual([production.agentId, staging.agentId].sort());
  expect((await runCheck(directory)).findingSummaries).toEqual(["missing-tag error"]);
});

test.each([
  ["valid", stringify(createCard())],
  ["malformed", `${stringify(createCard())}iconUrl: [\n`],
])("keeps the entry of a %s YAML card in the same directory", async (_, text) => {
  const directory = createTempDirectory({ "one.yaml": text, "two.json": createNamedCard("two"), [SNAPSHOT]: createSnapshot() });
  await runCommand(directory, ["snapshot", "two.json", "--from-card"]);
  expect(readJson(directory, SNAPSHOT)).toMatchObject([{ displayName: createCard().name }, { displayName: "two" }]);
});

test("replaces the entry of a renamed card next to a YAML stream that is not a card", async () => {
  const directory = createTempDirectory({
    "agent-card.json": createNamedCard("renamed"),
    "deployment.yaml": "kind: Deployment\n---\nkind: Service\n",
    [SNAPSHOT]: createSnapshot(),
  });
  await runCommand(directory, ["snapshot", "--from-card"]);
  expect(readJson(directory, SNAPSHOT).displayName).toBe("renamed");
});

test("replaces an entry that moved between the listed locations", async () => {
  const moved = createAgent(createCard(), { location: "us-central1" });
  const registry = await startTestRegistry([moved]);
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  writeFiles(directory, { [SNAPSHOT]: createAgent() });
  await runCommand(directory, ["snapshot", "--project=acme", `--api-endpoint=${registry.origin}`], registry.env);
  expect(readJson(directory, SNAPSHOT).urn).toBe(moved.agentId);
});

test("concurrent runs on one file lose no entry, and leave no lock", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const registry = await startTestRegistry(names.map((id) => createAgent(createNamedCard(id), { id })));
  const barrier = Promise.withResolvers();
  registry.fault = () => {
    if (registry.requests.length === names.length) barrier.resolve();
    return barrier.promise;
  };
  const directory = createTempDirectory(
    Object.fromEntries(names.map((name) => [`${name}/agent-card.json`, createNamedCard(name)])),
  );
  const runs = await Promise.all(
    names.map((name) => runBundle("cli.js", directory, ["snapshot", name, "--output=all.json", ...registry.flags], registry.env)),
  );
  expect(runs.map(({ status }) => status)).toEqual(names.map(() => 0));
  expect([readJson(directory, "all.json")].flat().map(({ displayName }) => displayName)).toEqual(names);
  expect(readdirSync(directory).sort()).toEqual([...names, "all.json"].sort());
});
