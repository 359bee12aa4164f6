import { expect, it } from "vitest";
import { createDistinctAgent, createDistinctCard, startCatalog } from "../helpers/catalog.mjs";
import { readJson, readText, runAction } from "../helpers/run.mjs";
import { createBinding, createNoSpecAgent } from "../helpers/samples.mjs";

it("writes the summary, the page and the entries, with no checkout", async () => {
  const [billing, bare] = [createDistinctAgent("billing"), createNoSpecAgent(createDistinctCard("bare"), { id: "bare" })];
  const { directory, inputs } = await startCatalog([billing, bare, createBinding("link", billing.agentId, bare.agentId)]);
  const run = await runAction(
    directory,
    { ...inputs, command: "catalog", "html-file": "page.html", output: "catalog.json" },
    {},
    { useBundle: true },
  );
  expect(run).toMatchObject({ status: 0, findingSummaries: ["no-spec warning"], outputs: { result: "pass", warnings: "1" } });
  expect(run.summary).toMatch(/\| warning \| agent \| `bare` [\s\S]*```mermaid[\s\S]*no-spec/);
  expect(readText(directory, "page.html")).toContain("billing");
  expect(readJson(directory, "catalog.json")).toHaveLength(2);
});
