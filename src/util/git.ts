import { spawnSync } from "node:child_process";

const MAX_OUTPUT_BYTES = 1024 ** 3;

/** Runs git without a shell. Returns its output, or undefined if it fails or is not installed. */
export function runGit(root: string, args: string[], input?: string): Buffer | undefined {
  const { status, stdout } = spawnSync("git", args, { cwd: root, input, maxBuffer: MAX_OUTPUT_BYTES });
  return status === 0 ? stdout : undefined;
}

export const splitGitOutput = (output: Buffer | undefined): string[] | undefined => output?.toString().split("\0").slice(0, -1);
