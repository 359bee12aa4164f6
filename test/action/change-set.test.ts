import { describe, expect, it } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { CONFIG, commitFiles, runGit } from "../helpers/run.mjs";
import { createCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const pair = { "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() };

describe("the action's base", () => {
  it("comes from the event, regardless of the config file and the input", async () => {
    const github = await startFakeGitHub(pair);
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat"), [CONFIG]: "{base: HEAD, only-new: true}" });
    const failed = { status: 1, findings: expect.arrayContaining([expect.objectContaining({ status: "pending" })]) };
    expect(await pull.run({ "only-new": true })).toMatchObject(failed);
    expect(await pull.runInQueue({ base: "HEAD" })).toMatchObject({
      ...failed,
      stdout: expect.stringContaining('"base" is ignored'),
    });
  });

  it("comes from the input after a push, and never from the config file", async () => {
    const github = await startFakeGitHub({
      ...pair,
      "agent-card.json": createTaggedCard("vat"),
      [CONFIG]: "{base: HEAD, only-new: true}",
    });
    const runOnPush = (inputs) =>
      github.runOnRef("push", "refs/heads/main", runGit(github.remote, "rev-parse", "HEAD").trim(), inputs);
    expect(await runOnPush({})).toMatchObject({ status: 1, findings: [{ status: "new" }] });
    expect(await runOnPush({ base: "HEAD" })).toMatchObject({ status: 0, findings: [{ status: "existing" }] });
  });

  it("is an error if only the base is checked out", async () => {
    const github = await startFakeGitHub(pair);
    const pull = github.openPullRequest({ "agent-card.json": createTaggedCard("vat") });
    const refused = { status: 2, errors: [{ message: expect.stringContaining("has not checked out the pull request") }] };
    expect(await pull.run({}, { at: pull.base.sha })).toMatchObject(refused);
    const event = "pull_request_target";
    expect(await pull.run({}, { event, at: commitFiles(github.remote, { README: "newer" }) })).toMatchObject(refused);
    expect([(await pull.run({}, { event })).status, (await pull.run({}, { event, atHead: true })).status]).toEqual([1, 1]);
    expect(
      (
        await pull.run(
          {},
          { event, merged: true, at: commitFiles(github.remote, { "agent-card.json": createTaggedCard("vat") }) },
        )
      ).status,
    ).toBe(1);
  });
});
