import { describe, expect, it } from "vitest";
import {
  CONFIG,
  commitFiles,
  createRepository,
  createTempDirectory,
  runCheck,
  runCommand,
  startTestRegistry,
} from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createEndpoint,
  createInterface,
  createMcpServer,
  createNamedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

it("assigns an entry to the card that has its name, even if that card is not checked", async () => {
  const directory = createTempDirectory({
    "a/agent-card.json": createCard({ name: "Same URL" }),
    "b/agent-card.json": createCard(),
    "all.json": [createAgent()],
  });
  expect((await runCheck(directory, ["a", "--snapshot=all.json"])).findingSummaries).toEqual(["not-registered error"]);
});

it.each([
  [
    "a copied card",
    "agent-card.json",
    createCard(),
    createCard({ supportedInterfaces: [createInterface("https://copy.example.com")] }),
    createAgent(),
  ],
  [
    "another tool spec",
    "toolspec.json",
    createToolSpec(),
    { tools: [{ name: "other", inputSchema: { type: "object" } }] },
    createMcpServer()[0],
  ],
])("gives %s no command that overwrites its sibling's entry", async (_what, name, own, other, entry) => {
  const { findings } = await runCheck(createTempDirectory({ [`a/${name}`]: own, [`b/${name}`]: other, "saved.json": entry }), [
    "--snapshot=saved.json",
  ]);
  expect(new Set(findings.filter(({ severity }) => severity !== "notice").map(({ help }) => help))).toEqual(
    new Set([expect.stringMatching(/^"b\/[^"]+" and "a\/[^"]+" both match this entry/)]),
  );
});

it.each([
  ["`card`", {}, ["a"], []],
  ["`exclude`", { [CONFIG]: "targets: [{card: a}, {card: b}]" }, ["--exclude=b"], []],
  ["nothing", {}, ["a", "b"], ["orphan-entry warning"]],
])("reports no orphan if %s excludes a target", async (_how, files, args, expected) => {
  const registry = await startTestRegistry([createAgent(), ...["b", "c"].map((id) => createAgent(createNamedCard(id), { id }))]);
  const directory = createTempDirectory({
    "a/agent-card.json": createCard(),
    "b/agent-card.json": createNamedCard("b"),
    ...files,
  });
  expect((await registry.check(directory, ["--audit", ...args])).findingSummaries).toEqual(expected);
});

it("reports a failed match in `snapshot` with the message of `check`", async () => {
  const directory = createTempDirectory({ "agent-card.json": createNamedCard("Other"), "all.json": [createAgent()] });
  const [{ message, help }] = (await runCheck(directory, ["--snapshot=all.json"])).findings;
  expect(help).toMatch(/set --entry.*gcloud/);
  expect((await runCommand(directory, ["snapshot", "--snapshot=all.json"])).stderr).toContain(`${message} ${help}`);
});

describe("a match by name only", () => {
  const createScaffoldCard = (url, ...ids) =>
    createCard({
      name: "root_agent",
      supportedInterfaces: [createInterface(url)],
      skills: ["root_agent", ...ids].map((id) => ({ ...createCard().skills[0], id })),
    });
  const [COMMITTED_URL, ENTRY_URL] = ["https://mine.example.com/", "https://theirs.example.com/"];
  const sameNameEntry = createAgent(createScaffoldCard(ENTRY_URL, "a", "b"), { id: "same-name" });
  const runLiveCheck = async (value, ...flags) =>
    (await startTestRegistry([sameNameEntry])).check(createTempDirectory({ "agent-card.json": value }), flags);

  it.each([
    ["other skills", createScaffoldCard(COMMITTED_URL, "x")],
    ["only the skill that is its name", createScaffoldCard(COMMITTED_URL)],
    ["just half of its skills", createScaffoldCard(COMMITTED_URL, "a", "x")],
    ["only a URL in common", { ...createScaffoldCard(ENTRY_URL, "x"), name: "Mine" }],
  ])("gets no command for a card with %s", async (_what, value) => {
    const { findings, drift } = await runLiveCheck(value);
    expect([findings.map(({ rule, command }) => [rule, command]), drift]).toEqual([[["ambiguous-entry", undefined]], "unknown"]);
  });

  it("is confirmed by most skills, by the URL, or by `entry`", async () => {
    const runs = [
      runLiveCheck(createScaffoldCard(COMMITTED_URL, "a", "b", "x")),
      runLiveCheck(createScaffoldCard(ENTRY_URL, "x")),
      runLiveCheck(createScaffoldCard(COMMITTED_URL, "x"), "--entry=same-name"),
    ];
    for (const { findings } of await Promise.all(runs)) expect(findings[0].command).toContain("update same-name");
  });

  it("is confirmed by the base's card", async () => {
    const directory = createRepository({ "agent-card.json": createScaffoldCard(ENTRY_URL, "a", "b") });
    commitFiles(directory, { "agent-card.json": createScaffoldCard(COMMITTED_URL, "x") });
    expect((await (await startTestRegistry([sameNameEntry])).check(directory, ["--base=HEAD~1"])).findingSummaries).toContain(
      "stale-endpoint notice",
    );
  });

  it("ranks below an entry that the URL and the skills confirm", async () => {
    const registry = await startTestRegistry([
      sameNameEntry,
      createAgent({ ...createScaffoldCard(COMMITTED_URL, "x"), name: "Old" }, { id: "mine" }),
    ]);
    expect(
      (await registry.check(createTempDirectory({ "agent-card.json": createScaffoldCard(COMMITTED_URL, "x") }))).findings,
    ).toMatchObject([{ rule: "metadata-drift", command: expect.stringContaining("update mine") }, { rule: "indistinct-tags" }]);
  });
});

it("matches by the stored card's name too", async () => {
  const registry = await startTestRegistry([{ ...createAgent(), displayName: "engine-7" }]);
  const moved = applyEdit(createCard(), ({ supportedInterfaces }) => (supportedInterfaces[0].url += "/v2"));
  expect((await registry.check(createTempDirectory({ "agent-card.json": moved }))).findingSummaries).toContain(
    "stale-endpoint error",
  );
});

it("audits only the repository's own kinds, and offers no command to delete", async () => {
  const others = [
    ...createMcpServer(),
    createEndpoint("https://api.example.com", { id: "rates" }),
    createAgent(createNamedCard("B"), { id: "b" }),
  ];
  const registry = await startTestRegistry([createAgent(), ...others]);
  const { findings } = await registry.check(createTempDirectory({ "agent-card.json": createCard() }), ["--audit"]);
  expect(findings).toMatchObject([{ rule: "indistinct-tags" }, { rule: "orphan-entry", subject: others.at(-1).agentId }]);
  expect(findings[1].help).not.toContain("gcloud");
});

it("does not report another target's entry as a duplicate", async () => {
  const staging = createCard({ supportedInterfaces: [createInterface("https://staging.example.com/")] });
  const registry = await startTestRegistry([createAgent(), createAgent(staging, { id: "staging" })]);
  expect(
    (await registry.check(createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": staging }))).findings,
  ).toEqual([]);
});
