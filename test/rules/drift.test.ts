import { describe, expect, it } from "vitest";
import { diffEntries } from "../../src/compare/diff/diff.ts";
import { createExpectedEntry } from "../../src/compare/entry.ts";
import { parseCard } from "../../src/formats/a2a/card.ts";
import { parseToolSpec } from "../../src/formats/mcp/tool-spec.ts";
import { parseSnapshot } from "../../src/registries/snapshot/parse.ts";
import { toSnapshotItem } from "../../src/registries/snapshot/serialize.ts";
import { checkSpec, formatFindings } from "../helpers/check-spec.mjs";
import {
  applyEdit,
  CARD_URL,
  createAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createNamedCard,
  createNoSpecAgent,
  createSnapshot,
  createToolSnapshot,
  createToolSpec,
} from "../helpers/samples.mjs";

const NEW = "https://new.example.com/a2a";
const RUNTIME = "https://us-central1-aiplatform.googleapis.com/v1beta1/projects/1/locations/us-central1/reasoningEngines/7/a2a";
const NOTHING = { skillsIndexed: [], searchKeywords: [] };
const SCHEMES = { a: { type: "mutualTLS" }, b: { type: "mutualTLS" } };
const createCardAt = (...supportedInterfaces) => createCard({ supportedInterfaces });
const createSnapshotAt = (...interfaces) => createSnapshot({ interfaces });
const createSkills = (edit) => applyEdit(createCard(), (value) => edit(value.skills));
const createTools = (edit) => applyEdit(createToolSpec(), (value) => edit(value.tools));
const removeStoredCard = (resource) => ({ ...resource, card: undefined });
const [server] = createMcpServer();

