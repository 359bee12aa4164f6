import { describe, expect, it } from "vitest";
import { renderTerraformWorkflow } from "../../src/commands/init/workflows.ts";
import { startFakeGitHub } from "../helpers/fake-github.mjs";
import { createTempDirectory, ROOT, readText, runCheck, runCommand, startTestRegistry, writeFiles } from "../helpers/run.mjs";
import {
  applyEdit,
  CARD_URL,
  createAgent,
  createCard,
  createEndpoint,
  createMcpServer,
  createNamedCard,
  createNoSpecAgent,
  createTaggedCard,
  createToolSpec,
} from "../helpers/samples.mjs";
import {
  createAgentService,
  createEndpointService,
  createMcpService,
  createNoSpecService,
  createPlan,
  createResource,
  createState,
  formatModuleBlock,
  formatResourceBlock,
  planChange,
  planCreate,
  planDestroy,
  planNoOp,
  planUpdate,
  TYPE,
} from "../helpers/terraform.mjs";

const FLAG = "--terraform=plan.json";
const MAIN = `# The agents.\n${formatResourceBlock("this")}`;
const RATES = "https://api.example.com/rates";

const createPlanDirectory = (changes, files = {}) =>
  createTempDirectory({ "main.tf": MAIN, "plan.json": createPlan(changes), ...files });
const checkPlan = (changes, files) => runCheck(createPlanDirectory(changes, files), [FLAG]);
const findFinding = ({ findings }, id) => findings.find(({ rule }) => rule === id);

const createMixedCard = () => createCard({ protocolVersion: "0.3.0" });
const createCardWithoutSkill = (source = createCard()) => applyEdit(source, ({ skills }) => skills.pop());
const createCardWithTag = () => createTaggedCard("vat");
const LOST_SKILL = createCard().skills.at(-1).id;
const createOtherService = (name) => createAgentService(createNamedCard(name), { service_id: name });

