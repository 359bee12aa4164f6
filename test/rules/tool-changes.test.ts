import { expect, it } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { CONFIG, createRepository, runCheck, runCommand, writeFiles } from "../helpers/run.mjs";
import { createCard, createLegacyCard } from "../helpers/samples.mjs";

const createObject = (properties, keywords = {}) => ({ type: "object", properties, ...keywords });
const createInput = (schema, keywords?) => ({ inputSchema: createObject({ leg: schema }, keywords) });
const createOutput = (schema, keywords?) => ({ outputSchema: createObject({ price: schema }, keywords) });
const createList = (type) => ({ type: "array", items: createObject({ weight: { type } }) });
const createTools = (fields) => ({ tools: [{ name: "quote", inputSchema: { type: "object" }, ...fields }] });
const STRING = { type: "string" };

async function listChangeFindings(file, previous, current) {
  const directory = writeFiles(createRepository({ [file]: previous }), { [file]: current });
  const { findings } = await runCheck(directory, ["--base=HEAD"]);
  return findings.filter(({ rule }) => ["breaking-change", "schema-change", "stale-signature"].includes(rule));
}

it.each([
  [
    createInput(createList("number")),
    createInput(createList("integer")),
    '"type" of the parameter "leg[].weight" of the tool "quote" from "number" to "integer"',
  ],
  [createInput({ enum: ["road", "rail"] }), createInput({ enum: ["road"] }), 'Removed: "rail".'],
  [createInput(STRING), {}, 'removes the parameter "leg" of the tool "quote", which was {"type":"string"}'],
  [createInput(STRING), createInput(STRING, { required: ["leg"] }), 'makes "leg" required'],
  [createOutput(STRING), { outputSchema: createObject({}) }, 'removes the output field "price"'],
  [
    createOutput(STRING, { required: ["price"] }),
    createOutput(STRING),
    '"required" of the output field "price" of the tool "quote" from true to false',
  ],
  [createOutput(STRING), {}, "removes the output schema"],
  [{ annotations: { readOnlyHint: true } }, {}, "no longer read-only"],
  [{ annotations: { destructiveHint: false } }, { annotations: {} }, "becomes destructive"],
])("reports breaking tool change %#, and not its reversal", async (previous, current, expectedText) => {
  expect(await listChangeFindings("toolspec.json", createTools(previous), createTools(current))).toMatchObject([
    { rule: "breaking-change", severity: "warning", message: expect.stringContaining(expectedText) },
  ]);
  expect(await listChangeFindings("toolspec.json", createTools(current), createTools(previous))).toEqual([]);
});

it("does not call an undecided change breaking, and does not compare an invalid schema", async () => {
  const compareWith = (schema) =>
    listChangeFindings("toolspec.json", createTools(createInput(STRING)), createTools(createInput(schema)));
  expect(await compareWith({ ...STRING, pattern: "^a" })).toMatchObject([
    {
      rule: "schema-change",
      severity: "notice",
      subject: "quote input leg pattern",
      message: expect.stringContaining('from absent to "^a"'),
    },
  ]);
  expect(await compareWith({ type: "str" })).toEqual([]);
});

it("warns of a migration to 1.0, in fix and in check", async () => {
  const directory = createRepository({ "agent-card.json": createLegacyCard() });
  expect((await runCommand(directory, ["fix", "--migrate"])).output).toContain("ADK");
  expect((await runCheck(directory, ["--base=HEAD"])).findings).toContainEqual(
    expect.objectContaining({ rule: "breaking-change", subject: "version" }),
  );
});

it.each([
  ["an edit with the same signature", "c2ln", { version: "9" }, "c2ln", ["stale-signature"]],
  ["an edit with a new signature", "c2ln", { version: "9" }, "bmV3", []],
  ["a placeholder", "${SIGNATURE}", { version: "9" }, "${SIGNATURE}", []],
  ["only a change of layout", "c2ln", {}, "c2ln", []],
])("checks the signature after %s", async (_name, previousSignature, fields, signature, expectedRules) => {
  const previous = createCard({ signatures: [{ protected: "e30", signature: previousSignature }] });
  const current = JSON.stringify(createCard({ ...fields, signatures: [{ protected: "e30", signature }] }));
  expect((await listChangeFindings("agent-card.json", previous, current)).map(({ rule }) => rule)).toEqual(expectedRules);
});

it.each([
  ["Breaking-Change-Approved", 0, "notice"],
  ["dependencies", 1, "error"],
])("with the label %s, exits with %d", async (name, expectedStatus, severity) => {
  const directory = createRepository({
    "toolspec.json": createTools(createInput(STRING)),
    [CONFIG]: "rules:\n  breaking-change: error\n",
  });
  writeFiles(directory, { "toolspec.json": createTools({}), "event.json": { pull_request: { labels: [{ name }] } } });
  const env = { GITHUB_EVENT_NAME: "pull_request", GITHUB_EVENT_PATH: "event.json" };
  const { status, findings, notes } = await runCheck(directory, ["--base=HEAD"], env);
  expect([status, findings.find(({ rule }) => rule === "breaking-change").severity]).toEqual([expectedStatus, severity]);
  expect(notes).toEqual(expectedStatus === 0 ? [expect.stringContaining('"breaking-change-approved" lowered 1 finding')] : []);
});

it("names the approval label in the comment of a pull request that has only notices", async () => {
  const hub = await startFakeGitHub({ "toolspec.json": createTools(createInput(STRING)) });
  const pullRequest = hub.openPullRequest({ "toolspec.json": createTools({}) });
  const run = await pullRequest.run({ "fail-on": "warning" }, { labels: [{ name: "breaking-change-approved" }] });
  expect(run.status).toBe(0);
  expect(hub.comments).toMatchObject([{ body: expect.stringMatching(/breaking-change-approved.* lowered 1 finding/) }]);
});