const CASES = {
  "in step": [
    ["the seven fields", createCard(), createSnapshot(), []],
    ["an API resource", createCard(), createAgent(), []],
    ["0.3", createLegacyCard(), createAgent(createLegacyCard()), []],
    ["no stored card", createLegacyCard(), removeStoredCard(createAgent(createLegacyCard())), []],
    [
      "tags in another case and form",
      createSkills((list) => list[0].tags.push("Straße", " ＶＡＴ")),
      createSnapshot({ searchKeywords: ["STRASSE", "vat", "OCR", "invoices", "payments"] }),
      [],
    ],
    [
      "an id in another Unicode form",
      createSkills((list) => (list[0].id = "é")),
      createSnapshot({ skillsIndexed: ["e\u0301", "payment-date"] }),
      [],
    ],
    [
      "a URL in another spelling",
      createCardAt(createInterface("https://a.example.com")),
      createSnapshotAt(createInterface("https://A.example.com:443/")),
      [],
    ],
    [
      "gRPC as host and port",
      createCardAt(createInterface("a.example.com:443", "GRPC")),
      createSnapshotAt(createInterface("https://a.example.com", "grpc")),
      ['incompatible-client warning "GRPC"'],
    ],
    ["HTTP_JSON", createCardAt(createInterface(NEW, "HTTP+JSON")), createSnapshotAt(createInterface(NEW, "HTTP_JSON")), []],
    ["an unspecified binding", createCard(), createSnapshotAt(createInterface(CARD_URL, "PROTOCOL_BINDING_UNSPECIFIED")), []],
    ["a patch version", createLegacyCard(), createSnapshot({ cardVersion: "0.3.0" }), []],
    [
      "defaults and signatures",
      createCard({ signatures: [{ protected: "a", signature: "b" }] }),
      createAgent(createCard({ iconUrl: "", capabilities: { streaming: true, pushNotifications: false, extensions: [] } })),
      [],
    ],
    [
      "Runtime's own methods",
      createCard(),
      applyEdit(createAgent(), ({ protocols }) => protocols.push({ type: "CUSTOM", interfaces: [{ url: `${RUNTIME}:query` }] })),
      [],
    ],
  ],
  "no-spec": [
    [
      "by hand",
      createCard(),
      { ...createSnapshot(NOTHING), specType: "NO_SPEC", cardVersion: undefined },
      ['no-spec error "skills"'],
    ],
    ["from the API", createCard(), createNoSpecAgent(), ['no-spec error "skills"']],
    ["a server", createToolSpec(), { ...server, tools: undefined }, ['no-spec error "tools"']],
  ],
  "empty-index": [
    ["no skills", createCard(), createSnapshot(NOTHING), ['empty-index error "skills"']],
    ["an absent list", createCard(), { ...createAgent(), skills: undefined }, ['empty-index error "skills"']],
    ["not where the card has none", createCard({ skills: [] }), createSnapshot(), ['no-skills error "skills"']],
    ["nor where neither has", createCard({ skills: [] }), createSnapshot(NOTHING), ['no-skills error "skills"']],
  ],
  "version-drift": [
    ["a snapshot", createLegacyCard(), createSnapshot(), ['version-drift error "0.3.0"']],
    [
      "a stored card",
      createCard(),
      createAgent(createLegacyCard({ capabilities: { streaming: true, stateTransitionHistory: true } })),
      ['version-drift error "supportedInterfaces"'],
    ],
    [
      "no shared protocol",
      createCard(),
      removeStoredCard(createAgent(createLegacyCard())),
      ['version-drift error "supportedInterfaces"'],
    ],
    [
      "a shared protocol",
      createCardAt(createInterface(CARD_URL, "JSONRPC", "0.3")),
      removeStoredCard(createAgent(createLegacyCard())),
      [],
    ],
    [
      "one shared protocol of two",
      createCard(),
      applyEdit(removeStoredCard(createAgent()), ({ protocols }) => protocols.push({ ...protocols[0], protocolVersion: "0.3" })),
      [],
    ],
    ["not beside version-mix", createCard({ url: CARD_URL }), createAgent(createLegacyCard()), ['version-mix error "url"']],
  ],
  skills: [
    [
      "added, without its tags",
      createSkills((list) => list.push({ ...list[0], id: "new", tags: ["a", "b"] })),
      createAgent(),
      ['missing-skill error "new"'],
    ],
    ["removed, without its tags", createSkills((list) => list.pop()), createAgent(), ['stale-skill error "skills"']],
    ["an unreadable id", createSkills((list) => delete list[1].id), createSnapshot(), ["card-schema error {"]],
  ],
  tags: [
    [
      "added twice",
      createSkills((list) => list.map(({ tags }, index) => tags.push(["vat", "VAT"][index]))),
      createSnapshot(),
      ['missing-tag error "vat"'],
    ],
    ["indexed for another skill", createSkills((list) => list[1].tags.push("ocr")), createAgent(), ['missing-tag error "ocr"']],
    ["which the seven fields cannot tell", createSkills((list) => list[1].tags.push("ocr")), createSnapshot(), []],
    [
      "on the second of two indexed skills with one id, where the first counts",
      createCard(),
      applyEdit(createAgent(), ({ skills }) => skills.unshift({ ...skills[0], tags: ["invoices"] })),
      ['missing-tag error "ocr"'],
    ],
    ["two removed", createSkills((list) => list.map(({ tags }) => tags.pop())), createAgent(), ['stale-tag warning "skills"']],
    [
      "keywords from ids and names",
      createCard(),
      applyEdit(createSnapshot(), (saved) => saved.searchKeywords.push("read-invoice", "read an invoice")),
      [],
    ],
    ["not beside a broken tag", createSkills((list) => (list[0].tags[1] = 5)), createSnapshot(), ["card-schema error 5"]],
    ["not beside untagged-skill", createSkills((list) => delete list[1].tags), createAgent(), ["untagged-skill error {"]],
  ],
  endpoints: [
    ["moved", createCardAt(createInterface(NEW)), createAgent(), [`stale-endpoint error "${NEW}"`]],
    [
      "another binding",
      createCardAt(createInterface(CARD_URL, "GRPC")),
      createAgent(),
      ['incompatible-client warning "GRPC"', `stale-endpoint error "${CARD_URL}"`],
    ],
    ["a trailing slash", createCardAt(createInterface(`${CARD_URL}/`)), createAgent(), [`stale-endpoint warning "${CARD_URL}/"`]],
    [
      "dropped",
      createCard(),
      createSnapshotAt(createInterface(CARD_URL), createInterface(NEW)),
      ['stale-endpoint error "supportedInterfaces"'],
    ],
    [
      "only in the stored card",
      createCard(),
      { ...createAgent(), card: createAgent(createCardAt(createInterface(NEW))).card },
      [`stale-endpoint error "${CARD_URL}"`],
    ],
    [
      "paired by binding before order",
      createCardAt(createInterface(NEW), createInterface("new.example.com:443", "GRPC")),
      createSnapshotAt(createInterface("old.example.com:443", "GRPC")),
      ['stale-endpoint error "new.example.com:443"', `missing-endpoint error "${NEW}"`],
    ],
    [
      "not beside duplicate-url",
      createCardAt(createInterface(CARD_URL), createInterface(CARD_URL, "GRPC")),
      createSnapshot(),
      [`duplicate-url error "${CARD_URL}"`],
    ],
    [
      "a second one",
      createCardAt(createInterface(CARD_URL), createInterface(NEW)),
      createAgent(),
      [`missing-endpoint warning "${NEW}"`],
    ],
    [
      "one that only the stored card has",
      createCardAt(createInterface(CARD_URL), createInterface(NEW)),
      { ...createAgent(), card: createAgent(createCardAt(createInterface(CARD_URL), createInterface(NEW))).card },
      [],
    ],
    ["assigned by Runtime", createCard(), createSnapshotAt(createInterface(RUNTIME)), [`stale-endpoint notice "${CARD_URL}"`]],
    [
      "another of Runtime's",
      createCardAt(createInterface(RUNTIME.replace("/7/", "/8/"))),
      createSnapshotAt(createInterface(RUNTIME)),
      [`stale-endpoint error "${RUNTIME.replace("/7/", "/8/")}"`],
    ],
    [
      "loopback in the card",
      createCardAt(createInterface("http://localhost")),
      createAgent(),
      ['unreachable-url warning "http://localhost"'],
    ],
    [
      "loopback in both",
      createCardAt(createInterface("http://localhost")),
      createSnapshotAt(createInterface("http://localhost")),
      ['unreachable-url warning "http://localhost"', 'stale-endpoint error "http://localhost"'],
    ],
    [
      "loopback, from the card",
      createCardAt(createInterface("http://localhost")),
      { ...createSnapshotAt(createInterface("http://localhost")), fromCard: true },
      ['unreachable-url warning "http://localhost"'],
    ],
  ],
  "metadata-drift": [
    ["the name", createCard({ name: "AP Desk" }), createSnapshot(), ['metadata-drift warning "AP Desk"']],
    [
      "the version, with no stored card",
      createCard({ version: "2.0.0" }),
      removeStoredCard(createAgent()),
      ['metadata-drift warning "2.0.0"'],
    ],
    [
      "several, on the first",
      createCard({ capabilities: {}, version: "2.0.0" }),
      createAgent(),
      ['metadata-drift warning "2.0.0"'],
    ],
    [
      "a skill's text, with no stored card",
      createSkills((list) => (list[1].name = "When")),
      removeStoredCard(createAgent()),
      ['metadata-drift warning "When"'],
    ],
    [
      "a stored skill field",
      createSkills((list) => (list[1].inputModes = ["a/b"])),
      createAgent(),
      ['metadata-drift warning "inputModes"'],
    ],
    [
      "an interface's tenant",
      createCardAt({ ...createInterface(CARD_URL), tenant: "eu" }),
      createAgent(),
      ['metadata-drift warning "eu"'],
    ],
    [
      "a scheme with no scopes",
      createLegacyCard({ securitySchemes: SCHEMES, security: [{ a: [] }] }),
      createAgent(createLegacyCard({ securitySchemes: SCHEMES, security: [{ b: [] }] })),
      ['metadata-drift warning "security"'],
    ],
    ["not for a broken field", createCard({ capabilities: { streaming: "True" } }), createAgent(), ['card-schema error "True"']],
  ],
  tools: [
    ["in step, with false hints left out", createToolSpec(), server, []],
    ["added", createTools((list) => list.push({ ...list[0], name: "new" })), createToolSnapshot(), ['missing-tool error "new"']],
    ["removed", createTools((list) => list.pop()), createToolSnapshot(), ['stale-tool error "tools"']],
    [
      "not removed where a name is unreadable",
      createTools((list) => delete list[1].name),
      createToolSnapshot(),
      ["toolspec-schema error {"],
    ],
    [
      "a hint that is its default",
      createToolSpec(),
      createMcpServer(createTools((list) => (list[0].annotations.openWorldHint = true)))[0],
      [],
    ],
    ["a description", createTools((list) => (list[0].description = "New")), server, ['tool-drift error "New"']],
    [
      "true against absent",
      createTools((list) => (list[1].annotations.destructiveHint = true)),
      server,
      ["tool-drift error true"],
    ],
    ["false against true", createTools((list) => (list[0].annotations.readOnlyHint = false)), server, ["tool-drift error false"]],
  ],
  matching: [
    ["by name in a list", createCard(), { agents: [createAgent(createNamedCard("Other"), { id: "other" }), createAgent()] }, []],
    ["by URL after a rename", createCard({ name: "AP Desk" }), [createAgent()], ['metadata-drift warning "AP Desk"']],
    [
      "a lone entry by a skill",
      createNamedCard("AP"),
      createSnapshot(),
      ['stale-endpoint error "https://agents.example.com/AP"', 'metadata-drift warning "AP"'],
    ],
    ["but not one in a list", createNamedCard("AP"), [createSnapshot()], ['not-registered error "AP"']],
    ["an empty catalog", createCard(), {}, ['not-registered error "Invoice Desk"']],
    [
      "never Google's own",
      createCard(),
      [{ ...createAgent(), agentId: "urn:agent:googleapis.com:locations:global:desk" }],
      ['not-registered error "Invoice Desk"'],
    ],
    [
      "one name twice",
      createCard(),
      [createAgent(createCardAt(createInterface(NEW)), { id: "old" }), createAgent()],
      ['duplicate-entry warning "Invoice Desk"'],
    ],
    [
      "one name and URL twice",
      createCard(),
      [createAgent(createCard(), { id: "copy" }), createAgent()],
      ['ambiguous-entry error "Invoice Desk"'],
    ],
    ["one entry saved twice", createCard(), [createAgent(), createAgent()], []],
    [
      "a copy in each location",
      createCard(),
      [createAgent(), createAgent(createCardAt(createInterface(NEW)), { location: "eu" })],
      [`stale-endpoint error "${CARD_URL}"`],
    ],
    [
      "never two others at its URL, wherever they are",
      createCard(),
      [createAgent(createCard({ name: "A" })), createAgent(createCard({ name: "B" }), { location: "eu" })],
      ['ambiguous-entry error "Invoice Desk"'],
    ],
    [
      "a server by most of its tools",
      createTools((list) => list.push({ ...list[0], name: "new" })),
      [server],
      ['missing-tool error "new"'],
    ],
    ["but not by half", createTools((list) => (list[1].name = "new")), [server], ['not-registered error "tools"']],
  ],
};

