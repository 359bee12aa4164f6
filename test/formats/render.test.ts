import { AgentCard } from "@a2a-js/sdk";
import { agentCardHandler } from "@a2a-js/sdk/server/express";
import express from "express";
import * as fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { parseCard } from "../../src/formats/a2a/card.ts";
import { AmbiguousMigrationError, migrateCard } from "../../src/formats/a2a/migrate.ts";
import { renderForAgentRegistry } from "../../src/formats/a2a/render/dual-card.ts";
import { convertToGeminiCard, renderForGeminiEnterprise } from "../../src/formats/a2a/render/gemini-enterprise.ts";
import { dropInvalidatedSignatures } from "../../src/formats/a2a/render/render-card.ts";
import { getPointerValue, walkJson } from "../../src/formats/json/pointer.ts";
import { assertProperty, createCorruptedArbitrary, validCard } from "../helpers/arbitraries.mjs";
import { checkSpec, formatFindings } from "../helpers/check-spec.mjs";
import { CARD_URL, createCard, createInterface, createLegacyCard } from "../helpers/samples.mjs";

const REST = `${CARD_URL}/rest`;
const flow = { tokenUrl: "https://example.com/token", scopes: { read: "Read" } };
const createOauthScheme = (flows) => ({ oauth2SecurityScheme: { flows } });
const SCHEMES = {
  "a/key": { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
  bearer: { httpAuthSecurityScheme: { scheme: "bearer", description: "A token" } },
  oauth: createOauthScheme({ clientCredentials: flow }),
  oidc: { openIdConnectSecurityScheme: { openIdConnectUrl: "https://example.com/oidc" } },
  mtls: { mtlsSecurityScheme: {} },
};

const createSecuredCard = () =>
  createCard({
    supportedInterfaces: [
      createInterface(CARD_URL),
      createInterface(CARD_URL, "JSONRPC", "0.3"),
      createInterface(REST, "HTTP+JSON", "0.3"),
    ],
    capabilities: { streaming: true, extendedAgentCard: true },
    securitySchemes: SCHEMES,
    securityRequirements: [{ schemes: { oauth: { list: ["read"] } } }],
  });

async function fetchSdkCard(value, enabled) {
  const app = express().use(
    agentCardHandler({ agentCardProvider: async () => AgentCard.fromJSON(value), legacyCompat: { enabled } }),
  );
  const server = await new Promise((listening) => {
    const started = app.listen(0, "127.0.0.1", () => listening(started));
  });
  onTestFinished(() => server.close());
  return (await fetch(`http://127.0.0.1:${server.address().port}`)).json();
}

/** Returns the card that ADK generates when it serves an agent. */
const createAdkCard = () =>
  createLegacyCard({
    url: "http://localhost:8000/jsonrpc",
    additionalInterfaces: [
      { url: "http://localhost:8000/jsonrpc", transport: "JSONRPC" },
      { url: "http://localhost:8000/rest", transport: "HTTP+JSON" },
    ],
    defaultInputModes: ["text"],
    defaultOutputModes: ["text"],
  });

describe("for Agent Registry", () => {
  it.each([true, false])("is a clean 1.0 card of what the SDK serves, with 0.3 compatibility %s", async (enabled) => {
    const served = await fetchSdkCard(createSecuredCard(), enabled);
    expect(await checkSpec(served)).toContainEqual(expect.objectContaining({ severity: "error" }));
    const rendered = renderForAgentRegistry(served);
    expect(rendered).toMatchObject({
      ...createSecuredCard(),
      supportedInterfaces: [createInterface(CARD_URL), createInterface(REST, "HTTP+JSON", "0.3")],
    });
    expect(formatFindings(await checkSpec(rendered))).toEqual([]);
  });

  it.each([true, false])("has the interfaces that a migration keeps, with 0.3 compatibility %s", async (enabled) => {
    const served = await fetchSdkCard(createSecuredCard(), enabled);
    const { value, notes } = migrateCard(served);
    expect(value.supportedInterfaces).toEqual(renderForAgentRegistry(served).supportedInterfaces);
    expect(notes.filter((note) => note.includes("interface {"))).toHaveLength(1);
    expect(formatFindings(await checkSpec(value))).toEqual([]);
  });

  it("drops ADK's repeated URL, and nothing else", async () => {
    const rendered = renderForAgentRegistry(parseCard(createAdkCard(), { url: "https://example.com/jsonrpc" }).value);
    expect(rendered).toEqual({
      ...createAdkCard(),
      url: "https://example.com/jsonrpc",
      additionalInterfaces: [{ url: "https://example.com/rest", transport: "HTTP+JSON" }],
    });
    expect(formatFindings(await checkSpec(rendered))).toEqual([]);
  });

  it("keeps the 1.0 interface of two with one URL, whichever is first", () => {
    expect(
      renderForAgentRegistry(
        createCard({ supportedInterfaces: [createInterface(CARD_URL, "JSONRPC", "0.3"), createInterface(CARD_URL)] }),
      ),
    ).toEqual(createCard());
  });

  it("returns a valid card unchanged, and preserves malformed requirements", () => {
    const custom = createCard({ capabilities: { extensions: [{ uri: "urn:x", params: { a: { $case: "b", value: 1 } } }] } });
    for (const value of [createCard(), createLegacyCard(), custom, createCard({ security: "oauth" })])
      expect(renderForAgentRegistry(value)).toBe(value);
  });
});

describe("for Gemini Enterprise", () => {
  it("is the card that the SDK serves to 0.3 clients", async () => {
    const { supportedInterfaces: _, ...legacy } = await fetchSdkCard(createSecuredCard(), true);
    for (const source of [createSecuredCard(), await fetchSdkCard(createSecuredCard(), true)])
      expect(renderForGeminiEnterprise(source)).toEqual(legacy);
    expect(renderForGeminiEnterprise(await fetchSdkCard(createSecuredCard(), false))).toMatchObject(legacy);
    expect(convertToGeminiCard(createSecuredCard()).notes).toEqual([]);
  });

  it("writes the mode text as a media type", () => {
    const { value, getOriginalPointer } = convertToGeminiCard({ ...createAdkCard(), defaultOutputModes: ["text", "text/plain"] });
    expect(value).toMatchObject({ defaultInputModes: ["text/plain"], defaultOutputModes: ["text/plain"] });
    expect(["/defaultOutputModes/0", "/additionalInterfaces/0/url"].map(getOriginalPointer)).toEqual([
      "/defaultOutputModes/1",
      "/additionalInterfaces/1/url",
    ]);
  });

  it("reports that a server with only 1.0 interfaces needs its compatibility layer", () => {
    expect(renderForGeminiEnterprise(createCard())).toMatchObject({ url: CARD_URL, protocolVersion: "0.3.0" });
    expect(convertToGeminiCard(createCard()).notes).toEqual([expect.stringContaining("compatibility layer")]);
  });

  it.each([
    ["needs a tenant", createCard({ supportedInterfaces: [{ ...createInterface(CARD_URL), tenant: "acme" }] })],
    ["device code", createCard({ securitySchemes: { tv: createOauthScheme({ deviceCode: flow }) } })],
    ['"image" is not a media type', createCard({ defaultInputModes: ["image"] })],
    ["no interface", createCard({ supportedInterfaces: [] })],
    ["not a list of schemes", createCard({ securityRequirements: [{ oauth: [] }] })],
    ["protocol version", createLegacyCard({ protocolVersion: undefined })],
  ])("rejects an ambiguous card: %s", (reason, value) => {
    expect(() => renderForGeminiEnterprise(value)).toThrow(AmbiguousMigrationError);
    expect(convertToGeminiCard(value).ambiguities).toEqual([expect.stringContaining(reason)]);
  });

  const names = fc.subarray(Object.keys(SCHEMES));
  const scopes = fc.subarray(["read", "write"]);
  const requirement = fc.dictionary(
    fc.constantFrom(...Object.keys(SCHEMES)),
    scopes.map((list) => ({ list })),
  );
  const security = fc.record(
    { securityRequirements: fc.array(fc.record({ schemes: requirement }), { maxLength: 2 }) },
    { requiredKeys: [] },
  );
  const flags = fc.record({ streaming: fc.boolean(), extendedAgentCard: fc.boolean() }, { requiredKeys: [] });
  const fitsBothVersions = fc
    .tuple(validCard, names, security, security, flags)
    .map(([base, used, ofCard, ofSkill, capabilities]) =>
      JSON.parse(
        JSON.stringify({
          ...base,
          ...ofCard,
          capabilities,
          securitySchemes: Object.fromEntries(used.map((name) => [name, SCHEMES[name]])),
          skills: base.skills.map((skill, index) => (index % 2 ? skill : { ...skill, ...ofSkill })),
          supportedInterfaces: base.supportedInterfaces.map((item) => ({ ...item, protocolVersion: "0.3" })),
        }),
      ),
    );

  it("is a valid 0.3 card, which migrates back to the same card", () =>
    assertProperty(
      fc.property(fitsBothVersions, (value) => {
        const rendered = renderForGeminiEnterprise(value);
        expect(parseCard(rendered)).toMatchObject({
          declaredVersion: "0.3",
          violations: [],
          otherVersionFields: [],
          unknownFields: [],
          misspelledKeys: [],
        });
        expect(migrateCard(rendered)).toEqual({ value, notes: [] });
      }),
    ));

  it("maps each of its pointers to the same value in the source card", () =>
    assertProperty(
      fc.property(fc.oneof(fitsBothVersions, fc.constant(createSecuredCard())), (original) => {
        const { value, getOriginalPointer } = convertToGeminiCard(original);
        walkJson(value, (member, pointer, key) => {
          const matches = getPointerValue(original, getOriginalPointer(pointer));
          expect(matches, pointer).toEqual(typeof member === "object" || key === "type" ? expect.anything() : member);
        });
      }),
    ));
});

it("renders any malformed card idempotently, without modifying the original", () =>
  assertProperty(
    fc.property(
      createCorruptedArbitrary(createSecuredCard(), createAdkCard(), { ...createAdkCard(), ...createSecuredCard() }),
      (value) => {
        const text = JSON.stringify(value);
        const firstResult = renderForAgentRegistry(value);
        expect(renderForAgentRegistry(firstResult)).toEqual(firstResult);
        expect(convertToGeminiCard(value).value).not.toHaveProperty("supportedInterfaces");
        expect(JSON.stringify(value)).toBe(text);
      },
    ),
    600,
  ));

it("keeps signatures only on a card that did not change", () => {
  const signed = createCard({ signatures: [{ protected: "a", signature: "b" }] });
  expect(dropInvalidatedSignatures(signed, renderForAgentRegistry(signed))).toEqual({ value: signed, notes: [] });
  expect(dropInvalidatedSignatures(signed, renderForGeminiEnterprise(signed))).toEqual({
    value: renderForGeminiEnterprise(createCard()),
    notes: [expect.stringContaining("signatures")],
  });
});
