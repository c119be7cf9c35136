import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { violationsOn } from "./axe.mjs";
import { download } from "./downloads.mjs";
import { expect, fourObjects, test } from "./support.mjs";

const read = (name) => JSON.parse(readFileSync(`web/lessons/${name}.json`, "utf8"));

/** A lesson's text as the page must show it, with a number in each blank. */
const asPattern = (text) =>
  new RegExp(
    text
      .replace(/[*\n]/g, "")
      .replace(/[.?+()|[\]^$\\]/g, "\\$&")
      .replace(/\{\w+\}/g, "[^…{]*\\d[^…{]*"),
  );

for (const [language, next, right] of [
  ["en", /^(Next|Finish)$/, "Right."],
  ["de", /^(Weiter|Fertig)$/, "Richtig."],
]) {
  test(`every lesson can be walked through (${language})`, async ({ lab, page }) => {
    test.slow();
    for (const id of read("menu")) {
      await lab.open(`#lang=${language}&lesson=${id}`);
      for (const { text, question } of read(id).lesson.pages) {
        await expect(page.getByRole("note")).toHaveText(asPattern(text[language]));
        if (question?.ask === "choice") {
          await lab.press(question.options[question.answer][language]);
          await expect(page.getByText(right)).toHaveText(asPattern(question.why[language]));
        }
        expect(await page.locator(".mirror").innerHTML()).not.toContain("⟦");
        await lab.press(next);
      }
      await expect(page.getByRole("note")).toHaveCount(0);
    }
  });
}

test("predictions are made by clicks and keys, and the place in a lesson survives a reload", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.press("Lessons");
  await lab.press("1 · K-Means, step by step");
  await lab.press("Next");
  await expect(lab.control("combobox", "Data")).toHaveCount(0);
  await page.getByRole("application").click();
  await lab.press("Check");
  await expect(
    page.getByText(/Not quite\. Centre B goes to x = 2\.5, y = 2\.5.* 0\.5\d* away/),
  ).toBeAttached();

  await lab.press("Next");
  await lab.button("Mark O2").focus();
  await lab.keys("Enter");
  await lab.press("Check");
  await expect(page.getByText(/Right\. .*Point O2 moves/)).toBeAttached();
  expect(await violationsOn(page)).toEqual([]);

  await page.reload();
  await expect(page.getByText("Page 3 of 6")).toBeAttached();
});

test("a lecturer's own lesson opens from a file, a link and a downloaded page", async ({
  lab,
  page,
}) => {
  const text = "<img src=x onerror=alert(1)> ends at {end}";
  const lesson = { title: "Mine</script>", pages: [{ text, scene: fourObjects }] };
  await lab.open();
  await lab.press("Lessons");
  const chooser = page.waitForEvent("filechooser");
  await lab.press("Open a lesson");
  const buffer = Buffer.from(JSON.stringify({ version: 1, lesson }));
  await (await chooser).setFiles({ name: "mine.json", mimeType: "application/json", buffer });
  const shown = "<img src=x onerror=alert(1)> ends at 3.33";
  await expect(page.getByRole("note")).toHaveText(shown);

  await lab.press("Share");
  await expect(lab.control("textbox", "Link")).toHaveValue(/scene=/);
  const link = await lab.control("textbox", "Link").inputValue();
  const file = await download(page, /one HTML file/);
  for (const address of [pathToFileURL(file.path).href, link.replace("scene=", "lesson=")]) {
    await page.goto(address);
    await expect(page.getByRole("note")).toHaveText(shown);
  }
  await lab.open("#lesson=no-such");
  await expect(page.getByRole("alert")).toContainText("Choose one of: kmeans, local-minima");
});

test("a worksheet's solution is that of the run on the page", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Lessons");
  await lab.press("Worksheet");
  await lab.control("textbox", "Student number or seed").fill("123456");
  const sheet = await download(page, "Save it with its solution");
  await lab.press("Step through it here");
  await lab.press("Jump to the end");
  const { objective, iteration } = await lab.state();
  await page.goto(pathToFileURL(sheet.path).href);
  await expect(page.getByRole("heading", { name: /Iteration/ })).toHaveCount(iteration);
  await expect(page.getByText(`at a sum of squares of ${objective}.`)).toBeVisible();
});

test("a new page of a lesson is shown from its top", async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open("#projector=1&lesson=kmeans");
  const panel = lab.control("region", "Lesson");
  await lab.keys("End");
  await panel.hover();
  await page.mouse.wheel(0, 400);
  await expect.poll(() => panel.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  await lab.keys("PageDown");
  await expect.poll(async () => (await lab.scene()).page).toBe(2);
  await expect.poll(() => panel.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});
