import { expect, it, onTestFinished, vi } from "vitest";
import { BOT } from "../helpers/fake-github.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { createFleetCard, createFleetEntry, getCardPath, parseFirstTable, startFleet } from "../helpers/fleet.mjs";
import { commitFiles, ROOT, readText } from "../helpers/run.mjs";
import { testClock } from "../helpers/runtime.mjs";
import { createAgent, createTaggedCard } from "../helpers/samples.mjs";

async function setUp(agentCount, files) {
  const { github, registry } = await startFleet(agentCount, files);
  /** Runs the scheduled workflow on `date`, and returns the issue's title and the name and date of each row. */
  async function runOnDate(date, inputs = {}) {
    const offsetMs = Date.parse(date) - Date.now();
    const spy = vi.spyOn(testClock, "now").mockImplementation(() => Date.now() + offsetMs);
    onTestFinished(() => spy.mockRestore());
    await github.runScheduled({ ...registry.inputs, issue: true, ...inputs });
    const [{ title, body }] = github.issues;
    const [header, ...rows] = parseFirstTable(body);
    const dates = rows.map((cells) => [cells[1], cells[header.indexOf("Since")]?.replaceAll("\u2011", "-")]);
    return [title, ...dates.filter(([, since]) => since).map((cells) => cells.join(" "))];
  }
  return { github, registry, runOnDate };
}

it("keeps the date on which each target began to drift, and names the agent or the count in the title", async () => {
  const { github, registry, runOnDate } = await setUp(3, { [getCardPath(0)]: createFleetCard(0, "vat") });
  const first = ["Agent Registry drift: Agent 0", "`Agent 0` 2030-03-01"];
  expect([await runOnDate("2030-03-01"), await runOnDate("2030-03-02"), github.writes().length]).toEqual([first, first, 1]);

  commitFiles(github.remote, { [getCardPath(0)]: createFleetCard(0, "tax"), [getCardPath(2)]: createFleetCard(2, "vat") });
  const both = ["Agent Registry drift: 2 agents", "`Agent 0` 2030-03-01", "`Agent 2` 2030-03-03"];
  expect(await runOnDate("2030-03-03")).toEqual(both);

  registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", "No.");
  expect(await runOnDate("2030-03-04")).toEqual(both);

  Object.assign(registry, { fault: undefined, resources: registry.resources.with(0, createFleetEntry(0, "tax")) });
  expect(await runOnDate("2030-03-05")).toEqual(["Agent Registry drift: Agent 2", "`Agent 2` 2030-03-03"]);

  registry.resources[0] = createFleetEntry(0);
  expect(await runOnDate("2030-03-06")).toContain("`Agent 0` 2030-03-06");
});

it("keeps the date and the count of a target that a run did not check", async () => {
  const files = { [getCardPath(0)]: createFleetCard(0, "vat"), [getCardPath(1)]: createFleetCard(1, "vat") };
  const { github, runOnDate } = await setUp(2, files);
  await runOnDate("2030-03-01", { card: getCardPath(0) });
  expect(await runOnDate("2030-03-02", { card: getCardPath(1) })).toEqual([
    "Agent Registry drift: 2 agents",
    "`Agent 1` 2030-03-02",
  ]);
  expect(github.issues[0].body).toContain("`acme/global`, since 2030-03-01");
  expect((await runOnDate("2030-03-03")).slice(1)).toEqual(["`Agent 0` 2030-03-01", "`Agent 1` 2030-03-02"]);
});

it("keeps the date when an unregistered card is registered with drift", async () => {
  const { registry, runOnDate } = await setUp(1, { [getCardPath(0)]: createFleetCard(0, "vat") });
  const entries = registry.resources.splice(0);
  await runOnDate("2030-03-01", { location: "" });
  registry.resources = entries;
  expect(await runOnDate("2030-03-02", { location: "" })).toContain("`Agent 0` 2030-03-01");
});

it.each(["released-issue.txt", "released-issue-0.2.txt"])(
  "gives an upper bound for the date of an item of %s",
  async (fixture) => {
    const { github, registry, runOnDate } = await setUp(0, { "agent-card.json": createTaggedCard("vat") });
    registry.resources = [createAgent()];
    const body = readText(ROOT, `test/action/${fixture}`);
    github.issues.push({ number: 1, state: "open", user: BOT, labels: [], title: "Agent Registry drift", body });
    const expected = ["Agent Registry drift: Invoice Desk", "`Invoice Desk` 2030-03-01 or earlier"];
    expect([await runOnDate("2030-03-01"), await runOnDate("2030-03-02")]).toEqual([expected, expected]);
  },
);

it("has owners, mentions nobody, and keeps a title that a person wrote", async () => {
  const card = { ...createFleetCard(0), name: `@octocat\n#1 ${"x".repeat(300)}` };
  const { github, runOnDate } = await setUp(1, { [getCardPath(0)]: card, ".github/CODEOWNERS": "* @acme/billing" });
  const [title] = await runOnDate("2030-03-01", { key: "k".repeat(300) });
  expect(title).toMatch(/^Agent Registry drift: @\u200boctocat\\u000a#\u200b1 x+… \(k+…\)$/);
  expect(title.length).toBeLessThan(256);
  const [issue] = github.issues;
  expect([parseFirstTable(issue.body)[1][2], /@\w/.test(issue.body.replace(/```sh.*?```/gs, ""))]).toEqual([
    "`@acme/billing`",
    false,
  ]);
  issue.title = "Waiting for the billing team";
  commitFiles(github.remote, { [getCardPath(0)]: createFleetCard(0, "vat") });
  expect(await runOnDate("2030-03-02", { key: "k".repeat(300) })).toContain("Waiting for the billing team");
});

it("says in the title that nothing could be checked", async () => {
  const { github, registry } = await setUp(1);
  await github.runScheduled({ ...registry.inputs, issue: true, "fail-on": "sometimes" });
  expect(github.issues[0].title).toBe("Agent Registry drift: could not check");
});

it("carries over the open and the collapsed sections that a run did not check, and then closes", async () => {
  const indexes = [0, 1, 2, 3, 4, 5];
  const files = Object.fromEntries(indexes.map((index) => [getCardPath(index), createFleetCard(index, `tag-${index}`)]));
  const { github, registry, runOnDate } = await setUp(6, files);
  await runOnDate("2030-03-01");
  await runOnDate("2030-03-02", { card: getCardPath(0) });
  const [, appendix] = github.issues[0].body.split("## Not checked in this run");
  expect(appendix.match(/tag-\d|<\/?details/g)).toEqual(["tag-1", "tag-2", "tag-3", "tag-4", "tag-5"]);
  registry.resources = indexes.map((index) => createFleetEntry(index, `tag-${index}`));
  await runOnDate("2030-03-03");
  expect(github.issues).toMatchObject([{ state: "closed", title: "Agent Registry drift: 6 agents" }]);
});
