import { describe, expect, it } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { CONFIG, commitFiles, createRepository, runCheck, runGit, startTestRegistry, writeFiles } from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createNamedCard,
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const listStatuses = ({ findings }) => findings.map(({ rule, status, severity }) => `${rule} ${status} ${severity}`).sort();

function createChange(before, after) {
  const directory = createRepository(before);
  commitFiles(directory, after);
  return directory;
}

describe("against the live registry", () => {
  it.each([
    [
      "a new tag beside an old one",
      { "agent-card.json": createTaggedCard("old") },
      { "agent-card.json": createTaggedCard("OLD", "new") },
      ["missing-tag existing warning", "missing-tag pending notice"],
    ],
    ["an unrelated change", { "agent-card.json": createTaggedCard("old") }, { README: "text" }, ["missing-tag existing warning"]],
    ["an added card", { README: "text" }, { "agent-card.json": createNamedCard("New") }, ["not-registered pending notice"]],
    [
      "a moved card",
      { "a/agent-card.json": createTaggedCard("old") },
      { "a/agent-card.json": null, "b/agent-card.json": createTaggedCard("old") },
      ["missing-tag existing warning"],
    ],
    [
      "a move that git does not see",
      { "a/agent-card.json": JSON.stringify(createTaggedCard("old")) },
      { "a/agent-card.json": null, "b/agent-card.json": createTaggedCard("old") },
      ["missing-tag existing warning"],
    ],
    [
      "a new name and URL",
      { "agent-card.json": createCard() },
      { "agent-card.json": createNamedCard("New") },
      ["breaking-change new warning", "metadata-drift pending notice", "stale-endpoint pending notice"],
    ],
    [
      "a move with a new name",
      { "a/agent-card.json": JSON.stringify(createCard()) },
      { "a/agent-card.json": null, "b/agent-card.json": createCard({ name: "New" }) },
      ["metadata-drift pending notice"],
    ],
    [
      "the config file's `url`",
      { "agent-card.json": createCard() },
      { [CONFIG]: "url: https://new.example.com" },
      ["breaking-change new warning", "stale-endpoint pending notice"],
    ],
    [
      "a fault of the card",
      { "agent-card.json": createCard() },
      { "agent-card.json": createCard({ owner: "ap" }) },
      ["unknown-field new error"],
    ],
    [
      "a fault that grew",
      { "agent-card.json": createCard({ owner: "ap" }) },
      { "agent-card.json": createCard({ owner: "ap", team: "b" }) },
      ["unknown-field new error"],
    ],
    [
      "a card that was broken",
      { "agent-card.json": "{" },
      { "agent-card.json": createTaggedCard("new") },
      ["missing-tag pending notice"],
    ],
    [
      "a target's `url`",
      { "agent-card.json": createCard(), [CONFIG]: "targets: [{card: agent-card.json}]" },
      { [CONFIG]: "targets: [{card: agent-card.json, url: 'https://new.example.com'}]" },
      ["breaking-change new warning", "stale-endpoint pending notice"],
    ],
  ])("%s", async (_name, before, after, expected) => {
    const registry = await startTestRegistry([createAgent()]);
    expect(listStatuses(await registry.check(createChange(before, after), ["--base=HEAD~1"]))).toEqual(expected);
  });

  it("never lets no-spec be pending", async () => {
    const registry = await startTestRegistry([createNoSpecAgent()]);
    expect(
      listStatuses(
        await registry.check(createChange({ README: "text" }, { "agent-card.json": createCard() }), ["--base=HEAD~1"]),
      ),
    ).toEqual(["no-spec new error"]);
  });

  it("only warns for a generated card", async () => {
    const registry = await startTestRegistry([createAgent()]);
    const directory = writeFiles(createRepository({ ".gitignore": "out" }), { "out/agent-card.json": createTaggedCard("new") });
    expect(listStatuses(await registry.check(directory, ["--base=HEAD", "out"]))).toEqual(["missing-tag new warning"]);
  });

  it("fails with `pending: fail`, and where the base cannot be read", async () => {
    const registry = await startTestRegistry([createAgent()]);
    const directory = createChange({ "agent-card.json": createCard() }, { "agent-card.json": createTaggedCard("new") });
    expect(listStatuses(await registry.check(directory, ["--base=HEAD~1", "--pending=fail"]))).toEqual([
      "missing-tag pending error",
    ]);
    const unreadable = await registry.check(directory, ["--base=--output=nowhere"]);
    expect([listStatuses(unreadable), unreadable.notes]).toEqual([
      ["missing-tag new error"],
      [expect.stringContaining("The base could not be read")],
    ]);
  });

  it.each([
    ["discovered", {}, {}],
    ["listed in the config file", { [CONFIG]: "targets: [{card: a}, {card: b}]" }, { [CONFIG]: "targets: [{card: b}]" }],
  ])("keeps a deleted card that was %s as a target", async (_how, before, after) => {
    const registry = await startTestRegistry([createAgent(), createAgent(createNamedCard("B"), { id: "b" })]);
    const directory = createChange(
      { "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("B"), ...before },
      { "a/agent-card.json": null, ...after },
    );
    const command = "gcloud agent-registry services delete invoices --project=acme --location=global";
    expect((await registry.check(directory, ["--base=HEAD~1"])).findings).toMatchObject([
      { rule: "indistinct-tags", file: "b/agent-card.json" },
      { rule: "breaking-change", file: "a/agent-card.json", command },
    ]);
  });
});

describe("against snapshots", () => {
  const pair = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };
  const runWithBase = (before, after, ...flags) => runCheck(createChange(before, after), ["--base=HEAD~1", ...flags]);

  it("keeps the severity, and explains how to update the snapshot", async () => {
    const report = await runWithBase(pair, { "agent-card.json": createTaggedCard("new") });
    expect([listStatuses(report), report.findings[0].help]).toEqual([
      ["missing-tag pending error"],
      expect.stringContaining("snapshot --from-card"),
    ]);
    expect(report.targets[0]).toMatchObject({ gained: { keywords: ["new"] }, lost: { keywords: [] } });
    expect((await runWithBase(pair, { "agent-card.json": createTaggedCard("new") }, "--pending=allow")).status).toBe(0);
  });

  it("evaluates the baseline with its own snapshot", async () => {
    expect(
      listStatuses(
        await runWithBase(pair, { "registry-snapshot.json": createSnapshot({ searchKeywords: ["invoices", "ocr"] }) }),
      ),
    ).toEqual(["missing-tag pending error"]);
  });

  it("passes existing findings with `only-new`", async () => {
    const broken = { ...pair, "agent-card.json": createCard({ owner: "ap" }) };
    expect((await runWithBase(broken, { README: "text" })).status).toBe(1);
    expect((await runWithBase(broken, { README: "text" }, "--only-new")).status).toBe(0);
    expect((await runWithBase(pair, broken, "--only-new")).status).toBe(1);
  });

  it("does not let a change pass by deleting the snapshot", async () => {
    expect(listStatuses(await runWithBase(pair, { "registry-snapshot.json": null }))).toEqual(["not-compared new error"]);
  });

  it("does not report an error for deleting the last card", async () => {
    expect(await runWithBase(pair, { "agent-card.json": null, "registry-snapshot.json": null })).toMatchObject({
      status: 0,
      findingSummaries: ["breaking-change warning"],
    });
  });

  it("excludes later commits of the base branch from the change", async () => {
    const directory = createRepository(pair);
    runGit(directory, "branch", "topic");
    commitFiles(directory, { "b/agent-card.json": createNamedCard("B") });
    runGit(directory, "checkout", "topic");
    expect((await runCheck(directory, ["--base=main"])).findings).toEqual([]);
  });
});

