import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, fourObjects, lab, onLine } from "./support.mjs";

const withCell = (cell) => [
  [1, 2],
  [3, cell],
];

const badPoints = {
  NaN: [withCell(Number.NaN), /Row 2, column 2 .* NaN/],
  Infinity: [withCell(Number.NEGATIVE_INFINITY), /Row 2, column 2 .* -Infinity/],
  "a number as text": [withCell("4"), /Row 2, column 2 .* "4"/],
  "a null cell": [withCell(null), /Row 2, column 2 .* null/],
  "a BigInt": [withCell(4n), /Row 2, column 2 .*bigint/],
  "a list in a cell": [withCell([4]), /Row 2, column 2/],
  "a short row": [[[1, 2], [3]], /Row 2 .* 1 value, but row 1 has 2/],
  "a long row": [[[1], [2, 3]], /Row 2 .* 2 values/],
  "a hole among the rows": [Object.assign([], { 0: [1], 2: [2] }), /Row 2/],
  "a hole in a row": [[Object.assign([], { 0: 1, 2: 2 })], /Row 1, column 2/],
  "objects as rows": [[{ x: 1, y: 2 }], /Row 1 .* list of numbers/],
  "rows without values": [[[], []], /columns/],
  "a flat list": [[1, 2, 3], /list of rows/],
  "a bare typed array": [Float64Array.of(1, 2), /list of rows/],
  "a text": ["1,2\n3,4", /list of rows/],
  null: [null, /list of rows/],
  nothing: [undefined, /list of rows/],
  "data without dimensions": [{ data: Float64Array.of(1, 2) }, /list of rows/],
  "data that fills no last row": [{ data: new Float64Array(5), dimensions: 2 }, /5 values/],
  "no dimensions": [{ data: new Float64Array(4), dimensions: 0 }, /columns/],
  "NaN in data": [{ data: Float64Array.of(1, 2, Number.NaN, 4), dimensions: 2 }, /Row 2, column 1/],
  "differences too small to square": [onLine(0, 1e-200), /1e-100/],
};

for (const [name, [points, cause]] of Object.entries(badPoints)) {
  test(`invalid-points: ${name}`, () => assertRefused(points, { k: 1 }, "invalid-points", cause));
}

const badOptions = {
  "no options": [undefined, /number of clusters is missing/],
  "k in place of the options": [2, /must be an object/],
  "a misspelt key": [{ k: 2, maxIter: 5 }, /"maxIter".*maxIterations/],
  "k as text": [{ k: "2" }, /“k”.*"2"/],
  "k as a BigInt": [{ k: 2n }, /“k”.*bigint/],
  "a fractional k": [{ k: 2.5 }, /“k”.*2\.5/],
  "k = 0": [{ k: 0 }, /“k”/],
  "k = NaN": [{ k: Number.NaN }, /“k”.*NaN/],
  "an unknown method": [{ k: 2, method: "k-means" }, /kmeans.*fcm/],
  "an unknown start": [{ k: 2, start: "random" }, /random-partition/],
  "a function as the start": [{ k: 2, start: () => [] }, /“start”.*function/],
  "bare centres as the start": [
    {
      start: [
        [1, 1],
        [4, 3],
      ],
    },
    /“centers”/,
  ],
  "both labels and centres": [{ start: { labels: [0, 0, 0, 0], centers: [[1, 1]] } }, /either/],
  "too few labels": [{ start: { labels: [0, 1] } }, /Labels: 2, points: 4/],
  "a label of -1": [{ start: { labels: Int32Array.of(0, 1, -1, 0) } }, /label 3 is -1/],
  "letters as labels": [{ start: { labels: ["A", "B", "A", "B"] } }, /label 1 is "A"/],
  "only null labels": [{ k: 2, start: { labels: [null, null, null, null] } }, /No point/],
  "NaN in a centre": [{ start: { centers: withCell(Number.NaN) } }, /start\.centers/],
  "centres of another width": [{ start: { centers: onLine(1, 2) } }, /Centres: 1, points: 2/],
  "a k that the start contradicts": [{ k: 3, start: { centers: withCell(4) } }, /implies k\s=\s2/],
  "m below 1": [{ k: 2, method: "fcm", m: 0.5 }, /“m”.*from 1/],
  "a negative seed": [{ k: 2, seed: -1 }, /“seed”/],
  "a timestamp as the seed": [{ k: 2, seed: 1_700_000_000_000 }, /4,294,967,295/],
  "a negative tolerance": [{ k: 2, tolerance: -1e-9 }, /“tolerance”/],
  "endless iterations": [{ k: 2, maxIterations: Number.POSITIVE_INFINITY }, /100,000/],
  "an unknown policy": [{ k: 2, emptyCluster: "error" }, /relocate, keep, drop/],
  "a number as a flag": [{ k: 2, steps: 1 }, /true or false/],
};

for (const [name, [options, cause]] of Object.entries(badOptions)) {
  test(`invalid-option: ${name}`, () =>
    assertRefused(fourObjects, options, "invalid-option", cause));
}

test("too-few-points: none, one, or too few distinct ones", () => {
  assertRefused([], { k: 1 }, "too-few-points", /no points/);
  assertRefused(onLine(1), { k: 2 }, "too-few-points", /one distinct point/);
  assertRefused(onLine(1, 1, 1, 5, 5), { k: 3 }, "too-few-points", /2 distinct points/);
});

test("an error thrown by the caller's own getter passes through and does no harm", () => {
  const options = {
    get k() {
      throw new RangeError("the caller's");
    },
  };
  assert.throws(() => lab.cluster(fourObjects, options), RangeError);
  assert.deepEqual(lab.cluster(fourObjects, { k: 1 }).centers, [[2.25, 1.75]]);
});
