import { describe, expect, it } from "vitest";
import { checkSpec, formatFindings } from "../helpers/check-spec.mjs";
import { serializeFile } from "../helpers/run.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createInterface,
  createMcpServer,
  createSnapshot,
  createToolSpec,
} from "../helpers/samples.mjs";

const text = serializeFile(createCard());

describe("invalid-json", () => {
  it.each([
    ["a comment", text.replace("{\n", "{\n// note\n"), 2],
    ["a trailing comma", text.replace('"streaming": true', '"streaming": true,'), 13],
    ["code fence", `\`\`\`json\n${text}\`\`\`\n`, 1],
    ["empty", " \n", 1],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le"), 1],
    ["UTF-16", Buffer.from(text, "utf16le"), 1],
    ["not UTF-8", Buffer.from(text.replace("Desk", "Büro"), "latin1"), 2],
    ["single quotes", text.replace('"Invoice Desk"', "'Invoice Desk'"), 2],
    ["curly quotes", text.replace('"Invoice Desk"', "“Invoice Desk”"), 2],
    ["invalid literal", text.replace("true", "True"), 13],
    ...["${ON}", "{{ON}}", "$ON", "__ON__", "<ON>"].map((written) => ["placeholder", text.replace("true", written), 13]),
    ["comma is missing", text.replace('Desk",', 'Desk"'), 3],
    ["ends it early", text.replace("Invoice Desk", 'The "Desk"'), 2],
    ["conflict marker", text.replace("{\n", "{\n<<<<<<< HEAD\n"), 2],
    ["before every bracket is closed", '{\n"skills": [\n', 2],
    ["more text follows", `${text}{}`, text.split("\n").length],
  ])("names %s", async (cause, bytes, line) => {
    expect(await checkSpec(bytes, createSnapshot())).toMatchObject([
      { rule: "invalid-json", line, message: expect.stringContaining(cause) },
    ]);
  });

  it.each(["\r\n", "\r"])("ignores a byte order mark, and counts %j as one line break", async (lineBreak) => {
    const drifted = serializeFile(applyEdit(createCard(), ({ skills }) => skills[0].tags.push("vat")));
    expect(await checkSpec(`\ufeff${drifted.replaceAll("\n", lineBreak)}`, createSnapshot())).toEqual(
      await checkSpec(drifted, createSnapshot()),
    );
  });
});

describe("duplicate-key", () => {
  it("marks the second key, also when it is spelled with an escape", async () => {
    const secondResult = text.replace('"version"', '"n\\u0061me": "Invoice Desk",\n"version"');
    expect(await checkSpec(secondResult, createSnapshot())).toMatchObject([{ rule: "duplicate-key", line: 4, subject: "name" }]);
  });

  it("is not misled by text that looks like a key", async () => {
    expect(await checkSpec(createCard({ description: 'Send {"a": 1, "a": 2}' }), createSnapshot())).toEqual([]);
  });
});

describe("wrong-kind", () => {
  it.each([
    ["snapshot", createSnapshot()],
    ["snapshot", createAgent()],
    ["snapshot", createMcpServer()[0]],
    ["plugin manifest", { name: "helper", skills: ["./skills/"] }],
    ["plugin manifest", { name_for_model: "helper", api: {} }],
    ["none of", { name: "helper" }],
    ["a list", []],
    ["a single value", "null"],
  ])("is the only finding for %s", async (description, value) => {
    expect(await checkSpec(value, createSnapshot())).toMatchObject([
      { rule: "wrong-kind", message: expect.stringContaining(description) },
    ]);
  });
});

