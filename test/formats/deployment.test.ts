import { describe, expect, it } from "vitest";
import { applyDeployment } from "../../src/formats/a2a/deployment.ts";
import { fillJson, fillTemplate, findUnfilledPlaceholders } from "../../src/formats/variables.ts";
import { createTempDirectory, runCheck } from "../helpers/run.mjs";
import { CARD_URL, createCard, createInterface, createLegacyCard, createSnapshot } from "../helpers/samples.mjs";

const createVariables = (values) => new Map(Object.entries(values));

describe("variables", () => {
  const variables = createVariables({ HOST: "h", API_PORT: "8", NEXT: "${HOST}$&", id: "7" });

  it.each(["${HOST}", "{{HOST}}", "${{ HOST }}", "{HOST}", "$HOST", "__HOST__", "<HOST>"])("fill %s anywhere", (placeholder) => {
    expect(fillJson({ a: [`at ${placeholder}.`, 1, null], [`api://${placeholder}`]: {} }, variables)).toEqual({
      a: ["at h.", 1, null],
      "api://h": {},
    });
  });

  it("fill YOUR_NAME only in a URL", () => {
    const value = { url: "YOUR_HOST:__API_PORT__", text: "Put YOUR_HOST in https://YOUR_HOST/docs" };
    expect(fillJson(value, variables)).toEqual({ url: "h:8", text: "Put YOUR_HOST in https://h/docs" });
  });

  it("do not replace undefined names or JSON Schema keywords, and are not expanded recursively", () => {
    const others = { $id: "$HOSTNAME {host} <HOST_2> __MY_HOST__ $5", url: "https://YOUR_HOSTS/${YOUR_HOST}" };
    expect(fillJson(others, variables)).toEqual(others);
    expect(fillJson("${NEXT}", variables)).toBe("${HOST}$&");
  });

  it("turn a template into JSON, preserving line numbers", () => {
    const template = '{"streaming": ${ON},\n"a\\"": "<TEXT>", "tags": {{TAGS}},\n"url": "YOUR_HOST", "$id": "YOUR_HOST"}';
    const text = fillTemplate(template, createVariables({ ON: "true", TEXT: '"a\\b"\n', TAGS: '[\n"x"\n]', HOST: "h", id: "7" }));
    expect(JSON.parse(text)).toEqual({ streaming: true, 'a"': '"a\\b"\n', tags: ["x"], url: "h", $id: "YOUR_HOST" });
    expect(text.split("\n")).toHaveLength(3);
  });

  it("are applied before the comparison", async () => {
    const template = createCard({
      version: "$VERSION",
      supportedInterfaces: [createInterface(CARD_URL.replace(/agents[^/]+/, "__HOST__"))],
    });
    const directory = createTempDirectory({ "agent-card.json": template, "registry-snapshot.json": createSnapshot() });
    const runWithVariables = (host) =>
      runCheck(directory, [`--variables=HOST=${host}`, `--variables=VERSION=${createCard().version}`]);
    expect((await runWithVariables("agents.example.com")).findingSummaries).toEqual([]);
    expect((await runWithVariables("new.example.com")).findingSummaries).toEqual(["stale-endpoint error"]);
  });
});

it("lists unfilled placeholders, and ignores example text", () => {
  const value = createCard({
    description: "Costs $5 in {city}, <b>or</b> $USD. See https://example.com/{id}. Version ${VERSION:-1}.",
    supportedInterfaces: [createInterface("https://YOUR_HOST/{{ path }}"), createInterface("https://example.com/{tenant}")],
    capabilities: { extensions: [{ uri: "urn:x", params: { taskUrl: "https://example.com/{id}", homeUrl: "https://<HOST>" } }] },
  });
  expect(
    findUnfilledPlaceholders(value)
      .map(({ pointer, text }) => `${pointer} ${text}`)
      .sort(),
  ).toEqual([
    "/capabilities/extensions/0/params/homeUrl <HOST>",
    "/description ${VERSION:-1}",
    "/supportedInterfaces/0/url YOUR_HOST",
    "/supportedInterfaces/0/url {{ path }}",
    "/supportedInterfaces/1/url {tenant}",
  ]);
});

describe("url", () => {
  const getDeployedUrls = (urls, url) =>
    applyDeployment(createCard({ supportedInterfaces: urls.map((item) => createInterface(item)) }), {
      url,
    }).supportedInterfaces.map((item) => item.url);

  it.each(["http://localhost:8000", "http://0.0.0.0:8000"])("rewrites the origin of the other interface URLs on %s", (origin) => {
    const urls = [`${origin}/a2a/`, `${origin}/rest?x=1`, "http://localhost:80001/", "http://localhost:9000/grpc"];
    expect(getDeployedUrls(urls, "https://example.com/a2a")).toEqual([
      "https://example.com/a2a",
      "https://example.com/rest?x=1",
      ...urls.slice(2),
    ]);
  });

  it.each([
    ["the path changes too", "http://localhost", "https://example.com/other"],
    ["the card's URL is public", "https://old.example.com", "https://example.com/a2a"],
  ])("rewrites only the first interface URL and its duplicates if %s", (_case, origin, url) => {
    expect(getDeployedUrls([`${origin}/a2a`, `${origin}/rest`, `${origin}/a2a`], url)).toEqual([url, `${origin}/rest`, url]);
  });

  it("rewrites a 0.3 card's interface URLs, and can contain a variable", () => {
    const local = createLegacyCard({
      url: "http://[::1]:80",
      additionalInterfaces: [{ url: "http://[::1]/rest", transport: "HTTP+JSON" }],
    });
    expect(
      applyDeployment(local, { url: "https://${HOST}/", variables: createVariables({ HOST: "example.com" }) }),
    ).toMatchObject({
      url: "https://example.com/",
      additionalInterfaces: [{ url: "https://example.com/rest" }],
    });
  });
});
