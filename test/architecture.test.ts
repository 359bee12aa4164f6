import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, inject, it } from "vitest";
import { RULES } from "../src/rules/index.ts";
import { createTempDirectory, ROOT, readText, runAction, runBundle } from "./helpers/run.mjs";

const LAYERS = [
  "util",
  "formats",
  "model",
  "compare",
  "registries",
  "sources",
  "rules",
  "config",
  "engine",
  "reporters",
  "commands",
  "cli",
  "action",
];
const getLayerIndex = (path) => (path.includes("/") ? LAYERS.indexOf(path.split("/")[0]) : LAYERS.length);

const sources = readdirSync(`${ROOT}src`, { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.replaceAll("\\", "/"));

const imports = sources.flatMap((file) =>
  [...readText(ROOT, `src/${file}`).matchAll(/(?:\bfrom |\bimport\()"([^"\s]+)"/g)].map(([, name]) => ({ file, name })),
);

it("imports only from its own layer and lower layers", () => {
  const local = imports.filter(({ name }) => /^\..*\.ts$/.test(name));
  expect(local.length).toBeGreaterThan(300);
  expect(
    local.filter(
      ({ file, name }) => getLayerIndex(posix.join(posix.dirname(file), name)) > getLayerIndex(file) || getLayerIndex(file) < 0,
    ),
  ).toEqual([]);
});

it("has no import cycle, including type imports", () => {
  const edges = imports
    .filter(({ name }) => /^\..*\.ts$/.test(name))
    .map(({ file, name }) => [file, posix.join(posix.dirname(file), name)]);
  // Repeatedly removes the edges of files with no incoming or no outgoing edge. The remaining edges are the cycles.
  let remaining = edges;
  for (let before = 0; remaining.length !== before;) {
    const [importers, imported] = [0, 1].map((end) => new Set(remaining.map((edge) => edge[end])));
    before = remaining.length;
    remaining = remaining.filter(([from, to]) => imported.has(from) && importers.has(to));
  }
  expect(remaining.map((edge) => edge.join(" -> "))).toEqual([]);
});

it("names no rule outside rules/", () => {
  const literal = new RegExp(`["'\`](?:${RULES.map(({ id }) => id).join("|")})["'\`]`, "g");
  const readCode = (file) => readText(ROOT, `src/${file}`).replace(/^\s*(?:\/\/|\/?\*).*/gm, "");
  const outside = sources.filter((file) => !file.startsWith("rules/"));
  expect(
    outside.flatMap(
      (file) =>
        readCode(file)
          .match(literal)
          ?.map((id) => `${file}: ${id}`) ?? [],
    ),
  ).toEqual([]);
});

it("keeps @actions in action/, and I/O out of the rules and the reporters", () => {
  expect(imports.filter(({ file, name }) => name.startsWith("@actions/") && !file.startsWith("action/"))).toEqual([]);
  expect(imports.filter(({ file, name }) => /^(rules|reporters)\//.test(file) && /^node:(?!path|util)/.test(name))).toEqual([]);
});

it("has one file for each rule, and lists a rule before those that it suppresses", () => {
  expect(readdirSync(`${ROOT}src/rules`).filter((file) => !/^(index\.ts|shared)$/.test(file))).toEqual(
    RULES.map(({ id }) => `${id}.ts`).sort(),
  );
  const listLaterRules = (index) => RULES.slice(index + 1).map(({ id }) => id);
  expect(RULES.flatMap(({ suppresses = [] }, index) => suppresses.filter((id) => !listLaterRules(index).includes(id)))).toEqual(
    [],
  );
});

it("loads no network or YAML code for a plain check", async () => {
  const probe = 'process.on("exit", () => console.error([...Object.keys(require.cache), ...process.moduleLoadList].join("\\n")))';
  const env = { NODE_OPTIONS: `--require=${createTempDirectory({ "probe.cjs": probe })}/probe.cjs` };
  const directory = `${ROOT}fixtures/clean`;
  for (const { stderr } of [
    await runBundle("cli.js", directory, [], env),
    await runAction(directory, {}, env, { useBundle: true }),
  ]) {
    expect(stderr).toContain("NativeModule fs");
    expect(stderr).not.toMatch(/dist.vendor.(?!write-file-atomic)|NativeModule (https?|tls)$/m);
  }
});

it("bundles one copy of undici", () => {
  const bundle = inject("bundle");
  const files = readdirSync(bundle, { recursive: true }).filter((file) => file.endsWith(".js"));
  const copies = files.filter((file) => readText(bundle, file).includes("UND_ERR_HEADERS_OVERFLOW"));
  expect(copies.map((file) => file.replaceAll("\\", "/"))).toEqual(["vendor/undici.js"]);
});

it("lets only sync reach a write", () => {
  const findFiles = (pattern) => sources.filter((file) => pattern.test(readText(ROOT, `src/${file}`))).sort();
  expect(findFiles(/\bwriteMethod: /)).toEqual(["registries/agent-registry/write.ts", "registries/gemini/write.ts"]);
  expect(findFiles(/\bwriteEntry(\?\.)?\(/)).toEqual(["commands/sync/execute.ts"]);
  expect(findFiles(/import(?! type)[^;]*\/sync\//)).toEqual(["action/run-action.ts", "cli/run-cli.ts"]);
});
