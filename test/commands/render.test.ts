import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { CONFIG, createTempDirectory, readJson, readText, runCheck, runCommand, serializeFile } from "../helpers/run.mjs";
import { CARD_URL, createCard, createInterface, createLegacyCard, createSnapshot, createToolSpec } from "../helpers/samples.mjs";

const KEY = `AIza${"Sy4kQ9".repeat(6)}`;

const runRender = (files, args = [], env = {}) => runCommand(createTempDirectory(files), ["render", ...args], env);
const createHostedCard = (changes = {}) =>
  createCard({ supportedInterfaces: [createInterface("https://{{HOST}}/a2a")], ...changes });
const getUrl = ({ stdout }) => JSON.parse(stdout).supportedInterfaces[0].url;
const expectRejected = (status, words) => ({ status, stdout: "", stderr: expect.stringContaining(words) });

describe("the document", () => {
  it("equals the file if nothing needs to change", async () => {
    const text = `${JSON.stringify(createCard(), null, "\t")}\n`;
    expect(await runRender({ "agent-card.json": text })).toMatchObject({ status: 0, stdout: text, stderr: "" });
  });

  it("is pure 1.0 for a dual card, has the URL, and checks clean", async () => {
    const dual = createCard({ url: CARD_URL, protocolVersion: "0.3", signatures: [{ protected: "e30", signature: "c2ln" }] });
    const directory = createTempDirectory({ "dual.json": dual });
    const run = await runCommand(directory, [
      "render",
      "dual.json",
      "--url=https://eu.example.com/a2a",
      "--output=out/rendered.json",
    ]);
    expect(run).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining('note: Dropped "signatures"') });
    expect(readJson(directory, "out/rendered.json")).toEqual(
      createCard({ supportedInterfaces: [createInterface("https://eu.example.com/a2a")] }),
    );
    expect((await runCheck(directory, ["out/rendered.json"])).findingSummaries).toEqual([]);
  });

  it("is a filled template, in which no value is read as a placeholder", async () => {
    const template = serializeFile(createHostedCard({ description: "{{TEXT}}", capabilities: { streaming: "?" } })).replace(
      '"?"',
      "{{STREAM}}",
    );
    const variables = ["HOST=a.example.com", "STREAM=true", 'TEXT=Say "<HOST>"'].map((pair) => `--variables=${pair}`);
    const { stdout } = await runRender({ "card.tftpl": template }, ["card.tftpl", ...variables]);
    expect(JSON.parse(stdout)).toMatchObject({ description: 'Say "<HOST>"', capabilities: { streaming: true } });
    expect(getUrl({ stdout })).toBe("https://a.example.com/a2a");
  });

  const tool = '{"name": "sum", "inputSchema": {"type": "object", "x": [1, 1.0, 9223372036854775807]}}';
  it.each([`[${tool}]`, `{"jsonrpc": "2.0", "id": 1, "result": {"tools": [${tool}]}}`])(
    "wraps %s and preserves its source text",
    async (text) => {
      const { stdout, status } = await runRender({ "toolspec.json": text });
      expect([status, stdout.replace(/\s/g, "")]).toEqual([0, `{"tools":[${tool.replace(/\s/g, "")}]}`]);
    },
  );

  it("is compacted if only whitespace exceeds the limit, and rejected otherwise", async () => {
    const compact = JSON.stringify(createCard());
    const renderWithLimit = (bytes) => runRender({ "agent-card.json": createCard() }, [`--max-bytes=${bytes}`]);
    expect(await renderWithLimit(compact.length)).toMatchObject({ status: 0, stdout: compact, stderr: "" });
    expect(await renderWithLimit(compact.length - 1)).toMatchObject(expectRejected(1, "error[too-large]"));
  });
});

