// How long the page's features take from the click to the finished view, at two sizes.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { gaussianGroups } from "../../scripts/lib/gaussian-groups.mjs";
import { printRow } from "./table.mjs";

/** Runs in the page, before its own script. */
function installTools() {
  // Software rendering would take most of the time, and none of it is ours.
  for (const call of ["clear", "drawArrays", "drawElements"])
    WebGL2RenderingContext.prototype[call] = () => {};
  window.node = (id) => document.querySelector(`[data-node="${id}"]`);
  window.until = async (isReached) => {
    do await new Promise(requestAnimationFrame);
    while (!isReached());
  };
  window.press = async (id) => {
    node(id).click();
    await new Promise(requestAnimationFrame);
  };
  window.finished = () => until(() => !document.querySelector("[role=progressbar]"));
  // The scene's window has that point in its middle.
  const ends = [20, 0];
  window.dragFirstPoint = () => {
    const [from, to] = ends.reverse();
    const plot = node("plot");
    const { x, y, width, height } = plot.getBoundingClientRect();
    plot.setPointerCapture = () => {};
    for (const [type, shift] of [
      ["pointerdown", from],
      ["pointermove", to],
      ["pointerup", to],
    ]) {
      const at = { clientX: x + width / 2 + shift, clientY: y + height / 2, bubbles: true };
      plot.dispatchEvent(new PointerEvent(type, at));
    }
  };
  window.importText = async (text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "table.csv"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
    await until(() => node("import.use") && !node("import.use").ariaDisabled);
    await press("import.use");
    await until(() => node("variables.title"));
  };
  window.saved = (id) =>
    new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = resolve;
      node(id).click();
    });
}

const opening = (view) => `press("explore.${view}").then(finished)`;
const importing = { asText: true, timed: "importText(window.text)" };
const features = [
  {
    name: "Census after a drag, 1,000 starts",
    size: 300,
    before: opening("census"),
    timed: "dragFirstPoint(), finished()",
    // A drag is many moves, of which the median counts.
    repeats: 9,
  },
  { name: "Basin map", size: 300, timed: opening("basins") },
  { name: "Row order", size: 400, dimensions: 22, timed: opening("order") },
  { name: "Ward with elbow and silhouettes", size: 2000, timed: opening("ward") },
  { name: "Validity chart", size: 300, method: "fcm", timed: opening("validity") },
  {
    name: "Link",
    size: 200,
    timed: 'press("header.share").then(() => until(() => node("share.link")?.value))',
  },
  {
    name: "Undo",
    size: 10_000,
    before: "dragFirstPoint(), clusterlab.finish()",
    timed: 'press("header.undo").then(clusterlab.finish)',
  },
  { name: "Import CSV", size: 100_000, ...importing },
  { name: "Import CSV", size: 10_000, dimensions: 22, ...importing },
  {
    name: "Export the table with clusters",
    size: 100_000,
    asText: true,
    before: `importText(window.text).then(clusterlab.finish).then(() => press("header.export"))`,
    timed: 'saved("export.table.own.CSV")',
  },
];

async function time(browser, { dimensions = 2, method, asText, before, timed, repeats = 1 }, size) {
  const points = gaussianGroups({ size, dimensions, groups: 5, seed: size });
  // The point to drag comes first. It is the outermost, as a centre would get the press instead.
  const outermost = points.reduce((best, [x], row) => (x > points[best][0] ? row : best), 0);
  points.unshift(...points.splice(outermost, 1));
  const page = await browser.newPage({
    viewport: { width: 1366, height: 800 },
    reducedMotion: "reduce",
  });
  await page.addInitScript(installTools);
  if (asText) {
    await page.goto(pathToFileURL("dist/clusterlab.html").href);
    const lines = [
      points[0].map((_, column) => `v${column}`),
      ...points.map((row) => row.map((value) => value.toFixed(4))),
    ];
    await page.evaluate(
      (text) => Object.assign(window, { text }) && clusterlab.ready,
      lines.join("\n"),
    );
  } else {
    const [x, y] = points[0];
    const view = { window: [x - 9, y - 9, x + 9, y + 9] };
    await page.goto(pathToFileURL("dist/clusterlab.html").href);
    await page.evaluate(
      (scene) =>
        clusterlab.ready.then(() => clusterlab.setScene(JSON.parse(scene))).then(clusterlab.finish),
      JSON.stringify({ version: 1, points, method, k: 5, view }),
    );
  }
  await page.evaluate(`(async () => void (await (${before ?? "0"})))()`);
  const times = [];
  while (times.length < repeats) {
    times.push(
      await page.evaluate(
        `(async () => { const began = performance.now(); await (${timed}); return performance.now() - began; })()`,
      ),
    );
  }
  if (timed.startsWith("dragFirstPoint")) {
    const [x] = await page.evaluate(() => clusterlab.getScene().points[0]);
    if (x === points[0][0]) throw new Error("The drag missed its point.");
  }
  await page.close();
  return Math.round(times.sort((a, b) => a - b)[Math.floor(repeats / 2)]);
}

/** Prints a Markdown table of the features whose name is wanted. */
export async function measurePageFeatures(isWanted) {
  const chosen = features.filter(({ name }) => isWanted(`Page views, ${name}`));
  if (chosen.length === 0) return;
  const { launchOptions } = await import("../../scripts/lib/browser.mjs");
  const browser = await chromium.launch(launchOptions);
  try {
    console.log();
    printRow("From the click to the finished view", "Size", "ms", "Ten times the rows, ms");
    printRow("---", "--:", "--:", "--:");
    for (const feature of chosen) {
      const { name, size, dimensions = 2 } = feature;
      const times = [await time(browser, feature, size), await time(browser, feature, 10 * size)];
      printRow(name, `${size.toLocaleString("en")} × ${dimensions}`, ...times);
    }
  } finally {
    await browser.close();
  }
}
