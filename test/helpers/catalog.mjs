// Inputs and runners for the commands that start from the registry.
import { createTempDirectory, runCommand, startTestRegistry } from "./run.mjs";
import { createAgent, createCard, createInterface } from "./samples.mjs";

/** Returns a card whose only tag is `name`, unless `tags` is given. */
export function createDistinctCard(
  name,
  { tags = [name], url = `https://agents.example.com/${encodeURIComponent(name)}`, ...changes } = {},
) {
  const skills = [{ id: "main", name: "Main", description: "Handles requests.", tags }];
  return createCard({ name, description: "An agent.", skills, supportedInterfaces: [createInterface(url)], ...changes });
}

export const createDistinctAgent = (name, { location, id = name, owner, ...changes } = {}) =>
  createAgent(createDistinctCard(name, changes), { id, ...(location && { location }), ...(owner && { owner }) });

/** Starts a registry, and adds runners that read all of its locations from an empty directory. */
export async function startCatalog(resources, files) {
  const registry = await startTestRegistry(resources);
  const directory = createTempDirectory(files);
  const flags = registry.flags.filter((flag) => !flag.startsWith("--location"));
  const runInEmptyDirectory = (command, args = [], env = {}) =>
    runCommand(directory, [command, ...flags, ...args], { ...registry.env, ...env });
  const runJson = async (command, args = [], env = {}) => {
    const result = await runInEmptyDirectory(command, ["--format=json", ...args], env);
    return { ...result, ...JSON.parse(result.stdout) };
  };
  const runCatalog = async (args, env) => {
    const report = await runJson("catalog", args, env);
    const findingSummaries = report.findings
      .map(({ rule, severity, target }) => `${report.targets[target]?.name}: ${rule} ${severity}`)
      .sort();
    return { ...report, findingSummaries };
  };
  return Object.assign(registry, { directory, flags, run: runInEmptyDirectory, runJson, catalog: runCatalog });
}
