// Points in known shapes, drawn independently of the product's generators.

/** Park and Miller's generator, with Box and Muller's normal deviates. */
export function randomSource(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, normal };
}

export const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));

/** On a ring or sphere, off it by `jitter` as a standard deviation. */
export function onRing({ normal }, { center, radius }, jitter) {
  const outward = center.map(normal);
  const scale = (radius + jitter * normal()) / Math.hypot(...outward);
  return center.map((value, a) => value + scale * outward[a]);
}

export function onSegment({ uniform, normal }, { center, direction }, jitter) {
  const along = 10 * uniform() - 5;
  return center.map((value, a) => value + along * direction[a] + jitter * normal());
}

/** Strewn over the square from −5 to 5. */
export const strayPoint = ({ uniform }) => [10 * uniform() - 5, 10 * uniform() - 5];

/** The size of the dot product. */
export const alignment = (a, b) => Math.abs(a.reduce((total, value, i) => total + value * b[i], 0));