it.each([
  ["a skill", createCard(), applyEdit(createCard(), ({ skills }) => skills.pop()), ['the skill "payment-date"']],
  ["a keyword", createTaggedCard("vat"), createCard(), ['the keyword "vat"']],
  [
    "an interface",
    createCard(),
    createCard({ supportedInterfaces: [createInterface("https://new.example.com")] }),
    ["the interface"],
  ],
  ["no loopback URL", createCard({ supportedInterfaces: [createInterface("http://localhost")] }), createCard(), []],
  ["nothing by adding", createCard(), createTaggedCard("vat"), []],
  ["a tool", createToolSpec(), applyEdit(createToolSpec(), ({ tools }) => tools.pop()), ['the tool "hold_payment"']],
  [
    "an optional parameter",
    createToolSpec(),
    applyEdit(createToolSpec(), ({ tools }) => tools[1].inputSchema.required.push("reason")),
    ['makes "reason" required'],
  ],
])("breaking-change reports the removal of %s", async (_what, before, after, expected) => {
  const { findings } = await runCheck(createChange({ "agent-card.json": before }, { "agent-card.json": after }), [
    "--base=HEAD~1",
  ]);
  const messages = findings.filter(({ rule }) => rule === "breaking-change").map(({ message }) => message);
  expect(messages).toEqual(expected.map((words) => expect.stringContaining(words)));
});

