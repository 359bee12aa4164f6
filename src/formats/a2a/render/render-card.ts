import { asArray, asObject, isSameJson, type JsonObject } from "../../../util/values.ts";
import { rewriteJson } from "../../json/rewrite.ts";
import type { CardTemplate } from "../../spec.ts";
import { applyDeployment } from "../deployment.ts";

export interface Rendering {
  text: string;
  /** Notes on what was dropped or needs attention. */
  notes: string[];
}

/** Applies the deployment and then `convertCard`, keeping the source's layout. */
export function renderCard({ json, deployment }: CardTemplate, convertCard: (card: JsonObject) => JsonObject): Rendering {
  const renderValue = (card: unknown): ReturnType<typeof dropInvalidatedSignatures> =>
    dropInvalidatedSignatures(asObject(card), convertCard(applyDeployment(asObject(card), deployment)));
  const { value, notes } = renderValue(json.value);
  return { text: rewriteJson(json, value, (card) => renderValue(card).value).text, notes };
}

const SIGNATURES_NOTE = 'Dropped "signatures": they do not match the rendered card. Sign the result if callers verify it.';

/** An invalid signature makes a card appear forged, so an edited card loses its signatures. They are never compared. */
export function dropInvalidatedSignatures(source: JsonObject, rendered: JsonObject): { value: JsonObject; notes: string[] } {
  if (asArray(rendered.signatures).length === 0 || isSameJson(source, rendered)) return { value: rendered, notes: [] };
  const { signatures: _, ...value } = rendered;
  return { value, notes: [SIGNATURES_NOTE] };
}
