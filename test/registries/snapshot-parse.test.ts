import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { parseSnapshot } from "../../src/registries/snapshot/parse.ts";
import { toSnapshotItem } from "../../src/registries/snapshot/serialize.ts";
import { checkSpec, formatFindings } from "../helpers/check-spec.mjs";
import { ROOT, serializeFile } from "../helpers/run.mjs";
import { createAgent, createCard, createNamedCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const drifted = createTaggedCard("vat");
const other = createAgent(createNamedCard("Other"), { id: "other" });

it.each([
  ["a list response", { agents: [other, createAgent()], somethingNew: 1 }],
  ["an array", [other, createSnapshot()]],
  ["an array of pages", [{ agents: [other] }, { agents: [createAgent()] }]],
  ["a page that has the entry", { agents: [createAgent()], nextPageToken: "next" }],
  ["gcloud's YAML", stringify(createAgent())],
  ["gcloud's YAML stream", `---\n${stringify(other)}---\n${stringify(createAgent())}`],
  ["YAML with a bare version", stringify(createSnapshot()).replace('"1.0"', "1.0")],
  ["what PowerShell saves", Buffer.from(`\ufeff${serializeFile(createAgent())}`, "utf16le")],
])("reads %s", async (_form, saved) => {
  expect(formatFindings(await checkSpec(drifted, saved))).toEqual(['missing-tag error "vat"']);
});

const aliasBomb = `a0: &a0 [x]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]\n`).join("")}`;

it.each([
  ['"searchKeywords" is missing', createSnapshot({ searchKeywords: undefined })],
  ['Did you mean "skillsIndexed"', createSnapshot({ skillsIndexed: undefined, skillIndexed: [] })],
  ['"specType" is "A2A"', createSnapshot({ specType: "A2A" })],
  ["not the agent's", createSnapshot({ cardVersion: "2.4.0" })],
  ["must be a list", createSnapshot({ searchKeywords: "a" })],
  ["must be a list", { ...createAgent(), skills: {} }],
  ["must be a list", { agents: {} }],
  ["a saved error", { error: { code: 403 } }],
  ["an agent card", createCard()],
  ["a Service", { name: "projects/p/locations/l/services/s", agentSpec: {} }],
  ["not a snapshot entry", [1]],
  ["not a snapshot entry", "Listed 0 items."],
  ["one page of a longer list", { agents: [other], nextPageToken: "next" }],
  ["is empty", ""],
  ["twice", serializeFile(createSnapshot()).replace("{", '{"interfaces": [],')],
  ["before every bracket is closed", '{"displayName": '],
  ["not valid YAML", "a: b: c"],
  ["alias", aliasBomb],
  ["200 levels", `${"[".repeat(201)}${"]".repeat(201)}`],
  ["200 levels", "&a {b: *a}"],
])("rejects with: %s", async (cause, saved) => {
  await expect(checkSpec(createCard(), saved)).rejects.toMatchObject({
    message: expect.stringContaining(cause),
    details: { file: "registry-snapshot.json" },
  });
});

// Users have stored files like these. Add one for each change of format, and never edit one.
const RELEASED = `${ROOT}test/registries/released-snapshots`;

it.each(readdirSync(RELEASED))("opens the released %s whole", async (name) => {
  const bytes = readFileSync(`${RELEASED}/${name}`);
  const { storedEntries } = await parseSnapshot(name, bytes);
  expect(storedEntries.map(({ entry }) => toSnapshotItem(entry))).toMatchObject([JSON.parse(bytes.toString())].flat());
});