it.each([
  ["a notice that became an error", createLegacyCard({ owner: "ap" }), createCard({ owner: "ap" })],
  [
    "a second secret",
    createCard({ description: "https://a:first1@example.com" }),
    createCard({ description: "https://a:first1@example.com https://a:other2@example.com" }),
  ],
])("does not let `only-new` pass %s", async (_what, before, after) => {
  expect(
    (await runCheck(createChange({ "agent-card.json": before }, { "agent-card.json": after }), ["--base=HEAD~1", "--only-new"]))
      .status,
  ).toBe(1);
});

it("pairs each of a card's environments with its baseline version", async () => {
  const config = "targets: [{card: ., url: 'https://eu.example.com'}, {card: ., url: 'https://us.example.com'}]";
  expect(
    (
      await runCheck(createChange({ "agent-card.json": createCard(), [CONFIG]: config }, { [CONFIG]: `${config} # two` }), [
        "--base=HEAD~1",
      ])
    ).findingSummaries,
  ).toEqual([]);
});

it("detects a snapshot that is deleted together with its setting", async () => {
  const directory = createChange(
    { "agent-card.json": createCard(), "s.json": createSnapshot(), [CONFIG]: "snapshot: s.json" },
    { "s.json": null, [CONFIG]: "" },
  );
  expect((await runCheck(directory, ["--base=HEAD~1"])).findingSummaries).toEqual([
    "not-compared error",
    "weakened-check warning",
  ]);
});

it("offers to delete every entry of a deleted card, and no other", async () => {
  const registry = await startTestRegistry([createAgent(), createAgent(createCard(), { location: "eu" })]);
  const runDeletion = (value) =>
    registry.check(createChange({ "agent-card.json": value }, { "agent-card.json": null }), ["--base=HEAD~1", "--location=eu"]);
  expect((await runDeletion(createCard())).findings[0].command).toMatch(/--location=global && .*--location=eu$/);
  expect((await runDeletion(createCard({ name: "Same URL" }))).findings[0].help).toContain("nothing to unregister");
  registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", "Denied.");
  expect((await runDeletion(createCard())).status).toBe(2);
});

it("does not pass, or offer to unregister, a card that moved away from its path", async () => {
  const run = await runCheck(
    createChange({ "agent-card.json": createCard() }, { "agent-card.json": null, "card.json": createCard() }),
    ["agent-card.json", "--base=HEAD~1"],
  );
  expect(run).toMatchObject({
    status: 2,
    findings: [{ message: expect.stringContaining('to "card.json", where nothing checks it') }],
  });
  expect(run.findings[0].command).toBeUndefined();
});
