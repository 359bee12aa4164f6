import { expect, it } from "vitest";
import { createTempDirectory, runCheck, serializeFile } from "../helpers/run.mjs";
import { applyEdit, createCard, createSnapshot, createToolSnapshot, createToolSpec } from "../helpers/samples.mjs";

const createTemplate = (value) => serializeFile({ ...value, capabilities: { streaming: "?" } }).replace('"?"', "{{STREAMING}}");
const runTemplateCheck = (template, ...variables) =>
  runCheck(createTempDirectory({ "card.json.tftpl": template, "registry-snapshot.json": createSnapshot() }), [
    "card.json.tftpl",
    ...variables.map((pair) => `--variables=${pair}`),
  ]);

it("checks a template that is JSON only once filled, on its own lines", async () => {
  expect((await runTemplateCheck(createTemplate(createCard()), "STREAMING=true")).findingSummaries).toEqual([]);
  const template = createTemplate(applyEdit(createCard(), ({ skills }) => skills[1].tags.push("{{TAG}}")));
  const line = template.split("\n").findIndex((text) => text.includes("{{TAG}}")) + 1;
  const { findings } = await runTemplateCheck(template, "STREAMING=true", "TAG=vat");
  expect(findings).toMatchObject([{ rule: "missing-tag", subject: "vat", file: "card.json.tftpl", line }]);
});

it("is invalid JSON while a variable is missing", async () => {
  expect((await runTemplateCheck(createTemplate(createCard()), "OTHER=1")).findingSummaries).toEqual(["invalid-json error"]);
});

it("fills a tool spec, and detects a secret in a variable's value", async () => {
  const { name } = createToolSpec().tools[0];
  const spec = applyEdit(createToolSpec(), ({ tools }) => Object.assign(tools[0], { name: "<NAME>" }));
  const directory = createTempDirectory({ "toolspec.json": spec, "registry-snapshot.json": createToolSnapshot() });
  expect((await runCheck(directory, [`--variables=NAME=${name}`])).findingSummaries).toEqual([]);
  const key = `AIza${"Sy4kQ9".repeat(6)}`;
  const { findingSummaries, output } = await runCheck(directory, [`--variables=NAME=${key}`]);
  expect(findingSummaries).toContain("secret error");
  expect(output).not.toContain(key);
});
