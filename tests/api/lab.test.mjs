import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { assertClose, fourObjects, lab, onLine } from "./support.mjs";

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const sets = {
  ruspini: read("../../web/data/ruspini.json").points,
  iris: read("../fixtures/iris.json").points,
};

// For k = 2 to 7.
const best = {
  ruspini: [89337.832143, 51063.475046, 12881.051236, 10126.719788, 8575.406876, 7126.198543],
  iris: [152.347952, 78.851441, 57.228473, 46.446182, 39.039987, 34.29823],
};
const twoStage = {
  ruspini: [89337.832143, 51063.475046, 12881.051236, 10149.268323, 8700.05999, 7327.827381],
  iris: [152.347952, 78.851441, 57.256009, 46.464654, 39.058459, 34.316578],
};
const clusterCounts = [2, 3, 4, 5, 6, 7];

/** Park and Miller's generator, so that a failure can be repeated. */
function randomRows(size, dimensions, seed, levels = 2 ** 31) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state % levels;
  };
  return Array.from({ length: size }, () => Array.from({ length: dimensions }, next));
}

test("Ruspini's optima are proven", () => {
  for (const k of clusterCounts) {
    const found = lab.optimum(sets.ruspini, { k, timeLimit: 600 });
    assert.equal(found.proven, true);
    assertClose(found.objective, best.ruspini[k - 2], 1e-6);
    assert.equal(found.lowerBound, found.objective);
    const rerun = lab.cluster(sets.ruspini, { start: { labels: found.labels } });
    assert.equal(rerun.objective, found.objective);
  }
});

test("a search without time gives bounds and no proof", () => {
  const found = lab.optimum(sets.iris, { k: 7, timeLimit: 0 });
  assert.equal(found.proven, false);
  assert.ok(found.lowerBound <= best.iris[5] && best.iris[5] <= found.objective + 1e-6);
  assert.equal(found.labels.length, 150);
});

for (const [name, points] of Object.entries(sets)) {
  test(`${name}: a census finds the optima, and two stages give the known results`, () => {
    for (const k of clusterCounts) {
      const { minima } = lab.census(points, { k, method: "hartigan", starts: 2000 });
      assertClose(minima[0].objective, best[name][k - 2], 1e-6);
      assertClose(lab.cluster(points, { k, start: "ward" }).objective, twoStage[name][k - 2], 1e-6);
    }
  });
}

for (const [name, k, start, emptyCluster, percent] of [
  ["ruspini", 4, "random-partition", "keep", 87],
  ["ruspini", 4, "random-points", "keep", 55],
  ["ruspini", 4, "kmeans++", "keep", 88],
  ["ruspini", 4, "random-partition", "relocate", 75],
  ["iris", 3, "random-partition", "keep", 4],
  ["iris", 3, "random-points", "keep", 40],
  ["iris", 3, "kmeans++", "keep", 44],
  ["iris", 3, "random-partition", "relocate", 20],
]) {
  test(`${name}: ${start} with ${emptyCluster} hits the optimum in ${percent} %`, () => {
    const { minima } = lab.census(sets[name], { k, start, emptyCluster, starts: 10_000 });
    assertClose(minima[0].objective, best[name][k - 2], 1e-6);
    assertClose(minima[0].count / 100, percent, 2);
  });
}

test("Iris's two close minima are told apart, and fuzzy c-means' is one", () => {
  const { minima } = lab.census(sets.iris, { k: 3 });
  assertClose([minima[0].objective, minima[1].objective], [78.851441, 78.855666], 1e-6);
  const fuzzy = lab.census(sets.iris, { k: 3, method: "fcm", starts: 50 }).minima;
  assertClose(fuzzy[0].objective, 60.5057106295, 1e-9);
  assert.ok(fuzzy.slice(1).every(({ objective }) => objective > 61));
});