describe("a plan without a registry", () => {
  it("makes a target of each agent, MCP server and endpoint, and discovers nothing", async () => {
    const changes = [
      planCreate('this["a"]', createAgentService()),
      planNoOp("tools[0]", createMcpService()),
      planCreate("module.a.module.b.old", createNoSpecService("https://old.example.com")),
      planCreate("rates", createEndpointService(RATES)),
    ];
    const run = await checkPlan(changes, { "agent-card.json": "{" });
    expect(run).toMatchObject({ status: 0, findingSummaries: [] });
    expect(run.targets.map(({ kind }) => kind)).toEqual(["agent", "mcp-server", "agent", "endpoint"]);
  });

  it.each([
    ["a plan", createPlan([{ ...planCreate("a", {}), type: "google_storage_bucket" }])],
    ["an empty state", { format_version: "1.0" }],
  ])("passes %s with no service, with a note", async (_name, contents) => {
    const run = await runCheck(createTempDirectory({ "plan.json": contents }), [FLAG]);
    expect(run).toMatchObject({ status: 0, targets: [], notes: [expect.stringContaining("declares no Agent Registry service")] });
  });

  it("reads a state and several plans, and continues after an unreadable one", async () => {
    const directory = createTempDirectory({
      "plans/a.json": createPlan([planCreate("a", createOtherService("first"))]),
      "plans/b.json": "",
      "state.json": createState({ resources: [{ ...createResource("c"), values: createAgentService(createMixedCard()) }] }),
    });
    const run = await runCheck(directory, ["--terraform=plans/*.json", "--terraform=state.json"]);
    expect(run).toMatchObject({ status: 2, errors: [{ file: "plans/b.json" }], findingSummaries: ["version-mix error"] });
    expect(run.targets.map(({ name }) => name)).toEqual(expect.arrayContaining(["first", createCard().name]));
  });

  it("puts a finding in the file with equal content, else on the resource line, else on the plan", async () => {
    const changes = [planCreate("module.agent.this", createAgentService(createMixedCard()))];
    const local = { "main.tf": formatModuleBlock("agent", "./agent"), "agent/main.tf": MAIN };
    const message = expect.stringContaining(`module.agent.${TYPE}.this`);
    const listPositions = async (files) => findFinding(await checkPlan(changes, files), "version-mix");
    expect(await listPositions({ ...local, "a.json": createMixedCard() })).toMatchObject({
      file: "a.json",
      message,
      excerpt: expect.arrayContaining([expect.stringMatching(/protocolVersion/)]),
    });
    expect(await listPositions(local)).toMatchObject({ file: "agent/main.tf", line: 2, message });
    expect(await listPositions({})).toMatchObject({ file: "plan.json", line: 1, message, excerpt: ["", "", ""] });
  });

  it("distinguishes the findings of two instances on one line", async () => {
    const createInstance = (name) =>
      planCreate(
        `this["${name}"]`,
        createAgentService({ ...createNamedCard(name), protocolVersion: "0.3.0" }, { service_id: name }),
      );
    const { findings } = await checkPlan([createInstance("first"), createInstance("second")]);
    expect(new Set(findings.filter(({ rule }) => rule === "version-mix").map(({ fingerprint }) => fingerprint)).size).toBe(2);
  });

  it.each([
    ["content that is not JSON", createAgentService('{\n\n\n"name": }'), "invalid-json error"],
    ["content that is no card", createAgentService({ hello: 1 }), "wrong-kind error"],
    ["tools in agent_spec", createAgentService(createToolSpec()), "invalid-service error"],
    ["a card in mcp_server_spec", createMcpService(createCard(), { interfaces: [] }), "invalid-service error"],
    ["interfaces beside a card", createAgentService(createCard(), { interfaces: [{ url: RATES }] }), "invalid-service error"],
    ["a short service id", createAgentService(createCard(), { service_id: "ab" }), "invalid-service error"],
    ["a long display name", createAgentService(createCard(), { display_name: "n".repeat(64) }), "invalid-service error"],
    [
      "an MCP server over gRPC",
      createMcpService(createToolSpec(), { interfaces: [{ url: RATES, protocol_binding: "GRPC" }] }),
      "invalid-service warning",
    ],
  ])("finds %s", async (_name, values, finding) => {
    const run = await checkPlan([planCreate("this", values)]);
    expect(run.findingSummaries).toEqual([finding]);
    expect(findFinding(run, finding.split(" ")[0])).toMatchObject({ file: "main.tf", line: 2 });
  });

  it("finds two services at one URL, unless one is destroyed or in another project", async () => {
    const [first, second] = [planCreate("a", createAgentService()), createEndpointService(CARD_URL)];
    expect((await checkPlan([first, planCreate("b", second)])).findingSummaries).toEqual(["shared-url error"]);
    expect((await checkPlan([first, planCreate("b", { ...second, project: "other" })])).findingSummaries).toEqual([]);
    expect(findFinding(await checkPlan([first, planDestroy("b", second)]), "shared-url")).toBeUndefined();
  });

  it.each([
    ["an update", [planUpdate("this", createAgentService(), createAgentService(createCardWithoutSkill()))]],
    [
      "a replacement",
      [planChange("this", ["delete", "create"], createAgentService(), createAgentService(createCardWithoutSkill()))],
    ],
    [
      "a new address",
      [planDestroy("old", createAgentService()), planCreate("this", createAgentService(createCardWithoutSkill()))],
    ],
  ])("finds the skill that %s loses, with no git base", async (_name, changes) => {
    const run = await checkPlan(changes);
    expect(run.targets).toMatchObject([{ lost: { skills: [LOST_SKILL] } }]);
    expect(findFinding(run, "breaking-change")).toMatchObject({
      file: "main.tf",
      line: 2,
      message: expect.stringContaining(LOST_SKILL),
    });
  });

  it.each([
    ["an agent", createAgentService(createMixedCard())],
    ["an MCP server", createMcpService()],
    ["an endpoint", createEndpointService(RATES)],
  ])("reports %s that is destroyed as deleted, and does not validate it", async (_name, values) => {
    const run = await checkPlan([planDestroy("this", values)]);
    expect(run).toMatchObject({ status: 0, targets: [{ deleted: true }], findingSummaries: ["breaking-change warning"] });
  });

  it.each([
    ["content", createAgentService(), { agent_spec: [{ content: true }] }],
    ["URL", createEndpointService(RATES), { interfaces: [{ url: true }] }],
    ["URL", createMcpService(), { interfaces: [{ url: true }] }],
  ])("does not compare a %s that is known only after apply, or report it as removed", async (description, values, marks) => {
    const run = await checkPlan([planUpdate("this", values, values, { after_unknown: marks })]);
    expect(run).toMatchObject({ status: 0, drift: "unknown", findingSummaries: [] });
    expect(findFinding(run, "not-compared").message).toContain(`The ${description} is known only after apply`);
  });
});

