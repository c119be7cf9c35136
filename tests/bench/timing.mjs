/** How long each tool repeats a run. */
export const secondsPerTool = 1;

/** The result of `work`, with the least time of as many runs as fill `secondsPerTool`. */
export function fastest(work) {
  const end = performance.now() + 1000 * secondsPerTool;
  let milliseconds = Number.POSITIVE_INFINITY;
  let result;
  do {
    const before = performance.now();
    result = work();
    milliseconds = Math.min(milliseconds, performance.now() - before);
  } while (performance.now() < end);
  return { result, milliseconds };
}
