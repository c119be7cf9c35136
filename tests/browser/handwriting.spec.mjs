import { violationsOn } from "./axe.mjs";
import { expect, test } from "./support.mjs";

/** Clockwise from the right, in degrees. */
const arc = ([x, y], [wide, tall], from, to) =>
  Array.from({ length: 9 }, (_, index) => {
    const angle = ((from + ((to - from) * index) / 8) * Math.PI) / 180;
    return [x + wide * Math.cos(angle), y + tall * Math.sin(angle)];
  });

/** Strokes in hundredths of the pad, with y downwards. The 0 is small and in a corner. */
const handwriting = {
  0: [arc([20, 25], [12, 19], 0, 360)],
  3: [[...arc([48, 30], [22, 20], 210, 450), ...arc([48, 70], [25, 20], 270, 510)]],
  7: [
    [
      [24, 10],
      [76, 10],
      [42, 90],
    ],
    [
      [38, 52],
      [78, 52],
    ],
  ],
};

async function draw(page, strokes) {
  const box = await page.getByRole("application").boundingBox();
  const moveTo = ([x, y]) =>
    page.mouse.move(box.x + (x * box.width) / 100, box.y + (y * box.height) / 100);
  for (const [first, ...rest] of strokes) {
    await moveTo(first);
    await page.mouse.down();
    for (const place of rest) await moveTo(place);
    await page.mouse.up();
  }
}

test("the lesson puts clusters into words, and reads drawn digits", async ({ lab, page }) => {
  await lab.open("#lesson=handwriting");
  await expect(page.getByText(/^If x is \w+ and y is \w+, then [A-D]\.$/)).toHaveCount(4);
  // Ruspini's group about (20, 65), where x runs from 4 to 117 and y from 4 to 156.
  await expect(page.getByText("If x is low and y is medium")).toBeAttached();
  await lab.press("Next", 2);
  await expect(lab.control("img", /^The 50 rules/)).toBeAttached();

  const strongest = lab.control("table", "Strongest rules").getByRole("rowheader").first();
  for (const [digit, strokes] of Object.entries(handwriting)) {
    await lab.press("Clear");
    await draw(page, strokes);
    await expect(lab.control("status", "Reading")).toContainText(`Read as ${digit}`);
    await expect(strongest).toHaveText(new RegExp(`^${digit}[a-e]$`));
  }
  expect(await violationsOn(page)).toEqual([]);
});

test("the test digits are picked by keyboard and counted, in German", async ({ lab, page }) => {
  await lab.open("#lesson=handwriting&lang=de");
  await lab.press("Weiter", 3);
  const confusion = lab.control("table", "Konfusionsmatrix");
  await expect(confusion.getByRole("cell")).toHaveCount(100);
  const counts = (await confusion.getByRole("cell").allTextContents()).map(Number);
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  const correct = sum(counts.filter((_, index) => index % 11 === 0));
  expect(sum(counts)).toBe(597);
  expect(correct / 597).toBeGreaterThanOrEqual(0.93);
  await expect(page.getByText(`lesen ${correct} der übrigen 597`)).toBeAttached();

  // In scikit-learn's order, the test digits begin 7, 7, 3, 5.
  const reading = lab.control("status", "Lesung");
  await page.getByRole("application").press("5");
  await expect(reading).toContainText("Testziffer 4 ist als 5 gemeint");
  await lab.button("Nächster Fehler").press("Enter");
  await expect(reading).toHaveText(/als (\d) gemeint\.Gelesen als (?!\1)/);
});