describe("with the live registry", () => {
  const runLiveCheck = async (resources, changes) =>
    (await startTestRegistry(resources)).check(createPlanDirectory(changes), [FLAG]);

  it("finds each kind in sync by its service id, whatever its name", async () => {
    const resources = [
      createAgent(),
      createAgent(createCard(), { id: "twin" }),
      ...createMcpServer(),
      createEndpoint(RATES, { id: "rates" }),
      createNoSpecAgent(createNamedCard("old"), { id: "legacy" }),
    ];
    const old = createNoSpecService("https://agents.example.com/old", {
      interfaces: [{ url: "https://agents.example.com/old", protocol_binding: "JSONRPC" }],
    });
    const run = await runLiveCheck(resources, [
      planNoOp("a", createAgentService()),
      planNoOp("b", createMcpService()),
      planNoOp("c", createEndpointService(RATES)),
      planNoOp("d", old),
    ]);
    expect(run).toMatchObject({ status: 0, drift: "false" });
    expect(run.findingSummaries.filter((finding) => !finding.startsWith("duplicate-entry"))).toEqual([]);
  });

  it("classifies the plan's changes as pending and other differences as drift, and advises applying", async () => {
    const pending = await runLiveCheck(
      [createAgent()],
      [
        planUpdate("this", createAgentService(), createAgentService(createCardWithTag())),
        planCreate("new", createOtherService("fresh")),
      ],
    );
    expect(pending).toMatchObject({ status: 0, findingSummaries: ["missing-tag notice", "not-registered notice"] });
    const drifted = await runLiveCheck([createAgent()], [planNoOp("this", createAgentService(createCardWithTag()))]);
    expect(drifted).toMatchObject({ drift: "true", findingSummaries: ["missing-tag warning"] });
    for (const { output } of [pending, drifted]) {
      expect(output).toContain("terraform apply");
      expect(output).not.toContain("gcloud");
    }
  });

  it("fails on drift from a state, which has no base", async () => {
    const directory = createTempDirectory({
      "plan.json": createState({ resources: [{ ...createResource("this"), values: createAgentService(createCardWithTag()) }] }),
    });
    expect(await (await startTestRegistry([createAgent()])).check(directory, [FLAG])).toMatchObject({
      status: 1,
      findingSummaries: ["missing-tag error"],
    });
  });

  it("looks in the resource's own location, and not in another project than the one named", async () => {
    const [here, elsewhere] = [{ location: "us-central1" }, { project: "other" }];
    const run = await runLiveCheck(
      [createAgent(createCard(), here), createAgent(createCard(), elsewhere)],
      [planNoOp("a", createAgentService(createCard(), here)), planNoOp("b", createAgentService(createCard(), elsewhere))],
    );
    expect(run).toMatchObject({ drift: "unknown", targets: [{ ...here, drift: "false" }, { comparedWith: null }] });
  });

  it("compares the URL of a service without a spec", async () => {
    const run = await runLiveCheck(
      [createNoSpecAgent(createCard(), { id: "legacy" })],
      [planNoOp("this", createNoSpecService(RATES))],
    );
    expect(run.findingSummaries).toEqual(["stale-endpoint warning"]);
  });

  it("gives no gcloud command for a committed card that Terraform registers", async () => {
    const registry = await startTestRegistry([createAgent()]);
    const getHelp = async (path) => {
      const files = {
        "agent-card.json": createCardWithTag(),
        "infra/other.json": {},
        "infra/main.tf": formatResourceBlock("this", `content = file("${path}")`),
      };
      return findFinding(await registry.check(createTempDirectory(files)), "missing-tag").help;
    };
    const help = await getHelp("../agent-card.json");
    expect(help).toContain("infra/main.tf");
    expect(help).not.toContain("gcloud agent-registry");
    expect(await getHelp("other.json")).toContain("gcloud agent-registry");
  });
});

