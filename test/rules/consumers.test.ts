// The rules for documents that the registry accepts and a client cannot use.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, it, onTestFinished } from "vitest";
import { checkSpec, formatFindings } from "../helpers/check-spec.mjs";
import { CONFIG, createTempDirectory, runBundle, runCheck, startTestRegistry } from "../helpers/run.mjs";
import { APP, CARD_URL, createAppAgent, createCard, createInterface, createLegacyCard } from "../helpers/samples.mjs";

const STRING = { type: "string" };
const createObject = (properties, keywords = {}) => ({ type: "object", properties, ...keywords });
const createTools = (fields) => ({ tools: [{ name: "quote", inputSchema: { type: "object" }, ...fields }] });
const createInput = (properties, keywords?) => createTools({ inputSchema: createObject(properties, keywords) });
const createCardAt = (...interfaces) => createCard({ supportedInterfaces: interfaces });
const getDialectUri = (name) => `http://json-schema.org/${name}/schema#`;

const TUPLE = { type: "array", items: [STRING] };
const BEARER = { securitySchemes: { staff: { httpAuthSecurityScheme: { scheme: "bearer" } } } };
const OTHER_URL = "https://agents.example.com/other";

it.each([
  ["an unknown type", createInput({ a: { type: "array", items: { type: "str" } } }), 'toolspec-schema error "str"'],
  ["a required flag", createInput({ a: { ...STRING, required: true } }), "toolspec-schema error true"],
  ["a negative length", createInput({ a: { ...STRING, minLength: -1 } }), "toolspec-schema error -1"],
  ["an invalid root type, once", createTools({ inputSchema: { type: "dict" } }), 'toolspec-schema error "dict"'],
  ["a draft-07 tuple in the default dialect", createInput({ a: TUPLE }), 'toolspec-schema error "items"'],
  ["a draft-07 tuple", createInput({ a: TUPLE }, { $schema: getDialectUri("draft-07") })],
  ["a custom dialect", createInput({ a: TUPLE }, { $schema: "https://example.com/dialect" })],
  ["a dangling reference", createInput({ a: { $ref: "#/$defs/a" } }), 'toolspec-schema error "#/$defs/a"'],
  ["a reference to an inherited key", createInput({ a: { $ref: "#/constructor" } }), 'toolspec-schema error "#/constructor"'],
  ["a remote reference", createInput({ a: { $ref: "https://example.com/a.json" } })],
  ["recursion", createInput({ a: { $ref: "#" }, b: { $ref: "#/properties/a" } })],
  ["a reference in an embedded resource", createInput({ a: { $id: "urn:a", $ref: "#/$defs/b", $defs: { b: STRING } } })],
  ["keywords as names and examples", createInput({ $ref: STRING, enum: { examples: [{ $ref: "#/none", type: "array" }] } })],
  ["an array without items", createInput({ a: { anyOf: [STRING, { type: "array" }] } }), 'tool-portability warning "array"'],
  ["an undeclared requirement", createInput({ a: STRING }, { required: ["a", "b"] }), 'tool-portability warning "b"'],
  ["a requirement in a union", createInput({ a: STRING }, { anyOf: [{ required: ["a"] }] })],
  ["an empty enum value", createInput({ a: { enum: ["x", ""] } }), 'tool-portability warning ""'],
  ["a tool name with a space", createTools({ name: "a b" }), 'tool-portability warning "a b"'],
  ["a tool name with punctuation", createTools({ name: "a.b:c-d_1" })],
  ["a name without ASCII", createCard({ name: "請求書" }), 'incompatible-client warning "請求書"'],
  ["a name with some ASCII", createCard({ name: "請求書 2" })],
  ["the reserved name", createCard({ name: "(user)" }), 'incompatible-client warning "(user)"'],
  ["the reserved name in another case", createCard({ name: "User" })],
  ["only gRPC", createLegacyCard({ preferredTransport: "GRPC", additionalInterfaces: [] }), 'incompatible-client warning "GRPC"'],
  ["gRPC beside JSON-RPC", createCardAt(createInterface(OTHER_URL, "GRPC"), createInterface(CARD_URL))],
  [
    "a second 0.3 URL for one binding",
    createLegacyCard({ additionalInterfaces: [{ url: OTHER_URL, transport: "JSONRPC" }] }),
    `incompatible-client warning "${OTHER_URL}"`,
  ],
  ["a second 1.0 URL for one binding", createCardAt(createInterface(CARD_URL), createInterface(OTHER_URL))],
  ["an unused scheme", createCard({ ...BEARER, securityRequirements: [] }), 'unused-security notice "securitySchemes"'],
  ["a required scheme", createCard({ ...BEARER, securityRequirements: [{ schemes: { staff: { list: [] } } }] })],
  ["a scheme for the extended card", createCard({ ...BEARER, capabilities: { extendedAgentCard: true } })],
  [
    "an MCP path",
    createCardAt(createInterface("https://example.com/sse/")),
    'unreachable-url warning "https://example.com/sse/"',
  ],
  ["an MCP path with a custom binding", createCardAt(createInterface("https://example.com/mcp", "https://example.com/binding"))],
  [
    "an API key in the body",
    createCard({
      securitySchemes: { key: { apiKeySecurityScheme: { location: "body", name: "key" } } },
      securityRequirements: [{ schemes: { key: { list: [] } } }],
    }),
    'card-schema error "body"',
  ],
])("checks %s", async (_name, spec, ...expected) => {
  expect(formatFindings(await checkSpec(spec))).toEqual(expected);
});

