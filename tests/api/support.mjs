import assert from "node:assert/strict";
import { load } from "../../dist/clusterlab.mjs";

export const lab = await load();

export const fourObjects = [
  [1, 1],
  [1, 2],
  [3, 1],
  [4, 3],
];
export const textbookStart = { labels: [0, 1, 0, 1] };

export const onLine = (...values) => values.map((value) => [value]);

/** For a number or for nested lists of numbers. */
export function assertClose(actual, expected, margin = 1e-12) {
  if (typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) <= margin, `${actual} is not close to ${expected}`);
    return;
  }
  assert.equal(actual.length, expected.length);
  for (const [index, item] of expected.entries()) assertClose(actual[index], item, margin);
}

/** Also checks that the instance still works. */
export function assertRefused(points, options, code, cause) {
  assert.throws(
    () => lab.cluster(points, options),
    (error) => {
      assert.ok(error instanceof Error);
      assert.equal(error.code, code, error.message);
      assert.match(error.message, cause);
      assert.doesNotMatch(error.message, /⟦|\{\w+\}/, "a text or a blank's value is missing");
      return true;
    },
  );
  assertClose(lab.cluster(fourObjects, { start: textbookStart }).objective, 10 / 3);
}

export const assertRelative = (actual, expected) =>
  assertClose(actual, expected, 1e-8 * Math.abs(expected));
