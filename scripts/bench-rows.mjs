// The benchmark's timed rows. A row's `reference` names the row that its time is divided by.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { registerCard } from "../test/helpers/fake-writes.mjs";
import { APP, createAppAgent, createCard } from "../test/helpers/samples.mjs";
import {
  addFixableErrors,
  addTag,
  changeTagAndUrl,
  convertToLegacy,
  createAgents,
  createInitialCommit,
  extractCardSchema,
  formatNumber,
  generateCards,
  generateTools,
  writeLargeRepository,
  writeRepository,
} from "./bench-inputs.mjs";
import { writePlan } from "./bench-plan.mjs";
import { ACTION_SCRIPT, CLI_SCRIPT, createActionEnvironment, createLazyDirectory, formatFlags } from "./bench-process.mjs";

const A2A_SCHEMA = process.env.A2A_SCHEMA ?? "../shared/spec/a2a-0.3.0.schema.json";
const AS_JSON = { format: "json" };
const FAILS = { expectedStatus: 1 };

const createLazyRepository = (cards, options) => createLazyDirectory((directory) => writeRepository(directory, cards, options));

/** Returns the rows by name. `registry` is the fake Google API, and `agentServer` the fake A2A agent and MCP server. */
export function createTimingRows(registry, agentServer) {
  const rows = new Map();
  const getEmptyDirectory = createLazyDirectory();

  function addCliRow(name, reference, getDirectory, args = [], options = {}) {
    rows.set(`CLI, ${name}`, { reference, getDirectory, args: [CLI_SCRIPT, ...args], ...options });
  }

  /** "%" in `reference` is replaced with "CLI" or "action". */
  function addCliAndActionRows(name, reference, getDirectory, { format, ...settings } = {}, options = {}) {
    addCliRow(
      name,
      reference?.replace("%", "CLI"),
      getDirectory,
      formatFlags({ ...settings, ...(format && { format }) }),
      options,
    );
    rows.set(`action, ${name}`, {
      reference: reference?.replace("%", "action"),
      getDirectory,
      args: [ACTION_SCRIPT],
      env: createActionEnvironment(settings),
      ...options,
    });
  }

  const getSchemaDirectory = createLazyDirectory((directory) =>
    writeFileSync(join(directory, "card.json"), JSON.stringify(extractCardSchema(JSON.parse(readFileSync(A2A_SCHEMA, "utf8"))))),
  );

  /** Returns the row's name. */
  function addAjvRow(size, getDirectory) {
    rows.set(`ajv-cli, ${size}`, {
      getDirectory,
      args: [resolve("node_modules/ajv-cli/dist/index.js"), "validate", "--strict=false", "-d", "agents/*/agent-card.json"],
      getExtraArgs: () => ["-s", join(getSchemaDirectory(), "card.json")],
    });
    return `ajv-cli, ${size}`;
  }

  rows.set("node -e 0", { getDirectory: getEmptyDirectory, args: ["-e", "0"] });
  const endpointSettings = { "api-endpoint": registry.origin };
  const liveSettings = { ...endpointSettings, project: "acme", location: "global" };
  const serveResources = (resources) => ({ setUp: () => Object.assign(registry, { resources }) });

  for (const cardCount of [1, 100, 1000]) {
    const [cards, size] = [generateCards(cardCount), formatNumber(cardCount)];
    const legacyCards = cards.map(convertToLegacy);
    const getLegacyRepository = createLazyRepository(legacyCards);
    const [ajvRow, cleanRow] = [addAjvRow(size, getLegacyRepository), `%, ${size} clean`];
    addCliRow(`${size} with a notice, as text`, ajvRow, getLegacyRepository);
    addCliAndActionRows(`${size} with a notice`, ajvRow, getLegacyRepository, AS_JSON);
    addCliAndActionRows(
      `${size} with an error too`,
      ajvRow,
      createLazyRepository(legacyCards, { editCard: addTag }),
      AS_JSON,
      FAILS,
    );
    addCliAndActionRows(`${size} clean`, ajvRow, createLazyRepository(cards));

    /** The command modifies the files, so they are rewritten and flushed to disk before each run. */
    const addWritingRow = (name, args, editCard) => {
      const getDirectory = createLazyDirectory();
      const setUp = () => {
        writeRepository(getDirectory(), cards, { editCard });
        execFileSync("sync");
      };
      addCliRow(`${size} ${name}`, `CLI, ${size} clean`, getDirectory, args, { setUp });
    };
    addWritingRow("snapshot, each replaced", ["snapshot", "--from-card"], addTag);
    addWritingRow("fix", ["fix"], addFixableErrors);

    const getCardsOnlyRepository = createLazyRepository(cards, { hasSnapshots: false });
    addCliAndActionRows(`${size} live`, cleanRow, getCardsOnlyRepository, liveSettings, serveResources(createAgents(cards)));
    addCliAndActionRows(
      `${size} in Gemini Enterprise`,
      cleanRow,
      getCardsOnlyRepository,
      { ...endpointSettings, "gemini-enterprise": APP },
      serveResources(legacyCards.map((card, id) => createAppAgent(card, { id }))),
    );
    const getChangedRepository = createLazyDirectory((directory) => {
      createInitialCommit(writeRepository(directory, cards));
      writeRepository(directory, cards, { editCard: (card, index) => (index % 10 === 0 ? changeTagAndUrl(card) : card) });
    });
    addCliAndActionRows(`${size} against a base, a tenth changed`, cleanRow, getChangedRepository, { base: "HEAD" }, FAILS);
    addCliAndActionRows(`${size} found by content`, cleanRow, createLazyRepository(cards, { fileName: "agent.json" }));
  }

  const [hundredCards, thousandCards, tenThousandCards] = [100, 1000, 10_000].map(generateCards);
  const staleEntries = serveResources(hundredCards.flatMap((card, index) => registerCard(card, { id: `agent-${index}` })));
  const getEditedRepository = createLazyRepository(hundredCards, { hasSnapshots: false, editCard: addTag });
  const liveFlags = formatFlags(liveSettings);
  addCliRow("100 stale entries, check", undefined, getEditedRepository, liveFlags, { ...staleEntries, ...FAILS });
  addCliRow(
    "100 stale entries, sync",
    "CLI, 100 stale entries, check",
    getEditedRepository,
    ["sync", ...liveFlags],
    staleEntries,
  );

  const getFullSnapshotRepository = createLazyDirectory((directory) => {
    writeRepository(directory, thousandCards, { hasSnapshots: false });
    writeFileSync(join(directory, "dump"), JSON.stringify(createAgents(thousandCards)));
    execFileSync(process.execPath, [CLI_SCRIPT, "snapshot", "--snapshot=dump"], { cwd: directory });
  });
  addCliAndActionRows("1,000 against whole snapshots", "%, 1,000 clean", getFullSnapshotRepository);
  const getDriftedRepository = createLazyRepository(thousandCards, { editCard: changeTagAndUrl });
  for (const format of ["text", "markdown", "sarif", "github"])
    addCliRow(`1,000 with two errors, ${format}`, "CLI, 1,000 clean", getDriftedRepository, [`--format=${format}`], FAILS);
  addCliAndActionRows("1,000 with two errors", "%, 1,000 clean", getDriftedRepository, AS_JSON, FAILS);

  const addCatalogRow = (name, reference, cards) =>
    addCliRow(name, reference, getEmptyDirectory, ["catalog", ...liveFlags], serveResources(createAgents(cards)));
  addCatalogRow("catalog of 1,000", "CLI, 1,000 live", thousandCards);
  addCatalogRow("catalog of 10,000", "CLI, catalog of 1,000", tenThousandCards);
  const getLargeLegacyRepository = createLazyRepository(tenThousandCards.map(convertToLegacy));
  addCliAndActionRows("10,000 with a notice", addAjvRow("10,000", getLargeLegacyRepository), getLargeLegacyRepository, AS_JSON);
  addCliAndActionRows("10,000 clean", "%, 1,000 clean", createLazyRepository(tenThousandCards));
  const getLargeDriftedRepository = createLazyRepository(tenThousandCards, { editCard: changeTagAndUrl });
  addCliAndActionRows("10,000 with two errors", "%, 1,000 with two errors", getLargeDriftedRepository, AS_JSON, FAILS);
  const getRenamedRepository = createLazyRepository(tenThousandCards, { fileName: "agent.json" });
  addCliAndActionRows("10,000 found by content", "%, 1,000 found by content", getRenamedRepository);
  const getCatalogRepository = createLazyDirectory((directory) => {
    writeRepository(directory, tenThousandCards, { hasSnapshots: false });
    writeFileSync(join(directory, "catalog.json"), JSON.stringify({ agents: createAgents(tenThousandCards) }));
  });
  addCliAndActionRows("10,000 against one catalog", "%, 1,000 clean", getCatalogRepository, { snapshot: "catalog.json" });
  const getManyTagsRepository = createLazyDirectory((directory) => {
    const [card] = generateCards(1);
    const skills = [{ ...card.skills[0], tags: Array.from({ length: 90_000 }, (_, index) => `t${index}`) }];
    writeFileSync(
      join(writeRepository(directory, [card]), "agents/agent-0/agent-card.json"),
      JSON.stringify({ ...card, skills }),
    );
  });
  addCliAndActionRows("one card with 90,000 new tags", undefined, getManyTagsRepository, AS_JSON, FAILS);

  const serveDocuments = (documents) => ({
    setUp: () => Object.assign(agentServer, documents),
    usesMcpClient: !!documents.tools,
  });
  const servedCard = serveDocuments({ card: createCard() });
  addCliAndActionRows("a running agent", "%, 1 clean", getEmptyDirectory, { card: agentServer.origin }, servedCard);
  addCliRow("render of a running agent", "CLI, 1 clean", getEmptyDirectory, ["render", agentServer.origin], servedCard);
  addCliRow("render of a file", "CLI, 1 clean", createLazyRepository(generateCards(1)), [
    "render",
    "--url=https://example.com/a2a",
  ]);
  for (const toolCount of [10, 100]) {
    const settings = { mcp: `${agentServer.origin}/mcp`, "max-bytes": "999999" };
    const servedTools = serveDocuments({ tools: generateTools(toolCount) });
    addCliAndActionRows(`an MCP server with ${toolCount} tools`, "%, 1 clean", getEmptyDirectory, settings, servedTools);
  }

  addCliAndActionRows("discovery in 200,000 files", undefined, createLazyDirectory(writeLargeRepository));

  for (const [name, size] of [
    ["a plan of 10 services", { serviceCount: 10, resourceCount: 100, megabytes: 0.5 }],
    ["a plan of 50 MB", { serviceCount: 100, resourceCount: 10_000, megabytes: 50 }],
  ]) {
    const getDirectory = createLazyDirectory((directory) => writePlan(join(directory, "plan.json"), size));
    rows.set(`JSON.parse, ${name}`, { getDirectory, args: ["-e", 'JSON.parse(fs.readFileSync("plan.json", "utf8"))'] });
    addCliAndActionRows(name, `JSON.parse, ${name}`, getDirectory, { terraform: "plan.json" });
  }
  return rows;
}
