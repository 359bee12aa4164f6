// Finds the lines of a repository's code that register or serve a card. The files are searched as text, and never run.
import { SERVICE_TYPE } from "../sources/terraform/modules.ts";
import { tryReadText } from "../sources/terraform/repository.ts";
import { dedupeByKey } from "../util/values.ts";
import type { Workspace } from "../util/workspace.ts";
import { isTestOrThirdPartyFile } from "./discovery.ts";
import { toPathPrefix } from "./find-files.ts";
import { createIgnorePredicate } from "./git-ignore.ts";
import type { TargetSelection } from "./targets.ts";

/** `registry` is the setting that selects the registry which the line writes to. */
const MARKERS = [
  { id: "terraform", registry: "project", pattern: new RegExp(`^\\s*resource\\s+"?${SERVICE_TYPE}\\b`) },
  { id: "adk", registry: undefined, pattern: /\b(?:to_a2a|toA2a)\(/ },
  { id: "agents-cli", registry: "gemini-enterprise", pattern: /\bagents-cli\s+publish\b/ },
  { id: "agent-spec", registry: "project", pattern: /--agent-spec-content\b/ },
  { id: "mcp-server-spec", registry: "project", pattern: /--mcp-server-spec-content\b/ },
  { id: "json-agent-card", registry: "gemini-enterprise", pattern: /\bjsonAgentCard\b/ },
] as const;

export type RegistrationSite = Pick<(typeof MARKERS)[number], "id" | "registry"> & { file: string; line: number };

/** A file without an extension may be a script or a Makefile. */
const CODE_FILE = /(?:\.(?:sh|bash|zsh|ps1|mk|py|[cm]?[jt]s|go|java|tf|ya?ml|toml)|(?:^|\/)[^./]+)$/;
const COMMENT_LINE = /^\s*(?:#|\/\/|\/?\*)/;
const MAX_CODE_BYTES = 512 * 1024;

function findFileSites(file: string, root: string): RegistrationSite[] {
  const lines = tryReadText(file, MAX_CODE_BYTES, root)?.split("\n") ?? [];
  return MARKERS.flatMap(({ id, registry, pattern }) => {
    const index = lines.findIndex((line) => pattern.test(line) && !COMMENT_LINE.test(line));
    return index < 0 || (id === "terraform" && !file.endsWith(".tf")) ? [] : { id, registry, file, line: index + 1 };
  });
}

/** Returns the first line below `directory` for each method of registration. */
export async function findRegistrationSites(
  directory: string,
  { listRepositoryFiles, workspace }: Pick<TargetSelection, "listRepositoryFiles"> & { workspace: Workspace },
): Promise<RegistrationSite[]> {
  const prefix = toPathPrefix(workspace.toRootRelative(directory));
  const isIgnored = await createIgnorePredicate(directory, workspace);
  const files = listRepositoryFiles((file) => {
    const path = workspace.toRootRelative(file);
    return CODE_FILE.test(path) && path.startsWith(prefix) && !isTestOrThirdPartyFile(path.slice(prefix.length));
  });
  const sites = files.filter((file) => !isIgnored(file)).flatMap((file) => findFileSites(file, workspace.root));
  return dedupeByKey(sites, ({ id }) => id);
}
