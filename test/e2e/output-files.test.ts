import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { createTempDirectory, readText, runBundle, serializeFile } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";

/** Sends SIGINT when the first temporary file is complete, in place of renaming it. */
const INTERRUPT_AT_RENAME = `
  require("node:fs").rename = () => {
    console.error("interrupting");
    process.kill(process.pid, "SIGINT");
    setTimeout(() => {}, 10_000);
  };`;

it
  .skipIf(process.platform === "win32")
  .each([["fix"], ["snapshot", "--from-card"], ["check", "--report-file=report.json"], ["check", "--sarif-file=report.sarif"]])(
  "leaves no temporary file if %s %s is interrupted",
  async (...args) => {
    const card = createCard({ capabilities: { streaming: "True" } });
    const directory = createTempDirectory({ "agent-card.json": card });
    const env = { NODE_OPTIONS: `--require=${createTempDirectory({ "preload.cjs": INTERRUPT_AT_RENAME })}/preload.cjs` };
    expect((await runBundle("cli.js", directory, args, env)).stderr).toContain("interrupting");
    expect([readdirSync(directory), readText(directory, "agent-card.json")]).toEqual([["agent-card.json"], serializeFile(card)]);
  },
);
