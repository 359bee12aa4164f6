import { execFileSync } from "node:child_process";
import { rmSync, symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readFileData } from "../../src/util/files.ts";
import { createTempDirectory, runCheck } from "../helpers/run.mjs";
import { createCard, createSnapshot } from "../helpers/samples.mjs";

const LIMIT = 2 ** 18;

it.each([0, 1, 2 ** 16 - 1, 2 ** 16, 2 ** 16 + 1, LIMIT])("reads all of %i bytes", (size) => {
  const text = "é".repeat(size >> 1) + "x".repeat(size % 2);
  const root = createTempDirectory({ file: text });
  expect(readFileData(join(root, "file"), LIMIT, { root }).toString()).toBe(text);
});

it("preserves bytes that are not UTF-8 after a later read", () => {
  const root = createTempDirectory({ latin: Buffer.from("café", "latin1"), next: "other text" });
  const [latin] = ["latin", "next"].map((name) => readFileData(join(root, name), LIMIT, { root }));
  expect(latin).toEqual(Buffer.from("café", "latin1"));
});

it("rejects a found card of 8 GiB without reading it", async () => {
  const directory = createTempDirectory({ "agent-card.json": "" });
  truncateSync(join(directory, "agent-card.json"), 2 ** 33);
  expect(await runCheck(directory)).toMatchObject({ status: 2, stderr: expect.stringContaining("limit of 5 MiB") });
});

it.each(["agent-card.json", "registry-snapshot.json"])("does not follow a found %s out of the repository", async (name) => {
  const { [name]: outside, ...inside } = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };
  const directory = createTempDirectory(inside);
  symlinkSync(join(createTempDirectory({ outside }), "outside"), join(directory, name));
  expect(await runCheck(directory)).toMatchObject({ status: 2, stderr: expect.stringContaining("leads out of the repository") });
});

it("checks the link on every read, because `wait` reads again minutes later", () => {
  const root = createTempDirectory({ file: "inside" });
  const file = join(root, "file");
  const checkout = { root };
  expect(readFileData(file, LIMIT, checkout).toString()).toBe("inside");
  rmSync(file);
  symlinkSync(join(createTempDirectory({ outside: "" }), "outside"), file);
  expect(() => readFileData(file, LIMIT, checkout)).toThrow("leads out of the repository");
});

it("does not block on a pipe that has a snapshot's name", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  execFileSync("mkfifo", [join(directory, "registry-snapshot.json")]);
  expect(await runCheck(directory)).toMatchObject({ status: 2, stderr: expect.stringContaining("not a regular file") });
});
