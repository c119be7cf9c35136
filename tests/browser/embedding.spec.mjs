import { readFileSync } from "node:fs";
import { download } from "./downloads.mjs";
import { fourObjects, frameOf, isPainted, test } from "./host.mjs";
import { expect } from "./support.mjs";

test.use({ draws: true });

const scene = `scene='${JSON.stringify(fourObjects)}'`;
const spacer = `<div style="height:3000px"></div>`;
const button = (frame, name) => frame.getByRole("button", { name, exact: true });

test("the element takes settings, calls and gives change events, in a sandbox", async ({
  host,
  page,
}) => {
  await host.show(
    `<cluster-lab sandbox="allow-scripts" lang="de" hide="tools" lesson="x" ${scene}>`,
  );
  const element = page.locator("cluster-lab");
  const frame = await frameOf(element);
  expect(await frame.evaluate(() => [origin, location.hash])).toEqual([
    "null",
    expect.stringContaining("lesson=x"),
  ]);
  await expect(frame.getByRole("group", { name: "Werkzeuge" })).toHaveCount(0);
  await element.evaluate((lab) =>
    lab.addEventListener("change", ({ detail }) => (lab.last = detail)),
  );
  await button(frame, "Schritt").click();
  await expect.poll(() => element.evaluate((lab) => lab.last?.phase)).toBe("update");
  expect((await element.evaluate((lab) => lab.finish())).objective).toBeCloseTo(10 / 3, 12);

  await element.evaluate((lab) => {
    lab.lang = "en";
    lab.removeAttribute("hide");
  });
  await expect(frame.getByRole("group", { name: "Tools" })).toBeVisible();
  expect(await element.evaluate((lab) => lab.state())).toMatchObject({ done: true });
  const refusal = await element.evaluate((lab) =>
    lab.setScene({ version: 1, points: "x" }).catch(({ code, message }) => ({ code, message })),
  );
  expect(refusal).toEqual({ code: "invalid-scene", message: expect.stringContaining("points") });

  await button(frame, "Share").click();
  await expect(frame.getByRole("textbox", { name: "Link" })).toHaveValue(/scene=/);
});

test("messages are taken from the parent alone", async ({ host, page }) => {
  await host.show(
    `<iframe src="${host.dist}/clusterlab.html"></iframe><iframe srcdoc="other"></iframe>`,
  );
  await frameOf(page.locator("iframe").first());
  const replies = await page.evaluate(async () => {
    const call = (method) => ({ type: "clusterlab:call", method, id: method });
    frames[1].eval(`parent.frames[0].postMessage(${JSON.stringify(call("step"))}, "*")`);
    const ask = (method) =>
      new Promise((resolve) => {
        addEventListener("message", ({ data }) => resolve(data), { once: true });
        frames[0].postMessage(call(method), "*");
      });
    return [await ask("state"), await ask("constructor")];
  });
  expect(replies[0]).toMatchObject({ id: "state", value: { phase: "start" } });
  expect(replies[1].error.message).toContain('no method "constructor"');
});

test("an embed takes no focus, lets Tab through and leaves the wheel to the host", async ({
  host,
  page,
}) => {
  await host.show(`<input autofocus id="before">
    <cluster-lab hide="header,points,method,start,explore,options,tools,explanation,table"></cluster-lab>
    <input id="after">${spacer}`);
  const frame = await frameOf(page.locator("cluster-lab"));
  await expect(page.locator("#before")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(frame.getByRole("application")).toBeFocused();
  const stops = await frame.locator("button, input, select, [tabindex='0']").count();
  for (let stop = 0; stop < stops; stop++) await page.keyboard.press("Tab");
  await expect(page.locator("#after")).toBeFocused();

  await frame.getByRole("application").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger scrolls the host until a tap activates the plot", async ({ host, page }) => {
    await host.show(`<cluster-lab height="700" ${scene}></cluster-lab>${spacer}`);
    const frame = await frameOf(page.locator("cluster-lab"));
    const input = await page.context().newCDPSession(page);
    const swipe = async () => {
      const touch = (type, ...touchPoints) =>
        input.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", { x: 200, y: 300 });
      for (const y of [280, 260, 240]) await touch("touchMove", { x: 200, y });
      await touch("touchEnd");
    };
    const sceneNow = () => frame.evaluate(() => clusterlab.getScene());
    const before = await sceneNow();
    const hint = frame.getByText("Tap to use the plot");
    await expect(hint).toBeAttached();
    await frame.getByRole("application").tap();
    await expect(hint).toHaveCount(0);
    expect(await sceneNow()).toEqual(before);
    await swipe();
    await expect.poll(sceneNow).not.toEqual(before);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await page.evaluate(() => scrollTo(0, 2000));
    await expect(frame.locator("[data-dormant]")).toBeAttached();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(hint).toBeAttached();
    const panned = await sceneNow();
    await swipe();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await sceneNow()).toEqual(panned);
  });
});

