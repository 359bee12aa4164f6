// An MCP server on standard I/O. It connects to the loopback port in its second argument, so that a test can see when it exits.
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const [mode, port] = process.argv.slice(2);
const createTool = (name, description) => ({ name, description, inputSchema: { type: "object" } });

/** The open connection also keeps the process alive after its standard input ends. */
const connectToTest = () =>
  new Promise((resolve) => connect(Number(port), "127.0.0.1", resolve).on("close", () => process.exit()));

if (mode === "hang") process.on("SIGTERM", () => {});
if (port) await connectToTest();

if (mode === "serve") {
  console.log('> banner\n{"level":"info"}');
  const server = new Server({ name: "ledger", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) =>
    params?.cursor
      ? { tools: [createTool("second", JSON.stringify(process.env))] }
      : { tools: [createTool("first")], nextCursor: "2" },
  );
  await server.connect(new StdioServerTransport());
} else if (mode === "stateless") {
  const responses = {
    initialize: '"error":{"code":-32601,"message":"Method not found"}',
    "server/discover":
      '"result":{"resultType":"complete","supportedVersions":["2026-07-28"],"capabilities":{"tools":{}},"ttlMs":0,"cacheScope":"private"}',
    "tools/list":
      '"result":{"resultType":"complete","ttlMs":0,"cacheScope":"private","tools":[{"name":"a","inputSchema":{"type":"object","maxProperties":9223372036854775807}}]}',
  };
  for await (const line of createInterface(process.stdin)) {
    const { id, method } = JSON.parse(line);
    if (id !== undefined) console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},${responses[method]}}`);
  }
} else if (mode === "flood") process.stdout.write("x".repeat(6 * 1024 * 1024));
else if (mode === "crash") {
  console.error("No such module: ledger");
  process.exitCode = 3;
}
