import { diffEntries, isInSync } from "../compare/diff/diff.ts";
import { getAllInterfaces } from "../compare/entry.ts";
import type { Entry } from "../model/entry.ts";
import { formatSnapshotCommand } from "../registries/cli-commands.ts";
import { describeDiff } from "./shared/describe-diff.ts";
import type { Rule } from "./shared/rule.ts";

function describeDifferences(live: Entry | undefined, stored: Entry | undefined): string[] {
  if (!live) return stored ? ["has an entry that is not registered"] : [];
  if (!stored) return ["lacks the entry"];
  if (!live.noSpec !== !stored.noSpec) return [stored.noSpec ? "says NO_SPEC" : "has a spec, but the entry is NO_SPEC"];
  // A snapshot without the stored card lists that card's interfaces with the indexed ones.
  const interfaces = stored.card ? live.interfaces : live.interfaces && getAllInterfaces(live);
  // Two copies of one unusable URL are equal. `stale-endpoint` reports the URL itself.
  return describeDiff(diffEntries({ ...live, interfaces }, { ...stored, origin: "document" }), live);
}

export const staleSnapshot: Rule<"snapshot"> = {
  id: "stale-snapshot",
  group: "set-up",
  input: "snapshot",
  severity: "warning",
  summary: "The snapshot differs from the live registry",
  explanation:
    "With both `project` and a snapshot, the live registry is authoritative, but runs without credentials still use the snapshot. The finding is a notice if the registry agrees with the card, as it does after a deployment.",
  messages: { default: 'The snapshot "{subject}" differs from the live registry: it {differences}.' },
  check(record, { lookup, match, file, settings }) {
    if (lookup?.outcome !== "matched" && lookup?.outcome !== "absent") return;
    // A snapshot derived from this card differs only by the drift that other rules report.
    if (record.entry?.origin === "document" && describeDifferences(lookup.expected, record.entry).length === 0) return;
    const values = describeDifferences(match?.actual, record.entry);
    if (values.length === 0) return;
    const { project, locations = [] } = lookup.registry.scope ?? {};
    const command = formatSnapshotCommand(file.path, settings, [
      `--project=${project}`,
      ...locations.map((name) => `--location=${name}`),
    ]);
    const refresh = record.isDump ? { help: "Save it again" } : { help: "Refresh it", command };
    return [
      {
        document: record.document,
        pointer: record.document ? record.pointer : "",
        subject: record.file,
        values,
        severity: match && isInSync(match.diff) ? "notice" : "warning",
        data: { differences: values.join("; it ") },
        ...(match ? refresh : { help: "Register the entry, or remove it from the snapshot" }),
      },
    ];
  },
};
