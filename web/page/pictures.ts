// The figure that the core has set aside, as a file. The browser does the compressing.

import type { Core } from "#page";
import type { Screen } from "./screen.ts";

function imageAddress(bytes: Uint8Array, width: number, height: number): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new ImageData(new Uint8ClampedArray(bytes), width, height);
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas.toDataURL();
}

export const svgOf = (core: Core): Blob =>
  new Blob([core.sheetAsSvg(imageAddress)], { type: "image/svg+xml" });

/** Borrows the page's canvas between two frames. Null without WebGL. */
export function pngOf(screen: Screen): Promise<Blob | null> {
  const { canvas, loop } = screen;
  return new Promise((resolve) => {
    const drawn = loop.core.drawSheet((width, height) => Object.assign(canvas, { width, height }));
    if (drawn) canvas.toBlob(resolve);
    else resolve(null);
    screen.refit();
  });
}
