import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { violationsOn } from "./axe.mjs";
import { expect, fourObjects, Lab, test } from "./support.mjs";

test.use({ draws: true });

// Okabe and Ito's blue and vermilion.
const [blue, vermilion] = [
  [0, 114, 178],
  [213, 94, 0],
];

/** Red, green and blue of the screen at a place of the plane. */
async function colorAt(lab, place) {
  const [x, y] = await lab.screenOf(place);
  const picture = await lab.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
  return lab.page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...picture],
  );
}

test("the canvas shows the points, also after its context was lost", async ({ lab, page }) => {
  await lab.openWith(fourObjects);
  await expect.poll(() => colorAt(lab, [1, 2])).toEqual(vermilion);
  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const next = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve));
    control.loseContext();
    const restored = next("webglcontextrestored");
    await next("webglcontextlost");
    await clusterlab.finish();
    await restored;
  });
  await expect.poll(() => colorAt(lab, [1, 2])).toEqual(blue);
});

test("an idle page asks for no frames", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let requests = 0;
    window.requestAnimationFrame = (callback) => {
      requests++;
      return request(callback);
    };
    window.requestsDuring = async (frames) => {
      const before = requests;
      for (let i = 0; i < frames; i++) await new Promise(request);
      return requests - before;
    };
  });
  await lab.openWith({ ...fourObjects, method: "fcm" });
  await lab.press("Step");
  await expect.poll(() => page.evaluate(() => requestsDuring(10))).toBe(0);
});

test("without WebGL2 the page says so, and the steps still work", async ({ lab, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await lab.openWith(fourObjects);
  await expect(page.getByRole("alert")).toContainText("no WebGL2");
  await lab.press("Step", 2);
  await expect(page.getByRole("status")).toContainText("Only point O2 moves");
  expect(await violationsOn(page)).toEqual([]);
});

test("dist/site works under a strict content security policy", async ({ page }) => {
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src data:";
  const setHeaders = (response) => response.setHeader("Content-Security-Policy", policy);
  const server = createServer(sirv("dist/site", { setHeaders })).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    await page.addInitScript(() => {
      window.blocked = [];
      addEventListener("securitypolicyviolation", (event) => blocked.push(event.violatedDirective));
    });
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const lab = new Lab(page);
    await lab.ready();
    await lab.setScene(fourObjects);
    await lab.press("Jump to the end");
    await expect.poll(() => colorAt(lab, [1, 2])).toEqual(blue);
    expect(await page.evaluate(() => blocked)).toEqual([]);
  } finally {
    server.close().closeAllConnections();
  }
});

test("names in letters that the page's font lacks are drawn as themselves", async ({ lab }) => {
  const pictureOf = async (name) => {
    await lab.setScene({ ...fourObjects, names: [name, "O2", "O3", "O4"] });
    const [x, y] = await lab.screenOf([1, 1]);
    return lab.page.screenshot({ clip: { x: x - 60, y: y - 40, width: 160, height: 80 } });
  };
  await lab.open();
  const first = await pictureOf("Ольга");
  expect(first.equals(await pictureOf("Игорь"))).toBe(false);
  expect(first.equals(await pictureOf("Ольга"))).toBe(true);
});

test("the zoom buttons close in on the selected point", async ({ lab }) => {
  await lab.openWith(fourObjects);
  await lab.clickAt([4, 3]);
  await lab.press("Zoom in");
  const [left, bottom, right, top] = (await lab.scene()).view.window;
  expect((left + right) / 2).toBeCloseTo(4, 2);
  expect((bottom + top) / 2).toBeCloseTo(3, 2);
});
