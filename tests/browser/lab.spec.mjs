import { violationsOn } from "./axe.mjs";
import { expect, fourObjects, test } from "./support.mjs";

const ruspini = { source: { id: "ruspini" }, k: 4, start: "random-points", seed: 1 };

test("a bad start leads through the gallery to the optimum, and each entry replays", async ({
  lab,
  page,
}) => {
  await lab.openWith(ruspini);
  await lab.press("Jump to the end");
  await expect(
    page.getByText(/A local minimum, \d+\s% above the best\. The proven best is 12,881\.1/),
  ).toBeAttached();
  await lab.press("Try 1,000 starts");
  await expect(page.getByText(/Random points: \d+ minima/)).toBeAttached();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await violationsOn(page)).toEqual([]);

  const cards = await page.getByRole("button", { name: /^[\d,.]+ (\+|proven)/ }).all();
  expect(cards.length).toBeGreaterThan(2);
  for (const card of cards.reverse()) {
    const promised = Number.parseFloat((await card.textContent()).replaceAll(",", ""));
    await card.click();
    expect((await lab.state()).phase).toBe("start");
    await lab.press("Jump to the end");
    expect((await lab.state()).objective).toBeCloseTo(promised, 0);
  }
  expect((await lab.state()).objective).toBeCloseTo(12881.051236, 5);
  await expect(page.getByText("This is the proven best partition.")).toBeAttached();

  await lab.press("Start rules");
  await expect(page.getByRole("img", { name: /Reaches the proven best/ })).toHaveAccessibleName(
    /Random points: 5\d(\.\d)?\s%, 95\s% interval .* Ward’s method: hit/,
  );
});

test("the four objects: seven partitions, the difference, and a better move", async ({
  lab,
  page,
}) => {
  await lab.openWith({
    ...fourObjects,
    step: "end",
    view: { lab: "census", census: "partitions" },
  });
  await expect(page.getByText("4 of all 7 start partitions end at the best")).toBeAttached();
  await expect(lab.button("→ 8 +167\u00A0%, {O1,O2,O4} {O3}")).toBeAttached();

  await lab.press("See the difference");
  await expect(page.getByText("The runs disagree on one ringed point.")).toBeAttached();
  await lab.press("Find a better move");
  await expect(
    page.getByText(/Point O3 moves from A to B: that saves 2\.83 in A and costs only 2\.5 in B/),
  ).toBeAttached();
  await lab.press("Go on from there");
  await lab.press("Jump to the end");
  expect((await lab.state()).objective).toBeCloseTo(3, 12);
  await expect(page.getByText("The runs agree on every point.")).toBeAttached();
});

test("dragging the start centre across the basin map flips the result", async ({ lab }) => {
  const points = [
    [0, 0],
    [0, 2],
    [6, 0],
    [6, 2],
  ];
  const view = { lab: "basins", window: [-2, -3, 8, 5] };
  await lab.openWith({
    points,
    start: {
      centers: [
        [3, 3],
        [3, -1],
      ],
    },
    step: "end",
    view,
  });
  await expect(lab.button(/^4 proven best, #1/)).toBeAttached();
  expect((await lab.state()).objective).toBeCloseTo(36, 9);
  await lab.drag([3, 3], [0, 1]);
  expect((await lab.state()).objective).toBeCloseTo(4, 9);
});

test("the order of the survey's rows changes the result", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Rotate the rows");
  await lab.press("Use the survey");
  await expect(lab.control("group", "k = 4")).toContainText("6 results");
  const chip = lab.button(/^k = 3, rotation 2:/);
  const promised = Number((await chip.textContent()).split("at ")[1].replace(",", ""));
  await chip.click();
  expect((await lab.state()).objective).toBeCloseTo(promised, 1);
  await lab.type("Rotations", "1");
  await expect(page.getByRole("button", { name: /^k = 2, rotation/ })).toHaveCount(2);
});

test("Ward's cut is dragged, suggested, and made the start", async ({ lab, page }) => {
  await lab.openWith(ruspini);
  await lab.press("Two stages with Ward");
  const cut = lab.control("slider", "Cut");
  const box = await cut.boundingBox();
  await page.mouse.click(box.x + box.width * 0.75, box.y + box.height / 2);
  await expect(cut).toHaveAttribute("aria-valuetext", "2 clusters");
  await lab.press("Cut before the biggest jump: k = 4");
  await expect(lab.button("k = 4: 0.738, preferred")).toBeAttached();
  await lab.press("Back", 2);
  await expect(cut).toHaveAttribute("aria-valuetext", "6 clusters");
  expect(await violationsOn(page)).toEqual([]);
  await lab.press("Make this cut the start");
  expect((await lab.state()).objective).toBeCloseTo(8700.05999, 4);
  await expect(page.getByText(/The second stage/)).toBeAttached();
});
