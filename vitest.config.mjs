import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/helpers/fresh-bundle.mjs",
    setupFiles: "test/helpers/reset-state.mjs",
    testTimeout: 60_000,
    chaiConfig: { truncateThreshold: 400 },
    isolate: false,
    coverage: { include: ["src/**/*.ts"], reporter: ["text-summary", "html"] },
    maxWorkers: "100%",
  },
});
