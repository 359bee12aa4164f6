import { describe, expect, it } from "vitest";
import { getGeminiOrigin } from "../../src/registries/gemini/names.ts";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { createErrorResponse, TOKEN } from "../helpers/fake-registry.mjs";
import {
  CONFIG,
  commitFiles,
  createRepository,
  createTempDirectory,
  parseWorkflowCommands,
  readText,
  runAction,
  runCheck,
  runCommand,
  startTestRegistry,
} from "../helpers/run.mjs";
import {
  APP,
  applyEdit,
  CARD_URL,
  createAgent,
  createAppAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createNamedCard,
  createSnapshot,
  createToolSpec,
} from "../helpers/samples.mjs";

/** The sample card lists no 0.3 interface. test/rules/consumers.test.ts covers that finding. */
const RULE_OFF = { [CONFIG]: { rules: { "incompatible-client": "off" } } };
const createCardDirectory = (files) => createTempDirectory({ ...RULE_OFF, ...files });
const createCardRepository = (files) => createRepository({ ...RULE_OFF, ...files });

const AGENT = createAppAgent().name;
const OLD = "https://old.example.com/a2a";
const createCardWithTag = (value) => applyEdit(value, ({ skills }) => skills[0].tags.push("vat"));

async function startGoogle(...resources) {
  const registry = await startTestRegistry(resources);
  const appOnly = { "gemini-enterprise": APP, "api-endpoint": registry.origin, "access-token": TOKEN };
  const runAppCheck = (files, name = APP, ...flags) =>
    runCheck(
      typeof files === "string" ? files : createCardDirectory(files.skills ? { "agent-card.json": files } : files),
      [`--gemini-enterprise=${name}`, `--api-endpoint=${registry.origin}`, ...flags],
      registry.env,
    );
  return Object.assign(registry, { run: runAppCheck, appOnly, both: { ...appOnly, ...registry.inputs } });
}

const secured = {
  modern: createCard({
    supportedInterfaces: [createInterface(CARD_URL), createInterface(`${CARD_URL}/rest`, "HTTP+JSON")],
    securitySchemes: { key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } } },
    securityRequirements: [{ schemes: { key: { list: [] } } }],
  }),
  legacy: createLegacyCard({
    additionalInterfaces: [
      { url: CARD_URL, transport: "JSONRPC" },
      { url: `${CARD_URL}/rest`, transport: "HTTP+JSON" },
    ],
    capabilities: { streaming: true, stateTransitionHistory: false },
    securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Key" } },
    security: [{ key: [] }],
  }),
};

it.each([
  ["a 0.3 copy of a 1.0 card", secured.modern, createAppAgent(secured.legacy)],
  ["a 0.3 card", createLegacyCard(), createAppAgent()],
  ["a copy that kept the interface's version", createCard(), createAppAgent(createLegacyCard({ protocolVersion: "1.0" }))],
  ["a 1.0 card stored as it is", createCard(), createAppAgent(createCard())],
  [
    "an agent that the app shows under another name",
    createCard(),
    createAppAgent(createLegacyCard(), { displayName: "Invoices" }),
  ],
])("reports %s as in sync", async (_what, value, actual) => {
  const { run } = await startGoogle(actual);
  for (const name of [APP, AGENT])
    expect(await run(value, name)).toMatchObject({
      findingSummaries: [],
      drift: "false",
      targets: [{ comparedWith: "gemini-enterprise" }],
    });
});

