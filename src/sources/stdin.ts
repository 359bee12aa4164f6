import type { Readable } from "node:stream";
import { parseSpec } from "../formats/spec.ts";
import type { LoadedSpec } from "../model/spec.ts";
import type { Target } from "../model/target.ts";
import { raceWithSignal } from "../util/deadline.ts";
import { CheckError, getErrorMessage } from "../util/errors.ts";
import { createSizeError, MAX_SPEC_BYTES } from "../util/limits.ts";
import type { Runtime } from "../util/runtime.ts";
import { getOrInsertComputed } from "../util/values.ts";

async function readToEnd(stdin: ReturnType<Runtime["getStdin"]>): Promise<Buffer> {
  if (stdin.isTTY) throw new CheckError('The card is "-", but standard input is a terminal. Pipe the card in, or name its file.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stdin) {
      size += chunk.length;
      if (size > MAX_SPEC_BYTES) throw createSizeError("Standard input", MAX_SPEC_BYTES);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof CheckError ? error : new CheckError(`Standard input cannot be read: ${getErrorMessage(error)}`);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.toString().trim() !== "") return bytes;
  throw new CheckError('The card is "-", but standard input is empty. Check that the command before the pipe prints the card.');
}

/** A stream can be read only once, and `wait` loads each target repeatedly. */
const inputs = new WeakMap<Readable, Promise<Buffer>>();

export async function readStandardInput({ file, options }: Target, runtime: Runtime): Promise<LoadedSpec> {
  const input = getOrInsertComputed(inputs, runtime.getStdin(), readToEnd);
  return { ...parseSpec(file, await raceWithSignal(input, runtime.deadline), options), hasNoFile: true };
}
