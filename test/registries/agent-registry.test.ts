import { generateKeyPairSync } from "node:crypto";
import { connect } from "node:net";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createErrorResponse, createUserCredentials, TOKEN } from "../helpers/fake-registry.mjs";
import {
  CONFIG,
  createTempDirectory,
  parseWorkflowCommands,
  runAction,
  runCheck,
  startTestRegistry,
  startTestServer,
} from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createInterface,
  createMcpServer,
  createNamedCard,
  createNoSpecAgent,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";

const createCardDirectory = (value = createCard(), extraValues = {}) =>
  createTempDirectory({ "agent-card.json": value, ...extraValues });

it.each([
  ["in step", createAgent(), createCard()],
  [
    "drifted",
    createAgent(),
    { ...createTaggedCard("vat"), version: "2", supportedInterfaces: [createInterface("https://new.example.com")] },
  ],
  ["NO_SPEC", createNoSpecAgent(), createCard()],
])("reports the same findings live as from a snapshot of the entry: %s", async (_name, resource, value) => {
  const registry = await startTestRegistry([resource]);
  const summarizeReport = ({ findings }) =>
    findings.map(({ rule, severity, message, line, column, command }) => ({ rule, severity, message, line, column, command }));
  const saved = summarizeReport(await runCheck(createCardDirectory(value, { "registry-snapshot.json": resource })));
  const live = await registry.check(createCardDirectory(value));
  expect(summarizeReport(live)).toEqual(saved);
  expect(summarizeReport(await runAction(createCardDirectory(value), registry.inputs))).toEqual(saved);
  expect(live.targets).toMatchObject([
    { comparedWith: "registry", project: "acme", location: "global", entry: resource.agentId },
  ]);
});

it("sends one request per page, not per card", async () => {
  const cards = Array.from({ length: 1000 }, (_, index) => createNamedCard(`Agent ${index}`));
  const registry = await startTestRegistry(cards.map((value, index) => createAgent(value, { id: `agent-${index}` })));
  const run = await registry.check(
    createTempDirectory(Object.fromEntries(cards.map((value, index) => [`${index}/agent-card.json`, value]))),
  );
  // All of these agents have the same tags.
  expect([run.status, run.drift, run.findings.map(({ rule }) => rule), registry.requests.length]).toEqual([
    0,
    "false",
    ["indistinct-tags"],
    11,
  ]);
});

it("reads every location, follows short pages, and sends what Google's client sends", async () => {
  const registry = await startTestRegistry([createAgent(createCard(), { location: "us-central1" })]);
  registry.pageSize = 1;
  expect((await registry.check(createCardDirectory(), ["--location=us-central1", "--quota-project=billing"])).status).toBe(0);
  expect(registry.requests.map(({ method, url }) => `${method} ${url.pathname}${url.search}`).sort()).toEqual([
    "GET /v1/projects/acme/locations/global/agents?pageSize=100",
    "GET /v1/projects/acme/locations/us-central1/agents?pageSize=100",
    "GET /v1/projects/acme/locations/us-central1/agents?pageSize=100&pageToken=%2B%2B%2F%2FMQ%3D%3D",
  ]);
  expect(registry.requests[0].headers).toMatchObject({ authorization: `Bearer ${TOKEN}`, "x-goog-user-project": "billing" });
  expect((await registry.check(createCardDirectory())).findings[0].message).toMatch(/No entry matches .* location "global"/);
});

it("compares a tool's schema and exact hints through its Service", async () => {
  const registry = await startTestRegistry(createMcpServer());
  const runLiveCheck = (edit) =>
    registry.check(createTempDirectory({ "toolspec.json": applyEdit(createToolSpec(), ({ tools }) => edit(tools)) }), [
      "--url=https://tools.example.com/ledger/mcp",
    ]);
  expect((await runLiveCheck((tools) => tools.reverse())).findings).toEqual([]);
  const closed = await runLiveCheck((tools) => (tools[0].inputSchema.additionalProperties = false));
  expect(closed.findings).toMatchObject([{ rule: "tool-drift", pointer: "/tools/0/inputSchema/additionalProperties" }]);
  expect(closed.findings[0].command).toContain(
    "update ledger --project=acme --location=global --mcp-server-spec-content=toolspec.json",
  );
  expect((await runLiveCheck((tools) => delete tools[1].annotations)).findingSummaries).toEqual(["tool-drift error"]);
});

