import { expect, test } from "./support.mjs";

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
