import { gaussianGroups } from "../../scripts/lib/gaussian-groups.mjs";
import { fcmPeers, kMeansPeers } from "./tools.mjs";

function workload(method, peers, [size, dimensions, k], settings) {
  return {
    name: `${method} ${size.toLocaleString("en")} × ${dimensions}, k = ${k}`,
    peers,
    problem() {
      const rows = gaussianGroups({ size: size + k, dimensions, groups: k, seed: 1 });
      return { start: rows.slice(0, k), points: rows.slice(k), ...settings };
    },
  };
}

const kMeans = (...shape) => workload("K-Means", kMeansPeers, shape, { iterations: 10_000 });
const fcm = (m, ...shape) => workload(`fcm (m = ${m})`, fcmPeers, shape, { iterations: 20, m });

export const workloads = [
  kMeans(300, 2, 5),
  kMeans(10_000, 2, 8),
  kMeans(1_000_000, 2, 10),
  kMeans(400, 22, 4),
  kMeans(100_000, 22, 8),
  fcm(2, 10_000, 2, 8),
  fcm(1.7, 10_000, 2, 8),
  fcm(2, 100_000, 22, 8),
];
