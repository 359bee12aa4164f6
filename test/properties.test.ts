import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { fixCard } from "../src/commands/fix/fix-card.ts";
import { createExpectedEntry } from "../src/compare/entry.ts";
import { createRunConfig } from "../src/config/run-config.ts";
import { runCheck } from "../src/engine/check.ts";
import { parseJson } from "../src/formats/json/document.ts";
import { rewriteJson } from "../src/formats/json/rewrite.ts";
import { parseSpec } from "../src/formats/spec.ts";
import { createCommandRemediation } from "../src/registries/agent-registry/commands.ts";
import { toSnapshotItem } from "../src/registries/snapshot/serialize.ts";
import { renderAnnotations, selectAnnotatedFindings } from "../src/reporters/annotations.ts";
import { formatJson } from "../src/reporters/escape.ts";
import { renderMarkdown } from "../src/reporters/markdown/report.ts";
import { renderSarif } from "../src/reporters/sarif.ts";
import { renderErrors, renderText } from "../src/reporters/text.ts";
import { CheckError } from "../src/util/errors.ts";
import { Workspace } from "../src/util/workspace.ts";
import { anyJson, assertProperty, createCorruptedArbitrary, hostileText, validCard } from "./helpers/arbitraries.mjs";
import { checkSpec, formatFindings } from "./helpers/check-spec.mjs";
import { createTempDirectory, parseWorkflowCommands, runCommand, serializeFile, writeFiles } from "./helpers/run.mjs";
import { createTestRuntime } from "./helpers/runtime.mjs";
import {
  applyEdit,
  createAgent,
  createCard,
  createInterface,
  createLegacyCard,
  createMcpServer,
  createSnapshot,
  createTaggedCard,
  createToolSpec,
} from "./helpers/samples.mjs";

const serializeBytes = (value) => Buffer.from(serializeFile(value));
const createProjections = (value) => [
  createAgent(value),
  toSnapshotItem(createExpectedEntry(parseSpec("card", serializeBytes(value), {}))),
];

const secured = createLegacyCard({
  additionalInterfaces: [{ url: "https://example.com/rest", transport: "REST" }],
  securitySchemes: { oauth: { type: "oauth2", flows: { password: { tokenUrl: "https://example.com", scopes: {} } } } },
  security: [{ oauth: ["read"] }],
  icon_url: null,
});

/** Returns every output format of one check, run in process. */
async function renderOutputs(directory, files) {
  const plan = await createRunConfig({ card: [writeFiles(directory, files)] }, new Workspace(directory), createTestRuntime());
  const report = await runCheck(plan, { event: { name: "" }, logProgress() {} });
  const logs = [
    renderText(report),
    renderErrors(report.errors),
    formatJson(report),
    renderSarif(report, String),
    renderMarkdown(report),
  ];
  return { report, logs, annotations: renderAnnotations(report, String), markdown: logs.at(-1) };
}

it("a card never drifts from its own projection, whatever its order, case or spelling", () =>
  assertProperty(
    fc.asyncProperty(validCard, async (value) => {
      const respelled = applyEdit(structuredClone(value), ({ skills, supportedInterfaces, defaultInputModes }) => {
        for (const skill of skills.reverse()) {
          Object.assign(skill, {
            id: skill.id.normalize("NFD"),
            tags: skill.tags.map((tag) => ` ${tag.toUpperCase().normalize("NFD")}`).reverse(),
          });
          skill.examples.reverse();
        }
        // The first interface is the preferred one.
        supportedInterfaces.push(...supportedInterfaces.splice(1).reverse());
        for (const item of supportedInterfaces) item.url = item.url.replace("example.com", "EXAMPLE.com:443");
        defaultInputModes.reverse();
      });
      // An explicit port and an incompatible client are findings about the card, and not drift.
      for (const saved of createProjections(value))
        expect(
          formatFindings(await checkSpec(respelled, saved)).filter((mark) => !/^(default-port|incompatible-client)/.test(mark)),
        ).toEqual([]);
    }),
  ));

