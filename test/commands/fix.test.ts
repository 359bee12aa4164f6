import { describe, expect, it } from "vitest";
import { createTempDirectory, ROOT, readText, runCheck, runCommand, serializeFile } from "../helpers/run.mjs";
import { CARD_URL, createCard, createInterface, createLegacyCard } from "../helpers/samples.mjs";

const FILE = "agent-card.json";

async function fix(value, ...flags) {
  const directory = createTempDirectory({ [FILE]: value });
  const run = await runCommand(directory, ["fix", ...flags]);
  const text = readText(directory, FILE);
  await runCommand(directory, ["fix", ...flags]);
  expect(readText(directory, FILE)).toBe(text);
  return { ...run, directory, text, value: JSON.parse(text.replace("\ufeff", "")) };
}

it("changes only the fixed values, in any formatting", async () => {
  const applyLayout = (text) => `\ufeff${text.replaceAll("\n", "\r\n").replaceAll("  ", "\t")}`;
  const validItem = readText(ROOT, "fixtures/clean/agent-card.json");
  const invalidItem = validItem
    .replace("JSONRPC", "json-rpc")
    .replace("true", '"True",\n    "push_notifications": null')
    .replace("defaultInputModes", "default_input_modes")
    .replace('"tags"', '"tgas"')
    .replace("{\n", '{\n  "provider": null,\n');
  const run = await fix(applyLayout(invalidItem));
  expect(run.text).toBe(applyLayout(validItem));
  expect(run.stdout).toContain('Removed "provider", which was null');
});

it("removes a 0.3 interface that duplicates the first, and keeps one that differs", async () => {
  const [same, grpc] = ["JSONRPC", "GRPC"].map((transport) => ({ url: CARD_URL, transport }));
  expect((await fix(createLegacyCard({ additionalInterfaces: [same] }))).value).toEqual(createLegacyCard());
  expect((await fix(JSON.stringify(createLegacyCard({ additionalInterfaces: [grpc, same] })))).text).toBe(
    JSON.stringify(createLegacyCard({ additionalInterfaces: [grpc] })),
  );
});

it("prints a diff, and writes nothing, with --dry-run", async () => {
  const value = createCard({ capabilities: { streaming: "true" } });
  expect(await fix(value, "--dry-run")).toMatchObject({
    text: serializeFile(value),
    stdout: expect.stringContaining('-    "streaming": "true"\n+    "streaming": true\n'),
  });
});

it.each([
  ["signed", serializeFile(createCard({ provider: null, signatures: [{ protected: "a", signature: "b" }] }))],
  ["a duplicate key", serializeFile(createCard({ provider: null })).replace("{", '{"name": "Other",')],
  ["protocol version", serializeFile(createLegacyCard({ protocolVersion: undefined }))],
  ["protocol version", serializeFile(createLegacyCard({ protocolVersion: "2025-06-18" }))],
  ["invalid for the correct key", serializeFile(createLegacyCard({ providers: { url: "https://example.com" } }))],
  ["no URL", serializeFile(createLegacyCard({ url: "" }))],
  ["no known type", serializeFile(createLegacyCard({ securitySchemes: { key: { type: "none" } } }))],
  ["would newly violate", serializeFile(createLegacyCard({ defaultInputModes: [] }))],
])("skips a card, with the reason: %s", async (reason, text) => {
  expect(await fix(text, "--migrate")).toMatchObject({ status: 0, text, stdout: expect.stringContaining(reason) });
});

describe("--migrate", () => {
  it("writes a pure 1.0 card that keeps its server's protocol version", async () => {
    const flow = { tokenUrl: "https://example.com/token", scopes: {} };
    const old = createLegacyCard({
      additionalInterfaces: [{ url: "grpc.example.com:443", transport: "GRPC" }],
      supportsAuthenticatedExtendedCard: true,
      capabilities: { stateTransitionHistory: true },
      securitySchemes: {
        key: { type: "apiKey", in: "header", name: "X-Key" },
        oauth: { type: "oauth2", flows: { clientCredentials: flow, password: flow } },
      },
      security: [{ oauth: ["read"] }],
      owner: { id: "BIG" },
    });
    const run = await fix(serializeFile(old).replace('"BIG"', "12345678901234567891"), "--migrate");
    expect(run.value).toEqual(
      createCard({
        supportedInterfaces: [
          createInterface(CARD_URL, "JSONRPC", "0.3.0"),
          createInterface("grpc.example.com:443", "GRPC", "0.3.0"),
        ],
        capabilities: {
          extendedAgentCard: true,
          extensions: [{ uri: "urn:agent-card:custom-fields", params: { owner: { id: expect.any(Number) } } }],
        },
        securitySchemes: {
          key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
          oauth: { oauth2SecurityScheme: { flows: { clientCredentials: flow } } },
          oauth_password: { oauth2SecurityScheme: { flows: { password: flow } } },
        },
        securityRequirements: [{ schemes: { oauth: { list: ["read"] } } }, { schemes: { oauth_password: { list: ["read"] } } }],
      }),
    );
    expect(run.text).toContain("12345678901234567891");
    expect(run.stdout).toContain('Dropped "capabilities.stateTransitionHistory": true');
    expect((await runCheck(run.directory)).findingSummaries).toEqual([]);
  });

  it("preserves two numbers that parse to the same double", async () => {
    const old = createLegacyCard({ tenantId: "FIRST", accountId: "SECOND", limits: [1, "ONE"] });
    const typed = { FIRST: "1234567890123456781", SECOND: "1234567890123456782", ONE: "1.0" };
    const { text } = await fix(
      serializeFile(old).replace(/"(FIRST|SECOND|ONE)"/g, (_all, name) => typed[name]),
      "--migrate",
    );
    expect(text.replace(/\s/g, "")).toContain(
      '"params":{"tenantId":1234567890123456781,"accountId":1234567890123456782,"limits":[1,1.0]}',
    );
  });

  it("leaves no repeated URL in the card that an SDK serves to both versions", async () => {
    const supportedInterfaces = [createInterface(CARD_URL), createInterface(CARD_URL, "JSONRPC", "0.3")];
    const run = await fix(createCard({ supportedInterfaces, url: CARD_URL, protocolVersion: "0.3" }), "--migrate");
    expect(run).toMatchObject({ value: createCard(), stdout: expect.stringContaining("Dropped the 0.3 interface") });
  });

  it("takes the 0.3 fields out of a mixed card, and nothing else", async () => {
    expect((await fix(readText(ROOT, "fixtures/mixed/agent-card.json"), "--migrate")).text).toBe(
      readText(ROOT, "fixtures/clean/agent-card.json"),
    );
  });

  it("migrates a 0.3 field in snake_case, and drops one that is null", async () => {
    const mixed = createCard({
      protocolVersion: "0.3.0",
      security: null,
      additional_interfaces: [{ url: "grpc.example.com:443", transport: "GRPC" }],
    });
    expect((await fix(mixed, "--migrate")).value).toEqual(
      createCard({ supportedInterfaces: [createInterface(CARD_URL), createInterface("grpc.example.com:443", "GRPC", "0.3.0")] }),
    );
  });

  it("keeps a top-level URL that the interfaces lack", async () => {
    const { value } = await fix(createCard({ url: "https://old.example.com", protocolVersion: "0.3.0" }), "--migrate");
    expect(value.supportedInterfaces).toEqual([
      createInterface(CARD_URL),
      createInterface("https://old.example.com", "JSONRPC", "0.3.0"),
    ]);
  });
});
