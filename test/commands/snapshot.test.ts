import { linkSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import {
  CONFIG,
  createTempDirectory,
  readJson,
  readText,
  runCheck,
  runCommand,
  startTestRegistry,
  writeFiles,
} from "../helpers/run.mjs";
import {
  applyEdit,
  CARD_URL,
  createAgent,
  createCard,
  createInterface,
  createMcpServer,
  createNamedCard,
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const SAVED = "registry-snapshot.json";
const withExamples = applyEdit(createCard(), ({ skills }) => (skills[0].examples = ["Read this."]));

it("writes the same bytes from the live registry and from a dump, in any order", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const directory = createTempDirectory({
    "agent-card.json": createTaggedCard("vat"),
    [SAVED]: "broken",
    "dump.json": [createAgent(applyEdit(createCard(), ({ skills }) => skills.reverse()[0].tags.reverse()))],
  });
  expect((await runCommand(directory, ["snapshot", ...registry.flags], registry.env)).status).toBe(0);
  expect(readJson(directory, SAVED)).toEqual({
    ...createSnapshot(),
    urn: createAgent().agentId,
    resourceName: createAgent().name,
    card: expect.anything(),
  });
  expect((await runCommand(directory, ["snapshot", "--snapshot=dump.json", "--output=-"])).stdout).toBe(
    readText(directory, SAVED),
  );
  expect((await runCheck(directory)).findings).toMatchObject([
    { rule: "missing-tag", command: expect.stringContaining("update invoices --project=acme") },
  ]);
  expect((await registry.check(directory)).findingSummaries).toEqual(["missing-tag error"]);
});

it.each([
  ["NO_SPEC", createNoSpecAgent(), ["no-spec error"]],
  [
    "an entry whose examples are only in its card",
    applyEdit(createAgent(withExamples), ({ skills }) => delete skills[0].examples),
    [],
    withExamples,
  ],
  [
    "a custom protocol",
    {
      ...createAgent(),
      card: undefined,
      protocols: [...createAgent().protocols, { type: "CUSTOM", interfaces: [{ url: "wss://example.com" }] }],
    },
    [],
    createCard({ supportedInterfaces: [createInterface(CARD_URL), createInterface("wss://example.com", "urn:example:ws")] }),
  ],
  ["an entry with no stored card", { ...createAgent(), card: undefined }, []],
])("reduces %s to the same findings", async (_what, resource, expected, value = createCard()) => {
  const directory = createTempDirectory({ "agent-card.json": value, "dump.json": resource });
  await runCommand(directory, ["snapshot", "--snapshot=dump.json"]);
  expect((await runCheck(directory)).findingSummaries).toEqual(expected);
});

it("records that a snapshot was made from the card, which then still catches a later edit", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  await runCommand(directory, ["snapshot", "--from-card"]);
  expect(await runCheck(directory)).toMatchObject({ status: 0, drift: "unknown", findings: [{ rule: "not-compared" }] });
  expect((await runCheck(writeFiles(directory, { "agent-card.json": createTaggedCard("vat") }))).findingSummaries).toEqual([
    "missing-tag error",
  ]);
});

const NEW = "https://new.example.com/a2a";

it.each([
  ["a keyword added", createTaggedCard("vat"), (saved) => saved.searchKeywords.push("vat")],
  [
    "a skill added",
    applyEdit(createCard(), ({ skills }) => skills.push({ ...skills[0], id: "new" })),
    (saved) => saved.skillsIndexed.push("new"),
  ],
  [
    "a skill removed",
    applyEdit(createCard(), ({ skills }) => skills.pop()),
    (saved) => Object.assign(saved, { skillsIndexed: ["read-invoice"], searchKeywords: ["invoices", "ocr"] }),
  ],
  ["a URL changed", createCard({ supportedInterfaces: [createInterface(NEW)] }), (saved) => (saved.interfaces[0].url = NEW)],
  ["the name changed", createCard({ name: "AP Desk" }), (saved) => (saved.displayName = "AP Desk")],
])("respects %s manually, and still compares the rest of the stored card", async (_edit, value, edit) => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), "dump.json": createAgent() });
  await runCommand(directory, ["snapshot", "--snapshot=dump.json"]);
  writeFiles(directory, {
    "agent-card.json": { ...value, capabilities: {} },
    [SAVED]: applyEdit(readJson(directory, SAVED), edit),
  });
  expect((await runCheck(directory)).findings).toMatchObject([
    { rule: "metadata-drift", message: expect.stringMatching(/^"capabilities"(?!.*also)/) },
  ]);
});

