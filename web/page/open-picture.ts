// Has the browser decode a picture, turn it upright and scale it down.

import type { Loop } from "./loop.ts";

const pictureName = /\.(png|jpe?g|gif|webp|avif|bmp|svg|heic|tiff?)$/i;

export const claimsToBePicture = (file: File): boolean =>
  file.type.startsWith("image/") || pictureName.test(file.name);

/** Unlike a bitmap, an element also takes SVG. */
async function decodeAsElement(file: File): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function scaledPixels(image: ImageBitmap | HTMLImageElement, longestSide: number) {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(scale * image.width));
  const height = Math.max(1, Math.round(scale * image.height));
  const small = await createImageBitmap(image, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "medium",
  });
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(small, 0, 0);
  small.close();
  return context.getImageData(0, 0, width, height);
}

/** Of two pictures that are decoded at once, the one opened last wins. */
let latest: File | undefined;

export async function openPicture(loop: Loop, file: File): Promise<void> {
  const { core } = loop;
  latest = file;
  try {
    const image = await createImageBitmap(file).catch(() => decodeAsElement(file));
    const { data, width, height } = await scaledPixels(image, core.longestPictureSide());
    if (latest === file) core.openPicture(data, width, height, image.width, image.height);
    if (image instanceof ImageBitmap) image.close();
  } catch {
    if (latest === file) core.alert("error.picture.unreadable");
  }
  loop.wake();
}
