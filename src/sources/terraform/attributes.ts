import type { UnknownValue } from "../../model/spec.ts";
import { asArray, asString } from "../../util/values.ts";

const getMember = (value: unknown, key: string | number): unknown =>
  typeof value === "object" && value !== null ? (value as Record<string | number, unknown>)[key] : undefined;

/** A mark is `true` at the path of the value that it covers, and applies to all descendants. */
const getMark = (marks: unknown, key: string | number): unknown => marks === true || getMember(marks, key);

/** A resource's values, or a part of them. All reads go through this class, which never returns a sensitive value. */
export class Attributes {
  private readonly value: unknown;
  private readonly unknown: unknown;
  private readonly sensitive: unknown[];

  constructor(value: unknown, unknown: unknown, sensitive: unknown[]) {
    this.value = value;
    this.unknown = unknown;
    this.sensitive = sensitive;
  }

  getChild(key: string | number): Attributes {
    const sensitive = this.sensitive.map((marks) => getMark(marks, key));
    return new Attributes(getMember(this.value, key), getMark(this.unknown, key), sensitive);
  }

  /** The reason why the value is unavailable, if it is. */
  get hiddenReason(): UnknownValue["reason"] | undefined {
    if (this.sensitive.includes(true)) return "sensitive";
    return this.unknown === true ? "computed" : undefined;
  }

  /** Terraform writes an unset string as null or as "". */
  get text(): string | undefined {
    return this.hiddenReason ? undefined : asString(this.value) || undefined;
  }

  get blocks(): Attributes[] {
    return asArray(this.value).map((_block, index) => this.getChild(index));
  }
}
