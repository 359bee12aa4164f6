import { buildReport } from "../../engine/report/build-report.ts";
import { AmbiguousMigrationError } from "../../formats/a2a/migrate.ts";
import { formatLogLine, renderText } from "../../reporters/text.ts";
import { CheckError } from "../../util/errors.ts";
import { quoteText } from "../../util/format.ts";
import type { Runtime } from "../../util/runtime.ts";
import { redactSecrets } from "../../util/secrets.ts";
import { Workspace } from "../../util/workspace.ts";
import { replaceFile } from "../../util/write-files.ts";
import type { CommandArguments } from "../command.ts";
import { renderTarget } from "./document.ts";
import { assertReplaceable } from "./output-file.ts";
import { selectTarget } from "./select-target.ts";
import { DESTINATIONS, type Destination } from "./validate.ts";

function getOutputPath(given: string = DESTINATIONS[0]): Destination {
  const destination = DESTINATIONS.find((name) => name === given);
  if (destination) return destination;
  throw new CheckError(`The flag --for is ${quoteText(given)}, but must be ${DESTINATIONS.join(" or ")}.`);
}

async function renderTo({ overrides, flags }: CommandArguments, runtime: Runtime): Promise<number> {
  const destination = getOutputPath(flags.for);
  if (flags.output === "") throw new CheckError("The flag --output needs a value.");
  const output = flags.output === "-" ? undefined : flags.output;
  const { runConfig, target } = await selectTarget(overrides, new Workspace(), runtime);
  const { text, findings, notes } = await renderTarget(target, runConfig, destination);
  const outcome = { findings, hasFailed: text === undefined, targets: [], notes: [], errors: [], ignoredCount: 0 };
  if (findings.length > 0) runtime.stderr.write(renderText(buildReport(outcome)));
  if (text === undefined) return 1;
  if (output !== undefined) await assertReplaceable(output, text, target, runConfig);
  runtime.stderr.write(notes.map((note) => formatLogLine("note", redactSecrets(note))).join(""));
  if (output === undefined) runtime.stdout.write(text);
  else await replaceFile(output, text);
  return 0;
}

/** Standard output gets the complete document or nothing, so that a pipe never receives a partial one. */
export function runRenderCommand(args: CommandArguments, runtime: Runtime): Promise<number> {
  return renderTo(args, runtime).catch((error) => {
    if (!(error instanceof AmbiguousMigrationError)) throw error;
    runtime.stderr.write(
      formatLogLine("error", redactSecrets(`The card cannot be rendered for Gemini Enterprise: ${error.message}.`)),
    );
    return 1;
  });
}
