import { asArray, asObject, type JsonObject } from "../../util/values.ts";

/** One list of input or output modes: `owner[key]`. */
export interface ModeList {
  owner: JsonObject;
  key: string;
  pointer: string;
}

export const isMediaType = (mode: string): boolean => /^[\w*.+-]+\/[\w*.+-]+\s*(;|$)/.test(mode);

/** Returns the mode lists of the card and of its skills. */
export function getModeLists(card: JsonObject): ModeList[] {
  const listOwnModes = (owner: JsonObject, pointer: string, keys: string[]): ModeList[] =>
    keys.filter((key) => Array.isArray(owner[key])).map((key) => ({ owner, key, pointer: `${pointer}/${key}` }));
  return [
    ...listOwnModes(card, "", ["defaultInputModes", "defaultOutputModes"]),
    ...asArray(card.skills).flatMap((skill, index) =>
      listOwnModes(asObject(skill), `/skills/${index}`, ["inputModes", "outputModes"]),
    ),
  ];
}
