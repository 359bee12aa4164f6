// Generates the benchmark's inputs from a fixed seed, so that every run measures the same files.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { commitFiles, runGit } from "../test/helpers/run.mjs";
import { createAgent, createCard, createInterface, createSnapshot } from "../test/helpers/samples.mjs";

const WORDS = "ledger refund shipment roster payroll tariff audit quota claim lease ticket policy forecast vendor permit".split(
  " ",
);

export const formatNumber = (value) => value.toLocaleString("en");

export function generateCards(cardCount) {
  let seed = cardCount;
  const getRandomInteger = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const generateWords = (length) => Array.from({ length }, () => WORDS[getRandomInteger(WORDS.length)]);
  const generateSkill = (_, index) => ({
    id: `${generateWords(1)}-${index}`,
    name: generateWords(2).join(" "),
    description: `${generateWords(8 + getRandomInteger(10)).join(" ")}.`,
    tags: [...new Set(generateWords(2 + getRandomInteger(3)))],
    examples: [`${generateWords(6).join(" ")}?`],
  });
  const template = createCard();
  return Array.from({ length: cardCount }, (_, index) => ({
    ...template,
    name: `${generateWords(2).join(" ")} ${index}`,
    description: `${generateWords(15 + getRandomInteger(15)).join(" ")}.`,
    supportedInterfaces: [createInterface(`https://agents.example.com/${index}/a2a`)],
    skills: Array.from({ length: 1 + getRandomInteger(5) }, generateSkill),
  }));
}

const SNAPSHOT_TEMPLATE = createSnapshot();

const createCardSnapshot = ({ name, skills, supportedInterfaces, url = supportedInterfaces[0].url }) => ({
  ...SNAPSHOT_TEMPLATE,
  cardVersion: supportedInterfaces ? "1.0" : "0.3",
  displayName: name,
  skillsIndexed: skills.map(({ id }) => id),
  searchKeywords: [...new Set(skills.flatMap(({ tags }) => tags))],
  interfaces: [{ url, protocolBinding: "JSONRPC" }],
});

export const createAgents = (cards) => cards.map((card, index) => createAgent(card, { id: `agent-${index}` }));

export const convertToLegacy = ({ supportedInterfaces: [{ url }], ...card }) => ({
  protocolVersion: "0.3.0",
  ...card,
  url,
  preferredTransport: "JSONRPC",
});

export const addTag = (card) => ({
  ...card,
  skills: card.skills.map((skill, index) => (index === 0 ? { ...skill, tags: [...skill.tags, "added"] } : skill)),
});

export const changeTagAndUrl = (card) => ({
  ...addTag(card),
  supportedInterfaces: [createInterface(`${card.supportedInterfaces[0].url}/v2`)],
});

export const addFixableErrors = (card) => ({ ...card, capabilities: { streaming: "True", push_notifications: false } });

/** Writes one directory for each card, with the result of `editCard` and a snapshot of the unedited card. */
export function writeRepository(
  directory,
  cards,
  { editCard = (card) => card, hasSnapshots = true, fileName = "agent-card.json" } = {},
) {
  mkdirSync(join(directory, ".git"), { recursive: true });
  cards.forEach((card, index) => {
    const cardDirectory = join(directory, "agents", `agent-${index}`);
    mkdirSync(cardDirectory, { recursive: true });
    writeFileSync(join(cardDirectory, fileName), JSON.stringify(editCard(card, index), null, 2));
    if (hasSnapshots)
      writeFileSync(join(cardDirectory, "registry-snapshot.json"), JSON.stringify(createCardSnapshot(card), null, 2));
  });
  return directory;
}

/** Commits all files in `directory` to a new git repository, and returns the commit id. */
export function createInitialCommit(directory) {
  runGit(directory, "init");
  return commitFiles(directory, {});
}

export const generateTools = (toolCount) =>
  generateCards(toolCount).map(({ description, skills }, index) => ({
    name: `tool_${index}`,
    description,
    inputSchema: { type: "object", properties: Object.fromEntries(skills.map(({ id }) => [id, { type: "string" }])) },
  }));

/** Writes 10 cards and 200,000 other files in 10,000 directories. 5,000 of those are JSON files that discovery reads. */
export function writeLargeRepository(directory) {
  const cards = generateCards(5000);
  for (let index = 0; index < 10_000; index++) {
    const packageDirectory = join(directory, "tools", `group-${index % 100}`, `package-${index}`);
    mkdirSync(packageDirectory, { recursive: true });
    const { name, description, skills } = cards[index >> 1];
    const jsonText = index % 2 === 0 && JSON.stringify({ name, description, items: skills }, null, 2);
    for (let fileIndex = 0; fileIndex < 20; fileIndex++) {
      if (fileIndex === 0 && jsonText) writeFileSync(join(packageDirectory, "data.json"), jsonText);
      else writeFileSync(join(packageDirectory, `module-${fileIndex}.ts`), "");
    }
  }
  return writeRepository(directory, cards.slice(0, 10));
}

/** Returns `AgentCard` and the definitions that it references in A2A's 0.3 schema, so that ajv-cli compiles no unused one. */
export function extractCardSchema({ definitions }) {
  const referencedNames = new Set(["AgentCard"]);
  for (const name of referencedNames)
    for (const [, reference] of JSON.stringify(definitions[name]).matchAll(/#\/definitions\/(\w+)/g))
      referencedNames.add(reference);
  return {
    $ref: "#/definitions/AgentCard",
    definitions: Object.fromEntries([...referencedNames].map((name) => [name, definitions[name]])),
  };
}
