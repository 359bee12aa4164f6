// Explains why a directory has no card file, and which command checks the card that its code builds.
import { posix } from "node:path";
import { isTerraformFile } from "../sources/terraform/index.ts";
import { findRootModules, readModules } from "../sources/terraform/modules.ts";
import { quoteShellWord } from "../util/format.ts";
import { findRegistrationSites, type RegistrationSite } from "./registration-sites.ts";
import type { RunConfig } from "./run-config.ts";
import type { Settings } from "./settings.ts";

type Registry = NonNullable<RegistrationSite["registry"]>;

const PLACEHOLDERS: Record<Registry, string> = { project: "PROJECT", "gemini-enterprise": "projects/PROJECT/locations/LOCATION" };

/** The values of these settings are validated, and need no quoting. */
export function formatRegistryFlags(registries: Registry[], settings: Settings): string {
  const flags = [...new Set(registries)].map((name) => `--${name}=${settings[name] ?? PLACEHOLDERS[name]}`);
  return [...flags, ...(settings.location && registries.includes("project") ? [`--location=${settings.location}`] : [])].join(
    " ",
  );
}

/** Returns the root modules whose plans contain a Service, relative to the working directory. */
export const listRootModules = ({ listRepositoryFiles, workspace }: RunConfig): string[] =>
  findRootModules(readModules(listRepositoryFiles(isTerraformFile), workspace.root)).map((path) => workspace.normalizePath(path));

/** Returns a shell command that plans in `rootModule` and checks the plan. It contains no double quote. */
export function formatPlanCheckCommand(rootModule: string, flags: string): string {
  const directory = /^[\w.][\w ./@+-]*$/.test(rootModule) ? rootModule : "DIRECTORY";
  const terraform = directory === "." ? "terraform" : `terraform ${quoteShellWord(`-chdir=${directory}`)}`;
  const planFile = quoteShellWord(posix.join(directory, "plan.json"));
  return `${terraform} plan -out=tfplan && ${terraform} show -json tfplan > ${planFile} && agent-registry-drift check --terraform=${planFile} ${flags}`.trim();
}

function describeSite({ id, file }: RegistrationSite, flags: string, runConfig: RunConfig): string {
  const formatCheck = (source: string): string => `"agent-registry-drift check ${source} ${flags}"`;
  switch (id) {
    case "terraform":
      return `Terraform registers a service here, so its card is in the plan. Run "${formatPlanCheckCommand(listRootModules(runConfig)[0] ?? posix.dirname(file), flags)}". For a workflow that does so, run "agent-registry-drift init ${flags}".`;
    case "adk":
      return `ADK builds the card here, at run time. Start the agent, and run ${formatCheck("http://localhost:PORT --url=DEPLOYED_URL")}.`;
    case "agents-cli":
      return `agents-cli registers the deployed agent here. With the URL of its card, run ${formatCheck("CARD_URL")}.`;
    case "mcp-server-spec":
      return `This line registers a tool spec. With the URL of its MCP server, run ${formatCheck("--mcp=URL")}.`;
    default:
      return `This line registers a card that is built at deployment. Pipe that card to ${formatCheck("-")}.`;
  }
}

interface Hint {
  message: string;
  location?: Pick<RegistrationSite, "file" | "line">;
}

/** Returns a hint for each line below `directory` that registers a card, and one with the commands that need no card. */
export async function explainMissingCard(directory: string, runConfig: RunConfig): Promise<Hint[]> {
  const { settings } = runConfig;
  const sites = await findRegistrationSites(directory, runConfig);
  const configured = (["project", "gemini-enterprise"] as const).filter((name) => settings[name]);
  const registries = [...configured, ...sites.flatMap(({ registry }) => registry ?? [])];
  const flags = formatRegistryFlags(registries.length > 0 ? registries : ["project"], settings);
  const hints = sites.map((site): Hint => {
    const siteFlags = site.registry ? formatRegistryFlags([site.registry], settings) : flags;
    return { message: describeSite(site, siteFlags, runConfig), location: { file: site.file, line: site.line } };
  });
  if (sites.length > 0 && sites.every(({ id }) => id === "terraform")) return hints;
  const [pull, init, catalog] = ["pull", "init", "catalog"].map((command) => `"agent-registry-drift ${command} ${flags}"`);
  return hints.concat({
    message: `To keep the registered cards as files, run ${pull} and ${init}, and register those files from then on. To check the registry without files, run ${catalog}.`,
  });
}
