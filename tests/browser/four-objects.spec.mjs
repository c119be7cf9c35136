import { expect, fourObjects, test } from "./support.mjs";

test("the four objects move only O2 and end at 10/3", async ({ lab, page }) => {
  await lab.open();
  await lab.choose("Data", "Four objects");
  await lab.press("Step", 2);
  await expect(page.getByRole("cell")).toHaveText([
    "1.00",
    "4.50",
    "",
    "2.00",
    "2.50",
    "B→A",
    "1.00",
    "2.50",
    "",
    "8.00",
    "2.50",
    "",
  ]);
  await expect(page.getByRole("status")).toContainText("Only point O2 moves, from B to A");
  await lab.press("Step", 2);
  const state = await lab.state();
  expect(state).toMatchObject({ done: true, labels: [0, 0, 0, 1] });
  expect(state.objective).toBeCloseTo(10 / 3, 12);
});

test("painting {O1, O2} {O3, O4} gives 3", async ({ lab, page }) => {
  await lab.openWith({ ...fourObjects, k: 2, start: "first-rows" });
  await lab.press("Paint");
  await lab.drag([1, 1], [1, 2]);
  await lab.press("Cluster B");
  await lab.drag([3, 1], [4, 3]);
  expect((await lab.scene()).start).toEqual({ labels: [0, 0, 1, 1] });
  await lab.press("Step", 2);
  await expect(page.getByRole("status")).toHaveText(/a sum of squares of 3\.$/);
  expect(await lab.state()).toMatchObject({ done: true, objective: 3 });
});
