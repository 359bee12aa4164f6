// Bundles the source for the tests, outside the repository. .ci/run verifies that dist/ is up to date.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setUp(project) {
  const parent = mkdtempSync(join(tmpdir(), "drift-bundle-"));
  const directory = join(parent, "dist");
  const buildBundle = () =>
    void execFileSync(process.execPath, ["scripts/bundle.mjs", directory], { cwd: project.config.root, stdio: "inherit" });
  buildBundle();
  project.onTestsRerun(buildBundle);
  project.provide("bundle", directory);
  return () => rmSync(parent, { recursive: true });
}
