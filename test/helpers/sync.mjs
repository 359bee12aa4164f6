import { enableWrites } from "./fake-writes.mjs";
import { runCommand, startTestRegistry } from "./run.mjs";

/** Starts a registry that accepts writes. Its `runSync` returns the JSON report and the process's output. */
export async function startWritableRegistry(...resources) {
  const registry = enableWrites(await startTestRegistry(resources.flat()));
  async function runSync(directory, args = [], { env, input, flags = registry.flags } = {}) {
    const run = await runCommand(directory, ["sync", "--format=json", ...flags, ...args], { ...registry.env, ...env }, input);
    return { ...run, ...JSON.parse(run.stdout) };
  }
  const getService = (id) => registry.resources.find(({ name }) => name.endsWith(`/services/${id}`));
  return Object.assign(registry, { runSync, getService });
}
