import { existsSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { decodeText, getSourceLocation, type SourceDocument } from "../formats/document.ts";
import { appendPointer, getLastKey } from "../formats/json/pointer.ts";
import { parseYaml } from "../formats/yaml.ts";
import type { RuleLevels } from "../model/diagnostic.ts";
import { RULES_BY_ID } from "../rules/index.ts";
import { CheckError, type ErrorDetails, getErrorMessage } from "../util/errors.ts";
import { assertInsideRoot, type FileData, isInside } from "../util/files.ts";
import { quoteList, quoteText } from "../util/format.ts";
import { isUrl } from "../util/hosts.ts";
import { formatSuggestion } from "../util/spelling.ts";
import { isObject, isString, type JsonObject } from "../util/values.ts";
import type { Workspace } from "../util/workspace.ts";
import { type ConfigFile, type ConfigTarget, type IgnoreItem, RULE_LEVEL, TARGET_KEYS } from "./config-file-types.ts";
import { createGlobPredicate } from "./find-files.ts";
import { getGlobBasePath } from "./globs.ts";
import {
  PATH_LISTS,
  type PartialSettings,
  SETTING_DEFINITIONS,
  SETTINGS,
  type SettingName,
  STANDARD_INPUT,
  setSetting,
} from "./settings.ts";

const listKeys = (...scopes: string[]): SettingName[] =>
  SETTING_DEFINITIONS.filter(([, { scope }]) => scopes.includes(scope)).map(([name]) => name);

/** Parses a config file. Every scalar is read as a string and parsed like an input or a flag. */
class ConfigReader {
  private readonly document: SourceDocument;
  private readonly workspace: Workspace;

  constructor(document: SourceDocument, workspace: Workspace) {
    this.document = document;
    this.workspace = workspace;
  }

  async readSettings(): Promise<ConfigFile> {
    const names = listKeys("config", "target");
    const rootMapping = this.readMapping(this.document.value, "", [...names, "rules", "ignore", "targets", "$schema"]);
    const targets =
      "targets" in rootMapping
        ? this.readSequence(rootMapping.targets, "/targets").map((item, index) => this.readTarget(item, `/targets/${index}`))
        : undefined;
    if (targets?.length === 0)
      throw this.rejectValue("/targets", '"targets" is empty, so nothing would be checked. List one, or remove the key.');
    if (targets && rootMapping.card)
      throw this.rejectValue(
        "/card",
        '"card" and "targets" both say what to check. Move it into "targets", as a "card" or a "discover" item.',
      );
    const ignore = await Promise.all(
      this.readSequence(rootMapping.ignore, "/ignore").map((item, index) => this.readIgnoreItem(item, `/ignore/${index}`)),
    );
    return {
      document: this.document,
      overrides: this.readOverrides(rootMapping, "", names),
      rules: this.readRuleLevels(rootMapping.rules, "/rules"),
      ignore,
      targets,
    };
  }

  private getPosition(pointer: string): ErrorDetails {
    return getSourceLocation(this.document, pointer, true);
  }

  private rejectValue(pointer: string, message: string): CheckError {
    return new CheckError(message, this.getPosition(pointer));
  }

  private readMapping(value: unknown, pointer: string, known: string[], noun = "a valid key here"): JsonObject {
    if (value === undefined || value === "") return {};
    if (!isObject(value)) throw this.rejectValue(pointer, `Expected keys with values, such as "${known[0]}: ...".`);
    const unknownKey = Object.keys(value).find((key) => !known.includes(key));
    if (unknownKey === undefined) return value;
    const reason = listKeys("run").some((name) => name === unknownKey)
      ? "cannot be set in the config file, which a pull request can edit. Give it as an input or a flag."
      : `is not ${noun}. ${formatSuggestion(unknownKey, known)}`;
    throw this.rejectValue(appendPointer(pointer, unknownKey), `${quoteText(unknownKey)} ${reason}`);
  }

  private readSequence(value: unknown, pointer: string): unknown[] {
    if (value === undefined || value === "") return [];
    if (!Array.isArray(value))
      throw this.rejectValue(pointer, `${quoteText(getLastKey(pointer))} must be a list, with "- " before each item.`);
    return value;
  }

  private readStrings(value: unknown, pointer: string, isList: boolean): string[] {
    const items: unknown[] = isList && Array.isArray(value) ? value : [value];
    if (!items.every(isString))
      throw this.rejectValue(
        pointer,
        `${quoteText(getLastKey(pointer))} must be ${isList ? "a string or a list of strings" : "a single value"}.`,
      );
    return items;
  }

  private readString(object: JsonObject, key: string, pointer: string): string | undefined {
    return this.readStrings(object[key] ?? "", appendPointer(pointer, key), false)[0]?.trim() || undefined;
  }

  private readPath(path: string, pointer: string): string {
    if (isUrl(path)) return path;
    if (path === STANDARD_INPUT) throw this.rejectValue(pointer, "Only an input or a flag can name standard input.");
    const { root } = this.workspace;
    const leaves = this.rejectValue.bind(
      this,
      pointer,
      `The path ${quoteText(path)} is outside the repository. Paths in the config file are relative to the repository root, and must be inside it.`,
    );
    // A glob can contain ".." inside braces.
    if (isAbsolute(path) || !isInside(root, resolve(root, path)) || /[{,(|]\.\./.test(path)) throw leaves();
    const file = this.workspace.resolveFromRoot(path);
    try {
      if (existsSync(file)) assertInsideRoot(file, root);
    } catch {
      throw leaves();
    }
    return file;
  }

  private readOverrides(object: JsonObject, pointer: string, names: SettingName[]): PartialSettings {
    const overrides: PartialSettings = {};
    for (const name of names.filter((key) => key in object)) {
      const itemPointer = appendPointer(pointer, name);
      const value = object[name];
      const rawValue =
        name === "variables" && isObject(value)
          ? this.readStrings(Object.values(value), itemPointer, true).map((item, index) => `${Object.keys(value)[index]}=${item}`)
          : value;
      setSetting(overrides, name, this.readStrings(rawValue, itemPointer, SETTINGS[name].type.shape === "list"), () =>
        this.getPosition(itemPointer),
      );
    }
    for (const name of PATH_LISTS)
      if (overrides[name]) overrides[name] = overrides[name].map((path) => this.readPath(path, appendPointer(pointer, name)));
    if (overrides.served !== undefined) overrides.served = this.readPath(overrides.served, appendPointer(pointer, "served"));
    return overrides;
  }

  private readRuleLevels(value: unknown, pointer: string): RuleLevels {
    const levels: RuleLevels = new Map();
    const rawValue = this.readMapping(value, pointer, [...RULES_BY_ID.keys()], "a rule");
    for (const id of Object.keys(rawValue)) {
      const level = this.readString(rawValue, id, pointer) ?? "";
      try {
        levels.set(id, RULE_LEVEL.parse([level]));
      } catch (error) {
        throw this.rejectValue(appendPointer(pointer, id), `The rule ${quoteText(id)} ${getErrorMessage(error)}`);
      }
    }
    return levels;
  }

  private async readIgnoreItem(value: unknown, pointer: string): Promise<IgnoreItem> {
    const item = this.readMapping(value, pointer, ["rule", "file", "subject", "reason"]);
    const [rule, file, subject, reason] = ["rule", "file", "subject", "reason"].map((key) => this.readString(item, key, pointer));
    if (rule === undefined) throw this.rejectValue(pointer, 'An ignore item needs a "rule".');
    if (!RULES_BY_ID.has(rule))
      throw this.rejectValue(
        `${pointer}/rule`,
        `${quoteText(rule)} is not a rule. ${formatSuggestion(rule, [...RULES_BY_ID.keys()])}`,
      );
    if (reason === undefined)
      throw this.rejectValue(pointer, 'An ignore item needs a "reason" that explains why the finding is accepted.');
    const glob = file === undefined ? undefined : this.workspace.toRootRelative(this.readPath(file, `${pointer}/file`));
    const test = glob === undefined ? undefined : await createGlobPredicate([glob]);
    const basePath = glob === undefined ? "" : await getGlobBasePath(glob);
    return { rule, subject, pointer, glob, basePath, coversFile: (path) => test?.(this.workspace.toRootRelative(path)) ?? true };
  }

  private readTarget(value: unknown, pointer: string): ConfigTarget {
    const names = listKeys("target");
    const item = this.readMapping(value, pointer, [...TARGET_KEYS, ...names, "rules"]);
    const [kind, second] = TARGET_KEYS.filter((key) => this.readString(item, key, pointer));
    if (!kind || second) throw this.rejectValue(pointer, `A target needs exactly one of ${quoteList(TARGET_KEYS)}.`);
    const itemPointer = `${pointer}/${kind}`;
    const pathOrUrl = this.readString(item, kind, pointer) ?? "";
    if (kind === "mcp") setSetting({}, kind, [pathOrUrl], () => this.getPosition(itemPointer));
    const isDiscovery = kind === "discover";
    if (isDiscovery && isUrl(pathOrUrl))
      throw this.rejectValue(itemPointer, '"discover" takes a directory or a glob. Give a URL as "card" or "mcp".');
    return {
      kind: isDiscovery ? "card" : kind,
      isDiscovery,
      pathOrUrl: kind === "endpoint" ? pathOrUrl : this.readPath(pathOrUrl, itemPointer),
      document: this.document,
      pointer: itemPointer,
      overrides: this.readOverrides(item, pointer, names),
      rules: this.readRuleLevels(item.rules, `${pointer}/rules`),
    };
  }
}

export function parseConfigFile(file: string, contents: FileData, workspace: Workspace): Promise<ConfigFile> {
  const text = decodeText(contents, "The config file", file);
  const [document, second] = parseYaml(file, text, "The config file", { allText: true });
  if (second) throw new CheckError("The config file has several YAML documents. Merge them.", getSourceLocation(second, ""));
  return new ConfigReader(document ?? { file, text, value: {}, locate: () => ({ start: 0, end: 0 }) }, workspace).readSettings();
}
