import { describe, expect, it } from "vitest";
import { startCardServer } from "../helpers/agent-servers.mjs";
import { createTempDirectory, runCheck, runCommand } from "../helpers/run.mjs";
import { createCard, createLegacyCard } from "../helpers/samples.mjs";

const WELL_KNOWN = "/.well-known/agent-card.json";

const serveCard = (cardPath, card = createCard()) =>
  startCardServer(({ path }) => (path === cardPath ? { body: card } : { status: 404 }));

const checkServed = (url, card = createCard()) => runCheck(createTempDirectory({ "agent-card.json": card }), [`--served=${url}`]);

describe.each([
  ["card", (url) => runCheck(createTempDirectory(), [url])],
  ["served", checkServed],
])("the URL in %s", (_setting, checkUrl) => {
  it.each([
    ["", [WELL_KNOWN]],
    ["", [WELL_KNOWN, "/"]],
    ["/billing", [`/billing${WELL_KNOWN}`]],
    ["/billing", [`/billing${WELL_KNOWN}`, "/billing"]],
    ["/reasoningEngines/7/a2a/", [`/reasoningEngines/7/a2a${WELL_KNOWN}`, "/reasoningEngines/7/a2a/v1/card"]],
    ["/cards/a.json", ["/cards/a.json"]],
  ])("with the path %j requests %j", async (agentPath, paths) => {
    const { origin, requests } = await serveCard(paths.at(-1));
    expect(await checkUrl(origin + agentPath)).toMatchObject({ status: 0, findingSummaries: [] });
    expect(requests.map(({ path }) => path)).toEqual(paths);
  });

  it.each([{ status: 404 }, { status: 400 }, { body: "<html></html>" }])(
    "reports the first 404 if the URL itself returns %j",
    async (response) => {
      const { origin } = await startCardServer(({ path }) => (path === "/" ? response : { status: 404 }));
      expect(await checkUrl(origin)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`${WELL_KNOWN}" returned HTTP 404`),
      });
    },
  );

  it("reports a 403 from /v1/card", async () => {
    const { origin } = await startCardServer(({ path }) => ({ status: path === "/a2a/v1/card" ? 403 : 404 }));
    expect(await checkUrl(`${origin}/a2a`)).toMatchObject({ status: 2, stderr: expect.stringContaining("AGENT_BEARER_TOKEN") });
  });
});

describe("a 0.3 card in proto JSON", () => {
  const tokenUrl = "https://example.com/token";
  const [firstSkill, ...otherSkills] = createLegacyCard().skills;
  const card = createLegacyCard({
    securitySchemes: {
      key: { type: "apiKey", in: "header", name: "X-Key" },
      mtls: { type: "mutualTLS" },
      oauth: { type: "oauth2", flows: { clientCredentials: { tokenUrl, scopes: {} } } },
    },
    security: [{ key: [] }, { oauth: ["read"] }, {}],
    skills: [{ ...firstSkill, security: [{ mtls: [] }] }, ...otherSkills],
  });
  // The output of restHandler in @a2a-js/sdk 0.3.14 for these fields.
  const protoCard = createLegacyCard({
    securitySchemes: {
      key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } },
      mtls: { mtlsSecurityScheme: {} },
      oauth: { oauth2SecurityScheme: { flows: { clientCredentials: { tokenUrl } } } },
    },
    security: [{ schemes: { key: {} } }, { schemes: { oauth: { list: ["read"] } } }, {}],
    skills: [{ ...firstSkill, security: [{ schemes: { mtls: {} } }] }, ...otherSkills],
  });

  it("is checked and rendered in the 0.3 JSON shape", async () => {
    const url = `${(await serveCard("/a2a/v1/card", protoCard)).origin}/a2a`;
    expect(await runCheck(createTempDirectory(), [url])).toMatchObject({ status: 0, findingSummaries: [] });
    for (const registry of ["agent-registry", "gemini-enterprise"])
      expect(JSON.parse((await runCommand(createTempDirectory(), ["render", url, `--for=${registry}`])).stdout)).toEqual(card);
  });

  it("is served-drift only if a value differs", async () => {
    const url = `${(await serveCard("/a2a/v1/card", protoCard)).origin}/a2a`;
    expect(await checkServed(url, card)).toMatchObject({ status: 0, findingSummaries: [] });
    expect((await checkServed(url, { ...card, security: [{ key: [] }] })).findingSummaries).toEqual(["served-drift error"]);
  });

  it.each([
    ["/a2a/v1/card", []],
    [`/a2a${WELL_KNOWN}`, ["served-drift error"]],
  ])("at %s, without the fields that the proto lacks, gives %j", async (cardPath, findingSummaries) => {
    const capabilities = { ...card.capabilities, stateTransitionHistory: true };
    const { origin } = await serveCard(cardPath, protoCard);
    expect(
      (await checkServed(`${origin}/a2a`, { ...card, capabilities, iconUrl: "https://example.com/a.png" })).findingSummaries,
    ).toEqual(findingSummaries);
  });
});
