// Reads a file's bytes into a TableReader, for the page and the headless module alike.

import { unwrap } from "../bridge.ts";
import type { ClusterlabError, TableOptions } from "../clusterlab.d.ts";
import { readDelimited } from "./delimited.ts";
import { loadDetector } from "./encoding.ts";
import { refuse, type Slices, type TableReader, within } from "./reader.ts";
import { openWorkbook, readSheet } from "./workbook.ts";

/** About a millisecond, in the units of src/core/job.hpp. */
const sliceBudget = 1e6;

function* interpret(reader: TableReader): Slices {
  for (;;) {
    const share = unwrap(reader.advance(sliceBudget));
    if (share === null) return;
    yield share;
  }
}

/** Takes the first sheet that holds a table, as many workbooks begin with a cover sheet. */
function* readWorkbook(reader: TableReader, bytes: Uint8Array): Slices {
  const book = yield* within(0, 0.1, openWorkbook(reader, bytes));
  const names = [...book.sheets.keys()];
  let firstRefusal: unknown;
  for (const name of unwrap(reader.sheetsToTry(names))) {
    unwrap(reader.beginSheet(name, names));
    yield* within(0.1, 0.85, readSheet(reader, book, name));
    try {
      return yield* within(0.85, 1, interpret(reader));
    } catch (error) {
      if ((error as ClusterlabError).code !== "invalid-table") throw error;
      firstRefusal ??= error;
    }
  }
  throw firstRefusal;
}

function asBytes(reader: TableReader, file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file))
    return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  return file instanceof ArrayBuffer ? new Uint8Array(file) : refuse(reader, "not-bytes");
}

/**
 * Run the slices to their end, and `reader` holds the table; stop, and the reading is cancelled.
 * A refusal is thrown as a ClusterlabError. The caller deletes `reader`, and embeds the encoding
 * detector as it embeds its own WebAssembly.
 */
export async function beginReading(
  reader: TableReader,
  file: ArrayBuffer | ArrayBufferView,
  options: TableOptions,
  compileDetector: () => Promise<WebAssembly.Module>,
): Promise<Slices> {
  const bytes = asBytes(reader, file);
  const separators = unwrap(reader.open(options, bytes.subarray(0, 256), bytes.length));
  if (!separators) return readWorkbook(reader, bytes);
  const detector = await loadDetector(await compileDetector());
  const text = { separators, detector, encoding: options.encoding };
  return (function* () {
    yield* within(0, 0.5, readDelimited(reader, bytes, text));
    yield* within(0.5, 1, interpret(reader));
  })();
}