it("keeps the entries of the targets that share a file", async () => {
  const registry = await startTestRegistry([createAgent(), ...createMcpServer()]);
  const directory = createTempDirectory({ "agent-card.json": createCard(), "toolspec.json": createToolSpec() });
  await runCommand(directory, ["snapshot", ...registry.flags], registry.env);
  expect((await runCheck(directory)).findings).toMatchObject([{ rule: "not-compared", file: "toolspec.json" }]);
  const [, server] = readJson(directory, SAVED);
  await runCommand(writeFiles(directory, { "agent-card.json": createTaggedCard("vat") }), [
    "snapshot",
    "--from-card",
    "agent-card.json",
  ]);
  expect(readJson(directory, SAVED)).toEqual([expect.objectContaining({ fromCard: true }), server]);
});

it("refreshes the snapshot that the settings name", async () => {
  const directory = createTempDirectory({
    "agent-card.json": createTaggedCard("vat"),
    "saved.json": createSnapshot(),
    [CONFIG]: "snapshot: saved.json",
  });
  await runCommand(directory, ["snapshot", "--from-card"]);
  expect(await runCheck(directory)).toMatchObject({ status: 0, targets: [{ fromCard: true }] });
});

it("changes no file if it fails", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const directory = createTempDirectory({
    "agent-card.json": createCard(),
    "b/agent-card.json": createNamedCard("B"),
    "all.json": "[]",
  });
  const runSnapshot = (...args) => runCommand(directory, ["snapshot", ...args], registry.env);
  expect(await runSnapshot(...registry.flags, "--output=all.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No entry matches "B"'),
  });
  expect(await runSnapshot()).toMatchObject({ status: 2, stderr: expect.stringContaining("--from-card") });
  expect((await runSnapshot("--from-card", "--output=agent-card.json")).status).toBe(2);
  registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", "Denied.");
  expect((await runSnapshot(...registry.flags)).status).toBe(2);
  expect([readdirSync(directory), readText(directory, "all.json"), readJson(directory, "agent-card.json")]).toEqual([
    ["agent-card.json", "all.json", "b"],
    "[]",
    createCard(),
  ]);
});

const createTools = (...names) => ({ tools: names.map((name) => ({ name, inputSchema: { type: "object" } })) });

it("adds each target to a shared file, and replaces only its own entry", async () => {
  const files = {
    "x/toolspec.json": createTools("a", "b"),
    "y/toolspec.json": createTools("a", "b", "c"),
    "p/agent-card.json": createCard(),
    "q/agent-card.json": createNamedCard("Q"),
  };
  const directory = createTempDirectory(files);
  const saveSnapshot = (path) => runCommand(directory, ["snapshot", path, "--from-card", "--snapshot=all.json"]);
  for (const path of ["x", "y", "p", "q"]) await saveSnapshot(path);
  writeFiles(directory, { "x/toolspec.json": createTools("z") });
  await saveSnapshot("x");
  expect([readJson(directory, "all.json").length, (await runCheck(directory, ["--snapshot=all.json"])).findingSummaries]).toEqual(
    [4, []],
  );
});

it("replaces the entry of a card that was rewritten as another agent", async () => {
  const directory = createTempDirectory({
    "agent-card.json": { ...createNamedCard("New"), skills: [{ ...createCard().skills[0], id: "new" }] },
    [SAVED]: createSnapshot(),
  });
  await runCommand(directory, ["snapshot", "--from-card"]);
  expect(readJson(directory, SAVED).displayName).toBe("New");
});

