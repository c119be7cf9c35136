// Which encoding a text file has, by Firefox's detector.

import { chunksOf, type Slices } from "./reader.ts";

/** The package's own wrapper imports its WebAssembly as a module, which one HTML file cannot. */
export interface Detector {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(size: number): number;
  encodingdetector_new(): number;
  encodingdetector_feed(self: number, bytes: number, length: number, isLast: number): number;
  encodingdetector_guess(out: number, self: number, tld: number, size: number, utf8: number): void;
}

/** `module` is the package's chardetng_wasm_bg.wasm. A new instance for each file frees its memory. */
export async function loadDetector(module: WebAssembly.Module): Promise<Detector> {
  const __wbindgen_throw = () => {
    throw new Error("The encoding detector failed.");
  };
  const instance = await WebAssembly.instantiate(module, {
    "./chardetng_wasm_bg.js": { __wbindgen_throw },
  });
  return instance.exports as unknown as Detector;
}

const chunkSize = 1 << 14;
/** The detector passes quickly over plain ASCII. From the first other byte on, it is slow. */
const slowChunks = 16;
/** It breaks ties by a country's domain, and this one stands for Western Europe. */
const region = new TextEncoder().encode("de");

export function* detectEncoding(detector: Detector, bytes: Uint8Array): Slices<string> {
  const copied = (part: Uint8Array) => {
    const address = detector.__wbindgen_malloc(part.length);
    new Uint8Array(detector.memory.buffer).set(part, address);
    return address;
  };
  const self = detector.encodingdetector_new();
  let seen = 0;
  for (const [chunk, share] of chunksOf(bytes, chunkSize)) {
    seen += detector.encodingdetector_feed(self, copied(chunk), chunk.length, Number(share === 1));
    if (seen === slowChunks) break;
    yield share;
  }
  const out = detector.__wbindgen_malloc(8);
  detector.encodingdetector_guess(out, self, copied(region), region.length, 1);
  const [address, length] = new Uint32Array(detector.memory.buffer, out, 2);
  return new TextDecoder().decode(new Uint8Array(detector.memory.buffer, address, length));
}
