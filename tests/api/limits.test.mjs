import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, fourObjects, lab, onLine } from "./support.mjs";

const zeros = (size, dimensions) => ({ data: new Float64Array(size * dimensions), dimensions });
const zeroRows = (size, dimensions) => new Array(size).fill(new Array(dimensions).fill(0));
const counting = (size) => Array.from({ length: size }, (_, row) => [row]);

function assertTooLarge(points, options, limit) {
  // Processor time, which other work on the machine does not stretch.
  const before = process.cpuUsage();
  assertRefused(points, options, "too-large", limit);
  assert.ok(process.cpuUsage(before).user < 1e6, "the refusal took more than a second");
}

for (const [form, table] of Object.entries({ packed: zeros, rows: zeroRows })) {
  test(`a table just past a limit is refused quickly (${form})`, () => {
    assertTooLarge(table(2_000_001, 1), { k: 1 }, /limit of 2,000,000 points/);
    assertTooLarge(table(1, 257), { k: 1 }, /limit of 256/);
    assertTooLarge(table(1_000_001, 20), { k: 1 }, /limit of 20,000,000/);
  });
}

test("a huge list is refused before it is copied", () => {
  assertTooLarge(new Array(2 ** 32 - 1), { k: 1 }, /limit of 2,000,000 points/);
});

test("33 clusters are refused, however they are asked for", () => {
  const points = counting(33);
  assertTooLarge(points, { k: 33 }, /33 clusters .* 32/);
  assertTooLarge(points, { start: { centers: points } }, /33 clusters .* 32/);
  assertTooLarge(points, { start: { labels: points.flat() } }, /33 clusters .* 32/);
});

test("a magnitude past 1e100 is refused", () => {
  assertTooLarge(onLine(0, -1.0000001e100), { k: 1 }, /Row 2.*limit of 1e\+100/);
});

test("data that contains itself is refused", () => {
  const options = { k: 2 };
  options.start = options;
  assertTooLarge(fourObjects, options, /contains itself/);
  const points = [[1, 2]];
  points.push(points, points);
  assertTooLarge(points, { k: 1 }, /contains itself/);
});

test("input at the limits is accepted", () => {
  assert.equal(lab.cluster(zeros(2_000_000, 10), { k: 1 }).labels.length, 2_000_000);
  assert.equal(lab.cluster(zeroRows(1, 256), { k: 1 }).centers[0].length, 256);
  for (const method of ["kmeans", "fcm"]) {
    assert.equal(new Set(lab.cluster(counting(32), { method, k: 32 }).labels).size, 32);
    assert.equal(lab.cluster(onLine(-1e100, 1e100), { method, k: 1 }).objective, 2 * 1e100 * 1e100);
  }
});
