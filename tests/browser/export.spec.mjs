import { download, hostileNames, pixelsOf } from "./downloads.mjs";
import { fourObjects } from "./host.mjs";
import { expect, test } from "./support.mjs";

test.use({ draws: true });

/** The share of the coloured pixels of the PNG that the SVG shows otherwise. */
async function mismatch(page, figure) {
  const files = [];
  for (const format of ["PNG", "SVG"])
    files.push(await download(page, new RegExp(`${figure}.* as ${format}`)));
  const pictures = await Promise.all(files.map((file) => pixelsOf(page, file, 200)));
  const share = await page.evaluate(([png, svg]) => {
    const differing = png.data.filter((value, at) => !(Math.abs(value - svg.data[at]) < 40));
    return differing.length / png.data.filter((value) => value < 200).length;
  }, pictures);
  return { share, png: files[0], svg: files[1] };
}

for (const method of ["kmeans", "fcm"]) {
  test(`the SVG and the PNG of ${method} show the same`, async ({ lab, page }) => {
    await lab.open();
    await lab.setScene({ ...(await lab.scene()), method, step: 3 });
    await lab.press("Export");
    const { share, png, svg } = await mismatch(page, "The plot");
    expect(share).toBeLessThan(0.1);
    expect(png.bytes.readUInt32BE(16)).toBeGreaterThanOrEqual(2000);
    expect(svg.text.includes("<image")).toBe(method === "fcm");
    expect((await download(page, /curve.* as SVG/)).text).toContain("the curve over the steps");
  });
}

test("a large cloud is one image in the SVG", async ({ lab, page }) => {
  await lab.open();
  await page.evaluate(() => {
    const points = Array.from({ length: 20_000 }, (_, i) => [Math.sin(i) * i, Math.cos(i) * i]);
    clusterlab.setScene({ version: 1, points, k: 3, step: 1 });
    clusterlab.state();
  });
  await lab.press("Export");
  const { share, svg } = await mismatch(page, "The plot");
  expect(share).toBeLessThan(0.1);
  expect(svg.text.split("\n").length).toBeLessThan(300);
});

test("names stay text in the SVG, the CSV and the scripts", async ({ lab, page }) => {
  await lab.open();
  await lab.setScene({ ...fourObjects, names: hostileNames, columns: ["<b>", "+y"], step: 2 });
  await lab.press("Export");
  const texts = await page.evaluate(
    (svg) => {
      const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
      return [...picture.querySelectorAll("text")].map((text) => text.textContent);
    },
    (await download(page, "The plot as SVG")).text,
  );
  expect(texts).toEqual(expect.arrayContaining(hostileNames));

  expect((await download(page, /^Points .* CSV/)).text.split("\r\n").slice(0, 3)).toEqual([
    "\uFEFFPoint,Cluster,<b>,'+y",
    `${hostileNames[0]},A,1,1`,
    `"'=HYPERLINK(""x"");1",A,1,2`,
  ]);
  for (const tool of [/^R with/, /^Python with/]) {
    const literals = hostileNames.map((name) => JSON.stringify(name)).join(", ");
    expect((await download(page, tool)).text).toContain(literals);
  }
});

test("the tables hold the numbers of the step, as the language writes them", async ({
  lab,
  page,
}) => {
  await lab.open("#lang=de");
  await lab.setScene({ ...fourObjects, step: 2 });
  await lab.press("Exportieren");
  expect((await download(page, /^Quadrierte.* CSV/)).text).toBe(
    "\uFEFFPunkt;Cluster;A;B\r\n1;A;1;4,5\r\n2;A;2;2,5\r\n3;A;1;2,5\r\n4;B;8;2,5\r\n",
  );
  expect((await download(page, /^Zentren.* CSV/)).text).toContain(
    "\r\n1;0;Neuberechnung;B;5;2,5;2,5\r\n",
  );
  await lab.setScene({
    points: [[0], [1], [4]],
    method: "fcm",
    start: { centers: [[0], [4]] },
    step: 1,
  });
  const rows = (await download(page, /^Zugehörigkeitsgrade.* CSV/)).text.split("\r\n");
  expect(rows[2].replaceAll(",", ".").split(";").slice(2).map(Number)).toEqual([
    expect.closeTo(0.9, 12),
    expect.closeTo(0.1, 12),
  ]);
});

test("a script names a tie or an empty cluster, and a method may have no script", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.press("Export");
  const script = async (centers) => {
    await lab.setScene({ points: [[0], [2], [5]], start: { centers } });
    return (await download(page, /^R with/)).text;
  };
  expect(await script([[0], [5]])).not.toMatch(/Tie|empty|⟦|\{\{/);
  expect(await script([[0], [4]])).toContain("Tie: in iteration 1, point 2");
  expect(await script([[0], [99]])).toContain("R differs here: it gives an empty cluster");
  await lab.setScene({ ...fourObjects, method: "hartigan" });
  await expect(page.getByRole("dialog")).toContainText("R: no counterpart");
});
