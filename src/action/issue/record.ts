// The stored format of a drift issue. The body is the only state between runs: a comment after the marker has the items, and the
// sections have their findings.

import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { UncomparedPart } from "../../model/diff.ts";
import type { TargetReport } from "../../model/report.ts";
import { DEFAULT_PROVIDER } from "../../registries/providers.ts";
import { formatCodeSpan, formatMessageMarkdown } from "../../reporters/escape.ts";
import { formatScope, quoteText, truncateText } from "../../util/format.ts";
import { MAX_SPEC_BYTES } from "../../util/limits.ts";
import { asObject, computeDigest, isNonBlank, type JsonObject } from "../../util/values.ts";
import { dedupeItems, getSectionId, type IssueItem, splitLocations } from "./items.ts";

/** Budgets within the body's limit of 65,000 characters. */
const MAX_RECORD_LENGTH = 15_000;
const MAX_UNVERIFIED_BYTES = 25_000;
const MAX_NAMED_ITEMS = 20;

const RECORD = /^(<!--.*?-->)(?:<!-- lists ([\w-]+) -->)?/;

/** The stored key of each field. Released issues contain these, so they never change. */
const STORED_KEYS: Record<keyof IssueItem, string> = {
  file: "file",
  requiredSource: "needs",
  address: "address",
  entry: "entry",
  probes: "readWith",
  uncomparedPartIds: "leftOut",
  providerId: "copy",
  project: "project",
  locations: "places",
  sectionId: "section",
  isCommitted: "isCommitted",
  jobId: "job",
  since: "since",
};

/** Version 0.2 stored a digest of these phrases in place of a part's id. */
const LEGACY_PART_PHRASES: Partial<Record<UncomparedPart["code"], string>> = {
  url: "the URL",
  link: "the link",
  "assigned-url": "the URL that Agent Runtime assigned",
  "tool-schemas": "the tools' schemas",
  "stored-card": "capabilities, security and modes, of which the entry stores nothing",
  request: "an answer",
  "content-sensitive": "The content is marked sensitive",
  "content-computed": "The content is known only after apply",
  "url-sensitive": "The URL is marked sensitive",
  "url-computed": "The URL is known only after apply",
};

export function getLegacyPartId({ code, value }: UncomparedPart): string {
  if (value?.trim() === "") return computeDigest("an empty URL");
  return computeDigest(truncateText(`${LEGACY_PART_PHRASES[code]}${value === undefined ? "" : ` ${quoteText(value)}`}`, 200));
}

export const formatSectionMarker = (target: TargetReport | undefined): string => ` <!-- section ${getSectionId(target)} -->`;

/** Untrusted text cannot start a line or end a heading. Before version 0.3, a section's id was the digest of its heading. */
function parseSections(body: string): { id: string; heading: string; text: string }[] {
  const parts = body.replaceAll("\r\n", "\n").split(/^(?=#+ |<\/?details\b|<sub>|ℹ️ |_Left out |_Truncated)/m);
  return parts.flatMap((part) => {
    const heading = /^### .*(?:\n\n\w.*)?/.exec(part)?.[0];
    return heading
      ? { id: /<!-- section (\w+) -->$/m.exec(heading)?.[1] ?? computeDigest(heading), heading, text: part.trim() }
      : [];
  });
}

/** Version 0.1 stored no record, so the items come from its headings. It closed an issue once every target was compared. */
function parseLegacyItems(body: string): IssueItem[] {
  const items = parseSections(body.split(/^<details>/m, 1)[0] ?? "").flatMap(({ id, heading }): IssueItem[] => {
    const [, file, source = ""] = /`([^`]+)`\n\nCompared with (.*)/.exec(heading) ?? [];
    const [, project, location] = /^the live registry, `([^/]+)\/(.+)`/.exec(source) ?? [];
    const comparison: IssueItem = project
      ? { requiredSource: "live", providerId: DEFAULT_PROVIDER.id, project, locations: splitLocations(location) }
      : { requiredSource: source.startsWith("nothing") ? "file" : "snapshot" };
    return file ? [{ ...comparison, uncomparedPartIds: [], file, sectionId: id, isCommitted: true }] : [];
  });
  return [...items, { requiredSource: "snapshot" }];
}

export function parseItems(body: string): IssueItem[] {
  try {
    const compressed = Buffer.from(RECORD.exec(body)?.[2] ?? "", "base64url");
    const storedItems = JSON.parse(inflateRawSync(compressed, { maxOutputLength: MAX_SPEC_BYTES }).toString());
    return storedItems.map((item: JsonObject) =>
      Object.fromEntries(Object.entries(STORED_KEYS).map(([field, key]) => [field, item[key]])),
    );
  } catch {
    return parseLegacyItems(body);
  }
}

function encodeItems(items: IssueItem[]): string {
  const storedItems = items.map((item) =>
    Object.fromEntries(Object.entries(STORED_KEYS).map(([field, key]) => [key, asObject(item)[field]])),
  );
  return deflateRawSync(JSON.stringify(storedItems)).toString("base64url");
}

export function formatRecord(items: IssueItem[]): string {
  const encoded = encodeItems(items);
  if (encoded.length <= MAX_RECORD_LENGTH) return `<!-- lists ${encoded} -->`;
  // The items do not fit, so they are widened to all targets of their scopes.
  const widenedItems = items.map(({ file, address, entry, since, ...item }) => ({
    ...item,
    uncomparedPartIds: item.uncomparedPartIds?.length === 0 ? [] : undefined,
    locations: item.requiredSource === "live" ? item.locations : undefined,
  }));
  return `<!-- lists ${encodeItems(dedupeItems(widenedItems))} -->`;
}

export const replaceRecord = (body: string, items: IssueItem[]): string => body.replace(RECORD, `$1${formatRecord(items)}`);

function formatItemName({ file, address, project, locations, since }: IssueItem): string {
  const names = [address, file, formatScope(project, locations?.join(", "))].filter(isNonBlank).map(formatCodeSpan);
  return `- ${(file === undefined ? ["Every target", ...names] : names).join(" in ")}${since ? `, since ${formatMessageMarkdown(since)}` : ""}`;
}

/** Lists `items`, which this run did not verify, with their findings from `previousBody`. */
export function formatUnverifiedItems(items: IssueItem[], previousBody: string): string {
  if (items.length === 0) return "";
  const sectionIds = new Set(items.map(({ sectionId }) => sectionId));
  // Of two sections with one id, the later is the one that an earlier run carried over.
  const sections = new Map(parseSections(previousBody).flatMap(({ id, text }) => (sectionIds.has(id) ? [[id, text]] : [])));
  const blocks = [
    "## Not checked in this run",
    "The issue stays open until a run has checked these. Close it manually if they no longer need checking.",
    [...new Set(items.map(formatItemName))].slice(0, MAX_NAMED_ITEMS).join("\n"),
    ...[...sections.values()].flatMap((text) => text.split(/\n\n(?=- )/)),
  ];
  let byteCount = 0;
  const keptBlocks = blocks.filter((block) => {
    byteCount += Buffer.byteLength(block) + 2;
    return byteCount <= MAX_UNVERIFIED_BYTES;
  });
  return `${keptBlocks.join("\n\n")}\n\n`;
}
