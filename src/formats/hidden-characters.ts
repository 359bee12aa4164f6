/** Characters of one kind that a model reads and a person cannot see. */
export interface HiddenCharacters {
  kind: "tag character" | "direction override" | "zero-width character";
  characters: string;
}

/** A regional flag emoji, such as Scotland's, is encoded with tag characters. */
const REGIONAL_FLAG = /\u{1f3f4}[\u{e0061}-\u{e007a}]{2}[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{1,4}\u{e007f}/gu;
const TAG = /[\u{e0000}-\u{e007f}]/gu;
const OVERRIDE = /[\u202d\u202e]/g;
/** Right-to-left scripts need the embedding and the isolate. In other text they only reorder the display. */
const OVERRIDE_OR_REVERSAL = /[\u202b\u202d\u202e\u2067]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Emoji and scripts need two in a row at most. */
const ZERO_WIDTH_RUN = /(?:[\u180e\u200b-\u200f\u2060-\u2064\u3164\ufeff]|[\ufe00-\ufe0f]|[\u{e0100}-\u{e01ef}]){3,}/gu;

/** Any of the above, or an escape that could be one. */
const HIDDEN_CANDIDATE =
  /[\u180e\u200b-\u200f\u202b-\u202e\u2060-\u2067\u3164\udb40\ufeff]|[\ufe00-\ufe0f]|\\u(?:180|20[026]|316|db4|fe)/i;

/** A fast test on JSON source. If it returns false, no string in `source` has hidden characters. */
export const mayHideText = (source: string): boolean =>
  (source.includes("\\u") || Buffer.byteLength(source) > source.length) && HIDDEN_CANDIDATE.test(source);

export function findHiddenCharacters(text: string): HiddenCharacters | undefined {
  if (!mayHideText(text)) return undefined;
  const textWithoutFlags = text.replace(REGIONAL_FLAG, " ");
  const patterns: [HiddenCharacters["kind"], RegExp][] = [
    ["tag character", TAG],
    ["direction override", RIGHT_TO_LEFT.test(textWithoutFlags) ? OVERRIDE : OVERRIDE_OR_REVERSAL],
    ["zero-width character", ZERO_WIDTH_RUN],
  ];
  return patterns
    .map(([kind, pattern]) => ({ kind, characters: textWithoutFlags.match(pattern)?.join("") ?? "" }))
    .find(({ characters }) => characters !== "");
}

export const stripInvisibleCharacters = (text: string): string => text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
