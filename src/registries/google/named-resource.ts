import { quoteText } from "../../util/format.ts";
import { readNamedDocument } from "../../util/limits.ts";
import { asObject, asString } from "../../util/values.ts";

/** Returns the result of `read`. If `resource` has too many values, the error has its resource name. */
export const readNamedResource = <T>(resource: unknown, read: () => T): T =>
  readNamedDocument({ subject: `The resource ${quoteText(asString(asObject(resource).name) ?? "", 400)}` }, read);
