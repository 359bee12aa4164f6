import { expect, it } from "vitest";
import { MAX_SPEC_BYTES } from "../../src/util/limits.ts";
import { createRepository, createTempDirectory, runCommand, serializeFile } from "../helpers/run.mjs";
import { CARD_URL, createCard, createInterface, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const files = { "saved.json": createSnapshot() };

it("checks a card from a pipe, and shows its line", async () => {
  const runWithStdin = (input) => runCommand(createTempDirectory(files), ["check", "-", "--snapshot=saved.json"], {}, input);
  expect((await runWithStdin(serializeFile(createCard()))).status).toBe(0);
  expect(await runWithStdin(serializeFile(createTaggedCard("vat")))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/error\[missing-tag\][\s\S]*\| +"vat"/),
  });
});

it("has no base, and no file for an annotation", async () => {
  const args = ["-", "--snapshot=saved.json", "--base=HEAD", "--pending=allow", "--format=github"];
  const { status, stdout } = await runCommand(createRepository(files), args, {}, serializeFile(createTaggedCard("vat")));
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^::warning title=[^,]*missing-tag/)]);
  expect(stdout).not.toContain("file=");
});

it.each([
  ["standard input is empty", "\n"],
  ["exceeds the limit of 5 MiB", " ".repeat(MAX_SPEC_BYTES + 1)],
])("is status 2 with: %s", async (cause, input) => {
  expect(await runCommand(createTempDirectory(), ["-"], {}, input)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

it("renders a card from a pipe", async () => {
  const local = serializeFile(createCard({ supportedInterfaces: [createInterface("http://localhost:8000")] }));
  expect(await runCommand(createTempDirectory(), ["render", "-", `--url=${CARD_URL}`], {}, local)).toMatchObject({
    status: 0,
    stdout: serializeFile(createCard()),
  });
});