it.each([
  ["is shared", [], SAVED],
  ["is named", ["--snapshot=all.json"], "all.json"],
])("does not replace an unreadable snapshot that %s", async (_how, flags, file) => {
  const directory = createTempDirectory({
    "agent-card.json": createCard(),
    "toolspec.json": createToolSpec(),
    [file]: "[broken",
  });
  expect([
    (await runCommand(directory, ["snapshot", "agent-card.json", "--from-card", ...flags])).status,
    readText(directory, file),
  ]).toEqual([2, "[broken"]);
});

it("is fixed by the command that stale-snapshot prints", async () => {
  const registry = await startTestRegistry([createAgent(createTaggedCard("vat"))]);
  const directory = createTempDirectory({ "agent-card.json": createTaggedCard("vat"), "saved.json": createSnapshot() });
  const [{ command }] = (await registry.check(directory, ["--snapshot=saved.json"])).findings;
  await runCommand(directory, [...command.split(" ").slice(1), `--api-endpoint=${registry.origin}`], registry.env);
  expect((await registry.check(directory, ["--snapshot=saved.json"])).findings).toEqual([]);
});

it("writes through no link out of the repository, and still writes the other snapshots", async () => {
  const outside = createTempDirectory({ "all.json": "[]" });
  const directory = createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("B") });
  symlinkSync(join(outside, "all.json"), join(directory, "a", SAVED));
  symlinkSync(outside, join(directory, "link"));
  const refused = { status: 2, stderr: expect.stringContaining("out of the repository") };
  expect(await runCommand(directory, ["snapshot", "--from-card", "--output=link/all.json"])).toMatchObject(refused);
  expect(await runCommand(directory, ["snapshot", "--from-card"])).toMatchObject(refused);
  expect([readText(outside, "all.json"), readJson(directory, `b/${SAVED}`).displayName]).toEqual(["[]", "B"]);
});

const listEntryNames = (directory, file = SAVED) => [readJson(directory, file)].flat().map(({ displayName }) => displayName);
const other = createNamedCard("B");
const otherAgent = createAgent(other, { id: "other" });
const otherSaved = { $comment: "Saved by hand", ...createSnapshot({ displayName: "B", interfaces: other.supportedInterfaces }) };

it.each([
  [
    "a root snapshot that the config file names",
    { [SAVED]: [createSnapshot(), otherSaved], [CONFIG]: `snapshot: ${SAVED}` },
    ["--from-card"],
  ],
  ["a root snapshot that only the workflow names", { [SAVED]: [createSnapshot(), otherSaved] }, ["--from-card"]],
  ["one that has only the other card's entry", { [SAVED]: otherSaved }, ["--from-card"]],
  ["a raw dump that is rewritten in place", { [SAVED]: { agents: [createAgent(), otherAgent] } }, [`--snapshot=${SAVED}`]],
  ["the file that --output names", { [SAVED]: [createAgent(), otherAgent] }, [`--snapshot=${SAVED}`, `--output=${SAVED}`]],
])("keeps the entry of a card that was not selected in %s", async (_where, files, flags) => {
  const directory = createTempDirectory({ "agent-card.json": createTaggedCard("vat"), "b/agent-card.json": other, ...files });
  expect((await runCommand(directory, ["snapshot", "agent-card.json", ...flags])).status).toBe(0);
  expect(listEntryNames(directory)).toEqual(["B", "Invoice Desk"]);
  expect((await runCheck(directory, ["b", `--snapshot=${SAVED}`])).findings).toEqual([]);
});

it("keeps another card's entry as it was written", async () => {
  const directory = createTempDirectory({
    "agent-card.json": createCard(),
    [SAVED]: [otherSaved, createSnapshot({ displayName: "C", interfaces: [] })],
  });
  await runCommand(directory, ["snapshot", "--from-card"]);
  expect(readJson(directory, SAVED)[0]).toEqual(otherSaved);
});

it.each([
  ["together", [["a", "b"]]],
  ["one by one", [["a"], ["b"], ["a"]]],
])("keeps both entries where two snapshots are one file, written %s", async (_how, runs) => {
  const directory = createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": other, [`a/${SAVED}`]: [] });
  symlinkSync(`../a/${SAVED}`, join(directory, "b", SAVED));
  for (const paths of runs) await runCommand(directory, ["snapshot", "--from-card", ...paths]);
  expect([listEntryNames(directory, `a/${SAVED}`), listEntryNames(directory, `b/${SAVED}`)]).toEqual(
    Array(2).fill(["B", "Invoice Desk"]),
  );
});

