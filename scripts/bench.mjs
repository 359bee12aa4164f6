// Prints the benchmark's tables. `npm run bench -- PATTERN` selects the rows whose name matches the regular expression.
// Environment: ROUNDS (runs of each row), CLOCK=cpu (CPU time instead of wall time), LATENCY_MS, DIST (the bundle's directory).
import { cpus } from "node:os";
import { startRegistry } from "../test/helpers/fake-registry.mjs";
import { enableWrites } from "../test/helpers/fake-writes.mjs";
import { startServer } from "../test/helpers/server.mjs";
import { createGrowthRows } from "./bench-growth.mjs";
import { formatNumber } from "./bench-inputs.mjs";
import { measureUsage, runProcess } from "./bench-process.mjs";
import { countRequests, REQUEST_ROWS } from "./bench-requests.mjs";
import { createTimingRows } from "./bench-rows.mjs";

const ROUND_COUNT = Number(process.env.ROUNDS ?? 11);
const LATENCY_MS = Number(process.env.LATENCY_MS ?? 500);
const USES_CPU_TIME = process.env.CLOCK === "cpu";
const NAME_PATTERN = new RegExp(process.argv[2] ?? "");

const registry = enableWrites(await startRegistry());

/** An A2A agent and an MCP server with no latency. A row sets its `card` or `tools`. */
const agentServer = await startServer(({ path, method, body }) => {
  if (path !== "/mcp") return { body: agentServer.card };
  if (body?.id === undefined) return { status: method === "POST" ? 202 : 405 };
  const results = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "bench", version: "1" } },
    "tools/list": { tools: agentServer.tools },
  };
  const result = results[body.method];
  return { body: { jsonrpc: "2.0", id: body.id, ...(result ? { result } : { error: { code: -32601, message: "Not found" } }) } };
});

const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Also warms the file cache. Throws if the MCP client is loaded by a row that does not use it, or the reverse. */
async function measurePeakMemory(name, row) {
  const { peakMegabytes, modules } = await measureUsage(name, row);
  const isMcpClientLoaded = modules.some((file) => file.includes("modelcontextprotocol"));
  if (isMcpClientLoaded !== !!row.usesMcpClient)
    throw new Error(`"${name}" ${isMcpClientLoaded ? "loaded" : "did not load"} the MCP client.`);
  return peakMegabytes;
}

/** The rows alternate within each round, so that a change in machine load affects both terms of a ratio. */
async function printTimingTable(rows) {
  const matchingRows = [...rows].filter(([name]) => NAME_PATTERN.test(name));
  const selectedRows = [...rows].filter(([name]) =>
    matchingRows.some(([other, { reference }]) => [other, reference].includes(name)),
  );
  if (selectedRows.length === 0) return;
  for (const [name, row] of selectedRows) Object.assign(row, { timesMs: [], peakMegabytes: await measurePeakMemory(name, row) });
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const [name, row] of selectedRows) {
      row.timesMs.push(USES_CPU_TIME ? (await measureUsage(name, row)).cpuMs : await runProcess(name, row));
      registry.requests.length = agentServer.requests.length = 0;
    }
  }
  console.log(`\nMedian of ${ROUND_COUNT} runs\n`);
  console.log(`| Run | ${USES_CPU_TIME ? "CPU ms" : "ms"} | Peak MB | Ratio | Against |\n|---|--:|--:|--:|---|`);
  for (const [name, { timesMs, peakMegabytes, reference }] of selectedRows) {
    const referenceTimesMs = rows.get(reference)?.timesMs;
    const ratio = referenceTimesMs ? getMedian(timesMs.map((time, round) => time / referenceTimesMs[round])).toFixed(2) : "";
    console.log(`| ${name} | ${Math.round(getMedian(timesMs))} | ${peakMegabytes} | ${ratio} | ${ratio && reference} |`);
  }
}

async function printRequestTable(rows) {
  const selectedRows = [...rows].filter(([name]) => NAME_PATTERN.test(name));
  if (selectedRows.length === 0) return;
  console.log(`\nThe action, with a latency of ${LATENCY_MS} ms for each request\n`);
  console.log("| Run | Sequential round trips | GitHub requests | Google requests |\n|---|--:|--:|--:|");
  for (const [name, row] of selectedRows) {
    const { roundTripCount, gitHubCount, googleCount } = await countRequests(name, row, LATENCY_MS);
    console.log(`| ${name} | ${[roundTripCount, gitHubCount, googleCount].map(formatNumber).join(" | ")} |`);
  }
}

try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
  await printRequestTable(REQUEST_ROWS);
  await printTimingTable(createTimingRows(registry, agentServer));
  await printTimingTable(createGrowthRows(registry));
} finally {
  registry.close();
  agentServer.close();
}
