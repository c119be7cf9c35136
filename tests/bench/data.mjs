// Kinds of data. Each takes { size, dimensions, groups, seed } and gives rows, of which the first
// `groups` are distinct.

import { gaussianGroups, uniformSource } from "../../scripts/lib/gaussian-groups.mjs";

function uniform({ size, dimensions, seed }) {
  const draw = uniformSource(seed);
  return Array.from({ length: size }, () => Array.from({ length: dimensions }, draw));
}

/** Log-normal: a dense corner and long tails. */
const skewed = (shape) => gaussianGroups(shape).map((row) => row.map((x) => Math.exp(x / 2)));

/** Each distinct row occurs about 50 times, or less often if that leaves under 10 to a group. */
function duplicates(shape) {
  const { size, groups, seed } = shape;
  const pool = gaussianGroups({ ...shape, size: Math.max(10 * groups, Math.floor(size / 50)) });
  const draw = uniformSource(seed + 1);
  return Array.from({ length: size }, (_, row) => [
    ...pool[row < groups ? row : Math.floor(draw() * pool.length)],
  ]);
}

export const dataKinds = { Gaussian: gaussianGroups, uniform, skewed, duplicates };
