import { expect, it } from "vitest";
import { createTempDirectory, ROOT, runAction } from "../helpers/run.mjs";
import { createCard, createNamedCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

it("annotates the three errors of the drifted fixture, with no inputs and no token", async () => {
  const run = await runAction(`${ROOT}fixtures/drifted`);
  expect(run.status).toBe(1);
  expect(
    run.annotations.map(({ name, file, line, col, endColumn, title }) => [name, `${file}:${line}:${col}-${endColumn}`, title]),
  ).toEqual([
    ["error", "agent-card.json:14:5-29", "version-mix: A2A 0.3 and 1.0 mixed in one card"],
    ["error", "agent-card.json:23:35-40", "missing-tag: A tag is not indexed"],
    ["error", "agent-card.json:7:14-48", "stale-endpoint: The registry sends callers to an old endpoint"],
  ]);
  expect(run.outputs).toMatchObject({ result: "fail", drift: "true", errors: "3", warnings: "0" });
  await expect(run.summary).toMatchFileSnapshot("drifted-summary.txt");
});

it.each([
  ["clean", 0, "pass", "false"],
  ["clean-0.3", 0, "pass", "false"],
  ["mcp-server", 0, "pass", "unknown"],
  ["mixed", 1, "fail", "false"],
  ["absent", 2, "error", "unknown"],
])("sets the result for the fixture %s", async (name, status, result, drift) => {
  expect(await runAction(ROOT, { card: `fixtures/${name}`, url: "", search: "" })).toMatchObject({
    status,
    outputs: { result, drift },
  });
});

it("reports that nothing was compared", async () => {
  const run = await runAction(createTempDirectory({ "agent-card.json": createCard() }));
  expect(run).toMatchObject({
    status: 0,
    outputs: { drift: "unknown" },
    summary: expect.stringContaining("Not compared with Agent Registry"),
  });
});

it("annotates check errors first, within the limit of ten", async () => {
  const items = createTaggedCard(..."abcdefghijkl");
  const files = {
    "agent-card.json": items,
    "registry-snapshot.json": createSnapshot(),
    "b/agent-card.json": createCard(),
    "b/registry-snapshot.json": "{",
  };
  const run = await runAction(createTempDirectory(files));
  expect(run.annotations).toHaveLength(10);
  expect(run.annotations[0]).toMatchObject({ title: "Could not check", file: "b/registry-snapshot.json", line: "1" });
  expect(run.summary.match(/\*\*missing-tag\*\*/g)).toHaveLength(12);
});

it("lists the failing one of 100 targets first, and collapses the rest", async () => {
  const files = Array.from({ length: 100 }, (_, index) => [
    `${index}/agent-card.json`,
    { ...createNamedCard(`Agent ${index}`), owner: index === 77 ? "ap" : undefined },
  ]);
  const { summary } = await runAction(createTempDirectory(Object.fromEntries(files)));
  const [open, notices, table] = summary.split("<details>");
  expect(open.match(/Agent \d+/g)).toEqual(["Agent 77", "Agent 77"]);
  expect([notices, table].map((text) => text.match(/Agent \d+/g).length)).toEqual([99, 99]);
});

it("keeps the summary under GitHub's limit", async () => {
  const items = createTaggedCard(...Array.from({ length: 1000 }, (_, index) => `é${index}`));
  const files = [..."abcdefghi"].flatMap((directory) => [
    [`${directory}/agent-card.json`, items],
    [`${directory}/registry-snapshot.json`, createSnapshot()],
  ]);
  const { summary } = await runAction(createTempDirectory(Object.fromEntries(files)));
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/Truncated: \d+ more findings/);
});
