import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    maxWorkers: availableParallelism(),
    // Loading the compilers and warming the simulator again for every file would take longer than most tests.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