it("checks a snapshot against the live registry", async () => {
  const registry = await startTestRegistry([createAgent(createTaggedCard("vat"))]);
  const { findings } = await registry.check(
    createCardDirectory(createTaggedCard("vat"), { "registry-snapshot.json": createSnapshot() }),
  );
  expect(findings).toMatchObject([
    { rule: "stale-snapshot", file: "registry-snapshot.json", message: expect.stringContaining('lacks the tag "vat"') },
  ]);
  registry.resources = [createAgent()];
  expect(
    (await registry.check(createCardDirectory(createCard(), { "registry-snapshot.json": createSnapshot() }))).findings,
  ).toEqual([]);
});

describe("request failures", () => {
  const dropConnection = ({ response }) => response.destroy() && null;

  it.each([
    ["429", () => createErrorResponse(429, "RESOURCE_EXHAUSTED", "Quota exceeded.")],
    ["503", () => createErrorResponse(503, "UNAVAILABLE", "Try again.")],
    ["a dropped connection", dropConnection],
  ])("recovers from %s", async (_name, fault) => {
    const registry = await startTestRegistry([createAgent()]);
    registry.fault = (request) => (registry.requests.length < 3 ? fault(request) : undefined);
    expect((await registry.check(createCardDirectory(createTaggedCard("vat")))).findingSummaries).toEqual(["missing-tag error"]);
  });

  it("obeys Retry-After", async () => {
    const registry = await startTestRegistry([createAgent()]);
    registry.fault = () =>
      registry.requests.length === 1
        ? createErrorResponse(429, "RESOURCE_EXHAUSTED", "", undefined, { "retry-after": "1" })
        : undefined;
    expect((await registry.check(createCardDirectory())).status).toBe(0);
    expect(registry.requests[1].at - registry.requests[0].at).toBeGreaterThan(990);
  });

  it.each([
    ["expired", () => createErrorResponse(401, "UNAUTHENTICATED", `Bad token ${TOKEN}.`)],
    ["roles/agentregistry.viewer", () => createErrorResponse(403, "PERMISSION_DENIED", "Denied.", "IAM_PERMISSION_DENIED")],
    [
      "gcloud services enable agentregistry.googleapis.com",
      () => createErrorResponse(403, "PERMISSION_DENIED", "Off.", "SERVICE_DISABLED"),
    ],
    ["--quota-project", () => createErrorResponse(403, "PERMISSION_DENIED", "No.", "USER_PROJECT_DENIED")],
    ['"global" is a location', () => createErrorResponse(404, "NOT_FOUND", "Not found.")],
    ["quota is exhausted", () => createErrorResponse(429, "RESOURCE_EXHAUSTED", "Quota.", undefined, { "retry-after": "600" })],
    ["unavailable", () => createErrorResponse(503, "UNAVAILABLE", "Down.")],
    ["in 5 attempts", dropConnection],
    ["repeated a page token", () => ({ body: { nextPageToken: "again" } })],
    ["not a JSON object", () => ({ body: "<html>Sign in</html>" })],
    ["not a page of results", () => ({ body: { agents: {} } })],
    ["must be a list", () => ({ body: { agents: [{ ...createAgent(), skills: "none" }] } })],
    ["was unreachable", () => ({ body: { unreachable: ["eu"] } })],
    [
      "exceeds the limit of 64 MiB",
      () => ({ headers: { "content-encoding": "gzip" }, body: gzipSync(Buffer.alloc(65 * 2 ** 20)) }),
    ],
  ])("on the second page, is status 2 with: %s", async (cause, fault) => {
    const registry = await startTestRegistry([createAgent()]);
    registry.pageSize = 1;
    registry.fault = (request) => (request.url.searchParams.has("pageToken") ? fault(request) : undefined);
    const run = await registry.check(createCardDirectory(), ["--fail-on=never"]);
    expect([run.status, run.drift, run.findings]).toEqual([2, "unknown", []]);
    expect(run.errors).toMatchObject([{ message: expect.stringContaining(cause) }]);
    expect(run.output).not.toContain(TOKEN);
  });

  it("follows no redirect", async () => {
    const [registry, elsewhere] = [await startTestRegistry([]), await startTestServer(() => ({ body: {} }))];
    registry.fault = () => ({ status: 307, headers: { location: elsewhere.origin } });
    expect([(await registry.check(createCardDirectory())).status, elsewhere.requests]).toEqual([2, []]);
  });
});

