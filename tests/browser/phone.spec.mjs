import { violationsOn } from "./axe.mjs";
import { expect, fourObjects, test } from "./support.mjs";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("a phone places, paints, steps and pinches by touch", async ({ lab, page, context }) => {
  const device = await context.newCDPSession(page);
  /** Each argument lists where the fingers are. They are 10 ms apart, however busy the machine is. */
  async function touch(...moments) {
    const began = Date.now() / 1000;
    const send = (fingers, index) =>
      device.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd",
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        timestamp: began + index / 100,
      });
    await Promise.all([...moments, []].map(send));
  }

  await lab.openWith(fourObjects);
  await page.touchscreen.tap(...(await lab.screenOf([2, 3])));
  await expect(lab.control("application", "Plot of 5 points")).toBeVisible();
  await lab.button("Undo").tap();
  await lab.button("Paint").tap();
  // A flick, which must not swallow the tap after it.
  const flick = [];
  for (const y of [0.5, 1, 1.5, 2]) flick.push([await lab.screenOf([1, y])]);
  await touch(...flick);
  await lab.button("Cluster B").tap();
  await page.touchscreen.tap(...(await lab.screenOf([3, 1])));
  await lab.button("Jump to the end").tap();
  await expect(page.getByRole("status")).toHaveText(/a sum of squares of 3\.$/);

  for (const name of ["Set-up", "Table"]) {
    await lab.control("tab", name).tap();
    await expect(lab.control("tabpanel", name)).toBeInViewport({ ratio: 1 });
    expect(await violationsOn(page)).toEqual([]);
  }
  await lab.button("O4").tap();
  await expect(page.getByText("d²(B) = (4 − 3.5)² + (3 − 2)² = 1.25")).toBeVisible();

  // The first finger lands on O1 with the brush of B. The pinch must take that paint back.
  const [x, y] = await lab.screenOf([1, 1]);
  const fingersApart = (span) => [
    [x, y],
    [x + span, y],
  ];
  await touch(fingersApart(80), fingersApart(160));
  const { start, view } = await lab.scene();
  expect(start).toEqual({ labels: [0, 0, 1, 1] });
  expect(view.window[3] - view.window[1]).toBeCloseTo(3, 1);
});
