import type { FileData } from "../util/files.ts";
import { readNamedDocument } from "../util/limits.ts";
import { asObject, type ExclusiveUnion } from "../util/values.ts";
import { type Card, parseCard } from "./a2a/card.ts";
import type { Deployment } from "./a2a/deployment.ts";
import { decodeUtf8, isParseError, type ParseError, type SourceDocument } from "./document.ts";
import { type JsonDocument, parseJson } from "./json/document.ts";
import { detectKind, OTHER_KINDS, type OtherKind } from "./kind.ts";
import { parseToolSpec, type ToolSpec } from "./mcp/tool-spec.ts";
import { fillTemplate, fillUrl } from "./variables.ts";

/** A card's document and the deployment values that are still to be applied to it. */
export interface CardTemplate {
  readonly json: JsonDocument;
  readonly deployment: Deployment;
}

interface JsonSpec {
  /** The document that a diagnostic's pointer refers to. */
  readonly document: SourceDocument;
  readonly json: JsonDocument;
  readonly byteLength: number;
  /** If true, the document to register differs from the source's bytes, and `render` produces it. */
  readonly isRendered: boolean;
}

/** A target's document, by its detected kind. */
export type ParsedSpec = ExclusiveUnion<
  /** `template` is set if it is not `json` with the target's options. */
  | (JsonSpec & { readonly kind: "card"; readonly card: Card; readonly template?: CardTemplate })
  /** A tool spec contains no URL, so `url` comes from the settings. */
  | (JsonSpec & { readonly kind: "tool-spec"; readonly toolSpec: ToolSpec; readonly url?: string })
  | { readonly kind: "skill"; readonly document: SourceDocument; readonly frontMatter: unknown }
  /** `root` points at the endpoint's item in the config file. */
  | { readonly kind: "endpoint"; readonly document: SourceDocument; readonly root: string; readonly url: string }
  | { readonly kind: "syntax-error"; readonly document: SourceDocument; readonly parseError: ParseError }
  | { readonly kind: "other"; readonly document: SourceDocument; readonly json: JsonDocument; readonly wrongKind: OtherKind }
  /** The document is unreadable, withheld or absent. `document` and `root` then only give findings a position. */
  | { readonly kind: "none"; readonly document?: SourceDocument; readonly root?: string }
>;

export const resolveDeployedUrl = (url: string, { variables }: Deployment): string => (variables ? fillUrl(url, variables) : url);

export function createParsedSpec(
  json: JsonDocument | ParseError,
  file: string,
  byteLength: number,
  deployment: Deployment,
): ParsedSpec {
  if (isParseError(json))
    return {
      kind: "syntax-error",
      parseError: json,
      document: { file, text: json.text, value: undefined, locate: () => json.span },
    };
  const kind = detectKind(json.value);
  if (kind === "card") {
    const card = readNamedDocument({ file }, () => parseCard(asObject(json.value), deployment));
    return { kind, document: json, json, byteLength, card, isRendered: card.hasSubstitutions };
  }
  if (kind !== "tool-spec") return { kind: "other", document: json, json, wrongKind: kind };
  const url = deployment.url && resolveDeployedUrl(deployment.url, deployment);
  const toolSpec = readNamedDocument({ file }, () => parseToolSpec(json.value));
  return { kind, document: json, json, byteLength, toolSpec, url, isRendered: toolSpec.wrapper !== "tools" };
}

/** Substitution preserves line numbers, so findings still point into the file. */
function parseFilledTemplate(file: string, text: string, deployment: Deployment): ParsedSpec {
  const remainingDeployment = { url: deployment.url && resolveDeployedUrl(deployment.url, deployment) };
  const spec = createParsedSpec(parseJson(file, text), file, Buffer.byteLength(text), remainingDeployment);
  if (spec.kind === "tool-spec") return { ...spec, isRendered: true };
  if (spec.kind !== "card") return spec;
  const { card, json } = spec;
  return {
    ...spec,
    card: { ...card, hasSubstitutions: true },
    isRendered: true,
    template: { json, deployment: remainingDeployment },
  };
}

/** Parses a card or a tool spec, or a template that is JSON once `deployment.variables` are substituted. */
export function parseSpec(file: string, contents: FileData, deployment: Deployment): ParsedSpec {
  const text = decodeUtf8(contents);
  const json = typeof text === "string" ? parseJson(file, text) : text;
  const spec = createParsedSpec(json, file, Buffer.byteLength(contents), deployment);
  // `parseCard` substitutes the variables of a card that is already valid JSON.
  if (spec.card || typeof text !== "string" || !deployment.variables?.size) return spec;
  const filledText = fillTemplate(text, deployment.variables);
  return filledText === text ? spec : parseFilledTemplate(file, filledText, deployment);
}

/** Describes what the document is instead of `expected`, as the predicate of a sentence. */
export function describeKindMismatch({ parseError, wrongKind, card }: ParsedSpec, expected: string): string {
  if (parseError) return `is not valid ${parseError.format ?? "JSON"}: ${parseError.cause}`;
  return `is ${wrongKind ? OTHER_KINDS[wrongKind] : card ? "an agent card" : "a tool spec"}, and not ${expected === "agent card" ? "an" : "a"} ${expected}`;
}
