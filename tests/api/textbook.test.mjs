import assert from "node:assert/strict";
import { test } from "node:test";
import { alignment, listOf, onRing, onSegment, randomSource } from "./fuzzy-shapes.mjs";
import { assertClose, assertRelative, lab } from "./support.mjs";
import { textbookSteps } from "./textbook.mjs";

for (const method of ["fcm", "pcm", "gk", "gg", "lines", "shells"]) {
  test(`${method} agrees with its textbook form at every step`, () => {
    for (const [d, m, blend] of [
      [2, 2, 0],
      [3, 1.6, 0.2],
    ]) {
      const random = randomSource(d);
      const shapes = [0, 1].map((j) => ({
        center: listOf(d, (a) => (a === 0 ? 5 * j : j)),
        direction: listOf(d, (a) => (a === j ? 1 : 0.2)),
        radius: 2 - j / 2,
      }));
      // More than one block of rows.
      const points = listOf(270, (i) =>
        method === "shells"
          ? onRing(random, shapes[i % 2], 0.1)
          : onSegment(random, shapes[i % 2], 0.7),
      );
      const centers = shapes.map(({ center }) => center.map((value) => value + 0.3));
      const options = { method, m, blend, maxIterations: 3 };
      const result = lab.cluster(points, {
        ...options,
        start: { centers },
        tolerance: 0,
        steps: true,
      });

      const warmUp = ["pcm", "gg"].includes(method)
        ? textbookSteps(points, centers, { ...options, method: "fcm" })
        : [];
      const warm = warmUp.at(-1)?.model.map(({ center }) => center);
      const expected = [...warmUp, ...textbookSteps(points, warm ?? centers, options)];
      assert.equal(result.steps.length, expected.length);
      for (const [index, { model, objective }] of expected.entries()) {
        const step = result.steps[index];
        assert.equal(step.warmUp, index < warmUp.length ? "fcm" : undefined);
        assertRelative(step.objective, objective);
        for (const [j, own] of model.entries()) {
          assertClose(step.centers[j], own.center, 1e-8);
          assertClose(step.covariances?.[j] ?? [], own.covariance ?? [], 1e-8);
          const sizes = [step.priors?.[j], step.scales?.[j], step.radii?.[j]];
          assertClose(
            sizes.filter(Boolean),
            [own.prior, own.scale, own.radius].filter(Boolean),
            1e-8,
          );
          if (own.direction) assertClose(alignment(step.directions[j], own.direction), 1);
        }
      }
      assertClose(result.memberships, expected.at(-1).memberships.flat(), 1e-8);
    }
  });
}
