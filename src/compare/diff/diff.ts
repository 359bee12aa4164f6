import { getUrlDefect } from "../../formats/a2a/interfaces.ts";
import type { Diff, Difference, UncomparedPart } from "../../model/diff.ts";
import type { Entry } from "../../model/entry.ts";
import { dedupeByKey } from "../../util/values.ts";
import { getPublicInterfaces } from "../entry.ts";
import { diffInterfaces } from "./interfaces.ts";
import { diffMetadata, isUnfilledLink } from "./metadata.ts";
import { areSkillsInSync, diffSkills } from "./skills.ts";
import { diffTools } from "./tools.ts";

function findOtherVersion(expected: Entry, actual: Entry): string | undefined {
  if (expected.cardVersion === undefined) return undefined;
  if (actual.cardVersion !== undefined) return actual.cardVersion === expected.cardVersion ? undefined : actual.cardVersion;
  const expectedVersions = expected.protocolVersions ?? [];
  const actualVersions = actual.protocolVersions ?? [];
  if (
    expectedVersions.length === 0 ||
    actualVersions.length === 0 ||
    actualVersions.some((version) => expectedVersions.includes(version))
  )
    return undefined;
  return actualVersions.join(", ");
}

/** Compares two entries. Every drift rule reports a part of this result. */
export function diffEntries(expected: Entry, actual: Entry): Diff {
  const skills = diffSkills(expected, actual);
  const metadata: Difference[] = [];
  const uncomparedParts: UncomparedPart[] = (expected.interfaces ?? [])
    .filter(getUrlDefect)
    .map(({ url }) => ({ code: "url", value: url }));
  for (const difference of actual.noSpec || expected.noSpec ? [] : diffMetadata(expected, actual, areSkillsInSync(skills))) {
    if (isUnfilledLink(difference, expected)) uncomparedParts.push({ code: "link", value: String(difference.expected) });
    else metadata.push(difference);
  }
  if (expected.noSpec && !actual.noSpec && expected.kind !== "endpoint")
    metadata.push({ pointer: "/type", expected: "NO_SPEC", actual: "a spec" });
  if (actual.noService && expected.tools?.length) uncomparedParts.push({ code: "tool-schemas" });
  if (expected.card && !actual.card && actual.protocolVersions && actual.origin !== "document")
    uncomparedParts.push({ code: "stored-card" });
  if (expected.kind === "mcp-server" && !expected.interfaces && actual.origin === "registry")
    for (const { url } of getPublicInterfaces(actual)) uncomparedParts.push({ code: "registered-url", value: url });
  const interfaces = diffInterfaces(expected, actual);
  if (interfaces.stale.some(({ cause }) => cause === "assigned")) uncomparedParts.push({ code: "assigned-url" });
  return {
    otherVersion: findOtherVersion(expected, actual),
    skills,
    interfaces,
    tools: diffTools(expected, actual),
    metadata,
    uncomparedParts: dedupeByKey(uncomparedParts, ({ code, value }) => `${code} ${value}`),
  };
}

/** Returns true if registering the expected entry would change nothing that was compared. */
export function isInSync({ otherVersion, skills, interfaces, tools, metadata }: Diff): boolean {
  return (
    otherVersion === undefined &&
    areSkillsInSync(skills) &&
    interfaces.stale.every(({ cause }) => cause === "assigned") &&
    interfaces.missing.length + tools.missing.length + tools.stale.length + tools.changed.length + metadata.length === 0
  );
}
