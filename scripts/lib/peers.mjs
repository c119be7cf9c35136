import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { condaEnvironment } from "./conda.mjs";
import { root } from "./shell.mjs";

/**
 * @typedef {object} Problem
 * @property {number[][]} points
 * @property {number[][]} start the first centres
 * @property {number} iterations K-Means stops here at the latest, fuzzy c-means exactly here
 * @property {number} [m]
 *
 * @typedef {object} Answer
 * @property {string} version the tool's
 * @property {number[]} centers in row order
 * @property {number[]} labels counted from 0
 * @property {number} iterations
 * @property {number} milliseconds of the fastest run
 */

const programs = join(await condaEnvironment("peers"), "bin");

const commands = {
  R: { program: "Rscript", args: ["--vanilla", "scripts/peers/lloyd.R"] },
  "scikit-learn": { program: "python", args: ["-I", "scripts/peers/scikit.py", "scikit-learn"] },
  "scikit-fuzzy": { program: "python", args: ["-I", "scripts/peers/scikit.py", "scikit-fuzzy"] },
};

/**
 * Has another tool solve a problem. Its script gets FILE DIMENSIONS K ITERATIONS SECONDS [M], where
 * FILE holds the start and then the points as doubles in row order, and prints an Answer as JSON.
 * @param {keyof typeof commands} tool
 * @param {Problem} problem
 * @param {number} [seconds] the run is repeated for this long
 * @returns {Answer}
 */
export function askPeer(tool, { points, start, iterations, m }, seconds = 0) {
  const folder = mkdtempSync(join(tmpdir(), "clusterlab-"));
  try {
    const file = join(folder, "rows");
    writeFileSync(file, new Float64Array([...start, ...points].flat()));
    const settings = [start[0]?.length, start.length, iterations, seconds, ...(m ? [m] : [])];
    const { program, args } = commands[tool];
    const output = execFileSync(join(programs, program), [...args, file, ...settings.map(String)], {
      cwd: root,
      env: { ...process.env, PATH: [programs, process.env.PATH].join(delimiter) },
      encoding: "utf8",
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    return JSON.parse(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
