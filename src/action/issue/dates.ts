import type { TargetReport } from "../../model/report.ts";
import { getSectionId, type IssueItem } from "./items.ts";

const getSourceKey = ({ file, address }: IssueItem): string | undefined => address ?? file;

/** Returns `newItems` with `since`: that of the previous item for the same target or, if there is none, `today`. */
export function addStartDates(
  newItems: IssueItem[],
  previous: { items: IssueItem[]; unverifiedItems: IssueItem[] },
  targets: TargetReport[],
  today: string,
): IssueItem[] {
  const listedItems = previous.items.filter(({ sectionId }) => sectionId !== undefined);
  const itemsBySource = Map.groupBy(listedItems, getSourceKey);
  const unverifiedItems = new Set(previous.unverifiedItems);
  const currentSectionIds = new Set<string | undefined>(targets.map(getSectionId));
  // An oversized record is widened to items that have no file, and may have covered any target.
  const wasWidened = itemsBySource.get(undefined)?.some(({ sectionId }) => sectionId !== getSectionId(undefined));
  return newItems.map((item) => {
    if (item.file === undefined) return item;
    const candidates = itemsBySource.get(getSourceKey(item)) ?? [];
    // The entry changes when a card is registered, and so can the location, which is part of the section id.
    const isReplaced = (candidate: IssueItem): boolean =>
      !unverifiedItems.has(candidate) && (candidate.sectionId === item.sectionId || !currentSectionIds.has(candidate.sectionId));
    const predecessor =
      candidates.find(({ sectionId, entry }) => sectionId === item.sectionId && entry === item.entry) ??
      candidates.find(isReplaced);
    // Versions before 0.3 stored no date.
    const isUpperBound = wasWidened || candidates.some(({ since }) => since === undefined);
    return { ...item, since: predecessor?.since ?? (isUpperBound ? `${today} or earlier` : today) };
  });
}

/** Returns a function from a target to the earliest `since` of its items. */
export function createDateLookup(items: IssueItem[]): (target: TargetReport) => string | undefined {
  const itemsBySection = Map.groupBy(items, ({ sectionId }) => sectionId);
  return (target) =>
    itemsBySection
      .get(getSectionId(target))
      ?.flatMap(({ since }) => since ?? [])
      .sort()[0];
}
