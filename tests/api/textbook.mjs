// The fuzzy methods as a textbook prints them: whole n × k matrices, explicit inverses, and no care
// for speed, overflow or degenerate input. A model is a list of prototypes.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
const minus = (a, b) => a.map((value, i) => value - b[i]);
const times = (matrix, vector) => matrix.map((row) => dot(row, vector));
const column = (matrix, j) => matrix.map((row) => row[j]);
const squared = (x, { center }) => dot(minus(x, center), minus(x, center));
const average = (values, weights) => dot(values, weights) / sum(weights);
const meanOf = (rows, weights) => rows[0].map((_, a) => average(column(rows, a), weights));

/** The weighted mean of row · rowᵀ. */
const productsOf = (rows, weights) =>
  rows[0].map((_, a) =>
    meanOf(
      rows.map((row) => row.map((value) => value * row[a])),
      weights,
    ),
  );

/** Gauss-Jordan, for a positive definite matrix. */
function invert(matrix) {
  const rows = matrix.map((row, i) => [...row, ...row.map((_, j) => Number(i === j))]);
  let determinant = 1;
  for (const i of rows.keys()) {
    const pivot = rows[i][i];
    determinant *= pivot;
    const unit = rows[i].map((value) => value / pivot);
    for (const [j, row] of rows.entries()) {
      rows[j] = j === i ? unit : row.map((value, a) => value - row[i] * unit[a]);
    }
  }
  return { inverse: rows.map((row) => row.slice(matrix.length)), determinant };
}

function leadingAxis(matrix) {
  let axis = matrix.map((_, i) => 1 + i);
  for (let i = 0; i < 1000; i++) {
    const next = times(matrix, axis);
    axis = next.map((value) => value / Math.hypot(...next));
  }
  return axis;
}

function ellipse(points, weights) {
  const mean = meanOf(points, weights);
  const covariance = productsOf(
    points.map((x) => minus(x, mean)),
    weights,
  );
  return { covariance, ...invert(covariance) };
}

const mahalanobis = (x, { center, inverse }) =>
  dot(minus(x, center), times(inverse, minus(x, center)));

function fitRing(points, weights, start) {
  let { center, radius } = start;
  for (let pass = 0; pass < 40; pass++) {
    const distances = points.map((x) => Math.hypot(...minus(x, center)));
    const slopes = points.map((x, i) => [
      ...minus(x, center).map((part) => part / distances[i]),
      1,
    ]);
    const pull = meanOf(
      slopes.map((slope, i) => slope.map((part) => part * (distances[i] - radius))),
      weights,
    );
    const step = times(invert(productsOf(slopes, weights)).inverse, pull);
    center = center.map((value, a) => value + step[a]);
    radius += step.at(-1);
  }
  return { center, radius };
}

/** `shape` is fitted in every update and `firstShape` only once. `fit` replaces the mean. */
const rules = {
  fcm: { distance: squared },
  pcm: {
    distance: squared,
    firstShape: (points, weights, own) => ({
      scale: average(
        points.map((x) => squared(x, own)),
        weights,
      ),
    }),
  },
  gk: {
    distance: (x, own) => own.determinant ** (1 / x.length) * mahalanobis(x, own),
    shape: ellipse,
  },
  gg: {
    distance: (x, own) =>
      (Math.sqrt(own.determinant) / own.prior) * Math.exp(mahalanobis(x, own) / 2),
    shape: (points, weights, _, total) => ({
      ...ellipse(points, weights),
      prior: sum(weights) / total,
    }),
  },
  lines: {
    distance: (x, own, blend) =>
      squared(x, own) - (1 - blend) * dot(minus(x, own.center), own.direction) ** 2,
    shape: (points, weights) => ({ direction: leadingAxis(ellipse(points, weights).covariance) }),
  },
  shells: {
    distance: (x, own) => (Math.sqrt(squared(x, own)) - own.radius) ** 2,
    firstShape: (points, weights, own) => ({
      radius: average(
        points.map((x) => Math.sqrt(squared(x, own))),
        weights,
      ),
    }),
    fit: fitRing,
  },
};

/** Every half-step from the first whole prototypes on, as { model, objective, memberships }. */
export function textbookSteps(points, centers, { method, m, blend = 0, maxIterations }) {
  const rule = rules[method];
  const distancesTo = (model, { distance } = rule) =>
    points.map((x) => model.map((own) => distance(x, own, blend)));
  const membershipsOf = (model, by = rule) =>
    distancesTo(model, by).map((row) =>
      row.map((own, j) =>
        by === rules.pcm
          ? 1 / (1 + (own / model[j].scale) ** (1 / (m - 1)))
          : 1 / sum(row.map((other) => (own / other) ** (1 / (m - 1)))),
      ),
    );
  const refitted = (model, memberships, fit) => {
    const weights = memberships.map((row) => row.map((u) => u ** m));
    return model.map((own, j) => ({
      ...own,
      ...fit?.(points, column(weights, j), own, sum(weights.flat())),
    }));
  };
  const stepOf = (model, memberships) => {
    const costs = distancesTo(model).map((row, i) =>
      row.map(
        (distance, j) =>
          memberships[i][j] ** m * distance + (model[j].scale ?? 0) * (1 - memberships[i][j]) ** m,
      ),
    );
    return { model, memberships, objective: sum(costs.flat()) };
  };

  const bare = centers.map((center) => ({ center }));
  let model = refitted(bare, membershipsOf(bare, rules.fcm), rule.firstShape ?? rule.shape);
  const steps = [stepOf(model, membershipsOf(model))];
  for (let iteration = 0; iteration < maxIterations; iteration++) {
    const assigned = stepOf(model, membershipsOf(model));
    const { memberships } = assigned;
    const moved = refitted(
      model,
      memberships,
      rule.fit ?? ((_, weights) => ({ center: meanOf(points, weights) })),
    );
    model = refitted(moved, memberships, rule.shape);
    steps.push(assigned, stepOf(model, memberships));
  }
  return [...steps, stepOf(model, membershipsOf(model))];
}
