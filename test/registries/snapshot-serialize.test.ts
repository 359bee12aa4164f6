// One file and one registry give the same result, whether the registry is read live, from a raw dump or from a written snapshot.
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SEED, validCard } from "../helpers/arbitraries.mjs";
import { CONFIG, createTempDirectory, runCheck, runCommand, startTestRegistry, writeFiles } from "../helpers/run.mjs";
import {
  applyEdit,
  CARD_URL,
  createAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createToolSpec,
} from "../helpers/samples.mjs";

const DRIFT = /^(missing|stale)-(tag|skill|endpoint|tool)$|-drift$|^(no-spec|empty-index|not-registered)$/;

const registerSpec = (value, position) => (value.tools ? createMcpServer(value, position) : [createAgent(value, position)]);

/** Checks each `[file, registered document]` by all three routes, which must agree. Returns each file's findings. */
async function checkEachRoute(pairs) {
  const ids = pairs.map((_, index) => `case-${index}`);
  const resources = pairs.flatMap(([, actual], index) => actual({ id: ids[index] }));
  const registry = await startTestRegistry(resources);
  const directory = createTempDirectory({
    ...Object.fromEntries(pairs.map(([value], index) => [`${ids[index]}/spec.json`, value])),
    [CONFIG]: { targets: ids.map((id) => ({ card: `${id}/spec.json`, entry: id })) },
  });
  const live = await registry.check(directory);
  expect((await runCommand(directory, ["snapshot", ...registry.flags, "--output=written.json"], registry.env)).stderr).toBe("");
  writeFiles(directory, { "dump.json": resources });
  const [fromDump, fromWritten] = await Promise.all(
    ["dump", "written"].map((name) => runCheck(directory, [`--snapshot=${name}.json`])),
  );
  const getVerdict = ({ findings, errors }) => [
    errors,
    findings.map(({ file, rule, severity, line }) => `${file}:${line} ${rule} ${severity}`),
  ];
  expect(getVerdict(fromDump)).toEqual(getVerdict(live));
  expect(getVerdict(fromWritten)).toEqual(getVerdict(live));
  return ids.map((id) => live.findings.filter(({ file }) => file === `${id}/spec.json`));
}

const findDrift = (findings) => findings.filter(({ rule }) => DRIFT.test(rule)).map(({ rule }) => rule);

const flows = { clientCredentials: { tokenUrl: "https://id.example.com/token", scopes: { read: "Reads" } } };
const COMMON = {
  provider: { organization: "Acme", url: "https://example.com" },
  documentationUrl: "https://example.com/docs",
  iconUrl: "https://example.com/icon.png",
  signatures: [{ protected: "header", signature: "bytes" }],
};
const extensions = [
  { uri: "urn:example:pay", description: "Pays", required: true, params: { limit: 5, plan: { name: "gold" } } },
];
const createCardWithModes = (skills, extraValues) =>
  skills.slice(0, 2).map((skill) => ({ ...skill, inputModes: ["image/png"], outputModes: ["text/csv"], ...extraValues }));

const [generated] = await fc.sample(validCard, { seed: SEED, numRuns: 1 });
const required = [{ schemes: { oauth: { list: ["read"] } } }];
const modern = {
  ...generated,
  ...COMMON,
  supportedInterfaces: [
    ...generated.supportedInterfaces,
    { ...createInterface("https://example.com/CUSTOM", "urn:example:ws"), tenant: "eu" },
  ],
  capabilities: { streaming: true, pushNotifications: false, extendedAgentCard: true, extensions },
  securitySchemes: {
    oauth: { oauth2SecurityScheme: { flows } },
    key: { apiKeySecurityScheme: { location: "header", name: "Key" } },
  },
  securityRequirements: required,
  skills: createCardWithModes(generated.skills, { securityRequirements: required }),
};
const legacy = createLegacyCard({
  ...COMMON,
  preferredTransport: "JSONRPC",
  additionalInterfaces: [{ url: "https://example.com/rest", transport: "HTTP+JSON" }],
  capabilities: { streaming: true, pushNotifications: false, stateTransitionHistory: true, extensions },
  supportsAuthenticatedExtendedCard: true,
  securitySchemes: { oauth: { type: "oauth2", flows }, bearer: { type: "http", scheme: "bearer" } },
  security: [{ oauth: ["read"] }],
  skills: createCardWithModes(generated.skills, { security: [{ oauth: ["read"] }] }),
  owner: "payments",
});
const tools = applyEdit({ ...createToolSpec(), server: { name: "ledger" } }, ({ tools: [first] }) =>
  Object.assign(first, {
    title: "Find",
    annotations: { title: "Finder", readOnlyHint: true, openWorldHint: false, cost: "low" },
    outputSchema: { type: "object", properties: { total: { type: "number", minimum: 0 } }, additionalProperties: false },
    icons: [{ src: "https://example.com/icon.png", sizes: ["48x48"] }],
    execution: { taskSupport: "optional" },
    _meta: { "example.com/team": "ledger" },
  }),
);

