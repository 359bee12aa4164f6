import { expect, it } from "vitest";
import { createRepository, runCheck, runCommand, writeFiles } from "../helpers/run.mjs";
import { applyEdit, CARD_URL, createCard, createInterface, createLegacyCard } from "../helpers/samples.mjs";

const MODES = { defaultInputModes: ["text/plain", "image/png"], defaultOutputModes: ["text/plain", "text/csv"] };
const OPEN = { ...MODES, capabilities: { streaming: true, pushNotifications: true } };
const createModernCard = (changes) => createCard({ ...OPEN, ...changes });
const createLegacyVersion = (changes) => createLegacyCard({ ...OPEN, ...changes });
const extendSkill = (changes, value = createModernCard()) => applyEdit(value, ({ skills }) => Object.assign(skills[0], changes));

const KEY = { schemes: { key: { list: [] } } };
const SIGN_IN = { securityRequirements: [KEY] };
const LEGACY_SIGN_IN = { security: [{ key: [] }], securitySchemes: { key: { type: "http", scheme: "bearer" } } };

const CASES = [
  ["sign-in", createModernCard(), createModernCard(SIGN_IN), ["requires authentication"]],
  ["sign-in in 0.3", createLegacyVersion(), createLegacyVersion(LEGACY_SIGN_IN), ["requires authentication"]],
  [
    "sign-in with a migration",
    createLegacyVersion(),
    createModernCard(SIGN_IN),
    ["moves the card from A2A 0.3 to 1.0", "requires authentication"],
  ],
  ["sign-in for a skill", createModernCard(), extendSkill(SIGN_IN), ['requires authentication for the skill "read-invoice"']],
  ["optional sign-in", createModernCard(), createModernCard({ securityRequirements: [KEY, {}] }), []],
  [
    "sign-in no longer optional",
    createLegacyVersion({ security: [{ key: [] }, {}] }),
    createLegacyVersion(LEGACY_SIGN_IN),
    ["requires authentication"],
  ],
  ["sign-in that the card already required", createModernCard(SIGN_IN), extendSkill(SIGN_IN), []],
  [
    "both capabilities",
    createModernCard(),
    createModernCard({ capabilities: { streaming: false } }),
    ["disables push notifications", "disables streaming"],
  ],
  [
    "a broken capability",
    createModernCard(),
    createModernCard({ capabilities: { streaming: "True", pushNotifications: true } }),
    [],
  ],
  [
    "an input mode",
    createModernCard(),
    createModernCard({ defaultInputModes: ["text/plain"] }),
    ['removes the input mode "image/png"'],
  ],
  [
    "a skill's output mode",
    createModernCard(),
    extendSkill({ outputModes: ["text/csv"] }),
    ['removes the output mode "text/plain" for the skill "read-invoice"'],
  ],
  [
    "modes in another spelling, or wider",
    createModernCard(),
    createModernCard({ defaultInputModes: ["text", "IMAGE/*"], defaultOutputModes: ["*/*"] }),
    [],
  ],
  [
    "a binding put right",
    createModernCard({ supportedInterfaces: [createInterface(CARD_URL, "JSON-RPC")] }),
    createModernCard(),
    [],
  ],
];

const listBreakingChanges = ({ findings }, file) =>
  findings
    .filter((finding) => finding.rule === "breaking-change" && finding.file === file)
    .map(({ message }) => /^This change (.*?)\. /.exec(message)[1])
    .sort();

it("reports breaking changes other than skills and URLs", async () => {
  const getFileName = (index) => `${index}/agent-card.json`;
  const createRevisionFiles = (column) => Object.fromEntries(CASES.map((row, index) => [getFileName(index), row[column]]));
  const report = await runCheck(writeFiles(createRepository(createRevisionFiles(1)), createRevisionFiles(2)), ["--base=HEAD"]);
  expect(CASES.map(([name], index) => [name, listBreakingChanges(report, getFileName(index))])).toEqual(
    CASES.map(([name, , , lost]) => [name, lost]),
  );
});

it("reports only the version after a lossless migration", async () => {
  const directory = createRepository({
    "agent-card.json": extendSkill({ security: [{ key: [] }], inputModes: ["text"] }, createLegacyVersion(LEGACY_SIGN_IN)),
  });
  expect((await runCommand(directory, ["fix", "--migrate"])).output).toContain("1.0");
  expect(listBreakingChanges(await runCheck(directory, ["--base=HEAD"]), "agent-card.json")).toEqual([
    "moves the card from A2A 0.3 to 1.0",
  ]);
});