describe("too-large", () => {
  const createCardOfSize = (bytes) =>
    createCard({
      description: "é".repeat(50) + "x".repeat(bytes - 100 - JSON.stringify(createCard({ description: "" })).length),
    });

  it("counts compact UTF-8 bytes, and names the largest field", async () => {
    expect(formatFindings(await checkSpec(JSON.stringify(createCardOfSize(10240))))).toEqual([]);
    expect(formatFindings(await checkSpec(JSON.stringify(createCardOfSize(10241))))).toEqual(['too-large error "description"']);
  });

  it("warns if only whitespace exceeds the limit", async () => {
    expect(formatFindings(await checkSpec(createCardOfSize(10240)))).toEqual(["too-large warning {"]);
  });

  it("allows 100 skills or tools, and no more", async () => {
    const createSkills = (length) =>
      Array.from({ length }, (_, index) => ({ id: `s${index}`, name: "n", description: "d", tags: ["t"] }));
    const tools = createSkills(101).map(({ id }) => ({ name: id, inputSchema: { type: "object" } }));
    expect(formatFindings(await checkSpec(JSON.stringify(createCard({ skills: createSkills(100) }))))).toEqual([]);
    expect(formatFindings(await checkSpec(JSON.stringify(createCard({ skills: createSkills(101) }))))).toEqual([
      'too-large error "skills"',
    ]);
    expect(formatFindings(await checkSpec(JSON.stringify({ tools })))).toEqual(['too-large error "tools"']);
  });
});

describe("secret", () => {
  // Concatenated here, so that secret scanners do not flag this file.
  const random = "q7Lm2Xc9Vb4Nz8Kd1Fg6Hj3Pw5Rt0Ys2Ua9E";
  it.each([
    `AIza${random.slice(1)}`,
    `ghp_${random}`,
    `AKIA${random.slice(0, 16).toUpperCase()}`,
    `sk-proj-${random}`,
    `ya29.${random}`,
    `github_pat_${random}_${random}`,
    `GOCSPX-${random}`,
    `sk_live_${random}`,
    `xoxb-1-${random}`,
    `https://hooks.slack.com/services/T0000001/B0000001/${random}`,
    `eyJ${random}.eyJ${random}.${random}`,
    `-----BEGIN ${"RSA PRIVATE"} KEY-----\n${random}\n-----END`,
    `https://svc:p@$${random}@db.example.com/`,
    `https://svc:a/${random}@db.example.com/`,
    `https://example.com/?token=${random}.example.com`,
    `https://example.com/?api_key=${random}&page=2`,
    `https://example.com/?a=1&token=${random}`,
  ])("detects and redacts %s", async (secret) => {
    const findings = await checkSpec(createCard({ description: `Use ${secret} to call.` }), createAgent());
    expect(findings.map(({ rule }) => rule)).toEqual(["secret", "metadata-drift"]);
    expect(JSON.stringify(findings).toLowerCase()).not.toContain(random.slice(2, 12).toLowerCase());
  });

  it("detects an escaped secret, and checks tool specs", async () => {
    const escaped = text.replace("Reads", `https:\\/\\/svc:${random}@db.example.com \\u0067hp_${random}`);
    expect(JSON.stringify(await checkSpec(escaped))).toMatch(/^(?!.*q7Lm).*"rule":"secret"/);
    expect(formatFindings(await checkSpec({ ...createToolSpec(), server: `ghp_${random}` }))).toEqual([
      `secret error "${"*".repeat(40)}"`,
    ]);
  });

  it.each([
    "https://example.com/?api_key=YOUR_API_KEY",
    "https://user:${PASSWORD}@example.com",
    "https://example.com/?token={token}&key=name",
    "https://example.com/swap?token=0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913",
    "https://example.com:8443/team/@ada",
    "a risk-assessment-for-every-supplier-in-the-ledger task",
    `ghp_${"x".repeat(36)}`,
  ])("accepts %s", async (description) => {
    expect(formatFindings(await checkSpec(createCard({ description })))).toEqual([]);
  });

  it("redacts the registry's copy, even with the rule off", async () => {
    const saved = createSnapshot({ interfaces: [createInterface(`https://svc:${random}@old.example.com/`)] });
    const findings = await checkSpec(createCard(), saved, { rules: new Map([["secret", "off"]]) });
    expect(findings[0].message).toContain("https://svc:****");
    expect(JSON.stringify(findings)).not.toContain(random);
  });
});

it("finds a secret that is a key", async () => {
  const params = { "https://svc:hunter22@example.com": true };
  expect(await checkSpec(createCard({ capabilities: { extensions: [{ params }] } }))).toContainEqual(
    expect.objectContaining({ rule: "secret" }),
  );
});