const listLeaves = (value, path = []) =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, member]) => listLeaves(member, [...path, key]))
    : [[path, value]];

const [suffix] = await fc.sample(fc.stringMatching(/^[a-z]{10}$/), { seed: SEED, numRuns: 1 });

function createDifferentValue(value, key) {
  if (typeof value !== "string") return typeof value === "boolean" ? !value : value + 1;
  if (key === "protocolVersion") return value === "1.0" ? "0.3" : "0.2.5";
  return /binding|transport/i.test(key) ? `urn:example:${suffix}` : value + suffix;
}

/** Returns each leaf changed and, unless it has its default value, removed. */
function listEdits(original) {
  const editAt = (path, edit) =>
    applyEdit(JSON.parse(JSON.stringify(original)), (copy) =>
      edit(
        path.slice(0, -1).reduce((at, key) => at[key], copy),
        path.at(-1),
      ),
    );
  const removeLeaf = (parent, key) => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]);
  return listLeaves(original).flatMap(([path, value]) => [
    [`change ${path.join(".")}`, editAt(path, (parent, key) => (parent[key] = createDifferentValue(value, key)))],
    ...(value === false || value === "JSONRPC" ? [] : [[`remove ${path.join(".")}`, editAt(path, removeLeaf)]]),
  ]);
}

/** The exceptions in the equality table that a single leaf edit can trigger. */
const IS_EQUAL = /^\w+ (signatures|server)\./;

it.each([
  ["a 1.0 card", modern],
  ["a 0.3 card", legacy],
  ["a tool spec", tools],
])("every edit of any leaf of %s is drift, unless the equality table reports otherwise", async (_what, original) => {
  const edits = listEdits(original);
  const getActualResult = (position) => registerSpec(original, position);
  const [unedited, ...found] = await checkEachRoute(
    [original, ...edits.map(([, value]) => value)].map((value) => [value, getActualResult]),
  );
  expect(unedited.filter(({ rule, severity }) => DRIFT.test(rule) || severity === "error")).toEqual([]);
  // An edit that makes the file invalid is reported as that, and not as drift too.
  const isInvalid = (findings) => findings.some(({ rule, severity }) => severity === "error" && !DRIFT.test(rule));
  const seen = edits.map(([name], index) => ({
    name,
    isDrift: findDrift(found[index]).length > 0,
    isInvalid: isInvalid(found[index]),
  }));
  expect(seen.filter(({ name, isDrift, isInvalid }) => (IS_EQUAL.test(name) ? isDrift : !isDrift && !isInvalid))).toEqual([]);
  expect(seen.filter(({ isDrift }) => isDrift).length).toBeGreaterThan(edits.length / 2);
});

