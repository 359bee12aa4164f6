import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import {
  CONFIG,
  commitFiles,
  createRepository,
  createTempDirectory,
  readText,
  runCheck,
  runCommand,
  serializeFile,
  writeFiles,
} from "../helpers/run.mjs";
import { createCard, createNamedCard, createSnapshot, createToolSpec } from "../helpers/samples.mjs";

const HEALTHY_FILES = { "healthy/agent-card.json": createCard(), "healthy/registry-snapshot.json": createSnapshot() };
const card = createNamedCard("Billing");
const cardText = serializeFile(card);
const addConflict = (text) => text.replace(/^.*\bname\b.*\n/m, "<<<<<<< HEAD\n$&=======\n$&>>>>>>> branch\n");
const listFiles = ({ targets }) => targets.map(({ file }) => file).sort();

describe("a malformed card with no default name", () => {
  const damagedCards = [
    ["a trailing comma", "card.json", cardText.replace(/\n\}\n$/, ",\n}\n")],
    ["a comment", "card.json", `// Billing\n${cardText}`],
    ["a merge conflict", "card.json", addConflict(cardText)],
    ["a missing end", "card.json", cardText.slice(0, -3)],
    ["UTF-16", "card.json", Buffer.from(`\ufeff${cardText}`, "utf16le")],
    ["UTF-16 and no byte order mark", "card.json", Buffer.from(cardText, "utf16le").swap16()],
    ["YAML in a JSON file", "card.json", stringify(card)],
    ["a merge conflict in YAML", "card.yaml", addConflict(stringify(card))],
    ["an unclosed list in YAML", "card.yaml", `${stringify(card)}iconUrl: [\n`],
    ["an unquoted colon in YAML", "card.yaml", stringify(card).replace("description: ", "description: Note: ")],
    ["wrong indentation in YAML", "card.yaml", stringify(card).replace("\nversion", "\n version")],
    ["an unresolved alias in YAML", "card.yaml", `${stringify(card)}iconUrl: *icon\n`],
    ["an unquoted colon in a YAML tool spec", "tools.yaml", stringify(createToolSpec()).replaceAll("description: ", "$&Note: ")],
  ];

  it.each(damagedCards)("is invalid-json with %s", async (_name, name, content) => {
    const file = `agents/billing/${name}`;
    const report = await runCheck(createTempDirectory({ ...HEALTHY_FILES, [file]: content }));
    expect(report).toMatchObject({ status: 1, drift: "unknown", findings: [{ rule: "invalid-json", file }] });
  });

  it("fails the change that adds it", async () => {
    const directory = createRepository(HEALTHY_FILES);
    commitFiles(directory, { "agents/card.json": `${cardText},` });
    expect(await runCheck(directory, ["--base=HEAD~"])).toMatchObject({ status: 1, findingSummaries: ["invalid-json error"] });
  });

  it("fails the change that replaces it with {}", async () => {
    const directory = createRepository({ ...HEALTHY_FILES, "agents/card.json": card });
    commitFiles(directory, { "agents/card.json": {} });
    expect(await runCheck(directory, ["--base=HEAD~"])).toMatchObject({ status: 1, findingSummaries: ["wrong-kind error"] });
  });
});

it.each([
  ["agents/card.json", {}, "unknown"],
  ["billing/agent-card.yaml", "", "unknown"],
  ["tools/toolspec.yml", "", "unknown"],
  ["components/card.json", {}, "false"],
  ["agents/discard.json", {}, "false"],
  ["agents/card.json", { title: "Welcome" }, "false"],
])("without a snapshot or a base, %s with the content %j gives drift %s", async (file, content, drift) => {
  const report = await runCheck(createTempDirectory({ ...HEALTHY_FILES, [file]: content }));
  const notes = drift === "unknown" ? [expect.stringContaining(`"${file}"`)] : [];
  expect(report).toMatchObject({ status: 0, findings: [], drift, notes });
});

it("gives no finding for a malformed file that is not a card", async () => {
  const files = {
    "agents/profile.json": '{"name": "Ada", "skills": [{"id": "maths"},],}',
    "agents/deep.json": `{"skills": ${"[".repeat(50_000)}`,
    "agents/config.yaml": "name: helper\nmodel: m\ntools:\n  - name: search\n",
    "agents/chart/card.yaml": `{{- if .Values.card }}\n${stringify(card)}{{- end }}\n`,
    "agents/invalid-config.yaml": "name: Note: helper\nmodel: m\nskills: []\ntools:\n  - name: search\n    inputSchema: {}\n",
    "agents/invalid-stream.yaml": `kind: a: b\n---\n${stringify(card)}`,
    "agents/stream.yaml": `kind: List\n---\n${stringify(card)}`,
  };
  expect(await runCheck(createTempDirectory({ ...HEALTHY_FILES, ...files }))).toMatchObject({
    findings: [],
    notes: [],
    drift: "false",
  });
});

