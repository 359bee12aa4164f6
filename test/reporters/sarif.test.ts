import { expect, it } from "vitest";
import { createTempDirectory, runCommand, serializeFile, startTestServer } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";

it("gives a finding with no file a relative location with no scheme, and names its source", async () => {
  const broken = createCard({ skills: [] });
  const { origin } = await startTestServer(() => ({ body: broken }));
  const sources = [
    [`${origin}/a/card.json`, `127.0.0.1/a/card.json`, `In ${origin}/a/card.json, line `],
    ["-", "standard-input", "In standard input, line "],
  ];
  for (const [source, uri, start] of sources) {
    const { stdout } = await runCommand(createTempDirectory(), [source, "--format=sarif"], {}, serializeFile(broken));
    const { locations, message } = JSON.parse(stdout).runs[0].results.find(({ ruleId }) => ruleId === "no-skills");
    const region = { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 };
    expect(locations).toEqual([{ physicalLocation: { artifactLocation: { uri }, region } }]);
    expect(message.text.slice(0, start.length)).toBe(start);
  }
});
