import { expect, test } from "./support.mjs";

test("when memory runs out the page says so, and the work stays", async ({ lab, page }) => {
  await lab.open();
  await lab.choose("Data", "Blobs");
  await expect(lab.control("combobox", "Number of points")).toBeAttached();
  await lab.press("Step");
  const before = await lab.scene();
  await page.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError();
    };
  });
  await lab.choose("Number of points", "1,000,000 points");
  await expect(page.getByRole("alert")).toContainText("not enough memory");
  expect(await lab.scene()).toEqual(before);
  await lab.press("Step");
  expect((await lab.state()).phase).toBe("update");
});
