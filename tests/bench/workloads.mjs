import { dataKinds } from "./data.mjs";
import { clusterlab } from "./tools.mjs";

const allClose = (ours, theirs, margin) =>
  ours.length === theirs.length &&
  ours.every((value, index) => Math.abs(value - theirs[index]) <= margin(value));

const sameClusters = (ours, theirs) =>
  allClose(ours.labels, theirs.labels, () => 0) &&
  allClose(ours.centers, theirs.centers, () => 1e-9);

/** The two draw different starts, so one may find a minimum that the other just misses. */
const equallyGood = (ours, theirs) => Math.abs(ours.objective / theirs.objective - 1) <= 1e-3;

const sameMerges = (ours, theirs) =>
  allClose(ours.increases, theirs.increases, (increase) => 1e-9 * (1 + increase));

/** One workload for each kind of data to which `peersOn` gives a peer. */
function onEachKind(title, [size, dimensions, k], { settings, peersOn, ...comparison }) {
  const work = title(`${size.toLocaleString("en")} × ${dimensions}`);
  return Object.entries(dataKinds)
    .map(([data, generate]) => ({
      work,
      data,
      peers: peersOn(data),
      ...comparison,
      problem(seed) {
        const rows = generate({ size: size + k, dimensions, groups: k, seed });
        return { start: rows.slice(0, k), points: rows.slice(k), iterations: 10_000, ...settings };
      },
    }))
    .filter(({ peers }) => peers.length > 0);
}

const scriptPeers = ["ml-kmeans", "skmeans"];

const kMeans = (shape, peersOn, limit) =>
  onEachKind((size) => `K-Means ${size}, k = ${shape[2]}${limit ? ", cut short" : ""}`, shape, {
    settings: limit && { iterations: limit },
    solve: clusterlab.run,
    agree: sameClusters,
    peersOn,
  });

const allPeers = () => ["scikit-learn", "R", ...scriptPeers];
/** On large data the slower peers take long, so they get one kind of it. */
const onlyOnGaussian =
  (slow, always = []) =>
  (data) => [...always, ...(data === "Gaussian" ? slow : [])];

const census = (starts, size, dimensions, k) =>
  onEachKind(
    (shape) => `Census, ${starts.toLocaleString("en")} starts on ${shape}, k = ${k}`,
    [size, dimensions, k],
    { settings: { starts }, solve: clusterlab.census, agree: equallyGood, peersOn: () => ["R"] },
  );

// An iteration of fuzzy c-means does the same arithmetic on any data.
const fcm = (m, size, dimensions, k) =>
  onEachKind((shape) => `fcm ${shape}, k = ${k}, m = ${m}`, [size, dimensions, k], {
    settings: { iterations: 20, m },
    solve: clusterlab.run,
    agree: sameClusters,
    peersOn: onlyOnGaussian(["scikit-fuzzy"]),
  });

const ward = (size, dimensions) =>
  onEachKind((shape) => `Ward ${shape}`, [size, dimensions, 8], {
    solve: clusterlab.ward,
    agree: sameMerges,
    peersOn: () => ["fastcluster"],
  });

export const workloads = [
  kMeans([300, 2, 5], allPeers),
  kMeans([10_000, 2, 8], allPeers),
  kMeans([1_000_000, 2, 10], onlyOnGaussian(["R"], ["scikit-learn"])),
  // A whole run would take each of these up to a minute.
  kMeans([1_000_000, 2, 10], onlyOnGaussian(scriptPeers), 30),
  kMeans([400, 22, 4], allPeers),
  kMeans([100_000, 22, 8], onlyOnGaussian(["R", ...scriptPeers], ["scikit-learn"])),
  census(10_000, 300, 2, 5),
  fcm(2, 10_000, 2, 8),
  fcm(1.7, 10_000, 2, 8),
  fcm(2, 100_000, 22, 8),
  ward(20_000, 2),
].flat();