describe.each(Object.entries(CASES))("%s", (_group, cases) => {
  it.each(cases)("%s", async (_name, value, saved, expected) => {
    expect(formatFindings(await checkSpec(value, saved))).toEqual(expected);
  });
});

it("assigns an entry to the card that has its name", async () => {
  expect(formatFindings(await checkSpec(createCard({ name: "Copy" }), [createAgent()], { claimed: ["Invoice Desk"] }))).toEqual([
    'not-registered error "Copy"',
  ]);
});

it("names the nearest entries", async () => {
  const catalog = ["Zoo", "Payroll", "Invoice Disk", "Atlas"].map((name, id) =>
    createAgent(createNamedCard(name), { id: `a${id}` }),
  );
  expect((await checkSpec(createCard(), catalog))[0].message).toContain('Nearest: "Invoice Disk"');
});

it.each([
  ["URN", createAgent().agentId],
  ["resource name", createAgent().name],
  ["resource name by project number", createAgent().name.replace("acme", "123")],
  ["service id", "invoices"],
  ["display name", "Invoice Desk"],
])("takes `entry` as a %s", async (_spelling, entry) => {
  const renamed = createCard({ name: "Other" });
  expect(formatFindings(await checkSpec(renamed, [createAgent(renamed, { id: "other" }), createAgent()], { entry }))).toEqual([
    'metadata-drift warning "Other"',
  ]);
});

