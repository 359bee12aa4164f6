import { CheckError, type ErrorDetails, getErrorMessage } from "../util/errors.ts";
import { isUrl } from "../util/hosts.ts";
import { formatSetting } from "../util/setting-names.ts";
import {
  boolean,
  createChoiceType,
  createIntegerType,
  geminiName,
  hostGlobs,
  labels,
  locations,
  origin,
  paths,
  projectId,
  queries,
  text,
  token,
  urls,
  type ValueType,
  variables,
} from "./value-types.ts";

export interface SettingDefinition<T = unknown> {
  type: ValueType<T>;
  /**
   * The narrowest scope that can set it. A "run" setting is never read from the config file: a pull request can edit that file,
   * and must not be able to redirect a token or a write.
   */
  scope: "target" | "config" | "run";
  description: string;
  default?: T;
  /** Describes a default that is not a literal value. */
  defaultDescription?: string;
  /** Set if it is only a CLI flag or only an action input. */
  only?: "cli" | "action";
}

export const DEFAULT_CONFIG = ".github/agent-registry-drift.yml";
export const STANDARD_INPUT = "-";
export const DEFAULT_SNAPSHOT = "registry-snapshot.json";

/**
 * The single definition of every setting. Action inputs, flags, config keys, the JSON schema and the docs are derived from it.
 */
export const SETTINGS = {
  command: {
    type: createChoiceType("check", "catalog", "sync"),
    scope: "run",
    only: "action",
    default: "check",
    description: "The command to run",
  },
  card: {
    type: paths,
    scope: "config",
    only: "action",
    description:
      "Agent cards and tool specs: files, directories, globs, a running agent's URL, or `-` for standard input (CLI: `PATH`)",
    defaultDescription: "discovered by name or content",
  },
  mcp: { type: urls, scope: "config", description: "URLs of MCP servers to check" },
  "mcp-command": {
    type: text,
    scope: "run",
    description: "A shell command that starts an MCP server on standard I/O",
  },
  terraform: { type: paths, scope: "config", description: "Plans or states in the format of `terraform show -json`" },
  exclude: {
    type: paths,
    scope: "config",
    description: "Globs of paths that every command skips",
    defaultDescription: "only `node_modules`, `.git` and `.venv`",
  },
  snapshot: {
    type: paths,
    scope: "target",
    description: "Snapshot files or globs",
    defaultDescription: `\`${DEFAULT_SNAPSHOT}\` next to the card`,
  },
  project: { type: projectId, scope: "target", description: "The Google Cloud project whose live registry is read" },
  location: {
    type: locations,
    scope: "target",
    description: "The locations to read. If unset, all locations of `project` are read",
  },
  "gemini-enterprise": {
    type: geminiName,
    scope: "target",
    description: "The resource name of the Gemini Enterprise agent, app or location to read",
  },
  entry: {
    type: text,
    scope: "target",
    description: "The entry's URN, resource name, service id or display name",
    defaultDescription: "matched by name, URL and skills",
  },
  url: { type: text, scope: "target", description: "The deployed endpoint, which replaces the card's first URL" },
  variables: {
    type: variables,
    scope: "target",
    description: "`NAME=value` items that fill placeholders such as `${NAME}` in a card or a tool spec",
  },
  search: {
    type: boolean,
    scope: "config",
    default: false,
    description: "Verify that a live search for each tag returns the agent",
  },
  searches: { type: queries, scope: "target", description: "Registry search queries that must return each agent" },
  served: {
    type: text,
    scope: "target",
    description: "The URL or saved response of the deployed agent or MCP server to compare with",
  },
  "register-with": {
    type: text,
    scope: "target",
    description: "Text that replaces the gcloud command in findings, if a pipeline registers the entry",
  },
  wait: {
    type: createIntegerType(0),
    scope: "config",
    default: 0,
    description: "Seconds to poll the registry while there is drift. For `sync`, the default is 120",
  },
  timeout: {
    type: createIntegerType(1),
    scope: "config",
    default: 300,
    description: "Seconds, in addition to `wait`, after which every unfinished request fails with status 2",
  },
  audit: { type: boolean, scope: "config", default: false, description: "Also report orphaned entries and broken bindings" },
  "fail-on": {
    type: createChoiceType("error", "warning", "notice", "never"),
    scope: "config",
    default: "error",
    description: "The minimum severity that fails the run",
  },
  base: {
    type: text,
    scope: "config",
    description: "The git revision to compare the change with",
    defaultDescription: "the base of the pull request or merge group",
  },
  pending: {
    type: createChoiceType("auto", "allow", "fail"),
    scope: "config",
    default: "auto",
    description: "Whether drift may pass while a change is unmerged. `auto` allows it with a base and `project`",
  },
  "only-new": {
    type: boolean,
    scope: "config",
    default: false,
    description: "Do not fail on findings that the base already has",
  },
  "max-bytes": {
    type: createIntegerType(1),
    scope: "config",
    default: 10240,
    description: "The registry's size limit for a card or tool spec",
  },
  "probe-hosts": {
    type: hostGlobs,
    scope: "run",
    description: "`catalog`: globs of the hosts whose served cards and tools are compared with their entries",
  },
  since: {
    type: text,
    scope: "run",
    description: "`catalog`: an earlier `output` file to report changes against",
  },
  output: {
    type: text,
    scope: "run",
    only: "action",
    description: "`catalog`: write all entries to this file in the snapshot format (CLI: `--output`)",
  },
  "dry-run": {
    type: boolean,
    scope: "run",
    only: "action",
    default: false,
    description: "`sync`: report the operations, and write nothing (CLI: `sync --dry-run`)",
  },
  create: {
    type: boolean,
    scope: "run",
    only: "action",
    default: false,
    description: "`sync`: create the Service named by `entry` if no entry matches (CLI: `sync --create`)",
  },
  offline: {
    type: boolean,
    scope: "run",
    default: false,
    description: "Make no network requests: compare with snapshots, and skip URLs",
  },
  debug: {
    type: boolean,
    scope: "run",
    only: "cli",
    default: false,
    description: "Log each request and each error's stack to standard error, as the runner's debug mode does",
  },
  config: {
    type: text,
    scope: "run",
    description: "The config file",
    defaultDescription: `\`${DEFAULT_CONFIG}\``,
  },
  "access-token": {
    type: token,
    scope: "run",
    only: "action",
    description: "A Google access token (CLI: only `GOOGLE_OAUTH_ACCESS_TOKEN`)",
    defaultDescription: "that variable, then the credentials file",
  },
  "bearer-token": {
    type: token,
    scope: "run",
    only: "action",
    description: "The token for a private agent or MCP server (CLI: only `AGENT_BEARER_TOKEN`)",
    defaultDescription: "that variable",
  },
  "api-endpoint": {
    type: origin,
    scope: "run",
    description: "The origin of Google's APIs: https, or http on loopback",
    defaultDescription: "`https://agentregistry.googleapis.com`",
  },
  "quota-project": {
    type: projectId,
    scope: "run",
    description: "The project to send as `x-goog-user-project`, which user credentials may require",
  },
  format: {
    type: createChoiceType("text", "json", "markdown", "sarif", "github", "html"),
    scope: "run",
    only: "cli",
    default: "text",
    description: "The output format",
  },
  "report-file": {
    type: text,
    scope: "run",
    description: "Also write the JSON report to this file",
    defaultDescription: "a temporary file (CLI: none)",
  },
  "sarif-file": { type: text, scope: "run", description: "Also write SARIF 2.1.0 to this file" },
  "html-file": { type: text, scope: "run", description: "Also write the HTML page to this file" },
  "github-token": {
    type: token,
    scope: "run",
    only: "action",
    description: "The token that reads the base and writes the comment, suggestions and issue",
    defaultDescription: "`github.token`",
  },
  comment: {
    type: boolean,
    scope: "run",
    only: "action",
    default: true,
    description: "Keep one comment on the pull request up to date",
  },
  suggest: {
    type: boolean,
    scope: "run",
    only: "action",
    default: false,
    description: "Post the automatic fixes as review suggestions",
  },
  issue: {
    type: boolean,
    scope: "run",
    only: "action",
    default: false,
    description: "Keep one issue open while there is drift or the check fails, outside pull requests",
  },
  "issue-labels": { type: labels, scope: "run", only: "action", description: "Labels for the issue" },
  key: {
    type: text,
    scope: "run",
    only: "action",
    description: "An identifier that separates the comments and issues of matrix jobs",
  },
} as const satisfies Record<string, SettingDefinition>;

