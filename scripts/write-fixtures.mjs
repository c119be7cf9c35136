// Records what R and scikit-fuzzy compute, so that the tests need neither.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gaussianGroups } from "./lib/gaussian-groups.mjs";
import { askPeer } from "./lib/peers.mjs";
import { root } from "./lib/shell.mjs";

/** @param {number} value */
const toThreeDecimals = (value) => Number(value.toFixed(3));

/**
 * @param {number} size
 * @param {number} dimensions
 * @returns {string} the file's path
 */
function writeGroups(size, dimensions) {
  const path = `tests/fixtures/groups-${dimensions}d.json`;
  const rows = gaussianGroups({ size, dimensions, groups: 4, seed: dimensions });
  const points = rows.map((row) => row.map(toThreeDecimals));
  writeFileSync(join(root, path), `${JSON.stringify({ points })}\n`);
  return path;
}

/**
 * The start lies beside evenly spaced rows: scikit-fuzzy does not treat a distance of zero exactly.
 * @param {string} data the path of a file with points
 * @param {number} k
 */
function pointsAndStart(data, k) {
  /** @type {number[][]} */
  const points = JSON.parse(readFileSync(join(root, data), "utf8")).points;
  const spacing = Math.floor(points.length / (k + 1));
  const rows = points.filter((_, row) => row % spacing === 0).slice(0, k);
  return { points, start: rows.map((row) => row.map((value) => toThreeDecimals(value + 0.013))) };
}

/**
 * Writes one case a line.
 * @param {string} name
 * @param {object[]} cases
 */
function writeCases(name, cases) {
  const lines = cases.map((entry) => JSON.stringify(entry)).join(",\n");
  writeFileSync(join(root, "tests", "fixtures", name), `[\n${lines}\n]\n`);
}

const dataSets = [
  "web/data/ruspini.json",
  "web/data/faithful.json",
  "tests/fixtures/iris.json",
  writeGroups(61, 1),
  writeGroups(301, 2),
  writeGroups(99, 5),
  writeGroups(43, 22),
];

writeCases(
  "r-lloyd.json",
  dataSets.flatMap((data) =>
    [2, 4, 7].map((k) => {
      const { points, start } = pointsAndStart(data, k);
      const { version, iterations, labels } = askPeer("R", { points, start, iterations: 1000 });
      return { source: `R ${version}`, data, start, iterations, labels };
    }),
  ),
);

writeCases(
  "scikit-fuzzy.json",
  dataSets.flatMap((data) =>
    [1.3, 2, 3.5].map((m) => {
      const { points, start } = pointsAndStart(data, 3);
      const answer = askPeer("scikit-fuzzy", { points, start, iterations: 8, m });
      const { version, iterations, centers } = answer;
      return { source: `scikit-fuzzy ${version}`, data, start, m, iterations, centers };
    }),
  ),
);
