// Unpacks what the build embedded, and starts the WebAssembly module with it.

import createModule, { type Core } from "#page";
import { fonts, iconCharacters, licences, templates, texts, wasm } from "#page-assets";
import { bridgeHelpers } from "../bridge.ts";
import faithful from "../data/faithful.json";
import fourObjects from "../data/four-objects.json";
import ruspini from "../data/ruspini.json";
import { bytesOf, fromBase64, streamOf } from "./bytes.ts";

/** The page opens with the first. */
const presets = { ruspini, "four-objects": fourObjects, faithful };

const unpack = (packed: string) =>
  bytesOf(streamOf(fromBase64(packed)).pipeThrough(new DecompressionStream("gzip")));

export async function startCore(canvas: HTMLCanvasElement): Promise<Core> {
  const [wasmBinary, regular, bold, icons] = await Promise.all([
    unpack(wasm),
    unpack(fonts.regular),
    unpack(fonts.bold),
    unpack(fonts.icons),
  ]);
  // A text field shows its own text while it is edited.
  document.fonts.add(new FontFace("Inter", regular));
  const module = await createModule({ wasmBinary, locateFile: (name) => name, canvas });
  return new module.Page(bridgeHelpers, {
    presets,
    texts,
    templates,
    licences,
    fonts: { regular, bold, icons, iconCharacters },
  });
}
