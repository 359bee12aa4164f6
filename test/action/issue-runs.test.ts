import { expect, test } from "vitest";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { commitFiles, startTestRegistry } from "../helpers/run.mjs";
import { createAgent, createCard, createNamedCard, createTaggedCard } from "../helpers/samples.mjs";

const CARD = "agent-card.json";

async function startRepository(files) {
  const github = await startFakeGitHub(files);
  const registry = await startTestRegistry([createAgent(), createAgent(createNamedCard("B"), { id: "b" })]);
  const inputs = { ...registry.inputs, issue: true };
  const runJob = (job, overrides) => github.runScheduled({ ...inputs, ...overrides }, { env: { GITHUB_JOB: job } });
  return { hub: github, inputs, runJob, getStates: () => github.issues.map(({ state }) => state) };
}

test.each([
  ["a pushed tag", "refs/tags/v1", {}],
  ["a re-run", "refs/heads/main", { GITHUB_RUN_ATTEMPT: "2" }],
])("%s closes the issue only from the head of the default branch", async (_, ref, env) => {
  const { hub, inputs, runJob, getStates } = await startRepository({ [CARD]: createCard() });
  const oldCommit = commitFiles(hub.remote, {});
  commitFiles(hub.remote, { [CARD]: createTaggedCard("vat") });
  await runJob("drift");
  await hub.runOnRef("push", ref, oldCommit, inputs, env);
  expect(getStates()).toEqual(["open"]);
  await hub.runOnRef("push", ref, commitFiles(hub.remote, { [CARD]: createCard() }), inputs, env);
  expect(getStates()).toEqual(["closed"]);
});

test("a renamed job closes the old issue once it has checked all its items, and they are resolved", async () => {
  const { hub, runJob, getStates } = await startRepository({
    [CARD]: createTaggedCard("vat"),
    "b/agent-card.json": createNamedCard("B"),
  });
  await runJob("old");
  await runJob("new");
  await runJob("other", { card: "b" });
  expect(getStates()).toEqual(["open", "open"]);
  commitFiles(hub.remote, { [CARD]: createCard() });
  await runJob("new");
  expect(getStates()).toEqual(["closed", "closed"]);
});

test.each([
  ["an invalid input", { "fail-on": "sometimes" }],
  ["a warning that only it fails on", { "fail-on": "warning" }],
])("another job's issue for %s stays open", async (_, overrides) => {
  const card = createCard();
  card.supportedInterfaces.push({ ...card.supportedInterfaces[0], url: "http://localhost:8080/a2a" });
  const { runJob, getStates } = await startRepository({ [CARD]: card });
  await runJob("strict", overrides);
  expect((await runJob("lenient")).result).toBe("pass");
  expect(getStates()).toEqual(["open"]);
});

test("the summary and the issue have the same verdict", async () => {
  const { hub, runJob } = await startRepository({ [CARD]: createTaggedCard("vat") });
  const { summary } = await runJob("drift", { "fail-on": "never" });
  expect([summary, hub.issues[0].body].map((text) => /^## .*/m.exec(text)[0])).toEqual(
    Array(2).fill("## ⚠️ Agent Registry drift: passed, with drift"),
  );
});