it("shows the difference as a diff", async () => {
  const [finding] = await checkSpec(createCard({ version: "2.0.0", capabilities: {} }), createAgent());
  expect(finding.diff).toBe('- version: "1.3.0"\n+ version: "2.0.0"\n- capabilities: {"streaming":true}\n+ capabilities: {}');
});

it.each(["_t", "__proto__", "constructor", "toString", "a/b"])("compares the key %s like any other", async (key) => {
  const createScheme = (value) => ({ securitySchemes: Object.fromEntries([[key, { type: "http", scheme: value }]]) });
  const diffOf = async (actual) =>
    (await checkSpec(createLegacyCard(createScheme("basic")), createAgent(createLegacyCard(actual)))).at(-1).diff;
  expect(await diffOf(createScheme("bearer"))).toBe(
    `- securitySchemes.${key}.scheme: "bearer"\n+ securitySchemes.${key}.scheme: "basic"`,
  );
  expect(await diffOf({ securitySchemes: { other: {} } })).toContain(`+ securitySchemes.${key}: {"type"`);
});

it("applies `url` and `variables` before every rule", async () => {
  const variables = new Map(Object.entries({ HOST: "agents.example.com", A: "invoices", B: "a2a" }));
  expect(await checkSpec(createCardAt(createInterface("https://${HOST}/{{ A }}/{B}")), createAgent(), { variables })).toEqual([]);
  expect(await checkSpec(createCardAt(createInterface("http://localhost")), createAgent(), { url: CARD_URL })).toEqual([]);
  expect(formatFindings(await checkSpec(createToolSpec(), server, { url: NEW }))).toEqual(['stale-endpoint error "tools"']);
});

