import { asArray, asObject, asString, isObject, type JsonObject } from "../../util/values.ts";
import { copyNumberSources } from "../json/numbers.ts";
import { getParentPointer, getPointerValue } from "../json/pointer.ts";
import { isSameUrl, parseAddress } from "../urls.ts";
import { fillJson, fillUrl, type Variables } from "../variables.ts";
import { parseLegacyInterfaces, parseModernInterfaces } from "./interfaces.ts";

/** The values of a card that are known only at deployment. */
export interface Deployment {
  url?: string;
  variables?: Variables;
}

const ORIGIN = /^[a-z][a-z\d+.-]*:\/\/[^/?#]*/i;

const getOrigin = (url: string): string | undefined => ORIGIN.exec(url)?.[0];
const stripOrigin = (url: string): string => url.replace(ORIGIN, "").replace(/\/(?=$|\?)/, "");

/** Returns the new value of another interface's `url` when the first URL changes from `from` to `to`. */
function relocateUrl(url: string, from: string, to: string): string {
  const { defect } = parseAddress(from);
  if (defect !== "invalid" && isSameUrl(url, from)) return to;
  const isLocal = defect === "loopback" || defect === "wildcard";
  const origin = getOrigin(to);
  const isRelocated = isLocal && stripOrigin(from) === stripOrigin(to) && isSameUrl(getOrigin(url), getOrigin(from));
  return isRelocated && origin ? url.replace(ORIGIN, () => origin) : url;
}

function replaceFirstUrl(card: JsonObject, to: string): void {
  const firstInterface = "supportedInterfaces" in card ? asArray(card.supportedInterfaces)[0] : card;
  if (!isObject(firstInterface)) return;
  const from = asString(firstInterface.url) ?? "";
  // A served card can have the interfaces of both versions.
  for (const { url, pointer = "" } of [...parseModernInterfaces(card), ...parseLegacyInterfaces(card)]) {
    if (url !== "") asObject(getPointerValue(card, getParentPointer(pointer))).url = relocateUrl(url, from, to);
  }
  firstInterface.url = to;
}

/** Returns a copy of `card` with `variables` substituted, and `url` as its first URL. */
export function applyDeployment(card: JsonObject, { url, variables = new Map() }: Deployment): JsonObject {
  const deployed = copyNumberSources(card, fillJson(card, variables));
  if (url !== undefined) replaceFirstUrl(deployed, fillUrl(url, variables));
  return deployed;
}
