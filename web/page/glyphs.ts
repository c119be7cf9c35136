// Draws the characters that the page's own fonts lack, for src/ui/spare_glyphs.hpp.

let context: CanvasRenderingContext2D | undefined;

export function drawGlyph(codePoint: number, pixels: number, bold: boolean) {
  context ??= Object.assign(document.createElement("canvas"), {
    width: 400,
    height: 400,
  }).getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const character = String.fromCodePoint(codePoint);
  context.font = `${bold ? 600 : 400} ${pixels}px system-ui, sans-serif`;
  const metrics = context.measureText(character);
  // With a clear pixel all round, so that no neighbour in the atlas shows through.
  const left = -Math.ceil(metrics.actualBoundingBoxLeft) - 1;
  const top = -Math.ceil(metrics.actualBoundingBoxAscent) - 1;
  const width = Math.ceil(metrics.actualBoundingBoxRight) + 1 - left;
  const height = Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top;
  context.clearRect(0, 0, width, height);
  context.fillText(character, -left, -top);
  const rgba = context.getImageData(0, 0, width, height).data;
  return { left, top, width, height, advance: metrics.width, rgba };
}