describe("parts that cannot be compared", () => {
  const getExpectedEntry = (value) =>
    createExpectedEntry(
      value.tools
        ? { kind: "tool-spec", toolSpec: parseToolSpec(value), url: server.interfaces[0].url }
        : { kind: "card", card: parseCard(value) },
    );
  const openSnapshot = async (saved) => (await parseSnapshot("saved", JSON.stringify(saved))).storedEntries[0].entry;

  it.each([
    [
      "a loopback URL",
      createCardAt(createInterface("http://localhost")),
      createAgent(),
      [{ code: "url", value: "http://localhost" }],
    ],
    [
      "a placeholder",
      createCardAt(createInterface(CARD_URL), createInterface("{HOST}")),
      createSnapshot(),
      [{ code: "url", value: "{HOST}" }],
    ],
    ["an empty URL", createCardAt(createInterface("")), createAgent(), [{ code: "url", value: "" }]],
    [
      "a link",
      createCard({ iconUrl: "https://{HOST}/a" }),
      createAgent(createCard({ iconUrl: NEW })),
      [{ code: "link", value: "https://{HOST}/a" }],
    ],
    ["schemas with no Service", createToolSpec(), server, [{ code: "tool-schemas" }]],
    [
      "nor with another project's",
      createToolSpec(),
      [server, createMcpServer(createToolSpec(), { project: "other" })[1]],
      [{ code: "tool-schemas" }],
    ],
    ["not with the Service", createToolSpec(), { mcpServers: [server], services: [createMcpServer()[1]] }, []],
    ["not for the required fields alone", createToolSpec(), createToolSnapshot(), []],
    ["the rest of a card that is not stored", createCard(), removeStoredCard(createAgent()), [{ code: "stored-card" }]],
  ])("%s", async (_what, value, saved, expected) => {
    const actual = await openSnapshot(saved);
    for (const entry of [actual, await openSnapshot(toSnapshotItem(actual))]) {
      expect(diffEntries(getExpectedEntry(value), entry).uncomparedParts).toEqual(expected);
    }
  });
});

