import type { SettingName } from "../config/settings.ts";
import { missingTag } from "../rules/missing-tag.ts";

export interface CommandUsage {
  /** The positional arguments, as the usage line shows them. */
  operands: string;
  summary: string;
  details?: string;
  /** The settings that affect the command, by heading. Its other flags are in `COMMAND_FLAGS`. */
  settings: Record<string, SettingName[]>;
  /** The arguments after the command's name, by purpose. */
  examples: Record<string, string>;
}

const PATH_HELP = "A PATH is a file, a directory or a glob. The default is every card in the working directory and below.";
const SOURCE_HELP = `A SOURCE is a PATH, an agent's URL, or - for standard input. ${PATH_HELP}`;

const FILES: SettingName[] = ["card", "exclude", "config"];
const DEPLOYMENT: SettingName[] = ["url", "variables"];
const REGISTRY: SettingName[] = ["project", "location", "gemini-enterprise"];
const NETWORK: SettingName[] = ["timeout", "quota-project", "api-endpoint", "debug"];
const REPORT: SettingName[] = ["fail-on", "format", "report-file", "sarif-file", "html-file"];

export const COMMAND_USAGES = {
  init: {
    operands: "[PATH...]",
    summary: "Set up the check for this repository",
    details: `It reads the registry, and writes the config file, the workflows and a set-up script. It overwrites nothing. ${PATH_HELP}`,
    settings: { Targets: [...FILES, "mcp", ...DEPLOYMENT], Registry: [...REGISTRY, "entry"], Network: ["offline", ...NETWORK] },
    examples: { "Set up every card in the repository": "--project acme", "Set up one directory": "agents/invoices" },
  },
  check: {
    operands: "[SOURCE...]",
    summary: "Compare cards and tool specs with their registered copies (the default command)",
    details: SOURCE_HELP,
    settings: {
      Targets: [...FILES, "mcp", "mcp-command", "terraform", ...DEPLOYMENT],
      Registry: [...REGISTRY, "entry", "snapshot", "max-bytes", "register-with"],
      "Additional checks": ["served", "search", "searches", "audit"],
      Changes: ["base", "pending", "only-new"],
      Report: REPORT,
      Network: ["offline", "wait", ...NETWORK],
    },
    examples: {
      "Compare every card with the live registry": "--project acme",
      "Compare a card whose URL is set at deployment": "agent-card.json --project acme --url https://a.example.com",
      "Fail only on findings that this branch introduces": "--base origin/main --only-new",
      "Check a Terraform plan": "--terraform plan.json",
    },
  },
  sync: {
    operands: "[SOURCE...]",
    summary: "Update the stale registered copies, then check them",
    details: `It never deletes an entry. ${SOURCE_HELP}`,
    settings: {
      Targets: [...FILES, "mcp", "mcp-command", ...DEPLOYMENT, "served"],
      Registry: [...REGISTRY, "entry", "max-bytes"],
      Report: REPORT,
      Network: ["wait", ...NETWORK],
    },
    examples: {
      "Preview the writes": "--project acme --dry-run",
      "Register a new agent": "card.json --project acme --location global --entry ap-desk --create",
    },
  },
  catalog: {
    operands: "",
    summary: "List and check every registered entry, with no local file",
    settings: {
      Registry: [...REGISTRY, "snapshot", "config"],
      "Additional checks": ["since", "probe-hosts"],
      Report: REPORT,
      Network: NETWORK,
    },
    examples: {
      "Write a page of the project's entries": "--project acme --html-file catalog.html",
      "Report the changes since the previous run": "--project acme --since catalog.json --output catalog.json",
    },
  },
  search: {
    operands: "QUERY [SOURCE...]",
    summary: "Print the agents that a query returns, and why yours is not among them",
    details: SOURCE_HELP,
    settings: { Targets: FILES, Registry: ["project", "location", "entry"], Report: ["format"], Network: NETWORK },
    examples: {
      "Test whether a query finds the local cards": '"overdue invoices" --project acme',
      "Test a registered entry, and print JSON": "invoices --project acme --entry ap-desk --format json",
    },
  },
  pull: {
    operands: "",
    summary: "Write the registered cards and tool specs to local files",
    details: "It overwrites nothing, and prints the targets for the config file.",
    settings: { Registry: [...REGISTRY, "entry", "snapshot", "config"], Network: NETWORK },
    examples: { "Write every entry": "--project acme", "Write one entry": "--project acme --entry ap-desk --output cards" },
  },
  snapshot: {
    operands: "[PATH...]",
    summary: "Write each card's registry-snapshot.json, for checks without credentials",
    details: PATH_HELP,
    settings: { Targets: [...FILES, ...DEPLOYMENT], Registry: [...REGISTRY, "entry", "snapshot"], Network: NETWORK },
    examples: { "Save the live entries": "--project acme", "Save the expected entry of one card": "agent-card.json --from-card" },
  },
  fix: {
    operands: "[PATH...]",
    summary: "Apply the safe fixes to cards",
    details: PATH_HELP,
    settings: { Targets: [...FILES, "max-bytes"] },
    examples: { "Preview the fixes": "--dry-run", "Convert a card to A2A 1.0": "agent-card.json --migrate" },
  },
  render: {
    operands: "[SOURCE]",
    summary: "Print the document to register, with its URL and variables filled in",
    details: SOURCE_HELP,
    settings: { Targets: [...FILES, "mcp", "mcp-command", "project", ...DEPLOYMENT, "max-bytes"] },
    examples: {
      "Fill in a template": "card.tftpl --variables HOST=a.example.com --output card.json",
      "Convert a card for Gemini Enterprise": "agent-card.json --for gemini-enterprise",
    },
  },
  explain: {
    operands: "[RULE...]",
    summary: "Describe a rule, or list all rules",
    settings: {},
    examples: { "List the rules with their default levels": "", "Describe one rule": missingTag.id },
  },
} satisfies Record<string, CommandUsage>;

export type CommandName = keyof typeof COMMAND_USAGES;

export const COMMAND_NAMES = Object.keys(COMMAND_USAGES) as CommandName[];
