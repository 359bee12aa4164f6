// One rule that reports thousands of findings in one file.
import { expect, it } from "vitest";
import { commitFiles, createRepository, createTempDirectory, runCheck } from "../helpers/run.mjs";
import { addTags, createCard, createSnapshot } from "../helpers/samples.mjs";

const createTags = (amount) => Array.from({ length: amount }, (_, index) => `t${index}`);
const createFiles = (names) => ({ "agent-card.json": addTags(createCard(), names), "registry-snapshot.json": createSnapshot() });
const filterTagFindings = ({ findings }) => findings.filter(({ rule }) => rule === "missing-tag");

it("lists 1,000 findings of one rule, and counts the rest", async () => {
  const report = await runCheck(createTempDirectory(createFiles(createTags(1500))), ["--max-bytes=999999"]);
  expect(filterTagFindings(report).map(({ subject }) => subject)).toEqual(createTags(1000));
  expect(report).toMatchObject({ result: "fail", counts: { error: 1500 } });
  expect(report.notes).toEqual(['"agent-card.json" has 500 more findings of missing-tag, counted and not listed.']);
});

it("lists all of exactly 1,000", async () => {
  const report = await runCheck(createTempDirectory(createFiles(createTags(1000))), ["--max-bytes=999999"]);
  expect([filterTagFindings(report).length, report.counts.error, report.notes]).toEqual([1000, 1000, []]);
});

it("lists a new finding even if existing findings exceed the limit", async () => {
  const directory = createRepository(createFiles(createTags(1500)));
  commitFiles(directory, { "agent-card.json": addTags(createCard(), [...createTags(1500), "vat"]) });
  const report = await runCheck(directory, ["--max-bytes=999999", "--base=HEAD~", "--only-new"]);
  expect(report.result).toBe("fail");
  expect(filterTagFindings(report).filter(({ status }) => status !== "existing")).toMatchObject([{ subject: "vat" }]);
  expect(filterTagFindings(report)).toHaveLength(1001);
});