describe("a snapshot that no target uses", () => {
  const snapshotFiles = { ...HEALTHY_FILES, "agents/registry-snapshot.json": createSnapshot() };

  it.each([
    ["agents/card.json", {}],
    ["agents/vendor/card.json", card],
    ["agents/agent-card.jsonc", card],
    ["agents/agent-card.json.tftpl", card],
  ])("is named next to %s, and makes drift unknown", async (file, content) => {
    const snapshot = file.replace(/[^/]+$/, "registry-snapshot.json");
    const report = await runCheck(createTempDirectory({ ...HEALTHY_FILES, [file]: content, [snapshot]: createSnapshot() }));
    expect(report).toMatchObject({ status: 0, drift: "unknown", notes: [expect.stringContaining(`"${snapshot}"`)] });
  });

  it("is named where a glob of the config file misses its card", async () => {
    const report = await runCheck(createTempDirectory({ ...snapshotFiles, [CONFIG]: "targets: [{card: '*/agent-card.json'}]" }));
    expect(report).toMatchObject({ drift: "unknown", notes: [expect.stringContaining("agents/registry-snapshot.json")] });
  });

  it.each([
    ["it is outside the selection", snapshotFiles, ["healthy"]],
    ["it is excluded", snapshotFiles, ["--exclude=agents/registry-snapshot.json"]],
    ["its card is excluded", { ...snapshotFiles, "agents/agent-card.json": card }, ["--exclude=agents/agent-card.json"]],
    ["a setting names it", snapshotFiles, ["--snapshot=agents/registry-snapshot.json"]],
    ["it is test data", { ...HEALTHY_FILES, "tests/registry-snapshot.json": createSnapshot() }, []],
  ])("is not named if %s", async (_name, files, args) => {
    expect(await runCheck(createTempDirectory(files), args)).toMatchObject({ drift: "false", notes: [] });
  });
});

describe("a snapshot that two cards share", () => {
  async function checkAfterWrite(files, args = []) {
    const directory = createTempDirectory({ "agents/one.json": createCard(), "agents/two.json": card });
    await runCommand(directory, ["snapshot", "--from-card"]);
    const entries = JSON.parse(readText(directory, "agents/registry-snapshot.json"));
    const registeredEntries = entries.map(({ fromCard, ...entry }) => entry);
    return runCheck(writeFiles(directory, { "agents/registry-snapshot.json": registeredEntries, ...files }), args);
  }

  it.each([[{}], [""], [{ ...card, name: undefined }]])(
    "makes drift unknown if discovery misses one card (%#)",
    async (content) => {
      expect(await checkAfterWrite({ "agents/two.json": content })).toMatchObject({
        status: 0,
        drift: "unknown",
        notes: [expect.stringContaining('"agents/two.json"')],
      });
    },
  );

  it.each([
    ["every entry has a card", { "agents/empty.json": {} }, []],
    ["no file resembles a card", { "agents/two.json": null, "agents/package.json": { name: "agents" } }, []],
    ["the unrecognized file is excluded", { "agents/two.json": {} }, ["--exclude=agents/two.json"]],
  ])("gives no note if %s", async (_name, files, args) => {
    expect(await checkAfterWrite(files, args)).toMatchObject({ drift: "false", notes: [] });
  });
});

describe("a glob", () => {
  const files = {
    "agents/a/agent-card.json": createCard(),
    "agents/b/card.yaml": stringify(card),
    "agents/b/deployment.yaml": "kind: Deployment\n",
    "agents/c.yaml": stringify(createNamedCard("c")),
    "other/card.json": createNamedCard("other"),
  };

  it.each([
    [{}, ["agents/*"]],
    [{}, ["agents/**"]],
    [{}, ["a*s"]],
    [{ [CONFIG]: "targets: [{discover: agents/*}]" }, []],
  ])("discovers cards by content, with the files %j and the arguments %j", async (config, args) => {
    const report = await runCheck(createTempDirectory({ ...files, ...config }), args);
    expect(listFiles(report)).toEqual(["agents/a/agent-card.json", "agents/b/card.yaml", "agents/c.yaml"]);
  });

  it("discovers no card that it does not match", async () => {
    expect(listFiles(await runCheck(createTempDirectory(files), ["agents/*/*.json"]))).toEqual(["agents/a/agent-card.json"]);
  });
});

describe("a file that git ignores", () => {
  const ignoredFiles = ["venv/lib/agent-card.json", "infra/.terraform/modules/a/agent-card.json", "build/agent-card.json"];
  const fixableCard = { ...card, provider: null };

  function createDirectory(files = {}) {
    const directory = createRepository({ ...HEALTHY_FILES, ".gitignore": "venv\n.terraform\nbuild\n", ...files });
    return writeFiles(directory, { "infra/main.tf": "", ...Object.fromEntries(ignoredFiles.map((file) => [file, fixableCard])) });
  }

  it.each([[{}], [{ [CONFIG]: "targets: [{card: .}]" }], [{ [CONFIG]: "targets: [{discover: '*'}]" }]])(
    "is skipped by `check` and `fix`, with the files %j",
    async (files) => {
      const directory = createDirectory(files);
      const report = await runCheck(directory);
      expect(listFiles(report)).toEqual(["healthy/agent-card.json"]);
      expect(report).toMatchObject({ status: 0, notes: [expect.stringContaining('Skipped "build/agent-card.json", which')] });
      await runCommand(directory, ["fix"]);
      for (const file of ignoredFiles) expect(readText(directory, file)).toBe(serializeFile(fixableCard));
    },
  );

  it("is skipped from a subdirectory", async () => {
    const directory = writeFiles(createDirectory(), { "infra/agent-card.json": card });
    expect(listFiles(await runCheck(`${directory}/infra`))).toEqual(["agent-card.json"]);
  });

  it.each(["build/agent-card.json", "build", "b*/agent-card.json"])("is checked if it is named as %s", async (pattern) => {
    expect(listFiles(await runCheck(createDirectory(), [pattern]))).toEqual(["build/agent-card.json"]);
  });

  it("is no error for a discover glob if a card item names it", async () => {
    const config = "targets: [{card: build/agent-card.json}, {discover: 'b*/agent-card.json'}]";
    const report = await runCheck(createDirectory({ [CONFIG]: config }));
    expect([listFiles(report), report.errors]).toEqual([["build/agent-card.json"], []]);
  });

  it("is checked if it is tracked", async () => {
    const directory = writeFiles(createRepository({ "build/agent-card.json": card }), { ".gitignore": "build" });
    expect(listFiles(await runCheck(directory))).toEqual(["build/agent-card.json"]);
  });
});
