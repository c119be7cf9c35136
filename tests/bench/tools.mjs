// Each tool takes a Problem of scripts/lib/peers.mjs and gives the parts of an Answer that are
// compared.

import { kmeans } from "ml-kmeans";
import skmeans from "skmeans";
import { load } from "../../dist/clusterlab.mjs";
import { askPeer } from "../../scripts/lib/peers.mjs";
import { fastest, secondsPerTool } from "./timing.mjs";

export const lab = await load();

/** Longer than a native peer gets, because Node optimises the code only while it runs. */
const ourSeconds = 0.6;

async function ourRun({ points, start, iterations, m }) {
  const method = m ? { method: "fcm", m, tolerance: 0 } : { method: "kmeans" };
  const options = { ...method, start: { centers: start }, maxIterations: iterations };
  const { result, milliseconds } = await fastest(() => lab.cluster(points, options), ourSeconds);
  return { ...result, centers: result.centers.flat(), milliseconds };
}

async function ourCensus({ points, start, iterations, starts }) {
  const options = { k: start.length, start: "random-points", starts, maxIterations: iterations };
  const { result, milliseconds } = await fastest(() => lab.census(points, options), ourSeconds);
  return { objective: result.minima[0].objective, milliseconds };
}

async function ourWard({ points }) {
  const { result, milliseconds } = await fastest(() => lab.ward(points), ourSeconds);
  return { increases: result.merges.map(({ increase }) => increase), milliseconds };
}

export const clusterlab = { run: ourRun, census: ourCensus, ward: ourWard };

async function mlKMeans({ points, start, iterations }) {
  const options = { initialization: start, maxIterations: iterations, tolerance: 0 };
  const { result, milliseconds } = await fastest(() => kmeans(points, start.length, options));
  return { centers: result.centroids.flat(), labels: result.clusters, milliseconds };
}

async function skMeans({ points, start, iterations }) {
  // skmeans writes into the centres that it is given.
  const freshStart = () => start.map((row) => [...row]);
  const { result, milliseconds } = await fastest(() =>
    skmeans(points, start.length, freshStart(), iterations),
  );
  return { centers: result.centroids.flat(), labels: result.idxs, milliseconds };
}

const native = (tool) => (problem) => askPeer(tool, problem, secondsPerTool);

export const peers = {
  "scikit-learn": native("scikit-learn"),
  "scikit-fuzzy": native("scikit-fuzzy"),
  fastcluster: native("fastcluster"),
  R: native("R"),
  "ml-kmeans": mlKMeans,
  skmeans: skMeans,
};
