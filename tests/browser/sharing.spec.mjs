import { deflateSync } from "node:zlib";
import { expect, fourObjects, singleFile, test } from "./support.mjs";

const codeOf = (scene) => deflateSync(JSON.stringify(scene)).toString("base64url");

async function openFile(lab, file) {
  await lab.press("Share");
  const choosing = lab.page.waitForEvent("filechooser");
  await lab.press("Open a file");
  await (await choosing).setFiles(file);
}

async function expectReloadToKeepScene(lab) {
  const saved = () => lab.page.evaluate(() => JSON.stringify(clusterlab.getScene()));
  const before = await saved();
  await lab.page.reload();
  await lab.ready();
  expect((await saved()) === before, "the scene is the same").toBe(true);
}

test("a link and a file restore the scene and its step", async ({ lab, page }) => {
  const start = { labels: [0, 1, null, 1] };
  const points = [...fourObjects.points.slice(0, 3), [Math.PI, 1 / 3]];
  await lab.openWith({ ...fourObjects, points, start, method: "fcm", m: 1.7, step: 3 });
  const [scene, state] = [await lab.scene(), await lab.state()];
  await lab.press("Share");
  await expect(lab.control("textbox", "Link")).toHaveValue(/scene=/);
  const link = await lab.control("textbox", "Link").inputValue();
  const saving = page.waitForEvent("download");
  await lab.press("Save as a file");
  const file = await (await saving).path();

  await page.goto("about:blank");
  await lab.open(new URL(link).hash);
  expect([await lab.scene(), await lab.state()]).toEqual([scene, state]);
  await lab.choose("Data", "Ruspini (75)");
  await openFile(lab, file);
  await expect.poll(lab.scene).toEqual(scene);
});

test("a reload keeps a small, an empty and a large scene", async ({ lab, page }) => {
  await lab.openWith({ ...fourObjects, step: 2 });
  await expectReloadToKeepScene(lab);
  await lab.choose("Data", "Empty plane");
  await expectReloadToKeepScene(lab);
  await page.evaluate(() => {
    const points = Array.from({ length: 2100 }, (_, row) => Array(20).fill(Math.sin(row)));
    clusterlab.setScene({ version: 1, points, k: 3, step: 1 });
  });
  await expectReloadToKeepScene(lab);
  await lab.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too many for a link");
});

test("a reload keeps unpainted points and placed centres", async ({ lab }) => {
  await lab.openWith({ ...fourObjects, start: { labels: [0, null, null, 1] } });
  await expectReloadToKeepScene(lab);
  await lab.choose("Start", "Placed centres");
  await expectReloadToKeepScene(lab);
});

test("bad input gets a sentence with its cause, and the work stays", async ({ lab, page }) => {
  await lab.openWith({ ...fourObjects, step: 2 });
  const work = await lab.scene();
  async function expectRefusal(cause) {
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await lab.scene()).toEqual(work);
  }

  for (const [points, code, cause] of [
    [[], "too-few-points", "no points"],
    [[[1, 1]], "too-few-points", "only one distinct point"],
    [[[1], [1], [2]], "too-few-points", "only 2 distinct points"],
    [[[1, Number.NaN]], "invalid-scene", "not a finite number"],
    [[[1, 2], [3]], "invalid-scene", "same length"],
  ]) {
    const thrown = await page.evaluate((rows) => {
      try {
        clusterlab.setScene({ version: 1, points: rows, k: 3 });
      } catch (error) {
        return error.code;
      }
    }, points);
    expect(thrown).toBe(code);
    await expectRefusal(cause);
  }

  await page.goto(`${singleFile}#scene=${codeOf(work).slice(0, -2)}`);
  await expectRefusal("cut off or damaged");
  await page.goto(`${singleFile}#scene=${codeOf({ ...work, version: 2 })}`);
  await expectRefusal("newer Clusterlab");
  await openFile(lab, { name: "a.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await expectRefusal("not valid JSON");
  await lab.press("Dismiss the message");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

// Chromium does so if the address changes just as the reload begins.
test("a reload keeps the scene even if the browser drops the history's state", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => history.replaceState(null, "", location.pathname));
  await lab.openWith(fourObjects);
  await expectReloadToKeepScene(lab);
});

test("a large scene survives a reload right after a change of the fragment", async ({
  lab,
  page,
}) => {
  await lab.openWith({ points: Array.from({ length: 21_000 }, (_, row) => [row, row % 7]), k: 2 });
  await page.evaluate(() => {
    location.hash = "lang=de";
  });
  await expect(lab.button("Schritt")).toBeAttached();
  await page.reload();
  await expect(lab.control("application", "Diagramm mit 21.000 Punkten")).toBeAttached();
});
