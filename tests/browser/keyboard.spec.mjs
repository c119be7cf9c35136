import { expect, fourObjects, test } from "./support.mjs";

async function tabTo(lab, target, key = "Tab") {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 60; presses++) {
    await lab.keys(key);
    if (await target.evaluate((element) => element === document.activeElement)) return;
  }
  throw new Error(`${key} does not reach ${target}`);
}

test("the main job needs only the keyboard", async ({ lab, page }) => {
  await lab.open();
  await tabTo(lab, lab.control("combobox", "Data"));
  await lab.keys("End");
  await expect(page.getByRole("alert")).toContainText("There are no points yet");
  await tabTo(lab, lab.button("Type coordinates"));
  await lab.keys("Enter");
  await tabTo(lab, lab.control("textbox", "x of a new point"));
  for (const [x, y] of fourObjects.points) await lab.keys(`${x}`, "Tab", `${y}`, "Enter");
  await tabTo(lab, lab.button("Fewer clusters"));
  await lab.keys("Space", "Space");

  await tabTo(lab, lab.button("Paint"));
  await lab.keys("Enter");
  await tabTo(lab, page.getByRole("application"));
  await lab.keys("n", "Enter", "n", "Enter", "2", "n", "Enter", "n", "Enter");
  expect(await lab.scene()).toMatchObject({
    points: fourObjects.points,
    k: 2,
    start: { labels: [0, 0, 1, 1] },
  });
  await tabTo(lab, lab.button("Step"));
  await lab.keys("Enter", "Enter");
  await expect(page.getByRole("status")).toHaveText(/a sum of squares of 3\.$/);
});

test("the crosshair places, carries and deletes a point", async ({ lab, page }) => {
  const points = async () => (await lab.scene()).points;
  await lab.openWith({ ...fourObjects, view: { window: [-4, -4, 4, 4], snap: true } });
  const plot = page.getByRole("application");
  await tabTo(lab, plot, "Shift+Tab");
  await lab.keys("ArrowLeft", "Enter");
  expect((await points())[4]).toEqual([-1, 0]);

  await tabTo(lab, lab.button("Move"), "Shift+Tab");
  await lab.keys("Enter");
  await tabTo(lab, plot);
  await lab.keys("p", "Enter", "ArrowUp", "Enter");
  expect((await points())[4]).toEqual([-1, 1]);
  await lab.keys("Enter", "ArrowUp", "Escape");
  expect((await points())[4]).toEqual([-1, 1]);
  await lab.keys("Delete");
  expect(await points()).toEqual(fourObjects.points);
});
