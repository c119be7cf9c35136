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
 * @property {number} [starts] R then makes this many random starts, with as many clusters as `start`
 *
 * @typedef {object} Answer
 * @property {string} version the tool's
 * @property {number[]} centers in row order
 * @property {number[]} labels counted from 0
 * @property {number} iterations
 * @property {number} [objective] R's sum of squares
 * @property {number[]} [increases] of Ward's merges, which fastcluster gives in place of a clustering
 * @property {number} milliseconds of the fastest run
 */

const programs = join(await condaEnvironment("peers"), "bin");

const commands = {
  R: { program: "Rscript", args: ["--vanilla", "scripts/peers/lloyd.R"] },
  "scikit-learn": { program: "python", args: ["-I", "scripts/peers/scikit.py", "scikit-learn"] },
  "scikit-fuzzy": { program: "python", args: ["-I", "scripts/peers/scikit.py", "scikit-fuzzy"] },
  fastcluster: { program: "python", args: ["-I", "scripts/peers/scikit.py", "fastcluster"] },
};

/**
 * Has another tool solve a problem. Its script gets FILE DIMENSIONS K ITERATIONS SECONDS and then M
 * or STARTS, if there is one. FILE holds the start and then the points as doubles in row order. The
 * script prints an Answer as JSON.
 * @param {keyof typeof commands} tool
 * @param {Problem} problem
 * @param {number} [seconds] the run is repeated for this long
 * @returns {Answer}
 */
export function askPeer(tool, { points, start, iterations, m, starts }, seconds = 0) {
  const folder = mkdtempSync(join(tmpdir(), "clusterlab-"));
  try {
    const file = join(folder, "rows");
    writeFileSync(file, new Float64Array([...start, ...points].flat()));
    const own = [m, starts].filter(Boolean);
    const settings = [points[0]?.length, start.length, iterations, seconds, ...own];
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