test("every minimum replays from its seed, and the counts add up", () => {
  for (const method of ["kmeans", "hartigan", "fcm"]) {
    for (const start of ["kmeans++", "random-partition", "random-points", "spss", "ward"]) {
      const options = { k: 6, method, start, seed: 9 };
      const { minima, unconverged } = lab.census(sets.ruspini, { ...options, starts: 100 });
      let counted = unconverged;
      for (const { count, seed, ...minimum } of minima) {
        const { objective, centers, labels } = lab.cluster(sets.ruspini, { ...options, seed });
        assert.deepEqual({ objective, centers, labels }, minimum);
        counted += count;
      }
      assert.equal(counted, 100);
    }
  }
});

test("each of Ward's merges is the cheapest there is, among ties and in many columns", () => {
  for (const points of [randomRows(300, 2, 1, 9), randomRows(300, 12, 2, 4)]) {
    const groups = new Map(points.map((mean, node) => [node, { mean, size: 1 }]));
    const costOf = (p, q) =>
      (p.mean.reduce((sum, value, j) => sum + (value - q.mean[j]) ** 2, 0) * p.size * q.size) /
      (p.size + q.size);
    for (const [index, { a, b, increase, size }] of lab.ward(points).merges.entries()) {
      const [p, q] = [groups.get(a), groups.get(b)];
      assertClose(increase, costOf(p, q), 1e-9);
      groups.delete(a);
      groups.delete(b);
      for (const other of groups.values()) {
        assert.ok(Math.min(costOf(p, other), costOf(q, other)) >= increase - 1e-9);
      }
      const mean = p.mean.map((value, j) => (value * p.size + q.mean[j] * q.size) / size);
      groups.set(points.length + index, { mean, size });
    }
  }
});

test("on 20,000 points, Ward's increases rise and add up to the total sum of squares", () => {
  const points = randomRows(20_000, 2, 3);
  const { merges } = lab.ward(points);
  assert.ok(merges.every(({ increase }, i) => i === 0 || increase >= merges[i - 1].increase));
  const total = merges.reduce((sum, { increase }) => sum + increase, 0);
  assertClose(total / lab.cluster(points, { k: 1 }).objective, 1, 1e-10);
});

test("the crisp measures are scikit-learn's, and null where undefined", () => {
  for (const expected of read("../fixtures/ward.json").cases) {
    const measures = lab.validity(expected.points, expected);
    assertClose(measures.silhouette, expected.silhouette, 1e-9);
    assertClose(measures.calinskiHarabasz, expected.calinskiHarabasz, 1e-9);
  }
  const optimal = lab.cluster(sets.iris, { k: 3, start: "ward" });
  assertClose(lab.validity(sets.iris, optimal).silhouette, 0.5528190124, 1e-10);
  assert.deepEqual(lab.validity(fourObjects, lab.cluster(fourObjects, { k: 1 })), {
    silhouette: null,
    calinskiHarabasz: null,
  });
});

test("the lab's calls refuse bad input and name their limits", () => {
  const line = (size) => ({
    data: Float64Array.from({ length: size }, (_, i) => i),
    dimensions: 1,
  });
  for (const [call, code, message] of [
    [() => lab.census(fourObjects, { k: 2, starts: 0 }), "invalid-option", /starts/],
    [() => lab.census(fourObjects, { k: 2, steps: true }), "invalid-option", /steps/],
    [() => lab.census(onLine(1, 1), { k: 2 }), "too-few-points", /distinct/],
    [() => lab.optimum(fourObjects), "invalid-option", /“k”/],
    [() => lab.optimum(fourObjects, { k: 2, timeLimit: -1 }), "invalid-option", /timeLimit/],
    [() => lab.optimum(fourObjects, { k: 5 }), "too-few-points", /distinct/],
    [() => lab.optimum(line(2001), { k: 2 }), "too-large", /2,000/],
    [() => lab.ward([[Number.NaN]]), "invalid-points", /finite/],
    [() => lab.ward(line(100_001)), "too-large", /100,000/],
    [() => lab.cluster(line(100_001), { k: 2, start: "ward" }), "too-large", /Ward/],
    [() => lab.validity(fourObjects), "invalid-option", /labels/],
    [() => lab.validity(fourObjects, { labels: [0, 0, 1, -1] }), "invalid-option", /-1/],
    [() => lab.validity(line(50_001), { labels: new Int32Array(50_001) }), "too-large", /50,000/],
  ]) {
    assert.throws(call, { code, message });
  }
});