it("uses the proxy, unless NO_PROXY excludes the host", async () => {
  const [registry, proxy] = [await startTestRegistry([createAgent()]), await startTestServer(() => ({ status: 500 }))];
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    const upstream = connect(registry.server.address().port, "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(socket);
  });
  expect((await registry.check(createCardDirectory(), [], { HTTP_PROXY: proxy.origin })).status).toBe(0);
  expect((await registry.check(createCardDirectory(), [], { HTTP_PROXY: proxy.origin, NO_PROXY: "127.0.0.1" })).status).toBe(0);
  expect(tunnels).toEqual([new URL(registry.origin).host]);
});

describe("credentials", () => {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const IMPERSONATION_PATH = "/v1/projects/-/serviceAccounts/drift@example.com:generateAccessToken";
  const FILES = {
    authorized_user: createUserCredentials,
    service_account: (origin) => ({
      type: "service_account",
      client_email: "drift@example.com",
      private_key: privateKey.export({ type: "pkcs8", format: "pem" }),
      token_uri: `${origin}/token`,
    }),
    external_account: (origin) => ({
      type: "external_account",
      audience: "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p/providers/q",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      token_url: `${origin}/sts`,
      service_account_impersonation_url: `${origin}${IMPERSONATION_PATH}`,
      credential_source: { url: `${origin}/oidc`, format: { type: "json", subject_token_field_name: "value" } },
    }),
    impersonated_service_account: (origin) => ({
      type: "impersonated_service_account",
      service_account_impersonation_url: `${origin}${IMPERSONATION_PATH}`,
      source_credentials: createUserCredentials(origin),
    }),
  };
  const RESPONSES = {
    "/token": { access_token: TOKEN, expires_in: 3600 },
    "/oidc": { value: "id-token" },
    "/sts": { access_token: "federated", expires_in: 3600 },
    [IMPERSONATION_PATH]: { accessToken: TOKEN, expireTime: "2999-01-01T00:00:00Z" },
  };

  it.each(Object.keys(FILES))("authenticates with a file of type %s, and masks the token", async (type) => {
    const [registry, tokens] = [
      await startTestRegistry([createAgent()]),
      await startTestServer(({ path }) => ({ body: RESPONSES[path] })),
    ];
    const directory = createCardDirectory(createCard(), { "credentials.json": FILES[type](tokens.origin) });
    const run = await runAction(
      directory,
      { ...registry.inputs, "access-token": "" },
      { GOOGLE_APPLICATION_CREDENTIALS: join(directory, "credentials.json") },
      { useBundle: true },
    );
    expect(run).toMatchObject({ outputs: { result: "pass", drift: "false" }, stderr: "" });
    expect(parseWorkflowCommands(run.stdout)).toEqual([{ name: "add-mask", message: TOKEN }]);
    expect(run.output.split(TOKEN)).toHaveLength(2);
  });

  it("finds gcloud's credentials file, and reports when it has expired", async () => {
    const registry = await startTestRegistry([createAgent()]);
    const tokens = await startTestServer(() => ({ status: 400, body: { error: "invalid_grant refresh-0815" } }));
    const run = await runCheck(
      createCardDirectory(createCard(), {
        ".config/gcloud/application_default_credentials.json": createUserCredentials(tokens.origin),
      }),
      registry.flags,
    );
    expect(run.errors[0].message).toMatch(/invalid_grant \*+.*Authenticate again/);
  });

  it("is status 2 without any, and still checks the card", async () => {
    const registry = await startTestRegistry([createAgent()]);
    const run = await runCheck(
      createCardDirectory(createCard({ owner: "ap" }), { "registry-snapshot.json": createSnapshot() }),
      registry.flags,
    );
    expect([run.status, run.findingSummaries, registry.requests]).toEqual([2, ["unknown-field error"], []]);
    expect(run.stderr).toContain("No Google credentials");
  });
});

