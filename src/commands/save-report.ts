import type { PartialSettings } from "../config/settings.ts";
import { addReportError } from "../engine/report/build-report.ts";
import type { Report } from "../model/report.ts";
import { REPORTERS } from "../reporters/index.ts";
import { CheckError, toCheckError } from "../util/errors.ts";
import type { Workspace } from "../util/workspace.ts";
import { getProtectedKind, PROTECTED_KINDS, type RunFiles } from "./protected-files.ts";

async function writeReportFile(
  report: Report,
  file: string,
  text: string,
  files: Omit<RunFiles, "targetFiles">,
): Promise<Report> {
  const targetFiles = report.targets.flatMap((target) => [target.file, ...(target.snapshots ?? [])]);
  try {
    const kind = getProtectedKind(file, { ...files, targetFiles });
    if (kind !== undefined) throw new CheckError(`The report cannot be written: it is ${PROTECTED_KINDS[kind]}.`, { file });
    await (await import("../util/write-files.ts")).replaceFile(file, text);
    return report;
  } catch (error) {
    return addReportError(report, toCheckError(error, file));
  }
}

/** The JSON report is last, so that it has the errors of the others. */
const REPORT_FILES = [
  ["sarif-file", "sarif"],
  ["html-file", "html"],
  ["report-file", "json"],
] as const;

/** Writes each report file that `overrides` names. If one cannot be written, the returned report's result is an error. */
export async function saveReport(report: Report, overrides: PartialSettings, workspace: Workspace): Promise<Report> {
  let savedReport = report;
  for (const [setting, format] of REPORT_FILES) {
    const file = overrides[setting];
    if (file !== undefined)
      savedReport = await writeReportFile(savedReport, file, REPORTERS[format](savedReport, { workspace }), {
        workspace,
        config: overrides.config,
      });
  }
  return savedReport;
}
