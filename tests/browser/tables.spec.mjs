import { readFileSync } from "node:fs";
import { violationsOn } from "./axe.mjs";
import { download } from "./downloads.mjs";
import { expect, test } from "./support.mjs";

const drop = (page, name, bytes) =>
  page.evaluate(
    ([own, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], own));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    [name, [...Buffer.from(bytes)]],
  );

test("a German Excel file goes through two stages to a table with R's labels", async ({
  lab,
  page,
}) => {
  await lab.open("#lang=de");
  await drop(page, "kunden.csv", readFileSync("tests/fixtures/german-excel.csv"));
  await expect(page.getByText("kunden.csv: 120 Zeilen, 4 Spalten")).toBeAttached();
  await expect(lab.control("columnheader", "Zufriedenheit (Größe)")).toBeAttached();
  expect(await violationsOn(page)).toEqual([]);
  await lab.press("Tabelle verwenden");
  await expect(page.getByText(/7 von 120 Zeilen/)).toBeAttached();

  await lab.press("Variablen, Skalierung");
  await lab.choose("Skalierung", "z-Werte");
  await lab.press("Schließen");
  await lab.press("Zweistufig mit Ward");
  await lab
    .control("group", /Quadratsumme nach/)
    .getByRole("button", { name: /^k = 3:/ })
    .click();
  await expect(lab.control("slider", "Schnitt")).toHaveAttribute("aria-valuetext", "3 Cluster");
  await lab.press("Diesen Schnitt als Start nehmen");
  await lab.press("Cluster beschreiben");
  await expect(lab.control("rowheader", "Ausgaben")).toBeAttached();
  expect(await violationsOn(page)).toEqual([]);

  const { text } = await download(page, "Tabelle mit Clustern speichern");
  const [header, ...rows] = text
    .trimEnd()
    .split("\r\n")
    .map((line) => line.split(";"));
  expect(header).toEqual(["\uFEFFName", "Alter", "Ausgaben", "Zufriedenheit (Größe)", "Cluster"]);
  const { labels } = JSON.parse(readFileSync("tests/fixtures/german-excel.json", "utf8"));
  expect(rows.map((cells) => cells[4])).toEqual(labels);

  expect(page.url()).not.toContain("scene=");
  const before = await lab.scene();
  await page.reload();
  await lab.ready();
  expect(await lab.scene()).toEqual(before);
  await lab.press("Teilen");
  await expect(page.getByText(/Diese Szene enthält die importierte Tabelle/)).toBeAttached();
});

test("an ambiguous number is asked about, and a wrong file leaves the work as it is", async ({
  lab,
  page,
}) => {
  await lab.open();
  const before = await lab.scene();
  await drop(page, "report.pdf", "%PDF-1.7\n1 0 obj");
  await expect(page.getByText("This is a PDF document, not a table.")).toBeAttached();
  await expect(lab.button("Use this table")).toBeDisabled();
  await lab.press("Cancel");
  expect(await lab.scene()).toEqual(before);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "a\tb\n1,234\t5\n2,500\t7\n3,000\t1\n9,000\t2\n4,000\t4");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect(page.getByText(/is ambiguous/)).toBeAttached();
  await lab.press(/^The point/);
  await expect(page.getByText(/is ambiguous/)).toHaveCount(0);
  await lab.press("Use this table");
  await expect(page.getByText(/The variables are standardised/)).toBeAttached();
  expect((await lab.scene()).table.columns[0].values).toEqual([1234, 2500, 3000, 9000, 4000]);
  await expect(lab.button("Erase")).toBeDisabled();

  await lab.press("Variables and scaling");
  await lab.press("Turn into points that can be edited");
  await expect.poll(() => page.evaluate(() => history.state?.scene.imported)).toBe(true);
  expect(page.url()).not.toContain("scene=");
});

test("Iris shows any two variables, and its clusters against the species", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.choose("Data", "Iris (150 × 4)");
  await expect(lab.button("Place")).toBeDisabled();
  await lab.choose("Horizontal axis", "→ Petal length (cm)");
  await lab.choose("Vertical axis", "↑ Petal width (cm)");
  expect((await lab.scene()).view.axes).toEqual([2, 3]);
  await lab.choose("Start", "Ward’s method");
  await lab.press("Describe the clusters");
  await lab.press("Known groups");
  // The well-known table of K-Means on Iris: 50 | 48, 2 | 14, 36.
  await expect(page.getByText("The adjusted Rand index is 0.730")).toBeAttached();
  await lab.press("Export");
  const { text } = await download(page, /Known groups.*CSV/);
  expect(text).toMatch(/versicolor,0,48,2\r\nvirginica,0,14,36/);
});
