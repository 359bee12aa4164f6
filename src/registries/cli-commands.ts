import { getUrlDefect } from "../formats/a2a/interfaces.ts";
import type { RemediationRequest, RemediationSettings } from "../model/registry.ts";
import { quoteShellPath, quoteShellWord } from "../util/format.ts";

export function formatSnapshotCommand(
  file: string,
  { snapshot, entry, source }: RemediationSettings,
  sourceFlags: string[],
): string {
  const settings = Object.entries({ snapshot, entry }).filter(([, value]) => value !== undefined);
  const flags = [...sourceFlags, ...settings.map(([name, value]) => `--${name}=${value}`)];
  return `agent-registry-drift snapshot ${flags.map(quoteShellWord).join(" ")} ${source ?? quoteShellPath(file)}`;
}

/** A file name that discovery ignores. */
export const RENDERED_FILE = "rendered.json";

/** Returns the command that renders the request's document to `RENDERED_FILE`. `URL` is a placeholder for an unknown URL. */
export function formatRenderCommand({ file, spec: { card, json }, settings }: RemediationRequest, ...flags: string[]): string {
  const { url, variables = [] } = settings.deployment ?? {};
  const text = JSON.stringify(card?.value ?? json?.value ?? "");
  // A value that does not appear in the document may be private.
  const usedVariables = [...variables].filter(
    ([, value]) => text.includes(JSON.stringify(value).slice(1, -1)) || json?.text.includes(value),
  );
  const [first] = card?.interfaces ?? [];
  const deployed = first && getUrlDefect(first) ? "URL" : url === undefined ? undefined : first?.url;
  const words = [
    ...flags,
    ...(settings.runFlags ?? []),
    ...(deployed === undefined ? [] : [`--url=${deployed}`]),
    ...usedVariables.map(([name, value]) => `--variables=${name}=${value}`),
    `--output=${RENDERED_FILE}`,
  ];
  return `agent-registry-drift render ${settings.source ?? quoteShellPath(file)} ${words.map(quoteShellWord).join(" ")}`;
}
