import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../dist/clusterlab.mjs";
import { assertClose, fourObjects, lab, onLine, textbookStart } from "./support.mjs";

test("a K-Means result has the documented fields and no others", () => {
  assert.deepEqual(lab.cluster(fourObjects, { start: { labels: [0, 0, 1, 1] } }), {
    method: "kmeans",
    centers: [
      [1, 1.5],
      [3.5, 2],
    ],
    labels: Int32Array.of(0, 0, 1, 1),
    objective: 3,
    iterations: 1,
    outcome: "converged",
    notices: [],
  });
});

test("a fuzzy result adds m and the memberships", () => {
  const start = { centers: onLine(4, 0) };
  assert.deepEqual(lab.cluster(onLine(0, 0, 4), { method: "fcm", m: 3, start }), {
    method: "fcm",
    centers: [[4], [0]],
    labels: Int32Array.of(1, 1, 0),
    objective: 0,
    iterations: 1,
    outcome: "converged",
    notices: [],
    m: 3,
    memberships: Float64Array.of(0, 1, 0, 1, 1, 0),
  });
});

test("memberships, labels and objective belong to the final centres", () => {
  const values = Array.from({ length: 601 }, (_, row) => Math.sin(row));
  const result = lab.cluster(onLine(...values), { method: "fcm", k: 3, maxIterations: 2 });
  assert.equal(result.outcome, "iteration-limit");
  let objective = 0;
  for (const [row, value] of values.entries()) {
    const closeness = result.centers.map(([center]) => (value - center) ** -2);
    const total = closeness.reduce((sum, term) => sum + term);
    assertClose(
      result.memberships.subarray(3 * row, 3 * row + 3),
      closeness.map((term) => term / total),
    );
    assert.equal(result.labels[row], closeness.indexOf(Math.max(...closeness)));
    objective += 1 / total;
  }
  assertClose(result.objective, objective, 1e-10);
});

test("at m = 1 the memberships are the labels", () => {
  const result = lab.cluster(fourObjects, { method: "fcm", m: 1, start: textbookStart });
  assert.deepEqual(result.memberships, Float64Array.of(1, 0, 1, 0, 1, 0, 0, 1));
});

test("steps lists every half-step", () => {
  const { steps } = lab.cluster(fourObjects, { start: textbookStart, steps: true });
  assert.deepEqual(
    steps.map(({ phase }) => phase),
    ["start", "update", "assign", "update", "assign"],
  );
  assertClose(
    steps.map(({ objective }) => objective),
    [7, 7, 6.5, 10 / 3, 10 / 3],
  );
  assert.deepEqual(steps[1], {
    phase: "update",
    centers: [
      [2, 1],
      [2.5, 2.5],
    ],
    objective: 7,
  });
});

test("after a cluster is removed, steps and memberships cover only the remaining ones", () => {
  const options = { method: "fcm", m: 1.01, start: { centers: onLine(1e6, 0, 5) }, steps: true };
  const result = lab.cluster(onLine(0, 1, 10, 11), options);
  assert.deepEqual(result.steps[0].centers, onLine(0, 5));
  assert.deepEqual(result.labels, Int32Array.of(0, 0, 1, 1));
  assertClose(result.memberships, [1, 0, 1, 0, 0, 1, 0, 1]);
});

test("a notice has a code and a sentence", () => {
  const options = { start: { centers: onLine(100, 0, 5) }, emptyCluster: "drop" };
  const { notices, labels } = lab.cluster(onLine(0, 1, 10, 11), options);
  assert.deepEqual(
    notices.map(({ code }) => code),
    ["empty-cluster"],
  );
  assert.match(notices[0].message, /^Cluster A .*removed/);
  assert.deepEqual(labels, Int32Array.of(0, 0, 1, 1));
});

test("every form of points gives the same result", () => {
  const padded = Float64Array.of(99, ...fourObjects.flat(), 99);
  const forms = [
    { data: new Float64Array(fourObjects.flat()), dimensions: 2 },
    { data: padded.subarray(1, 9), dimensions: 2 },
    fourObjects.map((row) => Float32Array.from(row)),
    Object.freeze(fourObjects.map((row) => Object.freeze([...row]))),
  ];
  for (const points of forms) {
    assertClose(lab.cluster(points, { start: textbookStart }).centers, [
      [5 / 3, 4 / 3],
      [4, 3],
    ]);
  }
});

test("a result's labels or centres can start the next run", () => {
  const { labels, centers } = lab.cluster(fourObjects, { start: textbookStart });
  for (const start of [{ labels }, { labels: Uint8Array.from(labels) }, { centers }]) {
    assert.deepEqual(lab.cluster(fourObjects, { start }).labels, Int32Array.of(0, 0, 0, 1));
  }
});

test("a null label leaves a point out of the first means", () => {
  const result = lab.cluster(fourObjects, { start: { labels: [0, null, null, 1] }, steps: true });
  assert.deepEqual(result.steps[0].centers, [
    [1, 1],
    [4, 3],
  ]);
  assert.equal(result.notices[0].code, "unassigned-points");
});

test("a field that is undefined counts as left out", () => {
  const start = { ...textbookStart, centers: undefined };
  assertClose(lab.cluster(fourObjects, { k: undefined, start }).objective, 10 / 3);
});

test("a seed gives the same run in another instance, and another seed another run", async () => {
  const points = Array.from({ length: 200 }, (_, row) => [Math.sin(row), Math.cos(7 * row)]);
  const options = { k: 5, seed: 2 ** 32 - 1, steps: true };
  const first = lab.cluster(points, options);
  assert.deepEqual((await load()).cluster(points, options), first);
  assert.notDeepEqual(lab.cluster(points, { ...options, seed: 0 }).steps[0], first.steps[0]);
});

test("growing memory corrupts neither the run that causes it nor earlier results", async () => {
  const fresh = await load();
  const early = fresh.cluster(fourObjects, { method: "fcm", start: textbookStart });
  const copy = structuredClone(early);

  const data = new Float64Array(2_000_000).map((_, row) => row % 2);
  const large = fresh.cluster(
    { data, dimensions: 1 },
    { method: "fcm", k: 2, start: "first-rows" },
  );
  assert.deepEqual(large.centers, onLine(0, 1));
  assert.ok(
    data.every(
      (value, row) => large.labels[row] === value && large.memberships[2 * row + 1] === value,
    ),
  );
  assert.deepEqual(early, copy);
});
