import * as fc from "fast-check";
import { expect, it } from "vitest";
import { findIndistinctGroups, selectReportedGroups } from "../../src/compare/indistinct-tags.ts";

const createEntry = (name, keywords, index = name) => ({
  kind: "agent",
  origin: "registry",
  name,
  keywords,
  urn: `urn:${index}`,
});

it("finds the same agents as a comparison of every pair", () => {
  const agent = fc.tuple(fc.constantFrom(..."abcdefghijklmnop"), fc.subarray([..."12345678"]));
  fc.assert(
    fc.property(fc.array(agent, { maxLength: 80, size: "max" }), (agents) => {
      const entries = agents.map(([name, tags], index) => createEntry(name, tags, index));
      const isSuperset = (other, entry) =>
        other.name !== entry.name && entry.keywords.every((tag) => other.keywords.includes(tag));
      const expected = entries.filter((entry) => entry.keywords.length > 0 && entries.some((other) => isSuperset(other, entry)));
      const groups = findIndistinctGroups(entries);
      expect(new Set(groups.flatMap(({ members }) => members))).toEqual(new Set(expected));
      expect(groups.every(({ superset, members }) => members.every((member) => isSuperset(superset, member)))).toBe(true);
    }),
    { seed: 21, numRuns: 60 },
  );
});

it("reports agents with equal tags, and their subsets, as one group", () => {
  const entries = [createEntry("a", ["x", "y"]), createEntry("b", ["Y", "x"]), createEntry("c", ["x"]), createEntry("d", ["z"])];
  const groups = [...selectReportedGroups(findIndistinctGroups(entries), () => true).values()];
  expect(groups).toEqual([{ superset: entries[0], members: [entries[1], entries[2]] }]);
});
