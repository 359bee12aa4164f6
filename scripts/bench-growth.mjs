// The benchmark's growth rows: the CLI on each input at two sizes, of which the second is ten times the first.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { CONFIG, writeFiles } from "../test/helpers/run.mjs";
import { addTags } from "../test/helpers/samples.mjs";
import { formatResourceBlock } from "../test/helpers/terraform.mjs";
import { addTag, createAgents, createInitialCommit, formatNumber, generateCards, writeRepository } from "./bench-inputs.mjs";
import { createServiceInstance, serializePlan } from "./bench-plan.mjs";
import { CLI_SCRIPT, createLazyDirectory, formatFlags } from "./bench-process.mjs";

const getCardPath = (index) => `agents/agent-${index}/agent-card.json`;

/** Alternates between the card's file, its directory and a glob. */
const getCardPattern = (index) => `agents/agent-${index}${["/agent-card.json", "", "/*.json"][index % 3]}`;

/** Writes one item a line in flow style. In block style, 5,000 `ignore` items exceed the limit of 100,000 YAML tokens. */
const writeConfig = (directory, config) => writeFiles(directory, { [CONFIG]: JSON.stringify(config).replaceAll("},{", "},\n{") });

function writeIgnoredDrift(directory, cards, settings = {}) {
  const ignore = cards.map((_, index) => ({ rule: "missing-tag", file: getCardPattern(index), reason: `Ticket ${index}` }));
  return writeConfig(writeRepository(directory, cards, { editCard: addTag }), { ...settings, ignore });
}

function writeIgnoredSubjects(directory, cards) {
  const editCard = (card, index) => addTags(structuredClone(card), [`tag${index}`]);
  const ignore = cards.map((_, index) => ({ rule: "missing-tag", subject: `tag${index}`, reason: `Ticket ${index}` }));
  writeConfig(writeRepository(directory, cards, { editCard }), { ignore });
}

function writeConfigChange(directory, cards) {
  createInitialCommit(writeIgnoredDrift(directory, cards));
  writeIgnoredDrift(directory, cards, { "fail-on": "warning" });
}

/** Every module has the same resource address, as copies of one template do. */
function writeModules(directory, cards) {
  writeRepository(directory, cards, { hasSnapshots: false });
  cards.forEach((card, index) => {
    writeFiles(join(directory, `agents/agent-${index}`), {
      "main.tf": formatResourceBlock("agent", `service_id = "agent-${index}"`),
      "plan.json": serializePlan([createServiceInstance(card, index, "agent")]),
    });
  });
}

const writeTargets = (directory, cards) =>
  writeConfig(writeRepository(directory, cards), { targets: cards.map((_, index) => ({ card: getCardPath(index) })) });

/** Pins every second card, so that the `discover` item has the others. */
function writeDiscoveredTargets(directory, cards) {
  const pinnedItems = cards.flatMap((_, index) => (index % 2 === 0 ? { card: getCardPath(index) } : []));
  writeConfig(writeRepository(directory, cards), { targets: [...pinnedItems, { discover: "." }] });
}

/** The snapshots are those of other agents. */
function writeUnregisteredCards(directory, cards) {
  const editCard = (card, index) => ({
    ...card,
    name: `new ${card.name}`,
    supportedInterfaces: [{ ...card.supportedInterfaces[0], url: `https://new.example.com/${index}/a2a` }],
    skills: card.skills.map((skill) => ({ ...skill, id: `new-${skill.id}` })),
  });
  writeRepository(directory, cards, { editCard });
}

/** Returns the rows by name. `registry` is the fake Google API. */
export function createGrowthRows(registry) {
  const rows = new Map();

  /** `createOptions` receives the cards and the directory's getter, and returns the row's other fields. */
  function addAxis(axis, smallCount, writeInputs, args, createOptions) {
    const getName = (count) => `growth, ${axis}, ${formatNumber(count)}`;
    for (const count of [smallCount, 10 * smallCount]) {
      const cards = generateCards(count);
      const getDirectory = createLazyDirectory((directory) => writeInputs(directory, cards));
      const reference = count === smallCount ? undefined : getName(smallCount);
      rows.set(getName(count), { reference, getDirectory, args: [CLI_SCRIPT, ...args], ...createOptions?.(cards, getDirectory) });
    }
  }

  const liveFlags = formatFlags({ "api-endpoint": registry.origin, project: "acme", location: "global" });
  const setCommonName = (card) => ({ ...card, name: "root_agent" });
  const writeSameNameCards = (directory, cards) =>
    writeRepository(directory, cards, { hasSnapshots: false, editCard: setCommonName });
  const serveSameNameAgents = (cards, getDirectory) => ({
    setUp() {
      registry.resources = createAgents(cards.map(setCommonName));
      rmSync(join(getDirectory(), "all.json"), { force: true });
    },
  });

  addAxis("cards with one ignore each, against a base whose config differs", 50, writeConfigChange, ["--base=HEAD"]);
  addAxis("plans, each with its module", 50, writeModules, ["--terraform=agents/*/plan.json"]);
  addAxis("agents of one name, live", 200, writeSameNameCards, liveFlags, serveSameNameAgents);
  const snapshotArgs = ["snapshot", "--output=all.json", ...liveFlags];
  addAxis("agents of one name, snapshot --output", 200, writeSameNameCards, snapshotArgs, serveSameNameAgents);
  addAxis("config targets with as many paths", 500, writeTargets, [], (cards) => ({
    getExtraArgs: () => cards.map((_, index) => getCardPath(index)),
  }));
  addAxis("config targets with a discover item", 500, writeDiscoveredTargets, []);
  const globArgs = ["--snapshot=agents/*/registry-snapshot.json"];
  addAxis("unregistered cards with a snapshot glob", 500, writeUnregisteredCards, globArgs, () => ({ expectedStatus: 1 }));
  addAxis("drifted cards with one ignore each", 500, writeIgnoredDrift, []);
  addAxis("drifted cards with one ignore each, by subject", 500, writeIgnoredSubjects, []);
  addAxis("config targets with a snapshot glob", 200, writeTargets, globArgs);
  addAxis("cards with a snapshot glob, against a base whose config differs", 200, writeConfigChange, [
    ...globArgs,
    "--base=HEAD",
  ]);
  return rows;
}