test("twenty on a page load when scrolled to, and the first gets its context back", async ({
  host,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 300 });
  await host.show(
    `<cluster-lab height="260" hide="header,tools,table,explanation" ${scene}
    style="margin-bottom:400px"></cluster-lab>`.repeat(20),
  );
  const elements = await page.locator("cluster-lab").all();
  const first = await frameOf(elements[0]);
  await expect(page.locator("iframe")).toHaveCount(1);
  await elements[0].evaluate((lab) => lab.finish());
  for (const element of elements) {
    await element.evaluate((lab) => lab.scrollIntoView());
    const frame = await frameOf(element);
    await expect.poll(() => isPainted(frame), { intervals: [20] }).toBe(true);
  }
  expect(await isPainted(first)).toBe(false);
  await elements[0].evaluate((lab) => lab.scrollIntoView());
  await expect.poll(() => isPainted(first)).toBe(true);
  expect(await elements[0].evaluate((lab) => lab.state())).toMatchObject({ done: true });
});

test("out of sight a frame has no context and asks for no frames, but answers", async ({
  host,
  page,
}) => {
  await page.addInitScript(() => {
    const count = (owner, name) => {
      const original = owner[name];
      window[`${name}Calls`] = 0;
      owner[name] = function (...args) {
        window[`${name}Calls`]++;
        return original.apply(this, args);
      };
    };
    count(window, "requestAnimationFrame");
    count(HTMLCanvasElement.prototype, "getContext");
  });
  await host.show(`${spacer}<cluster-lab ${scene}></cluster-lab>`);
  const element = page.locator("cluster-lab");
  expect(await element.evaluate((lab) => lab.finish())).toMatchObject({ done: true });
  const frame = await frameOf(element);
  expect(await frame.evaluate(() => [getContextCalls, requestAnimationFrameCalls])).toEqual([0, 0]);

  await element.evaluate((lab) => lab.scrollIntoView());
  await expect.poll(() => isPainted(frame)).toBe(true);
  await frame.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    await new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve));
  });
  expect(await isPainted(frame)).toBe(true);
});

test("a reveal.js deck loads the figure with its slide and keeps its keys", async ({
  host,
  page,
}) => {
  await host.show(`<link rel="stylesheet" href="/reveal.css"><body style="height:100vh">
    <div class="reveal"><div class="slides">
      <section>One</section>
      <section><iframe data-src="${host.dist}/clusterlab.html" width="900" height="560"></iframe></section>
      <section><cluster-lab height="560" ${scene}></cluster-lab></section>
    </div></div>
    <script src="/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`);
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  const plain = await frameOf(page.locator("iframe[data-src]"));
  await expect.poll(() => isPainted(plain)).toBe(true);
  await page.keyboard.press("ArrowRight");
  const frame = await frameOf(page.locator("cluster-lab"));
  await expect.poll(() => isPainted(frame)).toBe(true);
  await button(frame, "Step").click();
  expect(await frame.evaluate(() => clusterlab.state().phase)).toBe("update");
});

test("the site runs under a strict CSP, and offers itself as one file without a request", async ({
  host,
  page,
  context,
}) => {
  await page.goto(
    `${host.dist}/site/#${new URLSearchParams({ scene: JSON.stringify(fourObjects) })}`,
  );
  await button(page, "Export").click();
  await download(page, "The plot as PNG");
  await download(page, "The plot as SVG");
  await button(page, "Close").click();
  await button(page, "Share").click();
  const file = await download(page, "Download as one HTML file");
  expect(host.requests.filter((url) => url.startsWith("http"))).toHaveLength(3);
  expect(
    file.text.replace(/(?<=-settings" content=")[^"]*/, "") ===
      readFileSync("dist/clusterlab.html", "utf8"),
  ).toBe(true);

  // As Jupyter and Quarto put a file into a page.
  await host.show(`<iframe sandbox="allow-scripts" width="640" height="420"></iframe>`);
  await context.setOffline(true);
  await page.locator("iframe").evaluate((frame, html) => (frame.srcdoc = html), file.text);
  const frame = page.frameLocator("iframe");
  await button(frame, "Jump to the end").click();
  await expect(frame.getByRole("status")).toContainText("3.33");
  await button(frame, "DE, Deutsch").click();
  await expect(frame.getByRole("status")).toContainText("3,33");
});
