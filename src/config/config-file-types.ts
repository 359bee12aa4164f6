import type { SourceDocument } from "../formats/document.ts";
import type { RuleLevels } from "../model/diagnostic.ts";
import type { TargetDefinition } from "../model/target.ts";
import type { PathPredicate } from "./find-files.ts";
import type { PartialSettings } from "./settings.ts";
import { createChoiceType } from "./value-types.ts";

/** An item of `targets` has exactly one of these keys. A `discover` item has the kind "card". */
export const TARGET_KEYS = ["card", "skill", "endpoint", "mcp", "terraform", "discover"] as const;
export type TargetKind = Exclude<(typeof TARGET_KEYS)[number], "discover">;

export const RULE_LEVEL = createChoiceType("off", "notice", "warning", "error");

export interface IgnoreItem {
  rule: string;
  subject?: string;
  /** Relative to the repository's root, as is `basePath`. If undefined, the item covers every file. */
  glob?: string;
  /** Every file that the item covers is this path or is below it. */
  basePath: string;
  coversFile: PathPredicate;
  pointer: string;
}

export interface ConfigTarget extends TargetDefinition {
  kind: TargetKind;
  overrides: PartialSettings;
  rules: RuleLevels;
}

export interface ConfigFile {
  document: SourceDocument;
  overrides: PartialSettings;
  rules: RuleLevels;
  ignore: IgnoreItem[];
  targets?: ConfigTarget[];
}
