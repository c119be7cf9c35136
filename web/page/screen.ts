// Keeps the canvas as large as the page, in device pixels, and its context alive.

import { textOf } from "./language.ts";
import type { Loop } from "./loop.ts";

export function showNotice(key: string): void {
  const notice = document.createElement("p");
  notice.className = "notice";
  notice.setAttribute("role", "alert");
  notice.textContent = textOf(key);
  document.body.prepend(notice);
}

export function openScreen(loop: Loop, canvas: HTMLCanvasElement): void {
  const { core, mirror } = loop;
  if (!core.openCanvas()) {
    canvas.remove();
    mirror.root.className = "plain";
    showNotice("page.no-webgl");
    // The plain page flows, but the core still lays it out: wide, so that it has every panel.
    core.resize(1400, 1200, 1);
    return;
  }

  const fit = () => {
    const { clientWidth: width, clientHeight: height } = mirror.root;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    core.resize(width, height, devicePixelRatio);
  };
  const refit = () => {
    fit();
    loop.draw();
  };
  const watchPixelRatio = () => {
    const onChange = () => {
      refit();
      watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  };
  fit();
  addEventListener("resize", refit);
  watchPixelRatio();

  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser does not restore it.
    event.preventDefault();
    core.setContextAlive(false);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    core.setContextAlive(true);
    loop.wake();
  });
}
