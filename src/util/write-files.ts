import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { CheckError, getErrorMessage } from "./errors.ts";

const createWriteError = (file: string, cause: unknown): CheckError =>
  new CheckError(`The file cannot be written: ${getErrorMessage(cause)}`, { file, cause });

/** Replaces `file` atomically, preserving its mode, owner and symbolic links. An interrupt leaves no temporary file. */
export async function replaceFile(file: string, text: string): Promise<void> {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    // A rename would replace a device or a pipe, such as /dev/stdout.
    if (stats && !stats.isFile()) return writeFileSync(file, text);
    if (stats?.size === Buffer.byteLength(text) && readFileSync(file, "utf8") === text) return;
    mkdirSync(dirname(file), { recursive: true });
    // Like git, this does not wait for the disk.
    await writeFileAtomic(file, text, { fsync: false });
  } catch (error) {
    throw createWriteError(file, error);
  }
}

/** Each write in progress takes a file descriptor and an exit handler. */
const WRITE_CONCURRENCY = 16;

/** Calls `write` for several items at a time, and returns the outcomes in the order of `items`. */
export async function writeConcurrently<T, R>(items: T[], write: (item: T) => Promise<R>): Promise<PromiseSettledResult<R>[]> {
  const { default: PQueue } = await import("p-queue");
  const queue = new PQueue({ concurrency: WRITE_CONCURRENCY });
  return Promise.allSettled(items.map((item) => queue.add(() => write(item))));
}

/** Writes each text to the path that is its key. Returns the error for each path that failed. */
export async function replaceFiles(texts: Map<string, string>): Promise<Map<string, CheckError>> {
  const entries = [...texts];
  const outcomes = await writeConcurrently(entries, ([file, text]) => replaceFile(file, text));
  return new Map(
    entries.flatMap(([file], index) => (outcomes[index]?.status === "rejected" ? [[file, outcomes[index].reason]] : [])),
  );
}

/** Waits about 30 s, which outlasts the 10 s after which a killed process's lock expires. */
const LOCK_RETRIES = { retries: 300, minTimeout: 5, maxTimeout: 100, randomize: true };

const readRegularFile = (file: string): Buffer =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : Buffer.alloc(0);

/**
 * Replaces `file` with the result of `createText`, which is called again if another process changes the file in the meantime.
 * `realPath` identifies the file for locking. Returns false, and writes nothing, if `createText` returns undefined.
 */
export async function updateFile(
  file: string,
  realPath: string,
  createText: () => Promise<string | undefined>,
): Promise<boolean> {
  const replaceIfUnchanged = async (previousBytes: Buffer, text: string): Promise<boolean> => {
    const { lock } = await import("proper-lockfile");
    mkdirSync(dirname(realPath), { recursive: true });
    const unlock = await lock(realPath, { realpath: false, retries: LOCK_RETRIES });
    try {
      const isUnchanged = readRegularFile(file).equals(previousBytes);
      if (isUnchanged) await replaceFile(file, text);
      return isUnchanged;
    } finally {
      await unlock();
    }
  };
  try {
    for (;;) {
      const previousBytes = readRegularFile(file);
      const text = await createText();
      if (text === undefined) return false;
      if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) await replaceFile(file, text);
      else if (!previousBytes.equals(Buffer.from(text)) && !(await replaceIfUnchanged(previousBytes, text))) continue;
      return true;
    }
  } catch (error) {
    throw error instanceof CheckError ? error : createWriteError(file, error);
  }
}
