import { expect, fourObjects, test } from "./support.mjs";

test("points are placed, snapped, moved, sprayed and erased, and all is undone", async ({
  lab,
}) => {
  const points = async () => (await lab.scene()).points;
  await lab.openWith(fourObjects);
  await lab.clickAt([2.2, 3.2]);
  expect((await points())[4]).toEqual([expect.closeTo(2.2, 1), expect.closeTo(3.2, 1)]);
  await lab.press("Snap to the grid");
  await lab.press("Move");
  await lab.drag([2.2, 3.2], [1.9, 3.9]);
  expect((await points())[4]).toEqual([2, 4]);

  await lab.press("Erase");
  await lab.drag([1, 0.5], [1, 2.5]);
  expect((await lab.scene()).names).toEqual(["O3", "O4", "O5"]);
  await lab.press("Spray");
  await lab.drag([2, 0], [4, 0]);
  const sprayed = await points();
  expect(sprayed.length).toBeGreaterThan(8);
  for (const [, y] of sprayed.slice(3)) expect(Math.abs(y)).toBeLessThanOrEqual(1);

  await lab.press("Undo");
  await lab.keys("Control+z", "Control+z", "Control+z");
  expect(await points()).toEqual(fourObjects.points);
  await lab.press("Redo");
  await lab.keys("Control+y", "Control+Shift+z", "Control+y");
  expect(await points()).toEqual(sprayed);
});

test("coordinates, names and first clusters are typed", async ({ lab, page }) => {
  await lab.openWith(fourObjects);
  await lab.press("Type coordinates");
  await lab.control("textbox", "x of a new point").fill("-0.125");
  await lab.type("y of a new point", "2e1");
  await expect(lab.control("textbox", "x of a new point")).toBeFocused();
  await expect(lab.control("textbox", "y of a new point")).toHaveValue("");

  await lab.press("O5");
  await lab.type("x of point O5", "NaN");
  await expect(page.getByRole("alert")).toContainText("not a clear number");
  await expect(lab.control("textbox", "x of point O5")).toHaveValue("-0.125");
  await lab.type("y of point O5", "7.5");
  await lab.type("Name", "Bonn");
  await lab.choose("The point’s first cluster", "Starts in cluster B");
  expect(await lab.scene()).toMatchObject({
    points: [...fourObjects.points, [-0.125, 7.5]],
    names: [...fourObjects.names, "Bonn"],
    start: { labels: [0, 1, 0, 1, 1] },
  });
  await lab.press("Delete point");
  expect((await lab.scene()).points).toEqual(fourObjects.points);
});

test("a dragged point or centre changes the outcome before it is let go", async ({ lab, page }) => {
  await lab.openWith({ ...fourObjects, step: "end", view: { ...fourObjects.view, snap: true } });
  await page.mouse.move(...(await lab.screenOf([1, 2])));
  await page.mouse.down();
  await page.mouse.move(...(await lab.screenOf([4, 4])));
  // {O1, O3} has 2, and (4, 4) with O4 has 0.5.
  await expect(page.getByRole("status")).toContainText("sum of squares of 2.5.");
  await page.mouse.up();

  await lab.keys("Home");
  await lab.press("Centres");
  await lab.clickAt([2, 3]);
  await lab.clickAt([2, 0]);
  await lab.drag([2, 0], [5, 1]);
  expect((await lab.scene()).start).toEqual({
    centers: [
      [2, 3],
      [5, 1],
    ],
  });
});

test("generators, seeds and the view have their controls", async ({ lab }) => {
  await lab.open();
  await lab.choose("Data", "Blobs");
  await lab.choose("Number of points", "50 points");
  await lab.choose("Generated groups", "drawn from 2 groups");
  await lab.press("Fewer clusters");
  await lab.choose("Start", "First rows");
  const { centers } = await lab.state();
  const { points, source } = await lab.scene();
  expect(source).toMatchObject({ id: "blobs", size: 50, groups: 2 });
  expect(centers).toEqual(points.slice(0, 3));

  await lab.choose("Start", "Random points");
  await lab.press("Another start");
  await expect(lab.control("textbox", "Seed")).toHaveValue("2");

  await lab.setScene(fourObjects);
  await lab.press("Zoom in");
  await lab.drag([2, 3], [3, 3]);
  const [left, bottom, right, top] = (await lab.scene()).view.window;
  expect([(left + right) / 2, top - bottom]).toEqual([expect.closeTo(1.5, 1), expect.closeTo(4)]);
  await lab.press("Fit all points");
  expect((await lab.scene()).view.window).toBeUndefined();
});

test("points can be typed faster than frames are drawn", async ({ lab, page }) => {
  await lab.openWith(fourObjects);
  await lab.press("Type coordinates");
  await lab.control("textbox", "x of a new point").focus();
  await page.evaluate(() => {
    window.requestAnimationFrame = () => 0;
  });
  await lab.keys("5", "Tab", "6", "Enter", "7", "Tab", "8", "Enter");
  expect((await lab.scene()).points.slice(4)).toEqual([
    [5, 6],
    [7, 8],
  ]);
});

test("on principal components, Erase takes only the points that were under it", async ({ lab }) => {
  // The first component is the last column, and the first two columns lie under the stroke.
  const points = [-60, -50, -40, 40, 50, 60].map((value, row) => [-45, row % 2, value]);
  await lab.openWith({ points, k: 2, view: { window: [-80, -60, 80, 60] } });
  await lab.press("Erase");
  await lab.drag([-62, 0], [-30, 0], [10, 0]);
  const left = (await lab.scene()).points.map(([, , value]) => Math.abs(value));
  expect(left.toSorted()).toEqual([40, 50, 60]);
});
