// The source of `catalog`: each registered entry is a target, and its stored card or tool spec is the target's document.

import { createExpectedEntry, getAllInterfaces } from "../compare/entry.ts";
import { getUrlKey } from "../compare/equality.ts";
import { getEntryLabel } from "../compare/names.ts";
import { JsonDocument } from "../formats/json/document.ts";
import { createParsedSpec } from "../formats/spec.ts";
import type { Entry } from "../model/entry.ts";
import type { LoadedSpec } from "../model/spec.ts";
import type { LoadedTarget, TargetOptions } from "../model/target.ts";
import { redactSecrets } from "../util/secrets.ts";
import { dedupeByKey, type JsonObject } from "../util/values.ts";

export const getStoredDocument = ({ card, toolSpec }: Entry): JsonObject | undefined => card?.value ?? toolSpec;

/** The document is indented, so that findings have line numbers. */
function parseStoredDocument(file: string, entry: Entry): LoadedSpec {
  const value = getStoredDocument(entry);
  const spec = value && createParsedSpec(new JsonDocument(file, JSON.stringify(value, null, 2), value), file, 0, {});
  return { ...(spec ?? { kind: "none" }), hasNoFile: true, isRegistered: true };
}

export function loadCatalogTarget(entry: Entry, options: TargetOptions): LoadedTarget {
  const file = redactSecrets(getEntryLabel(entry));
  const spec = parseStoredDocument(file, entry);
  const expected = spec.card ? createExpectedEntry(spec) : undefined;
  // The index can have URLs that the stored card lacks.
  const interfaces = dedupeByKey([...(expected?.interfaces ?? []), ...getAllInterfaces(entry)], getUrlKey);
  return {
    target: { kind: "catalog", file, options },
    spec,
    expected: { ...(expected ?? entry), name: entry.name || expected?.name, interfaces, noSpec: undefined },
  };
}
