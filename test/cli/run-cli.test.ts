import { expect, it } from "vitest";
import { createErrorResponse, TOKEN } from "../helpers/fake-registry.mjs";
import { createTempDirectory, runAction, runBundle, runCommand, startTestRegistry } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";

it("logs each request and each error's stack in debug mode only, without the token", async () => {
  const registry = await startTestRegistry();
  registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", `Denied for ${TOKEN}`);
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  const debugRuns = [
    await runBundle("cli.js", directory, ["--debug", ...registry.flags], registry.env),
    await runAction(directory, registry.inputs, { RUNNER_DEBUG: "1" }),
  ];
  for (const { stderr } of debugRuns) {
    expect(stderr).toMatch(/^debug: GET http:\S+\/locations\/global\/agents\?… 403 \d+ ms$/m);
    expect(stderr).toMatch(/^debug: +at createApiError /m);
    expect(stderr).not.toContain(TOKEN);
  }
  expect((await runCommand(directory, registry.flags, registry.env)).output).not.toContain("debug:");
});

it("logs the system error that caused a failure", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), file: "" });
  const { status, stderr } = await runCommand(directory, ["render", "--debug", "--output=file/card.json"]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^debug: Caused by: Error: E[A-Z]+/m)]);
});
