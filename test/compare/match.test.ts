import { expect, it } from "vitest";
import { EntryIndex } from "../../src/compare/entry-index.ts";
import { matchEntries } from "../../src/compare/match.ts";

const HINTS = { claimedNames: new Set(["root_agent"]) };

const createEntry = (id: number, location = "global") => ({
  kind: "agent",
  origin: "registry",
  name: "root_agent",
  resourceName: `projects/acme/locations/${location}/agents/${id}`,
  interfaces: [{ url: `https://agents.example.com/${id}` }],
  skills: [{ id: "search" }],
});

it("does not read the other entries of a name, if one has the card's URL", () => {
  const readEntries = new Set();
  const trackReads = (entry) => new Proxy(entry, { get: (target, key) => readEntries.add(target) && target[key] });
  const entryIndex = new EntryIndex(Array.from({ length: 100 }, (_, id) => trackReads(createEntry(id))));
  // The first lookup builds the indexes.
  matchEntries(entryIndex, createEntry(0), HINTS);
  readEntries.clear();
  const matches = matchEntries(entryIndex, createEntry(50), HINTS);
  expect([...readEntries]).toEqual([createEntry(50)]);
  expect(matches).toEqual([[createEntry(50)]]);
});

it("orders the locations by their first confirmed entry, and matches by skills where no entry has the URL", () => {
  const entries = [createEntry(1), createEntry(0, "us"), createEntry(0), createEntry(2, "eu")];
  expect(matchEntries(new EntryIndex(entries), createEntry(0), HINTS)).toEqual([[entries[2]], [entries[1]], [entries[3]]]);
});