it("keeps an entry for each card in one directory", async () => {
  const directory = createTempDirectory({ "cards/a.json": createCard(), "cards/b.json": other });
  for (const file of ["a", "b", "a"]) await runCommand(directory, ["snapshot", "--from-card", `cards/${file}.json`]);
  expect(listEntryNames(directory, `cards/${SAVED}`)).toEqual(["B", "Invoice Desk"]);
  writeFiles(directory, { "cards/b.json": { ...other, name: "Renamed" } });
  await runCommand(directory, ["snapshot", "--from-card", "cards/a.json", "cards/b.json"]);
  expect(listEntryNames(directory, `cards/${SAVED}`)).toEqual(["Invoice Desk", "Renamed"]);
});

it("keeps a registry snapshot that matches its card, with --from-card", async () => {
  const runtime = createInterface(
    "https://us-central1-aiplatform.googleapis.com/v1/projects/1/locations/us-central1/reasoningEngines/7/a2a",
  );
  const files = {
    [`a/${SAVED}`]: createSnapshot({ interfaces: [runtime] }),
    [`b/${SAVED}`]: otherAgent,
    [`c/${SAVED}`]: createSnapshot(),
  };
  const directory = createTempDirectory({
    "a/agent-card.json": createCard(),
    "b/agent-card.json": other,
    "c/agent-card.json": createTaggedCard("vat"),
    ...files,
  });
  expect((await runCommand(directory, ["snapshot", "--from-card"])).stdout).toMatch(/^kept.*a\/.*\nkept.*b\/.*\nwrote.*c\/.*\n$/);
  expect(Object.keys(files).map((file) => readJson(directory, file))).toEqual([
    files[`a/${SAVED}`],
    otherAgent,
    expect.objectContaining({ fromCard: true }),
  ]);
});

it("redacts a secret that is a key", async () => {
  const token = `ghp_${"Zq8Xw3Vn7Kp2".repeat(3)}`;
  const value = applyEdit(
    createCard({ securitySchemes: { [token]: { mtlsSecurityScheme: {} } } }),
    ({ skills }) => (skills[0].id = token),
  );
  const directory = createTempDirectory({ "agent-card.json": value, "dump.json": { ...createAgent(value), card: undefined } });
  for (const source of ["--from-card", "--snapshot=dump.json"]) {
    const { stdout } = await runCommand(directory, ["snapshot", source, "--output=-"]);
    expect([stdout.includes(`"${"*".repeat(token.length)}": {`), stdout.includes(token)]).toEqual([true, false]);
  }
});

const WRITTEN_BY_PEOPLE = {
  "b/agent-card.json": "{broken",
  "c/desk.json": other,
  "c/tools.json": createToolSpec(),
  "c/card.tftpl": '{"supportedInterfaces": ${interfaces}}',
  "d/SKILL.md": "---\nname: d\n---\n",
  [CONFIG]: "fail-on: error",
};

it.each([
  ["snapshot --from-card --output", {}],
  ["check --report-file", { "saved.json": createSnapshot(), "dump.yaml": `agentId: ${createAgent().agentId}` }],
  ["check --sarif-file", {}],
])("%s overwrites no source file, selected or not, through any link", async (command, extraValues) => {
  const files = { ...WRITTEN_BY_PEOPLE, ...extraValues };
  const directory = createTempDirectory({
    "a/agent-card.json": createCard(),
    "old.json": command.startsWith("snapshot") ? [] : { version: 1 },
    ...files,
  });
  symlinkSync(CONFIG, join(directory, "soft.json"));
  linkSync(join(directory, "c/desk.json"), join(directory, "hard.json"));
  const readContents = () => Object.keys(files).map((file) => readText(directory, file));
  const before = readContents();
  const runSnapshot = (file) => runCommand(directory, [...`${command}=${file}`.split(" "), "a"]);
  for (const { status, output } of await Promise.all([...Object.keys(files), "soft.json", "hard.json"].map(runSnapshot)))
    expect([status, output]).toEqual([2, expect.stringContaining("cannot be written: it is ")]);
  expect([readContents(), (await runSnapshot("old.json")).status]).toEqual([before, 0]);
});

