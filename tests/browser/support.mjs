import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

export const singleFile = pathToFileURL("dist/clusterlab.html").href;

/** The four objects, painted {O1, O3} {O2, O4}, in a window that `screenOf` can work with. */
export const fourObjects = {
  points: [
    [1, 1],
    [1, 2],
    [3, 1],
    [4, 3],
  ],
  names: ["O1", "O2", "O3", "O4"],
  start: { labels: [0, 1, 0, 1] },
  view: { window: [0, -1, 5, 5] },
};

/** The page as a user finds things on it: by role and name. */
export class Lab {
  constructor(page) {
    this.page = page;
  }

  async open(fragment = "") {
    await this.page.goto(`${singleFile}${fragment}`);
    await this.ready();
  }

  async openWith(scene) {
    await this.open();
    await this.setScene(scene);
  }

  ready = () => this.page.evaluate(() => clusterlab.ready);
  control = (role, name) => this.page.getByRole(role, { name, exact: typeof name === "string" });
  button = (name) => this.control("button", name);
  choose = (name, label) => this.control("combobox", name).selectOption({ label });

  async press(name, times = 1) {
    for (let i = 0; i < times; i++) await this.button(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(name, text) {
    await this.control("textbox", name).fill(text);
    await this.keys("Enter");
  }

  state = () =>
    this.page.evaluate(() => {
      const state = clusterlab.state();
      return { ...state, labels: [...state.labels] };
    });
  scene = () => this.page.evaluate(() => clusterlab.getScene());

  async setScene(scene) {
    await this.page.evaluate((own) => clusterlab.setScene({ version: 1, ...own }), scene);
    await this.nextFrame();
  }

  nextFrame = () => this.page.evaluate(() => new Promise(requestAnimationFrame));

  /** Where a place of the plane is on the screen. The scene must have a window. */
  async screenOf([x, y]) {
    await this.nextFrame();
    const [left, bottom, right, top] = (await this.scene()).view.window;
    const box = await this.page.getByRole("application").first().boundingBox();
    const scale = Math.min(box.width / (right - left), box.height / (top - bottom));
    return [
      box.x + box.width / 2 + (x - (left + right) / 2) * scale,
      box.y + box.height / 2 - (y - (bottom + top) / 2) * scale,
    ];
  }

  async clickAt(place) {
    await this.page.mouse.click(...(await this.screenOf(place)));
  }

  async drag(from, ...stops) {
    await this.page.mouse.move(...(await this.screenOf(from)));
    await this.page.mouse.down();
    for (const stop of stops)
      await this.page.mouse.move(...(await this.screenOf(stop)), { steps: 3 });
    await this.page.mouse.up();
  }
}

function skipDrawing() {
  for (const call of ["clear", "drawArrays", "drawElements"])
    WebGL2RenderingContext.prototype[call] = () => {};
}

/** Every test also fails on an uncaught error, a request to anyone, or a missing translation. */
export const test = base.extend({
  /** Software rendering is slow, so only the tests that look at pixels ask for it. */
  draws: [false, { option: true }],
  lab: async ({ page, draws }, use) => {
    if (!draws) await page.addInitScript(skipDrawing);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(request.url());
    });
    await use(new Lab(page));
    expect(faults).toEqual([]);
    expect(
      await page.evaluate(() => document.querySelector(".mirror")?.innerHTML ?? ""),
    ).not.toMatch(/⟦[^⟧]*/);
  },
});
