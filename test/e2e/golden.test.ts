// The machine-readable output for every fixture. `vitest run --update` rewrites the stored files after an intended change.
import { cpSync, readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { createTempDirectory, ROOT, readText, runBundle } from "../helpers/run.mjs";

const PROSE_KEYS = ["message", "help", "notes"];

const omitProse = (report) =>
  `${JSON.stringify(JSON.parse(report), (key, value) => (PROSE_KEYS.includes(key) ? undefined : value), 1)}\n`;

/** Copies the fixtures without the monorepo's config file, which needs a live registry. */
function copyFixtures() {
  const directory = createTempDirectory();
  cpSync(`${ROOT}fixtures`, directory, { recursive: true, filter: (path) => !path.endsWith(".github") });
  return directory;
}

const SOURCES = [".", "monorepo/broken/*.json"];

it("reports the stored findings, positions, commands and fingerprints", async () => {
  const { stdout } = await runBundle("cli.js", copyFixtures(), ["check", "--format=json", ...SOURCES]);
  await expect(omitProse(stdout)).toMatchFileSnapshot("golden/report.json");
});

it("writes the stored snapshots", async () => {
  const sources = readdirSync(`${ROOT}fixtures`).filter((name) => name !== "monorepo");
  const directory = copyFixtures();
  const { status } = await runBundle("cli.js", directory, [
    "snapshot",
    "--from-card",
    "--output=all.json",
    ...sources,
    "monorepo/agents",
  ]);
  expect(status).toBe(0);
  await expect(readText(directory, "all.json")).toMatchFileSnapshot("golden/snapshot.json");
});

it.each([
  ["fix", []],
  ["migrate", ["--migrate"]],
])("prints the stored %s diff", async (name, flags) => {
  const { stdout } = await runBundle("cli.js", copyFixtures(), ["fix", "--dry-run", ...flags, ...SOURCES]);
  await expect(`${stdout.match(/^[-+@ ].*/gm).join("\n")}\n`).toMatchFileSnapshot(`golden/${name}.diff`);
});
