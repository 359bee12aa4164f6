import { connect } from "node:net";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createErrorResponse, createUserCredentials, TOKEN } from "../helpers/fake-registry.mjs";
import { createTempDirectory, runCheck, startTestRegistry, startTestServer } from "../helpers/run.mjs";
import { shortenTimeouts } from "../helpers/runtime.mjs";
import { createAgent, createCard } from "../helpers/samples.mjs";

const createCardDirectory = () => createTempDirectory({ "agent-card.json": createCard() });

describe("a 200", () => {
  it.each([
    [{ message: "Login required" }, 2, []],
    [{ mcpServers: [] }, 2, []],
    [{}, 1, ["not-registered error"]],
    [{ agents: [createAgent()], totalSize: 1 }, 0, []],
  ])("with the body %#", async (body, status, findingSummaries) => {
    const registry = Object.assign(await startTestRegistry([]), { fault: () => ({ body }) });
    expect(await registry.check(createCardDirectory())).toMatchObject({ status, findingSummaries });
  });

  it("with a foreign body is not treated as an empty search result", async () => {
    const registry = await startTestRegistry([createAgent()]);
    registry.fault = ({ method }) => (method === "POST" ? { body: { message: "Login required" } } : undefined);
    expect(await registry.check(createCardDirectory(), ["--search"])).toMatchObject({ status: 2, findings: [] });
  });
});

it("names the permission that a 403 names", async () => {
  const denied = createErrorResponse(403, "PERMISSION_DENIED", "Denied.", "IAM_PERMISSION_DENIED");
  denied.body.error.details[0].metadata = { permission: "agentregistry.agents.list" };
  const registry = Object.assign(await startTestRegistry([]), { fault: () => denied });
  expect((await registry.check(createCardDirectory())).stderr).toContain('lacks the permission "agentregistry.agents.list"');
});

const createFederatedCredentials = (origin) => ({
  type: "external_account",
  audience: "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/p/providers/q",
  subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
  token_url: `${origin}/token`,
  credential_source: { url: `${origin}/oidc` },
});
const createTokenResponse = () => ({ body: { access_token: TOKEN, expires_in: 3600 } });

/** Checks a card with a credentials file. `handle` implements the token service. */
async function checkWithCredentials(credentials, handle, flags = [], env = {}) {
  const [registry, tokens] = [await startTestRegistry([createAgent()]), await startTestServer(handle)];
  const file = join(createTempDirectory({ "credentials.json": credentials(tokens.origin) }), "credentials.json");
  const run = await runCheck(createCardDirectory(), [...registry.flags, ...flags], {
    GOOGLE_APPLICATION_CREDENTIALS: file,
    ...env,
  });
  return { ...run, registry, tokens };
}

it.each([
  ["the credentials file", [], {}, "of-file"],
  ["the variable", [], { GOOGLE_CLOUD_QUOTA_PROJECT: "of-variable" }, "of-variable"],
  ["the setting", ["--quota-project=of-setting"], { GOOGLE_CLOUD_QUOTA_PROJECT: "of-variable" }, "of-setting"],
  ["no file where a token is given", [], { GOOGLE_OAUTH_ACCESS_TOKEN: TOKEN }, undefined],
])("takes the quota project from %s", async (_source, flags, env, project) => {
  const { registry } = await checkWithCredentials(
    (origin) => ({ ...createUserCredentials(origin), quota_project_id: "of-file" }),
    createTokenResponse,
    flags,
    env,
  );
  expect(registry.requests.map(({ headers }) => headers["x-goog-user-project"])).toEqual([project]);
});

describe("the token exchange", () => {
  it.each([createUserCredentials, createFederatedCredentials])("has a timeout: %#", async (credentials) => {
    shortenTimeouts();
    const run = await checkWithCredentials(credentials, ({ path }) => (path === "/token" ? undefined : { body: "id" }));
    expect(run).toMatchObject({
      status: 2,
      errors: [{ message: expect.stringContaining("in 2 attempts: timed out after 20 s") }],
    });
  });

  it.each([
    ["429", () => ({ status: 429, body: { error: "rate_limit" } })],
    ["503", () => ({ status: 503, body: "Down" })],
    ["a dropped connection", ({ response }) => void response.destroy()],
  ])("is retried during `wait` after %s", async (_name, fault) => {
    let failures = 0;
    const handleRequest = (request) => (request.path === "/token" && failures++ < 5 ? fault(request) : createTokenResponse());
    const run = await checkWithCredentials(createFederatedCredentials, handleRequest, ["--wait=50"]);
    expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining("waiting: A request failed") });
  });

  it("is not retried during `wait` if the credentials are rejected", async () => {
    const run = await checkWithCredentials(createUserCredentials, () => ({ status: 400, body: { error: "invalid_grant" } }), [
      "--wait=50",
    ]);
    expect([run.status, run.tokens.requests.length]).toEqual([2, 1]);
  });
});

describe("a proxy", () => {
  /** Starts a proxy that connects every tunnel to the same port on loopback, for any host name. */
  async function startProxy() {
    const { server, origin } = await startTestServer(() => ({ status: 500 }));
    const tunnels = [];
    server.on("connect", ({ url }, socket) => {
      tunnels.push(url);
      const upstream = connect(Number(url.split(":").at(-1)), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
      socket
        .on("error", () => {})
        .pipe(upstream.on("error", () => {}))
        .pipe(socket);
    });
    return { address: new URL(origin).host, tunnels };
  }

  it("needs no scheme, for the registry and the token exchange alike", async () => {
    const { address, tunnels } = await startProxy();
    const run = await checkWithCredentials(createUserCredentials, createTokenResponse, [], {
      HTTP_PROXY: address,
      HTTPS_PROXY: address,
    });
    expect([run.status, tunnels]).toEqual([0, [run.tokens, run.registry].map(({ origin }) => new URL(origin).host)]);
  });

  // An IP address replaces a host name, so that no DNS lookup occurs.
  it.each([
    ["0.0.1", 0],
    ["other.example.com, .0.1", 0],
    ["*", 0],
    ["7.0.0.1", 1],
    ["0.0.1:1", 1],
  ])("is bypassed for a suffix in NO_PROXY=%s only at a label boundary, and on its port", async (NO_PROXY, count) => {
    const [{ address, tunnels }, registry] = [await startProxy(), await startTestRegistry([createAgent()])];
    const run = await registry.check(createCardDirectory(), [], { HTTP_PROXY: `http://${address}`, NO_PROXY });
    expect([run.status, tunnels.length]).toEqual([0, count]);
  });
});
