import { readFile } from "node:fs/promises";
import { test } from "@playwright/test";

/** Names that mean something in HTML, XML, a spreadsheet, R, Python or a script's template. */
export const hostileNames = [
  "</script><img src=x onerror=alert(1)>",
  '=HYPERLINK("x");1',
  '"); stop("R") \\',
  "{{points}} ]]> & $& Ü",
];

/** Presses a button, and gives the file that the browser then saves. */
export async function download(page, name) {
  const started = page.waitForEvent("download");
  await page.getByRole("button", { name, exact: typeof name === "string" }).click();
  const file = await started;
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  const bytes = await readFile(path);
  return { path, bytes, text: bytes.toString() };
}

/** A picture file as the browser shows it: a handle to its ImageData. */
export const pixelsOf = (page, { bytes, path }, width) =>
  page.evaluateHandle(
    async ([address, wanted]) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const size = [wanted ?? image.width, image.height * (wanted ? wanted / image.width : 1)];
      const canvas = new OffscreenCanvas(...size).getContext("2d");
      canvas.imageSmoothingQuality = "high";
      // An SVG is first drawn at its own size, so that both formats are shrunk alike.
      const full = new OffscreenCanvas(image.width, image.height);
      full.getContext("2d").drawImage(image, 0, 0);
      canvas.drawImage(full, 0, 0, ...size);
      return canvas.getImageData(0, 0, ...size);
    },
    [
      `data:image/${path.endsWith(".svg") ? "svg+xml" : "png"};base64,${bytes.toString("base64")}`,
      width,
    ],
  );