it("is documented with the workflow that init writes", () => {
  expect(readText(ROOT, "docs/terraform.md")).toContain(`\`\`\`yaml\n${renderTerraformWorkflow(["infra"])}\`\`\``);
});

it("changes no file for fix or snapshot", async () => {
  const directory = createPlanDirectory([
    planCreate("this", createAgentService(createCard({ capabilities: { streaming: "True" } }))),
  ]);
  const before = readText(directory, "plan.json");
  for (const command of [
    ["fix", "--migrate"],
    ["snapshot", "--from-card"],
  ]) {
    expect((await runCommand(directory, [...command, FLAG])).output).not.toMatch(/Unexpected error|no flag/);
  }
  expect([readText(directory, "main.tf"), readText(directory, "plan.json")]).toEqual([MAIN, before]);
});

describe("on a pull request", () => {
  async function runWith(contents, inputs = {}) {
    const github = await startFakeGitHub({ "infra/main.tf": MAIN });
    const pull = github.openPullRequest({ "infra/main.tf": `${MAIN}# Changed.\n` });
    let workspace = "";
    const preparePullRequest = (directory) => {
      workspace = writeFiles(directory, { "infra/plan.json": contents });
    };
    const run = await pull.run(
      { terraform: "infra/plan.json", "sarif-file": "out.sarif", suggest: true, ...inputs },
      { prepare: preparePullRequest },
    );
    return { ...run, hub: github, sarif: readText(workspace, "out.sarif") };
  }

  it("annotates the resource line, and names a lost skill and mixed versions in the comment", async () => {
    const { status, annotations, hub } = await runWith(
      createPlan([planUpdate("this", createAgentService(), createAgentService(createCardWithoutSkill(createMixedCard())))]),
    );
    const createResourcePosition = (name, text) =>
      expect.objectContaining({ name, file: "infra/main.tf", line: "2", title: expect.stringContaining(text) });
    expect(status).toBe(1);
    expect(annotations).toEqual(
      expect.arrayContaining([
        createResourcePosition("error", "version-mix"),
        createResourcePosition("warning", "breaking-change"),
      ]),
    );
    expect(hub.comments).toHaveLength(1);
    for (const text of [LOST_SKILL, "version-mix", `${TYPE}.this`]) expect(hub.comments[0].body).toContain(text);
    expect(hub.reviewComments).toEqual([]);
  });

  it("shows no secret of the plan in the log, summary, comment, report or SARIF", async () => {
    const hidden = { ...createNamedCard("planted-name"), protocolVersion: "0.3.0" };
    const changes = [
      { ...planCreate("database", { password: "planted-password" }), type: "google_sql_user" },
      planUpdate(
        "this",
        createAgentService(),
        createAgentService(createCardWithoutSkill(createMixedCard()), { description: "planted-".repeat(300) }),
        {
          after_sensitive: { description: true },
        },
      ),
      planCreate("broken", createAgentService("{,", { service_id: "broken" })),
      planCreate("content", createAgentService(hidden, { service_id: "content" }), {
        after_sensitive: { agent_spec: [{ content: true }] },
      }),
      planCreate("id", createAgentService(createNamedCard("id"), { service_id: "planted_id", project: "planted-project" }), {
        after_sensitive: { service_id: true, project: true },
      }),
      planUpdate(
        "url",
        createEndpointService("http://localhost/planted-old"),
        createEndpointService("http://localhost/planted-new"),
        {
          after_sensitive: { interfaces: [{ url: true }] },
        },
      ),
      planDestroy("gone", createMcpService({ tools: [{ name: "planted-tool" }] }, { display_name: "planted-display" }), {
        before_sensitive: true,
      }),
    ];
    const extraValues = {
      variables: { key: { value: "planted-variable" } },
      output_changes: { key: { after: "planted-output" } },
    };
    const registry = await startTestRegistry([createAgent()]);
    for (const inputs of [{}, registry.inputs]) {
      const { output, summary, report, sarif, hub } = await runWith(JSON.stringify(createPlan(changes, extraValues)), inputs);
      for (const text of [output, summary, hub.comments[0].body, JSON.stringify(report), sarif]) {
        expect(text).toContain("version-mix");
        expect(text).not.toContain("planted");
      }
    }
    expect(registry.requests.map(({ path }) => path).join()).not.toContain("planted");
  });
});
