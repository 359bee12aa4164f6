import { expect, it } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { CONFIG } from "../helpers/run.mjs";
import { createCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

it("comments if the base cannot be read, because the change may have disabled a rule", async () => {
  const github = await startFakeGitHub({ "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() });
  const pull = github.openPullRequest({
    "agent-card.json": createTaggedCard("vat"),
    [CONFIG]: "rules: {missing-tag: 'off'}",
  });
  github.fault = ({ path }) => (path.endsWith("/files") ? { status: 403, body: { message: "Not accessible" } } : undefined);
  expect((await pull.run({})).result).toBe("pass");
  expect(github.comments).toMatchObject([{ body: expect.stringContaining("The base could not be read") }]);
});
