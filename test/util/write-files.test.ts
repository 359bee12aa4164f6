import { chmodSync, lstatSync, openSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { replaceFiles } from "../../src/util/write-files.ts";
import { createTempDirectory, readText } from "../helpers/run.mjs";

it("replaces a file atomically through its link, and keeps its mode", async () => {
  const directory = createTempDirectory({ real: "old" });
  const [real, link] = [join(directory, "real"), join(directory, "link")];
  chmodSync(real, 0o664);
  symlinkSync("real", link);
  const reader = openSync(link, "r");
  expect((await replaceFiles(new Map([[link, "new"]]))).size).toBe(0);
  expect([readText(directory, "real"), readFileSync(reader, "utf8")]).toEqual(["new", "old"]);
  expect([lstatSync(link).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o664]);
});

it("writes the other files if one fails, and leaves no temporary file", async () => {
  const directory = createTempDirectory({ "taken/file": "" });
  const failures = await replaceFiles(new Map(["taken", "new/file"].map((path) => [join(directory, path), "text"])));
  expect([...failures.keys()]).toEqual([join(directory, "taken")]);
  expect([readdirSync(directory), readText(directory, "new/file")]).toEqual([["new", "taken"], "text"]);
});
