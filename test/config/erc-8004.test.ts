import { expect, it } from "vitest";
import { createRepository, createTempDirectory, runCheck, writeFiles } from "../helpers/run.mjs";
import { createCard, createLegacyCard } from "../helpers/samples.mjs";

const REGISTRATION = {
  type: "https://eips.ethereum.org/EIPS/eip-8004#registration-v1",
  name: "Desk",
  services: [],
  skills: ["ocr"],
};
const FILE = "chain/agent-card.json";
const WRONG_KIND = { rule: "wrong-kind", file: FILE, message: expect.stringContaining("ERC-8004") };

it("skips a discovered registration with a note, and reports a named one", async () => {
  const directory = createTempDirectory({ "agent-card.json": createCard(), [FILE]: REGISTRATION });
  expect(await runCheck(directory)).toMatchObject({
    status: 0,
    targets: [{ file: "agent-card.json" }],
    notes: [expect.stringMatching(/"chain\/agent-card.json".*ERC-8004/)],
  });
  expect(await runCheck(directory, [FILE])).toMatchObject({ status: 1, findings: [WRONG_KIND], notes: [] });
  expect(await runCheck(directory, [".", FILE])).toMatchObject({ status: 1, notes: [] });
  expect(await runCheck(directory, ["chain"])).toMatchObject({
    status: 2,
    notes: expect.arrayContaining([expect.stringContaining("ERC-8004")]),
  });
});

it("checks a card that is also a registration", async () => {
  const { targets, notes } = await runCheck(createTempDirectory({ [FILE]: createLegacyCard({ type: REGISTRATION.type }) }));
  expect([targets.length, notes]).toEqual([1, []]);
});

it("reports a card that the change replaces with a registration", async () => {
  const directory = writeFiles(createRepository({ [FILE]: createCard() }), { [FILE]: REGISTRATION });
  expect(await runCheck(directory, ["--base=HEAD"])).toMatchObject({ status: 1, findings: [WRONG_KIND] });
});
