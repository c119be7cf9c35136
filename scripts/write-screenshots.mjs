// Takes the pictures in docs/images anew.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/browser.mjs";
import { root } from "./lib/shell.mjs";

const ruspini = { source: { id: "ruspini" }, k: 4, start: "random-points", seed: 1 };
const pictures = {
  census: { ...ruspini, step: "end", view: { lab: "census" } },
  ward: { ...ruspini, view: { lab: "ward", cut: 6 } },
  lesson: { lesson: "kmeans", page: 3 },
};

const folder = join(root, "docs", "images");
mkdirSync(folder, { recursive: true });
const browser = await chromium.launch(launchOptions);
for (const [name, scene] of Object.entries(pictures)) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
  const code = encodeURIComponent(JSON.stringify({ version: 1, ...scene }));
  await page.goto(`${pathToFileURL(join(root, "dist", "clusterlab.html"))}#lang=en&scene=${code}`);
  await page.evaluate("clusterlab.ready");
  // The lab's jobs have no promise of their own.
  await page.waitForTimeout(3000);
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await page.close();
}
await browser.close();
