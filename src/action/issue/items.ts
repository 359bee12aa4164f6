import type { RunConfig } from "../../config/run-config.ts";
import { SETTING_DEFINITIONS } from "../../config/settings.ts";
import type { UncomparedPart } from "../../model/diff.ts";
import { type EnabledProbe, type Finding, type Report, type TargetReport, wasComparedLive } from "../../model/report.ts";
import { RULES_BY_ID } from "../../rules/index.ts";
import type { RuleInputs } from "../../rules/shared/context.ts";
import { isFileRule, type Rule } from "../../rules/shared/rule.ts";
import { runGit, splitGitOutput } from "../../util/git.ts";
import { computeDigest, dedupeByKey } from "../../util/values.ts";
import type { WorkflowRun } from "../workflow-run.ts";

/** An item of a drift issue, with what a later run must verify to remove it. */
export interface IssueItem {
  /** Undefined for all targets of `project` or, without a project, of the run. */
  file?: string;
  /** The minimum that verifies it: the file alone, a snapshot, or the live registry. */
  requiredSource: "file" | "snapshot" | "live";
  /** The service's address, if the file declares several. */
  address?: string;
  /** The entry's URN or, if it has none, its name in the settings. */
  entry?: string;
  /** The probes that produced its findings. A run without one of them does not verify it. */
  probes?: EnabledProbe[];
  /** Ids of the parts that were not compared when its drift was found. A run that skips any other part does not verify it. */
  uncomparedPartIds?: string[];
  providerId?: string;
  project?: string;
  /** The locations of a live registry, or the snapshot files. */
  locations?: string[];
  /** Set if it has findings: the id of their section in the body. */
  sectionId?: string;
  /** If true, git tracked the file, so an untracked file was deleted or renamed since. */
  isCommitted?: boolean;
  /** The `jobId` of the run that listed it. */
  jobId?: string;
  /** The UTC date of the first run that listed it, followed by " or earlier" if that is only an upper bound. */
  since?: string;
}

export interface IssueRun {
  report: Report;
  runConfig: RunConfig | undefined;
  /** A digest of the workflow, the job and the inputs that select targets. It ignores `key`, and differs between matrix jobs. */
  jobId: string;
  trackedFiles: Set<string>;
}

export function createIssueRun(
  report: Report,
  runConfig: RunConfig | undefined,
  { inputs, workspace, runtime }: WorkflowRun,
): IssueRun {
  const selectingInputs = SETTING_DEFINITIONS.flatMap(([name, { scope, default: defaultValue }]) => {
    const value = inputs[name];
    const isSelecting = (scope !== "run" || name === "config") && value !== defaultValue;
    return isSelecting ? JSON.stringify([name, value instanceof Map ? [...value] : value]) : [];
  });
  const jobId = computeDigest(runtime.env.GITHUB_WORKFLOW, runtime.env.GITHUB_JOB, ...selectingInputs.sort());
  return { report, runConfig, jobId, trackedFiles: new Set(splitGitOutput(runGit(workspace.root, ["ls-files", "-z"]))) };
}

export const splitLocations = (location: string | undefined): string[] => location?.split(", ") ?? [];

export const getPartId = ({ code, value }: UncomparedPart): string => computeDigest(code, value);

export const getSectionId = (target: TargetReport | undefined): string =>
  computeDigest(target?.file, target?.address, target?.providerId, target?.project, target?.location, target?.snapshots?.join());

/** Keeps the first of equal items. Key order differs between stored and new items, so it is ignored. */
export const dedupeItems = (items: IssueItem[]): IssueItem[] =>
  dedupeByKey(
    items,
    ({ sectionId, isCommitted, jobId, since, ...item }) => `${!sectionId} ${JSON.stringify(item, Object.keys(item).sort())}`,
  );

function createComparisonItem(target: TargetReport): IssueItem {
  const { comparedWith, providerId, project, location, snapshots } = target;
  const isLive = wasComparedLive(target) || (comparedWith === null && project !== undefined);
  if (isLive) return { requiredSource: "live", providerId, project, locations: splitLocations(location) };
  return { requiredSource: "snapshot", locations: snapshots };
}

const PROBES_BY_RULE_INPUT: Partial<Record<keyof RuleInputs, EnabledProbe[]>> = {
  lookup: ["url"],
  match: ["url"],
  served: ["served"],
  deadEndpoint: ["served"],
  searches: ["search", "searches"],
  brokenBindings: ["audit"],
  orphans: ["orphans"],
};

const getRule = ({ rule }: Finding): Rule => RULES_BY_ID.get(rule) as Rule;

function getRequiredProbes(findings: Finding[], target?: TargetReport): EnabledProbe[] | undefined {
  const probes = new Set(findings.flatMap((finding) => PROBES_BY_RULE_INPUT[getRule(finding).input] ?? []));
  const enabledProbes = [...probes].filter((probe) => !target || target.enabledProbes.includes(probe));
  return enabledProbes.length > 0 ? enabledProbes.sort() : undefined;
}

function isBlockingComparison(finding: Finding, target: TargetReport | undefined): boolean {
  if (target?.comparedWith !== null || target.deleted) return false;
  return getRule(finding).input === "lookup" ? finding.severity !== "notice" : finding.severity === "error" && !!target.project;
}

/** Returns an item for each target with drift above a notice or a failing finding, and for whatever could not be checked. */
export function createItems({ report, jobId, trackedFiles }: IssueRun): IssueItem[] {
  const listedFindings = report.findings.filter(
    (finding) =>
      (finding.isDrift && finding.severity !== "notice") ||
      finding.isFailing ||
      isBlockingComparison(finding, report.targets[finding.target ?? -1]),
  );
  const liveItems = report.targets.map(createComparisonItem).filter(({ requiredSource }) => requiredSource === "live");
  const runItems: IssueItem[] = liveItems.length > 0 ? liveItems : [{ requiredSource: "snapshot" }];
  const items = [...Map.groupBy(listedFindings, ({ target }) => report.targets[target ?? -1])].flatMap(([target, findings]) => {
    const commonFields = { probes: getRequiredProbes(findings, target), sectionId: getSectionId(target) };
    if (!target) return runItems.map((item) => ({ ...item, ...commonFields }));
    const { file, address, entry = target.configuredEntry } = target;
    const source: IssueItem = findings.map(getRule).every(isFileRule)
      ? { requiredSource: "file" }
      : { ...createComparisonItem(target), entry };
    const uncomparedPartIds = findings.some(({ isDrift }) => isDrift) ? target.uncomparedParts?.map(getPartId) : undefined;
    return { ...source, ...commonFields, uncomparedPartIds, file, address, isCommitted: trackedFiles.has(file) };
  });
  return dedupeItems([...items, ...(report.errors.length > 0 ? runItems : [])]).map((item) => ({ ...item, jobId }));
}
