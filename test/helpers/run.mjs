// Runs the CLI and the action, in process or from the bundle, each in its own directory and environment.
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, inject, onTestFinished, vi } from "vitest";
import { runAction as runActionMain } from "../../src/action/run-action.ts";
import { runCli } from "../../src/cli/run-cli.ts";
import { startRegistry, TOKEN } from "./fake-registry.mjs";
import { createTestRuntime } from "./runtime.mjs";
import { startServer } from "./server.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const CONFIG = ".github/agent-registry-drift.yml";

export const serializeFile = (value) =>
  typeof value === "string" || Buffer.isBuffer(value) ? value : `${JSON.stringify(value, null, 2)}\n`;

/** A value of null deletes the file. */
export function writeFiles(directory, files) {
  for (const [path, value] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    if (value === null) rmSync(join(directory, path));
    else writeFileSync(join(directory, path), serializeFile(value));
  }
  return directory;
}

export function createTempDirectory(files = {}) {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "drift-test-")));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return writeFiles(directory, files);
}

export const readText = (directory, path) => readFileSync(join(directory, path), "utf8");
export const readJson = (directory, path) => JSON.parse(readText(directory, path));

const GIT_CONFIG = [
  "user.name=test",
  "user.email=test@example.com",
  "init.defaultBranch=main",
  "maintenance.auto=false",
  "core.abbrev=40",
];

export function runGit(cwd, ...args) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_TEMPLATE_DIR: "" };
  const options = GIT_CONFIG.flatMap((setting) => ["-c", setting]);
  return execFileSync("git", [...options, ...args], { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
}

export function commitFiles(directory, files) {
  writeFiles(directory, files);
  runGit(directory, "add", "--all");
  return runGit(directory, "commit", "--allow-empty", "--message=change").match(/[\da-f]{40}/)[0];
}

export function createRepository(files) {
  const directory = createTempDirectory();
  runGit(directory, "init");
  commitFiles(directory, files);
  return directory;
}

const toResult = (status, stdout, stderr) => ({ status, stdout, stderr, output: stdout + stderr });

/** HOME is the test's directory, so that no real credentials are found. */
const createEnvironment = (directory, env) => ({ PATH: process.env.PATH, HOME: directory, ...env });

/** Runs `script` ("cli.js" or "index.js") from the bundle in a child process. */
export function runBundle(script, directory, args = [], env = {}, input = "") {
  const options = { cwd: directory, env: createEnvironment(directory, env), maxBuffer: 1e9 };
  return new Promise((resolve) => {
    execFile(process.execPath, [join(inject("bundle"), script), ...args], options, (error, stdout, stderr) =>
      resolve(toResult(error ? error.code : 0, stdout, stderr)),
    )
      .stdin.on("error", () => {})
      .end(input);
  });
}

let lastRun = Promise.resolve();

/** Runs `main` in this process. Runs are serialized, because they share the working directory. */
function runInProcess(main, directory, env, input) {
  lastRun = lastRun.then(async () => {
    const [previousDirectory, previousEnv] = [process.cwd(), process.env];
    process.env = createEnvironment(directory, env);
    const runtime = createTestRuntime(process.env, input);
    // @actions/core writes to the process's own stream.
    const stdoutSpy = vi.spyOn(process.stdout, "write").mockImplementation((text) => runtime.stdout.write(text));
    process.chdir(directory);
    try {
      return toResult(await main(runtime), runtime.stdout.text, runtime.stderr.text);
    } finally {
      stdoutSpy.mockRestore();
      process.chdir(previousDirectory);
      process.env = previousEnv;
    }
  });
  return lastRun;
}

export const runCommand = (directory, args = [], env = {}, input = "") =>
  runInProcess((runtime) => runCli(args, runtime), directory, env, input);

/** Returns a sorted "<rule> <severity>" string for each finding, excluding notices whose status is not "pending". */
const summarizeFindings = ({ findings }) =>
  findings
    .filter(({ severity, status }) => severity !== "notice" || status === "pending")
    .map(({ rule, severity }) => `${rule} ${severity}`)
    .sort();

export async function runCheck(cwd, args = [], env = {}) {
  const run = await runCommand(cwd, ["check", "--format=json", ...args], env);
  const report = JSON.parse(run.stdout);
  return { ...run, ...report, report, findingSummaries: summarizeFindings(report) };
}

const unescapeCommand = (text) => text.replace(/%(0A|0D|3A|2C|25)/g, (code) => decodeURIComponent(code));

/** Parses the GitHub Actions workflow commands in `log`. */
export function parseWorkflowCommands(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, properties = "", message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? [];
    const pairs = properties
      .split(",")
      .filter(Boolean)
      .map((pair) => /^([^=]*)=?(.*)$/.exec(pair).slice(1).map(unescapeCommand));
    return name ? { name, ...Object.fromEntries(pairs), message: unescapeCommand(message) } : [];
  });
}

export async function runAction(workspace, inputs = {}, env = {}, { useBundle = false } = {}) {
  const tempDirectory = createTempDirectory({ output: "", summary: "" });
  const actionEnv = {
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: join(tempDirectory, "output"),
    GITHUB_STEP_SUMMARY: join(tempDirectory, "summary"),
    RUNNER_TEMP: tempDirectory,
    ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    ...env,
  };
  const run = await (useBundle
    ? runBundle("index.js", workspace, [], actionEnv)
    : runInProcess(runActionMain, workspace, actionEnv));
  const outputs = Object.fromEntries(
    [...readText(tempDirectory, "output").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
  const report = JSON.parse(readFileSync(outputs["report-file"], "utf8"));
  const annotations = parseWorkflowCommands(run.output).filter(({ name }) => name !== "add-mask");
  return {
    ...run,
    ...report,
    report,
    outputs,
    annotations,
    summary: readText(tempDirectory, "summary"),
    findingSummaries: summarizeFindings(report),
  };
}

/** Starts a loopback server that closes when the test finishes. */
export async function startTestServer(handle) {
  const server = await startServer(handle);
  onTestFinished(server.close);
  return server;
}

/** Starts a fake registry, and returns it with the flags, environment variables and inputs that connect to it. */
export async function startTestRegistry(resources) {
  const registry = await startRegistry(resources);
  onTestFinished(registry.close);
  // Only a test that has called `enableWrites` may send a write.
  onTestFinished(() => void (registry.handleWrite || expect(registry.listWrites()).toEqual([])));
  const settings = { project: "acme", location: "global", "api-endpoint": registry.origin };
  const flags = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const env = { GOOGLE_OAUTH_ACCESS_TOKEN: TOKEN };
  const inputs = { ...settings, "access-token": TOKEN };
  return Object.assign(registry, {
    flags,
    env,
    inputs,
    check: (directory, extraValues = [], extra = {}) => runCheck(directory, [...flags, ...extraValues], { ...env, ...extra }),
  });
}
