import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alignment, listOf, onRing, onSegment, randomSource, strayPoint } from "./fuzzy-shapes.mjs";
import { assertClose, assertRelative, lab, onLine } from "./support.mjs";

const iris = JSON.parse(readFileSync(new URL("../fixtures/iris.json", import.meta.url))).points;
const irisFcm = lab.cluster(iris, {
  method: "fcm",
  start: { centers: [iris[0], iris[50], iris[100]] },
  tolerance: 1e-13,
});
const fromIrisFcm = (method) => lab.cluster(iris, { method, start: { centers: irisFcm.centers } });

const sizesOf = ({ centers, labels }) =>
  centers.map((_, j) => labels.filter((label) => label === j).length);
const codesOf = ({ notices }) => notices.map(({ code }) => code);

test("the fuzzy measures of Iris are the known ones", () => {
  const measures = lab.validity(iris, irisFcm);
  for (const [name, known] of Object.entries({
    partitionCoefficient: 0.7833974869,
    partitionEntropy: 0.3954915811,
    xieBeni: 0.1369081529,
    fukuyamaSugeno: -444.5639022853,
    hypervolume: 0.0472280402,
    partitionDensity: 485.7842201,
    averagePartitionDensity: 598.623586,
  })) {
    assertRelative(measures[name], known);
  }
});

test("gk, gg and pcm go on from fcm to the known results on Iris", () => {
  const gk = fromIrisFcm("gk");
  assertRelative(gk.objective, 31.5266810465);
  assert.deepEqual(sizesOf(gk), [50, 59, 41]);

  const gg = fromIrisFcm("gg");
  assert.deepEqual(sizesOf(gg), [50, 45, 55]);
  assertClose(gg.priors, [0.3377457604, 0.2971835458, 0.3650706937], 3e-9);

  const pcm = fromIrisFcm("pcm");
  assertClose(pcm.scales, [0.3427005873, 0.5824357115, 0.6894269689], 3e-9);
  assertRelative(pcm.objective, 170.2677273417);
  assert.deepEqual(codesOf(pcm), ["coinciding-centers"]);
  assert.match(pcm.notices[0].message, /B and C/);
});

test("shells reach the known radii of two wavy rings", () => {
  const ring = (x, radius, sign) =>
    listOf(24, (i) => {
      const angle = (2 * Math.PI * i) / 24;
      const distance = radius + sign * 0.05 * Math.sin(7 * angle + 1);
      return [x + distance * Math.cos(angle), distance * Math.sin(angle)];
    });
  const start = {
    centers: [
      [-0.3, 0.2],
      [3.3, -0.2],
    ],
    radii: [1.8, 1.3],
  };
  const result = lab.cluster([...ring(0, 2, 1), ...ring(3, 1.5, -1)], {
    method: "shells",
    start,
    steps: true,
  });
  assert.deepEqual(result.steps[0].radii, start.radii);
  assertClose(result.radii, [2.0004743784, 1.5006545263], 1e-8);
  assertRelative(result.objective, 0.0589518458);
});

test("gk keeps the arms of a cross apart, although their centres are one", () => {
  const arm = listOf(12, (i) => [(i % 6) * 2 - 5, i < 6 ? 0.1 : -0.1]);
  const labels = listOf(24, (i) => Number(i >= 12));
  const result = lab.cluster([...arm, ...arm.map(([x, y]) => [y, x])], {
    method: "gk",
    start: { labels },
  });
  assert.deepEqual([...result.labels], labels);
  assertClose(result.centers.flat(), [0, 0, 0, 0]);
  assert.deepEqual(result.notices, []);
});

test("an outlier has ½ and ½ under fcm, and belongs nowhere under pcm", () => {
  const group = (x) =>
    listOf(40, (i) => [x + Math.cos(i * 0.05 * Math.PI), Math.sin(i * 0.05 * Math.PI)]);
  const points = [...group(-5), ...group(5), [0, 20]];
  const outlier = (method) =>
    lab
      .cluster(points, {
        method,
        start: {
          centers: [
            [-5, 0],
            [5, 0],
          ],
        },
      })
      .memberships.slice(-2);
  assertClose(outlier("fcm"), [0.5, 0.5], 1e-9);
  assertClose(outlier("pcm"), [0, 0], 0.01);
});

test("a blend tells two segments of one line apart", () => {
  const points = onLine(0, 1, 2, 10, 11, 12).map(([x]) => [x, 2 * x]);
  const options = { method: "lines", start: { centers: [points[0], points[5]] } };
  assert.deepEqual(codesOf(lab.cluster(points, options)), ["coinciding-centers"]);
  assert.deepEqual([...lab.cluster(points, { ...options, blend: 0.1 }).labels], [0, 0, 0, 1, 1, 1]);
});

/** Of 100 seeds, each with points of its own of which a tenth are strays. */
function seedsThatFind(method, shapes, draw, isFound) {
  return listOf(100, (seed) => {
    const random = randomSource(seed);
    const points = listOf(200, (i) =>
      i < 20 ? strayPoint(random) : draw(random, shapes[i % shapes.length], 0.1),
    );
    const result = lab.cluster(points, { method, k: shapes.length, seed });
    return shapes.every((shape) =>
      result.centers.some((center, j) => isFound(shape, center, result, j)),
    );
  }).filter(Boolean).length;
}

