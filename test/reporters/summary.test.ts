import { expect, it } from "vitest";
import { CONFIG, createTempDirectory, runAction, runCheck, runCommand, startTestRegistry } from "../helpers/run.mjs";
import {
  CARD_URL,
  createAgent,
  createCard,
  createLegacyCard,
  createMcpServer,
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const createSnapshotDirectory = (value, saved, extraValues) =>
  createTempDirectory({ "agent-card.json": value, "registry-snapshot.json": saved, ...extraValues });

it("prints a notice that many files have once, and keeps each in the JSON report", async () => {
  const files = Array.from({ length: 30 }, (_, index) => [
    `${index}/agent-card.json`,
    createLegacyCard({ name: `Agent ${index}`, url: `${CARD_URL}/${index}` }),
  ]);
  const { stdout, annotations, findings } = await runAction(createTempDirectory(Object.fromEntries(files)));
  expect([stdout.match(/^notice\[legacy-version\]/gm).length, annotations.length, findings.length]).toEqual([1, 2, 60]);
  expect([annotations[1].message, stdout.match(/^notice\[not-compared\]/gm).length]).toEqual([
    expect.stringContaining("29 more files"),
    1,
  ]);
  expect(stdout).not.toContain("did not fit");
});

it.each([
  ["card", createCard(), createNoSpecAgent(createCard(), { owner: "aiplatform:reasoningEngines:7" }), "Agent Runtime"],
  ["tools", createToolSpec(), createMcpServer(null, { owner: "run:services:ledger" })[0], "Cloud Run"],
])("does not treat an automatic entry with no %s as a manual one", async (_what, value, saved, platform) => {
  const { findings } = await runCheck(createSnapshotDirectory(value, saved), ["--register-with=make register"]);
  const { message, help } = findings.find(({ rule }) => rule === "no-spec");
  expect(message).toContain(platform);
  expect(message + help).not.toMatch(/NO_SPEC|[Dd]elete|gcloud/);
});

it.each([
  [
    "an id under four characters",
    createCard({ name: "AP" }),
    ["--location=global"],
    "create ap-agent --project=acme --location=global",
  ],
  [
    "an id that is cut at a hyphen",
    createCard({ name: `${"a".repeat(62)} b` }),
    ["--location=global"],
    `create ${"a".repeat(62)} `,
  ],
  ["the location eu", createCard(), ["--location=eu,us-east1"], "--location=us-east1"],
  ["only the location us", createCard(), ["--location=us"], "--location=LOCATION"],
])("prints no `create` that gcloud rejects for %s", async (_what, value, flags, part) => {
  const registry = await startTestRegistry([]);
  const args = ["--project=acme", `--api-endpoint=${registry.origin}`, ...flags];
  expect((await runCheck(createTempDirectory({ "agent-card.json": value }), args, registry.env)).findings[0].command).toContain(
    part,
  );
});

it.each([
  ["does not end in .json", "card.tftpl", createTaggedCard("vat"), [], "render card.tftpl --output"],
  [
    "is filled in",
    "card.json",
    {
      ...createTaggedCard("vat"),
      supportedInterfaces: [{ ...createTaggedCard("vat").supportedInterfaces[0], url: "https://${HOST}/invoices/a2a" }],
    },
    ["--variables=HOST=agents.example.com", "--variables=UNUSED=opensesame"],
    "render card.json --variables=HOST=agents.example.com --output",
  ],
  [
    "has yet to be",
    "card.json",
    {
      ...createTaggedCard("vat"),
      supportedInterfaces: [{ ...createTaggedCard("vat").supportedInterfaces[0], url: "http://localhost" }],
    },
    [],
    "render card.json --url=URL --output",
  ],
])("uploads what `render` writes for a file that %s", async (_what, file, value, flags, start) => {
  const { findings } = await runCheck(createTempDirectory({ [file]: value, "registry-snapshot.json": createAgent() }), [
    file,
    ...flags,
  ]);
  expect(findings.find(({ rule }) => rule === "missing-tag").command).toBe(
    `agent-registry-drift ${start}=rendered.json && gcloud agent-registry services update invoices --project=acme --location=global --agent-spec-content=rendered.json`,
  );
});

it.each([
  [createAgent(), ""],
  [[], ""],
  [createAgent(), "rules: {version-mix: notice}"],
])("prints no upload command for a card that would be rejected", async (saved, config) => {
  const { findings } = await runCheck(
    createSnapshotDirectory({ ...createTaggedCard("vat"), url: CARD_URL }, saved, { [CONFIG]: config }),
  );
  expect(findings.length).toBe(2);
  expect(findings.map(({ help }) => help).join()).not.toContain("gcloud");
});

it("waits for drift that would not fail the run", async () => {
  const registry = await startTestRegistry([createAgent()]);
  registry.unsearchable = () => registry.requests.length < 5;
  expect(await registry.check(createTempDirectory({ "agent-card.json": createCard() }), ["--search", "--wait=30"])).toMatchObject(
    {
      findings: [],
      stderr: expect.stringContaining("waiting"),
    },
  );
});

it("checks offline against the snapshot, whatever the config file reads live", async () => {
  const config = "project: acme\nlocation: global\nsearch: true\naudit: true\nserved: http://127.0.0.1:1/card";
  expect(
    await runCheck(createSnapshotDirectory(createTaggedCard("vat"), createSnapshot(), { [CONFIG]: config }), ["--offline"]),
  ).toMatchObject({
    status: 1,
    findingSummaries: ["missing-tag error"],
    notes: [expect.stringContaining("offline")],
  });
});

it("skips the snapshots that a shell glob includes", async () => {
  const run = await runCheck(createSnapshotDirectory(createCard(), createSnapshot()), [
    "agent-card.json",
    "registry-snapshot.json",
  ]);
  expect([run.status, run.targets.length]).toEqual([0, 1]);
});

it("explains why errors passed, what a listing lacks, and that an entry has no name", async () => {
  expect(
    (await runCommand(createSnapshotDirectory(createTaggedCard("vat"), createSnapshot()), ["--fail-on=never"])).stdout,
  ).toContain("Passed, because the settings allow these errors: 1 error.");
  expect((await runCheck(createSnapshotDirectory(createCard(), []))).findings[0].message).toContain("It lists no agents.");
  const nameless = { ...createNoSpecAgent(), displayName: undefined };
  const runs = [
    runCheck(createSnapshotDirectory(createCard(), [nameless]), ["--entry=invoices"]),
    runCheck(createSnapshotDirectory(createCard(), [nameless]), ["--entry=x"]),
  ];
  for (const { findings } of await Promise.all(runs)) expect(findings[0].message).toMatch(/^(?!.*"").*services:invoices/);
});

it("names the location or the environment of a finding that several have", async () => {
  const registry = await startTestRegistry([
    createAgent(),
    createAgent(createCard(), { location: "eu" }),
    createAgent(createCard(), { project: "staging" }),
  ]);
  const config = "targets: [{card: ., project: acme, location: [global, eu]}, {card: ., project: staging, location: global}]";
  const inputs = { ...registry.inputs, project: "", location: "" };
  const { annotations } = await runAction(
    createTempDirectory({ "agent-card.json": createTaggedCard("vat"), [CONFIG]: config }),
    inputs,
  );
  expect(annotations.map(({ message }) => message.split(":")[0])).toEqual([
    'In "acme/global"',
    'In "acme/eu"',
    'In "staging/global"',
  ]);
});