describe("help", () => {
  const drifted = createSkills((list) => list[0].tags.push("vat"));
  const getHelp = async (...args) => (await checkSpec(...args)).findLast(({ rule }) => rule !== "not-compared").help;

  it("has the exact command for a manual entry", async () => {
    const command =
      "gcloud agent-registry services update invoices --project=acme --location=global --agent-spec-content=agent-card.json";
    expect(await getHelp(drifted, createAgent())).toContain(command);
  });

  it.each([
    ["aiplatform:reasoningEngines:7", "Agent Runtime"],
    ["run:services:desk", "Cloud Run"],
    ["container:clusters:c:k8s:namespaces:n:apps:deployments:d", "GKE"],
  ])("advises redeploying %s", async (owner, platform) => {
    expect(await getHelp(drifted, createAgent(createCard(), { owner }))).toMatch(
      new RegExp(`^(?!.*gcloud).*${platform} .*, redeploy`),
    );
  });

  it("updates a NO_SPEC entry in place", async () => {
    expect(await getHelp(createCard(), createNoSpecAgent())).toMatch(
      /services update invoices .*--agent-spec-type=a2a-agent-card/,
    );
  });

  it("prints no command while the registry would reject the card", async () => {
    expect(await getHelp(createCard({ url: CARD_URL }), createNoSpecAgent())).toMatch(
      /^Fix the file's validation errors(?!.*gcloud)/,
    );
  });

  it("keeps a server's other interfaces, and its binding", async () => {
    const interfaces = [createInterface(`${NEW}/`, "HTTP_JSON"), createInterface("a.example.com:443", "GRPC")];
    const flags = `--interfaces=url=${NEW},protocolBinding=http-json --interfaces=url=a.example.com:443,protocolBinding=grpc`;
    expect(await getHelp(createToolSpec(), { ...server, interfaces }, { url: NEW })).toContain(flags);
  });

  it("shows `register-with` in place of the command", async () => {
    expect(await getHelp(drifted, createAgent(), { registerWith: "terraform apply" })).toMatch(/^(?!.*gcloud).*terraform apply/);
  });

  it("never uploads a file whose URL is filled in, or still needs to be", async () => {
    const local = { ...drifted, supportedInterfaces: [createInterface("http://localhost")] };
    expect(await getHelp(local, createAgent(), { url: CARD_URL })).toMatch(/render .* && gcloud .*=rendered.json$/);
    expect(await getHelp(local, createAgent())).toMatch(/render .*--url=URL .* && gcloud .*=rendered.json$/);
  });
});

it.each([
  ["https://${HOST}/mcp", server, "unreachable-url warning"],
  ["example.com/mcp", server, "invalid-url error"],
  [NEW, { ...server, interfaces: undefined }, "missing-endpoint error"],
])("does not pass a tool spec whose `url` %s was not found", async (url, saved, expected) => {
  expect(formatFindings(await checkSpec(createToolSpec(), saved, { url }))).toEqual([`${expected} "tools"`]);
});

it("escapes an invisible difference", async () => {
  expect((await checkSpec(createCard({ name: "Invoice\u00a0Desk" }), createSnapshot()))[0].message).toContain(
    '"Invoice\\u00a0Desk" here',
  );
});