const pickItem = (list, index) => list[index % list.length];
const NEW = "https://example.com/NEW";
const CHANGES = [
  ["missing-tag", '"NEW_TAG"', ({ skills }, n) => pickItem(skills, n).tags.splice(n % 2, 0, "NEW_TAG")],
  ["missing-skill", '"NEW"', ({ skills }, n) => Object.assign(pickItem(skills, n), { id: "NEW" })],
  ["stale-skill", '"skills"', ({ skills }, n) => Object.assign(pickItem(skills, n), { id: "NEW" })],
  ["metadata-drift", '"NEW"', ({ skills }, n) => Object.assign(pickItem(skills, n), { description: "NEW" })],
  ["stale-endpoint", `"${NEW}"`, ({ supportedInterfaces }, n) => Object.assign(pickItem(supportedInterfaces, n), { url: NEW })],
  ["missing-endpoint", `"${NEW}"`, ({ supportedInterfaces }, n) => supportedInterfaces.splice(n % 3, 0, createInterface(NEW))],
];

it("every change to a skill, a tag or a URL is found, at its line and column", () =>
  assertProperty(
    fc.asyncProperty(
      validCard,
      fc.constantFrom(...CHANGES),
      fc.nat(),
      fc.constantFrom(0, 2, "\t"),
      async (value, [rule, marked, change], n, indent) => {
        const text = JSON.stringify(
          applyEdit(structuredClone(value), (copy) => change(copy, n)),
          null,
          indent,
        );
        for (const saved of createProjections(value)) {
          const matches = (await checkSpec(text, saved)).filter((finding) => finding.rule === rule);
          expect(
            matches.map(({ line, column, endColumn }) => text.split("\n")[line - 1].slice(column - 1, endColumn - 1)),
          ).toEqual([marked]);
        }
      },
    ),
  ));

it("no JSON of any shape crashes a rule, as the file or as the snapshot", () => {
  const specs = fc.oneof(anyJson, createCorruptedArbitrary(createCard(), secured, createToolSpec()), fc.constant(createCard()));
  const saved = fc.oneof(
    createCorruptedArbitrary(createSnapshot(), createAgent(), createAgent(secured), createMcpServer()[0]),
    fc.constantFrom(createAgent(), createAgent(secured), createMcpServer()[0]),
    anyJson,
  );
  return assertProperty(
    fc.asyncProperty(specs, saved, fc.option(fc.constant(NEW), { nil: undefined, freq: 2 }), async (spec, actual, url) => {
      const outcome = await checkSpec(JSON.stringify(spec), JSON.stringify(actual), { url }).catch((error) => error);
      if (outcome instanceof CheckError) expect(outcome.message).toMatch(/^The snapshot/);
      else
        expect(outcome).toEqual(
          Array.from(outcome, () => expect.objectContaining({ message: expect.not.stringContaining("undefined") })),
        );
    }),
    1500,
  );
});

it("any edit of any formatting parses to the intended value", () =>
  assertProperty(
    fc.property(
      createCorruptedArbitrary(secured),
      createCorruptedArbitrary(secured),
      fc.constantFrom(0, 2),
      (before, after, indent) => {
        expect(
          JSON.stringify(JSON.parse(rewriteJson(parseJson("card", JSON.stringify(before, null, indent)), after).text)).length,
        ).toBe(JSON.stringify(after).length);
      },
    ),
  ));

it("fix is idempotent, and reports every string that it removes", () => {
  const applyFixes = (text, migrate) =>
    fixCard({ file: "card", options: { rules: new Map() } }, Buffer.from(text), { settings: { "max-bytes": 10240 } }, migrate);
  const listStrings = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(listStrings));
  // These are converted to a key or a boolean, or respelled.
  const isRecast = (text) => /^(oauth2|apiKey|http|true|jsonrpc)$/.test(text);
  return assertProperty(
    fc.property(createCorruptedArbitrary(secured, { ...secured, ...createCard() }), fc.boolean(), (value, migrate) => {
      const { text, changes } = applyFixes(serializeFile(value), migrate);
      expect(applyFixes(text, migrate).text).toBe(text);
      expect(
        listStrings(value).filter((part) => !isRecast(part) && !(text + changes.join()).includes(JSON.stringify(part))),
      ).toEqual([]);
    }),
    600,
  );
});