it("does not overwrite a card that another card's snapshot links to", async () => {
  const directory = createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": other });
  symlinkSync("../b/agent-card.json", join(directory, "a", SAVED));
  expect([
    (await runCommand(directory, ["snapshot", "--from-card", "a"])).status,
    readJson(directory, "b/agent-card.json"),
  ]).toEqual([2, other]);
});

it.each([
  ["agrees with the card", createTaggedCard("vat"), ["stale-snapshot notice"]],
  ["has drifted too", createCard(), ["stale-snapshot warning", "stale-tag warning"]],
])("sets the severity of a stale snapshot if the registry %s", async (_how, value, expected) => {
  const registry = await startTestRegistry([createAgent(createTaggedCard("vat"))]);
  const { findings } = await registry.check(createTempDirectory({ "agent-card.json": value, [SAVED]: createSnapshot() }));
  expect(findings.map(({ rule, severity }) => `${rule} ${severity}`).sort()).toEqual(expected);
});

it("reports no stale-snapshot for its own output if the index and the stored card differ", async () => {
  const stored = createCard({
    name: "Old",
    supportedInterfaces: [createInterface(NEW)],
    skills: createTaggedCard("vat").skills.slice(0, 1),
  });
  const registry = await startTestRegistry([{ ...createAgent(), card: createAgent(stored).card }]);
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  await runCommand(directory, ["snapshot", ...registry.flags], registry.env);
  expect((await registry.check(directory)).findings.map(({ rule }) => rule).sort()).toEqual(["metadata-drift", "stale-endpoint"]);
});

it("keeps the entry of another environment, which another --entry named", async () => {
  const entries = ["prod", "staging"].map((id) => createAgent(createCard(), { id }));
  const registry = await startTestRegistry(entries);
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  for (const id of ["prod", "staging", "prod"])
    await runCommand(directory, ["snapshot", `--entry=${id}`, ...registry.flags], registry.env);
  expect([readJson(directory, SAVED)].flat().map(({ urn }) => urn)).toEqual(entries.map(({ agentId }) => agentId));
});

describe("numbers above 2^53", () => {
  const NUMBERS = "[9223372036854775807,9223372036854775806]";
  const card = createCard({ capabilities: { extensions: [{ uri: "https://example.com/x", params: { ids: "NUMBERS" } }] } });
  const insertNumbers = (value) => JSON.stringify(value).replaceAll('"NUMBERS"', NUMBERS);
  const readCompact = (directory, file = "registry-snapshot.json") => readText(directory, file).replace(/\s/g, "");

  it.each([[["--from-card"]], [["--from-card", "--url=https://example.com/other"]], [["--snapshot=dump.json"]]])(
    "keep their digits with %s",
    async (flags) => {
      const directory = createTempDirectory({
        "agent-card.json": insertNumbers(card),
        "dump.json": insertNumbers([createAgent(card)]),
      });
      await runCommand(directory, ["snapshot", ...flags]);
      expect(readCompact(directory)).toContain(NUMBERS);
    },
  );

  it("keep their digits from the live registry", async () => {
    const registry = await startTestRegistry();
    registry.fault = () => ({ body: insertNumbers({ agents: [createAgent(card)] }) });
    const directory = createTempDirectory({ "agent-card.json": insertNumbers(card) });
    await runCommand(directory, ["snapshot", ...registry.flags], registry.env);
    expect(readCompact(directory)).toContain(NUMBERS);
  });

  it("keep their digits in another target's entry of the same file", async () => {
    const directory = createTempDirectory({
      "a/agent-card.json": insertNumbers(card),
      "b/agent-card.json": createNamedCard("B"),
    });
    for (const source of ["a", "b"]) await runCommand(directory, ["snapshot", "--from-card", "--output=all.json", source]);
    expect(readCompact(directory, "all.json")).toContain(NUMBERS);
  });
});
