// The report for hundreds of targets exceeds a pipe's buffer. No output may be lost at exit.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, inject, it } from "vitest";
import { createTempDirectory, runAction, runCheck, runCommand } from "../helpers/run.mjs";
import { createCard, createInterface, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const AMOUNT = 400;

function createManyCards(changes = {}) {
  const files = Array.from({ length: AMOUNT }, (_, index) => {
    const [name, url] = [`Agent ${index}`, `https://agents.example.com/${index}`];
    return [
      [`${index}/agent-card.json`, { ...createTaggedCard("vat"), name, supportedInterfaces: [createInterface(url)], ...changes }],
      [
        `${index}/registry-snapshot.json`,
        createSnapshot({ displayName: name, interfaces: [{ url, protocolBinding: "JSONRPC" }] }),
      ],
    ];
  });
  return createTempDirectory(Object.fromEntries(files.flat()));
}

it("checks and fixes hundreds of cards, with nothing on standard error", async () => {
  const directory = createManyCards({ capabilities: { streaming: "true" } });
  expect(await runCommand(directory, ["fix"])).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("400 files changed"),
  });
  for (const run of [await runCheck(directory), await runAction(directory)]) {
    expect(run).toMatchObject({ status: 1, stderr: "", findingSummaries: Array(AMOUNT).fill("missing-tag error") });
  }
});

it.each([
  ["blocks", ""],
  ["is refused when full", "process.stdout;"],
])("delivers the whole report to a slow reader, if a write %s", async (_how, start) => {
  const program = `${start}process.argv.splice(1, 0, "cli");require(${JSON.stringify(join(inject("bundle"), "cli.js"))})`;
  const child = spawn(process.execPath, ["--eval", program, "--", "--format=json"], { cwd: createManyCards(), env: {} });
  const ended = once(child, "exit");
  await once(child.stdout, "readable");
  await setTimeout(100);
  expect(JSON.parse(await text(child.stdout)).findings).toHaveLength(AMOUNT);
  expect(await ended).toEqual([1, null]);
});

it.runIf(existsSync("/dev/full")).each(["check", "render"])("%s is status 2 if the disk is full", (command) => {
  const { status, stderr } = spawnSync(process.execPath, [join(inject("bundle"), "cli.js"), command], {
    cwd: createTempDirectory({ "agent-card.json": createCard() }),
    env: {},
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining("Cannot write to standard output")]);
});
