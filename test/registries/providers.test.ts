// The contract that every registry provider meets, and a provider defined in this file alone.
import { describe, expect, it, onTestFinished } from "vitest";
import { diffEntries, isInSync } from "../../src/compare/diff/diff.ts";
import { createCardEntry, createExpectedEntry } from "../../src/compare/entry.ts";
import { parseCard } from "../../src/formats/a2a/card.ts";
import { parseSpec } from "../../src/formats/spec.ts";
import { agentRegistryProvider } from "../../src/registries/agent-registry/provider.ts";
import { geminiProvider } from "../../src/registries/gemini/provider.ts";
import { registerProvider } from "../../src/registries/providers.ts";
import { createErrorResponse, TOKEN } from "../helpers/fake-registry.mjs";
import { createTempDirectory, runCheck, startTestRegistry } from "../helpers/run.mjs";
import { createTestRuntime } from "../helpers/runtime.mjs";
import { APP, createAgent, createAppAgent, createCard, createLegacyCard, createTaggedCard } from "../helpers/samples.mjs";

function createMemoryProvider(cards) {
  const entries = cards.map((card, index) => ({
    ...createCardEntry(parseCard(card)),
    origin: "registry",
    urn: `memory:${index}`,
  }));
  const provider = {
    id: "memory",
    displayName: "Memory",
    noun: "the memory registry",
    reportType: "memory",
    entryKinds: ["agent"],
    hasSearchIndex: false,
    acceptsEntrySetting: false,
    requiresMediaTypes: false,
    parseScopes: ({ location }) =>
      location?.includes("memory") ? [{ provider, name: "test", project: "test", locations: location }] : [],
    createClient: async () => ({ listEntries: async () => entries }),
    describeScope: ({ name }) => name,
    explainAbsence: () => undefined,
    describeDisambiguation: () => "Rename one of them",
    createRemediation: ({ file }) => ({ help: `Store ${file} in memory` }),
    createRemoval: (_entries, condition) => ({ help: `${condition}, remove it from memory` }),
  };
  return provider;
}

it("reports drift against a provider that a test registers", async () => {
  onTestFinished(registerProvider(createMemoryProvider([createCard()])));
  const checkCard = (card) => runCheck(createTempDirectory({ "agent-card.json": card }), ["--location=memory"]);
  expect(await checkCard(createTaggedCard("vat"))).toMatchObject({
    status: 1,
    drift: "true",
    targets: [{ comparedWith: "memory", entry: "memory:0" }],
    findings: [{ rule: "missing-tag", subject: "vat", help: "Store agent-card.json in memory." }],
  });
  expect(await checkCard(createCard())).toMatchObject({ status: 0, drift: "false" });
});

const card = createLegacyCard();

const REMOTE_PROVIDERS = [
  ["Agent Registry", agentRegistryProvider, { project: "acme", location: ["global"] }, createAgent(card)],
  ["Gemini Enterprise", geminiProvider, { "gemini-enterprise": APP }, createAppAgent(card)],
];

async function listAgents(provider, settings, { origin }) {
  const [scope] = provider.parseScopes(settings);
  const client = await provider.createClient({ accessToken: TOKEN, endpoint: origin }, createTestRuntime());
  return (await client.listEntries(scope, scope.locations[0], "agent")).filter(({ isGoogleOwned }) => !isGoogleOwned);
}

describe.each([...REMOTE_PROVIDERS, ["Memory", createMemoryProvider([card]), { location: ["memory"] }, createAgent(card)]])(
  "%s",
  (_name, provider, settings, resource) => {
    const compareCard = (value, actual) => {
      const spec = parseSpec("agent-card.json", JSON.stringify(value), {});
      const expected = createExpectedEntry(spec);
      return { spec, expected, actual, diff: provider.diffEntries?.(spec, expected, actual) ?? diffEntries(expected, actual) };
    };

    it("has a scope only if its setting is set", () => {
      expect(provider.parseScopes({})).toEqual([]);
      expect(provider.parseScopes(settings)).toMatchObject([
        { provider, name: expect.any(String), locations: [expect.any(String)] },
      ]);
    });

    it("lists entries without a local target", async () => {
      expect(await listAgents(provider, settings, await startTestRegistry([resource]))).toMatchObject([
        { kind: "agent", origin: "registry", urn: expect.any(String), card: { value: card } },
      ]);
    });

    it("is in sync with the stored card, and has a remediation for another", async () => {
      const [actual] = await listAgents(provider, settings, await startTestRegistry([resource]));
      expect(isInSync(compareCard(card, actual).diff)).toBe(true);
      const comparison = compareCard({ ...card, description: "Changed" }, actual);
      expect(isInSync(comparison.diff)).toBe(false);
      const [scope] = provider.parseScopes(settings);
      const request = { ...comparison, action: "update", step: "Register it again", file: "agent-card.json", settings: {} };
      expect(provider.createRemediation(request, scope).help).toMatch(/^[A-Z].*[^.]$/);
      expect(provider.createRemoval([actual], "After merging", {}, scope).help).toMatch(/^After merging, /);
    });
  },
);

describe.each(REMOTE_PROVIDERS)("the %s client", (_name, provider, settings) => {
  it("is not created without credentials", async () => {
    const runtime = createTestRuntime({ HOME: createTempDirectory() });
    await expect(provider.createClient({}, runtime)).rejects.toMatchObject({ details: { isUnauthenticated: true } });
  });

  it("rejects on an API error instead of returning no entries", async () => {
    const registry = await startTestRegistry();
    registry.fault = () => createErrorResponse(403, "PERMISSION_DENIED", "Denied");
    await expect(listAgents(provider, settings, registry)).rejects.toMatchObject({ details: { status: 403 } });
  });
});
