import { expect, it } from "vitest";
import { stringify } from "yaml";
import {
  commitFiles,
  createRepository,
  createTempDirectory,
  readText,
  runBundle,
  runCheck,
  runCommand,
} from "../helpers/run.mjs";
import { addTags, createCard, createSnapshot, createToolSpec } from "../helpers/samples.mjs";

const FILE = "agent-card.yaml";
const createFiles = (card) => ({ [FILE]: stringify(card), "registry-snapshot.json": createSnapshot() });

it("finds a YAML card in the bundle, and reports drift on its line", async () => {
  const files = createFiles(addTags(createCard(), ["customs"]));
  const { status, stdout } = await runBundle("cli.js", createTempDirectory(files), ["--format=json"]);
  const line = files[FILE].split("\n").findIndex((text) => text.includes("- customs")) + 1;
  expect([status, JSON.parse(stdout).findings]).toMatchObject([
    1,
    [{ rule: "missing-tag", file: FILE, line, command: expect.stringContaining(`render ${FILE}`) }],
  ]);
});

it("passes a YAML card that is in sync, and compares it with its baseline", async () => {
  const directory = createRepository(createFiles(createCard()));
  expect(await runCheck(directory)).toMatchObject({ findings: [], drift: "false" });
  commitFiles(directory, createFiles(addTags(createCard(), ["customs"])));
  expect((await runCheck(directory, ["--base=HEAD~"])).findings).toMatchObject([{ rule: "missing-tag", status: "pending" }]);
});

it("reads a YAML tool spec", async () => {
  const report = await runCheck(createTempDirectory({ "toolspec.yml": stringify(createToolSpec()) }));
  expect(report).toMatchObject({ status: 0, targets: [{ file: "toolspec.yml", kind: "mcp-server" }] });
});

it("renders JSON with variables filled and the digits of a long integer", async () => {
  const card = createCard({
    description: "For ${TEAM}",
    capabilities: { extensions: [{ uri: "urn:a", params: { id: 12345678901234567891n } }] },
  });
  const { stdout } = await runCommand(createTempDirectory(createFiles(card)), ["render", "--variables=TEAM=billing"]);
  expect(JSON.parse(stdout)).toMatchObject({ name: card.name, description: "For billing" });
  expect(stdout).toContain("12345678901234567891");
});

it.each([
  ["name: a\nname: b\n", 'it has the duplicate key "name"', 2],
  ["name: a\n---\nname: b\n", "it has several documents", 3],
  ["name: a\n\tskills: []\n", "Tabs", 2],
  ["", "the file is empty", 1],
])("reports %j as invalid", async (text, cause, line) => {
  const { findings } = await runCheck(createTempDirectory({ [FILE]: text }), [FILE]);
  expect(findings).toMatchObject([{ rule: "invalid-json", line, message: expect.stringContaining(`not valid YAML: ${cause}`) }]);
});

it("redacts a secret in the excerpt", async () => {
  const key = `AIza${"Ab1".repeat(12)}`;
  const { stdout } = await runCommand(createTempDirectory(createFiles(createCard({ description: `Use ${key}` }))));
  expect(stdout).toContain("description: Use ****");
  expect(stdout).not.toContain(key);
});

it("neither fixes nor overwrites a YAML card, and does not advise `fix`", async () => {
  const { description, ...card } = createCard({ url: "https://agents.example.com" });
  const files = { ...createFiles({ ...card, descripton: description }), "other.json": createCard() };
  const directory = createTempDirectory(files);
  expect((await runCommand(directory, ["fix", "--migrate"])).stdout).toContain("it is YAML");
  expect((await runCommand(directory, ["render", "other.json", `--output=${FILE}`])).status).toBe(2);
  expect(readText(directory, FILE)).toBe(files[FILE]);
  const { findingSummaries, stdout } = await runCheck(directory);
  expect(findingSummaries).toEqual(["unknown-field error", "version-mix error"]);
  expect(stdout).not.toContain("agent-registry-drift fix");
});
