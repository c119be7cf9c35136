// Reads a table for the import dialog, in slices, and again whenever the user changes a setting.

import { detector } from "#page-assets";
import { bridgeHelpers } from "../bridge.ts";
import type { TableOptions } from "../clusterlab.d.ts";
import { beginReading } from "../table/read.ts";
import { unpack } from "./bytes.ts";
import { textsOfPage } from "./language.ts";
import type { Loop } from "./loop.ts";
import { newTableReader } from "./start.ts";

const sliceMilliseconds = 6;
const largestFile = 200_000_000;

let compiled: Promise<WebAssembly.Module> | undefined;
const compileDetector = () => (compiled ??= unpack(detector).then(WebAssembly.compile));

/** Unlike a timer, a message is not delayed, not even in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

interface Reading {
  bytes: Promise<ArrayBuffer>;
  options: TableOptions;
}

/** Replacing it cancels the one before. */
let current: Reading | undefined;

async function read(loop: Loop, reading: Reading): Promise<void> {
  current = reading;
  loop.tell({ "import-progress": "0" });
  const reader = newTableReader(bridgeHelpers, textsOfPage());
  try {
    const slices = await beginReading(
      reader,
      await reading.bytes,
      reading.options,
      compileDetector,
    );
    let pause = performance.now() + sliceMilliseconds;
    for (const share of slices) {
      if (current !== reading) return;
      if (performance.now() < pause) continue;
      loop.tell({ "import-progress": `${share}` });
      await nextTask();
      pause = performance.now() + sliceMilliseconds;
    }
    if (current === reading) loop.core.previewTable(reader);
  } catch (error) {
    const isRefusal = error instanceof Error && typeof Reflect.get(error, "code") === "string";
    const message = isRefusal ? error.message : textsOfPage()["error.file.unreadable"];
    if (current === reading) loop.tell({ "import-problem": message ?? "" });
  } finally {
    reader.delete();
    loop.wake();
  }
}

export function importTable(loop: Loop, name: string, content: Blob): void {
  if (content.size > largestFile) {
    loop.core.alert("error.file.too-large");
    loop.wake();
    return;
  }
  loop.tell({ "import-file": name });
  read(loop, { bytes: content.arrayBuffer(), options: {} });
}

export function readAgain(loop: Loop, changes: TableOptions): void {
  if (!current) return;
  const { bytes, options } = current;
  // These give the columns other names.
  const renames = ["separator", "sheet", "header", "encoding"].some((key) => key in changes);
  const kinds = renames ? {} : { ...options.kinds, ...changes.kinds };
  read(loop, { bytes, options: { ...options, ...changes, kinds } });
}

export function endImport(): void {
  current = undefined;
}
