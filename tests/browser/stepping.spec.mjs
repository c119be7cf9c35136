import { expect, fourObjects, test } from "./support.mjs";

test.use({ draws: true });

test("keys, a clicker, the timeline and Play move through the run", async ({ lab, page }) => {
  await lab.openWith(fourObjects);
  const timeline = lab.control("slider", "Timeline");
  const places = { ArrowRight: 1, PageDown: 2, ArrowLeft: 1, End: 4, PageUp: 3, Home: 0 };
  for (const [key, place] of Object.entries(places)) {
    await lab.keys(key);
    await expect(timeline).toHaveValue(`${place}`);
  }
  await timeline.click();
  await expect(page.locator("[aria-current]")).toHaveText("Give each point to its nearest centre");

  await lab.choose("Speed", "10×");
  await lab.press("Play");
  await expect(page.getByRole("status")).toContainText("No point moves");
  await expect(lab.button("Play")).toBeVisible();
  await lab.choose("Speed", "0.5×");
  await lab.keys("Space");
  await expect(lab.button("Pause")).toBeVisible();
  await lab.keys("Space");
  await expect(lab.button("Play")).toBeVisible();
});

test("the table and the plot select for each other, and show the formula", async ({
  lab,
  page,
}) => {
  await lab.openWith({ ...fourObjects, step: 2 });
  await lab.clickAt([1, 2]);
  await expect(lab.button("O2")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("d²(B) = (1 − 2.5)² + (2 − 2.5)² = 2.5")).toBeVisible();
  await lab.press("O4");
  await expect(page.getByText("d²(A) = (4 − 2)² + (3 − 1)² = 8")).toBeVisible();
  await lab.keys("Escape");

  const [x, y] = await lab.screenOf([3, 1]);
  const aroundO3 = () => page.screenshot({ clip: { x: x - 20, y: y - 20, width: 40, height: 40 } });
  const plain = await aroundO3();
  await lab.button("O3").hover();
  await expect.poll(async () => plain.equals(await aroundO3())).toBe(false);

  const points = Array.from({ length: 60 }, (_, row) => [row % 10, Math.floor(row / 10)]);
  await lab.setScene({ points, k: 2, view: { window: [-1, -1, 10, 7] } });
  await expect(lab.button("56")).toHaveCount(0);
  await page.mouse.move(...(await lab.screenOf([5, 5])));
  await expect(lab.button("56")).toBeVisible();
});

test("the formula's card keeps clear of the points", async ({ lab, page }) => {
  const points = [
    [0, 0],
    [1, 0],
    [0, 9],
    [1, 9],
    [9, 9],
  ];
  await lab.openWith({ points, k: 2, view: { window: [-1, -1, 10, 10] } });
  await lab.press("1");
  const card = await page.getByText("d²(A)").boundingBox();
  const [x, y] = await lab.screenOf([2, 5]);
  expect(card.x).toBeGreaterThan(x);
  expect(card.y).toBeGreaterThan(y);
});

test("fuzzy c-means has memberships, row sums, a probe and a live m", async ({ lab, page }) => {
  await lab.openWith({ ...fourObjects, step: 2 });
  await lab.choose("Method", "Fuzzy c-means");
  expect((await lab.scene()).start).toEqual(fourObjects.start);
  // O1 is at squared distances 1 and 4.5, so u(A) = 1 / (1 + 4.5^(-1 / (m - 1))).
  const firstRow = lab.control("row", /^O1/).getByRole("cell");
  await expect(firstRow).toHaveText(["0.818", "0.182", "1.00"]);

  await lab.button("Snap to the grid").focus();
  await lab.keys("Tab", "n");
  await expect(page.getByText("Memberships here: A 0.82 B 0.18")).toBeAttached();

  const slider = lab.control("slider", "Fuzzifier m");
  await slider.hover();
  await page.mouse.down();
  await expect(firstRow).toHaveText(["0.680", "0.320", "1.00"]);
  await page.mouse.up();
  await slider.press("Home");
  await expect(firstRow).toHaveText(["1.000", "0.000", "1.00"]);
});
