import { violationsOn } from "./axe.mjs";
import { download } from "./downloads.mjs";
import { expect, test } from "./support.mjs";

/** Has the browser encode rectangles of colour, each [style, x, y, width, height]. */
async function encoded(page, type, size, rectangles) {
  const bytes = await page.evaluate(
    async (picture) => {
      const canvas = new OffscreenCanvas(...picture.size);
      const context = canvas.getContext("2d", { willReadFrequently: true });
      for (const [style, ...box] of picture.rectangles) {
        context.fillStyle = style;
        context.fillRect(...box);
      }
      return [...new Uint8Array(await (await canvas.convertToBlob(picture)).arrayBuffer())];
    },
    { type, size, rectangles },
  );
  return Buffer.from(bytes);
}

/** With the Exif tag that asks for a quarter turn clockwise. */
function turned(jpeg) {
  const exif =
    "ffe10022457869660000" + "4d4d002a000000080001" + "011200030000000100060000" + "00000000";
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from(exif, "hex"), jpeg.subarray(2)]);
}

async function openFile(lab, name, buffer) {
  const chooser = lab.page.waitForEvent("filechooser");
  await lab.press("Open a table, a picture or a scene");
  await (await chooser).setFiles({ name, mimeType: "", buffer });
}

test("the lesson repaints a picture, shows masks, and lists circles and edges", async ({
  lab,
  page,
}) => {
  const swatches = page.getByRole("button", { name: /show its mask/ });
  const palette = async () =>
    (await swatches.allTextContents())
      .join()
      .match(/#\w{6}/g)
      .sort()
      .join();
  await lab.open("#lesson=images");
  await lab.press("Step");
  await expect(lab.control("img", "Repainted from the centres")).toBeAttached();
  await expect(swatches).toHaveCount(5);

  await lab.press("Next");
  await lab.state();
  await lab.nextFrame();
  const before = await palette();
  await lab.press("Another start");
  await lab.state();
  await lab.nextFrame();
  expect(await palette()).not.toBe(before);

  await lab.press("Next");
  await expect(lab.control("img", "Membership in A")).toBeAttached();
  await swatches.nth(1).press("Enter");
  await expect(lab.control("img", "Membership in B")).toBeAttached();
  expect(await violationsOn(page)).toEqual([]);

  const found = lab.control("table", "Shapes found");
  await lab.press("Next");
  await expect(found).toContainText("Radius (px)");
  await expect(found.getByRole("row")).toHaveCount(4);
  await lab.press("Next");
  await expect(found).toContainText("Angle");
});

test("a photo is turned upright and scaled down, stays private, and survives", async ({
  lab,
  page,
}) => {
  await lab.open();
  const halves = [
    ["#f00", 0, 0, 400, 300],
    ["#00f", 400, 0, 400, 300],
  ];
  await openFile(lab, "photo.jpg", turned(await encoded(page, "image/jpeg", [800, 300], halves)));
  await expect(page.getByText("scaled down from 300 × 800 to 96 × 256 pixels")).toBeAttached();
  const { picture } = await lab.scene();
  expect(picture.pixels.slice(0, 8), "the left half is on top").toMatch(/^f.0.0.ff$/);
  expect(picture.pixels.slice(-8)).toMatch(/^0.0.f.ff$/);

  await lab.press("Share");
  await expect(page.getByRole("dialog")).toContainText("contains your picture");
  const file = await download(page, "Save as a file");
  await lab.keys("Escape");
  await lab.press("Undo");
  expect((await lab.scene()).picture).toBeUndefined();
  await expect(page).toHaveURL(/scene=/);
  await openFile(lab, "scene.json", file.bytes);
  await expect(lab.control("img", "Original")).toBeAttached();
  await expect(page).not.toHaveURL(/scene=/);
  await page.reload();
  await lab.ready();
  expect((await lab.scene()).picture).toEqual(picture);
});

test("transparent pixels are no points, and a false picture leaves the work", async ({
  lab,
  page,
}) => {
  await lab.open();
  const squares = [
    ["#f00", 5, 5, 10, 10],
    ["#00f", 25, 5, 10, 10],
  ];
  await openFile(lab, "squares.png", await encoded(page, "image/png", [40, 20], squares));
  await expect(page.getByText("Each of the 200 visible pixels")).toBeAttached();
  await lab.press("Contours");
  await expect(page.getByText(/edge pixels is a point/)).toBeAttached();

  const work = await lab.scene();
  await openFile(lab, "notes.png", Buffer.from("x,y\n1,2"));
  await expect(page.getByRole("alert")).toContainText("not a picture");
  expect(await lab.scene()).toEqual(work);
});