type SettingTable = typeof SETTINGS;
export type SettingName = keyof SettingTable;
type ValueOf<Name extends SettingName> = ReturnType<SettingTable[Name]["type"]["parse"]>;

/** The settings from one source: the inputs, the config file or one of its targets. */
export type PartialSettings = { [Name in SettingName]?: ValueOf<Name> };

export type Settings = {
  [Name in SettingName]: SettingTable[Name] extends { default: unknown } ? ValueOf<Name> : ValueOf<Name> | undefined;
};

export const SETTING_DEFINITIONS = Object.entries(SETTINGS) as [SettingName, SettingDefinition][];

export const PATH_LISTS = SETTING_DEFINITIONS.filter(([, { type }]) => type === paths).map(([name]) => name) as (
  | "card"
  | "terraform"
  | "exclude"
  | "snapshot"
)[];

/** Many path settings also accept a URL or standard input. */
export const isPath = (named: string): boolean => named !== STANDARD_INPUT && !isUrl(named);

/** Parses one setting into a layer. An empty value leaves it unset. */
export function setSetting(
  overrides: PartialSettings,
  name: SettingName,
  written: string[],
  describeSource?: () => ErrorDetails,
): void {
  const { type } = SETTINGS[name];
  const items = written
    .flatMap((item) => (type.shape === "list" ? item.split(/[\r\n]/) : item))
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) return;
  try {
    Object.assign(overrides, { [name]: type.parse(items) });
  } catch (error) {
    // Only the config file has a source location.
    const subject = describeSource ? `The setting "${name}"` : `The value of ${formatSetting(name)}`;
    throw new CheckError(`${subject} ${getErrorMessage(error)}`, describeSource?.());
  }
}

/** Later layers take precedence. */
export function applyDefaults(...layers: PartialSettings[]): Settings {
  return Object.assign(
    Object.fromEntries(SETTING_DEFINITIONS.map(([name, definition]) => [name, definition.default])),
    ...layers,
  );
}
