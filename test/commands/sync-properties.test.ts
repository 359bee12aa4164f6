import * as fc from "fast-check";
import { expect, it } from "vitest";
import { assertProperty, validCard } from "../helpers/arbitraries.mjs";
import { createErrorResponse } from "../helpers/fake-registry.mjs";
import { registerCard } from "../helpers/fake-writes.mjs";
import { CONFIG, createTempDirectory } from "../helpers/run.mjs";
import { addTags, createAgent, createNamedCard } from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const BEHAVIORS = {
  normal: {},
  slow: { pollCount: 3 },
  endless: { pollCount: Number.POSITIVE_INFINITY },
  rejected: { error: { code: 3, message: "Invalid." } },
  ineffective: { hasNoEffect: true },
};

const scenario = fc.record({
  card: validCard,
  otherCard: validCard,
  state: fc.constantFrom("synced", "stale", "stale", "replaced", "absent", "automatic", "invalid"),
  behavior: fc.constantFrom("normal", "normal", "normal", ...Object.keys(BEHAVIORS)),
});

/** By request index. "lost" processes the request and then drops the connection. */
const faults = fc.array(fc.constantFrom(undefined, undefined, undefined, undefined, undefined, 403, 503, "lost"), {
  maxLength: 16,
});

/** Gives the card a name and URLs that no other scenario has. */
const makeUnique = (card, id) => ({
  ...card,
  name: id,
  supportedInterfaces: card.supportedInterfaces.map((item) => ({ ...item, url: `${item.url}/${id}` })),
});

function createFixture({ card: generatedCard, otherCard, state, behavior }, index) {
  const id = `case-${index}`;
  const card = makeUnique(generatedCard, id);
  const staleCard = state === "replaced" ? makeUnique(otherCard, id) : addTags(structuredClone(card), ["outdated-tag"]);
  const resources = { absent: [], automatic: [createAgent(staleCard, { id, owner: `run:services:${id}` })] }[state];
  return {
    id,
    behavior: BEHAVIORS[behavior],
    card: state === "invalid" ? { ...card, owner: "ap" } : card,
    resources: resources ?? registerCard(state === "synced" ? card : staleCard, { id }),
    isWritable: ["stale", "replaced", "absent"].includes(state),
  };
}

it("leaves each entry untouched or equal to its card, and passes only without drift", async () => {
  const registry = await startWritableRegistry();
  const statuses = new Set();
  const property = fc.asyncProperty(fc.array(scenario, { minLength: 1, maxLength: 3 }), faults, async (scenarios, faultList) => {
    const fixtures = scenarios.map(createFixture);
    const initialResources = [...fixtures.flatMap(({ resources }) => resources), ...registerCard(createNamedCard("Unrelated"))];
    registry.requests.length = 0;
    registry.resources = structuredClone(initialResources);
    registry.getBehavior = (id) => fixtures.find((fixture) => fixture.id === id).behavior;
    registry.fault = (request) => {
      const fault = faultList[registry.requests.indexOf(request)];
      if (fault !== "lost") return fault && createErrorResponse(fault, "ERROR", "Injected.");
      registry.handleWrite(request);
      return request.response.destroy() && null;
    };
    const directory = createTempDirectory({
      ...Object.fromEntries(fixtures.map(({ id, card }) => [`${id}/agent-card.json`, card])),
      [CONFIG]: { targets: fixtures.map(({ id }) => ({ card: id, entry: id })) },
    });
    const { status, operations } = await registry.runSync(directory, ["--create", "--wait=7"]);
    statuses.add(status);

    const writtenResources = fixtures.flatMap(({ id, card, isWritable }) => (isWritable ? registerCard(card, { id }) : []));
    for (const resource of registry.resources) expect([...initialResources, ...writtenResources]).toContainEqual(resource);
    expect(registry.resources.map(({ name }) => name)).toEqual(expect.arrayContaining(initialResources.map(({ name }) => name)));
    const appliedIds = operations.filter((operation) => operation.status === "applied").map(({ file }) => file.split("/")[0]);
    for (const { id, card } of fixtures.filter((fixture) => status === 0 || appliedIds.includes(fixture.id)))
      expect(registry.getService(id).agentSpec.content).toEqual(card);

    registry.fault = undefined;
    registry.requests.length = 0;
    const secondRun = await registry.runSync(directory, ["--create", "--wait=0"]);
    if (status === 0) expect([secondRun.drift, registry.listWrites()]).toEqual(["false", []]);
    expect(registry.listWrites().filter(({ url }) => appliedIds.some((id) => url.href.includes(id)))).toEqual([]);
  });
  await assertProperty(property, 30);
  expect([...statuses].sort()).toEqual([0, 1, 2]);
});
