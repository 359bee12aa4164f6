import type { RunConfig } from "../../config/run-config.ts";
import { applyDeployment, type Deployment } from "../../formats/a2a/deployment.ts";
import { renderForAgentRegistry } from "../../formats/a2a/render/dual-card.ts";
import { convertToGeminiCard, renderForGeminiEnterprise } from "../../formats/a2a/render/gemini-enterprise.ts";
import { type Rendering, renderCard } from "../../formats/a2a/render/render-card.ts";
import type { JsonDocument } from "../../formats/json/document.ts";
import { compactJson } from "../../formats/json/layout.ts";
import { getPointerValue } from "../../formats/json/pointer.ts";
import { rewriteJson } from "../../formats/json/rewrite.ts";
import { parseToolSpec } from "../../formats/mcp/tool-spec.ts";
import { parseSpec } from "../../formats/spec.ts";
import type { Finding } from "../../model/report.ts";
import type { LoadedSpec } from "../../model/spec.ts";
import type { Target } from "../../model/target.ts";
import { getSource } from "../../sources/index.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import { asObject, isNonBlank } from "../../util/values.ts";
import { type Destination, validateRendered } from "./validate.ts";

const PAGINATED_RESPONSE_MESSAGE =
  'The response has "nextCursor", so it is only one page of tools. Pass the server URL as --mcp to list all of them.';

export const isPartialToolList = (json: JsonDocument): boolean =>
  ["/nextCursor", "/result/nextCursor"].some((pointer) => isNonBlank(getPointerValue(json.value, pointer)));

function renderTools(json: JsonDocument): Rendering {
  const wrapToolSpec = (value: unknown): unknown => parseToolSpec(value).value;
  return {
    text: rewriteJson(json, wrapToolSpec(json.value), wrapToolSpec).text,
    notes: isPartialToolList(json) ? [PAGINATED_RESPONSE_MESSAGE] : [],
  };
}

/**
 * Returns undefined if the source is neither a card nor a tool spec. Throws if the card lacks a value that the migration needs.
 */
function renderDocument(spec: LoadedSpec, deployment: Deployment, destination: Destination): Rendering | undefined {
  const { json, card, toolSpec } = spec;
  if (!json || !(card ?? toolSpec)) return undefined;
  const template = spec.template ?? { json, deployment };
  if (destination === "agent-registry") return card ? renderCard(template, renderForAgentRegistry) : renderTools(json);
  if (!card) throw new CheckError(`Gemini Enterprise takes an agent card, and ${quoteText(json.file)} is a tool spec.`);
  const { text, notes } = renderCard(template, renderForGeminiEnterprise);
  return {
    text,
    notes: [...convertToGeminiCard(applyDeployment(asObject(template.json.value), template.deployment)).notes, ...notes],
  };
}

export interface RenderResult {
  /** Undefined if it has an error. Secrets in it are not masked. */
  text?: string;
  findings: Finding[];
  notes: string[];
}

function fitSizeLimit(text: string, maxBytes: number): string {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const compact = compactJson(text);
  return Buffer.byteLength(compact) <= maxBytes ? compact : text;
}

/** Returns the document to register for a target, validated with the rules of `check`. */
export async function renderTarget(target: Target, runConfig: RunConfig, destination: Destination): Promise<RenderResult> {
  const [component, another] = await getSource(target).loadTargets(target, runConfig);
  if (!component || another)
    throw new CheckError(`"render" writes one card or tool spec, and ${quoteText(target.file)} is not one.`);
  return renderSpec(component.spec, target, runConfig, destination);
}

/** As `renderTarget`, for a `source` that is already loaded. */
export function renderSpec(source: LoadedSpec, target: Target, runConfig: RunConfig, destination: Destination): RenderResult {
  const rendering = renderDocument(source, target.options, destination);
  if (!rendering) return { findings: validateRendered(source, undefined, target, runConfig, destination), notes: [] };

  const readable = rendering.text.endsWith("\n") ? rendering.text : `${rendering.text}\n`;
  const text = destination === "agent-registry" ? fitSizeLimit(readable, runConfig.settings["max-bytes"]) : readable;
  // Line numbers match the source only if no line was added or removed.
  const countLines = (of = ""): number => of.trimEnd().split("\n").length;
  const name =
    source.document === source.json && countLines(readable) === countLines(source.json?.text)
      ? target.file
      : `${target.file} (rendered)`;
  const parsed = parseSpec(name, readable, {});
  const result = {
    ...(parsed.byteLength === undefined ? parsed : { ...parsed, byteLength: Buffer.byteLength(text) }),
    hasNoFile: source.hasNoFile,
  };
  const findings = validateRendered(source, result, target, runConfig, destination);
  return { text: findings.some(({ severity }) => severity === "error") ? undefined : text, findings, notes: rendering.notes };
}
