import { violationsOn } from "./axe.mjs";
import { expect, fourObjects, test } from "./support.mjs";

test("axe finds nothing on the page or in its dialogs", async ({ lab, page }) => {
  await lab.openWith({ ...fourObjects, method: "fcm", step: 2 });
  for (const name of ["More options", "Type coordinates", "O2"]) await lab.press(name);
  await expect(lab.button("Delete point")).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);

  for (const name of ["Help", "Share"]) {
    await lab.press(name);
    await expect(lab.control("dialog", name)).toBeVisible();
    expect(await violationsOn(page)).toEqual([]);
    await lab.keys("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(lab.button(name)).toBeFocused();
  }
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German until the switch or the address says otherwise", async ({
    lab,
    page,
  }) => {
    await lab.openWith({ ...fourObjects, step: 1 });
    await lab.press("Schritt");
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(lab.control("row", /^O1/).getByRole("cell")).toHaveText(["1,00", "4,50", ""]);

    await lab.press("EN, English");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page).toHaveURL(/lang=en/);
    await page.reload();
    await expect(page.getByRole("status")).toContainText("Only point O2 moves");
  });
});
