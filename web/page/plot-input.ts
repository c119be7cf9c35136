// Reports pointers and the wheel on a plot.

import type { Loop } from "./loop.ts";

const kinds = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
  pointerout: "leave",
} as const;

export const isPlot = (target: EventTarget | null): target is HTMLElement =>
  target instanceof HTMLElement && target.getAttribute("role") === "application";

export function listenToPlot(loop: Loop): void {
  const { root } = loop.mirror;
  for (const [name, kind] of Object.entries(kinds)) {
    root.addEventListener(name as keyof typeof kinds, (event) => {
      if (!isPlot(event.target)) return;
      if (kind === "down") {
        // A number that is being typed takes effect before the plot is edited.
        event.target.focus({ preventScroll: true });
        event.target.setPointerCapture(event.pointerId);
      }
      loop.send({
        type: "pointer",
        kind,
        pointer: event.pointerId,
        x: event.clientX,
        y: event.clientY,
        touch: event.pointerType === "touch",
        pans: event.button > 0,
      });
    });
  }
  root.addEventListener("contextmenu", (event) => isPlot(event.target) && event.preventDefault());
  // Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  root.addEventListener("touchmove", (event) => isPlot(event.target) && event.preventDefault(), {
    passive: false,
  });

  // A pinch on a touchpad arrives as the wheel with Ctrl. The plain wheel is left to the host page.
  const zoom = (event: WheelEvent) => {
    if (!isPlot(event.target) || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const factor = Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100);
    loop.send({ type: "zoom", x: event.clientX, y: event.clientY, factor });
  };
  root.addEventListener("wheel", zoom, { passive: false });
}
