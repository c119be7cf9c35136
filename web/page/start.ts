// Unpacks what the build embedded, and starts the WebAssembly module with it.

import createModule, { type Core } from "#page";
import { fonts, iconCharacters, lessons, licences, templates, texts, wasm } from "#page-assets";
import { bridgeHelpers } from "../bridge.ts";
import digits from "../data/digits.json";
import faithful from "../data/faithful.json";
import fourObjects from "../data/four-objects.json";
import iris from "../data/iris.json";
import penguins from "../data/penguins.json";
import ruspini from "../data/ruspini.json";
import { unpack } from "./bytes.ts";
import { drawGlyph } from "./glyphs.ts";

/** The page opens with the first. */
const presets = {
  ruspini,
  "four-objects": fourObjects,
  faithful,
  iris: { version: 1, table: iris, k: 3 },
  penguins: { version: 1, table: penguins, k: 3 },
  digits,
};

let module: Awaited<ReturnType<typeof createModule>>;

/** Once the core has started. */
export const newTableReader = (helpers: object, ownTexts: object) =>
  new module.TableReader(helpers, ownTexts);

export async function startCore(canvas: HTMLCanvasElement): Promise<Core> {
  const [wasmBinary, regular, bold, icons] = await Promise.all([
    unpack(wasm),
    unpack(fonts.regular),
    unpack(fonts.bold),
    unpack(fonts.icons),
  ]);
  // A text field shows its own text while it is edited.
  document.fonts.add(new FontFace("Inter", regular));
  module = await createModule({ wasmBinary, locateFile: (name) => name, canvas });
  return new module.Page(bridgeHelpers, {
    presets,
    texts,
    templates,
    licences,
    lessons,
    fonts: { regular, bold, icons, iconCharacters, drawGlyph },
  });
}
