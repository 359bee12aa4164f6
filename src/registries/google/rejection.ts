import type { WriteRejection, WriteState } from "../../model/write.ts";
import { CheckError } from "../../util/errors.ts";
import { asArray, asObject, asString, type JsonObject } from "../../util/values.ts";

/** A path below a spec's content, or a quoted name after the word "field". */
const FIELD_IN_MESSAGE = /\bcontent\.([\w.[\]]*[\w\]])|\bfield:? ["'`]([\w.[\]]+)["'`]|\b(\w+\[\d+\](?:[\w.[\]]*[\w\]])?)/;

/** Parses a `google.rpc.Status`. The field comes from a BadRequest detail, or else from the message. */
export function parseRejection(status: JsonObject): WriteRejection {
  const message = asString(status.message) ?? `error code ${Number(status.code)}`;
  const [violation] = asArray(status.details).flatMap((detail) => asArray(asObject(detail).fieldViolations).map(asObject));
  const field = [asString(violation?.field) ?? "", message]
    .flatMap((text) => FIELD_IN_MESSAGE.exec(text.slice(0, 2000))?.slice(1) ?? [])
    .find(Boolean);
  const description = asString(violation?.description);
  return { message: description && !message.includes(description) ? `${message} ${description}` : message, field };
}

/** A write that gets HTTP 400 or 409 was rejected for its content. Rethrows any other `error`. */
export function convertRejection(error: unknown): WriteState {
  const { status = 0, apiError } = error instanceof CheckError ? error.details : {};
  if (apiError && [400, 409].includes(status)) return { rejection: parseRejection(apiError) };
  throw error;
}
