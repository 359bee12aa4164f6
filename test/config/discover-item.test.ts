import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import {
  CONFIG,
  commitFiles,
  createRepository,
  createTempDirectory,
  readText,
  runCheck,
  runCommand,
  writeFiles,
} from "../helpers/run.mjs";
import {
  APP,
  addTags,
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createNamedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const [PINNED, ADDED] = ["a/agent-card.json", "b/agent-card.json"];
const createPayrollCard = () => createNamedCard("payroll");
const createPayrollAgent = () => createAgent(createPayrollCard(), { id: "payroll" });
const listFiles = ({ targets }) => targets.map(({ file }) => file);
const listWeakenings = ({ findings }) => findings.filter(({ rule }) => rule === "weakened-check").map(({ message }) => message);

/** Runs `init` in a repository with the card `PINNED`, and commits its output. */
async function setUpRepository({ card = createCard(), resources = [createAgent()], args = ["--project=acme"] } = {}) {
  const [directory, registry] = [createRepository({ [PINNED]: card }), await startWritableRegistry(resources)];
  const flags = [`--api-endpoint=${registry.origin}`];
  expect((await runCommand(directory, ["init", ...flags, ...args], registry.env)).status).toBe(0);
  commitFiles(directory, {});
  const check = (...extraArgs) => runCheck(directory, [...flags, ...extraArgs], registry.env);
  /** `editTargets` returns the config file's new `targets`. */
  function checkChange(files, editTargets) {
    const config = editTargets && { [CONFIG]: stringify({ targets: editTargets(parse(readText(directory, CONFIG)).targets) }) };
    commitFiles(directory, { ...files, ...config });
    return check("--base=HEAD~1");
  }
  return { directory, registry, check, checkChange, sync: (...extraArgs) => registry.runSync(directory, extraArgs, { flags }) };
}

describe("after init", () => {
  it("compares an added card with the registry, and a pinned card once", async () => {
    const { directory, check } = await setUpRepository({ resources: [createAgent(), createPayrollAgent()] });
    writeFiles(directory, { [ADDED]: addTags(createPayrollCard(), ["vat"]) });
    const run = await check();
    expect([listFiles(run), run.findingSummaries, run.status]).toEqual([[PINNED, ADDED], ["missing-tag error"], 1]);
  });

  it("reports a card that a pull request adds as pending, and fails after the merge", async () => {
    const { check, checkChange } = await setUpRepository();
    const { status, findings } = await checkChange({ [ADDED]: createPayrollCard() });
    expect([status, findings]).toMatchObject([0, [{ rule: "not-registered", status: "pending", file: ADDED }]]);
    expect(await check()).toMatchObject({ status: 1, findingSummaries: ["not-registered error"] });
  });

  it("discovers only below the PATH that init was given", async () => {
    const { directory, check } = await setUpRepository({ args: ["a", "--project=acme"] });
    writeFiles(directory, { [ADDED]: createPayrollCard(), "a/tools/toolspec.json": createToolSpec() });
    expect(listFiles(await check())).toEqual([PINNED, "a/tools/toolspec.json"]);
  });

  it("selects an added card with the card input, which names a file that was found by content", async () => {
    const { directory, check } = await setUpRepository();
    writeFiles(directory, { [ADDED]: createPayrollCard(), "cards/demo.json": createNamedCard("demo") });
    expect(listFiles(await check("b"))).toEqual([ADDED]);
    expect(listFiles(await check(PINNED))).toEqual([PINNED]);
    expect((await check("cards")).findingSummaries).toEqual(["not-registered warning"]);
    expect((await check("cards/demo.json")).findingSummaries).toEqual(["not-registered error"]);
  });

  it.each([APP, createAppAgent().name])("compares an added card with the app of %s", async (name) => {
    const createAddedCard = () => createLegacyCard({ name: "payroll", url: "https://agents.example.com/payroll" });
    const { directory, check } = await setUpRepository({
      card: createLegacyCard(),
      resources: [createAppAgent(), createAppAgent(createAddedCard(), { id: "102" })],
      args: [`--gemini-enterprise=${name}`],
    });
    writeFiles(directory, { [ADDED]: addTags(createAddedCard(), ["vat"]) });
    expect((await check()).targets).toMatchObject([
      { file: PINNED, comparedWith: "gemini-enterprise", drift: "false" },
      { file: ADDED, comparedWith: "gemini-enterprise", drift: "true" },
    ]);
  });

  it("does not compare a card's second location with the app", async () => {
    const createCardAt = (url) => createLegacyCard({ url, additionalInterfaces: undefined });
    const [globalCard, regionalCard] = ["https://a.example.com/a2a", "https://us.example.com/a2a"].map(createCardAt);
    const { check } = await setUpRepository({
      card: createCardAt("http://localhost:8000/a2a"),
      resources: [createAgent(globalCard), createAgent(regionalCard, { location: "us-central1" }), createAppAgent(globalCard)],
      args: ["--project=acme", `--gemini-enterprise=${APP}`],
    });
    expect((await check()).targets.map(({ drift }) => drift)).toEqual(["false", "false", "false"]);
  });
});

describe("a pull request", () => {
  it.each([
    ["keeps its item", undefined],
    ["removes its item", (targets) => targets.slice(1)],
  ])("that deletes a pinned card and %s reports one deleted target", async (_title, editTargets) => {
    const run = await (await setUpRepository()).checkChange({ [PINNED]: null }, editTargets);
    expect(run).toMatchObject({ errors: [], targets: [{ file: PINNED, deleted: true }] });
  });

  it("that moves a pinned card and not its item fails on that item", async () => {
    const run = await (await setUpRepository()).checkChange({ [PINNED]: null, [ADDED]: createCard() });
    expect(run).toMatchObject({ status: 2, errors: [{ file: CONFIG, line: 2 }], targets: [{ file: ADDED }] });
  });

  it("that moves a pinned card with its item has no finding", async () => {
    const moveItem = ([pinned, ...others]) => [{ ...pinned, card: ADDED }, ...others];
    const run = await (await setUpRepository()).checkChange({ [PINNED]: null, [ADDED]: createCard() }, moveItem);
    expect(run).toMatchObject({ status: 0, findings: [], targets: [{ file: ADDED }] });
  });

  it("that adds a card and pins it weakens nothing", async () => {
    const addItem = (targets) => [...targets, { card: ADDED, project: "acme", location: "global", entry: "payroll" }];
    const run = await (await setUpRepository()).checkChange({ [ADDED]: createPayrollCard() }, addItem);
    expect([listFiles(run), listWeakenings(run)]).toEqual([[PINNED, ADDED], []]);
  });

  it("that deletes a discovered card reports it", async () => {
    const { directory, checkChange } = await setUpRepository({ resources: [createAgent(), createPayrollAgent()] });
    commitFiles(directory, { [ADDED]: createPayrollCard() });
    expect((await checkChange({ [ADDED]: null })).targets).toMatchObject([{ file: PINNED }, { file: ADDED, deleted: true }]);
  });

  it.each([
    [[], 'stops discovering new cards in "."'],
    [[{ discover: "a", project: "acme" }], 'stops discovering new cards in "."'],
    [[{ discover: "." }], 'stops reading the project "acme" for new cards in "."'],
  ])("that replaces the discover item with %j weakens the check", async (items, message) => {
    const run = await (await setUpRepository()).checkChange({}, ([pinned]) => [pinned, ...items]);
    expect(listWeakenings(run)).toEqual([expect.stringContaining(message)]);
  });

  it("that widens the discover item weakens nothing", async () => {
    const { checkChange } = await setUpRepository({ args: ["a", "--project=acme"] });
    const run = await checkChange({}, ([pinned]) => [pinned, { discover: ".", project: "acme" }]);
    expect(run).toMatchObject({ status: 0, findings: [] });
  });
});

describe("sync", () => {
  it("plans an update for an added card with a confirmed match", async () => {
    const payroll = createPayrollCard();
    const service = {
      name: "projects/acme/locations/global/services/payroll",
      agentSpec: { type: "A2A_AGENT_CARD", content: payroll },
      registryResource: createPayrollAgent().name,
    };
    const { directory, sync } = await setUpRepository({ resources: [createAgent(), createPayrollAgent(), service] });
    writeFiles(directory, { [ADDED]: addTags(createPayrollCard(), ["vat"]) });
    expect((await sync("--dry-run")).operations).toMatchObject([{ file: ADDED, action: "update", status: "planned" }]);
  });

  const otherInterfaces = { supportedInterfaces: [createInterface("https://other.example.com/a2a")] };
  const otherSkills = { skills: [{ id: "x", name: "x", description: "x", tags: ["x"] }] };

  it.each([
    ["matches no entry", createNamedCard("absent"), "No entry matches"],
    ["shares only an entry's name", { ...createPayrollCard(), ...otherInterfaces, ...otherSkills }, "ambiguous"],
    ["matches the entry of a pinned card", createCard(otherInterfaces), `same entry: "${PINNED}"`],
  ])("refuses an added card that %s", async (_title, card, reason) => {
    const { directory, registry, sync } = await setUpRepository({ resources: [createAgent(), createPayrollAgent()] });
    writeFiles(directory, { [ADDED]: card });
    const { operations } = await sync(ADDED);
    expect(operations).toMatchObject([{ file: ADDED, status: "refused", reason: expect.stringContaining(reason) }]);
    expect(registry.listWrites()).toEqual([]);
  });
});

describe("the discover item", () => {
  const cards = { [PINNED]: createCard(), [ADDED]: createPayrollCard() };
  const checkOffline = (config, args = [], files = cards) =>
    runCheck(createTempDirectory({ ...files, [CONFIG]: config }), ["--offline", ...args]);

  it.each(["a", "a/*.json", PINNED])("skips the files of the item %s, in any order", async (pattern) => {
    expect(listFiles(await checkOffline(`targets: [{discover: .}, {card: "${pattern}"}]`))).toEqual([PINNED, ADDED]);
  });

  it("skips the file of an item that the project input excludes", async () => {
    const run = await checkOffline("targets: [{card: a, project: other}, {discover: ., project: acme}]", ["--project=acme"]);
    expect(listFiles(run)).toEqual([ADDED]);
  });

  it("skips excluded files and another item's served file", async () => {
    const config = "exclude: b\ntargets: [{card: a, served: live/agent-card.json}, {discover: .}]";
    expect(listFiles(await checkOffline(config, [], { ...cards, "live/agent-card.json": createCard() }))).toEqual([PINNED]);
  });

  it("has the same targets in a subdirectory", async () => {
    const config = `exclude: a/old\ntargets: [{card: ${PINNED}}, {discover: .}]`;
    const oldAndNew = { "a/old/agent-card.json": createCard(), "a/new/toolspec.json": createToolSpec() };
    const directory = join(createRepository({ ...cards, ...oldAndNew, [CONFIG]: config }), "a");
    expect(listFiles(await runCheck(directory))).toEqual(["agent-card.json", "new/toolspec.json", `../${ADDED}`]);
    expect(listFiles(await runCheck(directory, ["new"]))).toEqual(["new/toolspec.json"]);
  });

  it("accepts a directory without cards only if there is another target", async () => {
    const files = { ...cards, "empty/README.md": "" };
    expect((await checkOffline("targets: [{card: a}, {discover: empty}]", [], files)).errors).toEqual([]);
    for (const config of ["targets: [{discover: empty}]", "targets: [{card: a}, {discover: absent}]"])
      expect((await checkOffline(config, [], files)).errors).toMatchObject([
        { file: CONFIG, message: expect.stringContaining("No file matched") },
      ]);
  });

  it("rejects a URL", async () => {
    const { errors } = await checkOffline("targets: [{discover: 'https://agents.example.com'}]");
    expect(errors).toMatchObject([{ file: CONFIG, message: expect.stringContaining("a directory or a glob") }]);
  });

  it("is the only item that discovers", async () => {
    expect(listFiles(await checkOffline("targets: [{card: a}]"))).toEqual([PINNED]);
  });
});

it.each([
  ["init", { [PINNED]: createCard() }],
  ["pull", {}],
])("%s prints a discover item unless the config file has targets", async (command, files) => {
  const registry = await startWritableRegistry(createAgent());
  const getOutput = async (config) => {
    const directory = createTempDirectory({ ...files, "c/toolspec.json": createToolSpec(), [CONFIG]: config });
    return (await runCommand(directory, [command, ...registry.flags], registry.env)).stdout;
  };
  const { targets } = parse(/^targets:\n( .*\n)+/m.exec(await getOutput("audit: true"))[0]);
  expect(targets.at(-1)).toEqual({ discover: ".", project: "acme", location: "global" });
  expect(await getOutput("targets: [{discover: .}]")).toMatch(/^targets:\n(?!.*discover:)/ms);
});
