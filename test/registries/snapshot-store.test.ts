import { expect, it } from "vitest";
import { applyDefaults } from "../../src/config/settings.ts";
import { TargetOptionResolver } from "../../src/config/target-options.ts";
import { SnapshotStore } from "../../src/registries/snapshot/store.ts";
import { createAgent, createCard } from "../helpers/samples.mjs";

it("opens one registry for all targets with the same snapshots, project and locations", async () => {
  const agents = ["global", "us-central1"].map((location) => createAgent(createCard(), { location }));
  const store = await new SnapshotStore(() => JSON.stringify({ agents })).loadFiles([["all.json"]]);
  const settings = applyDefaults({ snapshot: ["*.json"], project: "acme" });
  const resolver = new TargetOptionResolver(settings, {}, undefined, async () => ["all.json"]);
  const openRegistry = async (location: string) => {
    const options = await resolver.resolveOptions({ kind: "card", overrides: { location: [location] } });
    return store.openRegistry(options.snapshots, options);
  };
  expect(await openRegistry("global")).toBe(await openRegistry("global"));
  expect((await openRegistry("us-central1")).getIndex("agent").entries).toMatchObject([{ resourceName: agents[1].name }]);
});