describe("findings", () => {
  it.each([
    ["error[no-skills]", createCard({ skills: [] })],
    ["error[invalid-json]", "{"],
    ["error[wrong-kind]", createSnapshot()],
    ["error[duplicate-key]", serializeFile(createCard({ url: CARD_URL })).replace("{", '{"name": "Other",')],
    ['"{{HOST}}" has no value', createHostedCard()],
  ])("prints and writes nothing for %s", async (words, value) => {
    const directory = createTempDirectory({ "agent-card.json": value });
    expect(await runCommand(directory, ["render", "--fail-on=never"])).toMatchObject(expectRejected(1, words));
    expect((await runCommand(directory, ["render", "--output=rendered.json"])).stderr).toContain("Failed: 1 error.");
    expect(readdirSync(directory)).toEqual(["agent-card.json"]);
  });

  it("are at the config file's levels, and a warning goes to standard error", async () => {
    const files = { "agent-card.json": createCard({ supportedInterfaces: [createInterface("http://a.example.com")] }) };
    const warned = await runRender(files);
    expect([warned.status, getUrl(warned)]).toEqual([0, "http://a.example.com"]);
    expect(warned.stderr).toContain("warning[unreachable-url]");
    const strict = { ...files, [CONFIG]: "rules:\n  unreachable-url: error\n" };
    expect(await runRender(strict, ["agent-card.json", "--variables=A=b"])).toMatchObject(
      expectRejected(1, "error[unreachable-url]"),
    );
  });

  it("are at the levels that the source's targets agree on, next to a flag too", async () => {
    const getStatusWith = async (...levels) => {
      const targets = levels.map((level) => ({ card: "agent-card.json", rules: { "no-skills": level } }));
      const files = { "agent-card.json": createCard({ skills: [] }), [CONFIG]: { targets } };
      return (await runRender(files, ["agent-card.json", "--url=https://b.example.com"])).status;
    };
    expect([await getStatusWith("off", "off"), await getStatusWith("off", "error")]).toEqual([0, 1]);
  });

  it.each([
    [{ description: "Greets with ${name}." }, 0],
    [{ description: "Runs in ${REGION}." }, 1],
    [{ description: "Runs in ${{ vars.REGION }}." }, 1],
    [{ description: "Runs in ${stage}." }, 1],
    [{ description: "See https://${host}/help." }, 1],
    [{ documentationUrl: "${docs}" }, 1],
  ])("include a placeholder outside a URL only where it looks like a variable: %j", async (changes, status) => {
    const files = {
      "agent-card.json": createCard(changes),
      [CONFIG]: "targets: [{card: agent-card.json, variables: {stage: a}}]",
    };
    const run = await runRender(files, ["agent-card.json", "--variables=OTHER=1"]);
    expect([run.status, run.stderr.includes("unfilled-placeholder")]).toEqual([status, status === 1]);
  });

  it("have ids that explain accepts", async () => {
    const run = await runCommand(createTempDirectory(), ["explain", "unfilled-placeholder"]);
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("render") });
  });

  it.each([KEY, "token-of-this-run"])("include the secret %s with its rule off", async (secret) => {
    const files = { "agent-card.json": createCard({ description: "Use {{KEY}}" }), [CONFIG]: "rules:\n  secret: off\n" };
    const run = await runRender(files, [`--variables=KEY=${secret}`], { GOOGLE_OAUTH_ACCESS_TOKEN: "token-of-this-run" });
    expect(run).toMatchObject(expectRejected(1, "error[secret]"));
    expect(run.output).not.toContain(secret);
  });
});

describe("the source and its settings", () => {
  const createEnvironment = (name) =>
    `  - card: agent-card.json\n    project: acme-${name}\n    variables: {HOST: ${name}.example.com}\n`;
  const createFiles = (...names) => ({
    "agent-card.json": createHostedCard(),
    [CONFIG]: `targets:\n${names.map(createEnvironment).join("")}`,
  });

  it("are those of the config file's target, with no location", async () => {
    expect(getUrl(await runRender(createFiles("prod")))).toBe("https://prod.example.com/a2a");
  });

  it("must be chosen where targets differ", async () => {
    const both = createFiles("prod", "test");
    expect(await runRender(both, ["agent-card.json"])).toMatchObject(expectRejected(2, "--project"));
    expect(getUrl(await runRender(both, ["--project=acme-test"]))).toBe("https://test.example.com/a2a");
    expect(await runRender(both, ["agent-card.json", "--project=acme-typo"])).toMatchObject(expectRejected(2, "No file matched"));
    expect(getUrl(await runRender(both, ["agent-card.json", "--url=https://b.example.com"]))).toBe("https://b.example.com");
  });

  it("ignore a target's values if a flag is given", async () => {
    expect(await runRender(createFiles("prod"), ["--variables=OTHER=1"])).toMatchObject(expectRejected(1, "{{HOST}}"));
  });

  it("may be a file that is not a target", async () => {
    expect(getUrl(await runRender({ ...createFiles("prod"), "other.json": createCard() }, ["other.json"]))).toBe(CARD_URL);
  });

  it.each([
    ["there are 2", []],
    ["No file matched", ["absent.json"]],
    ["must be agent-registry or gemini-enterprise", ["--for=gemini"]],
    ["is a tool spec", ["toolspec.json", "--for=gemini-enterprise"]],
  ])("is status 2 with: %s", async (words, args) => {
    expect(await runRender({ "agent-card.json": createCard(), "toolspec.json": createToolSpec() }, args)).toMatchObject(
      expectRejected(2, words),
    );
  });
});

