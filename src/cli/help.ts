import { COMMAND_FLAGS } from "../commands/command.ts";
import { SETTINGS, type SettingDefinition, type SettingName } from "../config/settings.ts";
import { capitalizeText } from "../util/format.ts";
import { COMMAND_NAMES, COMMAND_USAGES, type CommandName, type CommandUsage } from "./usage.ts";

const PROGRAM = "agent-registry-drift";
const MAX_COLUMNS = 100;
const FLAG_COLUMNS = 28;
const COMMAND_COLUMNS = 12;

/** Wraps `text` at spaces. The first line starts with `label`, and all lines are indented by `indent` columns. */
function wrapText(text: string, label = "", indent = 0): string {
  const lines = text.match(new RegExp(`\\S(?:.{0,${MAX_COLUMNS - indent - 1}}(?= |$)|\\S*)`, "g")) ?? [];
  return lines.map((line, index) => (index === 0 ? label : "").padEnd(indent) + line).join("\n");
}

const formatFlag = (flag: string, description: string): string => wrapText(description, `  --${flag} `, FLAG_COLUMNS);

function formatSettingFlag(name: SettingName): string {
  const { type, description, default: defaultValue }: SettingDefinition = SETTINGS[name];
  const operand = { boolean: "", number: " N", list: " ITEM...", text: " VALUE" }[type.shape];
  // A description's leading command name and trailing CLI spelling are for the action's documentation.
  const text = capitalizeText(description.replace(/^`\w+`: | \(CLI: .*\)$|`/g, ""));
  const choices = type.choices ? `: ${type.choices.join(", ")}` : "";
  return formatFlag(name + operand, `${text}${choices}${defaultValue ? ` (default: ${defaultValue})` : ""}`);
}

const formatSection = (heading: string, lines: string[]): string => (lines.length > 0 ? `${heading}:\n${lines.join("\n")}` : "");

function listCommandBlocks(command: CommandName): string[] {
  const { operands, summary, details = "", settings, examples }: CommandUsage = COMMAND_USAGES[command];
  const commandFlags = Object.entries(COMMAND_FLAGS).flatMap(([name, { type, descriptions }]) => {
    const description = (descriptions as Partial<Record<CommandName, string>>)[command];
    return description ? formatFlag(type === "string" ? `${name} VALUE` : name, description) : [];
  });
  const flagSections = [
    formatSection("Flags", commandFlags),
    ...Object.entries(settings).map(([heading, names]) => formatSection(heading, names.map(formatSettingFlag))),
  ];
  const hasFlags = flagSections.some(Boolean);
  return [
    wrapText(`${summary}.`),
    ["Usage:", PROGRAM, command, operands, hasFlags && "[FLAGS]"].filter(Boolean).join(" "),
    wrapText(details),
    ...flagSections,
    hasFlags ? "Repeat a flag that takes ITEM... for each item." : "",
    formatSection(
      "Examples",
      Object.entries(examples).map(([purpose, args]) => `  # ${purpose}\n  ${PROGRAM} ${command} ${args}`.trimEnd()),
    ),
  ];
}

const listOverviewBlocks = (): string[] => [
  wrapText("Compares A2A agent cards and MCP tool specs with their copies in Google Cloud Agent Registry and Gemini Enterprise."),
  `Usage: ${PROGRAM} [COMMAND] [FLAGS]`,
  formatSection(
    "Commands",
    COMMAND_NAMES.map((name) => wrapText(COMMAND_USAGES[name].summary, `  ${name}`, COMMAND_COLUMNS)),
  ),
  formatSection("Flags", [
    formatFlag("help", "After a command, print its flags and examples"),
    formatFlag("version", "Print the version"),
  ]),
  "Exit status: 0 passed, 1 findings, 2 could not check.",
];

/** Returns the help of `command`, or the list of commands if it is undefined. */
export const formatHelp = (command?: CommandName): string =>
  `${(command ? listCommandBlocks(command) : listOverviewBlocks()).filter(Boolean).join("\n\n")}\n`;
