import { formatCodeSpan } from "../reporters/escape.ts";
import { BODY_LIMIT, type PageOptions } from "../reporters/markdown/page.ts";
import type { WorkflowRun } from "./workflow-run.ts";

/** Returns the body of a comment or an issue: `markers`, the page that `renderPage` returns, `appendix` and the signature. */
export function renderBody(
  markers: string,
  run: WorkflowRun,
  renderPage: (options: PageOptions) => string,
  appendix = "",
): string {
  const { GITHUB_RUN_ID } = process.env;
  const { repositoryUrl, inputs } = run;
  const source =
    repositoryUrl && GITHUB_RUN_ID
      ? `[agent-registry-drift](${repositoryUrl}/actions/runs/${GITHUB_RUN_ID})`
      : "agent-registry-drift";
  const footer = `${appendix}<sub>Kept up to date by ${source}${inputs.key ? ` for ${formatCodeSpan(inputs.key)}` : ""}.</sub>`;
  return `${markers}\n${renderPage({ limit: BODY_LIMIT - markers.length, omitsTables: true, footer, getOwners: run.getOwners })}`;
}

const removeRunIds = (body: string): string =>
  body
    .replace(/\/(blob|actions\/runs)\/\w+/g, "")
    .replaceAll("\r\n", "\n")
    .trim();

/** A new commit or run id alone does not need an update: the existing links remain valid. */
export const isSameBody = (old: string | null | undefined, body: string): boolean =>
  removeRunIds(old ?? "") === removeRunIds(body);
