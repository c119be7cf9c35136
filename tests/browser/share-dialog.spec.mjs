import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { violationsOn } from "./axe.mjs";
import { download, hostileNames, pixelsOf } from "./downloads.mjs";
import { fourObjects } from "./host.mjs";
import { expect, test } from "./support.mjs";

test.use({ draws: true });

const scattered = (count) => ({
  k: 2,
  points: Array.from({ length: count }, (_, row) => [Math.sin(row), Math.cos(3 * row)]),
});

async function textIn(lab, name) {
  await expect(lab.control("textbox", name)).not.toHaveValue("");
  return lab.control("textbox", name).inputValue();
}

test("the link, the QR code and the snippet hold the scene and the ticks", async ({
  lab,
  page,
}) => {
  await lab.open("#lesson=kmeans");
  await lab.setScene(fourObjects);
  await lab.press("Share");
  await lab.press("Controls to show");
  await lab.control("checkbox", "Tools").click();
  await lab.control("checkbox", "Table").click();
  await expect(lab.control("textbox", "Link")).toHaveValue(/#hide=tools,table&scene=/);
  const link = await textIn(lab, "Link");
  expect(await violationsOn(page)).toEqual([]);

  await lab.control("tab", "QR code").click();
  const picture = await pixelsOf(page, await download(page, "QR code of the link as PNG"), 300);
  const bytes = await picture.evaluate(({ data }) => data.join());
  expect(jsQR(Uint8ClampedArray.from(bytes.split(",")), 300, 300).data).toBe(link);

  await lab.control("tab", "Embed").click();
  const source = await page.evaluate(
    (html) => new DOMParser().parseFromString(html, "text/html").querySelector("iframe").src,
    await textIn(lab, "HTML snippet"),
  );
  expect(source).toBe(link);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(lab.button("Step")).toBeVisible();
  await expect(lab.control("group", "Tools").or(page.getByRole("table"))).toHaveCount(0);
  expect((await lab.scene()).points).toEqual(fourObjects.points);
});

test("a pasted code, link or snippet opens, and a damaged one is refused", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.setScene(fourObjects);
  await lab.press("Share");
  await lab.control("tab", "Code").click();
  const code = await textIn(lab, "Scene code");
  await lab.press("Close");
  const paste = async (text) => {
    await lab.setScene(scattered(5));
    await lab.press("Share");
    await lab.control("textbox", "Code or link to open").fill(text);
    await lab.press("Open");
  };
  for (const text of [
    ` ${code.slice(0, 9)} ${code.slice(9)}`,
    `<iframe src="x#lang=en&amp;scene=${code}">`,
  ]) {
    await paste(text);
    await expect.poll(async () => (await lab.scene()).points).toEqual(fourObjects.points);
  }
  await paste(code.slice(0, -8));
  await expect(page.getByRole("alert")).toContainText("cut off or damaged");
  expect((await lab.scene()).points).toHaveLength(5);
});

test("the HTML file opens offline with its scene, language and ticks", async ({
  lab,
  page,
  context,
}) => {
  await lab.open(`#lang=de&hide=tools&lesson=${encodeURIComponent(`"><script>x</script>$&`)}`);
  await lab.setScene({ ...fourObjects, names: hostileNames, step: 2 });
  const scene = await lab.scene();
  await lab.press("Teilen");
  const file = await download(page, "Als eine HTML-Datei herunterladen");
  await context.setOffline(true);
  await page.goto(pathToFileURL(file.path).href);
  await expect(page.getByRole("rowheader")).toHaveText(hostileNames);
  await expect(page.locator("script, img")).toHaveCount(1);
  await expect(lab.control("group", "Werkzeuge")).toHaveCount(0);
  expect(await lab.scene()).toEqual(scene);

  await lab.press("Teilen");
  expect((await download(page, "Als eine HTML-Datei herunterladen")).text === file.text).toBe(true);
});

test("a scene too large for a QR code or a link says why, and still makes a file", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.setScene(scattered(300));
  await lab.press("Share");
  await lab.control("tab", "QR code").click();
  await expect(page.getByRole("dialog")).toContainText("a QR code holds at most 2,953");
  await lab.control("tab", "Link & file").click();
  await lab.press("Close");
  await lab.setScene(scattered(5000));
  await lab.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too many for a link");
  await page.goto(pathToFileURL((await download(page, "Download as one HTML file")).path).href);
  await lab.ready();
  expect((await lab.scene()).points).toHaveLength(5000);
});

test("hide= takes away each part, and names one that it does not know", async ({ lab, page }) => {
  const parts = {
    header: lab.button("Share"),
    points: lab.control("combobox", "Data"),
    method: lab.control("combobox", "Method"),
    start: lab.control("combobox", "Start"),
    explore: lab.button("Try 1,000 starts"),
    options: lab.button("More options"),
    tools: lab.button("Spray"),
    transport: lab.button("Step"),
    explanation: lab.control("list", "The algorithm"),
    table: page.getByRole("table"),
  };
  await lab.open();
  for (const [hide, hidden] of Object.entries(parts)) {
    await page.evaluate((settings) => clusterlab.configure(settings), { hide });
    await expect(hidden).toHaveCount(0);
    const rest = Object.values(parts).filter((part) => part !== hidden);
    expect(await Promise.all(rest.map((part) => part.count()))).toEqual(rest.map(() => 1));
  }
  await lab.open("#hide=tools,tabel");
  await expect(page.getByRole("alert")).toContainText("tabel");
});

test("projector mode enlarges controls and dialogs, and clicks still land", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await lab.open();
  await lab.setScene({ ...fourObjects, view: { window: [0, 0, 5, 4] } });
  await lab.press("Projector mode");
  await expect
    .poll(async () => (await lab.button("Help").boundingBox()).height)
    .toBeCloseTo(34 * 1.4, 0);
  await lab.press("Place");
  await lab.clickAt([2, 3]);
  expect((await lab.scene()).points[4]).toEqual([expect.closeTo(2, 1), expect.closeTo(3, 1)]);
  await lab.press("Full screen");
  await expect(lab.button("Full screen")).toHaveAttribute("aria-pressed", "true");
  await lab.press("Full screen");
  await expect(lab.button("Full screen")).toHaveAttribute("aria-pressed", "false");

  await lab.press("Help");
  await lab.press("Licence notices");
  const box = await page.getByRole("dialog").boundingBox();
  expect([box.x + box.width / 2, box.width]).toEqual([
    expect.closeTo(512, -1),
    expect.closeTo(540 * 1.4, 0),
  ]);
  await lab.choose("Library", "uqr");
  await expect(page.getByRole("dialog")).toContainText("Project Nayuki");
  await lab.choose("Library", "Dear ImGui");
  await expect(page.getByRole("dialog")).toContainText("Omar Cornut");
});
