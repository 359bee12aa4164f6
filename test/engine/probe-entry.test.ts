import { expect, it, vi } from "vitest";
import { findConnectionFailure, probeEntry, selectProbeUrl } from "../../src/engine/catalog/probe-entry.ts";
import { DEFAULT_PROVIDER } from "../../src/registries/providers.ts";
import { startSdkServer } from "../helpers/agent-servers.mjs";
import { createDistinctAgent, createDistinctCard, startCatalog } from "../helpers/catalog.mjs";
import { CONFIG, startTestServer, writeFiles } from "../helpers/run.mjs";
import { createTestRuntime } from "../helpers/runtime.mjs";
import { createMcpServer, createToolSpec } from "../helpers/samples.mjs";

const PROBE_FLAG = "--probe-hosts=127.0.0.1";

/** Every server in these tests is on loopback, which is a finding of its own. */
const FILES = { [CONFIG]: 'rules: {unreachable-url: "off"}' };

it("compares each entry with its running server, and sends no token", async () => {
  const server = await startTestServer(({ path, url }) => {
    const [, name] = path.split("/");
    if (name === "private") return { status: 403 };
    if (name === "failing") return { status: 503 };
    if (!path.endsWith("/.well-known/agent-card.json") || name === "hosted") return { status: 404 };
    if (name === ".well-known") return { body: createDistinctCard("root", { url: `${url.origin}/rpc` }) };
    return name === "rpc"
      ? { status: 404 }
      : { body: createDistinctCard(name, { url: `${url.origin}/${name}`, tags: name === "stale" ? [name, "vat"] : [name] }) };
  });
  const [empty, closed] = [await startTestServer(() => ({ status: 404 })), await startTestServer(() => ({}))];
  const tools = await startSdkServer(createToolSpec().tools.slice(1));
  const registry = await startCatalog(
    [
      ...["current", "stale", "private", "failing", "hosted"].map((name) =>
        createDistinctAgent(name, { url: `${server.origin}/${name}` }),
      ),
      createDistinctAgent("root", { url: `${server.origin}/rpc` }),
      createDistinctAgent("cardless", { url: `${empty.origin}/a2a` }),
      createDistinctAgent("stopped", { url: closed.origin }),
      ...createMcpServer(createToolSpec(), { url: tools.url }),
      ...createMcpServer(createToolSpec(), { id: "stopped-tools", url: `${closed.origin}/mcp` }),
    ],
    FILES,
  );
  closed.close();
  const { findingSummaries, findings, targets } = await registry.catalog([PROBE_FLAG], {
    AGENT_BEARER_TOKEN: "agent-token-0815",
  });
  expect(findingSummaries).toEqual([
    "cardless: dead-endpoint warning",
    "failing: not-compared notice",
    "hosted: not-compared notice",
    "ledger: served-drift error",
    "private: not-compared notice",
    "stale: served-drift error",
    "stopped-tools: dead-endpoint warning",
    "stopped: dead-endpoint warning",
  ]);
  expect(findings.map(({ message }) => message).join("\n")).toMatch(/another agent, "root"[\s\S]*the entry lacks the tag "vat"/);
  expect(targets.find(({ name }) => name === "private").drift).toBe("unknown");
  const requests = [...server.requests, ...empty.requests, ...tools.requests];
  expect(requests.filter(({ headers }) => headers.authorization || headers["x-goog-user-project"])).toEqual([]);
  expect(server.requests.every(({ method }) => method === "GET")).toBe(true);
});

it("sends nothing without the flag, from the config file, offline, or for a lookalike host", async () => {
  const server = await startTestServer(() => ({ status: 404 }));
  const disguisedUrl = server.origin.replace("//", "//agents.localhost@");
  const registry = await startCatalog(
    [createDistinctAgent("plain", { url: server.origin }), createDistinctAgent("disguised", { url: disguisedUrl })],
    FILES,
  );
  await registry.catalog(["--output=catalog.json"]);
  await registry.catalog([PROBE_FLAG, "--offline", "--snapshot=catalog.json"]);
  const { notes } = await registry.catalog(["--probe-hosts=27.0.0.1, 127.0.0.10, *.127.0.0.1, agents.localhost"]);
  expect(notes).toContain("--probe-hosts selected 0 of 2 entries.");
  writeFiles(registry.directory, { [CONFIG]: "probe-hosts: 127.0.0.1" });
  expect(await registry.catalog()).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot be set in the config file"),
  });
  expect(server.requests).toEqual([]);
});

it("follows no redirect, even to a permitted host", async () => {
  const destination = await startTestServer(() => ({ body: createDistinctCard("moved") }));
  const server = await startTestServer(() => ({ status: 307, headers: { location: destination.origin } }));
  const registry = await startCatalog(
    [createDistinctAgent("moved", { url: server.origin }), ...createMcpServer(createToolSpec(), { url: `${server.origin}/mcp` })],
    FILES,
  );
  expect((await registry.catalog([PROBE_FLAG])).findingSummaries).toEqual([
    "ledger: not-compared notice",
    "moved: not-compared notice",
  ]);
  expect(destination.requests).toEqual([]);
});

it.each(["*", "agents.example.*", "https://agents.example.com", "localhost:8080"])("rejects the glob %s", async (glob) => {
  const registry = await startCatalog([]);
  expect(await registry.run("catalog", [`--probe-hosts=${glob}`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("takes host names"),
  });
});

it.each([
  ["https://a.example.com/a2a", true],
  ["https://A.b.Example.com:8443/", true],
  ["https://aexample.com/", false],
  ["https://a.example.com.example.org/", false],
  ["https://a.example.com@example.org/", false],
  ["https://example.org/.example.com", false],
  ["https://example.org\\.example.com/", false],
])("matches %s with *.example.com: %s", (url, isSelected) => {
  expect(selectProbeUrl({ kind: "agent", interfaces: [{ url }] }, ["*.example.com"])).toBe(isSelected ? url : undefined);
});

it("distinguishes an unknown host from a temporary DNS failure", () => {
  const createError = (code) => new Error("Failed", { cause: Object.assign(new Error("getaddrinfo"), { code }) });
  expect(["ENOTFOUND", "EAI_AGAIN"].map(createError).map(findConnectionFailure)).toEqual(["unresolved", undefined]);
});

it("does not request a plain http URL outside loopback", async () => {
  // Every request passes through the circuit breaker, and this mock sends none.
  const runCall = vi.fn(() => Promise.reject(new Error("Not sent")));
  const runtime = { ...createTestRuntime(), circuitBreaker: { runCall } };
  const { probeFailure } = await probeEntry("http://agents.example.com/a2a", { kind: "agent" }, DEFAULT_PROVIDER, runtime);
  expect([probeFailure.reason, runCall.mock.calls]).toEqual([expect.stringContaining("must be https"), []]);
});