describe("by every route", () => {
  const REST = createInterface("https://example.com/rest", "HTTP+JSON");
  const TOKEN = `ghp_${"Zq8Xw3Vn7Kp2".repeat(3)}`;
  const createCardAt = (...supportedInterfaces) => createCard({ supportedInterfaces });
  const createSkills = (edit) => applyEdit(createCard(), (value) => edit(value.skills));
  const createSecurity = (tokenUrl, extraValues) =>
    createCard({
      securitySchemes: { oauth: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl, scopes: {} } } } } },
      ...extraValues,
    });
  const createCase =
    (value, edit = () => {}) =>
    (position) =>
      applyEdit(registerSpec(value, position), ([entry]) => edit(entry));
  const createStoredAgent = (stored) => createCase(createCard(), (entry) => (entry.card = createAgent(stored).card));
  const createServerAt = (url) => (position) => createMcpServer(createToolSpec(), { ...position, url });
  const cardWithSecret = applyEdit(
    createCard({ description: `Use ${TOKEN}`, capabilities: { extensions: [{ uri: "urn:a", params: { [TOKEN]: [TOKEN] } }] } }),
    (value) => Object.assign(value.skills[0], { id: TOKEN, tags: [TOKEN] }),
  );
  const nameless = createSkills((list) => list.map((skill) => delete skill.id));
  const local = { supportedInterfaces: [createInterface("http://localhost:8000")] };

  const CASES = [
    [
      "the preferred interface swapped",
      createCardAt(REST, createInterface(CARD_URL)),
      createCase(createCardAt(createInterface(CARD_URL), REST)),
      ["metadata-drift"],
    ],
    [
      "later interfaces swapped",
      createCardAt(REST, createInterface(CARD_URL), createInterface("https://b.example.com")),
      createCase(createCardAt(REST, createInterface("https://b.example.com"), createInterface(CARD_URL))),
      [],
    ],
    [
      "`protocols` in another order",
      createCardAt(createInterface(CARD_URL), REST),
      createCase(createCardAt(createInterface(CARD_URL), REST), ({ protocols }) => protocols.reverse()),
      [],
    ],
    ["a custom binding", createCardAt(createInterface(CARD_URL, "urn:example:ws")), createCase(createCard()), ["stale-endpoint"]],
    [
      "a token URL on localhost",
      createSecurity("http://localhost/token"),
      createCase(createSecurity("https://id.example.com/token")),
      ["metadata-drift"],
    ],
    [
      "one on the card's own local server",
      createSecurity("http://localhost:8000/token", local),
      createCase(createSecurity("https://id.example.com/token")),
      [],
    ],
    [
      "one with a placeholder",
      createSecurity("https://{ID}/token"),
      createCase(createSecurity("https://id.example.com/token")),
      [],
    ],
    [
      "a skill that only the stored card lacks",
      createCard(),
      createStoredAgent(createSkills((list) => list.pop())),
      ["metadata-drift"],
    ],
    [
      "a skill that only the stored card has",
      createCard(),
      createStoredAgent(createSkills((list) => list.push({ ...list[0], id: "old" }))),
      ["metadata-drift"],
    ],
    [
      "a tag that only the stored card lacks",
      createCard(),
      createStoredAgent(createSkills((list) => list[0].tags.pop())),
      ["metadata-drift"],
    ],
    [
      "a tag that only the index lacks",
      createCard(),
      createCase(createCard(), (entry) => entry.skills[0].tags.pop()),
      ["missing-tag"],
    ],
    ["a name that only the stored card has", createCard(), createStoredAgent(createCard({ name: "Old" })), ["metadata-drift"]],
    [
      "a text that only the index has",
      createCard(),
      createCase(createCard(), (entry) => (entry.skills[0].name = "Old")),
      ["metadata-drift"],
    ],
    ["a URL that only the stored card has", createCard(), createStoredAgent(createCardAt(REST)), ["stale-endpoint"]],
    ["a tag that left one skill", createCard(), createCase(createSkills((list) => list[1].tags.push("ocr"))), ["stale-tag"]],
    [
      "a tag that moved, once",
      createCard(),
      createCase(createSkills((list) => list[1].tags.push(list[0].tags.pop()))),
      ["missing-tag"],
    ],
    [
      "a removed tag that is a skill's id",
      createCard(),
      createCase(createSkills((list) => list[0].tags.push(list[0].id))),
      ["stale-tag"],
    ],
    ["skills without ids", nameless, createCase(nameless), []],
    ["no `protocols`", createCard(), createCase(createCard(), (entry) => (entry.protocols = [])), ["missing-endpoint"]],
    ["a server on localhost", createToolSpec(), createServerAt("http://localhost:8000/mcp"), ["stale-endpoint"]],
    ["a server at a placeholder", createToolSpec(), createServerAt("https://${HOST}/mcp"), ["stale-endpoint"]],
    ["a server with an empty URL", createToolSpec(), createServerAt(""), ["stale-endpoint"]],
    [
      "a server with no interface",
      createToolSpec(),
      createCase(createToolSpec(), (entry) => delete entry.interfaces),
      ["stale-endpoint"],
    ],
    [
      "a hint that only the index has",
      createToolSpec(),
      createCase(createToolSpec(), (entry) => (entry.tools[0].annotations.idempotentHint = true)),
      ["tool-drift"],
    ],
    ["a server with no Service", createToolSpec(), (position) => createMcpServer(createToolSpec(), position).slice(0, 1), []],
    ["secrets, which a snapshot stars out", cardWithSecret, createCase(cardWithSecret), []],
  ];

  it("reports exactly the expected findings", async () => {
    const matches = await checkEachRoute(CASES.map(([, value, actual]) => [value, actual]));
    expect(CASES.map(([name], index) => [name, findDrift(matches[index])])).toEqual(
      CASES.map(([name, , , rules]) => [name, rules]),
    );
  });
});
