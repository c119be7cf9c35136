// In a frame, a finger on the plot scrolls the host page until a tap has activated the plot.

import type { Loop } from "./loop.ts";
import { isPlot } from "./plot-input.ts";
import { watchVisibility } from "./visibility.ts";

export function gateTouch(loop: Loop): void {
  const { root } = loop.mirror;
  const isDormant = () => root.hasAttribute("data-dormant");
  const setDormant = (dormant: boolean) => {
    root.toggleAttribute("data-dormant", dormant);
    loop.tell({ dormant: dormant && matchMedia("(pointer: coarse)").matches ? "1" : "" });
  };

  const holdBack = (event: Event) => {
    const byFinger = !(event instanceof PointerEvent) || event.pointerType === "touch";
    if (!isDormant() || !byFinger || !isPlot(event.target)) return;
    event.stopPropagation();
    // A finger that scrolls is cancelled, so one that comes up has tapped.
    if (event.type === "pointerup") setDormant(false);
  };
  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel", "touchmove"]) {
    addEventListener(name, holdBack, true);
  }

  setDormant(true);
  addEventListener("blur", () => setDormant(true));
  watchVisibility((visible) => visible || setDormant(true));
  document.addEventListener("fullscreenchange", () => setDormant(!document.fullscreenElement));
}
