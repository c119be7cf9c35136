// The calls that have no peer, at their usual size and at ten times that.

import { gaussianGroups } from "../../scripts/lib/gaussian-groups.mjs";
import { printRow, threeDigits } from "./table.mjs";
import { fastest } from "./timing.mjs";
import { lab } from "./tools.mjs";

const k = 4;
const twentyIterations = { k, tolerance: 0, maxIterations: 20 };

const clustering = (options) => (points) => () => lab.cluster(points, options);

const validityOf = (options) => (points) => {
  const result = lab.cluster(points, options);
  return () => lab.validity(points, result);
};

const optimum = (points) => () => lab.optimum(points, { k: 3, timeLimit: 2 });

function reading(points) {
  const header = [...points[0].map((_, column) => `x${column}`), "group"];
  const rows = points.map((row, index) => [...row.map((x) => x.toFixed(4)), "abc"[index % 3]]);
  const bytes = new TextEncoder().encode([header, ...rows].map((row) => row.join(",")).join("\n"));
  return () => lab.readTable(bytes);
}

/** A name, the usual size, the columns, and what makes the timed call from the points. */
const features = [
  ...["pcm", "gk", "gg", "lines", "shells"].map((method) => [
    `${method}, 20 iterations`,
    1000,
    2,
    clustering({ method, ...twentyIterations }),
  ]),
  ["gk, 20 iterations", 400, 22, clustering({ method: "gk", ...twentyIterations })],
  ["Hartigan", 1000, 2, clustering({ method: "hartigan", k })],
  ["Hartigan", 400, 22, clustering({ method: "hartigan", k })],
  ["K-Means with its steps", 1000, 2, clustering({ k, steps: true })],
  ["K-Means from Ward's partition", 1000, 2, clustering({ k, start: "ward" })],
  ["Ward", 400, 22, (points) => () => lab.ward(points)],
  ["Silhouette", 1000, 2, validityOf({ k })],
  ["Fuzzy validity and silhouette", 1000, 2, validityOf({ method: "fcm", k })],
  ["Exact optimum, k = 3", 30, 2, optimum],
  ["readTable", 10_000, 10, reading],
];

/** Undefined for a search that ran out of time. */
async function leastTime(call) {
  const { result, milliseconds } = await fastest(call);
  return result.proven === false ? undefined : milliseconds;
}

/** Prints a Markdown table of the features whose name is wanted. */
export async function measureFeatures(isWanted, seed) {
  const chosen = features.filter(([name]) => isWanted(`features ${name}`));
  if (chosen.length === 0) return;
  printRow("Feature", "Usual size", "ms", "Ten times the rows, ms", "Growth");
  printRow("---", "--:", "--:", "--:", "--:");
  for (const [name, rows, dimensions, prepare] of chosen) {
    const timeAt = (size) =>
      leastTime(prepare(gaussianGroups({ size, dimensions, groups: k, seed })));
    const usual = await timeAt(rows);
    const large = await timeAt(10 * rows);
    printRow(
      name,
      `${rows.toLocaleString("en")} × ${dimensions}`,
      ...[usual, large].map((time) => (time ? threeDigits(time) : "not proven in time")),
      usual && large ? threeDigits(large / usual) : "",
    );
  }
  console.log();
}
