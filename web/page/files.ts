import { importTable } from "./import.ts";
import { textOf } from "./language.ts";
import type { Loop } from "./loop.ts";
import { claimsToBePicture, openPicture } from "./open-picture.ts";
import { mostSceneBytes, parseScene, Refusal } from "./scene-code.ts";
import { openScene } from "./scenes.ts";

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function readSceneFile(file: File): Promise<unknown> {
  if (file.size > mostSceneBytes) throw new Refusal("error.scene.size");
  return parseScene(await file.text().catch(() => ""), "error.file.not-json");
}

/** JSON is a scene or a lesson. The table reader names whatever else is no table. */
async function openFile(loop: Loop, file: File | undefined): Promise<void> {
  if (!file) return;
  if (claimsToBePicture(file)) return openPicture(loop, file);
  const head = await file
    .slice(0, 256)
    .text()
    .catch(() => "");
  if (!/\.json$/i.test(file.name) && !/^\s*\{\s*"/.test(head))
    return importTable(loop, file.name, file);
  await openScene(loop.core, readSceneFile(file), true);
  loop.wake();
}

export function chooseFile(loop: Loop): void {
  // Safari on iOS reports no choice to an element outside the document.
  document.querySelector("input[type=file]")?.remove();
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  chooser.addEventListener("change", () => openFile(loop, chooser.files?.[0]));
  document.body.appendChild(chooser).click();
}

export function acceptDropsAndPastes(loop: Loop): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    openFile(loop, file);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (target instanceof HTMLInputElement && target.type === "text") return;
    // A spreadsheet puts a picture of the cells beside their text.
    const text = clipboardData?.getData("text/plain");
    openFile(loop, text ? new File([text], textOf("import.pasted")) : clipboardData?.files[0]);
  });
}
