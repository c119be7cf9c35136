import { violationsOn } from "./axe.mjs";
import { expect, test } from "./support.mjs";

test("a warm-up is on the timeline, and each method has its own formula", async ({ lab, page }) => {
  await lab.openWith({ source: { id: "iris" }, method: "gg", k: 3, selected: 0 });
  await lab.press("Step");
  await expect(page.getByText("Warm-up 1")).toBeAttached();
  await lab.press("Jump to the end");
  await expect(page.getByText(/d²\(A\) = [\d.e−]+ \/ 0\.\d+ · exp\(/)).toBeAttached();
  await lab.choose("Method", "Gustafson-Kessel");
  await expect(page.getByRole("status")).toContainText("J = 31.53");
  await expect(page.getByText(/Mahalanobis distance/)).toBeAttached();
  await lab.choose("Method", "Possibilistic c-means");
  await expect(page.getByRole("status")).toContainText("J = 170.27");
  await expect(page.getByText(/t\(A\) = 1 \/ \(1 \+/)).toBeAttached();
  await lab.choose("Method", "Fuzzy c-shells");
  expect((await lab.scene()).start).toBe("sampled-rings");
});

test("the validity charts load a k, and the curve follows its line", async ({ lab, page }) => {
  const view = { window: [-20, -20, 160, 180] };
  await lab.openWith({ source: { id: "ruspini" }, method: "fcm", k: 2, view });
  await lab.press("How many clusters?");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await lab
    .control("group", /Xie-Beni/)
    .getByRole("button", { name: /^k = 4: .* preferred/ })
    .click();
  expect((await lab.state()).centers).toHaveLength(4);
  expect(await violationsOn(page)).toEqual([]);

  const points = [
    [0, 0],
    [0, 0],
    [4, 0],
    [4, 0],
  ];
  const curve = { lab: "curve", line: [0, 0, 2, 2], window: [-2, -3, 6, 3] };
  await lab.setScene({
    points,
    method: "fcm",
    start: {
      centers: [
        [0, 0],
        [4, 0],
      ],
    },
    view: curve,
  });
  await lab.drag([2, 2], [4, 0]);
  await expect(page.getByRole("img", { name: /Memberships from P to Q/ })).toHaveAccessibleName(
    /At 25\s% of the way: A 0\.90 B 0\.10\. At 50\s% of the way: A 0\.50 B 0\.50/,
  );

  await lab.press("Move");
  await lab.clickAt([1, 2]);
  const { line } = (await lab.scene()).view;
  for (const [index, value] of [1, 2, 4, 0].entries()) expect(line[index]).toBeCloseTo(value, 1);
});

test("a cell of the grid of methods and shapes opens its run", async ({ lab, page }) => {
  await lab.openWith({ source: { id: "ruspini" }, method: "fcm", k: 2 });
  await lab.press("Which method when?");
  await expect(lab.button(/^K-Means on Crossing rings: 0\.[0-4]/)).toBeAttached();
  await lab.press(/^Fuzzy c-shells on Crossing rings: (0\.9|1)/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await lab.scene()).toMatchObject({
    method: "shells",
    k: 2,
    step: 0,
    source: { id: "crossing-rings" },
  });
});
