// The main job in a second engine. Playwright cannot drive a stock Firefox, so Puppeteer does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { load } from "../../dist/clusterlab.mjs";
import { firefoxPath } from "../../scripts/lib/browser.mjs";

const executablePath = await firefoxPath();
const options = { skip: !executablePath && "Install Firefox to run this test." };
const browser = executablePath && (await puppeteer.launch({ browser: "firefox", executablePath }));
after(() => browser?.close());

async function open(address = `${pathToFileURL("dist/clusterlab.html")}#lang=en`) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 800 });
  await page.goto(address);
  await page.evaluate(() => clusterlab.ready);
  return page;
}

const control = (page, id) => page.locator(`[data-node="${id}"]:not([aria-disabled])`);
const sentenceOf = (page, part) =>
  page.waitForFunction((words) => document.body.textContent.includes(words), {}, part);
const sceneOf = (page) => page.evaluate(() => JSON.stringify(clusterlab.getScene()));

test("the four objects step to their end, and a link and a reload keep them", options, async () => {
  const page = await open();
  await page.select('[data-node="source"]', "1");
  for (let step = 0; step < 2; step++) await control(page, "step").click();
  await sentenceOf(page, "Only point O2 moves");
  await page.keyboard.press("End");
  await sentenceOf(page, "at a sum of squares of 3.33");
  const scene = await sceneOf(page);

  await control(page, "header.share").click();
  const link = await page.waitForFunction(
    () => document.querySelector('[data-node="share.link"]')?.value,
  );
  const address = await link.jsonValue();
  // Puppeteer can take a change of the address for the end of the reload.
  await page.evaluate(() => {
    window.isOld = true;
  });
  await page.reload();
  await page.waitForFunction(() => !window.isOld && window.clusterlab);
  await page.evaluate(() => clusterlab.ready);
  assert.equal(await sceneOf(page), scene);
  assert.equal(await sceneOf(await open(address)), scene);
});

test("a seed gives the same steps, bit for bit, as under Node", options, async () => {
  const page = await open();
  const { points } = JSON.parse(readFileSync("web/data/ruspini.json", "utf8"));
  const lab = await load();
  for (const method of ["kmeans", "fcm", "gg", "shells"]) {
    const run = { method, k: 4, seed: 11, m: 1.7, tolerance: 1e-4, maxIterations: 6 };
    const steps = await page.evaluate(
      (scene) => {
        clusterlab.setScene(scene);
        const seen = [clusterlab.state()];
        while (!seen.at(-1).done) {
          clusterlab.step();
          seen.push(clusterlab.state());
        }
        return seen.map(({ phase, centers, objective }) => ({ phase, centers, objective }));
      },
      { version: 1, points, ...run },
    );
    const expected = lab.cluster(points, { ...run, steps: true }).steps;
    assert.deepEqual(
      steps,
      expected.map(({ phase, centers, objective }) => ({ phase, centers, objective })),
    );
  }
});

test("a German Excel file is imported", options, async () => {
  const page = await open();
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "kunden.csv"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    },
    [...readFileSync("tests/fixtures/german-excel.csv")],
  );
  await sentenceOf(page, "Zufriedenheit (Größe)");
  await control(page, "import.use").click();
  await sentenceOf(page, "113 rows, 3 variables");
});