it.each([
  ["a dangling output reference", { outputSchema: createObject({ a: { $ref: "#/$defs/a" } }) }, "toolspec-schema"],
  ["an unknown output type", { outputSchema: createObject({ a: { type: "str" } }) }, "toolspec-schema"],
  ["an object as required", { inputSchema: createObject({}, { required: {} }) }, "toolspec-schema"],
  ["a list as properties", { inputSchema: createObject([]) }, "toolspec-schema"],
  ["an array as the output", { outputSchema: { type: "array", items: STRING } }, "tool-portability"],
  ["a boolean as a property", { inputSchema: createObject({ a: true }) }, "tool-portability"],
  ["a valid tool", { outputSchema: createObject({ a: STRING }) }],
])("agrees with the MCP SDK's client on %s", async (_name, fields, ...expectedRules) => {
  const server = new Server({ name: "server", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => createTools(fields));
  const client = new Client({ name: "client", version: "1" });
  onTestFinished(() => client.close());
  const [serverTransport, clientTransport] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(serverTransport), client.connect(clientTransport)]);
  const [{ status }] = await Promise.allSettled([client.listTools()]);
  expect(status).toBe(expectedRules.length > 0 ? "rejected" : "fulfilled");
  expect(formatFindings(await checkSpec(createTools(fields))).map((line) => line.split(" ")[0])).toEqual(expectedRules);
});

it("bundles the meta-schema of every dialect", async () => {
  const dialects = ["draft-04", "draft-06", "draft-07", "draft/2019-09", "draft/2020-12"];
  const createFile = (dialect, type) => createInput({ a: createObject({ b: { type } }) }, { $schema: getDialectUri(dialect) });
  const files = dialects.flatMap((dialect) =>
    ["str", "string"].map((type) => [`${dialect}/${type}/toolspec.json`, createFile(dialect, type)]),
  );
  const { stdout } = await runBundle("cli.js", createTempDirectory(Object.fromEntries(files)), ["--format=json"]);
  const errors = JSON.parse(stdout).findings.filter(({ severity }) => severity === "error");
  expect(errors.map(({ file }) => file)).toEqual(dialects.map((dialect) => `${dialect}/str/toolspec.json`));
});

const RUNTIME_URL = "https://us-central1-aiplatform.googleapis.com/v1/projects/1/locations/us-central1/reasoningEngines/2/a2a";

it.each([
  ["only A2A 1.0", createCard(), ["binding"]],
  ["0.3 only over REST", createLegacyCard({ preferredTransport: "HTTP+JSON", additionalInterfaces: [] }), ["binding"]],
  ["a 0.3 interface", createCardAt(createInterface(CARD_URL), createInterface(OTHER_URL, "JSONRPC", "0.3")), []],
  ["Agent Runtime without a scheme", createLegacyCard({ url: RUNTIME_URL }), ["security"]],
  ["Agent Runtime with a scheme", createLegacyCard({ url: RUNTIME_URL, securitySchemes: { a: { type: "mutualTLS" } } }), []],
])("checks a card with %s only for Gemini Enterprise", async (_name, card, expectedSubjects) => {
  const registry = await startTestRegistry([createAppAgent()]);
  const directory = createTempDirectory({ "agent-card.json": card });
  const listSubjects = ({ findings }) =>
    findings.filter(({ rule }) => rule === "incompatible-client").map(({ subject }) => subject);
  expect(listSubjects(await registry.check(directory, [`--gemini-enterprise=${APP}`]))).toEqual(expectedSubjects);
  expect(listSubjects(await runCheck(directory))).toEqual([]);
});

it.each([
  ["name: a", ["description"]],
  [`name: ${"a".repeat(65)}\ndescription: ${"é".repeat(1025)}`, ["name", "description"]],
  [`name: ${"a".repeat(64)}\ndescription: ${"😀".repeat(1024)}`, []],
])("checks the front matter of skill %#", async (frontMatter, expectedSubjects) => {
  const directory = createTempDirectory({
    "SKILL.md": `---\n${frontMatter}\n---\n`,
    [CONFIG]: "targets:\n  - skill: SKILL.md\n",
  });
  const { findings, errors } = await runCheck(directory);
  expect(errors).toEqual([]);
  expect(findings.filter(({ rule }) => rule === "skill-schema").map(({ subject }) => subject)).toEqual(expectedSubjects);
});
