import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { SETTING_DEFINITIONS } from "../../src/config/settings.ts";
import { CONFIG, createRepository, createTempDirectory, ROOT, readJson, readText, runCheck } from "../helpers/run.mjs";
import { createCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const createConfiguredDirectory = (text, files = {}) =>
  createTempDirectory({
    "agent-card.json": createTaggedCard("vat", "tax"),
    "registry-snapshot.json": createSnapshot(),
    [CONFIG]: text,
    ...files,
  });

it.each([
  ["\nfail_on: never", 2, 'Did you mean "fail-on"'],
  ["rules:\n  missing-tags: off", 2, 'Did you mean "missing-tag"'],
  ["rules:\n  missing-tag: warn", 2, 'Did you mean "warning"'],
  ["ignore:\n  - rule: mising-tag\n    reason: x", 2, 'Did you mean "missing-tag"'],
  ["ignore:\n  - rule: missing-tag", 2, '"reason"'],
  ["targets:\n  - card: a\n    api-endpoint: https://example.com", 3, "cannot be set in the config file"],
  ["report-file: x", 1, "cannot be set in the config file"],
  ["targets:\n  - project: acme", 2, "exactly one of"],
  ["targets:\n  - card: absent", 2, "No file matched"],
  ["targets: []", 1, "is empty"],
  ["card: ../agent-card.json", 1, "is outside the repository"],
  ["snapshot: /etc/hostname", 1, "is outside the repository"],
  ["wait: soon", 1, "whole number"],
  ["search: true\nsearch: false", 2, 'duplicate key "search"'],
  ["```yaml\nsearch: true\n```", 1, "code fence"],
  ["wait:\u00a01\nsearch: true", 1, "no-break space"],
])("rejects %j", async (text, line, cause) => {
  expect(await runCheck(createConfiguredDirectory(text))).toMatchObject({
    status: 2,
    errors: [{ file: CONFIG, line, message: expect.stringContaining(cause) }],
  });
});

it("gives a target precedence over a flag, and a flag over the file", async () => {
  const directory = createConfiguredDirectory(
    "fail-on: never\nregister-with: file\ntargets:\n  - card: agent-card.json\n    register-with: target",
  );
  expect((await runCheck(directory)).status).toBe(0);
  expect(await runCheck(directory, ["--fail-on=error", "--register-with=flag"])).toMatchObject({
    status: 1,
    findings: Array(2).fill({ help: expect.stringMatching(/target\.$/) }),
  });
});

it("sets a rule's level, for all targets or for one", async () => {
  expect((await runCheck(createConfiguredDirectory("rules: {missing-tag: warning}"))).findingSummaries).toEqual([
    "missing-tag warning",
    "missing-tag warning",
  ]);
  expect(
    (await runCheck(createConfiguredDirectory("rules: {missing-tag: warning}\ntargets: [{card: ., rules: {missing-tag: off}}]")))
      .findings,
  ).toEqual([]);
});

it("counts what it ignores, and notes an item that matches nothing", async () => {
  const run = await runCheck(
    createConfiguredDirectory(
      "ignore:\n  - {rule: missing-tag, subject: VAT, reason: x}\n  - {rule: missing-tag, file: other/**, reason: x}",
    ),
  );
  expect(run).toMatchObject({
    counts: { error: 1, ignored: 1 },
    findings: [{ subject: "tax" }, { rule: "unused-ignore", file: CONFIG, line: 3 }],
  });
});

it("ignores a finding with several subjects only if each is ignored", async () => {
  const files = { "agent-card.json": createCard({ owner: "ap", team: "b" }) };
  const checkWithIgnore = (...subjects) =>
    runCheck(
      createConfiguredDirectory(
        JSON.stringify({ ignore: subjects.map((subject) => ({ rule: "unknown-field", subject, reason: "x" })) }),
        files,
      ),
    );
  expect([(await checkWithIgnore("owner")).status, (await checkWithIgnore("owner", "team")).status]).toEqual([1, 0]);
});

it("reports a file-level finding once for several environments", async () => {
  const directory = createConfiguredDirectory("targets: [{card: .}, {card: ., snapshot: eu.json}]", {
    "agent-card.json": createCard({ owner: "ap" }),
    "eu.json": [],
  });
  expect((await runCheck(directory)).findingSummaries).toEqual(["not-registered error", "unknown-field error"]);
});

it("starts its paths at the repository's root, from any directory", async () => {
  const directory = createRepository({
    "a/agent-card.json": createTaggedCard("vat", "tax"),
    "saved.json": createSnapshot(),
    [CONFIG]: "targets: [{card: a, snapshot: saved.json}]",
  });
  expect((await runCheck(join(directory, "a"))).targets).toMatchObject([
    { file: "agent-card.json", snapshots: ["../saved.json"] },
  ]);
});

it.each([
  ["a card", "b/agent-card.json", "agent-card.json", ""],
  ["a snapshot", "b/registry-snapshot.json", "agent-card.json", ""],
  ["a folder", "b/link", "", "card: b/link/*.json"],
])("does not follow a link out of the repository: %s", async (_what, link, to, text) => {
  const outside = createTempDirectory({ "agent-card.json": "private words" });
  const directory = createConfiguredDirectory(text, { "b/toolspec.json": { tools: [] } });
  symlinkSync(join(outside, to), join(directory, link));
  const run = await runCheck(directory);
  expect([run.status, run.output.includes("private"), run.stderr]).toEqual([2, false, expect.stringContaining("repository")]);
});

it("has a JSON schema that accepts the fixture's config and no run-scoped setting", () => {
  const validate = new Ajv({ strict: false }).compile(readJson(ROOT, "docs/config.schema.json"));
  expect(
    [parse(readText(ROOT, `fixtures/monorepo/${CONFIG}`)), { "api-endpoint": "x" }, { rules: { nope: "off" } }].map((value) =>
      validate(value),
    ),
  ).toEqual([true, false, false]);
});

it("has the inputs of action.yml, none with a default that would override the config file", () => {
  const { inputs } = parse(readText(ROOT, "action.yml"));
  expect(Object.keys(inputs)).toEqual(SETTING_DEFINITIONS.filter(([, { only }]) => only !== "cli").map(([name]) => name));
  expect(Object.keys(inputs).filter((name) => "default" in inputs[name])).toEqual(["github-token"]);
});

it("does not report an ignore item as unused if its rule was not evaluated", async () => {
  const items = ["breaking-change", "orphan-entry", "not-searchable"].map((rule) => ({ rule, reason: "x" }));
  expect(
    (await runCheck(createConfiguredDirectory(JSON.stringify({ ignore: items }), { "agent-card.json": createCard() }))).findings,
  ).toEqual([]);
});
