import { expect, it } from "vitest";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { createFleetCard, getCardPath, startFleet } from "../helpers/fleet.mjs";
import { CONFIG, createTempDirectory, runAction, runBundle, runCommand } from "../helpers/run.mjs";
import { APP, CARD_URL, createCard, createLegacyCard, createNamedCard } from "../helpers/samples.mjs";

const getLastLines = (text, lineCount) => text.trimEnd().split("\n").slice(-lineCount);

it("ends with a table of the targets that need attention, and counts the others", async () => {
  const { github, registry } = await startFleet(60, {
    [getCardPath(7)]: createNamedCard("Agent 7"),
    [getCardPath(41)]: createFleetCard(41, "vat", "tax"),
  });
  const { stdout } = await runBundle("cli.js", github.remote, registry.flags, registry.env);
  expect(getLastLines(stdout, 7)).toEqual([
    '- 60 targets: compared with Agent Registry, "acme/global"',
    "",
    "Status   Name      Source                           Findings",
    "failed   Agent 41  agents/agent-41/agent-card.json  missing-tag (2)",
    "warning  Agent 7   agents/agent-7/agent-card.json   stale-tag",
    "",
    "Failed: 2 errors, 1 warning.",
  ]);
  expect(stdout.match(/compared with/g)).toHaveLength(1);
});

it("names the scope of each row if they differ, and the targets that could not be checked", async () => {
  const config = "targets: [{card: agents/agent-0, project: acme}, {card: agents/agent-1, project: other}]";
  const { github, registry } = await startFleet(2, { [CONFIG]: config, [getCardPath(0)]: createFleetCard(0, "vat") });
  registry.fault = ({ path }) => (path.includes("/other/") ? createErrorResponse(403, "PERMISSION_DENIED", "No.") : undefined);
  const { stdout } = await runCommand(github.remote, registry.flags.slice(1), registry.env);
  expect(stdout).toMatch(/^failed +Agent 0 .* acme\/global +missing-tag\nnot checked +Agent 1 .* other\/global +-$/m);
});

it("lists a target that fails on a notice", async () => {
  const directory = createTempDirectory({ "a/agent-card.json": createCard(), "b/agent-card.json": createNamedCard("::B") });
  expect((await runCommand(directory)).stdout).not.toContain("Status");
  expect((await runCommand(directory, ["--fail-on=notice"])).stdout).toMatch(/^failed +::B .*not-compared/m);
});

const createLegacyCards = (cardCount) =>
  Object.fromEntries(
    Array.from({ length: cardCount }, (_, index) => [
      `${index}/agent-card.json`,
      createLegacyCard({ name: `Agent ${index}`, url: `${CARD_URL}/${index}` }),
    ]),
  );

it.each([
  [1, '"0/agent-card.json" uses A2A 0.3.'],
  [3, '"0/agent-card.json", "1/agent-card.json" and 1 more use A2A 0.3.'],
])("reports legacy-version in one line for %i cards, and keeps each finding in the JSON report", async (cardCount, expected) => {
  const { stdout, summary, annotations, findings } = await runAction(createTempDirectory(createLegacyCards(cardCount)));
  expect(stdout.match(/^notice\[legacy-version\].*\n(?! *-->)/gm)).toEqual([expect.stringContaining(expected)]);
  expect(stdout).not.toContain("protocolVersion");
  expect(summary.match(/legacy-version/g)).toHaveLength(1);
  expect(annotations.filter(({ title }) => title.startsWith("legacy-version"))).toHaveLength(1);
  expect(findings.filter(({ rule }) => rule === "legacy-version")).toHaveLength(cardCount);
});

it.each([
  [{ [CONFIG]: "rules: {legacy-version: warning}" }, []],
  [{}, ["--fail-on=notice"]],
])("shows each legacy-version finding with its line if the settings raise it (%#)", async (files, flags) => {
  const { stdout } = await runCommand(createTempDirectory({ ...createLegacyCards(2), ...files }), flags);
  expect(stdout.match(/\| +"protocolVersion"/g)).toHaveLength(2);
});

it("has no caret or line number for a finding about a whole file", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard() });
  const { stdout, summary, annotations, findings } = await runAction(directory);
  expect(stdout).toMatch(/^notice\[not-compared\].*\n --> agent-card\.json\n {2}= help/m);
  expect(summary).toContain("**not-compared**: ");
  expect([annotations[0].line, annotations[0].col]).toEqual(["1", undefined]);
  expect(findings).toMatchObject([{ line: 1, column: 1, excerpt: ["", "{", ""] }]);
});

it("keeps the caret for a syntax error in the first column", async () => {
  const { stdout } = await runCommand(createTempDirectory({ "agent-card.json": "```json\n{}" }));
  expect(stdout).toMatch(/agent-card\.json:1:1\n1 \| ```json\n {2}\| \^/);
});

it("does not list a registry that was read as not checked when another one fails", async () => {
  const { github, registry } = await startFleet(1);
  registry.fault = ({ path }) => (path.includes("/engines/") ? createErrorResponse(403, "PERMISSION_DENIED", "No.") : undefined);
  const { stdout } = await runCommand(github.remote, [...registry.flags, `--gemini-enterprise=${APP}`], registry.env);
  expect(stdout.match(/^not checked.*/gm)).toEqual([expect.stringContaining("Gemini Enterprise")]);
});
