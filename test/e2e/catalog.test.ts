import { expect, it } from "vitest";
import { createDistinctAgent, createDistinctCard, startCatalog } from "../helpers/catalog.mjs";
import { CONFIG, runBundle, startTestServer, writeFiles } from "../helpers/run.mjs";
import { createSampleCatalog } from "../helpers/sample-catalog.mjs";

it("takes a new user from an empty directory through catalog, search, pull and check", async () => {
  const server = await startTestServer(({ url }) => ({
    body: createDistinctCard("tax", { url: url.origin, tags: ["tax", "vat"] }),
  }));
  const runningAgent = createDistinctAgent("tax", { url: server.origin });
  const registry = await startCatalog([...createSampleCatalog(true), runningAgent]);
  const runBundled = (...args) => runBundle("cli.js", registry.directory, [...args, ...registry.flags], registry.env);
  await runBundled("catalog", "--output=catalog.json");
  registry.resources = [...createSampleCatalog(), runningAgent];

  const catalog = await runBundled("catalog", "--since=catalog.json", "--probe-hosts=127.0.0.1");
  expect(catalog.stdout.match(/^\w+\[[\w-]+\]/gm).sort()).toEqual([
    "error[served-drift]",
    ...Array(2).fill("error[unreachable-url]"),
    "notice[catalog-change]",
    "notice[indistinct-tags]",
    ...Array(2).fill("warning[catalog-change]"),
    "warning[duplicate-entry]",
    ...Array(3).fill("warning[no-spec]"),
  ]);
  const search = await runBundled("search", "overdue invoices", "--entry=billing");
  expect(search.stdout).toMatch(/result: "collections".*\n.*\n.*lacks "overdue" and "invoices" \(it has "invoice"\)/);
  const pull = await runBundled("pull");
  writeFiles(registry.directory, { [CONFIG]: pull.stdout });
  const check = await runBundled("check");
  // A registered loopback URL is an error of the entry, which no local file can fix.
  expect([pull.status, check.stdout.match(/^error.*/gm)]).toEqual([
    0,
    Array(2).fill(expect.stringMatching(/stale-endpoint.*none of them can reach/)),
  ]);
  expect(pull.stderr.match(/^note: .*no caller can reach/gm)).toHaveLength(2);
  expect((await runBundled("check", "--exclude=agents/{tax,onboarding}/**")).status).toBe(0);
});
