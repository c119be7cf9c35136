import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Outside the checkout, so that a second clone reuses the toolchain. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "clusterlab");

/** A failure that its message explains in full. */
export class Failure extends Error {}

process.on("uncaughtException", (error) => {
  console.error(error instanceof Failure ? `\n${error.message}` : error);
  process.exit(1);
});

/**
 * @param {string[]} names
 * @returns {string | undefined} the path of the first of these programs that is on PATH
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program in the project's root with its output shown, and rejects if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<void>}
 */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    spawn(program, args, { cwd: root, stdio: "inherit", ...options })
      .on("error", reject)
      .on("close", (status) => {
        if (status === 0) resolve();
        else reject(new Failure(`Failed: ${[program, ...args.slice(0, 6)].join(" ")}`));
      });
  });
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string} what the program printed
 */
export function outputOf(program, args) {
  return spawnSync(program, args, { cwd: root, encoding: "utf8" }).stdout ?? "";
}
