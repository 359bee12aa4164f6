import { expect, test } from "vitest";
import { parseYaml } from "../../src/formats/yaml.ts";
import { CONFIG, createTempDirectory, runCheck } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";

test("the config file can use one anchor 300 times", async () => {
  const targets = Array.from({ length: 300 }, (_, index) => `  - {card: agent-card.json, entry: id-${index}, rules: *rules}\n`);
  const directory = createTempDirectory({
    "agent-card.json": createCard(),
    [CONFIG]: `rules: &rules {missing-tag: warning}\ntargets:\n${targets.join("")}`,
  });
  const report = await runCheck(directory);
  expect([report.errors, report.targets.length]).toEqual([[], 300]);
});

test.each([
  ["a long string", `a: &a ${"x".repeat(100_000)}\nb: [${"*a, ".repeat(99)}]`],
  [
    "nested merge keys",
    `a0: &a0 {x: 1}\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} {<<: [*a${n}, *a${n}]}\n`).join("")}`,
  ],
])("aliases of %s that expand beyond the limit are refused", (_, text) => {
  expect(() => parseYaml("a.yml", text, "The file")).toThrow("aliases expand it by more than 5 MiB");
});
