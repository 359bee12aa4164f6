import { expect, it } from "vitest";
import { isMetadataAddress } from "../../src/util/hosts.ts";
import { createSecuredCard, startCardServer, startSdkAgent } from "../helpers/agent-servers.mjs";
import { createTempDirectory, runCheck } from "../helpers/run.mjs";
import { applyEdit, createCard } from "../helpers/samples.mjs";

const runServedCheck = (value, served, extraValues = {}) =>
  runCheck(createTempDirectory({ "agent-card.json": value, ...extraValues }), [`--served=${served}`], {
    GOOGLE_OAUTH_ACCESS_TOKEN: "never-sent",
  });

it.each([true, false])("compares what the SDK serves, with 0.3 compatibility %s", async (enabled) => {
  const { origin, requests } = await startSdkAgent(createSecuredCard(), enabled);
  const url = `${origin}/card`;
  expect((await runServedCheck(createSecuredCard(), url)).findingSummaries).toEqual([]);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  const { findings } = await runServedCheck(
    applyEdit(createSecuredCard(), ({ skills }) => skills[1].tags.push("vat")),
    url,
  );
  expect(findings.at(-1)).toMatchObject({
    rule: "served-drift",
    pointer: "/skills/1/tags/2",
    message: expect.stringContaining('lacks the tag "vat"'),
  });
});

it("accepts the dual card that 0.3 clients receive, from a file", async () => {
  const mixed = await (await fetch(`${(await startSdkAgent(createSecuredCard(), true)).origin}/card`)).json();
  expect(mixed).toMatchObject({ protocolVersion: "0.3", securitySchemes: { key: { type: "apiKey" } } });
  mixed.capabilities.stateTransitionHistory = true;
  expect((await runServedCheck(createSecuredCard(), "served.json", { "served.json": mixed })).findingSummaries).toEqual([]);
  mixed.securitySchemes.key.name = "X-Other";
  expect((await runServedCheck(createSecuredCard(), "served.json", { "served.json": mixed })).findingSummaries).toEqual([
    "served-drift error",
  ]);
});

it.each([
  ["HTTP 401", { status: 401 }],
  ["not followed", { status: 302, headers: { location: "/elsewhere" } }],
  ["HTML", { body: "<html></html>" }],
  ["not an agent card", { body: { status: "ok" } }],
])("is status 2 with: %s", async (cause, reply) => {
  const server = await startCardServer(() => reply);
  expect(await runServedCheck(createCard(), server.origin)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(server.requests).toHaveLength(1);
});

it("detects a metadata address in any notation", () => {
  const hosts = ["169.254.169.254", "2852039166", "metadata.google.internal", "[::ffff:169.254.169.254]", "metadata.example.com"];
  expect(hosts.map((host) => isMetadataAddress(new URL(`http://${host}/`)))).toEqual([true, true, true, true, false]);
});

it.each([{ skills: [] }, { supportedInterfaces: [] }])("reports a served card with %j as drift", async (changes) => {
  expect((await runServedCheck(createCard(), "served.json", { "served.json": createCard(changes) })).findingSummaries).toEqual([
    "served-drift error",
  ]);
});

it("omits the URL's query from the output", async () => {
  const server = await startCardServer(() => ({ status: 403 }));
  expect((await runServedCheck(createCard(), `${server.origin}/?pass=opensesame`)).output).not.toContain("opensesame");
});
