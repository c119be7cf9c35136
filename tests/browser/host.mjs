// A course page around Clusterlab, on another origin than the frames in it.

import { createServer } from "node:http";
import sirv from "sirv";
import { test as base, expect } from "./support.mjs";

export const strictPolicy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src data:";

export const fourObjects = {
  version: 1,
  points: [
    [1, 1],
    [1, 2],
    [3, 1],
    [4, 3],
  ],
  start: { labels: [0, 1, 0, 1] },
};

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Also fails a test on an uncaught error, a breach of the CSP, or a request to anyone else. */
export const test = base.extend({
  host: async ({ page }, use) => {
    let html = "";
    const reveal = sirv("node_modules/reveal.js/dist", { dev: true });
    const course = await listen((request, response) =>
      reveal(request, response, () => response.setHeader("content-type", "text/html").end(html)),
    );
    const setHeaders = (response, path) =>
      path.startsWith("/site/") && response.setHeader("content-security-policy", strictPolicy);
    const files = await listen(sirv("dist", { dev: true, setHeaders }));
    const [faults, requests] = [[], []];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Security Policy/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => requests.push(request.url()));

    await use({
      dist: files.origin,
      requests,
      async show(body) {
        html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
          <link rel="icon" href="data:,"><script src="${files.origin}/embed.js"></script>${body}`;
        await page.goto(`${course.origin}/course`);
      },
    });
    for (const { server } of [course, files]) server.close().closeAllConnections();
    const own = [`${course.origin}/`, `${files.origin}/`, "blob:", "data:", "file:", "about:"];
    expect(requests.filter((url) => !own.some((start) => url.startsWith(start)))).toEqual([]);
    expect(faults).toEqual([]);
  },
});

/** The frame of a <cluster-lab> or an iframe, once the page in it is ready. */
export async function frameOf(element) {
  const isFrame = await element.evaluate((node) => node.localName === "iframe");
  const iframe = await (isFrame ? element : element.locator("iframe")).elementHandle();
  const frame = await iframe.contentFrame();
  await frame.getByRole("main").waitFor({ state: "attached" });
  return frame;
}

/** Whether the frame's context is alive and a new frame has something other than white in it. */
export const isPainted = (frame) =>
  frame.evaluate(() => {
    const canvas = document.querySelector("canvas");
    // Makes the page draw at once. The picture can be read until this task is over.
    dispatchEvent(new Event("resize"));
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(canvas, 0, 0, 64, 64);
    return new Set(copy.getImageData(0, 0, 64, 64).data).size > 10;
  });
