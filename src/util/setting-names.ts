import { AsyncLocalStorage } from "node:async_hooks";

const formatterStorage = new AsyncLocalStorage<(name: string) => string>();

/** Runs `operation`, during which `formatSetting` uses `formatName`. */
export const runWithSettingFormatter = <T>(formatName: (name: string) => string, operation: () => T): T =>
  formatterStorage.run(formatName, operation);

/**
 * Returns the name of a setting for a message: the action's input in quotes, or the CLI's flag. The result depends on the current
 * run, so it must not be stored in a module-level constant.
 */
export const formatSetting = (name: string): string => formatterStorage.getStore()?.(name) ?? `"${name}"`;