describe("search", () => {
  it("queries each distinct indexed tag once, and reads every page", async () => {
    const registry = await startTestRegistry([createAgent(createNamedCard("Other"), { id: "other" }), createAgent()]);
    Object.assign(registry, { pageSize: 1, unsearchable: (query) => query.endsWith("ocr") });
    const run = await registry.check(
      createCardDirectory(createTaggedCard("vat"), { "other/agent-card.json": createNamedCard("Other") }),
      ["--search"],
    );
    expect(run.findings.map(({ rule, excerpt }) => `${rule} ${excerpt[1]}`)).toEqual([
      'not-searchable "ocr"',
      'missing-tag "vat"',
      'indistinct-tags "skills"',
      'not-searchable "ocr"',
    ]);
    const firstPages = registry.requests.filter(({ body }) => body && !body.pageToken).map(({ body }) => body.searchString);
    expect(firstPages.sort()).toEqual(["skills.tags:invoices", "skills.tags:ocr", "skills.tags:payments"]);
  });

  it("is status 2 where the search fails", async () => {
    const registry = await startTestRegistry([createAgent()]);
    registry.fault = ({ method }) => (method === "POST" ? createErrorResponse(403, "PERMISSION_DENIED", "Denied.") : undefined);
    expect(await registry.check(createCardDirectory(), ["--search"])).toMatchObject({ status: 2, findings: [] });
  });
});

describe("wait", () => {
  it("polls until the drift is resolved", async () => {
    const registry = await startTestRegistry([createAgent()]);
    registry.fault = () =>
      void (registry.requests.length === 2 && registry.resources.splice(0, 1, createAgent(createTaggedCard("vat"))));
    const run = await registry.check(createCardDirectory(createTaggedCard("vat")), ["--wait=50"]);
    expect([run.status, registry.requests.length]).toEqual([0, 2]);
    expect(run.stderr).toContain("waiting: 1 drift finding remaining");
  });

  it("fails at the timeout, and does not poll for a file-level error", async () => {
    const registry = await startTestRegistry([createAgent()]);
    expect(await registry.check(createCardDirectory(createTaggedCard("vat")), ["--wait=1"])).toMatchObject({
      status: 1,
      notes: [expect.stringContaining("timeout of 1 s")],
    });
    expect(await registry.check(createCardDirectory(createCard({ owner: "ap" })), ["--wait=50"])).toMatchObject({
      status: 1,
      stderr: "",
    });
  });
});

it.each([
  ["on a schedule", [], { GITHUB_EVENT_NAME: "schedule" }],
  ["with wait", ["--wait=1"], {}],
  ["with search", ["--search"], {}],
  ["with audit", ["--audit"], {}],
])("is status 2 %s if no entry was compared", async (_when, flags, env) => {
  const directory = createCardDirectory(createCard(), {
    "b/agent-card.json": createCard(),
    "b/registry-snapshot.json": createSnapshot({ fromCard: true }),
  });
  expect(await runCheck(directory, [...flags, "--project=", "--fail-on=never"], env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Nothing was compared"),
  });
});

it("does not report no-spec for a server whose Service has a spec", async () => {
  const [server, service] = createMcpServer();
  const registry = await startTestRegistry([{ ...server, tools: undefined }, service]);
  const run = await registry.check(createTempDirectory({ "toolspec.json": createToolSpec() }), ["--entry=ledger"]);
  expect(run.findingSummaries).toEqual(["missing-tool error", "missing-tool error"]);
});

it("warns of a snapshot that lacks a registered entry", async () => {
  const registry = await startTestRegistry([createAgent()]);
  expect((await registry.check(createCardDirectory(createCard(), { "registry-snapshot.json": [] }))).findings).toMatchObject([
    { rule: "stale-snapshot" },
  ]);
});

it("fails for a query in `searches` that does not find the agent", async () => {
  const registry = await startTestRegistry([createAgent()]);
  const config = "targets: [{card: ., searches: [supplier, payroll]}]";
  const { findings } = await registry.check(createCardDirectory(createCard(), { [CONFIG]: config }));
  expect(findings).toMatchObject([{ rule: "not-searchable", severity: "error", subject: "payroll" }]);
});
