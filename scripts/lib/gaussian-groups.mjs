/**
 * A 32-bit linear congruential generator: the data must not come from the code under test.
 * @param {number} seed
 * @returns {() => number} draws from (0, 1)
 */
export function uniformSource(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state + 0.5) / 2 ** 32;
  };
}

/**
 * Overlapping groups of unit variance, in random order. In any number of dimensions, two groups'
 * means are about five standard deviations apart.
 * @param {{ size: number, dimensions: number, groups: number, seed: number }} shape
 * @returns {number[][]}
 */
export function gaussianGroups({ size, dimensions, groups, seed }) {
  const uniform = uniformSource(seed);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const reach = 5 / Math.sqrt(2 * dimensions);
  const means = Array.from({ length: groups }, () =>
    Array.from({ length: dimensions }, () => reach * normal()),
  );
  return Array.from({ length: size }, () => {
    const mean = /** @type {number[]} */ (means[Math.floor(uniform() * groups)]);
    return mean.map((coordinate) => coordinate + normal());
  });
}