it("no text becomes a workflow command, an escape sequence, HTML, a link or a mention", () => {
  const directory = createTempDirectory();
  const renderer = new MarkdownIt({ html: true, linkify: true });
  return assertProperty(
    fc.asyncProperty(hostileText, hostileText, async (ownItem, foreignItem) => {
      const createCardWithText = (text) =>
        createCard({
          [text]: text,
          description: text,
          skills: [{ id: "s", name: text, description: "d", tags: [text, "t"] }],
          supportedInterfaces: [createInterface(`https://example.com/${text}`, text)],
        });
      const files = {
        "agent-card.json": { ...createCardWithText(ownItem), name: foreignItem },
        "registry-snapshot.json": createAgent({ ...createCardWithText(foreignItem), name: foreignItem }),
      };
      const { report, logs, annotations, markdown } = await renderOutputs(directory, {
        ...files,
        "b/agent-card.json": `{${ownItem}`,
        "b/registry-snapshot.json": { [foreignItem]: 1, specType: 1 },
      });
      expect(logs.flatMap(parseWorkflowCommands)).toEqual([]);
      expect(parseWorkflowCommands(annotations).map(({ file }) => file)).toEqual(
        [...report.errors, ...selectAnnotatedFindings(report)].map(() => expect.stringMatching(/\.json$/)),
      );
      expect([...logs, annotations].join("").replaceAll("\n", "")).not.toMatch(/\p{Cc}|\u202e|##\[/u);
      const outsideCode = renderer.render(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, "");
      expect(outsideCode.replace(/<\/?(h[23]|p|ul|li|pre|strong|table|thead|tbody|tr|th|td)>/g, "")).not.toMatch(/<|@\w|#\d/);
    }),
  );
});

it("no file name or entry becomes a second shell command", () => {
  const cwd = createTempDirectory();
  return assertProperty(
    fc.property(hostileText, hostileText, (file, id) => {
      const service = `s${id.replaceAll(":", "")}`;
      const actual = { kind: "agent", urn: `urn:agent:x:agentregistry:services:${service}` };
      const { command } = createCommandRemediation(
        { action: "update", file: `${file}.json`, spec: {}, expected: { kind: "agent" }, actual },
        {},
      );
      const words = execFileSync("sh", ["-c", `gcloud() { printf '%s\\0' "$@"; }; ${command}`], { cwd, encoding: "utf8" }).split(
        "\0",
      );
      expect([words[3], words[6].replace("=./", "="), words.length, readdirSync(cwd)]).toEqual([
        service,
        `--agent-spec-content=${file}.json`,
        8,
        [],
      ]);
    }),
    60,
  );
});

it("a secret appears in no output, at any position and with any truncation", async () => {
  const directory = createTempDirectory();
  const body = "Zq8Xw3Vn7Kp2Lm9Rt4Yb6Hc1Jd5Fg0Sa3Ue7";
  const secrets = fc.constantFrom(`ghp_${body}`, `https://svc:${body}@example.com/a`, `https://example.com/?token=${body}`);
  const positions = [
    (text) => createCard({ name: text }),
    (text) => createCard({ description: text, capabilities: { streaming: text } }),
    (text) => createCard({ [text]: { [text]: text } }),
    (text) => createCard({ capabilities: { extensions: [{ params: { [text]: [text] } }] } }),
    (text) => createCard({ supportedInterfaces: [createInterface(text)] }),
    (text) => applyEdit(createCard(), ({ skills }) => Object.assign(skills[0], { id: text, name: null })),
    (text) => createTaggedCard(text),
  ];
  const leak = new RegExp(Array.from(body.slice(6), (_, index) => body.slice(index, index + 7)).join("|"), "i");
  await assertProperty(
    fc.asyncProperty(
      secrets,
      fc.nat(320),
      fc.constantFrom(...positions),
      fc.constantFrom("card", "broken", "registry", "unregistered"),
      async (secret, padding, insertSecret, side) => {
        const documentWithSecret = insertSecret(`${"a ".repeat(padding / 2)}${secret}`);
        const ownItem =
          side === "registry" ? createCard() : side === "broken" ? `${JSON.stringify(documentWithSecret)},` : documentWithSecret;
        const foreignItem = side === "registry" ? createAgent(documentWithSecret) : side === "unregistered" ? [] : createAgent();
        const { logs, annotations } = await renderOutputs(directory, {
          "agent-card.json": ownItem,
          "registry-snapshot.json": foreignItem,
        });
        expect(
          [...logs, annotations]
            .join("")
            .split("\n")
            .filter((line) => leak.test(line)),
        ).toEqual([]);
      },
    ),
    300,
  );
  writeFiles(directory, {
    "agent-card.json": createLegacyCard({ provider: null, note: `ghp_${body}`, url: `https://svc:${body}@example.com` }),
  });
  for (const args of [
    ["fix", "--migrate", "--dry-run"],
    ["snapshot", "--from-card", "--output=-"],
  ]) {
    expect((await runCommand(directory, args)).output).toMatch(/\*{20}/);
    expect((await runCommand(directory, args)).output).not.toMatch(leak);
  }
});
