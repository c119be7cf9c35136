/** How long each tool repeats a run. */
export const secondsPerTool = 0.3;

/** The result of `work`, with the least time of as many runs as fill `seconds`. */
export async function fastest(work, seconds = secondsPerTool) {
  const end = performance.now() + 1000 * seconds;
  let milliseconds = Number.POSITIVE_INFINITY;
  let result;
  do {
    const before = performance.now();
    result = work();
    if (result instanceof Promise) result = await result;
    milliseconds = Math.min(milliseconds, performance.now() - before);
  } while (performance.now() < end);
  return { result, milliseconds };
}
