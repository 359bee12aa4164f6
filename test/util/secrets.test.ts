import { expect, test } from "vitest";
import { findSecrets, redactSecrets } from "../../src/util/secrets.ts";
import { createTempDirectory, parseWorkflowCommands, runCommand } from "../helpers/run.mjs";
import { createAgent, createCard, createSnapshot, createTaggedCard } from "../helpers/samples.mjs";

const FORMATS = ["text", "json", "markdown", "sarif", "github"];
const KEY_BODY = "a1B2c3D4e5".repeat(4);

test.each([
  "AKIAIOSFODNN7EXAMPLE",
  "https://a.example/login?password=forgot",
  "redis://default:mypassword@localhost:6379",
  "postgres://app:changeme@db/app",
  "https://a.example/docs?key=getting-started-with-v2",
])("%s is no secret", (text) => expect(findSecrets(text)).toEqual([]));

test.each([
  `AKIA${"IOSFODNN7QWERTY2"}`,
  "https://a.example/login?password=sunshine",
  "redis://default:mypassword91x@localhost:6379",
  "https://a.example/docs?key=deadbeef-4f1c-4a7e-9b3d-0c5e7a1f2b64",
])("%s is a secret", (text) => expect(findSecrets(text)).not.toEqual([]));

test.each(FORMATS)("a secret after a control character in a key of the registry's copy is not printed as %s", async (format) => {
  const keys = { [`a\nAIza${KEY_BODY}`]: 1, [`b\tghp_${KEY_BODY}`]: 1, [`c\u0001sk-${KEY_BODY}`]: 1 };
  const stored = createCard({ ...keys, nested: keys, list: [keys] });
  const directory = createTempDirectory({ "agent-card.json": createCard(), "registry-snapshot.json": createAgent(stored) });
  const { output } = await runCommand(directory, ["check", `--format=${format}`]);
  expect(output).toContain("metadata-drift");
  expect(output).not.toContain(KEY_BODY.slice(0, 20));
});

test("a line break in a directory name starts no line of a Markdown report", async () => {
  const name = "a\n::error::forged";
  const directory = createTempDirectory({
    [`${name}/agent-card.json`]: createTaggedCard("vat"),
    [`${name}/registry-snapshot.json`]: createSnapshot(),
  });
  const { stdout } = await runCommand(directory, ["check", "--format=markdown"]);
  expect(stdout).toContain("services update");
  expect(parseWorkflowCommands(stdout)).toEqual([]);
});

test.each(["first", "second"])("a run's token is redacted only in the test that gave it: %s test", async () => {
  expect(redactSecrets("opaque-value")).toBe("opaque-value");
  await runCommand(createTempDirectory({ "agent-card.json": createCard() }), ["check"], { AGENT_BEARER_TOKEN: "opaque-value" });
  expect(redactSecrets("opaque-value")).toBe("************");
});
