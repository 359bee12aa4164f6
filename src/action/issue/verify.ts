import { existsSync } from "node:fs";
import type { UncomparedPart } from "../../model/diff.ts";
import { type TargetReport, wasComparedLive, wasComparedWithRegistry } from "../../model/report.ts";
import { getPartId, type IssueItem, type IssueRun, splitLocations } from "./items.ts";
import { getLegacyPartId } from "./record.ts";

const ALL_LOCATIONS = "*";

/** Returns the `items` that this run cannot verify. Every other item is either resolved or listed again. */
export function findUnverifiedItems(items: IssueItem[], { report, runConfig, jobId, trackedFiles }: IssueRun): IssueItem[] {
  const targets = report.targets.filter(({ deleted }) => !deleted);
  const targetsByFile = Map.groupBy(targets, ({ file }) => file);
  // The file of a service's findings can change, and several services share it.
  const targetsByAddress = Map.groupBy(targets, ({ address }) => address);
  const malformedFiles = new Set(runConfig?.malformedCandidates);
  const configuredTargets = Map.groupBy(runConfig?.targets ?? [], ({ file }) => file);
  // Pending drift passes the run, but is not resolved.
  const pendingTargets = new Set(
    report.findings.flatMap(({ status, target }) => (status === "pending" ? report.targets[target ?? -1] : [])),
  );

  const isVerifiedBy = ({ requiredSource, uncomparedPartIds: partIds }: IssueItem, target: TargetReport): boolean => {
    if (requiredSource === "file") return target.comparedWith !== null || report.errors.length === 0;
    const wasUncompared = (part: UncomparedPart): boolean =>
      // A finding about this URL requires the "url" probe, which is checked separately.
      part.code === "registered-url" || [getPartId(part), getLegacyPartId(part)].some((id) => partIds?.includes(id));
    if (pendingTargets.has(target) || (partIds && !target.uncomparedParts?.every(wasUncompared))) return false;
    return requiredSource === "live" ? wasComparedLive(target) : wasComparedWithRegistry(target);
  };

  /** A target reports the location of its entry, but every configured location was listed. */
  const getListedLocations = ({ file, project, location }: TargetReport): string[] => [
    ...splitLocations(location),
    ...(configuredTargets.get(file) ?? []).flatMap(({ options }) =>
      options.project !== project ? [] : options.locations.length > 0 ? options.locations : ALL_LOCATIONS,
    ),
  ];

  /** Returns the `candidates` in the item's scope, if together they cover all of it. */
  const filterByScope = (
    { requiredSource, providerId, project, locations = [] }: IssueItem,
    candidates: TargetReport[] = [],
  ): TargetReport[] => {
    if (requiredSource !== "live") {
      const snapshots = candidates.flatMap((target) => target.snapshots ?? []);
      return candidates.some(wasComparedLive) || locations.every((file) => snapshots.includes(file) || !existsSync(file))
        ? candidates
        : [];
    }
    const inScope = candidates.filter((target) => target.providerId === providerId && target.project === project);
    const listedLocations = new Set(inScope.flatMap(getListedLocations));
    return listedLocations.has(ALL_LOCATIONS) || locations.every((location) => listedLocations.has(location)) ? inScope : [];
  };

  const getItemTargets = ({ file, address }: IssueItem): TargetReport[] | undefined =>
    address === undefined ? targetsByFile.get(file as string) : targetsByAddress.get(address);

  const findVerifyingTargets = (item: IssueItem): TargetReport[] => {
    const { file, entry, isCommitted } = item;
    // Discovery misses a card that no longer parses, but it was not deleted.
    if (file !== undefined && malformedFiles.has(file)) return [];
    const itemTargets = getItemTargets(item);
    // The card may have moved to where discovery misses it.
    if (file !== undefined && !itemTargets && report.hasMissedTargets) return [];
    const sameEntry = itemTargets?.filter(
      (target) => entry === undefined || entry === target.entry || entry === target.configuredEntry,
    );
    const inScope = filterByScope(item, sameEntry);
    if (inScope.length > 0 || report.errors.length > 0) return inScope;
    // The card was deleted or is checked in another scope now, unless the item belongs to another matrix job.
    const isSameJob = item.jobId === jobId;
    if (itemTargets) return isSameJob ? itemTargets : [];
    if (!isSameJob && file !== undefined && (!isCommitted || trackedFiles.has(file))) return [];
    const targetsInScope = filterByScope(item, targets);
    return targetsInScope.length === 0 && isSameJob ? targets : targetsInScope;
  };

  /** The probes of a deleted card do not apply to the remaining targets. */
  const hasRequiredProbes = (item: IssueItem, verifiers: TargetReport[]): boolean =>
    (item.file !== undefined && !getItemTargets(item)) ||
    (item.probes ?? []).every((probe) => verifiers.some(({ enabledProbes }) => enabledProbes.includes(probe)));

  return items.filter((item) => {
    const verifiers = findVerifyingTargets(item);
    return (
      verifiers.length === 0 || !hasRequiredProbes(item, verifiers) || !verifiers.every((target) => isVerifiedBy(item, target))
    );
  });
}
