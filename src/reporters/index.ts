import type { Report } from "../model/report.ts";
import type { Workspace } from "../util/workspace.ts";
import { renderAnnotations } from "./annotations.ts";
import { formatJson } from "./escape.ts";
import { renderHtml } from "./html/page.ts";
import { toJsonReport } from "./json.ts";
import { renderMarkdown } from "./markdown/report.ts";
import { renderSarif } from "./sarif.ts";
import { renderText } from "./text.ts";

export interface ReporterOptions {
  readonly workspace: Pick<Workspace, "toRootRelative">;
  readonly useColor?: boolean;
  readonly getOwners?: (file: string) => string[];
}

/** The renderer for each value of `format`. */
export const REPORTERS: Record<
  "text" | "json" | "markdown" | "sarif" | "github" | "html",
  (report: Report, options: ReporterOptions) => string
> = {
  text: (report, { useColor }) => renderText(report, useColor),
  json: (report) => formatJson(toJsonReport(report)),
  html: (report) => renderHtml(report),
  markdown: (report, { getOwners }) => renderMarkdown(report, { getOwners }),
  sarif: (report, { workspace }) => renderSarif(report, (file) => workspace.toRootRelative(file)),
  github: (report, { workspace }) => renderAnnotations(report, (file) => workspace.toRootRelative(file)) + renderText(report),
};
