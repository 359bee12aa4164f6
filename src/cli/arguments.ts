import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { COMMAND_FLAGS, type CommandArguments } from "../commands/command.ts";
import { TOKEN_VARIABLES } from "../config/run-config.ts";
import { SETTING_DEFINITIONS, type SettingName, setSetting } from "../config/settings.ts";
import { CheckError } from "../util/errors.ts";
import { quoteList, quoteText } from "../util/format.ts";
import { findTypoCorrection, formatSuggestion } from "../util/spelling.ts";
import { COMMAND_NAMES, type CommandName } from "./usage.ts";

export interface CliArguments extends CommandArguments {
  command: CommandName | "help" | "version";
  /** The command whose help is requested. */
  helpTopic?: CommandName;
}

export const SETTING_FLAGS = SETTING_DEFINITIONS.filter(([name, { only }]) => only !== "action" || name === "card");

const OPTIONS: Record<string, { type: "string" | "boolean"; short?: string }> = {
  ...Object.fromEntries(
    SETTING_FLAGS.map(([name, { type }]) => [name, { type: type.shape === "boolean" ? "boolean" : "string" }]),
  ),
  ...COMMAND_FLAGS,
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
};

const findTokenVariable = (name: string): string | undefined => TOKEN_VARIABLES.find(([setting]) => setting === name)?.[1];

/** Returns the flag of the setting `name`, or the environment variable of a token. */
export const formatFlagName = (name: string): string => findTokenVariable(name) ?? `--${name}`;

function createUnknownFlagError(name: string): CheckError {
  const variable = findTokenVariable(name);
  if (variable)
    return new CheckError(
      `A token cannot be passed as a flag, because other processes can read the command line. Set ${variable}.`,
    );
  const isInput = SETTING_DEFINITIONS.some(([setting]) => setting === name);
  return new CheckError(
    `There is no flag ${quoteText(`--${name}`)}. ${isInput ? "Only the action has that setting." : formatSuggestion(name, Object.keys(OPTIONS))}`,
  );
}

const createMisplacedFlagError = (name: string, commands: string[]): CheckError =>
  new CheckError(
    commands.length > 1
      ? `Only the commands ${quoteList(commands)} take --${name}.`
      : `Only the command ${quoteList(commands)} takes --${name}.`,
  );

/** Returns undefined if `word` can be a source of the default command. Throws if it is a misspelled command or `isRequired` is true. */
function parseCommandName(word: string | undefined, isRequired: boolean): CommandName | undefined {
  const command = COMMAND_NAMES.find((name) => name === word);
  if (command || word === undefined) return command;
  if (!isRequired && (existsSync(word) || !/^\w+$/.test(word) || !findTypoCorrection(word, COMMAND_NAMES))) return undefined;
  throw new CheckError(`${quoteText(word)} is not a command. ${formatSuggestion(word, COMMAND_NAMES)}`);
}

export function parseArguments(args: string[]): CliArguments {
  // `strict` is off, so that an unknown flag gets a suggestion and `--search=false` can override the config file.
  const { tokens, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true, strict: false, tokens: true });
  const flagValues = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(OPTIONS, token.name)) throw createUnknownFlagError(token.name);
    const lacksValue = token.value === undefined || (!token.inlineValue && token.value.startsWith("--"));
    if (OPTIONS[token.name]?.type === "string" && lacksValue) throw new CheckError(`The flag --${token.name} needs a value.`);
    flagValues.set(token.name, [...(flagValues.get(token.name) ?? []), token.value ?? "true"]);
  }
  const isHelpCommand = positionals[0] === "help";
  const commandName = parseCommandName(positionals[isHelpCommand ? 1 : 0], isHelpCommand);
  const pathArguments = commandName ? positionals.slice(1) : positionals;
  const result: CliArguments = { command: commandName ?? "check", positionals: pathArguments, overrides: {}, flags: {} };
  if (flagValues.has("help") || isHelpCommand) return { ...result, command: "help", helpTopic: commandName };
  if (flagValues.has("version")) return { ...result, command: "version" };
  // The first positional of `search` is its query.
  const sources = result.command === "search" ? pathArguments.slice(1) : pathArguments;
  if (result.command !== "explain") flagValues.set("card", [...sources, ...(flagValues.get("card") ?? [])]);
  for (const [name, values] of flagValues) {
    if (!Object.hasOwn(COMMAND_FLAGS, name)) setSetting(result.overrides, name as SettingName, values);
    else {
      const flag = name as keyof typeof COMMAND_FLAGS;
      const { descriptions, type } = COMMAND_FLAGS[flag];
      if (!(result.command in descriptions)) throw createMisplacedFlagError(name, Object.keys(descriptions));
      if (type === "string" || values.at(-1) !== "false") result.flags[flag] = values.at(-1);
    }
  }
  return result;
}
