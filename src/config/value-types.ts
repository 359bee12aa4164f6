import { LOCATION } from "../compare/names.ts";
import { parseGeminiName } from "../registries/gemini/names.ts";
import { quoteList, quoteText } from "../util/format.ts";
import { isLoopback, isUrl } from "../util/hosts.ts";
import { formatSuggestion } from "../util/spelling.ts";

/** Converts a setting's text to its value. `parse` throws an error whose message completes "The setting ...". */
export interface ValueType<T> {
  shape: "text" | "list" | "boolean" | "number";
  choices?: readonly string[];
  parse(items: string[]): T;
}

const parseLastValue = (items: string[]): string => items.at(-1) ?? "";

export const text: ValueType<string> = { shape: "text", parse: parseLastValue };

/** Labels can be separated by commas or newlines. */
export const labels: ValueType<string[]> = {
  shape: "list",
  parse: (items) => items.flatMap((item) => item.split(/\s*,\s*/)).filter(Boolean),
};

export const paths: ValueType<string[]> = {
  shape: "list",
  parse(items) {
    // A negated glob alone would match every other file.
    const negated = items.find((item) => item.startsWith("!"));
    if (negated !== undefined)
      throw new Error(`has ${quoteText(negated)}. To skip files, list them in "exclude", without the "!".`);
    return items;
  },
};

export const urls: ValueType<string[]> = {
  shape: "list",
  parse(items) {
    if (!items.every(isUrl)) throw new Error("takes URLs, from https:// or, on loopback, http://.");
    return items;
  },
};

export const boolean: ValueType<boolean> = {
  shape: "boolean",
  parse(items) {
    if (!/^(true|false)$/i.test(parseLastValue(items)))
      throw new Error(`must be true or false, and not ${quoteText(parseLastValue(items))}.`);
    return parseLastValue(items).toLowerCase() === "true";
  },
};

export const createIntegerType = (minimum: number): ValueType<number> => ({
  shape: "number",
  parse(items) {
    if (/^\d{1,9}$/.test(parseLastValue(items)) && Number(parseLastValue(items)) >= minimum) return Number(parseLastValue(items));
    throw new Error(`must be a whole number, ${minimum} or more, and not ${quoteText(parseLastValue(items))}.`);
  },
});

export const createChoiceType = <const T extends string>(...choices: T[]): ValueType<T> => ({
  shape: "text",
  choices,
  parse(items) {
    const choice = choices.find((candidate) => candidate === parseLastValue(items).toLowerCase());
    if (choice === undefined)
      throw new Error(
        `is ${quoteText(parseLastValue(items))}, but takes only ${quoteList(choices)}. ${formatSuggestion(parseLastValue(items), choices)}`,
      );
    return choice;
  },
});

/** Project ids and locations are inserted into request paths and commands without escaping. */
function createIdentifierType(value: string, pattern: RegExp, example: string): string {
  if (!pattern.test(value)) throw new Error(`is ${quoteText(value)}, but must look like ${example}.`);
  return value;
}

export const projectId: ValueType<string> = {
  shape: "text",
  parse: (items) => createIdentifierType(parseLastValue(items), /^[a-z\d][a-z\d.:-]*$/, "my-project, or be a project number"),
};

/** It becomes the path of an authenticated request, and the config file can set it. */
export const geminiName: ValueType<string> = {
  shape: "text",
  parse(items) {
    const name = parseLastValue(items).replace(/\/$/, "");
    if (parseGeminiName(name)) return name;
    throw new Error(
      `is ${quoteText(name)}, but must look like projects/PROJECT/locations/LOCATION/collections/default_collection/engines/APP, with a location such as global, eu or asia-northeast1. For one agent, add /assistants/default_assistant/agents/ID. For all apps, end it after the location.`,
    );
  },
};

export const locations: ValueType<string[]> = {
  shape: "list",
  parse(items) {
    const names = items.flatMap((item) => item.split(/[,\s]+/)).filter(Boolean);
    return [...new Set(names.map((name) => createIdentifierType(name, LOCATION, "global or us-central1")))];
  },
};

export const variables: ValueType<Map<string, string>> = {
  shape: "list",
  parse(items) {
    const pairs = items.map((item): [string, string] => {
      const [, name, value = ""] = /^([\w.-]+)\s*=\s*(.*)$/s.exec(item) ?? [];
      if (name === undefined) throw new Error(`takes NAME=value, and not ${quoteText(item)}.`);
      return [name, value];
    });
    // An unset workflow variable is an empty string. Its placeholder is then left unfilled and reported.
    return new Map(pairs.filter(([, value]) => value !== ""));
  },
};

export const origin: ValueType<string> = {
  shape: "text",
  parse(items) {
    const url = URL.parse(parseLastValue(items));
    const isSafe = url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url));
    if (!url || !isSafe || url.href !== `${url.origin}/`) {
      throw new Error("must be an origin with no path: https, or http on loopback, since the access token is sent to it.");
    }
    return url.origin;
  },
};

export const token: ValueType<string> = {
  shape: "text",
  parse(items) {
    if (!/^[!-~]+$/.test(parseLastValue(items)))
      throw new Error("contains whitespace or other characters that are invalid in a token. Pass only the token.");
    return parseLastValue(items);
  },
};

/** A glob that ends in a wildcard would also match that name under anybody's domain. */
export const hostGlobs: ValueType<string[]> = {
  shape: "list",
  parse(items) {
    const globs = labels.parse(items).map((glob) => glob.toLowerCase());
    const invalidGlob = globs.find((glob) => !/^([a-z\d*-]+\.)*[a-z\d-]+$/.test(glob));
    if (invalidGlob === undefined) return globs;
    throw new Error(
      `has ${quoteText(invalidGlob)}, but takes host names such as *.example.com, with no scheme, port or path, and no "*" in the last label.`,
    );
  },
};

export const queries: ValueType<string[]> = { shape: "list", parse: (items) => items };
