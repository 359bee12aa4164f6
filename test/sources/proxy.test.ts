import { expect, it, onTestFinished } from "vitest";
import { createTempDirectory, runCheck } from "../helpers/run.mjs";
import { createCard } from "../helpers/samples.mjs";
import { startServer } from "../helpers/server.mjs";

it.each([["--card"], ["--mcp"]])("does not send a local server's token to a proxy: %s", async (flag) => {
  const [server, proxy] = [await startServer(() => ({ body: createCard() })), await startServer(() => ({ status: 500 }))];
  for (const { close } of [server, proxy]) onTestFinished(close);
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => tunnels.push(url) && socket.destroy());
  await runCheck(createTempDirectory(), [`${flag}=${server.origin}`], {
    HTTP_PROXY: proxy.origin,
    AGENT_BEARER_TOKEN: "private-token",
  });
  expect([tunnels, server.requests[0].headers.authorization]).toEqual([[], "Bearer private-token"]);
});
