import { CheckError } from "../util/errors.ts";
import type { RunConfig } from "./run-config.ts";

/**
 * Returns one error for each of `patterns`. That of the first directory in which discovery found no card also has the first line
 * that registers one. The other lines and the alternatives are `notes`.
 */
export async function explainUnmatchedPatterns(
  patterns: RunConfig["unmatchedPatterns"],
  runConfig: RunConfig,
): Promise<{ errors: CheckError[]; notes: string[] }> {
  const errors = patterns.map(({ error }) => error);
  const index = patterns.findIndex(({ searchedDirectory }) => searchedDirectory !== undefined);
  const pattern = patterns[index];
  if (pattern?.searchedDirectory === undefined) return { errors, notes: [] };
  const { explainMissingCard } = await import("./missing-card.ts");
  // An unreadable directory elsewhere in the repository must not replace `errors`.
  const hints = await explainMissingCard(pattern.searchedDirectory, runConfig).catch(() => []);
  const firstSite = hints[0]?.location && hints.shift();
  if (firstSite) errors[index] = new CheckError(`${pattern.error.message} ${firstSite.message}`, firstSite.location);
  return {
    errors,
    notes: hints.map(({ message, location }) => (location ? `${location.file}:${location.line}: ${message}` : message)),
  };
}
