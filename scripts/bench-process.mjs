// Runs and measures one child process of the benchmark.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { memoizeOnce } from "../src/util/values.ts";
import { TOKEN } from "../test/helpers/fake-registry.mjs";

export const CLI_SCRIPT = resolve(process.env.DIST ?? "dist", "cli.js");
export const ACTION_SCRIPT = resolve(process.env.DIST ?? "dist", "index.js");

const tempRoot = mkdtempSync(join(tmpdir(), "drift-bench-"));
process.on("exit", () => rmSync(tempRoot, { recursive: true }));
const getTempPath = (name) => join(tempRoot, name);

export const createTempDirectory = () => mkdtempSync(getTempPath("case-"));

/** Returns a getter for a new directory. Its first call passes the directory to `writeContents`. */
export const createLazyDirectory = (writeContents) =>
  memoizeOnce(() => {
    const directory = createTempDirectory();
    writeContents?.(directory);
    return directory;
  });

export const formatFlags = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

export const createActionEnvironment = (inputs) => ({
  ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
  "INPUT_REPORT-FILE": getTempPath("report.json"),
  GITHUB_OUTPUT: getTempPath("output"),
  GITHUB_STEP_SUMMARY: getTempPath("summary"),
});

/**
 * Runs Node, and returns the wall time in milliseconds. Throws unless the exit status is `expectedStatus`. Only PATH is
 * inherited, because NODE_EXTRA_CA_CERTS would add tens of milliseconds to every run.
 */
export async function runProcess(name, { getDirectory, args, getExtraArgs, env, setUp, expectedStatus = 0 }, nodeFlags = []) {
  const [cwd, allArgs] = [getDirectory(), [...nodeFlags, ...args, ...(getExtraArgs?.() ?? [])]];
  setUp?.();
  for (const file of ["output", "summary", "report.json"]) writeFileSync(getTempPath(file), "");
  const startTime = performance.now();
  const child = spawn(process.execPath, allArgs, {
    cwd,
    env: { PATH: process.env.PATH, GOOGLE_OAUTH_ACCESS_TOKEN: TOKEN, ...env },
  });
  child.stdout.resume();
  const stderrChunks = child.stderr.toArray();
  const [status] = await once(child, "close");
  if (status === expectedStatus) return performance.now() - startTime;
  throw new Error(`"${name}" exited with status ${status}, expected ${expectedStatus}: ${(await stderrChunks).join("")}`);
}

const PEAK_KILOBYTES =
  process.platform === "linux"
    ? 'fs.readFileSync("/proc/self/status", "utf8").match(/VmHWM:\\s*(\\d+)/)[1]'
    : "process.resourceUsage().maxRSS";
const USAGE = `JSON.stringify([${PEAK_KILOBYTES}, process.cpuUsage(), Object.keys(require.cache)])`;
const [preloadFile, usageFile] = [getTempPath("preload.cjs"), getTempPath("usage.json")];
writeFileSync(
  preloadFile,
  `const fs = require("node:fs"); process.on("exit", () => fs.writeFileSync(${JSON.stringify(usageFile)}, ${USAGE}));`,
);

/** Runs `row` with a preloaded script, and returns its peak memory, its CPU time and the modules that it loaded. */
export async function measureUsage(name, row) {
  await runProcess(name, row, ["--require", preloadFile]);
  const [kilobytes, { user, system }, modules] = JSON.parse(readFileSync(usageFile, "utf8"));
  return { peakMegabytes: Math.round(kilobytes / 1024), cpuMs: (user + system) / 1000, modules };
}
