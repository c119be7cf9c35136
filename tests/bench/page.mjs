// How long the page holds up the browser while it works on many points. The page has no hook for
// this: every callback that it hands to the browser is timed from outside.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { printRow } from "./table.mjs";

const file = "dist/clusterlab.html";
const workloads = ["100,000", "1,000,000"].flatMap((size) =>
  ["K-Means", "Fuzzy c-means"].map((method) => ({
    name: `Page frames, ${method}, ${size} points`,
    method,
    size,
  })),
);

/** Runs in the page, before its own script. */
function installProbe() {
  // Software rendering of a million points takes seconds a frame, and none of them are ours.
  WebGL2RenderingContext.prototype.drawArrays = () => {};
  const request = requestAnimationFrame;
  const probe = { longest: 0, calls: 0, memory: undefined };
  const timed = (callback) =>
    function timedCallback(...values) {
      const before = performance.now();
      const result = callback.apply(this, values);
      probe.longest = Math.max(probe.longest, performance.now() - before);
      probe.calls++;
      return result;
    };

  window.requestAnimationFrame = (callback) => request(timed(callback));
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(callback) {
      set.call(this, timed(callback));
    },
  });
  const { addEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    addEventListener.call(this ?? window, type, timed(listener), options);
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    probe.memory = Object.values((made.instance ?? made).exports).find(
      (item) => item instanceof WebAssembly.Memory,
    );
    return made;
  };

  /** Waits until the page is idle, and gives the longest callback since the last time. */
  probe.takeLongest = async () => {
    for (let seen = -1; seen !== probe.calls; ) {
      seen = probe.calls;
      for (let frame = 0; frame < 2; frame++) await new Promise(request);
    }
    const { longest } = probe;
    probe.longest = 0;
    return longest;
  };
  window.probe = probe;
}

/** The thread's own time in ms, which unlike the clock's does not grow when the machine is busy. */
function longestOnProcessor(trace) {
  return JSON.parse(trace)
    .traceEvents.filter(({ args }) => args?.data?.functionName === "timedCallback")
    .reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

async function openPage(browser) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 800 },
    locale: "en-GB",
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(installProbe);
  await page.goto(pathToFileURL(file).href);
  const firstFrame = await page.evaluate(() => clusterlab.ready.then(() => performance.now()));
  return { page, firstFrame };
}

async function measure(browser, { method, size }) {
  const { page } = await openPage(browser);
  const control = (role, name) => page.getByRole(role, { name, exact: true });
  const choose = (name, label) => control("combobox", name).selectOption({ label });
  const longestOf = async (activity) => {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    await activity();
    const elapsed = await page.evaluate(() => probe.takeLongest());
    return `${elapsed.toFixed(1)} (${longestOnProcessor(await browser.stopTracing()).toFixed(1)})`;
  };
  await longestOf(async () => {
    await choose("Method", method);
    // Uniform points use up the iterations, and there is one under the pointer wherever it presses.
    await choose("Data", "Uniform");
    await choose("Speed", "10×");
    await control("button", "More options").click();
    await control("textbox", "Iteration limit").fill("6");
    await control("button", "Move").click();
  });
  const plot = await page.getByRole("application").boundingBox();
  const timeline = await control("slider", "Timeline").boundingBox();
  const drag = async ([x, y], across) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + across, y, { steps: 3 });
    await page.mouse.up();
  };

  const figures = [
    await longestOf(() => choose("Number of points", `${size} points`)),
    await longestOf(() => page.keyboard.press("PageDown")),
    await longestOf(() => page.keyboard.press("Space")),
    await longestOf(() => drag([timeline.x + 10, timeline.y + 10], timeline.width / 2)),
    await longestOf(() => drag([plot.x + plot.width / 2, plot.y + plot.height / 2], 30)),
  ];
  if (!(await control("combobox", "Data").textContent()).includes("Own points")) {
    throw new Error("The drag missed its point.");
  }
  figures.push(
    await longestOf(async () => {
      await control("button", "Try 1,000 starts").click();
      await page.getByText(/: \d+ minima/).waitFor({ state: "attached" });
      await control("button", "Close this view").click();
    }),
  );
  figures.push(Math.round(await page.evaluate(() => probe.memory.buffer.byteLength / 1e6)));
  await page.close();
  return figures;
}

/** Prints a Markdown table of the workloads whose name is wanted. */
export async function measurePage(isWanted) {
  const chosen = workloads.filter(({ name }) => isWanted(name));
  if (chosen.length === 0) return;
  const { launchOptions } = await import("../../scripts/lib/browser.mjs");
  const browser = await chromium.launch(launchOptions);
  try {
    const { page, firstFrame } = await openPage(browser);
    await page.close();
    const kilobytes = Math.round(gzipSync(readFileSync(file)).length / 1000);
    console.log(
      `\n${file}: ${kilobytes} KB gzipped, first frame after ${Math.round(firstFrame)} ms\n`,
    );
    printRow(
      "Longest frame, slice or event, ms (of them on the processor)",
      "Generate",
      "Step",
      "Play",
      "Scrub",
      "Drag a point",
      "Census",
      "Memory, MB",
    );
    printRow("---", ...Array(7).fill("--:"));
    for (const workload of chosen) printRow(workload.name, ...(await measure(browser, workload)));
  } finally {
    await browser.close();
  }
}
