// These tests need act, actionlint, OpenTofu, ShellCheck, jq and a network namespace. `.ci/run` provides them.
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// They run the committed bundle, as a workflow does.
const bundle = fileURLToPath(new URL("../../dist", import.meta.url));

export default defineConfig({ test: { include: ["test/runner/*.runner.ts"], testTimeout: 120_000, provide: { bundle } } });
