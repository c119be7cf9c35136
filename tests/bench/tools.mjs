// Each tool takes a Problem of scripts/lib/peers.mjs and gives { centers, labels, milliseconds }.

import { kmeans } from "ml-kmeans";
import skmeans from "skmeans";
import { load } from "../../dist/clusterlab.mjs";
import { askPeer } from "../../scripts/lib/peers.mjs";
import { fastest, secondsPerTool } from "./timing.mjs";

const lab = await load();

export function clusterlab({ points, start, iterations, m }) {
  const method = m ? { method: "fcm", m, tolerance: 0 } : { method: "kmeans" };
  const options = { ...method, start: { centers: start }, maxIterations: iterations };
  const { result, milliseconds } = fastest(() => lab.cluster(points, options));
  return { ...result, centers: result.centers.flat(), milliseconds };
}

function mlKMeans({ points, start, iterations }) {
  const options = { initialization: start, maxIterations: iterations, tolerance: 0 };
  const { result, milliseconds } = fastest(() => kmeans(points, start.length, options));
  return { centers: result.centroids.flat(), labels: result.clusters, milliseconds };
}

function skMeans({ points, start, iterations }) {
  // skmeans writes into the centres that it is given.
  const freshStart = () => start.map((row) => [...row]);
  const { result, milliseconds } = fastest(() =>
    skmeans(points, start.length, freshStart(), iterations),
  );
  return { centers: result.centroids.flat(), labels: result.idxs, milliseconds };
}

const native = (tool) => (problem) => askPeer(tool, problem, secondsPerTool);

export const kMeansPeers = {
  "scikit-learn": native("scikit-learn"),
  "R Lloyd": native("R"),
  "ml-kmeans": mlKMeans,
  skmeans: skMeans,
};

export const fcmPeers = { "scikit-fuzzy": native("scikit-fuzzy") };
