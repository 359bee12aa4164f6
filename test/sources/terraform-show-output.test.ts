import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createTempDirectory, runCheck } from "../helpers/run.mjs";
import { createAgentService, createPlan, planCreate } from "../helpers/terraform.mjs";

const SECRET = "planted-secret";
const formatShowOutput = (extraValues) =>
  JSON.stringify({ variables: { key: { value: SECRET } }, ...createPlan([planCreate("a", createAgentService())], extraValues) });
const checkPlan = (contents) => runCheck(createTempDirectory({ "plan.json": contents }), ["--terraform=plan.json"]);
const logLine = JSON.stringify({ "@level": "info", "@message": SECRET, type: "version" });

it.each([
  ["a plan that errored", formatShowOutput({ errored: true }), "The plan errored"],
  ["a newer format", formatShowOutput({ format_version: "2.0" }), "format_version 2"],
  [
    "the wrapper's first line",
    `[command]/runner/terraform-bin show -json tfplan\n${formatShowOutput()}\n`,
    "terraform_wrapper: false",
  ],
  ["the wrapper's last lines", `${formatShowOutput()}\n::debug::stdout: ${formatShowOutput()}\n`, "terraform_wrapper: false"],
  ["a binary plan", Buffer.from(`PK\x03\x04\xff${SECRET}`, "latin1"), "terraform show -json tfplan > plan.json"],
  ["the log of plan -json", `${logLine}\n${logLine}\n`, "This is the log"],
  ["a log of one line", logLine, "This is the log"],
  ["a stored state", { version: 4, lineage: SECRET, resources: [] }, "terraform show -json > state.json"],
  ["the plan for people", `Terraform will perform the following actions: ${SECRET}`, 'not what "show -json" prints'],
  ["half a plan", formatShowOutput().slice(0, 45), "truncated"],
  ["an empty file", "", "The file is empty"],
  ["the output of validate -json", { format_version: "1.0", valid: true }, "neither a plan nor a state"],
  ["an empty object", {}, "neither a plan nor a state"],
])("rejects %s, and quotes none of it", async (_name, contents, cause) => {
  const run = await checkPlan(contents);
  expect(run).toMatchObject({ status: 2, errors: [{ file: "plan.json", message: expect.stringContaining(cause) }] });
  expect(run.output).not.toContain("planted");
});

it("rejects a plan over 64 MiB by its size", async () => {
  const directory = createTempDirectory({ "plan.json": "" });
  truncateSync(join(directory, "plan.json"), 64 * 2 ** 20 + 1);
  expect(await runCheck(directory, ["--terraform=plan.json"])).toMatchObject({
    status: 2,
    errors: [{ message: expect.stringContaining("exceeds the limit of 64 MiB") }],
  });
});

it("rejects a missing plan", async () => {
  expect(await runCheck(createTempDirectory(), ["--terraform=plan.json"])).toMatchObject({
    status: 2,
    errors: [{ message: expect.not.stringContaining('"card"') }],
  });
});

it.each([
  ["UTF-16, as PowerShell writes it", Buffer.from(`\ufeff${formatShowOutput()}\r\n`, "utf16le")],
  ["UTF-8 with a byte order mark", `\ufeff${formatShowOutput()}`],
  ["a newer minor format", formatShowOutput({ format_version: "1.99" })],
])("reads %s", async (_name, contents) => {
  expect(await checkPlan(contents)).toMatchObject({ status: 0, targets: [{ kind: "agent" }] });
});
