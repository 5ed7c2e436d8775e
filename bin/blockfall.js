#!/usr/bin/env node
// Plain JavaScript with no static import of a package: on a fresh clone, only Node is there.
/* global console, process, URL */
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const ROOT = new URL("..", import.meta.url);

// Install scripts would only compile the espruino package's Bluetooth drivers; all that we use comes prebuilt.
const INSTALL = "npm install --no-save --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";

/**
 * @param {string} file
 * @returns {number} 0 for a missing file, such as the lockfile of an installed package.
 */
function modifiedMs(file) {
  return statSync(new URL(file, ROOT), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (modifiedMs("package-lock.json") > modifiedMs("node_modules/.package-lock.json")) {
  console.error("Installing the npm packages...");
  // Standard output is kept for the command's own result.
  const { status } = spawnSync(INSTALL, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error("The npm packages could not be installed.\nMend npm's error above, then try again.");
    process.exit(1);
  }
}

const { register } = await import("tsx/esm/api");
// A tsconfig.json in the user's folder must not change how this program runs.
register({ tsconfig: false });
await import("../scripts/cli.ts");
