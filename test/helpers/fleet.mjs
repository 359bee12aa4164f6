// A repository of many agents, with a fake GitHub and a fake registry that has all of them.
import { startFakeGitHub } from "./fake-github.mjs";
import { startTestRegistry } from "./run.mjs";
import { addTags, createAgent, createNamedCard } from "./samples.mjs";

export const getCardPath = (index) => `agents/agent-${index}/agent-card.json`;

/** The card of agent `index`. Its registered copy has none of `tags`. */
export const createFleetCard = (index, ...tags) => addTags(createNamedCard(`Agent ${index}`), [`topic-${index}`, ...tags]);

export const createFleetEntry = (index, ...tags) => createAgent(createFleetCard(index, ...tags), { id: `agent-${index}` });

/** `files` replace the cards, or add other files. */
export async function startFleet(agentCount, files = {}) {
  const indexes = Array.from({ length: agentCount }, (_, index) => index);
  const cards = Object.fromEntries(indexes.map((index) => [getCardPath(index), createFleetCard(index)]));
  return {
    github: await startFakeGitHub({ ...cards, ...files }),
    registry: await startTestRegistry(indexes.map((index) => createFleetEntry(index))),
  };
}

/** Returns the cells of each line of the first table in `markdown`, without the delimiter row and zero-width spaces. */
export const parseFirstTable = (markdown) =>
  /^\|.*(\n\|.*)*/m
    .exec(markdown.replaceAll("\u200b", ""))[0]
    .split("\n")
    .toSpliced(1, 1)
    .map((line) => line.slice(2, -2).split(" | "));