it("marks the lines of the 1.0 card, and gives a command for this API whose file checks clean", async () => {
  const stale = { ...secured.legacy, url: OLD, additionalInterfaces: secured.legacy.additionalInterfaces.slice(1), security: [] };
  const registry = await startGoogle(createAppAgent(stale));
  const directory = createCardDirectory({ "agent-card.json": createCardWithTag(structuredClone(secured.modern)) });
  const { findings } = await registry.run(directory);
  expect(findings.map(({ rule, pointer }) => `${rule} ${pointer}`)).toEqual([
    "stale-endpoint /supportedInterfaces/0/url",
    "missing-tag /skills/0/tags/2",
    "metadata-drift /securityRequirements",
  ]);
  expect(findings[0].message).toMatch(/^In Gemini Enterprise: The app sends callers to "https:\/\/old/);
  const [render, patch] = findings[0].command.split(" && ");
  expect(patch).toContain(`-X PATCH`);
  expect(patch).toContain(`https://discoveryengine.googleapis.com/v1alpha/${AGENT}?updateMask=a2aAgentDefinition.jsonAgentCard`);
  expect(JSON.stringify(findings)).not.toContain("gcloud agent-registry");
  await runCommand(directory, render.split(" ").slice(1));
  registry.resources = [createAppAgent(readText(directory, "rendered.json"), { displayName: "Invoice Desk" })];
  expect(await registry.run(directory)).toMatchObject({ findings: [], drift: "false" });
});

it("names the stale copy, and reports a file-level finding once", async () => {
  const registry = await startGoogle(createAgent(), createAppAgent(createLegacyCard({ url: OLD })));
  const value = { ...createCardWithTag(createCard()), defaultOutputModes: ["text"] };
  const { findings, targets } = await registry.run(value, APP, ...registry.flags, "--entry=invoices");
  expect(findings.map(({ rule, message }) => `${rule} ${/^In ([\w ]+):/.exec(message)?.[1]}`).sort()).toEqual([
    "card-schema undefined",
    "metadata-drift Agent Registry",
    "missing-tag Agent Registry",
    "missing-tag Gemini Enterprise",
    "stale-endpoint Gemini Enterprise",
  ]);
  expect(new Set(findings.map(({ fingerprint }) => fingerprint)).size).toBe(5);
  expect(targets.map(({ comparedWith }) => comparedWith)).toEqual(["registry", "gemini-enterprise"]);
});

it.each([
  [
    "a twin",
    [createAppAgent(), createAppAgent(createLegacyCard({ url: OLD }), { id: "7", displayName: "Old" })],
    APP,
    ["duplicate-entry warning"],
  ],
  ["a twin that is disabled", [createAppAgent(), createAppAgent(createLegacyCard(), { id: "7", state: "DISABLED" })], APP, []],
  ["an agent that is gone", [], AGENT, ["not-registered error"]],
  ["a stored card that is not JSON", [createAppAgent("{'a':")], AGENT, ["no-spec error"]],
  ["a stored card that is a list", [createAppAgent("[]")], AGENT, ["no-spec error"]],
  ["a private agent", [createAppAgent(createLegacyCard(), { state: "PRIVATE" })], APP, []],
  [
    "an agent that failed to deploy",
    [createAppAgent(createLegacyCard(), { state: "DEPLOYMENT_FAILED" })],
    APP,
    ["inactive-agent error"],
  ],
])("reports %s", async (_what, resources, name, findingSummaries) => {
  expect(await (await startGoogle(...resources)).run(createCard(), name)).toMatchObject({ findingSummaries, errors: [] });
});

it("does not compare an agent that has no card", async () => {
  const { run } = await startGoogle(
    createAppAgent(createLegacyCard(), { a2aAgentDefinition: undefined, adkAgentDefinition: {} }),
  );
  for (const name of [APP, AGENT])
    expect(await run(createCard(), name)).toMatchObject({ status: 0, drift: "unknown", findings: [{ rule: "not-compared" }] });
});

it("reports a private agent that was rejected, with the reason", async () => {
  const { run } = await startGoogle(createAppAgent(createLegacyCard(), { state: "PRIVATE", rejectionReason: "No owner" }));
  expect((await run(createCard())).findings).toMatchObject([
    {
      rule: "inactive-agent",
      subject: "PRIVATE",
      message: expect.stringMatching(/rejected.*No owner/),
      help: expect.stringContaining("review"),
    },
  ]);
});

describe("an agent imported from Agent Registry", () => {
  const importedAgent = { agent: createAgent().name };

  it("is compared if it has a copy of the card", async () => {
    const { run } = await startGoogle(createAppAgent(createLegacyCard({ url: OLD }), { importedAgent }));
    expect((await run(createCard())).findingSummaries).toEqual(["stale-endpoint error"]);
  });

  it("names its entry if it has no copy, and ranks above a disabled agent", async () => {
    const { run } = await startGoogle(
      createAppAgent(createLegacyCard(), { importedAgent, a2aAgentDefinition: undefined }),
      createAppAgent(createLegacyCard(), { id: "7", state: "DISABLED" }),
    );
    for (const name of [APP, AGENT]) {
      expect(await run(createCard(), name)).toMatchObject({
        status: 0,
        drift: "unknown",
        findings: [
          {
            rule: "not-compared",
            message: expect.stringContaining(importedAgent.agent),
            help: expect.stringContaining("--project"),
          },
        ],
      });
    }
  });
});

it.each(["ca", "in", "asia-northeast1"])("reads an app in the location %s", async (location) => {
  const [app, name] = [APP, AGENT].map((text) => text.replace("global", location));
  const { findings } = await (await startGoogle({ ...createAppAgent(createLegacyCard({ url: OLD })), name })).run(
    createCard(),
    app,
  );
  expect(findings).toMatchObject([
    { rule: "stale-endpoint", command: expect.stringContaining(`https://${location}-discoveryengine.googleapis.com/`) },
  ]);
});

it("keeps the app's text as text, and out of a command", async () => {
  const hostile = "x\n::error::boom ##[error] @octocat";
  const name = `${AGENT}/../../x'; touch hit; '`;
  const registry = await startGoogle({
    ...createAppAgent(createLegacyCard({ url: OLD }), { state: "SUSPENDED", suspensionReason: hostile }),
    name,
  });
  const run = await runAction(createCardDirectory({ "agent-card.json": createCard() }), registry.appOnly);
  expect(run.findings.map(({ message }) => message)).toContainEqual(expect.stringContaining("The app reports"));
  expect(parseWorkflowCommands(run.output).filter((command) => command.name === "error")).toHaveLength(2);
  expect(run.summary).not.toContain("@octocat");
  expect(run.findings.map(({ command }) => command).join()).not.toMatch(/curl|touch/);
});

it("lists an app once for all its cards, page by page, as Google's client does", async () => {
  const cards = ["a", "b", "c"].map(createNamedCard);
  const registry = await startGoogle(...cards.map((value) => createAppAgent(value, { id: value.name })));
  registry.pageSize = 2;
  const files = Object.fromEntries(cards.map((value) => [`${value.name}/agent-card.json`, value]));
  expect((await registry.run({ ...files, "toolspec.json": createToolSpec() })).findingSummaries).toEqual([]);
  expect(registry.requests.map(({ method, url }) => `${method} ${url.pathname}${url.search}`)).toEqual([
    `GET /v1alpha/${APP}/assistants/default_assistant/agents?pageSize=100`,
    `GET /v1alpha/${APP}/assistants/default_assistant/agents?pageSize=100&pageToken=%2B%2B%2F%2FMg%3D%3D`,
  ]);
  expect(await registry.run(files, AGENT)).toMatchObject({ status: 2, stderr: expect.stringContaining("names one agent") });
  expect(["global", "eu"].map(getGeminiOrigin)).toEqual([
    "https://discoveryengine.googleapis.com",
    "https://eu-discoveryengine.googleapis.com",
  ]);
});

it.each([
  ["may hide", APP, undefined],
  ["discoveryengine.agents.manage", APP, undefined],
  ["discoveryengine.agents.manage", APP, createErrorResponse(403, "PERMISSION_DENIED", "Denied.")],
  ['"discoveryengine.agents.list"', APP, createErrorResponse(403, "PERMISSION_DENIED", "Denied.")],
  ['"discoveryengine.agents.get"', AGENT, createErrorResponse(403, "PERMISSION_DENIED", "Denied.")],
  [
    "services enable discoveryengine.googleapis.com",
    APP,
    createErrorResponse(403, "PERMISSION_DENIED", "Off.", "SERVICE_DISABLED"),
  ],
  ["Check the name in --gemini-enterprise", APP, createErrorResponse(404, "NOT_FOUND", "No engine.")],
  ["is not an agent", AGENT, { body: { message: "Login required" } }],
])("is status 2 with %s, and still compares the registry", async (cause, name, reply) => {
  const registry = await startGoogle(createAgent());
  registry.fault = ({ path }) => (path.startsWith("/v1alpha") ? reply : undefined);
  expect(await registry.run(createCardWithTag(createCard()), name, ...registry.flags)).toMatchObject({
    status: 2,
    findingSummaries: ["missing-tag error"],
    stderr: expect.stringContaining(cause),
  });
});

it.each([
  APP.replace("global", "example.com/"),
  APP.replace("global", "a.example"),
  APP.replace("acme", ".."),
  `${APP}/../../../../agents`,
  `${APP}?alt=`,
  `${APP}/assistants/default_assistant/agents/1:disableAgent`,
])("sends no request for %s in the config file", async (name) => {
  const registry = await startGoogle();
  const directory = createCardDirectory({
    "agent-card.json": createCard(),
    [CONFIG]: JSON.stringify({ "gemini-enterprise": name }),
  });
  const run = await runCheck(directory, [`--api-endpoint=${registry.origin}`], registry.env);
  expect([run.status, run.errors[0].file, registry.requests]).toEqual([2, CONFIG, []]);
});

it("passes a change that adds a card, and names both copies for one that deletes it", async () => {
  const registry = await startGoogle(createAgent(), createAppAgent());
  const directory = createCardRepository({ "agent-card.json": createCard() });
  commitFiles(directory, { "agent-card.json": null, "new/toolspec.json": createToolSpec() });
  const [deleted] = (await registry.run(directory, APP, "--base=HEAD~1", ...registry.flags)).findings.slice(-1);
  expect(deleted.help).toMatch(/delete "projects.*agents\/101" in the Gemini Enterprise app.*services delete invoices/);
  commitFiles(directory, { "b/agent-card.json": { ...createNamedCard("B"), skills: [{ ...createCard().skills[0], id: "b" }] } });
  expect(await registry.run(directory, APP, "--base=HEAD~1")).toMatchObject({
    status: 0,
    findingSummaries: ["not-registered notice"],
  });
});

it("keeps a snapshot's drift an error next to the app's, which is pending", async () => {
  const registry = await startGoogle(createAppAgent());
  const directory = createCardRepository({ "agent-card.json": createCard(), "registry-snapshot.json": createSnapshot() });
  commitFiles(directory, { "agent-card.json": createCardWithTag(createCard()) });
  expect((await registry.run(directory, APP, "--base=HEAD~1")).findingSummaries).toEqual([
    "missing-tag error",
    "missing-tag notice",
  ]);
});

describe.each([
  ["only the app", "appOnly", 1],
  ["both copies", "both", 2],
])("with %s", (_what, settings, copies) => {
  it("tells a pull request what to do after merging", async () => {
    const [hub, registry] = [
      await startFakeGitHub({ "agent-card.json": createCard(), ...RULE_OFF }),
      await startGoogle(createAgent(), createAppAgent()),
    ];
    const run = await hub.openPullRequest({ "agent-card.json": createCardWithTag(createCard()) }).run(registry[settings]);
    expect(run).toMatchObject({ status: 0, findingSummaries: Array(copies).fill("missing-tag notice") });
    const [{ body }] = hub.comments;
    expect(body).toMatch(
      /In Gemini Enterprise: Tag `vat`[\s\S]*After merging, run `agent-registry-drift sync`, or update the app's agent[\s\S]*curl/,
    );
    expect(body.includes("gcloud agent-registry")).toBe(copies === 2);
  });

  it("polls after a deploy until the app is in sync", async () => {
    const registry = await startGoogle(createAgent(createCardWithTag(createCard())), createAppAgent());
    registry.fault = () =>
      void (
        registry.requests.length > copies &&
        registry.resources.splice(1, 1, createAppAgent(createCardWithTag(createLegacyCard())))
      );
    expect(
      await runAction(createCardDirectory({ "agent-card.json": createCardWithTag(createCard()) }), {
        ...registry[settings],
        wait: 30,
      }),
    ).toMatchObject({
      outputs: { result: "pass", drift: "false" },
      stderr: expect.stringContaining("1 drift finding remaining"),
    });
  });

  it("keeps the issue open while the app is stale or unavailable", async () => {
    const github = await startFakeGitHub({ "agent-card.json": createCard() });
    const registry = await startGoogle(createAgent(), createAppAgent(createLegacyCard({ url: OLD })));
    const runScheduled = async () => (await github.runScheduled({ ...registry[settings], issue: true })) && github.issues;
    const open = [{ state: "open", body: expect.stringContaining("In Gemini Enterprise: The app sends callers") }];
    expect(await runScheduled()).toMatchObject(open);
    registry.fault = ({ path }) =>
      path.startsWith("/v1alpha") ? createErrorResponse(403, "PERMISSION_DENIED", "Denied.") : undefined;
    expect(await runScheduled()).toMatchObject(open);
    Object.assign(registry, { fault: undefined, resources: [createAgent(), createAppAgent()] });
    expect(await runScheduled()).toMatchObject([{ state: "closed" }]);
  });
});