test("the default start finds two crossing rings in noise", (context) => {
  const rings = [
    { center: [-1.5, 0], radius: 3 },
    { center: [1.5, 0.5], radius: 2.5 },
  ];
  const found = seedsThatFind(
    "shells",
    rings,
    onRing,
    ({ center, radius }, [x, y], { radii }, j) =>
      Math.hypot(x - center[0], y - center[1]) < 0.4 && Math.abs(radii[j] - radius) < 0.3,
  );
  context.diagnostic(`${found} of 100 seeds`);
  assert.ok(found >= 90);
});

test("the default start finds three crossing lines in noise", (context) => {
  const lines = [0.2, 1.2, 2.3].map((angle, j) => ({
    center: [j - 1, j % 2],
    direction: [Math.cos(angle), Math.sin(angle)],
  }));
  const found = seedsThatFind(
    "lines",
    lines,
    onSegment,
    ({ center, direction }, [x, y], { directions }, j) =>
      alignment(directions[j], direction) > Math.cos(0.1) &&
      alignment([x - center[0], y - center[1]], [-direction[1], direction[0]]) < 0.4,
  );
  context.diagnostic(`${found} of 100 seeds`);
  assert.ok(found >= 90);
});

const inARow = [0, 1, 2, 10, 11, 12].map((x) => [x, 0]);
const square = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const farSquares = [...square, ...square.map(([x, y]) => [x + 1000, y])];
for (const [name, code, points, options, labels] of [
  [
    "collinear points",
    "flat-cluster",
    inARow,
    {
      method: "gk",
      start: {
        centers: [
          [0, 0],
          [12, 0],
        ],
      },
    },
    [0, 0, 0, 1, 1, 1],
  ],
  [
    "a cluster of two points",
    "flat-cluster",
    [...square, [50, 0], [51, 1]],
    { method: "gg", start: { labels: [0, 0, 0, 0, 1, 1] } },
    [0, 0, 0, 0, 1, 1],
  ],
  [
    "far groups",
    "overflow",
    farSquares,
    {
      method: "gg",
      start: {
        centers: [
          [0, 0],
          [900, 0],
        ],
      },
    },
    [0, 0, 0, 0, 1, 1, 1, 1],
  ],
  [
    "duplicates",
    "empty-zone",
    onLine(0, 0, 4, 4),
    { method: "pcm", k: 2, start: "first-rows" },
    [0, 0, 1, 1],
  ],
  ["a round cluster", "no-direction", square, { method: "lines", k: 1 }],
  [
    "a point at a ring's centre",
    "point-at-center",
    [...square, [0, 0]],
    { method: "shells", start: { centers: [[0, 0]] } },
  ],
  ["a ring of two points", "open-ring", square.slice(0, 2), { method: "shells", k: 1 }],
  [
    "a ring of points in a row",
    "straight-ring",
    inARow,
    { method: "shells", start: { centers: [[6, 5]] } },
  ],
  [
    "a far start",
    "cluster-removed",
    farSquares,
    {
      method: "gg",
      m: 1.01,
      start: {
        centers: [
          [0, 0],
          [1e9, 0],
          [900, 0],
        ],
      },
    },
    [0, 0, 0, 0, 1, 1, 1, 1],
  ],
]) {
  test(`${options.method} converges on ${name}, with the notice ${code}`, () => {
    const result = lab.cluster(points, options);
    assert.ok(codesOf(result).includes(code), String(codesOf(result)));
    assert.doesNotMatch(
      JSON.stringify({ ...result, memberships: [...result.memberships] }),
      /null|⟦/,
    );
    assert.equal(result.outcome, "converged");
    if (labels) assert.deepEqual([...result.labels], labels);
  });
}

test("a result gets only the measures that apply, and null where one is undefined", () => {
  const measuresOf = (method) =>
    Object.keys(lab.validity(iris, lab.cluster(iris, { method, k: 2, maxIterations: 2 })));
  for (const method of ["lines", "shells"]) {
    assert.deepEqual(measuresOf(method), ["partitionCoefficient", "partitionEntropy"]);
  }
  assert.ok(!measuresOf("pcm").includes("partitionCoefficient"));
  assert.equal(measuresOf("gk").length, 9);

  const line = onLine(0, 3, 6);
  const merged = lab.cluster(line, { method: "fcm", start: { centers: onLine(3, 3) } });
  assert.equal(lab.validity(line, merged).xieBeni, null);
  const flat = lab.validity(inARow, lab.cluster(inARow, { method: "gk", k: 2 }));
  assert.deepEqual([flat.hypervolume, flat.partitionDensity], [0, null]);
  assert.throws(() => lab.validity(line, { ...merged, memberships: [0.5] }), {
    code: "invalid-option",
    message: /memberships/,
  });
});

test("a census gives each minimum's whole prototypes, and its seed replays them", () => {
  const options = { method: "shells", k: 2, start: "random-points", tolerance: 1e-5 };
  const random = randomSource(1);
  const points = listOf(60, (i) => onRing(random, { center: [0, 0], radius: 1 + (i % 2) }, 0.02));
  const { minima } = lab.census(points, { ...options, starts: 20 });
  assert.ok(minima.length > 0);
  for (const { seed, radii } of minima)
    assert.deepEqual(lab.cluster(points, { ...options, seed }).radii, radii);
});
