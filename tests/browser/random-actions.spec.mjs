// CLUSTERLAB_ACTIONS=5000 makes a long run of it.

import { expect, test } from "./support.mjs";

const actions = Number(process.env.CLUSTERLAB_ACTIONS ?? 150);

/** Runs in the page. Uses one control or the plot, and returns what it did. */
async function useAtRandom(seed) {
  let state = seed * 2654435761;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const anyOf = (list) => list[below(list.length)];
  below(1);
  const scope = document.querySelector("dialog") ?? document;
  // These leave the page, or take long in software rendering.
  const avoided =
    /^(export\.|share\.(save|html|open|copy)|header\.fullscreen|size|.*\.(open|save.*))/;
  const element = anyOf(
    [...scope.querySelectorAll("button, select, input, [role=application]")].filter(
      ({ dataset }) => !avoided.test(dataset.node),
    ),
  );
  if (element instanceof HTMLButtonElement) {
    element.click();
  } else if (element.role === "application") {
    const { left, top, width, height } = element.getBoundingClientRect();
    element.setPointerCapture = () => {};
    for (const type of ["pointerdown", "pointermove", "pointerup"]) {
      const at = { clientX: left + below(width), clientY: top + below(height), bubbles: true };
      if (type !== "pointermove" || below(2)) element.dispatchEvent(new PointerEvent(type, at));
    }
  } else {
    if (element.type === "text") element.value = anyOf(["3", "0", "-1", "1e300", "2,5", "x", ""]);
    else
      element.value = element.options
        ? below(element.options.length)
        : element.max * (below(11) / 10);
    for (const type of ["input", "change"])
      element.dispatchEvent(new Event(type, { bubbles: true }));
  }
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const fault = document
    .querySelector(".mirror")
    .innerHTML.match(/.{0,60}(\bNaN\b|\bnan\b|⟦).{0,40}/);
  return { used: element.dataset.node, fault: fault?.[0] ?? null };
}

for (const [width, height] of [
  [1366, 800],
  [390, 844],
]) {
  test(`random use at ${width} px shows no NaN, and its scenes open again`, async ({
    lab,
    page,
  }) => {
    test.setTimeout(actions * 1000);
    await page.setViewportSize({ width, height });
    await lab.open();
    for (let action = 1; action <= actions; action++) {
      const { used, fault } = await page.evaluate(useAtRandom, action + width * 100_000);
      expect(fault, `action ${action}, on ${used}`).toBeNull();
      if (action % 25 > 0) continue;
      const scene = await lab.scene();
      await lab.setScene(scene);
      expect(await lab.scene()).toEqual(scene);
    }
  });
}