describe("--output", () => {
  const files = {
    "mine.json": createCard(),
    "other/agent-card.json": createCard({ name: "Other" }),
    "other/registry-snapshot.json": createSnapshot(),
    "card.json.tftpl": '{"supportedInterfaces": {{LIST}}}',
    "rendered.json": createCard({ version: "0.0.1" }),
    [CONFIG]: "max-bytes: 20000\n",
  };

  it("replaces an earlier result", async () => {
    const directory = createTempDirectory(files);
    expect((await runCommand(directory, ["render", "mine.json", "--output=rendered.json"])).status).toBe(0);
    expect(readJson(directory, "rendered.json")).toEqual(createCard());
  });

  it.each([
    ["mine.json", "the source"],
    ["link.json", "the source"],
    ["other/agent-card.json", "being checked"],
    ["other/registry-snapshot.json", "a snapshot"],
    ["card.json.tftpl", "a card or a tool spec"],
    [CONFIG, "the config file"],
  ])("does not overwrite %s, which is %s", async (file, description) => {
    const directory = createTempDirectory(files);
    symlinkSync("mine.json", join(directory, "link.json"));
    const before = readText(directory, file);
    const run = await runCommand(directory, ["render", "mine.json", "--url=https://b.example.com", `--output=${file}`]);
    expect(run).toMatchObject(expectRejected(2, `it is ${description}`));
    expect(readText(directory, file)).toBe(before);
  });

  it.each([
    ["hidden/agent-card.json", createCard()],
    ["other.json", createCard({ name: "Other" })],
    ["other.json", createCard({ skills: [{ ...createCard().skills[0], id: "other" }] })],
    ["other.json", createToolSpec()],
  ])("does not overwrite %s, which discovery does not find (%#)", async (file, value) => {
    const directory = createTempDirectory({ "mine.json": createCard(), [file]: value, [CONFIG]: "exclude: [hidden/**]" });
    const run = await runCommand(directory, ["render", "mine.json", "--url=https://b.example.com", `--output=${file}`]);
    expect([run.status, readJson(directory, file)]).toEqual([2, value]);
  });

  it.each([
    ["agent/rendered.json", createCard(), createCard({ name: "Other" })],
    ["out.json", createCard(), createCard({ version: "0.0.1" })],
    ["out.json", createToolSpec(), { tools: createToolSpec().tools.slice(0, 1) }],
  ])("replaces %s, as an earlier result (%#)", async (file, value, earlier) => {
    const directory = createTempDirectory({ "mine.json": value, [file]: earlier });
    const { status } = await runCommand(directory, ["render", "mine.json", `--output=${file}`]);
    expect([status, readJson(directory, file)]).toEqual([0, value]);
  });

  it("follows no link out of the repository", async () => {
    const [directory, outside] = [createTempDirectory(files), createTempDirectory()];
    symlinkSync(outside, join(directory, "out"));
    expect(await runCommand(directory, ["render", "mine.json", "--output=out/a.json"])).toMatchObject(
      expectRejected(2, "symbolic link"),
    );
    expect(existsSync(join(outside, "a.json"))).toBe(false);
  });
});

describe("for Gemini Enterprise", () => {
  const renderForGemini = (value, ...args) => runRender({ "agent-card.json": value }, ["--for=gemini-enterprise", ...args]);

  it("is the 0.3 shape, whatever the registry's size limit", async () => {
    const { stdout, stderr } = await renderForGemini(createCard({ defaultInputModes: ["text"] }), "--max-bytes=100");
    const rendered = JSON.parse(stdout);
    expect(rendered).toMatchObject({ protocolVersion: "0.3.0", url: CARD_URL, defaultInputModes: ["text/plain"] });
    expect(rendered).not.toHaveProperty("supportedInterfaces");
    expect(stderr).toMatch(/^note: .*compatibility layer/);
  });

  it("is rejected if the conversion is ambiguous", async () => {
    expect(await renderForGemini(createLegacyCard({ defaultInputModes: ["image"] }))).toMatchObject(
      expectRejected(1, '"image" is not a media type'),
    );
  });
});
