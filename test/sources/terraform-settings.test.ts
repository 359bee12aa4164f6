import { expect, it } from "vitest";
import { createTempDirectory, runAction, runCheck, startTestRegistry } from "../helpers/run.mjs";
import {
  APP,
  CARD_URL,
  createAgent,
  createAppAgent,
  createCard,
  createEndpoint,
  createInterface,
  createLegacyCard,
  createTaggedCard,
} from "../helpers/samples.mjs";
import {
  createAgentService,
  createEndpointService,
  createNoSpecService,
  createPlan,
  formatResourceBlock,
  planChange,
  planCreate,
  planDestroy,
  planNoOp,
  planUpdate,
} from "../helpers/terraform.mjs";

const createPlanDirectory = (change) =>
  createTempDirectory({ "main.tf": `\n${formatResourceBlock("this")}`, "plan.json": createPlan([change]) });
const getFindings = async (change) => (await runCheck(createPlanDirectory(change), ["--terraform=plan.json"])).findings;
const URL = "https://api.example.com/planted";

it.each([
  ["URL", createEndpoint(URL, { id: "rates" }), createEndpointService(URL), { interfaces: [{ url: true }] }],
  [
    "service id",
    createAgent(createCard(), { id: "planted" }),
    createAgentService(createCard(), { service_id: "planted" }),
    { service_id: true },
  ],
  [
    "card",
    createAgent(createCard({ name: "planted" })),
    createAgentService(createCard({ name: "planted" })),
    { agent_spec: [{ content: true }] },
  ],
])("does not show a sensitive %s from the registry's copy either", async (_name, actual, values, marks) => {
  const { inputs } = await startTestRegistry([actual]);
  const run = await runAction(createPlanDirectory(planNoOp("this", values, { after_sensitive: marks })), {
    ...inputs,
    terraform: "plan.json",
  });
  expect(run).toMatchObject({ status: 0, drift: "unknown" });
  expect(run.output + run.summary + JSON.stringify(run.report)).not.toContain("planted");
});

it("puts a destroyed instance on its resource line", async () => {
  expect(await getFindings(planDestroy("this[1]", createAgentService()))).toMatchObject([{ file: "main.tf", line: 2 }]);
});

it("does not say that a destroyed service's entry stays", async () => {
  expect(await getFindings(planDestroy("this", createAgentService()))).toMatchObject([
    { message: expect.not.stringContaining("stays") },
  ]);
});

it("explains how to have sensitive content checked", async () => {
  const retained = planNoOp("this", createAgentService(), { after_sensitive: { agent_spec: true } });
  expect(await getFindings(retained)).toMatchObject([{ help: expect.stringContaining("nonsensitive") }]);
});

it.each([
  [
    "turns a card into NO_SPEC",
    planChange("this", ["delete", "create"], createAgentService(), createNoSpecService(CARD_URL, { service_id: "invoices" })),
  ],
  [
    "destroys sensitive content",
    planDestroy("this", createAgentService(), { before_sensitive: { agent_spec: [{ content: true }] } }),
  ],
])("reports a plan that %s as breaking", async (_what, step) => {
  expect((await getFindings(step)).map(({ rule }) => rule)).toContain("breaking-change");
});

it.each(["http://localhost:8000", "https://${HOST}/a2a"])(
  "fails a plan that registers %s, which nothing fills in",
  async (url) => {
    const [finding] = await getFindings(
      planCreate("this", createAgentService(createCard({ supportedInterfaces: [createInterface(url)] }))),
    );
    expect(finding).toMatchObject({ rule: "unreachable-url", severity: "error", help: expect.stringContaining("Terraform") });
  },
);

it("does not let drift be pending where it waits for the apply", async () => {
  const directory = createPlanDirectory(planUpdate("this", createAgentService(), createAgentService(createTaggedCard("vat"))));
  expect((await (await startTestRegistry([createAgent()])).check(directory, ["--terraform=plan.json", "--wait=1"])).status).toBe(
    1,
  );
});

it("skips the orphan check while a service id is sensitive", async () => {
  const registry = await startTestRegistry([createAgent(), createAgent(createCard({ name: "B" }), { id: "planted" })]);
  const hidden = planNoOp("b", createAgentService(createCard({ name: "B" }), { service_id: "planted" }), {
    after_sensitive: { service_id: true },
  });
  const directory = createTempDirectory({ "plan.json": createPlan([planNoOp("a", createAgentService()), hidden]) });
  expect((await registry.check(directory, ["--terraform=plan.json", "--audit"])).output).not.toContain("planted");
});

it("gives steps for the app's copy that need no file, and skips it for another project's service", async () => {
  const registry = await startTestRegistry([createAgent(createTaggedCard("vat")), createAppAgent(createLegacyCard())]);
  const runPlanCheck = (step, name = APP) =>
    registry.check(createPlanDirectory(step), ["--terraform=plan.json", `--gemini-enterprise=${name}`]);
  const [, stale] = (await runPlanCheck(planNoOp("this", createAgentService(createTaggedCard("vat"))), createAppAgent().name))
    .findings;
  expect([stale.rule, stale.command]).toEqual(["missing-tag", undefined]);
  expect(
    (await runPlanCheck(planNoOp("this", createAgentService(createTaggedCard("vat"), { project: "staging" })))).findingSummaries,
  ).toEqual([]);
  expect((await runPlanCheck(planDestroy("this", createAgentService()))).findings[0].help).toContain(
    "in the Gemini Enterprise app",
  );
});

it("reports a committed card's file-level finding once if the plan has it too, and recognizes a plan given as a card", async () => {
  const value = createCard({ owner: "ap" });
  const directory = createTempDirectory({
    "agent-card.json": value,
    "plan.json": createPlan([planCreate("this", createAgentService(value))]),
  });
  expect((await runCheck(directory, ["agent-card.json", "--terraform=plan.json"])).findingSummaries).toEqual([
    "unknown-field error",
  ]);
  expect((await runCheck(directory, ["plan.json"])).findings[0].message).toContain('"terraform"');
});
