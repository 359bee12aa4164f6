import type { Skill } from "../formats/a2a/card.ts";
import type { AgentInterface } from "../formats/a2a/interfaces.ts";
import type { Tool } from "../formats/mcp/tool-spec.ts";
import type { UnknownValue } from "./spec.ts";

/** A value that differs between two documents. An absent value is undefined. */
export interface Difference {
  /** A pointer into the expected document. */
  pointer: string;
  expected: unknown;
  actual: unknown;
}

export interface SkillTag {
  skill: Skill;
  tag: string;
}

export interface SkillDiff {
  missing: Skill[];
  stale: Skill[];
  /** The first occurrence of each tag that only the expected version of a skill has. */
  missingTags: (SkillTag & { isKeyword: boolean })[];
  /** Tags that were removed from one skill and that another skill still has. */
  movedTags: SkillTag[];
  missingKeywords: string[];
  staleKeywords: string[];
}

export interface StaleInterface {
  actual: AgentInterface;
  replacement?: AgentInterface;
  /**
   * "unusable": no caller can reach the actual URL. "assigned": Agent Runtime assigned it, and the card has no Agent Runtime
   * URL.
   */
  cause: "url" | "binding" | "slash" | "unusable" | "assigned";
}

export interface InterfaceDiff {
  stale: StaleInterface[];
  /** Expected interfaces that are absent and replace no stale interface. */
  missing: AgentInterface[];
}

export interface ChangedTool {
  tool: Tool;
  actual: Tool;
  /** Their pointers are relative to the tool. */
  differences: Difference[];
}

export interface ToolDiff {
  missing: Tool[];
  stale: Tool[];
  changed: ChangedTool[];
}

/** "Missing" items are only in the expected entry, and "stale" items only in the actual entry. */
export interface Diff {
  /** The actual entry's A2A version, if it differs. */
  otherVersion?: string;
  skills: SkillDiff;
  interfaces: InterfaceDiff;
  tools: ToolDiff;
  metadata: Difference[];
  uncomparedParts: UncomparedPart[];
}

/** A part of a target that could not be compared. Drift issues store a digest of it, so a `code` never changes. */
export interface UncomparedPart {
  code:
    | "url"
    | "link"
    | "assigned-url"
    | "registered-url"
    | "changed-field"
    | "tool-schemas"
    | "stored-card"
    | "request"
    | "served"
    | `${UnknownValue["field"]}-${UnknownValue["reason"]}`;
  /** The URL, link or field concerned. */
  value?: string;
}
