import { execFile, execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { registerCard } from "../helpers/fake-writes.mjs";
import { commitFiles, createRepository, createTempDirectory, ROOT } from "../helpers/run.mjs";
import { createCard, createTaggedCard } from "../helpers/samples.mjs";
import { startWritableRegistry } from "../helpers/sync.mjs";

const runNpm = (cwd, ...args) => execFileSync("npm", [...args, "--offline", "--silent"], { cwd, encoding: "utf8" }).trim();

function createTarball() {
  const directory = createTempDirectory();
  return join(directory, runNpm(ROOT, "pack", `--pack-destination=${directory}`));
}

function createGitUrl() {
  const repository = createRepository({});
  for (const path of ["package.json", "action.yml", "dist"])
    cpSync(join(ROOT, path), join(repository, path), { recursive: true });
  commitFiles(repository, {});
  return `git+${pathToFileURL(repository)}`;
}

it.each([
  ["a tarball", createTarball],
  ["a git URL", createGitUrl],
])("runs check, catalog and sync --dry-run when installed from %s", async (_name, createPackage) => {
  const cwd = createTempDirectory({ "package.json": {}, "billing/agent-card.json": createTaggedCard("vat") });
  cpSync(join(ROOT, "fixtures/drifted"), join(cwd, "drifted"), { recursive: true });
  runNpm(cwd, "install", createPackage());
  const registry = await startWritableRegistry(registerCard(createCard()));
  const runInstalledCli = (...args) =>
    new Promise((resolve) => {
      const options = { cwd, env: { PATH: process.env.PATH, ...registry.env } };
      execFile(join(cwd, "node_modules/.bin/agent-registry-drift"), args, options, (error, stdout) =>
        resolve({ status: error?.code ?? 0, stdout }),
      );
    });

  expect(await runInstalledCli("check", "drifted")).toEqual({ status: 1, stdout: expect.stringContaining("Failed: 3 errors.") });
  expect(await runInstalledCli("catalog", ...registry.flags)).toEqual({
    status: 0,
    stdout: expect.stringContaining("Invoice Desk"),
  });
  const { stdout } = await runInstalledCli("sync", "billing", "--dry-run", "--format=json", ...registry.flags);
  expect(JSON.parse(stdout).operations).toMatchObject([{ action: "update", status: "planned" }]);
  expect(registry.listWrites()).toEqual([]);
});
