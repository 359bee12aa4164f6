import { decodeText } from "../../formats/document.ts";
import { CheckError } from "../../util/errors.ts";
import { readFileData } from "../../util/files.ts";
import { MAX_CATALOG_BYTES } from "../../util/limits.ts";
import { asObject, asString, type JsonObject } from "../../util/values.ts";

const MAX_FORMAT_VERSION = 1;
const SHOW_HINT = 'Run "terraform plan -out=tfplan", then "terraform show -json tfplan > plan.json", and name plan.json.';
const LOG_FILE_MESSAGE = `This is the log of "terraform plan -json", which has no values. ${SHOW_HINT}`;

/** Enough of a file's start to identify the command that wrote it. */
const SAMPLE_LENGTH = 4096;
const WRAPPER_LINE = /^(?:\[command\]|::(?:debug|set-output)\b)/m;

/** Includes neither the parser's message nor an excerpt, because a plan contains plaintext secrets. */
function describeParseError(text: string): string {
  const start = text.slice(0, SAMPLE_LENGTH).trimStart();
  if (start === "") return `The file is empty, as when the command that writes it has failed. ${SHOW_HINT}`;
  if (/^\{"@level"/m.test(start)) return LOG_FILE_MESSAGE;
  if (WRAPPER_LINE.test(start) || text.includes("\n::debug::")) {
    return 'The wrapper of setup-terraform has added its own lines to the plan. Give that step "terraform_wrapper: false", or setup-opentofu "tofu_wrapper: false".';
  }
  const cause = start.startsWith("{") ? "it is truncated, or contains other output" : 'it is not what "show -json" prints';
  return `The plan is not JSON: ${cause}. ${SHOW_HINT}`;
}

export const isPlan = (output: JsonObject): boolean => "planned_values" in output || "resource_changes" in output;

/** An empty state has only its versions. */
const isState = (output: JsonObject): boolean =>
  "values" in output || Object.keys(output).every((key) => key.endsWith("_version"));

function validateOutput(output: JsonObject): string | undefined {
  if ("@level" in output) return LOG_FILE_MESSAGE;
  if ("lineage" in output) {
    return 'This is a state as Terraform stores it. Run "terraform show -json > state.json", and name state.json.';
  }
  const major = Number.parseInt(asString(output.format_version) ?? "", 10);
  if (major > MAX_FORMAT_VERSION) {
    return `The plan has format_version ${major}, and this release reads up to ${MAX_FORMAT_VERSION}. Update agent-registry-drift.`;
  }
  if (output.errored === true)
    return 'The plan errored, so it is incomplete. Fix the errors that "terraform plan" reported, and plan again.';
  if (major >= 0 && (isPlan(output) || isState(output))) return undefined;
  return `This is JSON, but neither a plan nor a state. ${SHOW_HINT}`;
}

/** Reads the output of `terraform show -json`, for a plan or a state. */
export function readShowOutput(file: string, root: string): JsonObject {
  const contents = readFileData(file, MAX_CATALOG_BYTES, { root });
  if (contents.slice(0, 4).toString() === "PK\x03\x04") {
    throw new CheckError('This is a binary plan. Run "terraform show -json tfplan > plan.json" on it, and name plan.json.', {
      file,
    });
  }
  const text = decodeText(contents, "The plan", file);
  let output: JsonObject;
  try {
    output = asObject(JSON.parse(text));
  } catch {
    throw new CheckError(describeParseError(text), { file });
  }
  const validationError = validateOutput(output);
  if (validationError) throw new CheckError(validationError, { file });
  return output;
}
